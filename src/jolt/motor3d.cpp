#include "jolt/motor3d.hpp"

#include <utility>

namespace surefoot::detail::on_jolt {
namespace {

constexpr double fastest_metres_per_second = 500;

double steering_axis(const Step3d& s, Buttons less, Buttons more, double stick) {
  if (s.holds(less | more)) return (s.holds(more) ? 1 : 0) - (s.holds(less) ? 1 : 0);
  return std::isfinite(stick) ? clamped(stick, -1, 1) : 0;
}

/// An `Easing` along the line from one velocity to the other.
Vec3 eased_toward(Vec3 velocity, Vec3 target, const Easing& easing, double rest_speed) {
  const double gap = length(velocity - target);
  const double left = easing(gap, 0);
  return left < rest_speed ? target : target + (velocity - target) * (left / gap);
}

/// Until the player steers, braking in the air spares a platform's speed, so that a jump straight
/// up from it lands on it again.
Vec3 coasting_velocity(Step3d& s, Vec3 wish) {
  Vec3& kept = s.state.lift;
  if (s.grounded || kept == Vec3{}) return {};
  const double speed = clamped(dot(s.velocity, direction_of(kept)), 0, length(kept));
  kept = wish == Vec3{} ? direction_of(kept) * speed : Vec3{};
  return kept;
}

void steer(Step3d& s) {
  const Prepared& p = s.prepared;
  if (s.action == Action::knockback) return;
  const double speed = top_speed(s, s.state.sprint_blend, s.state.crouched);
  const Vec3 wish = s.allows(Action::run) ? s.wish : Vec3{};
  const Vec3 before = s.velocity;
  const SteeringEasings& easings = s.grounded ? p.ground : p.air;
  const Easing& easing = wish == Vec3{}          ? easings.braking
                         : dot(wish, before) < 0 ? easings.turning
                                                 : easings.accelerating;
  s.velocity =
      eased_toward(before, wish * speed + coasting_velocity(s, wish), easing, p.rest_speed);

  const Vec3 ahead = direction_of(wish);
  if (p.tuning.run.overspeed_braking && dot(before, ahead) > speed + p.rest_speed &&
      !s.state.crouched) {
    const double kept =
        approach(dot(before, ahead), length(wish) * speed, *p.tuning.run.overspeed_braking * p.dt);
    s.velocity = s.velocity + ahead * (kept - dot(s.velocity, ahead));
  }
  // Steering cannot hold it up on a slope that is too steep.
  if (s.state.steep_normal != Vec3{}) {
    const Vec3 downhill = direction_of(level_part(s.state.steep_normal));
    const double lost = dot(before - s.velocity, downhill);
    if (lost > 0 && s.vy >= 0) s.velocity = s.velocity + downhill * lost;
  }
}

/// Returns true if it uses the press, or if the press must wait for the cooldown.
bool jump_off_ground(Step3d& s) {
  Character3dState& state = s.state;
  const bool off_steep = s.tuning().slope.jump_off_steep && state.steep_normal != Vec3{} &&
                         s.vy >= 0 && wants_jump(s) && s.prepared.jump_speed > 0 &&
                         s.allows(Action::jump);
  if (state.jump_cooldown_left > 0 &&
      (off_steep || has_ground_jump(s.prepared, s.jump, s.jump.air_steps))) {
    if ((s.pressed & button::jump) != 0) {
      s.report(EventType::refused_jump, Refusal::cooling_down, state.jump_cooldown_left);
    }
    return true;
  }
  if (off_steep) {
    launch(s, JumpKind::ground, s.prepared.jump_speed);
  } else if (!try_ground_jump(s)) {
    return false;
  }
  state.jump_cooldown_left =
      static_cast<Steps>(whole_steps(s.tuning().jump.cooldown, s.tuning().step_rate));
  return true;
}

/// True if the dash has the step to itself.
bool dash(Step3d& s) {
  const Tuning::Dash& tuning = s.tuning().dash;
  DashState& dash = s.state.dash;
  if (s.state.jump_forced) s.vetoed |= actions(Action::dash);
  const DashPhase phase = tick_dash(s, dash);
  if (phase == DashPhase::starting) {
    s.velocity = (s.wish == Vec3{} ? heading(s.state.yaw) : direction_of(s.wish)) * tuning.speed;
    s.vy = 0;
  } else if (phase == DashPhase::ended && tuning.end_speed) {
    s.velocity = limited(s.velocity, *tuning.end_speed);
  }
  if (dash.steps_left == 0) return false;
  s.action = Action::dash;
  return true;
}

/// Runs the 3D form of each move, for `plan_in_order`.
struct RunMoves3d {
  Step3d& s;

