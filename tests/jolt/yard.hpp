#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "surefoot/game/level3d.hpp"
#include "surefoot/jolt/state.hpp"

// Random play in tight random yards, for the tests and for `surefoot-soak3d`.
namespace surefoot::test3d {

inline constexpr int steps_per_yard = 1000;

/// How far the capsule is inside the box, found without Jolt.
double depth_in(const Box3d& box, const Character3dState& body);

/// Plays the yard of this seed with the seed's own preset, and describes the first violation.
std::optional<std::string> play_yard(std::uint32_t seed);

}  // namespace surefoot::test3d
