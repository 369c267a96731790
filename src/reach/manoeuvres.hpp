#pragma once

#include <vector>

#include "reach/simulator.hpp"

namespace surefoot::reach::detail {

/// Bounds where a manoeuvre takes the feet from top speed in the open. Lengths are in tiles.
struct FlightRange {
  /// A flight is measured to this far beneath its take-off.
  static constexpr int deepest = 16;

  double rise = 0;
  double behind = 0;
  /// For each whole tile of height from `deepest` below upward, the farthest that it gets ahead
  /// while it is at least that high. If this is empty, the range is not known.
  std::vector<double> ahead{};

  /// Whether it may pass through a box, which is relative to the take-off with x ahead.
  bool may_meet(const Rect& box) const;
};

/// A move that a player would think of, written for going right. Its last input is held on.
struct Manoeuvre {
  enum class Use : std::uint8_t {
    often,    ///< From each point of a run, and at each moment of a platform's journey.
    running,  ///< From each point of a run.
    at_end,   ///< Only where the ground ends.
  };

  Inputs inputs;
  Use use;
  int presses;
  FlightRange range{};
  bool climbs = false;  ///< It may rise above its range.
};

Manoeuvre make_manoeuvre(Inputs inputs, Manoeuvre::Use use);

/// What a tuning can do, whatever the level.
struct MoveCatalog {
  explicit MoveCatalog(const Terrain& terrain, std::uint32_t grants = 0);

  /// In tiles: how near a moving platform must come to be worth waiting for.
  double platform_reach() const {
    return std::clamp(std::max(jump_distance, jump_height) + 2, 4.0, 12.0);
  }

  /// In tiles: how far above the level a flight is followed.
  double headroom() const { return std::max(12.0, 3 * jump_height); }

  /// As designed, but at the terrain's step rate.
  Tuning tuning;
  std::vector<Manoeuvre> manoeuvres;
  double jump_height = 0;  ///< In tiles, like the next.
  double jump_distance = 0;
  double farthest = 0;  ///< No manoeuvre goes farther sideways, or higher than the next.
  double highest = 0;
  double top_speed = 0;  ///< In tiles a second.
};

StepInput facing(StepInput input, int direction);

}  // namespace surefoot::reach::detail
