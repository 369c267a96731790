#pragma once

#include <functional>

#include "reach/scenery.hpp"

// Levels with keys, switches, unlocks and springs, whose answers follow from how they are built.
// Nothing here uses the checker.
namespace surefoot::reach_test {

/// A box of one tile whose bottom middle is at these feet.
Rect tile_at(Vec2 feet);
Marker key_for(const std::string& flag, Vec2 feet);
Marker switch_for(const std::string& flag, Vec2 feet, std::optional<double> seconds = {});
void add_part(Level& level, const Rect& box, const Mechanism& mechanism, Kind kind = Kind::solid);

struct LockedLevel {
  Level level;
  Tuning tuning;
  /// The flags and grants that every route to the goal needs.
  std::vector<std::string> needed{};
};

/// Three or four locks in a row, with pillars and spikes between them. Unless it is `finishable`,
/// one lock is spoiled: its key is behind it, or its timer or its spring falls short. If it is, it
/// has no soft-lock.
LockedLevel locked_level(std::uint32_t seed, bool finishable);

struct SoftLockedLevel {
  Level level;
  Tuning tuning;
  /// Whether a game is in the planted soft-lock.
  std::function<bool(const Game&)> is_stuck;
};

/// A finishable level, and then one of five kinds of soft-lock before the goal.
SoftLockedLevel soft_locked_level(std::uint32_t seed);

}  // namespace surefoot::reach_test
