#include "world/grid.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "serial/hash.hpp"
#include "world/fields.hpp"
#include "world/world_data.hpp"

namespace surefoot {
namespace detail {
namespace {

std::uint64_t cell_hash(int column, int row, TileId tile) {
  if (tile == 0) return 0;
  Hasher hasher;
  hasher.add(static_cast<std::uint64_t>(column) << 32U | static_cast<std::uint64_t>(row));
  hasher.add(tile);
  return hasher.value();
}

std::shared_ptr<TileId[]> empty_row(int width) {
  return std::shared_ptr<TileId[]>(new TileId[static_cast<std::size_t>(width) + Grid::padding]());
}

Result<Grid::Type> make_type(const TileType& source, Vec2 cell, double tile_size) {
  if (Status status = check_surface(source.surface, tile_size); !status) return status.error();
  if (Status status = check_mechanism(source.mechanism, source.surface, tile_size); !status)
    return status.error();
  Grid::Type type{source, {}};
  for (std::vector<Vec2> points : source.outlines) {
    for (Vec2& point : points) {
      if (!encloses(grown({{0, 0}, {1, 1}}, 1e-9), {point, point}) || !finite(point)) {
        return invalid("an outline must lie within its cell, from 0 to 1");
      }
      point = {point.x * cell.x, point.y * cell.y};
    }
    Result<Outline> outline =
        make_outline(std::move(points), false, source.surface.kind, tile_size);
    if (!outline) return outline.error();
    type.outlines.push_back(*std::move(outline));
  }
  return type;
}

Status check_layout(const TileGrid& source, const Grid& grid, double tile_size) {
  if (source.width <= 0 || source.height <= 0 ||
      static_cast<std::uint64_t>(source.width) * source.height != source.cells.size()) {
    return invalid("a grid of " + std::to_string(source.width) + " by " +
                   std::to_string(source.height) + " cannot hold " +
                   std::to_string(source.cells.size()) + " cells");
  }
  if (!(grid.cell.x >= 1e-3 * tile_size && grid.cell.y >= 1e-3 * tile_size)) {
    return invalid("a grid's cells must be at least a thousandth of a tile across");
  }
  const Status near_corner = check_point(grid.bounds.min, tile_size);
  return near_corner ? check_point(grid.bounds.max, tile_size) : near_corner;
}

}  // namespace

Result<Grid> Grid::make(const TileGrid& source, double tile_size, double down) {
  Grid grid;
  grid.width = source.width;
  grid.height = source.height;
  grid.cell = source.cell_size == Vec2{} ? Vec2{tile_size, tile_size} : source.cell_size;
  const Vec2 corner = flip_y(source.origin, down);
  grid.bounds = {corner, corner + Vec2{grid.width * grid.cell.x, grid.height * grid.cell.y}};
  if (Status status = check_layout(source, grid, tile_size); !status) return status.error();
  grid.per_cell = {1 / grid.cell.x, 1 / grid.cell.y};
  grid.last_cell = {grid.width - 1.0, grid.height - 1.0};

  Hasher layout;
  for (const Vec2 value : {grid.bounds.min, grid.bounds.max, grid.cell}) layout.add(value);
  auto types = std::make_shared<std::vector<Type>>();
  for (const TileType& each : source.types) {
    Result<Type> type = make_type(each, grid.cell, tile_size);
    if (!type) {
      return invalid("tile " + std::to_string(types->size() + 1) + ": " + type.error().message);
    }
    types->push_back(*std::move(type));
    hash_fields(layout, each.surface);
    for (const std::vector<Vec2>& points : each.outlines) hash_fields(layout, points);
    hash_added_fields(layout, each);
  }
  grid.types = std::move(types);
  hash_added_fields(layout, source);
  grid.hash = layout.value();

  grid.rows.assign(grid.height, empty_row(grid.width));
  grid.occupancy = Occupancy(grid.width, grid.height);
  for (int row = 0; row < grid.height; ++row) {
    const TileId* cells = source.cells.data() + static_cast<std::size_t>(row) * grid.width;
    if (std::all_of(cells, cells + grid.width, [](TileId tile) { return tile == 0; })) continue;
    grid.rows[row] = empty_row(grid.width);
    for (int column = 0; column < grid.width; ++column) {
      if (cells[column] > source.types.size()) {
        return invalid("the cell at column " + std::to_string(column) + ", row " +
                       std::to_string(row) + " holds tile " + std::to_string(cells[column]) +
                       ", but the grid has " + std::to_string(source.types.size()) + " types");
      }
      grid.rows[row][column] = cells[column];
      grid.hash += cell_hash(column, row, cells[column]);
      if (cells[column] != 0) grid.occupancy.set(column, row, true);
    }
  }
  return grid;
}

void Grid::set(int column, int row, TileId tile) {
  std::shared_ptr<TileId[]>& cells = rows[row];
  if (!sole_owner(cells)) {
    std::shared_ptr<TileId[]> copy = empty_row(width);
    std::copy_n(cells.get(), width, copy.get());
    cells = std::move(copy);
  }
  hash += cell_hash(column, row, tile) - cell_hash(column, row, cells[column]);
  cells[column] = tile;
  occupancy.set(column, row, tile != 0);
}

}  // namespace detail

std::vector<TileType> standard_tile_types() {
  return {{},
          {.surface = {.kind = Kind::one_way}},
          {.outlines = {{{0, 1}, {1, 0}, {1, 1}}}},
          {.outlines = {{{0, 0}, {1, 1}, {0, 1}}}},
          {.surface = {.kind = Kind::ladder}},
          {.surface = {.kind = Kind::hazard}},
          {.surface = {.kind = Kind::water}}};
}

std::vector<Vec2> corners(const Rect& box) {
  return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

}  // namespace surefoot
