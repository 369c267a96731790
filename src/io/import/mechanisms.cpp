#include "io/import/mechanisms.hpp"

#include <algorithm>
#include <array>

#include "io/mechanism_keys.hpp"
#include "io/words.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::io {
namespace {

constexpr double usual_spring_tiles = 5;
constexpr double usual_stomp_tiles = 2;
constexpr Crumbling usual_crumbling{.after = 0.5, .returns = 2};
constexpr Breaks usual_breaks{.head = true, .dash = true};

/// With a `tile_size`, the value may be in tiles.
std::string typed_json(std::string_view text, std::optional<double> tile_size = {}) {
  const std::optional<double> number = typed_number(text, tile_size);
  return number ? JsonValue(*number).text() : json_quoted(trimmed(text));
}

/// The parts of a property that holds several, whether as one of LDtk's lists or as text.
std::vector<std::string_view> listed_parts(const Property& property, std::string_view separators) {
  if (property.items.size() > 1) return {property.items.begin(), property.items.end()};
  return split(property.value, separators);
}

/// "air_jump.count=1, dash.speed=20" as an object.
std::string assignments_json(const Property& property, std::optional<double> tile_size) {
  std::string json = "{";
  for (const std::string_view part : listed_parts(property, ",;\r\n")) {
    if (trimmed(part).empty()) continue;
    const std::size_t equals = std::min(part.find_first_of("=:"), part.size());
    const std::string_view value = equals < part.size() ? part.substr(equals + 1) : "true";
    json += json_quoted(trimmed(part.substr(0, equals))) + ":" + typed_json(value, tile_size) + ",";
  }
  return json + "}";
}

/// The value of a property, as a level file would write it.
std::string property_json(std::string_view key, const Property& property, double tile_size) {
  const std::string_view text = trimmed(property.value);
  if (key == "when" || key == "unless" || key == "sets" || key == "gravity")
    return json_quoted(text);
  if (text.starts_with('{') || text.starts_with("[\"")) return std::string(text);
  const bool is_flag = !to_number(text) && to_flag(text).has_value();
  const bool is_on = to_flag(text).value_or(false);
  if (key == "grants") return assignments_json(property, tile_size);
  if (key == "crumbles" && text.find_first_of("=:") != text.npos) {
    return assignments_json(property, {});
  }
  if (key.ends_with("_height")) return typed_json(text, tile_size);
  if (key == "crumbles" && is_flag) return is_on ? "true" : "false";
  if (key == "breaks" && is_flag) return is_on ? R"(["head", "dash"])" : "[]";
  if (key != "breaks" && key != "launch" && key != "push" && key != "pivot")
    return typed_json(text);
  std::string json = "[";
  for (const std::string_view part : listed_parts(property, "[](),;|+ "))
    json += typed_json(part) + ",";
  return json + "]";
}

/// The cause in a failure of a nameless document, with the colon before it.
std::string cause_of(const Failure& failure) {
  const std::string& message = failure.error.message;
  const std::size_t colon = message.find(": ");
  return colon == std::string::npos ? ": " + message : message.substr(colon);
}

/// If the item has the key as a property, has `read` change `target` by an object with that one
/// key. Other games use these words in their own ways, so a bad value changes nothing, and is only
/// a warning.
template <class Target, class Read>
void read_property_as_key(const Item& item, std::string_view key, Target& target, Read&& read) {
  const Property* property = item.property(folded(key));
  if (property == nullptr || trimmed(property->value).empty() || item.ruled(key)) return;
  try {
    const std::string value = property_json(key, *property, item.level->tile_size());
    Target changed = target;
    read(JsonDocument("{" + json_quoted(key) + ":" + value + "}", "").root(), changed);
    target = std::move(changed);
  } catch (const Failure& failure) {
    item.level->project->warn(item.place() + ": the property " + in_quotes(property->name) + " = " +
                              in_quotes(property->value) + " is not used" + cause_of(failure));
  }
}

bool is_pressure_plate(const Item& item) {
  return std::ranges::any_of(split_words(item.all_names()), [](const std::string& word) {
    return word.starts_with("pressure") || word == "plate" || word == "plates";
  });
}

/// Editors have no type for a pair, so "push_x" and "push_y" stand for one.
void read_pair(const Item& item, const std::string& key, Vec2& pair) {
  const double most = 5'000 * item.level->tile_size();
  pair = {item.number(key + "x", -most, most).value_or(pair.x),
          item.number(key + "y", -most, most).value_or(pair.y)};
}

void read_crumbling_times(const Item& item, Crumbling& crumbling) {
  constexpr double longest = 3600;
  crumbling.after = item.number("crumblesafter after", 0, longest).value_or(crumbling.after);
  if (const auto returns = item.number("crumblesreturns returns", 0, longest))
    crumbling.returns = returns;
}

}  // namespace

