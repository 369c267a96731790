#pragma once

#include <memory>

// Copies of a world share what neither has changed.
namespace surefoot::detail {

/// True if nobody else holds it, so it may be changed in place.
template <class T>
bool sole_owner(const std::shared_ptr<T>& pointer) {
  if (pointer.use_count() != 1) return false;
  // Dropping a copy orders what follows after other threads' last reads; the count alone does not.
  std::shared_ptr<T>(pointer).reset();
  return true;
}

template <class T>
T& unshared(std::shared_ptr<T>& pointer) {
  if (!sole_owner(pointer)) pointer = std::make_shared<T>(*pointer);
  return *pointer;
}

}  // namespace surefoot::detail
