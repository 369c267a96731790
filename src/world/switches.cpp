#include "world/switches.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "world/world_data.hpp"

namespace surefoot {
namespace detail {
namespace {

std::uint64_t hash_of_key(PartKey key) {
  Hasher hasher;
  hasher.add(key);
  return hasher.value();
}

}  // namespace

bool Switches::holds(PartKey key) const {
  return std::ranges::binary_search(off_.items, key);
}

bool Switches::is_cell_off(const Grid& grid, int column, int row) const {
  return holds(cell_key(grid, column, row)) || holds(collider_key(grid.collider)) ||
         holds(tile_type_key(grid.collider, grid.at(column, row)));
}

void Switches::set(PartKey key, bool on) {
  std::vector<PartKey>& off = off_.items;
  const auto place = std::ranges::lower_bound(off, key);
  const bool was_on = place == off.end() || *place != key;
  if (on == was_on) return;
  if (on) {
    off.erase(place);
    hash_ -= hash_of_key(key);
  } else {
    off.insert(place, key);
    hash_ += hash_of_key(key);
  }
}

void Switches::forget(std::uint32_t collider) {
  std::vector<PartKey>& off = off_.items;
  const auto first = std::ranges::lower_bound(off, collider_key(collider));
  const auto end = std::ranges::lower_bound(off, collider_key(collider + 1));
  for (auto key = first; key != end; ++key) hash_ -= hash_of_key(*key);
  off.erase(first, end);
}

void Switches::sort() {
  std::vector<PartKey>& off = off_.items;
  std::ranges::sort(off);
  off.erase(std::unique(off.begin(), off.end()), off.end());
  hash_ = 0;
  for (const PartKey key : off) hash_ += hash_of_key(key);
}

}  // namespace detail

Status World::set_enabled(ColliderId collider, bool enabled) {
  if (!contains(collider)) {
    return Error{ErrorCode::stale_handle, "the id names no collider of this world"};
  }
  data_->switches.set(detail::collider_key(collider.index), enabled);
  return {};
}

bool World::is_enabled(ColliderId collider) const {
  return contains(collider) && !data_->switches.is_off(detail::collider_key(collider.index));
}

bool World::is_enabled(ColliderId grid, int column, int row) const {
  const detail::Slot* slot = data_->find(grid);
  if (slot == nullptr || slot->role != detail::Role::grid) return false;
  const detail::Grid& cells = *(*data_->grids)[slot->place];
  return column >= 0 && row >= 0 && column < cells.width && row < cells.height &&
         !data_->switches.is_cell_off(cells, column, row);
}

}  // namespace surefoot
