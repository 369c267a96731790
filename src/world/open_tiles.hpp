#pragma once

#include "world/visit.hpp"

// Most steps are through open air or along level tiles. These answer that from the cells alone,
// without making pieces. All of it is in the frame of the world's storage.
namespace surefoot::detail {

/// The only thing in the area, if that is one grid and the area lies within it.
inline const Grid* lone_grid(const WorldData& world, const Rect& area) {
  const Geometry& geometry = *world.geometry;
  const Grid* found = nullptr;
  int count = 0;
  visit_grids(world, area, [&](const Grid& grid) { found = &grid, ++count; });
  if (count != 1 || !encloses(found->bounds, area)) return nullptr;
  return geometry.pieces.empty() || !geometry.pieces.any_in(area) ? found : nullptr;
}

/// The type of the whole, level tiles that hold up a box whose feet are on the top of `row`. Null
/// if nothing does, or if the box is over several types.
inline const Grid::Type* level_floor(const Grid& grid, int row, const Box& box, double touch) {
  const double inset = box.half_width - 2 * touch;
  if (box.half_width > grid.cell.x) return nullptr;
  const TileId* cells = grid.rows[row].get();
  const unsigned left = cells[grid.column_within(box.feet.x - inset)];
  const unsigned middle = cells[grid.column_within(box.feet.x)];
  const unsigned right = cells[grid.column_within(box.feet.x + inset)];
  const unsigned tile = std::max(std::max(left, right), middle);
  const unsigned others = left * (tile - left) | middle * (tile - middle) | right * (tile - right);
  if (tile == 0 || others != 0) return nullptr;
  const Grid::Type& type = grid.type(static_cast<TileId>(tile));
  return type.outlines.empty() && type.source.surface.kind <= Kind::one_way ? &type : nullptr;
}

}  // namespace surefoot::detail
