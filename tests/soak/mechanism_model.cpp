#include "soak/mechanism_model.hpp"

#include <algorithm>
#include <cmath>
#include <variant>

#include "support/random_mechanisms.hpp"

namespace surefoot::testing {
namespace {

/// Within this distance of touching, either answer is right.
constexpr double touch_margin = 1e-4;
/// A time that is this close to a whole number of steps is not rounded up.
constexpr double step_rounding = 1e-6;

bool boxes_meet(const Rect& a, const Rect& b, double margin) {
  return a.min.x < b.max.x + margin && b.min.x < a.max.x + margin && a.min.y < b.max.y + margin &&
         b.min.y < a.max.y + margin;
}

Rect box_around(const Shape& shape, Vec2 offset) {
  const auto [left, right] = std::ranges::minmax(shape.points, {}, &Vec2::x);
  const auto [top, bottom] = std::ranges::minmax(shape.points, {}, &Vec2::y);
  return {Vec2{left.x, top.y} + offset, Vec2{right.x, bottom.y} + offset};
}

}  // namespace

MechanismModel::MechanismModel(const Game& game, Tally& tally) : game_(game), tally_(tally) {
  for (Level level : game.setup().levels) {
    for (Platform& platform : level.platforms) platform.moves_when.clear();
    free_worlds_.push_back(*make_world(level, game.step_rate()));
  }
}

void MechanismModel::require(bool holds, std::string_view rule) {
  if (!holds && broken_.empty()) broken_ = rule;
}

std::int64_t MechanismModel::after(std::optional<double> seconds) const {
  if (!seconds) return never;
  const double steps = std::ceil(*seconds * game_.step_rate() - step_rounding);
  return now_.step + static_cast<std::int64_t>(std::max(steps, 1.0));
}

template <class Item>
bool MechanismModel::flags_allow(const Item& item) {
  return (item.when.empty() || now_.flags[item.when].on) &&
         (item.unless.empty() || !now_.flags[item.unless].on);
}

const Mechanism& MechanismModel::mechanism_at(std::uint32_t level, const Event& event) const {
  const Level& data = game_.level(level);
  const LevelColliders& ids = game_.colliders(level);
  const ColliderId id = event.collider;
  if (id == ids.grids[0]) {
    const TileId tile = *game_.world(level).tile(id, event.cell.column, event.cell.row);
    return data.grids[0].types.at(tile - 1U).mechanism;
  }
  const auto shape = std::ranges::find(ids.shapes, id);
  if (shape != ids.shapes.end()) return data.shapes[shape - ids.shapes.begin()].mechanism;
  return data.platforms.at(std::ranges::find(ids.platforms, id) - ids.platforms.begin())
      .shape.mechanism;
}

bool MechanismModel::body_meets(std::uint32_t level, const Rect& area, double margin) const {
  for (std::size_t i = 0; i < game_.character_count(); ++i) {
    const Character& body = game_.character(i);
    if (game_.progress(i).level == level && boxes_meet(body.bounds(), area, margin)) return true;
  }
  return std::ranges::any_of(game_.colliders(level).crates, [&](ColliderId id) {
    const BodyPose crate = *game_.world(level).body(id);
    return crate.present && boxes_meet(crate.bounds, area, margin);
  });
}

void MechanismModel::follow(const GameCommand& any) {
  if (const auto* flag = std::get_if<command::SetFlag>(&any)) {
    now_.flags[flag->flag].on = flag->on;
    now_.flags[flag->flag].off_at = never;
  } else if (const auto* order = std::get_if<command::SetEnabled>(&any)) {
    const PartKey key{order->level, order->collider.index, -1, -1};
    now_.disabled.insert(key);
    if (order->enabled) now_.disabled.erase(key);
  } else if (const auto* edit = std::get_if<command::SetTile>(&any)) {
    const std::uint32_t grid = game_.colliders(edit->level).grids[0].index;
    tally_["tiles set where one had gone"] +=
        now_.parts.erase({edit->level, grid, edit->column, edit->row});
  }
  presence_.clear();
}

void MechanismModel::check_crates(std::uint32_t level) {
  const std::vector<Marker>& markers = game_.level(level).markers;
  for (const ColliderId id : game_.colliders(level).crates) {
    const BodyPose crate = *game_.world(level).body(id);
    for (std::uint32_t i = 0; i < markers.size() && crate.present; ++i) {
      const Marker& marker = markers[i];
      if (marker.mode != SwitchMode::hold ||
          !boxes_meet(crate.bounds, marker.area, -touch_margin) || !flags_allow(marker) ||
          !game_.is_present(level, i)) {
        continue;
      }
      require(game_.is_pressed(level, i), "a crate holds down a plate");
      ++tally_["steps of crates on plates"];
    }
  }
}

/// A marker that was there before and after the step cannot be missed by a player who is in it.
void MechanismModel::check_touches() {
  for (std::uint32_t level = 0; level < game_.setup().levels.size(); ++level) check_crates(level);
  for (std::size_t i = 0; i < game_.player_count(); ++i) {
    const Progress& progress = game_.progress(i);
    if (progress.phase != Phase::playing) continue;
    const std::vector<Marker>& markers = game_.level(progress.level).markers;
    for (std::uint32_t index = 0; index < markers.size(); ++index) {
      const Marker& marker = markers[index];
      if (!boxes_meet(game_.character(i).bounds(), marker.area, -touch_margin) ||
          !flags_allow(marker) || !game_.is_present(progress.level, index)) {
        continue;
      }
      if (marker.kind == MarkerKind::flag_switch) {
        require(game_.is_pressed(progress.level, index), "a player presses a switch");
      } else if (marker.kind == MarkerKind::pickup) {
        require(game_.is_collected(progress.level, index), "a player takes a pickup");
      }
    }
  }
}

void MechanismModel::follow_switch(MarkerKey key, const Marker& marker) {
  if (!game_.is_pressed(key.first, key.second)) {
    now_.pressed.erase(key);
    return;
  }
  const bool is_new = now_.pressed.insert(key).second;
  if (is_new) ++tally_["switch " + marker.sets];
  Flag& flag = now_.flags[marker.sets];
  const bool was_on_for_good = flag.on && flag.off_at == never;
  flag.on = marker.mode != SwitchMode::toggle || (is_new ? !flag.on : flag.on);
  const std::int64_t due =
      after(marker.mode == SwitchMode::hold ? marker.seconds.value_or(0) : marker.seconds);
  if (!flag.on || was_on_for_good) {
    flag.off_at = never;
  } else {
    flag.off_at = flag.off_at == never ? due : std::max(flag.off_at, due);
  }
}

void MechanismModel::follow_event(std::size_t player, const Event& event) {
  const std::uint32_t level = game_.progress(player).level;
  const PartKey part{level, event.collider.index, event.cell.column, event.cell.row};
  if (event.type == EventType::pickup) {
    const Marker& marker = game_.level(level).markers[event.tag];
    std::int64_t& taken_until = now_.taken_until[{level, event.tag}];
    require(taken_until <= now_.step, "a pickup is taken once until it returns");
    taken_until = after(marker.returns);
    if (!marker.sets.empty()) {
      now_.flags[marker.sets].on = true;
      ++tally_["keys"];
    }
    if (marker.refills) ++tally_["refills"];
    if (!marker.grants.empty()) {
      now_.granted_until[{player, &marker}] = after(marker.seconds);
      ++tally_[marker.seconds ? "timed grants" : "grants"];
    }
  } else if (event.type == EventType::crumbling) {
    const std::optional<Crumbling>& crumbles = mechanism_at(level, event).crumbles;
    require(crumbles.has_value(), "only crumbling ground crumbles");
    if (!crumbles) return;
    const std::int64_t goes = after(crumbles->after);
    now_.parts[part] = {goes,
                        crumbles->returns ? goes - now_.step + after(crumbles->returns) : never};
    ++tally_[event.cell == Cell{} ? "crumbled shapes" : "crumbled cells"];
  } else if (event.type == EventType::block_broken) {
    require(mechanism_at(level, event).breaks != Breaks{}, "only a breakable block breaks");
    now_.parts[part] = {now_.step, never};
    ++tally_[event.cell == Cell{} ? "broken shapes" : "broken cells"];
  } else if (event.type == EventType::stomp) {
    require(mechanism_at(level, event).stomp_height.has_value(), "only an enemy is stomped");
    now_.parts[part] = {now_.step, never};
    ++tally_["stomps"];
  }
}

void MechanismModel::check_markers(std::uint32_t level) {
  const std::vector<Marker>& markers = game_.level(level).markers;
  for (std::uint32_t i = 0; i < markers.size(); ++i) {
    require(game_.is_present(level, i) == flags_allow(markers[i]), "a marker follows its flag");
    if (markers[i].kind != MarkerKind::pickup) continue;
    require(game_.is_collected(level, i) == (now_.step < now_.taken_until[{level, i}]),
            "a pickup is away until it returns");
  }
}

void MechanismModel::check_part(const PartKey& key, const Mechanism& mechanism, const Rect& area,
                                bool present) {
  presence_.push_back(present);
  const std::uint32_t level = std::get<0>(key);
  bool expected =
      flags_allow(mechanism) && !now_.disabled.contains({level, std::get<1>(key), -1, -1});
  const auto absence = now_.parts.find(key);
  if (absence != now_.parts.end() && now_.step >= absence->second.from) {
    if (now_.step < absence->second.until) {
      expected = false;
    } else if (!present && body_meets(level, area, touch_margin)) {
      ++tally_["returns put off"];
      return;
    } else {
      require(
          !present || now_.step > absence->second.until || !body_meets(level, area, -touch_margin),
          "a part does not come back into a body");
      now_.parts.erase(absence);
      ++tally_["returns"];
    }
  }
  require(present == expected, "what is present is what the flags and timers say");
}

void MechanismModel::check_geometry(std::uint32_t level) {
  const Level& data = game_.level(level);
  const LevelColliders& ids = game_.colliders(level);
  const World& world = game_.world(level);
  const TileGrid& grid = data.grids[0];
  for (int row = 0; row < grid.height; ++row) {
    for (int column = 0; column < grid.width; ++column) {
      // The soak edits only cells that began with a mechanism.
      const TileId first = grid.cells[row * grid.width + column];
      if (first == tile::empty || grid.types[first - 1U].mechanism == Mechanism{}) continue;
      const TileId tile = *world.tile(ids.grids[0], column, row);
      const Vec2 corner = grid.origin + Vec2{1.0 * column, 1.0 * row};
      check_part({level, ids.grids[0].index, column, row}, grid.types[tile - 1U].mechanism,
                 {corner, corner + Vec2{1, 1}}, world.is_enabled(ids.grids[0], column, row));
    }
  }
  for (std::size_t i = 0; i < data.shapes.size(); ++i) {
    check_part({level, ids.shapes[i].index, -1, -1}, data.shapes[i].mechanism,
               box_around(data.shapes[i], {}), world.is_enabled(ids.shapes[i]));
  }
  for (std::size_t i = 0; i < data.platforms.size(); ++i) {
    const Platform& platform = data.platforms[i];
    const ColliderId id = ids.platforms[i];
    const PlatformPose pose = *world.platform(id);
    check_part({level, id.index, -1, -1}, platform.shape.mechanism,
               box_around(platform.shape, pose.position), world.is_enabled(id));
    if (platform.moves_when.empty()) continue;
    free_worlds_[level].set_step_number(now_.flags[platform.moves_when].steps_on);
    require(free_worlds_[level].platform(id)->position == pose.position,
            "a platform has travelled for as long as its flag was on");
    if (pose.position != pose.previous) ++tally_["steps of waiting platforms"];
  }
}

void MechanismModel::check_grants(std::size_t player) {
  const Tuning& own = game_.setup().players[player].tuning;
  double air_jumps = own.air_jump.count;
  double run_speed = own.run.speed;
  for (const bool timed : {false, true}) {
    for (const auto& [holder, until] : now_.granted_until) {
      if (holder.first != player || until <= now_.step || (until != never) != timed) continue;
      const Grant& grant = holder.second->grants[0];
      (grant.setting == "run.speed" ? run_speed : air_jumps) = grant.value.value_or(0);
    }
  }
  const Tuning& in_force = game_.character(player).motor().tuning();
  require(in_force.air_jump.count == air_jumps && in_force.run.speed == run_speed,
          "grants stack, and last for their time");
}

std::string MechanismModel::follow_step() {
  const auto levels = static_cast<std::uint32_t>(game_.setup().levels.size());
  if (game_.events().has(EventType::restart)) {
    now_ = {};
  } else {
    ++now_.step;
    for (auto& [name, flag] : now_.flags) flag.steps_on += flag.on ? 1 : 0;
    check_touches();
    for (std::uint32_t level = 0; level < levels; ++level) {
      const std::vector<Marker>& markers = game_.level(level).markers;
      for (std::uint32_t i = 0; i < markers.size(); ++i) {
        if (markers[i].kind == MarkerKind::flag_switch) follow_switch({level, i}, markers[i]);
      }
    }
    for (std::size_t i = 0; i < game_.player_count(); ++i) {
      for (const Event& event : game_.events(i)) follow_event(i, event);
    }
    if (game_.setup().logic) now_.flags["clock"].on = now_.step / clock_period % 2 == 1;
  }
  for (const char* name : random_flags) {
    Flag& flag = now_.flags[name];
    if (flag.off_at <= now_.step) flag = {.steps_on = flag.steps_on};
    if (game_.flag(name) != flag.on) require(false, std::string("the flag ") + name + " is right");
  }
  const std::vector<bool> before = std::exchange(presence_, {});
  for (std::uint32_t level = 0; level < levels; ++level) {
    check_markers(level);
    check_geometry(level);
  }
  geometry_changed_ = presence_ != before;
  for (std::size_t i = 0; i < game_.player_count(); ++i) check_grants(i);
  return broken_;
}

}  // namespace surefoot::testing
