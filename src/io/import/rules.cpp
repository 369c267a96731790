#include "io/import/rules.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "io/formats.hpp"
#include "io/import/evidence.hpp"
#include "io/import/surfaces.hpp"
#include "io/mechanism_keys.hpp"
#include "io/native_level.hpp"
#include "io/words.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::io {
namespace {

constexpr std::size_t max_rules = 10'000;
constexpr std::array<std::string_view, 9> selector_keys{
    "level", "layer", "class", "name", "property", "tileset", "tile", "value", "object"};

/// In lower case, and with no star that a pattern could take for a wildcard.
std::string literal_text(std::string_view text) {
  std::string lower = lower_case(text);
  std::ranges::replace(lower, '*', '\1');
  return lower;
}

bool fits(std::string_view pattern, std::string_view text) {
  const std::size_t star = pattern.find('*');
  if (star == std::string_view::npos) return pattern == text;
  const std::string_view ending = pattern.substr(pattern.rfind('*') + 1);
  if (!text.starts_with(pattern.substr(0, star))) return false;
  text.remove_prefix(star);
  if (!text.ends_with(ending)) return false;
  text.remove_suffix(ending.size());
  for (const std::string_view part : split(pattern.substr(star, pattern.rfind('*') - star), "*")) {
    const std::size_t at = text.find(part);
    if (at == std::string_view::npos) return false;
    text.remove_prefix(at + part.size());
  }
  return true;
}

bool any_fits(const Rule::Patterns& patterns, std::string_view text) {
  const std::string lower = literal_text(text);
  return std::any_of(patterns.begin(), patterns.end(),
                     [&](const std::string& pattern) { return fits(pattern, lower); });
}

/// "solid" matches a property that is on, and "type=wall" one with that value.
bool has_property(const Rule::Patterns& patterns, const Tags& tags) {
  return std::any_of(tags.properties.begin(), tags.properties.end(), [&](const Property& each) {
    return any_fits(patterns, each.name + "=" + each.value) ||
           (to_flag(each.value).value_or(true) && any_fits(patterns, each.name));
  });
}

bool applies(const Rule& rule, const Item& item) {
  const SourceTile* tile = item.tile();
  const SourceObject* object = item.object;
  const bool is_value = item.layer->kind == LayerKind::values;
  const auto in_range = [&](const auto& range) {
    return tile->id >= range.first && tile->id <= range.second;
  };
  return (rule.layers.empty() || any_fits(rule.layers, item.layer->path) ||
          any_fits(rule.layers, item.layer->tags.name)) &&
         (rule.levels.empty() || any_fits(rule.levels, item.level->name)) &&
         (rule.classes.empty() || any_fits(rule.classes, item.class_name())) &&
         (rule.names.empty() || (object != nullptr && any_fits(rule.names, object->tags.name))) &&
         (rule.objects.empty() ||
          (object != nullptr &&
           std::binary_search(rule.objects.begin(), rule.objects.end(), lower_case(object->id)))) &&
         (rule.tilesets.empty() || (tile != nullptr && any_fits(rule.tilesets, tile->tileset))) &&
         (rule.tiles.empty() || (tile != nullptr && !is_value &&
                                 std::any_of(rule.tiles.begin(), rule.tiles.end(), in_range))) &&
         (rule.values.empty() || (is_value && (any_fits(rule.values, std::to_string(tile->id)) ||
                                               any_fits(rule.values, item.class_name())))) &&
         (rule.properties.empty() ||
          (object != nullptr && has_property(rule.properties, object->tags)) ||
          (tile != nullptr && has_property(rule.properties, tile->tags)) ||
          has_property(rule.properties, item.layer->tags));
}

template <class Visit>
void for_one_or_each(Json value, Visit&& visit) {
  if (!value.is_array()) {
    if (value) visit(value);
    return;
  }
  if (value.size() == 0) value.fail("an empty list matches nothing; leave the key out");
  for (const Json item : value.items()) visit(item);
}

Rule::Patterns read_patterns(Json value) {
  Rule::Patterns patterns;
  for_one_or_each(value, [&](Json one) {
    if (one.is_object()) {
      one.allow_keys({"exactly"});
      patterns.push_back(literal_text(one["exactly"].text()));
      return;
    }
    if (!one || one.is_array()) one.fail("expected a name or a number");
    patterns.push_back(lower_case(one.scalar_text()));
  });
  return patterns;
}

std::pair<double, double> read_tile_range(Json value) {
  const std::string text = value.scalar_text();
  const std::size_t dash = text.find('-');
  const std::optional<double> first = to_number(text.substr(0, dash));
  const std::optional<double> last = to_number(text.substr(dash + 1));
  if (!first || !last || *last < *first)
    value.fail(R"(expected a tile's id, or a range such as "4-9")");
  return {*first, *last};
}

/// Fails on a mechanism's key that does not suit the rule's meaning. Its values are read later,
/// when the size of a tile is known.
void check_mechanism_keys(const Rule& rule) {
  const bool is_surface = is_geometry(rule.meaning) || rule.meaning == Meaning::platform;
  const bool is_a_marker = rule.meaning >= Meaning::pickup && rule.meaning <= Meaning::lever;
  for (const Json member : rule.json.members()) {
    const auto is_in = [&](const auto& keys) { return std::ranges::count(keys, member.key()) > 0; };
    const bool of_surface = is_in(surface_mechanism_keys) || is_in(motion_keys);
    const bool of_marker = is_in(marker_mechanism_keys) && member.key() != "mode";
    if ((of_surface || of_marker) && !(of_surface && is_surface) && !(of_marker && is_a_marker)) {
      member.fail("this key does not go with " + in_quotes(rule.json["is"].text()));
    }
  }
  // Any rule may have the "mode" of a path, which then does nothing unless the thing moves.
  const std::string mode = folded(rule.json["mode"].scalar_text());
  if ((mode == "toggle" || mode == "hold") && rule.meaning != Meaning::lever) {
    rule.json["mode"].fail("this mode is only for a switch");
  }
  const bool is_way_out = rule.meaning == Meaning::goal || rule.meaning == Meaning::door ||
                          rule.meaning == Meaning::exit;
  if (rule.json["locked"] && !is_way_out) {
    rule.json["locked"].fail("only a goal, a door or an exit can be locked");
  }
  if (rule.json["pushable"] && rule.meaning != Meaning::crate) {
    rule.json["pushable"].fail("only a crate can be pushable");
  }
  if (rule.json["moves_when"] && !is_surface) {
    rule.json["moves_when"].fail("only something that moves can wait for a flag");
  }
}

bool needs_version_2(const Rule& rule) {
  bool has_exact_name = false;
  for (const std::string_view key : selector_keys) {
    for_one_or_each(rule.json[key], [&](Json one) { has_exact_name |= one.is_object(); });
  }
  return has_exact_name || rule.json["keep_guesses"] || rule.json["locked"] || rule.has_mechanism();
}

Rule read_rule(Json json) {
  static const std::vector<std::string_view> shared_keys =
      joined_keys({surface_keys, surface_mechanism_keys, marker_mechanism_keys, motion_keys});
  json.allow_keys(
      {"level", "layer",          "class",      "name",     "property",     "tileset",
       "tile",  "value",          "object",     "is",       "why",          "outlines",
       "path",  "speed",          "mode",       "to_level", "to_entry",     "needs_all_pickups",
       "mass",  "through_floors", "moves_when", "pushable", "keep_guesses", "locked"},
      shared_keys);
  Rule rule{.json = json,
            .levels = read_patterns(json["level"]),
            .layers = read_patterns(json["layer"]),
            .classes = read_patterns(json["class"]),
            .names = read_patterns(json["name"]),
            .properties = read_patterns(json["property"]),
            .tilesets = read_patterns(json["tileset"]),
            .values = read_patterns(json["value"]),
            .objects = read_patterns(json["object"])};
  const MeaningAndRole named = named_meaning(json["is"].choice(meaning_names));
  rule.meaning = named.meaning;
  rule.role = named.role;
  rule.keeps_guesses = json["keep_guesses"].flag(false);
  check_mechanism_keys(rule);
  std::sort(rule.objects.begin(), rule.objects.end());
  for_one_or_each(json["tile"], [&](Json one) { rule.tiles.push_back(read_tile_range(one)); });
  if (json["outlines"]) {
    std::vector<Outline>& outlines = rule.outlines.emplace();
    for (std::vector<Vec2>& points : read_cell_outlines(json["outlines"])) {
      outlines.push_back({std::move(points)});
    }
  }
  // A switch never travels, and its "mode" is not a path's.
  if (rule.meaning != Meaning::lever && (json["path"] || json["speed"] || json["mode"]))
    rule.path = read_path(json);
  if (json["kind"] && rule.meaning != Meaning::platform) {
    json["kind"].fail(R"(only a moving platform has a "kind"; say what this is with "is")");
  }
  if (json["mass"].number(1) <= 0) json["mass"].fail("a mass must be more than 0");
  read_surface(json);
  return rule;
}

}  // namespace

