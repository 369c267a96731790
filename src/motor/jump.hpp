#pragma once

#include "motor/make_event.hpp"
#include "motor/move_order.hpp"
#include "motor/prepared.hpp"

// The vertical half of a step and the dash's timers, which 2D and 3D share. Here y points down.
namespace surefoot::detail {

struct SharedStep {
  const Prepared& prepared;
  JumpState& jump;
  double& launch_speed;  ///< Part of the saved state.
  Events& events;
  double vy = 0;
  Buttons held = 0;     ///< In 2D, a stick that points up or down counts as that button.
  Buttons pressed = 0;  ///< The buttons that went down in this step. It leaves the stick out.
  Actions vetoed = 0;
  bool grounded = false;  ///< At the start of the step.
  bool launched = false;  ///< A jump began in this step.
  /// If the moves leave it at `idle`, it is chosen from the contacts after the body has moved.
  Action action = Action::idle;
  Action previous_action = Action::idle;

  const Tuning& tuning() const { return prepared.tuning; }
  /// Whether a jump press may be waiting. It can be asked before the step's timers have run.
  bool may_have_press() const { return (pressed & button::jump) != 0 || jump.press_age > 0; }
  bool allows(Action wanted) const { return (vetoed & actions(wanted)) == 0; }
  bool holds(Buttons buttons) const { return (held & buttons) != 0; }

  template <class Detail = int>
  void report(EventType type, Detail detail = 0, double value = 0) {
    events.add(make_event(type, {.detail = static_cast<std::uint8_t>(detail), .value = value}));
  }
};

inline void count_down(Steps& steps) {
  steps = static_cast<Steps>(steps - (steps > 0 ? 1 : 0));
}
inline void count_up(Steps& steps) {
  steps = static_cast<Steps>(steps + (steps < std::numeric_limits<Steps>::max() ? 1 : 0));
}

inline void read_buttons(SharedStep& s, const Input& input, Buttons held_before) {
  s.pressed = input.pressed | (input.held & ~held_before);
  s.held = input.held;
}

/// While either timer runs, takes the buttons away and returns true.
inline bool lock_input(SharedStep& s, Steps& lock_left, Steps& knockback_left, Action& action) {
  if ((lock_left | knockback_left) == 0) return false;
  if (knockback_left > 0) action = Action::knockback;
  count_down(lock_left);
  count_down(knockback_left);
  s.pressed = s.held = 0;
  s.jump.press_age = 0;
  return true;
}

inline void tick_modifier(SharedStep& s, std::uint8_t& modifier, std::uint32_t& steps_left) {
  if (modifier == 0 || --steps_left > 0) return;
  s.events.add(make_event(EventType::modifier_ended, {.tag = modifier - 1U}));
  modifier = 0;
}

// These moves are the same in 2D and 3D. move_order.hpp explains the two functions that each has.
bool may_act(move::JumpTimers, const SharedStep& s);
bool act(move::JumpTimers, SharedStep& s);
bool may_act(move::AirJump, const SharedStep& s);
bool act(move::AirJump, SharedStep& s);
bool may_act(move::Glide, const SharedStep& s);
bool act(move::Glide, SharedStep& s);
bool may_act(move::UnusedPress, const SharedStep& s);
bool act(move::UnusedPress, SharedStep& s);

/// There is an unused press that still counts.
bool wants_jump(const SharedStep& s);

/// On the ground, or near enough to it in time.
bool has_ground_jump(const Prepared& p, const JumpState& jump, std::uint32_t air_steps);

/// Whether an air jump remains and is allowed.
bool has_air_jump(const SharedStep& s);

/// Returns the speed that gravity adds in this step, with its factors. `scale` is one more factor.
double gravity_in_step(const SharedStep& s, double scale = 1);
/// Adds that speed, up to the cap on falling.
void apply_gravity(SharedStep& s, double max_fall, double scale = 1);

/// Starts a jump and uses up the press. A jump by the button never slows a faster rise.
void launch(SharedStep& s, JumpKind kind, double speed);

/// Launches if there is a press and the jump is available.
bool try_ground_jump(SharedStep& s);

/// On landing, reports a press that came too early for the buffer.
void explain_early_press(SharedStep& s);

/// Sustain and the release cut.
void shape_rise(SharedStep& s);

/// Something other than the button has taken over the flight.
inline void end_jump_control(JumpState& jump) {
  jump.controlled = false;
  jump.sustain_left = 0;
  jump.least_rise = 0;
}

/// Eases `blend` toward a sprint or away from it, and gives the speed that steering aims for.
inline double top_speed(const SharedStep& s, double& blend, bool crouched) {
  const Tuning& t = s.tuning();
  double speed = t.run.speed;
  if (t.run.sprint_speed) {
    const bool fixed = t.run.air_speed_from_takeoff && !s.grounded && s.prepared.has_extra_moves;
    const double asked = s.holds(button::run) && s.allows(Action::sprint) ? 1 : 0;
    const double wanted = fixed ? blend : asked;
    blend = wanted + (blend - wanted) * s.prepared.sprint_keep;
    if (std::abs(blend - wanted) < 1e-12) blend = wanted;
    speed += (*t.run.sprint_speed - speed) * blend;
  } else {
    blend = 0;
  }
  if (crouched && s.grounded) return s.allows(Action::crawl) ? t.crouch.crawl_speed : 0;
  const double factors[] = {t.run.air_factor, 1};
  return speed * factors[s.grounded ? 1 : 0];
}

inline int air_dashes_spent(const DashState& dash) {
  return dash.air_dashes_used + (dash.lifted_off ? 1 : 0);
}
inline void refill_dashes(DashState& dash) {
  dash.air_dashes_used = 0;
  dash.lifted_off = false;
}

enum class DashPhase : std::uint8_t { none, starting, going, ended };

/// Advances the dash's timers, and starts one if it is pressed and available. The caller sets the
/// velocity for `starting` and `ended`.
DashPhase tick_dash(SharedStep& s, DashState& dash);

}  // namespace surefoot::detail
