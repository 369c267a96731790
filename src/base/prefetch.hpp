#pragma once

#include <cstddef>
#include <cstdint>

namespace surefoot::detail {

/// Starts to bring in the `size` bytes that begin `ahead` bytes past an object. It is only a hint,
/// so they need not exist.
inline void prefetch([[maybe_unused]] const void* object, [[maybe_unused]] std::size_t ahead,
                     [[maybe_unused]] std::size_t size) {
#if defined(__GNUC__)
  constexpr std::size_t cache_line = 64;
  const std::uintptr_t first = reinterpret_cast<std::uintptr_t>(object) + ahead;
  for (std::size_t at = 0; at < size; at += cache_line) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a pointer may not be moved past its array.
    __builtin_prefetch(reinterpret_cast<const void*>(first + at), 1);
  }
#endif
}

}  // namespace surefoot::detail
