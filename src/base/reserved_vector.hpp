#pragma once

#include <vector>

namespace surefoot::detail {

/// A vector whose copies have as much room as it has, so that none of them allocates in a step.
template <class T>
struct ReservedVector {
  ReservedVector() = default;
  ReservedVector(const ReservedVector& other) { *this = other; }
  ReservedVector(ReservedVector&& other) noexcept = default;
  ReservedVector& operator=(ReservedVector&& other) noexcept = default;
  ~ReservedVector() = default;

  ReservedVector& operator=(const ReservedVector& other) {
    if (this == &other) return *this;
    items.reserve(other.items.capacity());
    items.assign(other.items.begin(), other.items.end());
    return *this;
  }

  std::vector<T> items;
};

}  // namespace surefoot::detail
