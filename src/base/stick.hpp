#pragma once

#include "base/exact_math.hpp"
#include "surefoot/base/input.hpp"

// Reads an analogue stick as directions. A thumb is never exact, so an axis counts as a direction
// only if the other does not outweigh it.
namespace surefoot::detail {

/// How far the stick must lean to count as up or down.
inline constexpr double stick_threshold = 0.5;

inline double stick_axis(double value) {
  return std::isfinite(value) ? clamped(value, -1, 1) : 0;
}

/// Returns the stick without the axis that the other outweighs. A diagonal keeps both, and so does
/// an axis whose other is overridden by a button.
inline Vec2 dominant_direction(const Input& input) {
  // A diagonal is anything within 3 degrees of 45.
  constexpr double least_share = 0.9;
  const double x =
      (input.held & (button::left | button::right)) != 0 ? 0 : stick_axis(input.stick.x);
  const double y = (input.held & (button::up | button::down)) != 0 ? 0 : stick_axis(input.stick.y);
  return {std::abs(x) < least_share * std::abs(y) ? 0 : x,
          std::abs(y) < least_share * std::abs(x) ? 0 : y};
}

}  // namespace surefoot::detail
