#pragma once

#include <cstddef>
#include <cstdint>

#include "world/shared_array.hpp"

namespace surefoot::detail {

/// The numbers of the slots that are free. The lowest is used first, so that the next id depends
/// only on what is in the world. It is a binary heap, written out because the standard one cannot
/// tell reading an element from changing it.
class FreeSlots {
 public:
  bool empty() const { return heap_.empty(); }

  void add(std::uint32_t slot) {
    std::size_t hole = heap_.size();
    heap_.push_back(slot);
    for (; hole > 0 && heap_[(hole - 1) / 2] > slot; hole = (hole - 1) / 2) {
      const std::uint32_t parent = heap_[(hole - 1) / 2];
      heap_.edit(hole) = parent;
    }
    heap_.edit(hole) = slot;
  }

  std::uint32_t take_lowest() {
    const std::uint32_t lowest = heap_[0];
    const std::uint32_t last = heap_[heap_.size() - 1];
    heap_.pop_back();
    if (heap_.empty()) return lowest;
    std::size_t hole = 0;
    for (std::size_t child = 1; child < heap_.size(); child = 2 * hole + 1) {
      if (child + 1 < heap_.size() && heap_[child + 1] < heap_[child]) ++child;
      const std::uint32_t lower = heap_[child];
      if (lower > last) break;
      heap_.edit(hole) = lower;
      hole = child;
    }
    heap_.edit(hole) = last;
    return lowest;
  }

 private:
  SharedArray<std::uint32_t> heap_;
};

}  // namespace surefoot::detail
