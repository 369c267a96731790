#pragma once

#include "world/grid.hpp"

// Says where a box touches what it hit, in a frame whose y points down.
namespace surefoot::detail {

/// Returns the point of contact that is nearest to the middle of the box. `normal` points out of
/// the piece, whose bounds are `piece`.
inline Vec2 touch_point(const Rect& box, const Rect& piece, Vec2 normal) {
  const auto along = [&](double Vec2::*axis) {
    if (normal.*axis != 0) return normal.*axis > 0 ? box.min.*axis : box.max.*axis;
    return clamped((box.min.*axis + box.max.*axis) / 2, piece.min.*axis, piece.max.*axis);
  };
  return {along(&Vec2::x), along(&Vec2::y)};
}

inline bool nearer_to_middle(const Rect& box, Vec2 point, Vec2 other) {
  const Vec2 middle = (box.min + box.max) * 0.5;
  return dot(point - middle, point - middle) < dot(other - middle, other - middle);
}

/// Returns the cell of a grid that holds a piece at a point on its outline.
inline Cell cell_of_piece(const Grid& grid, const Rect& piece, Vec2 point) {
  // The point lies on the edge of a cell, so it is first moved a little into the piece.
  constexpr double inset_share = 1e-4;
  const auto inside = [&](double Vec2::*axis) {
    const double inset = grid.cell.*axis * inset_share;
    return greater(lesser(point.*axis, piece.max.*axis - inset), piece.min.*axis + inset);
  };
  const Vec2 moved{inside(&Vec2::x), inside(&Vec2::y)};
  const Grid::Span span = grid.span_of({moved, moved});
  return {span.left, span.top};
}

}  // namespace surefoot::detail
