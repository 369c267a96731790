#include "motor/moves.hpp"

namespace surefoot::detail {
namespace {

Easing with_grip(Easing easing, double grip, const Prepared& p) {
  if (easing.keep > 0) return {greater(1 - (1 - easing.keep) * grip, 0), easing.most};
  // Instant steering has no rate to scale, so on ice it counts as a tenth of a second to top speed.
  if (easing.most == unlimited && grip < 1) easing.most = p.tuning.run.speed * 10 * p.dt;
  return {0, easing.most * grip};
}

/// Until the player steers, braking in the air spares a platform's speed, so that a jump straight
/// up from it lands on it again.
double coasting_target(BodilessStep& s, double input, double speed) {
  double& kept = s.state.lift.x;
  kept = input != 0 ? 0 : clamped(s.vx, lesser(kept, 0), greater(kept, 0));
  return input * speed + kept;
}

void accelerate(BodilessStep& s) {
  const Prepared& p = s.prepared;
  const double speed = top_speed(s, s.state.sprint_blend, s.state.crouched);
  const double input = s.allows(Action::run) ? s.stick.x : 0;
  const double target =
      s.state.lift.x != 0 && !s.grounded ? coasting_target(s, input, speed) : input * speed;
  if (s.vx == target) return;
  const SteeringEasings& easings = s.grounded ? p.ground : p.air;
  Easing easing = easings.for_input(input, s.vx);
  if (p.tuning.run.overspeed_braking && sign(input) * s.vx > speed + p.rest_speed &&
      !s.state.crouched) {
    easing = {0, *p.tuning.run.overspeed_braking * p.dt};
  }
  const auto grip = static_cast<double>(s.state.contacts.grip);
  if (grip != 1) easing = with_grip(easing, grip, p);
  const double eased = easing(s.vx, target);
  s.vx = std::abs(eased - target) < p.rest_speed ? target : eased;
}

}  // namespace

bool may_act(move::Steer /*move*/, const BodilessStep& s) {
  return s.action != Action::knockback && s.state.wall.lock_left == 0;
}

bool act(move::Steer /*move*/, BodilessStep& s) {
  if (s.action == Action::slide) {
    s.vx *= s.prepared.slide_keep;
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
  s.state.retained_speed = s.planned.x;
  s.state.retention_left = s.prepared.retention_steps;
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
  } else if (!s.cast({}, {direction * s.prepared.touch, 0})) {
    s.vx = direction * greater(direction * s.vx, direction * state.retained_speed);
    state.retention_left = 0;
  }
  if (state.retention_left == 0) state.retained_speed = 0;
  return false;
}

}  // namespace surefoot::detail
