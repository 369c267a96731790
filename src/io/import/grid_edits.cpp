#include "io/import/grid_edits.hpp"

#include <algorithm>
#include <cmath>

#include "io/plane.hpp"

namespace surefoot::io {
namespace {

/// Gives the cell's old id if the grid has no room for another type.
TileId type_id(TileGrid& grid, const TileType& type, TileId old) {
  constexpr std::size_t most_types = 16'384;
  auto same = std::ranges::find(grid.types, type);
  if (same == grid.types.end() && grid.types.size() >= most_types) return old;
  if (same == grid.types.end()) same = grid.types.insert(same, type);
  return static_cast<TileId>(same - grid.types.begin() + 1);
}

TileId& cell_of(TileGrid& grid, int x, int y) {
  return grid.cells[static_cast<std::size_t>(y) * static_cast<std::size_t>(grid.width) +
                    static_cast<std::size_t>(x)];
}

/// The part of a polygon where `depth` is not negative.
template <class Depth>
std::vector<Vec2> part_inside(const std::vector<Vec2>& points, Depth&& depth) {
  std::vector<Vec2> kept;
  for (std::size_t at = 0; at < points.size(); ++at) {
    const Vec2 from = points[at];
    const Vec2 to = points[(at + 1) % points.size()];
    if (depth(from) >= 0) kept.push_back(from);
    if (depth(from) * depth(to) < 0) {
      kept.push_back(from + (to - from) * (depth(from) / (depth(from) - depth(to))));
    }
  }
  return kept;
}

}  // namespace

void clip_grid(TileGrid& grid, const Rect& bounds) {
  const Rect area = shifted(bounds, -grid.origin);
  const Rect inside{{area.min.x / grid.cell_size.x, area.min.y / grid.cell_size.y},
                    {area.max.x / grid.cell_size.x, area.max.y / grid.cell_size.y}};
  for (int y = 0; y < grid.height; ++y) {
    for (int x = 0; x < grid.width; ++x) {
      const Rect keep = shifted(inside, {-1.0 * x, -1.0 * y});
      const bool whole = keep.min.x <= 0 && keep.min.y <= 0 && keep.max.x >= 1 && keep.max.y >= 1;
      TileId& id = cell_of(grid, x, y);
      if (whole || id == tile::empty) continue;
      TileType old = grid.types[id - 1U];
      if (old.outlines.empty()) old.outlines = {corners({{0, 0}, {1, 1}})};
      TileType cut{.surface = old.surface, .mechanism = old.mechanism};
      for (std::vector<Vec2> points : old.outlines) {
        points = part_inside(points, [&](Vec2 p) { return p.x - keep.min.x; });
        points = part_inside(points, [&](Vec2 p) { return p.y - keep.min.y; });
        points = part_inside(points, [&](Vec2 p) { return keep.max.x - p.x; });
        points = part_inside(points, [&](Vec2 p) { return keep.max.y - p.y; });
        if (points.size() > 2 && check_shape({points}, 1)) cut.outlines.push_back(points);
      }
      id = cut.outlines.empty() ? tile::empty : type_id(grid, cut, id);
    }
  }
}

void open_floor_over(const Rect& ladder, Level& level) {
  constexpr int thickest_floor = 3;
  for (TileGrid& grid : level.grids) {
    const Rect local = shifted(ladder, -grid.origin);
    const double column = std::floor(middle_of(local).x / grid.cell_size.x);
    if (column < 0 || column >= grid.width) continue;
    const int x = static_cast<int>(column);
    const auto row = [&](double y) {
      return static_cast<int>(
          std::clamp(std::round(y / grid.cell_size.y), -1.0, grid.height + 1.0));
    };
    const auto is_solid = [&](int y) {
      const TileId id = y >= 0 && y < grid.height ? cell_of(grid, x, y) : tile::empty;
      return id != tile::empty && grid.types[id - 1U].surface.kind == Kind::solid;
    };
    int top = row(local.min.y);
    int thickness = 0;
    while (thickness <= thickest_floor && is_solid(top - thickness - 1)) ++thickness;
    if (thickness <= thickest_floor) top -= thickness;
    for (int y = top; y < row(local.max.y); ++y) {
      if (!is_solid(y)) continue;
      TileId& id = cell_of(grid, x, y);
      id = type_id(grid, {.surface = {.kind = Kind::ladder}}, id);
    }
  }
}

}  // namespace surefoot::io
