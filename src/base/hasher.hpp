#pragma once

#include <bit>
#include <cstdint>
#include <type_traits>

#include "surefoot/base/vec.hpp"

namespace surefoot::detail {

/// Hashes values rather than their bytes, so padding and byte order do not matter.
class Hasher {
 public:
  template <class Integer>
  requires std::is_integral_v<Integer> || std::is_enum_v<Integer>
  void add(Integer value) { mix(static_cast<std::uint64_t>(value)); }

  /// Adding zero makes -0 and 0 hash alike, as they compare.
  void add(double value) { mix(std::bit_cast<std::uint64_t>(value + 0.0)); }
  void add(float value) { add(static_cast<double>(value)); }
  void add(Vec2 value) { add(value.x), add(value.y); }

  std::uint64_t value() const { return hash_; }

 private:
  void mix(std::uint64_t word) {
    hash_ = (hash_ ^ word) * 0x9E3779B97F4A7C15U;
    hash_ = (hash_ ^ (hash_ >> 32U)) * 0xD6E8FEB86659FD93U;
    hash_ ^= hash_ >> 29U;
  }

  std::uint64_t hash_ = 0x5375726566303074U;
};

}  // namespace surefoot::detail