  bool operator()(move::Dash /*move*/) { return dash(s); }
  bool operator()(move::GroundJump /*move*/) { return s.jump.press_age > 0 && jump_off_ground(s); }

  bool operator()(move::LeaveDash /*move*/) {
    if (!s.launched || s.action != Action::dash) return false;
    s.state.dash.steps_left = 0;
    s.action = Action::idle;
    shape_rise(s);
    if (s.tuning().jump.forces_after_jump) apply_gravity(s, s.prepared.max_fall);
    return false;
  }
  bool operator()(move::Steer /*move*/) {
    steer(s);
    return false;
  }
  bool operator()(move::Gravity /*move*/) {
    apply_gravity(s, s.prepared.max_fall);
    return false;
  }
  bool operator()(move::ForcedJump /*move*/) {
    if (!std::exchange(s.state.jump_forced, false)) return false;
    launch(s, JumpKind::forced, s.launch_speed);
    return true;
  }
  bool operator()(move::Rise /*move*/) {
    shape_rise(s);
    return false;
  }

  /// Any other move is either the same as in 2D, or has no 3D form.
  template <class Move>
  bool operator()([[maybe_unused]] Move move) {
    if constexpr (requires { act(move, s); }) return may_act(move, s) && act(move, s);
    return false;
  }
};

/// Keeps some of the platform's velocity on leaving it.
void leave_platform(Step3d& s, const Travel& outcome) {
  Character3dState& state = s.state;
  const Tuning::Platform& tuning = s.tuning().platform;
  if (s.grounded && outcome.frame != Vec3{}) {
    state.lift = outcome.frame;
    state.lift_left = static_cast<Steps>(s.prepared.lift_steps + 1);
  }
  if (state.ground.on) {
    count_down(state.lift_left);
    if (state.lift_left == 0) state.lift = {};
  } else if (state.lift_left > 0) {
    const Vec3 kept = s.grounded ? state.lift * tuning.inherit : Vec3{};
    const double up =
        clamped(kept.y, tuning.inherit_down ? -unlimited : 0, tuning.max_up.value_or(unlimited));
    state.lift = limited(level_part(kept), tuning.max_across.value_or(unlimited));
    state.lift_left = 0;
    state.velocity = state.velocity + upward(up) + state.lift;
    if (s.launched) s.launch_speed += up;
  }
}

Event::Id body_id(std::optional<std::uint32_t> body) {
  return body ? Event::Id{*body, 1} : Event::Id{};
}

void report_outcome(Step3d& s, const Travel& outcome, std::uint32_t ground_tag) {
  if (outcome.bump_speed) {
    s.jump.sustain_left = 0;
    s.report(EventType::bump, 0, *outcome.bump_speed);
  }
  if (outcome.ground.on && (!s.grounded || s.launched)) {
    s.events.add({EventType::land,
                  0,
                  ground_tag,
                  outcome.landing_speed.value_or(0),
                  body_id(outcome.ground.body),
                  {}});
    explain_early_press(s);
    end_jump_control(s.jump);
  } else if (!outcome.ground.on && s.grounded) {
    s.report(EventType::leave_ground);
  }
  if (outcome.crusher) {
    s.events.add({EventType::crush, 0, 0, 0, body_id(outcome.crusher), body_id(outcome.enclosure)});
  } else if (outcome.enclosure) {
    s.events.add({EventType::embedded, 0, 0, 0, body_id(outcome.enclosure), {}});
  }
}

Action action_from_outcome(const Step3d& s) {
  const Character3dState& state = s.state;
  if (!state.ground.on) {
    if (state.velocity.y <= 0) return Action::fall;
    return s.jump.kind == JumpKind::air ? Action::air_jump : Action::jump;
  }
  const bool still = length(state.velocity) <= 0.01 * s.tuning().tile_size;
  if (state.crouched) return still ? Action::crouch : Action::crawl;
  if (still) return Action::idle;
  return state.sprint_blend > 0.5 ? Action::sprint : Action::run;
}

}  // namespace

void read_input(Step3d& s, const Input& input) {
  Character3dState& state = s.state;
  turn_view(s.prepared, state, input.look);
  s.grounded = state.ground.on;
  s.vetoed = state.vetoed;
  read_buttons(s, input, state.held);
  state.held = input.held;
  if (lock_input(s, state.input_lock_left, state.knockback_left, s.action)) return;
  const double right = steering_axis(s, button::left, button::right, input.stick.x);
  const double forward = steering_axis(s, button::back, button::forward, input.stick.y);
  if (right == 0 && forward == 0) return;
  const Vec3 ahead = heading(state.yaw);
  s.wish = limited(ahead * forward + Vec3{-ahead.z, 0, ahead.x} * right, 1);
}

Capsule wanted_size(Step3d& s) {
  const Tuning& t = s.tuning();
  s.state.crouched =
      t.crouch.enabled && s.holds(button::crouch | button::down) && s.allows(Action::crouch);
  // The body shrinks only once the eye is down, so the eye is always inside it.
  const bool low = s.state.crouched && (s.state.crouch_share == 1 || t.crouch.time == 0);
  return {t.body.width / 2, low ? crouched_height(t) : t.body.height};
}

void take_posture(Step3d& s, Capsule wanted) {
  Character3dState& state = s.state;
  const bool pinned = state.height < wanted.height && state.crouch_share == 1;
  state.crouched = state.crouched || pinned;
  const double time = s.tuning().crouch.time;
  state.crouch_share = approach(state.crouch_share, state.crouched ? 1 : 0,
                                time > 0 ? s.prepared.dt / time + 1e-12 : 1);
}

Vec3 plan_velocity(Step3d& s) {
  s.velocity = level_part(s.state.velocity);
  s.vy = -s.state.velocity.y;
  count_down(s.state.jump_cooldown_left);
  RunMoves3d run{s};
  plan_in_order(run, s.tuning());
  if (s.grounded && !s.launched) s.vy = 0;
  return limited(s.velocity - upward(s.vy), fastest_metres_per_second * s.tuning().tile_size);
}

void finish_step(Step3d& s, const Travel& outcome, std::uint32_t ground_tag, double skin) {
  Character3dState& state = s.state;
  state.previous = state.position;
  state.position = outcome.feet;
  state.velocity = outcome.ground.on ? level_part(outcome.velocity) : outcome.velocity;
  state.ground = outcome.ground;
  state.steep_normal = outcome.steep_normal;
  leave_platform(s, outcome);
  report_outcome(s, outcome, ground_tag);
  place_eye(s.prepared, state, outcome.stepped, skin);

  const Action action = s.action == Action::idle ? action_from_outcome(s) : s.action;
  if (action != state.action) {
    s.report(EventType::ended, state.action);
    s.report(EventType::started, action);
    state.action = action;
  }
  tick_modifier(s, state.modifier, state.modifier_left);
}

void interrupt(Character3dState& state) {
  end_jump_control(state.jump);
  state.dash.steps_left = 0;
  state.jump_forced = false;
  state.lift_left = 0;
  state.lift = state.steep_normal = {};
  state.load = 0;
}

}  // namespace surefoot::detail::on_jolt
