#pragma once

#include <array>

#include "support/random_scene.hpp"

namespace surefoot::testing {

/// The flags of a level with random mechanisms. Each is set in one way only, so the order of two
/// touches in one step does not matter. Nothing in the level sets "clock".
inline constexpr std::array random_flags{"key",   "once",       "toggle",       "hold",
                                         "timed", "timed hold", "timed toggle", "clock"};

/// Adds every kind of mechanism to a room from `random_scene`, at any tile size. The room's first
/// shape, which seals it, may be opened, so that the level's edges are met.
void add_random_mechanisms(Level& level, const Rect& room, Random& random);

}  // namespace surefoot::testing
