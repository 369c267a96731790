#include "io/import/row_settings.hpp"

#include "io/formats.hpp"
#include "io/import/locks.hpp"
#include "io/import/mechanisms.hpp"
#include "io/import/surfaces.hpp"
#include "io/native_level.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::io {
namespace {

/// How far the first leg of a path leads.
Vec2 travel_of(const Path& path) {
  if (path.waypoints.size() < 2) return {};
  const Vec3 way = path.waypoints[1].at - path.waypoints[0].at;
  return {way.x, way.y};
}

constexpr double longest_seconds = 60;

std::vector<detail::RowSetting> role_settings(Role role, const Material& material, double tile) {
  const Mechanism& mechanism = material.mechanism;
  const double highest = 40 * tile;
  const Crumbling crumbling = mechanism.crumbles.value_or(Crumbling{});
  switch (role) {
    case Role::spring:
      return {{"launch_height", "Height (pixels)", material.surface.launch_height, 1, highest}};
    case Role::lock:
      return {{"unless", "Opened by the flag", mechanism.unless}};
    case Role::crumbling:
      return {{"crumbles_after", "Goes after (seconds)", crumbling.after, 0, longest_seconds},
              {"crumbles_returns", "Returns after (seconds; 0 is never)",
               crumbling.returns.value_or(0), 0, longest_seconds}};
    case Role::breakable:
      return {{"breaks_head", "Broken by the head", mechanism.breaks.head},
              {"breaks_dash", "Broken by a dash", mechanism.breaks.dash},
              {"breaks_land", "Broken by landing", mechanism.breaks.land}};
    case Role::enemy:
      return {{"stomp_height", "Bounce off it (pixels)", mechanism.stomp_height.value_or(0), 0,
               highest}};
    default:
      return {};
  }
}

/// The moves that a pickup most often grants, at the strengths of the default preset.
detail::RowSetting grants_setting(const Marker& marker, double tile) {
  const std::pair<const char*, std::vector<Grant>> moves[] = {
      {"nothing", {}},
      {"double jump", {{"air_jump.count", 1}}},
      {"dash", {{"dash.speed", 26 * tile}}},
      {"wall jump", {{"wall_jump.away_speed", 11 * tile}, {"wall_jump.up_speed", 17 * tile}}},
      {"wall climb", {{"wall.climb_speed", 5 * tile}}},
      {"ledge grab", {{"ledge.grab", 1}}},
      {"glide", {{"fall.glide_speed", 4 * tile}}},
      {"swim", {{"swim.speed", 6 * tile}}}};
  detail::RowSetting setting{"grants", "Grants", std::string("its own settings")};
  for (const auto& [name, grants] : moves) {
    JsonObject json;
    for (const Grant& grant : grants) json.add(grant.setting, grant.value.value_or(0));
    setting.choices.emplace_back(name, JsonValue(json).text());
    if (grants == marker.grants) setting.value = std::string(name);
  }
  return setting;
}

std::vector<detail::RowSetting> switch_settings(const Marker& marker) {
  const detail::RuleMembers modes{{"once", json_quoted("once")},
                                  {"back and forth", json_quoted("toggle")},
                                  {"while held down", json_quoted("hold")}};
  return {{"sets", "Sets the flag", marker.sets},
          {"mode", "Works", modes.at(static_cast<std::size_t>(marker.mode)).first, 0, 0, modes},
          {"seconds", "Goes off after (seconds; 0 is never)", marker.seconds.value_or(0), 0,
           longest_seconds}};
}

std::vector<detail::RowSetting> pickup_settings(const Marker& marker, double tile) {
  std::vector<detail::RowSetting> settings{
      {"refills", "Refills dashes and air jumps", marker.refills},
      {"returns", "Returns after (seconds; 0 is never)", marker.returns.value_or(0), 0,
       longest_seconds},
      grants_setting(marker, tile)};
  if (!marker.grants.empty()) {
    settings.push_back({"seconds", "For (seconds; 0 is for good)", marker.seconds.value_or(0), 0,
                        longest_seconds});
  }
  return settings;
}

std::vector<detail::RowSetting> marker_settings(const Item& item) {
  const Decision& decision = item.decision();
  if (decision.meaning == Meaning::crate) {
    return {
        {"pushable", "Solid and pushable", item.ruled("pushable").flag(is_set(item, "pushable"))}};
  }
  if (decision.meaning == Meaning::goal || decision.meaning == Meaning::door ||
      decision.meaning == Meaning::exit) {
    return {{"locked", "Needs a key or a switch", decision.flag != nullptr || says_locked(item)}};
  }
  const bool is_switch = decision.meaning == Meaning::lever;
  if (!is_switch && decision.meaning != Meaning::pickup) return {};
  Marker marker{.kind = is_switch ? MarkerKind::flag_switch : MarkerKind::pickup};
  add_marker_mechanism(item, marker);
  if (is_switch) return switch_settings(marker);
  if (decision.role == Role::key) return {{"sets", "Sets the flag", marker.sets}};
  return pickup_settings(marker, item.level->tile_size());
}

}  // namespace

