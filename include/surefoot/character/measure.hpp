#pragma once

#include <cstddef>
#include <vector>

#include "surefoot/base/input.hpp"
#include "surefoot/base/result.hpp"
#include "surefoot/base/vec.hpp"
#include "surefoot/motor/tuning.hpp"

namespace surefoot {

/// The feet at the start and after each step, with x forward and y down.
using Arc = std::vector<Vec2>;

/// A jump on level ground. All is 0 for a tuning that cannot jump.
struct MeasuredJump {
  double height = 0;
  double time_to_apex = 0;
  double air_time = 0;
  double distance = 0;
  Arc arc{};  ///< From (0, 0).
};

/// The most that perfect play achieves. It has been played, so it is never too great.
struct MeasuredLimit {
  double size = 0;
  Arc arc{};  ///< (0, 0) is the near edge of the gap, or the foot of the wall.
  /// What was held on each step, from top speed or from rest at the wall.
  std::vector<Buttons> inputs{};
  std::size_t run_up = 0;  ///< How many of them come before the arc's first point.
};

/// What a tuning really does, in its own units and seconds, at its own step rate. Whatever has not
/// ended after a minute is infinite.
struct Measurements {
  double top_speed = 0;          ///< With only a direction held.
  double time_to_top_speed = 0;  ///< To 99% of it.
  double sprint_speed = 0;       ///< With `run` held too.
  double stopping_distance = 0;  ///< From top speed, with nothing held.
  double stopping_time = 0;      ///< To 1% of top speed.
  double turning_time = 0;       ///< From top speed to 99% of it the other way.

  MeasuredJump full_jump{};      ///< At top speed, with the button held.
  MeasuredJump shortest_jump{};  ///< At top speed, with the button held for one step.
  MeasuredJump standing_jump{};  ///< A full one from rest, steering forward.
  MeasuredJump sprinting_jump{};

  double dash_length = 0;
  double dash_time = 0;

  /// These two use sprinting, coyote time, air jumps, glides, dashes, corner correction and ledge
  /// grabs, but no wall moves, with which a wall of any height may be possible.
  MeasuredLimit widest_gap{};  ///< Between the edges of two floors at the same height.
  MeasuredLimit highest_ledge{};
};

struct MeasureOptions {
  /// Search for `widest_gap` and `highest_ledge`, which takes far longer than all the rest.
  bool limits = true;
};

/// Runs a real character in real worlds. Fails on an impossible tuning, or one for 3D.
Result<Measurements> measure(const Tuning& tuning, const MeasureOptions& options = {});

}  // namespace surefoot