const std::string& Item::class_name() const {
  const bool own = object != nullptr && (!object->tags.class_name.empty() || tile() == nullptr);
  return own ? object->tags.class_name : tile()->tags.class_name;
}

std::string Item::own_names() const {
  return (object != nullptr ? object->tags.name : "") + " " + class_name() + " " +
         (tile() != nullptr ? tile()->image_name : "");
}

const Property* Item::property(std::string_view names) const {
  const Property* found = object != nullptr ? find_property(object->tags, names) : nullptr;
  if (found == nullptr && tile() != nullptr) found = find_property(tile()->tags, names);
  return found != nullptr ? found : find_property(layer->tags, names);
}

const Property* Item::property_ending_in(std::string_view words) const {
  if (object == nullptr) return nullptr;
  for (const Property& each : object->tags.properties) {
    const std::vector<std::string> name = split_words(each.name);
    if (name.size() < 2 || std::ranges::count(split(words, " "), name.back()) == 0) continue;
    each.used = true;
    return &each;
  }
  return nullptr;
}

std::optional<double> Item::number(std::string_view names) const {
  const Property* found = property(names);
  return found == nullptr || found->is_reference ? std::nullopt : typed_number(found->value);
}

std::optional<double> Item::number(std::string_view names, double least, double most) const {
  const Property* found = property(names);
  if (found == nullptr || trimmed(found->value).empty()) return {};
  const std::optional<double> value = number(names);
  if (value && *value >= least && *value <= most) return value;
  warn_of(*found, "a number from " + detail::brief_text(least) + " to " + detail::brief_text(most));
  return {};
}

