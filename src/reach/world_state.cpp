#include "reach/world_state.hpp"

#include <bit>
#include <utility>

#include "world/world_data.hpp"

namespace surefoot::reach::detail {
namespace {

using surefoot::detail::Change;
using surefoot::detail::GameState;
using surefoot::detail::WorldAccess;
using surefoot::detail::WorldData;

/// A crate that has moved by less than half this many tiles counts as not moved.
constexpr double crate_cell_tiles = 3;

/// A crate wakes when a body or a platform comes within this many tiles.
constexpr double waking_tiles = 1.5;

std::uint64_t crate_poses(const GameState& game) {
  std::uint64_t key = 2;
  for (const World& world : game.worlds) {
    for (const surefoot::detail::Driven& crate : WorldAccess::data(world).driven) {
      if (!crate.body.is_crate) continue;
      key = mix(mix(key, std::bit_cast<std::int64_t>(crate.position.x)),
                std::bit_cast<std::int64_t>(crate.position.y));
      key = mix(key, (crate.body.crate.contacts.ground ? 1 : 0) + (crate.body.holder ? 2 : 0) +
                         (crate.body.absent ? 4 : 0));
    }
  }
  return key;
}

/// Returns nothing while any crate falls, since each height on the way down would be a new state.
std::optional<std::uint64_t> resting_crates(const Terrain& terrain, const GameState& game,
                                            bool is_start) {
  std::uint64_t key = 2;
  for (std::uint32_t level = 0; level < game.worlds.size(); ++level) {
    const WorldData& world = WorldAccess::data(game.worlds[level]);
    for (const surefoot::detail::Driven& crate : world.driven) {
      if (!crate.body.is_crate) continue;
      const Contacts& contacts = crate.body.crate.contacts;
      if (crate.body.holder || crate.body.absent) {
        key = mix(key, crate.body.absent ? -1 : -2);
      } else if (!contacts.ground && !is_start) {
        return {};
      } else if (contacts.ground_velocity != Vec2{}) {
        key = mix(key + 1, contacts.ground_collider.index);
      } else {
        const Vec2 moved =
            (crate.position - crate.body.crate.home) * (1 / world.settings.tile_size);
        key = mix(mix(key, cell_of(moved.x / crate_cell_tiles + 0.5)), cell_of(moved.y + 0.5));
        // One that a body can no longer get behind can be pushed only one way.
        for (const double side : {-1.0, 1.0}) {
          const Rect box = grown(crate.character_box(), -world.settings.tile_size / 10);
          const Vec2 room{side * terrain.maps[level].size.x, 0};
          const Filter walls{.kinds = kinds(Kind::solid), .ignore = world.id_of(crate.collider)};
          if (game.worlds[level].cast_box(box, room, walls)) key = mix(key, side < 0 ? -3 : -4);
        }
        // A crate on a plate is not the same as a player on it, with the crate close by.
        for (const Mark& mark : std::span(terrain.marks).subspan(terrain.target_count)) {
          if (mark.level == level && mark.kind == MarkerKind::flag_switch &&
              overlaps(grown(mark.area, world.touch), crate.character_box())) {
            key = mix(key, mark.marker);
          }
        }
      }
    }
  }
  return key;
}

std::uint64_t logic_key(const Logic& logic, const GameState& game) {
  std::uint64_t key = 1;
  for (const double number : std::span(game.memory).first(logic.searched_size())) {
    key = mix(key, std::bit_cast<std::int64_t>(number + 0.0));
  }
  for (const Change& change : game.changes.all()) {
    if (change.type == Change::Type::disabled)
      key = mix(key + change.level, static_cast<std::int64_t>(change.key));
  }
  for (const World& world : game.worlds) {
    key = mix(key, static_cast<std::int64_t>(WorldAccess::data(world).geometry_hash));
  }
  return key;
}

std::uint32_t steps_left_on_timers(const Terrain& terrain, const GameState& game) {
  const Progress& progress = game.actors[0].progress;
  std::uint32_t total = 0;
  for (const std::uint32_t steps : progress.grant_steps) total += steps;
  for (const Change& change : game.changes.all()) {
    const auto flag = static_cast<std::uint32_t>(change.key);
    // A plate that is held renews a timer of one step, which is no reason to hurry.
    if (change.type == Change::Type::flag_timeout && change.steps > 1 &&
        surefoot::detail::has_slot(terrain.state_bits, flag)) {
      total += change.steps;
    }
    if (change.type != Change::Type::flag_clock) continue;
    for (const MovingPlatform& moving : terrain.maps[progress.level].platforms) {
      if (moving.flag != flag || moving.repeats) continue;
      const auto journey =
          static_cast<std::uint32_t>(terrain.steps(std::min(moving.timetable.duration(), 3600.0)));
      total += journey - std::min(journey, change.steps);
    }
  }
  return total;
}

}  // namespace

void update_world_state(const Terrain& terrain, const GameState& game, WorldState& state) {
  const std::uint32_t grants = game.actors[0].progress.grants;
  StateId id = mix(1, grants);
  for (std::size_t word = 0; word < terrain.state_bits.size(); ++word) {
    id = mix(id, static_cast<std::int64_t>(game.collected[word] & terrain.state_bits[word]));
  }
  if (terrain.pushes_crates) {
    const std::uint64_t poses = crate_poses(game);
    if (std::exchange(state.crate_poses, poses) != poses)
      state.crates = resting_crates(terrain, game, state.changes == 0).value_or(state.crates);
    id = mix(id, static_cast<std::int64_t>(state.crates));
  }
  if (game.runs_logic)
    id = mix(id, static_cast<std::int64_t>(logic_key(*terrain.game->setup().logic, game)));
  state.time_left = steps_left_on_timers(terrain, game);
  if (id == state.id) return;
  state.id = id;
  ++state.changes;
  state.used |= std::uint64_t{grants} << first_grant_bit;
  for (std::uint32_t flag = 0; flag < terrain.rules().flags.size(); ++flag) {
    if (surefoot::detail::has_slot(game.collected, flag)) state.used |= flag_bit(flag);
  }
}

bool are_crates_asleep(const Terrain& terrain, const GameState& game) {
  const Character& player = game.characters[0].character;
  for (std::uint32_t level = 0; level < game.worlds.size(); ++level) {
    const WorldData& world = WorldAccess::data(game.worlds[level]);
    const double margin = waking_tiles * world.settings.tile_size;
    for (const surefoot::detail::Driven& crate : world.driven) {
      if (!crate.body.is_crate) continue;
      const surefoot::detail::CrateState& motion = crate.body.crate;
      const Rect near = grown(crate.character_box(), margin);
      const bool rests = motion.contacts.ground && motion.velocity == Vec2{} &&
                         motion.contacts.ground_velocity == Vec2{} && !crate.body.absent &&
                         crate.position == crate.previous &&
                         motion.footing.revision == world.revision();
      const bool player_is_near =
          level == game.actors[0].progress.level &&
          overlaps(grown(near, 2 * length(player.velocity()) / terrain.rate), player.bounds());
      const auto passes = [&](const MovingPlatform& moving) {
        return (kinds(moving.kind) & blocking_kinds) != 0 && moving.passes(near);
      };
      if (!rests || player_is_near || std::ranges::any_of(terrain.maps[level].platforms, passes))
        return false;
    }
  }
  return true;
}

bool has_crate_in(const Game& game, std::uint32_t level, const Rect& area) {
  return std::ranges::any_of(game.colliders(level).crates, [&](ColliderId crate) {
    const Result<BodyPose> pose =
        crate ? game.world(level).body(crate) : BodyPose{.present = false};
    return pose && pose->present && overlaps(pose->bounds, area);
  });
}

std::uint32_t crates_left_of(const Terrain& terrain, const GameState& game, Spot ledge, double x) {
  const Ledge& ground = terrain.ledges[ledge];
  const WorldData& world = WorldAccess::data(game.worlds[ground.level]);
  const Rect line = grown(ground.bounds, world.settings.tile_size / 4);
  const auto is_left = [&](const surefoot::detail::Driven& crate) {
    const Vec2 feet = crate.position + Vec2{0, crate.size.y};
    return crate.body.is_crate && !crate.body.absent && feet.x < x && contains(line, feet);
  };
  return static_cast<std::uint32_t>(std::ranges::count_if(world.driven, is_left));
}

double travel_seconds(const Terrain& terrain, const GameState& game, const MovingPlatform& moving) {
  if (moving.flag == no_marker) return static_cast<double>(game.world_step) / terrain.rate;
  const Change* clock = game.changes.find({.type = Change::Type::flag_clock, .key = moving.flag});
  return clock != nullptr ? clock->steps / terrain.rate : 0;
}

int removed_parts_near(const GameState& game, double distance) {
  using namespace surefoot::detail;
  const std::uint32_t level = game.actors[0].progress.level;
  const Vec2 feet = game.characters[0].character.position();
  int count = 0;
  for (const Change& change : game.changes.all()) {
    if (change.type != Change::Type::gone || change.steps != 0 || change.level != level) continue;
    const WorldData& world = WorldAccess::data(game.worlds[level]);
    const Slot& slot = world.geometry->slots[collider_of(change.key)];
    Rect area;
    if (slot.role == Role::grid) {
      const Grid& grid = *(*world.grids)[slot.place];
      const auto cell = static_cast<int>(change.key - surefoot::detail::cell_key(grid, 0, 0));
      area = grid.cells_box(cell % grid.width, cell % grid.width + 1, cell / grid.width);
    } else {
      area = world.bounds_of(slot);
    }
    if (reach::detail::distance(area, {feet, feet}) < distance) ++count;
  }
  return count;
}

}  // namespace surefoot::reach::detail
