#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "surefoot/world/geometry.hpp"

namespace surefoot::io {

/// The columns and rows from the first to the last, inclusive.
struct CellBox {
  int left = 0;
  int top = 0;
  int right = -1;
  int bottom = -1;

  bool empty() const { return right < left; }
  std::int64_t width() const { return std::int64_t{right} - left + 1; }
  std::int64_t height() const { return std::int64_t{bottom} - top + 1; }
  void include(int x, int y) {
    *this = empty() ? CellBox{x, y, x, y}
                    : CellBox{std::min(left, x), std::min(top, y), std::max(right, x),
                              std::max(bottom, y)};
  }
};

/// The cells of one layer, in memory that follows how many are filled. 0 is empty.
class Cells {
 public:
  /// Cheapest from left to right along each row.
  void add(int x, int y, std::uint32_t value);
  /// Call after the last `add`.
  void finish();

  std::size_t count() const { return count_; }
  const CellBox& box() const { return box_; }

  /// Calls `visit(x, y, value)` for each filled cell, row by row.
  template <class Visit>
  void for_each(Visit&& visit) const {
    for (const Run& run : runs_) visit_run(run, box_, visit);
  }

  template <class Visit>
  void for_each_in(const CellBox& area, Visit&& visit) const {
    const auto seek = [&](int y) {
      return std::lower_bound(runs_.begin(), runs_.end(), Run{area.left - longest_run, y}, before);
    };
    for (auto run = seek(area.top); run != runs_.end() && run->y <= area.bottom;) {
      if (run->x > area.right) {
        run = seek(run->y + 1);
      } else {
        visit_run(*run++, area, visit);
      }
    }
  }

 private:
  static constexpr int longest_run = 256;

  struct Run {
    int x = 0;
    int y = 0;
    int length = 0;
    std::uint32_t first = 0;
  };

  static bool before(const Run& a, const Run& b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }

  template <class Visit>
  void visit_run(const Run& run, const CellBox& area, Visit& visit) const {
    const int last = std::min(run.x + run.length - 1, area.right);
    for (int x = std::max(run.x, area.left); x <= last; ++x) {
      const std::uint32_t value = values_[run.first + static_cast<std::uint32_t>(x - run.x)];
      if (value != 0) visit(x, run.y, value);
    }
  }

  std::vector<Run> runs_;
  std::vector<std::uint32_t> values_;
  std::size_t count_ = 0;
  CellBox box_;
};

/// Grids of the cells whose value has a tile in `tiles`. `pattern` gives the types, the cell size
/// and the place of cell (0, 0). Usually that is one grid, which covers `extent` too; cells that
/// lie far apart give several, so that memory follows the content.
std::vector<TileGrid> make_grids(const Cells& cells, std::span<const TileId> tiles,
                                 const TileGrid& pattern, CellBox extent = {});

}  // namespace surefoot::io
