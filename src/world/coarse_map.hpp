#pragma once

#include <array>
#include <cstdint>

#include "base/exact_math.hpp"
#include "surefoot/base/vec.hpp"

namespace surefoot::detail {

/// A bit for each square of two tiles, set where a box was ever marked. One or two reads then show
/// that most places hold nothing. The map has a fixed size, so distant squares share their bits,
/// and it may say "perhaps" of an empty place. It never says "no" of a marked one.
class CoarseMap {
 public:
  explicit CoarseMap(double tile_size) : per_square_(1 / (2 * tile_size)) {}

  void mark(const Rect& box) {
    const Squares squares = squares_of(box);
    if (std::uint64_t{squares.right - squares.left + 1} * (squares.bottom - squares.top + 1) >
        rows_.size() * row_length) {
      rows_.fill(~std::uint64_t{0});
      return;
    }
    for (std::uint32_t y = squares.top; y <= squares.bottom; ++y) {
      for (std::uint32_t x = squares.left; x <= squares.right; ++x) {
        rows_[row_of(x, y)] |= std::uint64_t{1} << x % row_length;
      }
    }
  }

  bool may_hold_any(const Rect& area) const {
    constexpr std::uint32_t most_rows = 4;
    const Squares squares = squares_of(area);
    if (squares.left / row_length != squares.right / row_length ||
        squares.bottom - squares.top >= most_rows)
      return true;
    std::uint64_t marked = 0;
    for (std::uint32_t y = squares.top; y <= squares.bottom; ++y)
      marked |= rows_[row_of(squares.left, y)];
    return (marked >> squares.left % row_length)
               << (row_length - 1 - (squares.right - squares.left) % row_length) !=
           0;
  }

 private:
  static constexpr std::uint32_t row_length = 64;
  static constexpr std::uint32_t row_count = 128;

  struct Squares {
    std::uint32_t left, top, right, bottom;
  };

  Squares squares_of(const Rect& box) const {
    // The offset keeps the numbers positive, so that truncation is the floor.
    const auto square = [&](double at) {
      return static_cast<std::uint32_t>(
          static_cast<std::int32_t>(clamped(at * per_square_ + 0x1p23, 0, 0x1p24)));
    };
    return {square(box.min.x), square(box.min.y), square(box.max.x), square(box.max.y)};
  }

  /// Each further row's length to the right starts a quarter of the map further down, so that a
  /// long and low level uses all of it.
  static std::uint32_t row_of(std::uint32_t x, std::uint32_t y) {
    return (y + x / row_length * (row_count / 4 + 1)) % row_count;
  }

  double per_square_;
  std::array<std::uint64_t, row_count> rows_{};
};

}  // namespace surefoot::detail
