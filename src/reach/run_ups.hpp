#pragma once

#include <vector>

#include "reach/segment.hpp"

namespace surefoot::reach::detail {

/// A run along a ledge in one direction, from any step of which a move can start.
struct RunUp {
  int direction = 1;
  Buttons gait = 0;  ///< `run`, for a sprint.
  bool from_rest = false;
  double until = 0;  ///< The x at which another run_up takes over. It may be infinite.

  Inputs inputs{};        ///< From the arrival on the ledge.
  std::size_t first = 0;  ///< How many of them come before the run.
  /// Before each step of the run, and after the last.
  std::vector<Moment> moments{};
  /// Whether a move may start at each of them. A run goes on along the whole floor, but the other
  /// ledges of that have their own run-ups.
  std::vector<bool> is_take_off{};
  /// The first of them that is past the ledge's end, or stopped by a wall. None if it got to
  /// neither.
  std::optional<std::size_t> end{};
  bool blocked = false;

  /// A node that the inputs lead to by themselves.
  struct Passed {
    Node node;
    std::size_t steps;
    std::uint32_t time_left;
  };
  std::vector<Passed> passed{};
};

/// Runs straight on each way, and back from a standstill at each end and now and then between.
std::vector<RunUp> run_ups_from(Simulator& sim, const Moment& arrival, Spot ledge);

/// The part of their ledge that they cover.
Rect walked_area(const Terrain& terrain, std::span<const RunUp> run_ups, Spot ledge);

/// The same run from rest, after standing for this many steps. It may have no moments.
RunUp after_waiting(Simulator& sim, const RunUp& run_up, Spot ledge, int steps);

}  // namespace surefoot::reach::detail
