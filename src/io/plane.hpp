#pragma once

#include <span>
#include <vector>

#include "surefoot/base/result.hpp"
#include "surefoot/base/vec.hpp"
#include "surefoot/world/geometry.hpp"

namespace surefoot::io {

/// A map of the plane: any mix of moving, stretching, flipping and turning.
struct Affine {
  Vec2 origin{};
  Vec2 x_axis{1, 0};
  Vec2 y_axis{0, 1};

  static Affine shift(Vec2 by) { return {.origin = by}; }
  static Affine stretch(Vec2 by) { return {{}, {by.x, 0}, {0, by.y}}; }
  /// Clockwise with y down. Exact for right angles.
  static Affine turn(double degrees);

  Vec2 direction(Vec2 v) const { return x_axis * v.x + y_axis * v.y; }
  Vec2 operator()(Vec2 point) const { return origin + direction(point); }
  /// First `inner`, then this.
  Affine operator*(const Affine& inner) const {
    return {(*this)(inner.origin), direction(inner.x_axis), direction(inner.y_axis)};
  }
};

inline Vec2 size_of(const Rect& box) {
  return box.max - box.min;
}
inline Rect shifted(const Rect& box, Vec2 by) {
  return {box.min + by, box.max + by};
}
inline Vec2 middle_of(const Rect& box) {
  return (box.min + box.max) * 0.5;
}
inline Vec2 feet_of(const Rect& box) {
  return {middle_of(box).x, box.max.y};
}
/// Touching counts.
inline bool meet(const Rect& a, const Rect& b) {
  return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

Rect box_around(std::span<const Vec2> points);
Rect box_around(const Rect& a, const Rect& b);
/// Around the image of the unit square.
Rect box_around(const Affine& square);

std::vector<Vec2> transformed(const Affine& map, std::span<const Vec2> points);

/// Whether a world with tiles of this size would take the shape, and if not, why.
Status check_shape(const Shape& shape, double tile_size);

/// Whether both coordinates are finite and within the limit of a million tiles.
bool is_within_limit(Vec2 point, double tile_size);
inline constexpr const char* past_coordinate_limit =
    "it is past the limit of 1 million tiles from the origin";

}  // namespace surefoot::io