void add_surface_mechanism(const Item& item, Surface& surface, Mechanism& mechanism) {
  Decision& decision = item.decision();
  const double tile = item.level->tile_size();
  if (decision.role == Role::lock && decision.flag != nullptr) mechanism.unless = *decision.flag;
  if (decision.role == Role::crumbling) mechanism.crumbles = usual_crumbling;
  if (decision.role == Role::breakable) mechanism.breaks = usual_breaks;
  if (decision.role == Role::enemy) mechanism.stomp_height = usual_stomp_tiles * tile;

  const bool blocks = (kinds(surface.kind) & blocking_kinds) != 0;
  Shape trial{corners({{}, {tile, tile}}), surface, false, mechanism};
  for (const std::string_view key : surface_mechanism_keys) {
    read_property_as_key(item, key, trial, [&](Json json, Shape& shape) {
      read_surface_mechanism(json, shape.surface, shape.mechanism);
      if (const Status fit = check_shape(shape, tile); !fit) json.fail(fit.error().message);
    });
  }
  surface = trial.surface;
  mechanism = trial.mechanism;
  read_pair(item, blocks ? "launch" : "push", blocks ? surface.launch : surface.push);
  if (blocks && !mechanism.crumbles && item.property("crumblesafter") != nullptr)
    mechanism.crumbles.emplace();
  if (mechanism.crumbles) read_crumbling_times(item, *mechanism.crumbles);
  if (item.ruled("launch_height")) surface.launch = {};
  if (item.ruled("launch")) surface.launch_height = 0;
  if (decision.rule != nullptr) read_surface_mechanism(decision.rule->json, surface, mechanism);
  if (surface.launch != Vec2{}) surface.launch_height = 0;

  const auto doubt = [&](const char* text) {
    if (decision.confidence == Confidence::certain) return;
    decision.confidence = Confidence::doubtful;
    decision.doubt = item.level->project->keep(text);
  };
  if (decision.role == Role::spring && surface.launch_height == 0 && surface.launch == Vec2{}) {
    surface.launch_height = usual_spring_tiles * tile;
    doubt("nothing gives its launch_height, so that is 5 tiles");
  }
  if (surface.kind == Kind::wind && surface.flow == Vec2{} && surface.push == Vec2{}) {
    doubt("nothing says how hard it blows");
  }
}

void add_marker_mechanism(const Item& item, Marker& marker) {
  const Decision& decision = item.decision();
  const bool is_pickup = marker.kind == MarkerKind::pickup;
  const bool is_switch = marker.kind == MarkerKind::flag_switch;
  if (decision.flag != nullptr) {
    (is_pickup || is_switch ? marker.sets : marker.when) = *decision.flag;
  }
  if (is_switch && is_pressure_plate(item)) marker.mode = SwitchMode::hold;
  const auto read = [&](Json json, Marker& target) {
    read_marker_mechanism(json, item.level->tile_size(), target);
  };
  const auto read_properties_named = [&](std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) read_property_as_key(item, key, marker, read);
  };
  read_properties_named({"when", "unless"});
  if (is_pickup) read_properties_named({"sets", "grants", "refills", "returns"});
  if (is_switch) read_properties_named({"sets", "seconds", "mode"});
  if (marker.kind == MarkerKind::exit) read_properties_named({"keeps_motion"});
  // An exit that became a goal leaves its rule's keys behind.
  if (decision.rule != nullptr && decision.rule->meaning == decision.meaning) {
    const Json rule = decision.rule->json;
    if (decision.rule->has_mechanism()) read(rule, marker);
  }
  if (is_pickup && !marker.grants.empty()) read_properties_named({"seconds"});
  if (is_switch && marker.sets.empty()) fail(item.place() + ": a switch needs a flag in \"sets\"");
}

