#include "motor/moves.hpp"

namespace surefoot::detail {
namespace {

Easing with_grip(Easing easing, double grip, const Prepared& p) {
  if (easing.keep > 0) return {greater(1 - (1 - easing.keep) * grip, 0), easing.most};
  // Instant steering has no rate to scale, so on ice it counts as a tenth of a second to top speed.
  if (easing.most == unlimited && grip < 1) easing.most = p.tuning.run.speed * 10 * p.dt;
  return {0, easing.most * grip};
}

/// Returns what is left of the speed of the platform that the body jumped from. Braking in the air
/// spares that speed, so that a jump straight up from a platform lands on it again.
double speed_kept_from_platform(BodilessStep& s, bool steering) {
  MotorState& state = s.state;
  const double before = state.lift.x != 0 ? state.lift.x : state.steered_lift;
  const double kept = clamped(s.vx, lesser(before, 0), greater(before, 0));
  state.lift.x = steering ? 0 : kept;
  state.steered_lift = steering ? kept : 0;
  return kept;
}

double eased_speed(const BodilessStep& s, Easing easing, double target) {
  const auto grip = static_cast<double>(s.state.contacts.grip);
  if (grip != 1) easing = with_grip(easing, grip, s.prepared);
  const double eased = easing(s.vx, target);
  return std::abs(eased - target) < s.prepared.rest_speed ? target : eased;
}

void accelerate(BodilessStep& s) {
  const Prepared& p = s.prepared;
  const double speed = top_speed(s, s.state.sprint_blend, s.state.crouched);
  const double input = s.allows(Action::run) ? s.stick.x : 0;
  double target = input * speed;
  double kept = 0;
  if (!s.grounded && (s.state.lift.x != 0 || s.state.steered_lift != 0)) {
    kept = speed_kept_from_platform(s, input != 0);
    if (input == 0 || kept * input > target * input) target = kept;
  }
  if (s.vx == target) return;
  const SteeringEasings& easings = s.grounded ? p.ground : p.air;
  Easing easing = easings.for_input(input, s.vx);
  if (s.state.sprint_blend > 0.5 && p.tuning.run.sprint_acceleration && input != 0) {
    const double turning = (s.grounded ? p.tuning.ground : p.tuning.air).turn_factor;
    easing = {0, *p.tuning.run.sprint_acceleration * (input * s.vx < 0 ? turning : 1) * p.dt};
  }
  if ((s.vx - target) * input <= 0) {
    s.vx = eased_speed(s, easing, target);
    return;
  }

  // The body goes faster than the player steers, in the same direction.
  const int direction = sign(input);
  const Tuning::Run& run = p.tuning.run;
  const Tuning::Optional& braking =
      !s.grounded && run.air_overspeed_braking ? run.air_overspeed_braking : run.overspeed_braking;
  if (braking && direction * s.vx > speed + p.rest_speed && !s.state.crouched) {
    easing = {0, *braking * p.dt};
  }
  const double steered = eased_speed(s, easing, target);
  // Steering must not slow it more than letting go would, unless steering simply sets the speed.
  const bool is_instant = easing.keep == 0 && easing.most == unlimited;
  const double coasted = is_instant ? steered : eased_speed(s, easings.braking, kept);
  s.vx = coasted * direction > steered * direction ? coasted : steered;
}

SUREFOOT_NOINLINE double speed_in_slide(const Prepared& p, double speed, double steering) {
  const Tuning::Slide& slide = p.tuning.slide;
  const double braking = slide.braking + (steering * speed < 0 ? slide.reverse_braking : 0);
  return braking > 0 ? approach(speed * p.slide_keep, 0, braking * p.dt) : speed * p.slide_keep;
}

}  // namespace

double braked(const BodilessStep& s, double speed) {
  BodilessStep moving = s;
  moving.vx = speed;
  return eased_speed(moving, s.prepared.ground.braking, 0);
}

bool may_act(move::Steer /*move*/, const BodilessStep& s) {
  return s.action != Action::knockback && s.state.wall.lock_left == 0;
}

bool act(move::Steer /*move*/, BodilessStep& s) {
  if (s.action == Action::slide) {
    if (s.state.slide_left == 0) s.vx = speed_in_slide(s.prepared, s.vx, s.stick.x);
  } else {
    accelerate(s);
  }
  return false;
}

bool may_act(move::RetainSpeed /*move*/, const BodilessStep& s) {
  return s.state.contacts.wall != 0 && s.prepared.retention_steps > 0 &&
         s.state.retention_left == 0;
}

/// Remembers the speed that a wall has just taken.
bool act(move::RetainSpeed /*move*/, Step& s) {
  if (std::abs(s.vx) >= std::abs(s.planned.x)) return false;
  // A throw that one wall after another takes and gives back would otherwise never run out.
  const Tuning::Run& run = s.tuning().run;
  const double steerable =
      greater(run.speed, run.sprint_speed.value_or(0)) * greater(run.air_factor, 1);
  if (s.regained_speed && std::abs(s.planned.x) > steerable) return false;
  s.state.retained_speed = s.planned.x;
  s.state.retained_from_dash = s.action == Action::dash;
  s.state.retention_left = s.prepared.retention_steps;
  return false;
}

bool may_act(move::ExpireSpeed /*move*/, const BodilessStep& s) {
  return s.state.retention_left > 0 ||
         (!s.grounded && (s.state.lift.x != 0 || s.state.steered_lift != 0));
}

/// Lets stored speed run out while another move has control.
bool act(move::ExpireSpeed /*move*/, Step& s) {
  MotorState& state = s.state;
  if (state.retention_left > 0) count_up(state.retention_paused);
  // Taking hold of something, or entering water, is braking that a player expects.
  if (!s.grounded && state.lift_left == 0 && (is_holding(s.action) || s.action == Action::swim)) {
    state.lift.x = 0;
    state.steered_lift = 0;
  }
  return false;
}

bool may_act(move::RegainSpeed /*move*/, const BodilessStep& s) {
  return s.state.retention_left > 0;
}

/// Gives back the speed that a wall took, if the way has cleared.
bool act(move::RegainSpeed /*move*/, Step& s) {
  MotorState& state = s.state;
  const int direction = sign(state.retained_speed);
  --state.retention_left;
  if (sign(s.stick.x) == -direction || sign(s.vx) == -direction) {
    state.retention_left = 0;
  } else if (!s.is_blocked(direction)) {
    // What a dash lost comes back no faster than the dash would have ended.
    const double fastest =
        state.retained_from_dash ? s.tuning().dash.end_speed.value_or(unlimited) : unlimited;
    if (state.retention_paused <= state.retention_left) {
      s.regained_speed = direction * state.retained_speed > direction * s.vx;
      s.vx =
          direction * greater(direction * s.vx, lesser(direction * state.retained_speed, fastest));
    }
    state.retention_left = 0;
  }
  if (state.retention_left == 0) forget_retained_speed(state);
  return false;
}

}  // namespace surefoot::detail
