#include "world/spatial_index.hpp"

namespace surefoot::detail {

SpatialIndex::SpatialIndex(double tile_size) : per_cell_(1 / (4 * tile_size)) {}

int SpatialIndex::level_of(const Rect& box) const {
  int level = 0;
  while (level + 1 < level_count && cells_of(box, level).count() > most_cells) ++level;
  return level;
}

bool SpatialIndex::any_in(const Rect& area) const {
  bool any = false;
  query(area, [&](Item /*item*/) { any = true; });
  return any;
}

void SpatialIndex::rehash(std::size_t entries) {
  if (2 * entries <= heads_.size()) return;
  heads_.assign(std::bit_ceil(2 * entries), none);
  for (std::uint32_t i = 0; i < entries_.size(); ++i) {
    if (!entries_[i].used) continue;
    std::uint32_t& head = heads_[bucket(entries_[i].key)];
    entries_[i].next = head;
    head = i;
  }
}

void SpatialIndex::reserve(std::size_t boxes) {
  if (boxes == 0) return;
  const std::size_t entries = std::bit_ceil(boxes * most_cells);
  entries_.reserve(entries);
  rehash(entries);
}

void SpatialIndex::insert(const Rect& box, Item item) {
  const int level = level_of(box);
  const Cells cells = cells_of(box, level);
  rehash(live_ + static_cast<std::size_t>(cells.count()));
  ++boxes_at_level_[level];
  levels_used_ |= 1U << level;
  for (std::uint32_t y = cells.top; y <= cells.bottom; ++y) {
    for (std::uint32_t x = cells.left; x <= cells.right; ++x) {
      std::uint32_t index = free_;
      if (index == none) {
        index = static_cast<std::uint32_t>(entries_.size());
        entries_.emplace_back();
      } else {
        free_ = entries_[index].next;
      }
      const std::uint64_t key = key_of(x, y, level);
      std::uint32_t& head = heads_[bucket(key)];
      const bool leftmost = x == cells.left;
      const bool topmost = y == cells.top;
      entries_[index] = {box, key, item, head, leftmost, topmost, leftmost && topmost, true};
      head = index;
      ++live_;
    }
  }
}

void SpatialIndex::erase(const Rect& box, Item item) {
  const int level = level_of(box);
  const Cells cells = cells_of(box, level);
  if (--boxes_at_level_[level] == 0) levels_used_ &= ~(1U << level);
  for (std::uint32_t y = cells.top; y <= cells.bottom; ++y) {
    for (std::uint32_t x = cells.left; x <= cells.right; ++x) {
      const std::uint64_t key = key_of(x, y, level);
      for (std::uint32_t* link = &heads_[bucket(key)]; *link != none;
           link = &entries_[*link].next) {
        Entry& entry = entries_[*link];
        if (entry.key != key || entry.item.collider != item.collider ||
            entry.item.part != item.part) {
          continue;
        }
        const std::uint32_t index = *link;
        *link = entry.next;
        entry.next = free_;
        entry.first = false;
        entry.used = false;
        free_ = index;
        --live_;
        break;
      }
    }
  }
}

}  // namespace surefoot::detail
