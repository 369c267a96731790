#pragma once

#include <vector>

#include "reach/segment.hpp"
#include "surefoot/reach/check.hpp"

namespace surefoot::reach {
namespace detail {

/// A move that was proven once. It is tried first from the same ledge in another state of the
/// world, or in a later check.
struct KnownMove {
  Spot to = no_spot;
  std::uint32_t grants = 0;
  Vec2 take_off{};
  double speed = 0;  ///< Sideways, at the take-off.
  Inputs flight{};
  Vec2 landing{};
  int presses = 0;
  int window = 0;  ///< The tightest.
  bool is_measured = false;
  bool is_imported = false;  ///< The level or the tuning may have changed since it was measured.
};

/// The known moves of one terrain.
class MoveLibrary {
 public:
  /// Keeps those of `earlier` whose two ends are still there. It may be null.
  MoveLibrary(const Terrain& terrain, const KnownMoves* earlier);

  std::span<const KnownMove> from(Spot ledge) const { return by_ledge_[ledge]; }
  /// Whether the earlier check got to this ledge.
  bool covers(Spot ledge) const { return covered_[ledge]; }
  /// Of the moves between two spots, the most forgiving few are kept.
  void add(Spot ledge, KnownMove move);
  std::shared_ptr<const KnownMoves> exported() const;
  std::size_t bytes() const { return bytes_; }

 private:
  const Terrain& terrain_;
  std::vector<std::vector<KnownMove>> by_ledge_;
  std::vector<bool> covered_;
  std::size_t bytes_ = 0;
};

}  // namespace detail

struct KnownMoves {
  /// A spot has no lasting number, so it is named by a point of it.
  struct End {
    std::uint32_t level = 0;
    Vec2 at{};
    bool is_ledge = true;
  };
  struct Entry {
    End from;
    End to;
    detail::KnownMove move;
  };
  std::vector<Entry> entries;
};

}  // namespace surefoot::reach
