#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "world/piece.hpp"

namespace surefoot::detail {

/// The broad phase: hashed grids of several cell sizes. Each box goes into the finest grid where it
/// covers few cells, so a query's cost follows what is near it, not the size of the level.
class SpatialIndex {
 public:
  struct Item {
    std::uint32_t collider;
    std::uint32_t part;
  };

  explicit SpatialIndex(double tile_size);

  bool empty() const { return live_ == 0; }
  void insert(const Rect& box, Item item);
  /// `box` must be the one that it was inserted with.
  void erase(const Rect& box, Item item);
  /// Makes room for this many boxes, so that moving them about never allocates.
  void reserve(std::size_t boxes);

  SUREFOOT_NOINLINE bool any_in(const Rect& area) const;

  /// Calls `visit(item)` once for each box that touches `area`.
  template <class Visit>
  void query(const Rect& area, Visit&& visit) const {
    if (empty()) return;
    if (entries_.size() <= few || cells_of(area, std::countr_zero(levels_used_)).count() > live_) {
      for (const Entry& entry : entries_) {
        if (entry.first && meets(entry.box, area)) visit(entry.item);
      }
      return;
    }
    for (unsigned levels = levels_used_; levels != 0; levels &= levels - 1) {
      const int level = std::countr_zero(levels);
      const Cells cells = cells_of(area, level);
      for (std::uint32_t y = cells.top; y <= cells.bottom; ++y) {
        for (std::uint32_t x = cells.left; x <= cells.right; ++x) {
          const std::uint64_t key = key_of(x, y, level);
          for (std::uint32_t i = heads_[bucket(key)]; i != none; i = entries_[i].next) {
            const Entry& entry = entries_[i];
            // A box in several cells is reported from the first that the area shares with it.
            if (entry.key == key && (entry.leftmost || x == cells.left) &&
                (entry.topmost || y == cells.top) && meets(entry.box, area)) {
              visit(entry.item);
            }
          }
        }
      }
    }
  }

 private:
  static constexpr std::uint32_t none = ~0U;
  static constexpr std::size_t few = 12;
  static constexpr int level_count = 8;
  static constexpr std::size_t most_cells = 9;

  struct Entry {
    Rect box;
    std::uint64_t key;
    Item item;
    std::uint32_t next;
    bool leftmost, topmost, first, used;
  };

  struct Cells {
    std::uint32_t left, top, right, bottom;
    std::uint64_t count() const { return std::uint64_t{right - left + 1} * (bottom - top + 1); }
  };

  Cells cells_of(const Rect& box, int level) const {
    // The offset keeps cell numbers positive, so that truncation is the floor.
    const auto cell = [&](double at) {
      return static_cast<std::uint32_t>(clamped(at * per_cell_ + 0x1p22, 0, 0x1p23)) >> (3 * level);
    };
    return {cell(box.min.x), cell(box.min.y), cell(box.max.x), cell(box.max.y)};
  }
  static std::uint64_t key_of(std::uint32_t x, std::uint32_t y, int level) {
    return std::uint64_t{x} | std::uint64_t{y} << 24U | static_cast<std::uint64_t>(level) << 48U;
  }
  std::size_t bucket(std::uint64_t key) const {
    return static_cast<std::size_t>((key * 0x9E3779B97F4A7C15U) >> 40U) & (heads_.size() - 1);
  }
  int level_of(const Rect& box) const;
  void rehash(std::size_t entries);

  double per_cell_;
  std::vector<Entry> entries_;
  std::vector<std::uint32_t> heads_;
  std::uint32_t free_ = none;
  std::uint32_t live_ = 0;
  unsigned levels_used_ = 0;
  std::array<std::uint32_t, level_count> boxes_at_level_{};
};

}  // namespace surefoot::detail
