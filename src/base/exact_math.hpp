#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>

#include "base/inlining.hpp"
#include "surefoot/base/vec.hpp"

// Arithmetic that gives the same bits everywhere: nothing here calls libm but for sqrt and the
// exact functions.
namespace surefoot::detail {

/// Surfaces closer than this share of a tile touch.
inline constexpr double touch_share = 1e-7;

inline double dot(Vec2 a, Vec2 b) {
  return a.x * b.x + a.y * b.y;
}
inline double cross(Vec2 a, Vec2 b) {
  return a.x * b.y - a.y * b.x;
}
inline double length(Vec2 v) {
  return std::sqrt(dot(v, v));
}
inline double length(Vec3 v) {
  return std::sqrt(v.x * v.x + v.y * v.y + v.z * v.z);
}
inline bool finite(Vec2 v) {
  return std::isfinite(v.x) && std::isfinite(v.y);
}
inline bool finite(Vec3 v) {
  return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z);
}
/// Tests of the bits, which need no branch for each coordinate. `same_bits` tells 0 from -0.
inline bool same_bits(Vec2 a, Vec2 b) {
  const auto bits = [](double value) { return std::bit_cast<std::uint64_t>(value); };
  return ((bits(a.x) ^ bits(b.x)) | (bits(a.y) ^ bits(b.y))) == 0;
}
inline bool is_zero(Vec2 v) {
  return (std::bit_cast<std::uint64_t>(v.x) | std::bit_cast<std::uint64_t>(v.y)) << 1U == 0;
}
/// Not zero if any bit of the value is set. The type must have no padding.
template <class T>
std::uint64_t any_bits(const T& value) {
  std::uint64_t words[(sizeof(T) + 7) / 8] = {};
  std::memcpy(words, &value, sizeof(T));
  std::uint64_t any = 0;
  for (const std::uint64_t word : words) any |= word;
  return any;
}
inline int sign(double value) {
  return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}

/// By value, unlike the standard ones, so that they compile to single instructions.
inline double lesser(double a, double b) {
  return a < b ? a : b;
}
inline double greater(double a, double b) {
  return a > b ? a : b;
}
inline double clamped(double value, double low, double high) {
  return lesser(greater(value, low), high);
}

inline double approach(double value, double target, double most) {
  return clamped(target, value - most, value + most);
}

/// Converts between a frame whose y points down and one where down is `down` (1 or -1).
inline Vec2 flip_y(Vec2 v, double down) {
  return {v.x, v.y * down};
}
inline Rect flip_y(const Rect& box, double down) {
  return down > 0 ? box : Rect{{box.min.x, -box.max.y}, {box.max.x, -box.min.y}};
}

/// Turns by quarters, which is exact. With y down, each quarter is anticlockwise.
inline Vec2 quarter_turned(Vec2 v, int quarters) {
  const Vec2 odd = (quarters & 1) != 0 ? Vec2{v.y, -v.x} : v;
  return (quarters & 2) != 0 ? -odd : odd;
}
inline Rect quarter_turned(const Rect& box, int quarters) {
  const Rect odd =
      (quarters & 1) != 0 ? Rect{{box.min.y, -box.max.x}, {box.max.y, -box.min.x}} : box;
  return (quarters & 2) != 0 ? Rect{-odd.max, -odd.min} : odd;
}

/// The share of a gap that exponential easing at `rate` closes in `seconds`.
double eased_share(double rate, double seconds);

double sin_degrees(double degrees);
double cos_degrees(double degrees);

/// The least upward part of walkable ground's normal. The slack lets a limit of 45 degrees take a
/// slope of 45 degrees.
inline double floor_normal_for(double max_slope_degrees) {
  return cos_degrees(max_slope_degrees) - 1e-9;
}

}  // namespace surefoot::detail
