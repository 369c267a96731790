#pragma once

#include <limits>
#include <vector>

#include "base/exact_math.hpp"
#include "surefoot/motor/motor.hpp"

namespace surefoot::detail {

inline constexpr double unlimited = std::numeric_limits<double>::infinity();
inline constexpr double fastest_tiles_per_second = 10'000;

/// Instant, linear and exponential steering as one formula, per step.
struct Easing {
  double keep = 0;          ///< The share of the gap that remains.
  double most = unlimited;  ///< The greatest change.

  double operator()(double value, double target) const {
    return approach(value, target + (value - target) * keep, most);
  }
};

struct SteeringEasings {
  Easing braking;
  Easing accelerating;
  Easing turning;

  const Easing& for_input(double input, double velocity) const {
    static constexpr const Easing SteeringEasings::*choices[] = {
        &SteeringEasings::braking, &SteeringEasings::accelerating, &SteeringEasings::turning};
    return this->*choices[static_cast<int>(std::abs(input) > 0) +
                          static_cast<int>(input * velocity < 0)];
  }
};

/// A tuning in the world's units, with its times as steps and its heights as speeds.
struct Prepared {
  double dt = 0;
  double gravity_step = 0;  ///< The speed gained in one step.
  double jump_speed = 0;
  double max_fall = unlimited;
  double fast_fall = unlimited;
  double release_speed = unlimited;
  double release_factor = 1;
  double rest_speed = 0;    ///< Anything slower is standing still.
  double touch = 0;         ///< A length just long enough for a cast to find what the body touches.
  double floor_normal = 0;  ///< The least upward part of walkable ground's normal.
  double sprint_keep = 0;
  double slide_keep = 0;
  double swim_keep = 0;
  double apex_keep = 1;
  double charge_keep = 1;
  /// A body that would leave the ground at more than this speed flies off a crest.
  double hop_speed = unlimited;
  double wall_probe = 0;  ///< How far to look for walls; 0 if no ability needs them.
  SteeringEasings ground;
  SteeringEasings air;

  Steps coyote_steps = 0;
  Steps buffer_steps = 0;
  Steps sustain_steps = 0;
  Steps near_miss_steps = 0;  ///< A press that misses by more than this gets no margin reported.
  Steps dash_steps = 0;
  Steps dash_cooldown_steps = 0;
  Steps dash_buffer_steps = 0;
  Steps dash_coyote_steps = 0;
  Steps hang_steps = 0;
  Steps wall_lock_steps = 0;
  Steps wall_coyote_steps = 0;
  Steps regrab_steps = 0;
  Steps retention_steps = 0;
  Steps lift_steps = 0;
  Steps quiet_steps = 0;  ///< Touches of a wall or ceiling that are this close make one impact.
  Steps min_jump_steps = 0;
  Steps dash_refill_steps = 0;
  Steps slide_steps = 0;
  Steps slide_wear_steps = 0;
  Steps slip_steps = 0;
  /// Some setting turns on a move that the fast path leaves out. move_order.hpp marks those.
  bool has_extra_moves = false;
  bool shares_dashes = false;
  bool along_surface = false;
  bool follows_slopes = false;  ///< It moves along the surface, or launches off it.
  bool corrects_corners = false;
  bool holds_walls = false;
  bool jumps_off_walls = false;

  Tuning tuning;
};

struct MotorData {
  Prepared base;
  std::vector<Prepared> modifiers;
  Moveset moveset;
  bool has_abilities = false;

  /// `modifier` is as in `MotorState`.
  const Prepared& in_force(std::uint8_t modifier) const {
    return modifier == 0 || modifier > modifiers.size() ? base : modifiers[modifier - 1];
  }
};

struct MotorAccess {
  static const MotorData& data(const Motor& motor) { return *motor.data_; }
};

/// The number of steps that it takes for `seconds` to pass, whichever way the product rounds.
inline std::uint32_t whole_steps(double seconds, double step_rate) {
  return static_cast<std::uint32_t>(clamped(std::ceil(seconds * step_rate - 1e-6), 0, 4e9));
}

Status check_ranges(const Tuning& tuning);
Result<Prepared> prepare(const Tuning& tuning, double tile_size, double step_rate);

/// Finds the speeds and gravity that give the heights and time that the tuning asks for.
/// `units` is the number of the world's units in one of the designer's, for messages.
Status solve_jump(Prepared& prepared, double units);

}  // namespace surefoot::detail
