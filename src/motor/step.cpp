#include "motor/step.hpp"

namespace surefoot::detail {
namespace {

// Quick tests that keep the common step out of the abilities that have nothing to do.

bool posture_may_change(const Step& s) {
  return s.holds(button::slide | button::down | button::crouch) || s.state.crouched ||
         !same_bits(s.size, standing_size(s.p, s.state));
}

bool dash_in_play(const Step& s) {
  const DashState& dash = s.state.dash;
  return ((s.pressed & button::dash) | dash.steps_left | dash.cooldown_left | dash.press_age |
          dash.air_dashes_used) != 0;
}

bool ledge_in_reach(const Step& s) {
  return s.state.wall.ledge_side != 0 || (s.p.tuning.ledge.grab && s.state.wall.side != 0);
}

bool ladder_in_play(const Step& s) {
  return s.state.action == Action::ladder || s.holds(button::up | button::down);
}

bool at_apex(const BlindStep& s, double planned_vy) {
  return (planned_vy >= 0) & (s.state.velocity.y * s.down < 0);
}

bool may_have_just_missed(const Step& s, Vec2 planned) {
  const Contacts& contacts = s.state.contacts;
  return s.action == Action::dash || contacts.ceiling || (contacts.wall != 0 && !contacts.ground) ||
         at_apex(s, planned.y);
}

bool idle(const WallState& wall) {
  return (wall.side | wall.jump_side | wall.lock_left | wall.regrab_left) == 0;
}

void apply_drag(BlindStep& s) {
  if (s.p.tuning.fall.drag == 0) return;
  const double divisor = 1 + s.p.tuning.fall.drag * s.p.dt;
  s.vx /= divisor;
  s.vy /= divisor;
}

void apply_forces(Step& s) {
  if (s.state.wall.side == 0 || s.launched || !hold_wall(s)) {
    const bool fast = s.holds(button::down) && s.vy >= 0;
    apply_gravity(s, fast ? s.p.fast_fall : s.p.max_fall);
  }
  apply_drag(s);
}

void apply_forces(BlindStep& s) {
  apply_gravity(s, s.p.max_fall);
  apply_drag(s);
}

bool try_drop(Step& s) {
  if (!s.state.contacts.one_way || !s.holds(button::down) || !s.allows(Action::drop)) return false;
  s.drop = true;
  s.action = Action::drop;
  s.jump.press_age = 0;
  s.jump.ground_jump_used = true;
  return true;
}

void take_jump(Step& s) {
  if (s.state.jump_forced) {
    s.state.jump_forced = false;
    launch(s, JumpKind::forced, s.launch_speed);
  } else if (s.jump.press_age > 0) {
    const bool used =
        wants_jump(s) && (try_drop(s) || try_wall_jump(s) || try_ground_jump(s) || try_air_jump(s));
    if (!used) explain_unused_press(s);
  }
  if (s.launched && s.action != Action::knockback) s.action = Action::idle;
}

void take_jump(BlindStep& s) {
  if (s.jump.press_age > 0 && !try_ground_jump(s) && !try_air_jump(s)) explain_unused_press(s);
}

void glide(BlindStep& s) {
  const Tuning::Optional& speed = s.p.tuning.fall.glide_speed;
  if (!speed || s.grounded || s.vy <= 0 || !s.holds(button::jump) || !s.allows(Action::glide) ||
      s.action != Action::idle) {
    return;
  }
  s.vy = lesser(s.vy, *speed);
  s.action = Action::glide;
}

template <class AnyStep>
void fall_and_jump(AnyStep& s) {
  const bool forces_last = s.p.tuning.jump.forces_after_jump;
  if (!forces_last) apply_forces(s);
  take_jump(s);
  shape_rise(s);
  glide(s);
  if (forces_last) apply_forces(s);
}

SUREFOOT_NOINLINE void land(Step& s, double impact) {
  Contacts& contacts = s.state.contacts;
  const ColliderId ground = contacts.ground_collider;
  s.events.add(
      {EventType::land, 0, contacts.ground_tag, impact, {ground.index, ground.generation}, {}});
  explain_early_press(s);
  end_jump_control(s.jump);
  refill(s.state);
  const double rebound = impact * static_cast<double>(contacts.bounce);
  // A rebound too small to see would only make the ground flicker.
  if (rebound <= greater(2 * s.p.gravity_step, s.p.tuning.tile_size)) return;
  s.vy = -rebound + lesser(contacts.ground_velocity.y * s.down, 0);
  s.jump.air_steps = 0;
  s.jump.kind = JumpKind::forced;
  s.jump.ground_jump_used = rebound > s.p.jump_speed;
  contacts = {};
  s.report(EventType::bounce, 0, rebound);
}

void report_contacts(Step& s, Vec2 planned) {
  const Contacts& contacts = s.state.contacts;
  if (contacts.ceiling && planned.y < 0 && s.vy > planned.y) {
    s.jump.sustain_left = 0;
    if (s.action != Action::wall_climb && s.action != Action::ladder && s.action != Action::swim) {
      s.report(EventType::bump, 0, -planned.y);
    }
  }
  if (contacts.ground && (!s.grounded || s.launched)) {
    land(s, greater(planned.y - contacts.ground_velocity.y * s.down, 0));
  } else if (!contacts.ground && s.grounded) {
    s.report(EventType::leave_ground);
  }
}

Action action_from_motion(const BlindStep& s) {
  if (s.state.contacts.ground) {
    if (std::abs(s.vx) <= 0.01 * s.p.tuning.tile_size) return Action::idle;
    return s.state.sprint_blend > 0.5 ? Action::sprint : Action::run;
  }
  if (s.vy >= 0) return Action::fall;
  if (s.jump.kind == JumpKind::air) return Action::air_jump;
  return s.jump.kind == JumpKind::wall ? Action::wall_jump : Action::jump;
}

void settle_action(BlindStep& s) {
  constexpr Actions airborne = actions(Action::glide, Action::wall_hang, Action::wall_slide,
                                       Action::wall_climb, Action::ladder, Action::drop);
  constexpr Actions grounded = actions(Action::slide, Action::crouch, Action::crawl);
  const Actions over = actions(Action::idle) | (s.state.contacts.ground ? airborne : grounded);
  const Action action = (actions(s.action) & over) != 0 ? action_from_motion(s) : s.action;
  if (action == s.state.action) return;
  s.report(EventType::ended, s.state.action);
  s.report(EventType::started, action);
  s.state.action = action;
}

}  // namespace

void plan_move(Step& s, const Input& input, AbilityMemory& memory) {
  MotorState& state = s.state;
  begin_step(s, input);
  if (!lock_input(s, state.input_lock_left, state.knockback_left, s.action)) {
    read_direction(s, input.stick);
  }
  tick_jump(s);

  const bool users_turn = s.motor.has_abilities && run_abilities_before(s, input, memory);
  if (state.dash.steps_left <= 1 && state.wall.lock_left == 0) face_input(s);
  if (posture_may_change(s)) choose_posture(s);
  const bool taken = (dash_in_play(s) && dash(s)) || users_turn ||
                     (ledge_in_reach(s) && hang_from_ledge(s)) ||
                     (ladder_in_play(s) && climb_ladder(s)) || (s.in_zone(Kind::water) && swim(s));
  if (!taken) {
    steer(s);
    fall_and_jump(s);
  }
  if (s.motor.has_abilities) run_abilities_after(s, input, memory);
}

void finish_move(Step& s, Vec2 velocity) {
  MotorState& state = s.state;
  const Vec2 planned{s.vx, s.vy};
  s.vx = velocity.x;
  s.vy = velocity.y;
  if (s.p.corrects_corners && may_have_just_missed(s, planned)) correct_corners(s, planned);
  retain_speed(s, planned);
  report_contacts(s, planned);
  if (s.p.tuning.platform.inherit > 0) ride_platform(s);
  if (s.p.wall_probe > 0 || !idle(state.wall)) sense_walls(s);
  if (s.p.tuning.safe_ground.enabled) mark_safe_ground(s);
  settle_action(s);
  state.velocity = {s.vx, s.vy * s.down};
  if (state.modifier != 0 && --state.modifier_left == 0) {
    s.events.add({EventType::modifier_ended, 0, state.modifier - 1U, 0, {}, {}});
    state.modifier = 0;
  }
}

bool is_routine(const MotorData& motor, const MotorState& state, const Input& input, Vec2 size) {
  constexpr Buttons other_moves =
      button::up | button::down | button::slide | button::crouch | button::dash;
  DashState dash = state.dash;
  dash.from_ground = false;
  return ((input.held | input.pressed) & other_moves) == 0 &&
         std::abs(input.stick.y) < stick_threshold && !motor.has_abilities &&
         (any_bits(dash) | any_bits(state.wall) | any_bits(state.lift)) == 0 &&
         (state.knockback_left == 0 && state.input_lock_left == 0 && state.retention_left == 0 &&
          state.lift_left == 0) &&
         (state.modifier == 0 && !state.crouched && !state.jump_forced && state.zones == 0) &&
         state.action != Action::ladder && same_bits(size, standing_size(motor.base, state));
}

void plan_routine_move(BlindStep& s, const Input& input) {
  begin_step(s, input);
  read_direction(s, input.stick);
  tick_jump(s);
  face_input(s);
  accelerate(s);
  fall_and_jump(s);
}

bool finish_routine_move(BlindStep& s) {
  if (s.grounded ? s.launched || s.p.tuning.safe_ground.enabled || may_climb_walls(s)
                 : s.p.corrects_corners && at_apex(s, s.vy)) {
    return false;
  }
  if (s.grounded) s.vy = 0;
  settle_action(s);
  s.state.velocity = {s.vx, s.vy * s.down};
  return true;
}

std::optional<Hit> Step::cast(Vec2 offset, Vec2 displacement) const {
  std::optional<Hit> hit = body.cast(flip_y(offset, down), flip_y(displacement, down));
  if (hit) hit->normal.y *= down;
  return hit;
}

std::optional<Hit> Step::cast_ray(Vec2 from, Vec2 displacement) const {
  std::optional<Hit> hit =
      body.cast_ray(body.position() + flip_y(from, down), flip_y(displacement, down));
  if (hit) hit->normal.y *= down;
  return hit;
}

std::optional<Rect> Step::overlap(const Rect& box, Kind kind) const {
  const Vec2 feet = body.position();
  const Rect relative = flip_y(box, down);
  const std::optional<Rect> found =
      body.overlap({feet + relative.min, feet + relative.max}, kinds(kind));
  if (!found) return {};
  return flip_y(Rect{found->min - feet, found->max - feet}, down);
}

}  // namespace surefoot::detail
