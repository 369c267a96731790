// Keeps a game's worlds a pure function of its flags and changes.
#include <algorithm>

#include "base/text.hpp"
#include "game/mechanisms.hpp"
#include "world/world_data.hpp"

namespace surefoot::detail {
namespace {

bool can_go(const Mechanism& mechanism) {
  return mechanism.crumbles || mechanism.breaks != Breaks{} || mechanism.stomp_height;
}

/// Returns how many parts of the level could crumble, break or be stomped.
std::size_t prepare_level(const GameData& data, std::uint32_t index, LevelMechanisms& prepared) {
  const Level& level = data.setup.levels[index];
  const LevelColliders& ids = data.colliders[index];
  const RulesData& rules = RulesAccess::data(data.rules);
  std::size_t parts = 0;
  const auto note = [&](const Mechanism& mechanism, PartKey key, std::size_t count) {
    const Condition condition = rules.condition(mechanism.when, mechanism.unless);
    if (condition.has_flags()) prepared.gates.push_back({key, condition});
    if (!can_go(mechanism)) return;
    parts += count;
    prepared.has_removable_parts = true;
  };
  for (std::size_t i = 0; i < level.grids.size(); ++i) {
    const TileGrid& grid = level.grids[i];
    std::vector<std::size_t> cells_of_type(grid.types.size() + 1);
    if (std::ranges::any_of(grid.types, can_go, &TileType::mechanism)) {
      for (const TileId tile : grid.cells) ++cells_of_type[tile];
    }
    for (std::size_t tile = 1; tile <= grid.types.size(); ++tile) {
      note(grid.types[tile - 1].mechanism,
           tile_type_key(ids.grids[i].index, static_cast<TileId>(tile)), cells_of_type[tile]);
    }
  }
  for (std::size_t i = 0; i < level.shapes.size(); ++i) {
    note(level.shapes[i].mechanism, collider_key(ids.shapes[i].index), 1);
  }
  for (std::size_t i = 0; i < level.platforms.size(); ++i) {
    const Platform& platform = level.platforms[i];
    note(platform.shape.mechanism, collider_key(ids.platforms[i].index), 1);
    if (platform.moves_when.empty() || platform.path.waypoints.empty()) continue;
    Path flat = platform.path;
    for (Waypoint& waypoint : flat.waypoints) waypoint.at.z = 0;
    prepared.waiting.push_back({ids.platforms[i], rules.flag_slot(platform.moves_when),
                                *Timetable::make(flat), static_cast<std::uint32_t>(i)});
  }
  return parts;
}

/// A checksum of all that decides which parts are switched off.
std::uint64_t switch_source(const GameData& data, const GameState& state) {
  Hasher hasher;
  const std::size_t flags = RulesAccess::data(data.rules).flags.size();
  for (std::size_t bit = 0; bit < flags; bit += 64) {
    // The flags' last word goes on with the pickups.
    const std::uint64_t word = state.collected[bit / 64];
    hasher.add(flags - bit < 64 ? word << (64 - (flags - bit)) : word);
  }
  std::uint64_t changes = 0;
  for (const Change& change : state.changes.all()) {
    if (change.type < Change::Type::disabled) continue;
    Hasher one;
    one.add(change.level);
    one.add(change.key);
    changes += one.value();
  }
  hasher.add(changes);
  return hasher.value();
}

}  // namespace

void prepare_mechanisms(GameData& data) {
  // A command may switch off this many colliders before a step has to allocate.
  constexpr std::size_t spare = 64;
  const RulesData& rules = RulesAccess::data(data.rules);
  data.has_mechanisms = !rules.flags.empty();
  data.most_changes = spare + 2 * rules.flags.size();
  data.mechanisms.resize(data.setup.levels.size());
  for (std::uint32_t i = 0; i < data.mechanisms.size(); ++i) {
    LevelMechanisms& level = data.mechanisms[i];
    const std::size_t parts = prepare_level(data, i, level);
    const auto markers = static_cast<std::size_t>(
        std::ranges::count_if(rules.levels[i].markers, &MarkerRule::has_effect));
    data.has_mechanisms = data.has_mechanisms || parts + markers > 0 || level.has_removable_parts;
    data.most_changes += parts + markers;
    if (level.has_removable_parts || !level.gates.empty() || data.setup.logic) {
      WorldAccess::data(data.first_worlds[i]).switches.reserve(parts + level.gates.size() + spare);
    }
    for (const WaitingPlatform& platform : level.waiting) data.clock_flags.push_back(platform.flag);
  }
  std::ranges::sort(data.clock_flags);
  data.clock_flags.erase(std::unique(data.clock_flags.begin(), data.clock_flags.end()),
                         data.clock_flags.end());
}

void update_world(const GameData& data, GameState& state, std::uint32_t level) {
  Switches& switches = WorldAccess::data(state.worlds[level]).switches;
  const LevelMechanisms& mechanisms = data.mechanisms[level];
  if (mechanisms.gates.empty() && state.changes.all().empty() && switches.source == 0) return;
  const std::uint64_t source = switch_source(data, state);
  if (switches.source == source) return;
  switches.source = source;
  switches.clear();
  for (const Gate& gate : mechanisms.gates) {
    if (!gate.condition.holds(state.collected)) switches.add_unsorted(gate.key);
  }
  for (const Change& change : state.changes.all()) {
    if (change.type >= Change::Type::disabled && change.level == level) {
      switches.add_unsorted(change.key);
    }
  }
  switches.sort();
}

void run_flag_clocks(const GameData& data, GameState& state) {
  for (const std::uint32_t flag : data.clock_flags) {
    if (!has_slot(state.collected, flag)) continue;
    Change clock{.type = Change::Type::flag_clock, .key = flag};
    const Change* before = state.changes.find(clock);
    clock.steps = before != nullptr ? before->steps + 1 : 1;
    state.changes.set(clock);
  }
}

Status check_not_waiting(const Level& level, std::uint32_t platform) {
  if (platform >= level.platforms.size()) return {};
  const Platform& found = level.platforms[platform];
  if (found.moves_when.empty() || found.path.waypoints.empty()) return {};
  return invalid("platform " + std::to_string(platform) + " is moved by the flag \"" +
                 found.moves_when + "\"");
}

void place_waiting_platforms(const GameData& data, GameState& state, std::uint32_t level) {
  WorldData& world = WorldAccess::data(state.worlds[level]);
  for (const WaitingPlatform& platform : data.mechanisms[level].waiting) {
    const Change* clock =
        state.changes.find({.type = Change::Type::flag_clock, .key = platform.flag});
    const double steps = clock != nullptr ? clock->steps : 0;
    const auto position_after = [&](double count) {
      const Vec3 at = platform.timetable.position_at(count / data.step_rate);
      return Vec2{at.x, at.y};
    };
    Driven& driven = world.driven[world.find(platform.id)->place];
    driven.position = position_after(steps);
    driven.target = driven.position;
    const bool moved = has_slot(state.collected, platform.flag);
    driven.previous = moved ? position_after(steps - 1) : driven.position;
    const Platform& source = data.setup.levels[level].platforms[platform.index];
    const double degrees = spun_degrees(source, steps / data.step_rate);
    driven.turn = {degrees, moved ? spun_degrees(source, (steps - 1) / data.step_rate) : degrees,
                   degrees};
    world.reindex(driven);
  }
}

}  // namespace surefoot::detail
