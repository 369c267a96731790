#pragma once

#include <vector>

#include "reach/simulator.hpp"

namespace surefoot::reach::detail {

/// A move that a player would think of, written for going right. Its last input is held on.
struct Manoeuvre {
  enum class Use : std::uint8_t {
    often,    ///< From each point of a run, and at each moment of a platform's journey.
    running,  ///< From each point of a run.
    at_end,   ///< Only where the ground ends.
  };

  Strokes strokes;
  Use use;
  int presses;
};

Manoeuvre make_manoeuvre(Strokes strokes, Manoeuvre::Use use);

/// What a tuning can do, whatever the level.
struct Repertoire {
  explicit Repertoire(const Course& course);

  /// In tiles: how near a moving platform must come to be worth waiting for.
  double platform_reach() const {
    return std::clamp(std::max(jump_distance, jump_height) + 2, 4.0, 12.0);
  }

  /// In tiles: how far above the level a flight is followed.
  double headroom() const { return std::max(12.0, 3 * jump_height); }

  /// As designed, but at the course's step rate.
  Tuning tuning;
  std::vector<Manoeuvre> manoeuvres;
  double jump_height = 0;  ///< In tiles, like the next.
  double jump_distance = 0;
};

Stroke facing(Stroke stroke, int direction);

}  // namespace surefoot::reach::detail
