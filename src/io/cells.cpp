#include "io/cells.hpp"

#include <map>

namespace surefoot::io {
namespace {

struct PlacedTile {
  int x;
  int y;
  TileId tile;
};

bool is_dense(const CellBox& box, std::size_t filled, std::int64_t allowance) {
  return box.width() * box.height() <= 64 * static_cast<std::int64_t>(filled) + allowance;
}

TileGrid blank_grid(const TileGrid& pattern, const CellBox& box) {
  return {.width = static_cast<int>(box.width()),
          .height = static_cast<int>(box.height()),
          .cells = std::vector<TileId>(static_cast<std::size_t>(box.width() * box.height())),
          .origin =
              pattern.origin + Vec2{box.left * pattern.cell_size.x, box.top * pattern.cell_size.y},
          .cell_size = pattern.cell_size,
          .types = {}};
}

TileId& cell_at(TileGrid& grid, const CellBox& box, int x, int y) {
  return grid.cells[static_cast<std::size_t>((y - box.top) * box.width() + (x - box.left))];
}

/// Halves the area along its longer side until each part is mostly content.
void add_islands(std::span<PlacedTile> tiles, const TileGrid& pattern,
                 std::vector<TileGrid>& grids) {
  CellBox box;
  for (const PlacedTile& each : tiles) box.include(each.x, each.y);
  if (is_dense(box, tiles.size(), 256)) {
    TileGrid& grid = grids.emplace_back(blank_grid(pattern, box));
    std::map<TileId, TileId> own_ids;
    for (const PlacedTile& each : tiles) {
      const auto [id, fresh] = own_ids.emplace(each.tile, static_cast<TileId>(own_ids.size() + 1));
      if (fresh) grid.types.push_back(pattern.types[each.tile - 1U]);
      cell_at(grid, box, each.x, each.y) = id->second;
    }
    return;
  }
  const bool wide = box.width() > box.height();
  const auto middle = std::stable_partition(tiles.begin(), tiles.end(), [&](const PlacedTile& t) {
    return wide ? t.x - box.left < box.width() / 2 : t.y - box.top < box.height() / 2;
  });
  add_islands({tiles.begin(), middle}, pattern, grids);
  add_islands({middle, tiles.end()}, pattern, grids);
}

}  // namespace

void Cells::add(int x, int y, std::uint32_t value) {
  // A short gap costs less to store than a new run.
  const int gap = runs_.empty() ? -1 : x - runs_.back().x - runs_.back().length;
  if (gap < 0 || gap > 4 || runs_.back().y != y || x - runs_.back().x >= longest_run) {
    runs_.push_back({x, y, 0, static_cast<std::uint32_t>(values_.size())});
  } else {
    for (int skipped = 0; skipped < gap; ++skipped) values_.push_back(0);
  }
  values_.push_back(value);
  runs_.back().length = x - runs_.back().x + 1;
  box_.include(x, y);
  ++count_;
}

void Cells::finish() {
  if (!std::is_sorted(runs_.begin(), runs_.end(), before)) {
    std::stable_sort(runs_.begin(), runs_.end(), before);
  }
}

std::vector<TileGrid> make_grids(const Cells& cells, std::span<const TileId> tiles,
                                 const TileGrid& pattern, CellBox extent) {
  CellBox box;
  std::size_t filled = 0;
  cells.for_each([&](int x, int y, std::uint32_t value) {
    if (tiles[value] == tile::empty) return;
    box.include(x, y);
    ++filled;
  });
  if (!box.empty()) {
    extent.include(box.left, box.top);
    extent.include(box.right, box.bottom);
  }
  const std::int64_t allowance = 16384;
  if (is_dense(extent, filled, allowance)) box = extent;
  std::vector<TileGrid> grids;
  if (box.empty()) return grids;
  if (is_dense(box, filled, allowance)) {
    TileGrid& grid = grids.emplace_back(blank_grid(pattern, box));
    grid.types = pattern.types;
    cells.for_each([&](int x, int y, std::uint32_t value) {
      if (tiles[value] != tile::empty) cell_at(grid, box, x, y) = tiles[value];
    });
    return grids;
  }
  std::vector<PlacedTile> placed;
  placed.reserve(filled);
  cells.for_each([&](int x, int y, std::uint32_t value) {
    if (tiles[value] != tile::empty) placed.push_back({x, y, tiles[value]});
  });
  add_islands(placed, pattern, grids);
  return grids;
}

}  // namespace surefoot::io
