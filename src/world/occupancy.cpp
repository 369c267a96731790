#include "world/occupancy.hpp"

#include <algorithm>

#include "world/sharing.hpp"

namespace surefoot::detail {
namespace {

std::shared_ptr<std::uint8_t[]> empty_strip(std::size_t size) {
  return std::shared_ptr<std::uint8_t[]>(new std::uint8_t[size]());
}

}  // namespace

Occupancy::Occupancy(int width, int height)
    : strip_size_(static_cast<std::size_t>(height) + most_rows) {
  strips_.assign(static_cast<unsigned>(width) / stride + 1, empty_strip(strip_size_));
}

void Occupancy::set(int column, int row, bool occupied) {
  const unsigned last = static_cast<unsigned>(column) / stride;
  for (unsigned index = std::max(last, 1U) - 1; index <= last; ++index) {
    std::shared_ptr<std::uint8_t[]>& strip = strips_[index];
    const unsigned bit = 1U << (static_cast<unsigned>(column) - index * stride);
    if (((strip[row] & bit) != 0) == occupied) continue;
    if (!sole_owner(strip)) {
      std::shared_ptr<std::uint8_t[]> copy = empty_strip(strip_size_);
      std::copy_n(strip.get(), strip_size_, copy.get());
      strip = std::move(copy);
    }
    strip[row] = static_cast<std::uint8_t>(strip[row] ^ bit);
  }
}

}  // namespace surefoot::detail
