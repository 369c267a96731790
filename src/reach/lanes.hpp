#pragma once

#include <vector>

#include "reach/leg.hpp"

namespace surefoot::reach::detail {

/// A run along a ledge in one direction, from any step of which a move can start.
struct Lane {
  int direction = 1;
  Buttons gait = 0;  ///< `run`, for a sprint.
  bool from_rest = false;
  double until = 0;  ///< The x at which another lane takes over. It may be infinite.

  Strokes strokes{};      ///< From the arrival on the ledge.
  std::size_t first = 0;  ///< How many of them come before the run.
  /// Before each step of the run, and after the last.
  std::vector<Moment> moments{};
  /// The first of them that is past the ledge's end, or stopped by a wall. None if it got to
  /// neither.
  std::optional<std::size_t> end{};
  bool blocked = false;

  /// Spots that the strokes lead to by themselves, and after how many.
  std::vector<std::pair<Spot, std::size_t>> passed{};
};

/// Runs straight on each way, and back from a standstill at each end and now and then between.
std::vector<Lane> lanes_from(Simulator& sim, const Moment& arrival, Spot ledge);

/// The same run from rest, after standing for this many steps. It may have no moments.
Lane after_waiting(Simulator& sim, const Lane& lane, Spot ledge, int steps);

}  // namespace surefoot::reach::detail
