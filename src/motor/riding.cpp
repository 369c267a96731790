#include "motor/moves.hpp"

namespace surefoot::detail {

Vec2 inherited_velocity(const Step& s, Vec2 platform_velocity) {
  const Tuning::Platform& tuning = s.tuning().platform;
  const double across = tuning.max_across.value_or(unlimited);
  return {clamped(platform_velocity.x * tuning.inherit, -across, across),
          clamped(platform_velocity.y * s.down * tuning.inherit, -tuning.max_up.value_or(unlimited),
                  tuning.inherit_down ? unlimited : 0)};
}

bool may_act(move::PlatformSpeed /*move*/, const BodilessStep& s) {
  const MotorState& state = s.state;
  return s.tuning().platform.inherit > 0 &&
         (!is_zero(state.contacts.ground_velocity) || state.lift_left > 0 ||
          (s.launched && is_holding(s.previous_action)) ||
          (state.contacts.ground && any_bits(state.lift) != 0));
}

bool act(move::PlatformSpeed /*move*/, Step& s) {
  MotorState& state = s.state;
  const Contacts& contacts = state.contacts;
  if (!is_zero(contacts.ground_velocity)) {
    // On the ground, velocity is relative to it, so the speed that they share is given back.
    const double shared = s.grounded ? 0 : inherited_velocity(s, contacts.ground_velocity).x;
    if (shared * s.vx > 0) s.vx = approach(s.vx, 0, std::abs(shared));
    state.lift = contacts.ground_velocity;
    state.lift_left = static_cast<Steps>(s.prepared.lift_steps + 1);
    return false;
  }
  if (contacts.ground) {
    count_down(state.lift_left);
    if (state.lift_left == 0) state.lift = {};
  } else if (state.lift_left > 0 || !is_zero(s.released_velocity)) {
    // Added after the move, because the platform has already carried the body during this step.
    const bool leaves = s.grounded && s.action != Action::ladder && !s.drop;
    Vec2 boost = leaves ? inherited_velocity(s, state.lift) : Vec2{};
    if (!is_zero(s.released_velocity)) boost = inherited_velocity(s, s.released_velocity);
    // Running against the platform at its own speed leaves none, however that rounds.
    const auto add = [&](double& speed, double more) {
      speed = more != 0 && std::abs(speed + more) < s.prepared.rest_speed ? 0 : speed + more;
    };
    add(s.vx, boost.x);
    add(s.vy, boost.y);
    if (s.launched) s.launch_speed -= boost.y;
    state.lift = {boost.x, 0};
    state.steered_lift = 0;
    state.lift_left = 0;
  }
  return false;
}

}  // namespace surefoot::detail
