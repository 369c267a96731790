#include "io/import/guesses.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>
#include <tuple>

#include "io/formats.hpp"
#include "io/import/evidence.hpp"
#include "io/import/row_settings.hpp"
#include "io/ordered.hpp"
#include "io/words.hpp"

namespace surefoot::io {
namespace {

bool all_mean_the_same(const std::vector<Item>& items) {
  return std::all_of(items.begin(), items.end(), [&](const Item& item) {
    return meaning_text(item.decision()) == meaning_text(items[0].decision());
  });
}

/// How a rule picks an item out of its layer: within a level and a tileset, if they are given, by
/// a key whose value may be a list. With no key, it picks the whole layer.
struct Selector {
  std::optional<std::string> level{};
  std::optional<std::string> tileset{};
  std::string_view key{};
  JsonValue value{};

  friend bool operator<(const Selector& a, const Selector& b) {
    return std::tie(a.level, a.tileset, a.key, a.value) <
           std::tie(b.level, b.tileset, b.key, b.value);
  }
};

Selector by_kind(const Item& item) {
  if (item.layer->kind == LayerKind::values) return {.key = "value", .value = item.tile()->id};
  if (item.object != nullptr && !item.class_name().empty()) {
    return {.key = "class", .value = exact_name(item.class_name())};
  }
  if (item.object != nullptr && !item.object->tags.name.empty()) {
    return {.key = "name", .value = exact_name(item.object->tags.name)};
  }
  if (item.tile() == nullptr) return {};
  return {.tileset = item.tile()->tileset, .key = "tile", .value = item.tile()->id};
}

Selector by_identity(const Item& item, bool several_levels) {
  Selector selector = by_kind(item);
  if (item.object != nullptr) {
    const std::string& id = item.object->id;
    const bool number = !id.empty() && id.find_first_not_of("0123456789") == std::string::npos &&
                        id[0] != '0' && id.size() < 10;
    selector = {.key = "object", .value = number ? JsonValue(std::stoi(id)) : JsonValue(id)};
  }
  if (several_levels) selector.level = item.level->name;
  return selector;
}

JsonValue rule_json(const std::string& layer, const Selector& selector, const Decision& decision,
                    const detail::RuleMembers& more = {}) {
  JsonObject json;
  json.add("layer", exact_name(layer));
  if (selector.level) json.add("level", exact_name(*selector.level));
  if (selector.tileset) json.add("tileset", exact_name(*selector.tileset));
  if (!selector.key.empty()) json.add(selector.key, selector.value);
  const bool is_new = decision.role != Role::none || decision.meaning == Meaning::lever;
  json.add("is", JsonValue(meaning_text(decision)).since_version(is_new ? 2 : 1));
  for (const auto& [key, value] : more) json.add(key, copied_json(JsonDocument(value, "").root()));
  json.add("why", *decision.why);
  return json;
}

/// The narrowest rules come first, since the first that matches wins.
void add_layer_rules(const std::vector<Item>& items, bool several_levels, JsonArray& rules) {
  const std::string& layer = items[0].layer->path;
  if (all_mean_the_same(items)) {
    rules.add(rule_json(layer, {}, items[0].decision()));
    return;
  }
  Ordered<Selector, std::vector<Item>> kinds;
  for (const Item& item : items) kinds[by_kind(item)].push_back(item);
  struct Line {
    std::vector<JsonValue> values;
    std::set<JsonValue> seen;
    const Decision* decision = nullptr;
  };
  // Items share a line if their decisions are equal and their selectors differ only in the value.
  std::array<Ordered<std::tuple<Selector, const std::string*, std::string_view>, Line>, 4> lines;
  for (const auto& [kind, members] : kinds.entries()) {
    const bool uniform = !kind.key.empty() && all_mean_the_same(members);
    for (const Item& item : members) {
      const Selector selector = uniform ? kind : by_identity(item, several_levels);
      const std::size_t breadth = !uniform                  ? 0
                                  : selector.key == "class" ? 1
                                  : selector.key == "name"  ? 2
                                                            : 3;
      Selector shared = selector;
      shared.value = nullptr;
      Line& line = lines[breadth][{shared, item.decision().why, meaning_text(item.decision())}];
      if (line.seen.insert(selector.value).second) line.values.push_back(selector.value);
      line.decision = &item.decision();
    }
  }
  for (const auto& group : lines) {
    for (const auto& [key, line] : group.entries()) {
      Selector selector = std::get<Selector>(key);
      selector.value =
          line.values.size() == 1 ? line.values[0] : json_array(line.values, JsonLayout::one_line);
      rules.add(rule_json(layer, selector, *line.decision));
    }
  }
}

}  // namespace

std::vector<std::string> describe_decisions(std::span<SourceLevel* const> levels) {
  struct Amount {
    std::size_t cells = 0;
    std::size_t objects = 0;
    bool has_line = false;
  };
  Ordered<std::string_view, Ordered<std::pair<const std::string*, std::string_view>, Amount>>
      layers;
  for (SourceLevel* level : levels) {
    for_each_item(*level, [&](const Item& item) {
      const Decision& decision = item.decision();
      Amount& amount = layers[item.layer->path]
                             [{decision.why, decision.is_route ? "route" : meaning_text(decision)}];
      (item.stamp != nullptr ? amount.cells : amount.objects) +=
          item.stamp != nullptr ? item.stamp->cells : 1;
      amount.has_line |= item.object != nullptr && item.object->form == ObjectForm::line;
    });
  }
  std::vector<std::string> lines;
  for (const auto& [layer, groups] : layers.entries()) {
    for (const auto& [decision, amount] : groups.entries()) {
      std::string what = amount.cells > 0 ? counted(amount.cells, "cell") : "";
      if (amount.objects > 0)
        what += (what.empty() ? "" : " and ") + counted(amount.objects, "object");
      const bool may_be_route = decision.second == "ignore" && amount.has_line;
      lines.push_back("layer " + in_quotes(layer) + ", " + what + ": " +
                      std::string(decision.second) + " (" + *decision.first + ")" +
                      (may_be_route ? ", except as a platform's route" : ""));
    }
  }
  return lines;
}

std::optional<std::string> describe_unused_properties(std::span<SourceLevel* const> levels) {
  std::map<std::string_view, bool> was_used;
  const auto note = [&](const Tags& tags) {
    for (const Property& property : tags.properties) was_used[property.name] |= property.used;
  };
  for (SourceLevel* level : levels) {
    note(level->tags);
    for (const SourceLayer& layer : level->layers) note(layer.tags);
    for_each_item(*level, [&](const Item& item) {
      if (item.object != nullptr) note(item.object->tags);
      if (item.tile() != nullptr) note(item.tile()->tags);
    });
  }
  constexpr std::size_t most_named = 40;
  std::string names;
  std::size_t count = 0;
  for (const auto& [name, used] : was_used) {
    if (!used && ++count <= most_named) names += (names.empty() ? "" : ", ") + in_quotes(name);
  }
  if (count == 0) return {};
  if (count > most_named) names += " and " + std::to_string(count - most_named) + " more";
  return "properties that mean nothing here: " + names;
}

std::string decisions_as_rules(SourceProject& project, const RuleSet& rules) {
  const Json old_file = rules.document ? rules.document->root() : Json();
  // What is copied from the user's file may need that file's version.
  const int old_version = old_file ? read_header(old_file, rules_format) : 1;
  JsonFileWriter file(rules_format);
  for (const Json member : old_file.members()) {
    if (member.key() == "format" || member.key() == "version" || member.key() == "rules") continue;
    file.add(member.key(), copied_json(member).since_version(old_version));
  }
  JsonArray lines(JsonLayout::indented);
  for (const Rule& rule : rules.rules) lines.add(copied_json(rule.json).since_version(old_version));
  Ordered<std::string, std::vector<Item>> layers;
  for (SourceLevel& level : project.levels) {
    for (SourceLayer& layer : level.layers) {
      std::vector<Item>& items = layers[lower_case(layer.path)];
      for_each_item(level, layer, [&](const Item& item) {
        if (item.decision().travel_is_guessed) {
          lines.add(rule_json(layer.path, by_identity(item, project.levels.size() > 1),
                              item.decision(), guessed_travel(item)));
        } else if (item.decision().rule == nullptr) {
          items.push_back(item);
        }
      });
    }
  }
  // A layer's bare name matches it inside groups too, so the rules with paths go first.
  for (const bool grouped : {true, false}) {
    for (const auto& [name, items] : layers.entries()) {
      if (items.empty() || items[0].layer->groups.empty() == grouped) continue;
      add_layer_rules(items, project.levels.size() > 1, lines);
    }
  }
  file.add("rules", lines);
  return file.text();
}

}  // namespace surefoot::io
