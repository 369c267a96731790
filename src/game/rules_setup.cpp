#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <string>
#include <tuple>
#include <utility>

#include "base/exact_math.hpp"
#include "base/text.hpp"
#include "game/edges.hpp"
#include "game/mechanisms.hpp"
#include "world/outline.hpp"

namespace surefoot {
namespace {

using detail::LevelRules;
using detail::MarkerRule;
using NameIndex = std::map<std::string_view, std::uint32_t>;

constexpr double longest_phase = 60;
/// Half the thickness, in tiles, of a marker that is a point or a line.
constexpr double thin_marker_margin = 1e-3;
/// A switch reaches this many tiles above and below its area.
constexpr double switch_margin = 0.02;

bool is_passage(MarkerKind kind) {
  return kind == MarkerKind::door || kind == MarkerKind::exit;
}

std::string marker_text(const Marker& marker, std::size_t index) {
  return "marker " + std::to_string(index) +
         (marker.name.empty() ? "" : " (\"" + marker.name + "\")");
}

Error marker_error(const Marker& marker, std::size_t index, ErrorCode code,
                   const std::string& cause) {
  return {code, marker_text(marker, index) + ": " + cause};
}

Status read_settings(const RuleSettings& settings, double step_rate, detail::RulesData& data) {
  if (!(step_rate >= 10 && step_rate <= 1000)) {
    return detail::invalid("the step rate must be from 10 to 1000 Hz");
  }
  for (const auto& [name, seconds, steps] :
       {std::tuple{"death_time", settings.death_time, &data.death_steps},
        std::tuple{"warp_time", settings.warp_time, &data.warp_steps},
        std::tuple{"restart_time", settings.restart_time, &data.restart_steps},
        std::tuple{"fade_in_time", settings.fade_in_time, &data.fade_in_steps}}) {
    if (!(seconds >= 0 && seconds <= longest_phase)) {
      return detail::invalid(std::string(name) + " must be from 0 to 60 s");
    }
    *steps = static_cast<std::uint16_t>(detail::greater(1, std::floor(seconds * step_rate + 0.5)));
  }
  if (!std::isfinite(settings.warp_braking_rate) || settings.warp_braking_rate < 0) {
    return detail::invalid("warp_braking_rate must be a finite number, 0 or more");
  }
  data.drift_kept = 1 - detail::eased_share(settings.warp_braking_rate, 1 / step_rate);
  return {};
}

/// Shrinks it by the tolerance, since touching is not overlapping, but keeps some thickness.
Rect trigger_area(const Rect& area, double tile_size) {
  const auto margin = [&](double size) {
    return (size < thin_marker_margin * tile_size ? -thin_marker_margin : detail::touch_share) *
           tile_size;
  };
  const Vec2 inset{margin(area.max.x - area.min.x), margin(area.max.y - area.min.y)};
  return {area.min + inset, area.max - inset};
}

void sort_triggers(std::vector<detail::Trigger>& triggers) {
  std::sort(triggers.begin(), triggers.end(), [](const auto& a, const auto& b) {
    return std::pair(a.area.min.x, a.marker) < std::pair(b.area.min.x, b.marker);
  });
  double reach = std::numeric_limits<double>::lowest();
  for (detail::Trigger& trigger : triggers) {
    trigger.reach = reach = detail::greater(reach, trigger.area.max.x);
  }
}

Status find_flags(std::span<const Level> levels, std::vector<std::string>& flags) {
  const auto add = [&](const auto&... names) {
    for (const std::string* name : {&names...}) {
      if (!name->empty()) flags.push_back(*name);
    }
  };
  for (const Level& level : levels) {
    for (const TileGrid& grid : level.grids) {
      for (const TileType& type : grid.types) add(type.mechanism.when, type.mechanism.unless);
    }
    for (const Shape& shape : level.shapes) add(shape.mechanism.when, shape.mechanism.unless);
    for (const Platform& each : level.platforms) {
      add(each.shape.mechanism.when, each.shape.mechanism.unless, each.moves_when);
    }
    for (const Marker& marker : level.markers) add(marker.when, marker.unless, marker.sets);
  }
  std::ranges::sort(flags);
  flags.erase(std::unique(flags.begin(), flags.end()), flags.end());
  if (flags.size() <= detail::most_flags) return {};
  return Error{ErrorCode::over_limit,
               "a game has at most 256 flags, and its levels name " + std::to_string(flags.size())};
}

/// Returns the place of the marker's grants among the game's sets, and adds them if they are new.
Result<std::uint32_t> find_grant_set(const Level& level, std::size_t index,
                                     detail::RulesData& data) {
  const Marker& marker = level.markers[index];
  std::vector<detail::GrantSet>& sets = data.grant_sets;
  const auto known = std::ranges::find_if(sets, [&](const detail::GrantSet& set) {
    return set.grants == marker.grants && set.tile_size == level.tile_size &&
           set.timed == marker.seconds.has_value();
  });
  if (known != sets.end()) return static_cast<std::uint32_t>(known - sets.begin());
  if (sets.size() == Progress{}.grant_steps.size()) {
    return Error{ErrorCode::over_limit, "a game has at most 10 different sets of grants"};
  }
  const std::string place = level.name.empty() ? "" : " in level \"" + level.name + "\"";
  sets.push_back({marker.grants, level.tile_size, marker.seconds.has_value(),
                  marker_text(marker, index) + place});
  return static_cast<std::uint32_t>(sets.size() - 1);
}

Status read_effects(const Level& level, std::size_t index, double step_rate,
                    detail::RulesData& data, MarkerRule& rule) {
  const Marker& marker = level.markers[index];
  const bool is_pickup = marker.kind == MarkerKind::pickup;
  const bool is_switch = marker.kind == MarkerKind::flag_switch;
  if (!is_pickup && (!marker.grants.empty() || marker.refills || marker.returns)) {
    return detail::invalid("only a pickup can grant, refill or return");
  }
  if (!is_pickup && !is_switch && !marker.sets.empty())
    return detail::invalid("only a pickup or a switch can set a flag");
  if (marker.seconds && !is_switch && marker.grants.empty())
    return detail::invalid("only a switch or a pickup with grants can have seconds");
  if (marker.keeps_motion && !is_passage(marker.kind))
    return detail::invalid("only an exit or a door can keep the player's motion");
  if (Status status = detail::check_mechanism_time("seconds", marker.seconds); !status)
    return status;
  if (Status status = detail::check_mechanism_time("returns", marker.returns); !status)
    return status;

  rule.condition = data.condition(marker.when, marker.unless);
  rule.sets = data.flag_slot(marker.sets);
  rule.mode = marker.mode;
  rule.refills = marker.refills;
  rule.keeps_motion = marker.keeps_motion;
  if (marker.seconds) rule.steps = detail::mechanism_steps(*marker.seconds, step_rate);
  if (marker.returns) rule.return_steps = detail::mechanism_steps(*marker.returns, step_rate);
  if (marker.grants.empty()) return {};
  const Result<std::uint32_t> set = find_grant_set(level, index, data);
  if (!set) return set.error();
  rule.grant = *set;
  return {};
}

Result<LevelRules> read_level(const Level& level, double step_rate, detail::RulesData& data) {
  std::uint32_t& slots = data.slots;
  if (!std::isfinite(level.tile_size) || level.tile_size <= 0) {
    return detail::invalid("the tile size must be a finite number above 0");
  }
  if (const Status in_range = detail::check_point(level.spawn, level.tile_size); !in_range) {
    return Error{in_range.error().code, "the spawn: " + in_range.error().message};
  }
  LevelRules rules{.spawn = level.spawn, .first_pickup = slots};
  for (const Marker& marker : level.markers) {
    const auto index = static_cast<std::uint32_t>(rules.markers.size());
    const Rect& area = marker.area;
    for (const Vec2 corner : {area.min, area.max}) {
      const Status in_range = detail::check_point(corner, level.tile_size);
      if (!in_range)
        return marker_error(marker, index, in_range.error().code, in_range.error().message);
    }
    if (area.min.x > area.max.x || area.min.y > area.max.y) {
      return marker_error(marker, index, ErrorCode::invalid,
                          "its area must go from its least to its greatest corner");
    }
    rules.markers.push_back(
        {.kind = marker.kind,
         .gated = marker.needs_all_pickups &&
                  (is_passage(marker.kind) || marker.kind == MarkerKind::goal),
         .slot = marker.kind == MarkerKind::pickup && !marker.returns ? slots++ : no_marker,
         .foot = {area.min.x + (area.max.x - area.min.x) / 2, area.max.y}});
    if (const Status read = read_effects(level, index, step_rate, data, rules.markers.back());
        !read) {
      return marker_error(marker, index, read.error().code, read.error().message);
    }
    if (marker.kind == MarkerKind::flag_switch) {
      // A plate that is flush with a surface is pressed by touching that surface.
      const double margin = switch_margin * level.tile_size;
      rules.triggers.push_back(
          {.area = {area.min - Vec2{margin, margin}, area.max + Vec2{margin, margin}},
           .marker = index});
    } else if (marker.kind != MarkerKind::entry && marker.kind != MarkerKind::label) {
      const Rect counted = detail::area_that_counts(level, marker);
      rules.triggers.push_back({.area = trigger_area(counted, level.tile_size), .marker = index});
    }
  }
  rules.end_pickup = slots;
  for (MarkerRule& marker : rules.markers) {
    if (marker.kind == MarkerKind::goal || marker.return_steps > 0) marker.slot = slots++;
  }
  sort_triggers(rules.triggers);
  return rules;
}

/// The first of a name wins, and an entry wins over any other kind.
NameIndex index_markers(const Level& level) {
  NameIndex index;
  for (const bool entries : {true, false}) {
    for (std::uint32_t i = 0; i < level.markers.size(); ++i) {
      const Marker& marker = level.markers[i];
      if ((marker.kind == MarkerKind::entry) == entries) index.emplace(marker.name, i);
    }
  }
  return index;
}

std::string absence_of(const char* what, const std::string& name) {
  return std::string("it leads to the ") + what + " \"" + name + "\", which is not there";
}

Status link_passages(std::span<const Level> levels, std::vector<LevelRules>& rules) {
  NameIndex level_names;
  std::vector<NameIndex> marker_names;
  for (std::uint32_t i = 0; i < levels.size(); ++i) {
    level_names.emplace(levels[i].name, i);
    marker_names.push_back(index_markers(levels[i]));
  }
  for (std::uint32_t from = 0; from < levels.size(); ++from) {
    for (std::size_t i = 0; i < levels[from].markers.size(); ++i) {
      const Marker& door = levels[from].markers[i];
      if (!is_passage(door.kind)) continue;
      const auto missing = [&](const char* what, const std::string& name) {
        return detail::in_level(
            levels, from, marker_error(door, i, ErrorCode::not_found, absence_of(what, name)));
      };
      Rules::Destination to{.level = from};
      if (!door.to_level.empty()) {
        const auto found = level_names.find(door.to_level);
        if (found == level_names.end()) return missing("level", door.to_level);
        to.level = found->second;
      }
      to.position = rules[to.level].spawn;
      if (!door.to_entry.empty()) {
        const auto found = marker_names[to.level].find(door.to_entry);
        if (found == marker_names[to.level].end()) return missing("entry", door.to_entry);
        to.entry = found->second;
        to.position = rules[to.level].markers[to.entry].foot;
      }
      rules[from].markers[i].destination = to;
    }
  }
  return {};
}

void join_regions(std::vector<LevelRules>& levels) {
  for (std::uint32_t i = 0; i < levels.size(); ++i) levels[i].region = i;
  const auto root = [&](std::uint32_t level) {
    while (levels[level].region != level) {
      level = levels[level].region = levels[levels[level].region].region;
    }
    return level;
  };
  for (std::uint32_t i = 0; i < levels.size(); ++i) {
    for (const MarkerRule& marker : levels[i].markers) {
      if (!is_passage(marker.kind)) continue;
      const std::uint32_t joined = root(marker.destination.level);
      levels[root(i)].region = joined;
    }
  }
  for (std::uint32_t i = 0; i < levels.size(); ++i) levels[i].region = root(i);
}

}  // namespace

std::uint32_t detail::RulesData::flag_slot(std::string_view name) const {
  const auto found = std::lower_bound(flags.begin(), flags.end(), name);
  return found != flags.end() && *found == name ? static_cast<std::uint32_t>(found - flags.begin())
                                                : no_marker;
}

Error detail::in_level(std::span<const Level> levels, std::size_t index, Error error) {
  if (levels.size() == 1) return error;
  const std::string& name = levels[index].name;
  error.message =
      "level " + (name.empty() ? std::to_string(index) : '"' + name + '"') + ": " + error.message;
  return error;
}

Result<Rules> Rules::make(std::span<const Level> levels, double step_rate,
                          const RuleSettings& settings) {
  if (levels.empty()) return detail::invalid("a game needs a level");
  auto data = std::make_shared<detail::RulesData>();
  if (const Status read = read_settings(settings, step_rate, *data); !read) return read.error();
  if (const Status found = find_flags(levels, data->flags); !found) return found.error();
  data->slots = static_cast<std::uint32_t>(data->flags.size());
  for (std::size_t i = 0; i < levels.size(); ++i) {
    Result<LevelRules> level = read_level(levels[i], step_rate, *data);
    if (!level) return detail::in_level(levels, i, level.error());
    data->levels.push_back(*std::move(level));
  }
  if (const Status linked = link_passages(levels, data->levels); !linked) return linked.error();
  join_regions(data->levels);
  return Rules(std::move(data));
}

Rules::Rules(std::shared_ptr<const detail::RulesData> data) : data_(std::move(data)) {}

}  // namespace surefoot
