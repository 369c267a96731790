#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "surefoot/base/vec.hpp"

namespace surefoot::reach::detail {

inline double length(Vec2 v) {
  return std::sqrt(v.x * v.x + v.y * v.y);
}
inline Vec2 middle(const Rect& box) {
  return (box.min + box.max) * 0.5;
}
inline Rect grown(const Rect& box, double by) {
  return {box.min - Vec2{by, by}, box.max + Vec2{by, by}};
}
inline Rect shifted(const Rect& box, Vec2 by) {
  return {box.min + by, box.max + by};
}
inline Rect joined(const Rect& a, const Rect& b) {
  return {{std::min(a.min.x, b.min.x), std::min(a.min.y, b.min.y)},
          {std::max(a.max.x, b.max.x), std::max(a.max.y, b.max.y)}};
}
inline Rect joined(const Rect& box, Vec2 point) {
  return joined(box, {point, point});
}
inline bool overlaps(const Rect& a, const Rect& b) {
  return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}
inline bool contains(const Rect& box, Vec2 point) {
  return point.x >= box.min.x && point.x <= box.max.x && point.y >= box.min.y &&
         point.y <= box.max.y;
}
inline double distance(const Rect& a, const Rect& b) {
  return length({std::max({a.min.x - b.max.x, b.min.x - a.max.x, 0.0}),
                 std::max({a.min.y - b.max.y, b.min.y - a.max.y, 0.0})});
}

inline Vec2 nearest_point(const Rect& box, Vec2 to) {
  return {std::clamp(to.x, box.min.x, box.max.x), std::clamp(to.y, box.min.y, box.max.y)};
}

/// The box around the parts of two boxes that are nearest to each other.
inline Rect gap_between(const Rect& a, const Rect& b) {
  const Vec2 in_a = nearest_point(a, middle(b));
  const Vec2 in_b = nearest_point(b, in_a);
  Rect gap = joined({in_a, in_a}, in_b);
  // Where one lies over the other, the way may lead round either end of the shorter.
  const Rect& shorter = a.max.x - a.min.x < b.max.x - b.min.x ? a : b;
  if (a.min.x < b.max.x && b.min.x < a.max.x) gap = joined(gap, shorter);
  return gap;
}

/// `down` is the sign of y along which gravity pulls.
inline Rect body_box(Vec2 feet, Vec2 size, double down) {
  const double head = feet.y - down * size.y;
  return {{feet.x - size.x / 2, std::min(feet.y, head)},
          {feet.x + size.x / 2, std::max(feet.y, head)}};
}

/// Rounds down, without the library call that `std::floor` is on plain x86-64.
inline std::int64_t cell_of(double value) {
  const auto whole = static_cast<std::int64_t>(value);
  return whole - static_cast<std::int64_t>(value < static_cast<double>(whole));
}

/// Folds a number into a hash.
inline std::uint64_t mix(std::uint64_t hash, std::int64_t value) {
  hash = (hash ^ static_cast<std::uint64_t>(value)) * 0x9E3779B97F4A7C15ULL;
  return hash ^ (hash >> 29);
}

/// Names a square cell of this size in one level.
inline std::uint64_t cell_key(std::uint32_t level, Vec2 point, double size) {
  return mix(mix(mix(1, level), cell_of(point.x / size)), cell_of(point.y / size));
}

}  // namespace surefoot::reach::detail
