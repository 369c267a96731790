#pragma once

#include <string_view>

#include "support/random_scene.hpp"

namespace surefoot::testing {

/// Whether the setting is one of momentum, or of the moves that `summit`, `hopper` and `comet`
/// brought. `random_tuning` leaves those alone, since the oracles for speed do not know them.
bool is_momentum_setting(std::string_view name);

/// Starts from any 2D preset, and may have any setting on.
Tuning random_momentum_tuning(Random& random);

/// Adds curved ramps and eased paths, and makes platforms spin and swing.
void add_curves_and_spins(RandomScene& scene, Random& random);
void add_gravity_zones(RandomScene& scene, Random& random);

/// A scene with all of the above. It has gravity zones only if `with_zones`.
RandomScene random_momentum_scene(std::uint64_t seed, bool with_zones);

/// Each quarter takes (x, y) to (y, -x).
Vec2 turned(Vec2 vector, int quarters);
Level turned(Level level, int quarters);

}  // namespace surefoot::testing
