#include "io/import/guesses.hpp"

#include <algorithm>
#include <tuple>

#include "io/import/evidence.hpp"
#include "io/words.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::io {
namespace {

std::string meaning_text(Meaning meaning) {
  return std::string(meaning_names[static_cast<std::size_t>(meaning)]);
}

/// Values in the order in which their keys first came.
template <class Key, class Value>
class Ordered {
 public:
  Value& operator[](const Key& key) {
    const auto [place, fresh] = indices_.try_emplace(key, entries_.size());
    if (fresh) entries_.emplace_back(key, Value{});
    return entries_[place->second].second;
  }
  const std::vector<std::pair<Key, Value>>& entries() const { return entries_; }

 private:
  std::map<Key, std::size_t> indices_;
  std::vector<std::pair<Key, Value>> entries_;
};

bool all_mean_the_same(const std::vector<Item>& items) {
  return std::all_of(items.begin(), items.end(), [&](const Item& item) {
    return item.decision().meaning == items[0].decision().meaning;
  });
}

/// How a rule picks an item out of its layer: some fixed members, then one that takes a list.
struct Selector {
  std::string fixed;
  std::string key;
  std::string value;

  friend bool operator<(const Selector& a, const Selector& b) {
    return std::tie(a.fixed, a.key, a.value) < std::tie(b.fixed, b.key, b.value);
  }
};

Selector by_kind(const Item& item) {
  if (item.layer->kind == LayerKind::values) return {"", "value", std::to_string(item.tile()->id)};
  if (item.object != nullptr && !item.class_name().empty()) {
    return {"", "class", json_quoted(item.class_name())};
  }
  if (item.object != nullptr && !item.object->tags.name.empty()) {
    return {"", "name", json_quoted(item.object->tags.name)};
  }
  if (item.tile() == nullptr) return {};
  return {"\"tileset\": " + json_quoted(item.tile()->tileset) + ", ", "tile",
          std::to_string(item.tile()->id)};
}

Selector by_identity(const Item& item, bool several_levels) {
  Selector selector = by_kind(item);
  if (item.object != nullptr) {
    const std::string& id = item.object->id;
    const bool number =
        id.find_first_not_of("0123456789") == std::string::npos && id[0] != '0' && id.size() < 10;
    selector = {"", "object", number ? id : json_quoted(id)};
  }
  if (several_levels)
    selector.fixed = "\"level\": " + json_quoted(item.level->name) + ", " + selector.fixed;
  return selector;
}

std::string rule_text(const std::string& layer, const std::string& selector,
                      const Decision& decision) {
  return "{\"layer\": " + json_quoted(layer) + ", " + selector +
         "\"is\": " + json_quoted(meaning_text(decision.meaning)) +
         ", \"why\": " + json_quoted(*decision.why) + "}";
}

/// The narrowest rules come first, since the first that matches wins.
void add_layer_rules(const std::vector<Item>& items, bool several_levels,
                     std::vector<std::string>& rules) {
  const std::string& layer = items[0].layer->path;
  if (all_mean_the_same(items)) {
    rules.push_back(rule_text(layer, "", items[0].decision()));
    return;
  }
  Ordered<Selector, std::vector<Item>> kinds;
  for (const Item& item : items) kinds[by_kind(item)].push_back(item);
  struct Line {
    std::vector<std::string> values;
    std::set<std::string> seen;
    const Decision* decision = nullptr;
  };
  std::array<Ordered<std::tuple<std::string, std::string, const std::string*, Meaning>, Line>, 4>
      lines;
  for (const auto& [kind, members] : kinds.entries()) {
    const bool uniform = !kind.key.empty() && all_mean_the_same(members);
    for (const Item& item : members) {
      const Selector selector = uniform ? kind : by_identity(item, several_levels);
      const std::size_t breadth = !uniform                  ? 0
                                  : selector.key == "class" ? 1
                                  : selector.key == "name"  ? 2
                                                            : 3;
      Line& line = lines[breadth][{selector.fixed, selector.key, item.decision().why,
                                   item.decision().meaning}];
      if (line.seen.insert(selector.value).second) line.values.push_back(selector.value);
      line.decision = &item.decision();
    }
  }
  for (const auto& group : lines) {
    for (const auto& [key, line] : group.entries()) {
      const std::string values =
          line.values.size() == 1 ? line.values[0] : json_list('[', line.values);
      rules.push_back(
          rule_text(layer, std::get<0>(key) + json_quoted(std::get<1>(key)) + ": " + values + ", ",
                    *line.decision));
    }
  }
}

std::string copied_json(Json value) {
  if (value.is_text()) return json_quoted(value.text());
  if (!value.is_array() && !value.is_object()) return value ? value.scalar_text() : "null";
  std::vector<std::string> parts;
  for (const Json inner : value.is_object() ? value.members() : value.items()) {
    parts.push_back((value.is_object() ? json_quoted(inner.key()) + ": " : "") +
                    copied_json(inner));
  }
  return json_list(value.is_object() ? '{' : '[', parts);
}

}  // namespace

std::vector<std::string> describe_decisions(std::span<SourceLevel* const> levels) {
  struct Amount {
    std::size_t cells = 0;
    std::size_t objects = 0;
    bool has_line = false;
  };
  Ordered<std::string_view, Ordered<std::pair<const std::string*, Meaning>, Amount>> layers;
  for (SourceLevel* level : levels) {
    for_each_item(*level, [&](const Item& item) {
      Amount& amount = layers[item.layer->path][{item.decision().why, item.decision().meaning}];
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
      const bool may_be_route = decision.second == Meaning::ignore && amount.has_line;
      lines.push_back("layer " + in_quotes(layer) + ", " + what + ": " +
                      meaning_text(decision.second) + " (" + *decision.first + ")" +
                      (may_be_route ? ", except as a platform's route" : ""));
    }
  }
  return lines;
}

std::string decisions_as_rules(SourceProject& project, const RuleSet& rules) {
  std::vector<std::string> top{R"("format": "surefoot-rules")", R"("version": 1)"};
  for (const Json member : rules.document ? rules.document->root().members() : Json().members()) {
    if (member.key() == "format" || member.key() == "version" || member.key() == "rules") continue;
    top.push_back(json_quoted(member.key()) + ": " + copied_json(member));
  }
  std::vector<std::string> lines;
  lines.reserve(rules.rules.size());
  for (const Rule& rule : rules.rules) lines.push_back(copied_json(rule.json));
  Ordered<std::string, std::vector<Item>> layers;
  for (SourceLevel& level : project.levels) {
    for (SourceLayer& layer : level.layers) {
      std::vector<Item>& items = layers[lower_case(layer.path)];
      for_each_item(level, layer, [&](const Item& item) {
        if (item.decision().rule == nullptr) items.push_back(item);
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
  top.push_back("\"rules\": " + json_list('[', lines, 2));
  return json_list('{', top, 0) + "\n";
}

}  // namespace surefoot::io