detail::RuleMembers guessed_travel(const Item& item) {
  if (!item.decision().travel_is_guessed) return {};
  const Path& path = *item.object->path;
  const auto point = [](const Waypoint& stop) { return Vec2{stop.at.x, stop.at.y}; };
  return {{"path", json_array(path.waypoints, JsonLayout::one_line, point).text()},
          {"speed", JsonValue(path.speed).text()},
          {"mode", JsonValue(path_mode_names[static_cast<std::size_t>(path.mode)]).text()}};
}

std::string travel_text(const Path& path) {
  return JsonValue(travel_of(path)).text() + JsonValue(path.speed).text();
}

std::vector<detail::RowSetting> settings_of(const Item& item) {
  const Meaning meaning = item.decision().meaning;
  if (!is_geometry(meaning) && meaning != Meaning::platform) return marker_settings(item);
  const double tile = item.level->tile_size();
  const double farthest = 100 * tile;
  const Material material = material_of(item);
  const Surface& surface = material.surface;
  std::vector<detail::RowSetting> settings = role_settings(item.decision().role, material, tile);
  if (item.object != nullptr && (item.object->path || item.decision().role == Role::enemy)) {
    const Path path = item.object->path ? *item.object->path : Path{};
    const double speed = path.speed > 0 ? path.speed : 2 * tile;
    settings.push_back(
        {"travel_x", "Travel right (pixels)", travel_of(path).x, -farthest, farthest});
    settings.push_back(
        {"travel_y", "Travel down (pixels)", travel_of(path).y, -farthest, farthest});
    settings.push_back({"speed", "Speed (pixels a second)", speed, 1, farthest});
  }
  if (item.decision().role != Role::none) return settings;
  if (meaning == Meaning::platform) {
    settings.push_back({"one_way", "One-way", surface.kind == Kind::one_way});
    settings.push_back({"moves_when", "Waits for the flag", moves_when_of(item)});
  } else if (meaning == Meaning::solid || meaning == Meaning::one_way) {
    settings.push_back({"grip", "Grip (ice is 0.1)", surface.grip, 0, 10});
    settings.push_back(
        {"conveyor", "Conveyor (pixels a second)", surface.conveyor, -farthest, farthest});
    settings.push_back({"bounce", "Bounce (share of speed)", surface.bounce, 0, 2});
    if (meaning == Meaning::solid)
      settings.push_back({"climbable", "Climbable", surface.climbable});
  } else if (meaning == Meaning::ladder) {
    settings.push_back({"through_floors", "Passes through floors", passes_through_floors(item)});
  } else if (meaning == Meaning::water || meaning == Meaning::wind) {
    settings.push_back(
        {"flow_x", "Flow right (pixels a second)", surface.flow.x, -farthest, farthest});
    settings.push_back(
        {"flow_y", "Flow down (pixels a second)", surface.flow.y, -farthest, farthest});
  }
  if (meaning == Meaning::wind) {
    const double hardest = 1000 * tile;
    settings.push_back({"push_x", "Fan, right (pixels/s²)", surface.push.x, -hardest, hardest});
    settings.push_back({"push_y", "Fan, down (pixels/s²)", surface.push.y, -hardest, hardest});
  }
  return settings;
}

}  // namespace surefoot::io

namespace surefoot::detail {

std::vector<std::string_view> row_meanings(const MapRow& row) {
  std::vector<std::string_view> names{"ignore",     "solid", "one_way", "hazard",
                                      "ladder",     "water", "pickup",  "goal",
                                      "checkpoint", "spawn", "wind",    "trigger"};
  names.insert(names.end(), {"spring", "enemy", "key", "switch", "lock", "crumbling", "breakable"});
  if (row.meaning == "item_block") names.emplace_back("item_block");
  if (row.of_objects) {
    names.insert(names.end(), {"platform", "crate", "door", "exit", "entry", "label"});
  }
  return names;
}

}  // namespace surefoot::detail