std::string Item::place() const {
  std::string text = level->file + ": ";
  if (level->project->is_ldtk) text += "level " + in_quotes(level->name) + ", ";
  text += "layer " + in_quotes(layer->path) + ", ";
  if (object == nullptr) {
    return text + (layer->kind == LayerKind::values ? "value " : "tile ") +
           std::to_string(tile()->id);
  }
  const std::string& name = object->tags.name.empty() ? class_name() : object->tags.name;
  return text + "object " + object->id + (name.empty() ? "" : " " + in_quotes(name));
}

void Item::warn_of(const Property& unusable, const std::string& expected) const {
  const std::vector<Property>& of_layer = layer->tags.properties;
  const bool is_the_layers =
      std::ranges::any_of(of_layer, [&](const Property& each) { return &each == &unusable; });
  level->project->warn(
      (is_the_layers ? level->file + ": layer " + in_quotes(layer->path) : place()) +
      ": the property " + in_quotes(unusable.name) + " has the value " + in_quotes(unusable.value) +
      ", which is not used; expected " + expected);
}

Json Item::ruled(std::string_view key) const {
  return decision().rule != nullptr ? decision().rule->json[key] : Json();
}

bool Rule::covers_whole_layers() const {
  return classes.empty() && names.empty() && properties.empty() && tilesets.empty() &&
         values.empty() && objects.empty() && tiles.empty();
}

