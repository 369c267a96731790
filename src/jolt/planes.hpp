#pragma once

#include <optional>

#include "jolt/surroundings.hpp"

namespace surefoot::detail::on_jolt {

/// The vectors v with dot(normal, v) >= least. The normal is of unit length.
struct HalfSpace {
  Vec3 normal;
  double least;
};

inline constexpr std::size_t max_half_spaces = 6;
using HalfSpaces = ShortList<HalfSpace, max_half_spaces>;

/// The vector nearest to `wanted` that is in all of them, give or take `slack`, if there is one.
std::optional<Vec3> nearest_within(const HalfSpaces& spaces, Vec3 wanted, double slack);

}  // namespace surefoot::detail::on_jolt
