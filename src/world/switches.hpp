#pragma once

#include <cstdint>
#include <span>

#include "base/reserved_vector.hpp"
#include "world/grid.hpp"

namespace surefoot::detail {

/// Names a whole collider, all of a grid's tiles of one type, or one cell of a grid.
using PartKey = std::uint64_t;

inline PartKey collider_key(std::uint32_t collider) {
  return PartKey{collider} << 32U;
}
inline PartKey tile_type_key(std::uint32_t grid, TileId tile) {
  return collider_key(grid) + tile;
}
inline PartKey cell_key(const Grid& grid, int column, int row) {
  constexpr PartKey past_tile_types = 0x10000;
  return collider_key(grid.collider) + past_tile_types +
         static_cast<PartKey>(row) * static_cast<PartKey>(grid.width) +
         static_cast<PartKey>(column);
}
inline std::uint32_t collider_of(PartKey key) {
  return static_cast<std::uint32_t>(key >> 32U);
}

/// The parts of a world that are switched off. They stay in its geometry, which copies go on
/// sharing, and queries pass over them.
class Switches {
 public:
  bool empty() const { return off_.items.empty(); }
  std::span<const PartKey> keys() const { return off_.items; }
  /// A sum over the keys, which is 0 with none.
  std::uint64_t hash() const { return hash_; }

  bool is_off(PartKey key) const { return !empty() && holds(key); }
  /// Whether the cell is off, by itself, with its type or with its grid.
  SUREFOOT_NOINLINE bool is_cell_off(const Grid& grid, int column, int row) const;

  void set(PartKey key, bool on);
  /// Switches on every part of a collider that is being removed.
  void forget(std::uint32_t collider);
  void reserve(std::size_t count) { off_.items.reserve(count); }

  // To replace all the keys: clear, add them in any order, and sort.
  void clear() { off_.items.clear(); }
  void add_unsorted(PartKey key) { off_.items.push_back(key); }
  void sort();

  /// A game notes here which state of its mechanisms the keys were made from.
  std::uint64_t source = 0;

 private:
  SUREFOOT_NOINLINE bool holds(PartKey key) const;

  ReservedVector<PartKey> off_;
  std::uint64_t hash_ = 0;
};

/// As `Grid::visit_runs`, without the cells that are switched off.
template <class Visit>
void visit_present_runs(const Switches& switches, const Grid& grid, const Grid::Span& span,
                        Visit&& visit) {
  grid.visit_runs(span, [&](TileId tile, int first, int end, int row) {
    while (first < end) {
      int stop = end;
      if (!switches.empty()) {
        for (stop = first; stop < end && !switches.is_cell_off(grid, stop, row);) ++stop;
      }
      if (stop > first) visit(tile, first, stop, row);
      first = stop + 1;
    }
  });
}

}  // namespace surefoot::detail