bool Rule::has_mechanism() const {
  const auto is_given = [&](std::string_view key) { return key != "mode" && json[key]; };
  return role != Role::none || meaning == Meaning::lever || is_given("through_floors") ||
         is_given("moves_when") || is_given("pushable") ||
         std::ranges::any_of(surface_mechanism_keys, is_given) ||
         std::ranges::any_of(motion_keys, is_given) ||
         std::ranges::any_of(marker_mechanism_keys, is_given);
}

JsonValue exact_name(const std::string& name) {
  if (name.find('*') == std::string::npos) return name;
  return JsonValue(JsonObject().add("exactly", name)).since_version(2);
}

bool is_selector_key(std::string_view key) {
  return std::ranges::find(selector_keys, key) != selector_keys.end();
}

std::string selector_key(Json rule) {
  std::string text;
  for (const std::string_view key : selector_keys) {
    Rule::Patterns patterns = read_patterns(rule[key]);
    std::ranges::sort(patterns);
    text += json_array(patterns, JsonLayout::one_line).text();
  }
  return text;
}

int RuleSet::version_needed() const {
  if (!document) return 1;
  const auto is_new = [](Json owner) { return owner["goal"] || owner["edges"]; };
  bool needs_2 = is_new(document->root());
  for (const Json entry : document->root()["levels"].members()) needs_2 = needs_2 || is_new(entry);
  needs_2 = needs_2 || std::ranges::any_of(rules, needs_version_2);
  return needs_2 ? 2 : 1;
}

void RuleSet::fit_to(const SourceProject& project) const {
  if (!document) return;
  const Json root = document->root();
  if (root["spawn"] && project.levels.size() > 1) {
    root["spawn"].fail(R"(there are several levels; write "levels": {"NAME": {"spawn": [x, y]}})");
  }
  if (root["goal"] && project.levels.size() > 1) {
    root["goal"].fail(R"(there are several levels; write "levels": {"NAME": {"goal": ...}})");
  }
  if (const Result<World> world = World::make({.tile_size = root["tile_size"].number(1)}); !world) {
    root["tile_size"].fail(world.error().message);
  }
  std::vector<std::string_view> names;
  std::set<std::string> lower_names;
  for (const SourceLevel& level : project.levels) {
    names.push_back(level.name);
    lower_names.insert(lower_case(level.name));
  }
  for (const Json entry : root["levels"].members()) {
    if (lower_names.contains(lower_case(entry.key()))) continue;
    entry.fail("there is no level of this name" + suggestion(entry.key(), names),
               ErrorCode::not_found);
  }
}

const Rule* RuleSet::find(const Item& item, bool late) {
  for (Rule& rule : rules) {
    if ((rule.keeps_guesses && !late) || !applies(rule, item)) continue;
    rule.used = true;
    return &rule;
  }
  return nullptr;
}

Json RuleSet::setting(const SourceLevel& level, std::string_view name) const {
  if (!document) return {};
  for (const Json entry : document->root()["levels"].members()) {
    if (lower_case(entry.key()) == lower_case(level.name) && entry[name]) return entry[name];
  }
  return document->root()[name];
}

RuleSet parse_rules(std::string text, const std::string& file) {
  RuleSet set{.text = text, .document = std::make_unique<JsonDocument>(std::move(text), file)};
  const Json root = set.document->root();
  read_header(root, rules_format);
  root.allow_keys({"format", "version", "guess", "fit_to_art", "rules", "levels", "spawn",
                   "fall_limit", "tile_size", "goal", "edges"});
  for (const char* list : {"rules", "levels"}) {
    if (root[list].size() > max_rules)
      root[list].fail("over the limit of 10,000", ErrorCode::over_limit);
  }
  for (const Json entry : root["levels"].members())
    entry.allow_keys({"spawn", "fall_limit", "goal", "edges"});
  Edges trial;
  read_edges(root["edges"], trial);
  for (const Json entry : root["levels"].members()) read_edges(entry["edges"], trial);
  set.guess = root["guess"].flag(true);
  set.fit_to_art = root["fit_to_art"].flag(true);
  for (const Json json : root["rules"].items()) set.rules.push_back(read_rule(json));
  return set;
}

}  // namespace surefoot::io
