#pragma once

#include <algorithm>
#include <cstring>
#include <memory>
#include <vector>

#include "surefoot/world/geometry.hpp"
#include "world/occupancy.hpp"
#include "world/outline.hpp"
#include "world/sharing.hpp"

namespace surefoot::detail {

/// A tile grid. Copies share their rows until one changes, and all empty rows are one row.
struct Grid {
  struct Type {
    TileType source;
    std::vector<Outline> outlines;  ///< Relative to the cell's corner. None for a full cell.
  };
  /// A row has this many empty cells after its end, so that several can be read at once.
  static constexpr int padding = 4;

  /// `down` is -1 for a y-up world.
  static Result<Grid> make(const TileGrid& source, double tile_size, double down);

  TileId at(int column, int row) const { return rows[row][column]; }
  void set(int column, int row, TileId tile);
  const Type& type(TileId tile) const { return (*types)[tile - 1]; }

  Rect cells_box(int first_column, int end_column, int row) const {
    return {{bounds.min.x + first_column * cell.x, bounds.min.y + row * cell.y},
            {bounds.min.x + end_column * cell.x, bounds.min.y + (row + 1) * cell.y}};
  }

  struct Span {
    int left, top, right, bottom;  ///< The ends are included.
  };
  /// The cells under an area that meets the grid.
  Span span_of(const Rect& area) const {
    const auto column = [&](double x) {
      return static_cast<int>(clamped((x - bounds.min.x) * per_cell.x, 0, last_cell.x));
    };
    const auto row = [&](double y) {
      return static_cast<int>(clamped((y - bounds.min.y) * per_cell.y, 0, last_cell.y));
    };
    return {column(area.min.x), row(area.min.y), column(area.max.x), row(area.max.y)};
  }

  /// Whether an area that meets the grid has no tile. It answers no for a large area.
  bool is_surely_empty(const Rect& area) const {
    const Span span = span_of(area);
    const auto last_column = static_cast<unsigned>(span.right - span.left);
    const auto last_row = static_cast<unsigned>(span.bottom - span.top);
    return last_column < Occupancy::most_columns && last_row < Occupancy::most_rows &&
           (occupancy.from(span.left, span.top) & Occupancy::window(last_column, last_row)) == 0;
  }

  Vec2 in_cells(Vec2 point) const {
    return {(point.x - bounds.min.x) * per_cell.x, (point.y - bounds.min.y) * per_cell.y};
  }
  /// For a position within the grid or its padding.
  int column_at(double x) const { return static_cast<int>((x - bounds.min.x) * per_cell.x); }

  /// Calls `visit(tile, first_column, end_column, row)` for each run of one tile in the span.
  template <class Visit>
  void visit_runs(const Span& span, Visit&& visit) const {
    const int columns = span.right - span.left + 1;
    const bool narrow = columns <= padding;
    const std::uint64_t mask = narrow ? first_cells(columns) : 0;
    for (int row = span.top; row <= span.bottom; ++row) {
      const TileId* cells = rows[row].get();
      if (narrow && (four_cells(cells + span.left) & mask) == 0) continue;
      for (int column = span.left; column <= span.right;) {
        const TileId tile = cells[column];
        const int first = column++;
        while (column <= span.right && cells[column] == tile) ++column;
        if (tile != 0) visit(tile, first, column, row);
      }
    }
  }

  static std::uint64_t four_cells(const TileId* cells) {
    std::uint64_t word = 0;
    std::memcpy(&word, cells, sizeof word);
    return word;
  }

  static std::uint64_t first_cells(int count) {
    static constexpr TileId ones[2 * padding] = {0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF};
    return four_cells(ones + padding - count);
  }

  Rect bounds;  ///< In the frame whose y points down.
  Vec2 cell;
  Vec2 per_cell;
  Vec2 last_cell;
  std::vector<std::shared_ptr<TileId[]>> rows;
  std::shared_ptr<const std::vector<Type>> types;
  Occupancy occupancy;
  int width = 0;
  int height = 0;
  std::uint32_t collider = 0;
  std::uint64_t hash = 0;  ///< A sum over the cells, so that an edit updates it at once.
};

}  // namespace surefoot::detail