std::string moves_when_of(const Item& item) {
  if (item.ruled("moves_when")) return read_flag_name(item.ruled("moves_when"));
  const Property* property = item.property("moveswhen");
  if (property != nullptr && !property->is_reference) return std::string(trimmed(property->value));
  const Decision& decision = item.decision();
  return decision.meaning == Meaning::platform && decision.flag != nullptr ? *decision.flag : "";
}

bool is_told_to_turn(const Item& item) {
  return item.property("swingdegrees") != nullptr ||
         item.ruled("spin_degrees_per_second")
                 .number(item.number("spindegreespersecond").value_or(0)) != 0;
}

void add_platform_motion(const Item& item, Vec2 size, Platform& platform) {
  const auto read = [](Json json, Platform& target) { read_platform_motion(json, {}, target); };
  // The rule's spin is needed first, by a property that makes it swing.
  platform.spin_degrees_per_second = item.ruled("spin_degrees_per_second").number(0);
  for (const std::string_view key : motion_keys) read_property_as_key(item, key, platform, read);
  if (item.decision().rule != nullptr) read(item.decision().rule->json, platform);
  if (platform.spin_degrees_per_second == 0 || platform.pivot) return;
  platform.pivot = size * 0.5;
  read_pair(item, "pivot", *platform.pivot);
}

std::optional<MeaningAndRole> meaning_by_mechanism(const Item& item) {
  const Property* gravity = item.property("gravity");
  if (gravity != nullptr && std::ranges::count(gravity_names, folded(gravity->value)) > 0) {
    return MeaningAndRole{Meaning::trigger};
  }
  constexpr std::array<std::pair<std::string_view, MeaningAndRole>, 7> meanings{{
      {"launchheight launchx launchy", {Meaning::solid, Role::spring}},
      {"stompheight", {Meaning::hazard, Role::enemy}},
      {"moveswhen spindegreespersecond", {Meaning::platform}},
      {"layerson layersoff", {Meaning::trigger}},
      {"grants sets refills", {Meaning::pickup}},
      {"pushx pushy", {Meaning::wind}},
      {"crumbles crumblesafter breaks unless", {Meaning::solid}},
  }};
  for (const auto& [names, meaning] : meanings) {
    const Property* property = item.property(names);
    if (property != nullptr && to_flag(property->value).value_or(true)) return meaning;
  }
  return {};
}

void add_edges(const SourceLevel& level, const RuleSet& rules, Edges& edges) {
  for (const std::string_view side : detail::side_names) {
    const std::string names = std::string("edge").append(side).append(" edges").append(side);
    const Property* property = find_property(level.tags, names);
    if (property == nullptr || property->value.empty()) continue;
    const std::string json = "{" + json_quoted(side) + ":" + json_quoted(property->value) + "}";
    try {
      read_edges(JsonDocument(json, "").root(), edges);
    } catch (const Failure& failure) {
      level.project->warn(level.file + ": level " + in_quotes(level.name) + ": the property " +
                          in_quotes(property->name) + " is not used" + cause_of(failure));
    }
  }
  if (rules.document) read_edges(rules.document->root()["edges"], edges);
  read_edges(rules.setting(level, "edges"), edges);
}

}  // namespace surefoot::io
