// Reports what a step led to: landings, bumps, a change of action and the end of a modifier.
#include "motor/moves.hpp"

namespace surefoot::detail {
namespace {

/// On the ground, a body slower than this many tiles a second is idle.
constexpr double idle_speed = 0.01;

void land(Step& s, double impact) {
  Contacts& contacts = s.state.contacts;
  s.events.add(make_event(
      EventType::land,
      {.tag = contacts.ground_tag, .value = impact, .collider = contacts.ground_collider}));
  explain_early_press(s);
  end_jump_control(s.jump);
  refill(s.state);
  s.state.steered_lift = 0;
  const double rebound = impact * static_cast<double>(contacts.bounce);
  // A rebound too small to see would only make the ground flicker.
  if (contacts.spring || rebound <= greater(2 * s.prepared.gravity_step, s.tuning().tile_size))
    return;
  s.vy = -rebound + lesser(contacts.ground_velocity.y * s.down, 0);
  s.jump.air_steps = 0;
  s.jump.kind = JumpKind::forced;
  s.jump.ground_jump_used = rebound > s.prepared.jump_speed;
  contacts = {};
  s.report(EventType::bounce, 0, rebound);
}

/// Sends an event for running into a ceiling or a wall.
void report_impact(Step& s, EventType type, Vec2 direction, double speed) {
  s.report_hit(type, touched(s, direction).value_or(Hit{.point = s.body.position()}), speed);
}

/// Whether a touch is a new impact. A body that goes on pressing against an uneven surface touches
/// it again and again, but has hit it once.
bool is_new_impact(const Step& s, Steps& quiet_left) {
  const bool is_new =
      quiet_left == 0 || s.launched || s.action == Action::dash || s.action == Action::knockback;
  quiet_left = s.prepared.quiet_steps;
  return is_new;
}

void tick_quiet_timers(BodilessStep& s) {
  MotorState& state = s.state;
  count_down(state.wall_quiet_left);
  count_down(state.ceiling_quiet_left);
  // Whatever the body hits after a jump or a throw, it hits anew.
  if (s.launched || s.events.has(EventType::bounce)) {
    state.wall_quiet_left = 0;
    state.ceiling_quiet_left = 0;
  }
}

Action action_from_motion(const BodilessStep& s) {
  if (s.state.contacts.ground) {
    if (std::abs(s.vx) <= idle_speed * s.tuning().tile_size) return Action::idle;
    return s.state.sprint_blend > 0.5 ? Action::sprint : Action::run;
  }
  if (s.vy >= 0) return Action::fall;
  if (s.jump.kind == JumpKind::air) return Action::air_jump;
  return s.jump.kind == JumpKind::wall ? Action::wall_jump : Action::jump;
}

}  // namespace

std::optional<Hit> touched(const Step& s, Vec2 direction) {
  // A rigid body may have moved a little off what it hit.
  constexpr double reach_tiles = 0.02;
  return s.cast({}, direction * (reach_tiles * s.tuning().tile_size));
}

bool may_act(move::ContactEvents /*move*/, const BodilessStep& s) {
  const Contacts& contacts = s.state.contacts;
  return contacts.ceiling || contacts.wall != 0 || contacts.ground != s.grounded ||
         (contacts.ground && s.launched);
}

bool act(move::ContactEvents /*move*/, Step& s) {
  const Contacts& contacts = s.state.contacts;
  if (contacts.ceiling && s.planned.y < 0 && s.vy > s.planned.y) {
    s.jump.sustain_left = 0;
    s.jump.least_rise = 0;
    if (is_new_impact(s, s.state.ceiling_quiet_left) && (!s.had_ceiling || s.launched) &&
        !is_holding(s.action) && s.action != Action::swim) {
      report_impact(s, EventType::bump, {0, -1}, -s.planned.y);
    }
  }
  const double into_wall = contacts.wall * s.planned.x;
  if (into_wall > 0 && contacts.wall * s.vx < into_wall &&
      is_new_impact(s, s.state.wall_quiet_left) && !is_holding(s.action) &&
      (contacts.wall != s.had_wall || s.state.dash.steps_left == s.prepared.dash_steps)) {
    report_impact(s, EventType::wall, {static_cast<double>(contacts.wall), 0}, into_wall);
  }
  if (contacts.ground && (!s.grounded || s.launched)) {
    land(s, greater(s.planned.y - contacts.ground_velocity.y * s.down, 0));
  }
  if (!contacts.ground && s.grounded && !(s.launched && s.events.has(EventType::land))) {
    s.report(EventType::leave_ground);
  }
  return false;
}

bool may_act(move::NameAction /*move*/, const BodilessStep& /*s*/) {
  return true;
}

bool act(move::NameAction /*move*/, BodilessStep& s) {
  // Landing ends the first set of actions, and leaving the ground ends the second.
  constexpr Actions airborne = actions(Action::glide, Action::wall_hang, Action::wall_slide,
                                       Action::wall_climb, Action::ladder, Action::drop);
  constexpr Actions grounded = actions(Action::slide, Action::crouch, Action::crawl);
  const Actions ended_by_contact =
      actions(Action::idle) | (s.state.contacts.ground ? airborne : grounded);
  const Action action =
      (actions(s.action) & ended_by_contact) != 0 ? action_from_motion(s) : s.action;
  if ((s.state.wall_quiet_left | s.state.ceiling_quiet_left) != 0) tick_quiet_timers(s);
  if (s.state.locked_facing != 0) s.state.facing = s.state.locked_facing;
  if (action == s.state.action) return false;
  s.report(EventType::ended, s.state.action);
  s.report(EventType::started, action);
  s.state.action = action;
  return false;
}

bool may_act(move::ModifierTimer /*move*/, const BodilessStep& s) {
  return s.state.modifier != 0;
}

bool act(move::ModifierTimer /*move*/, Step& s) {
  tick_modifier(s, s.state.modifier, s.state.modifier_left);
  return false;
}

}  // namespace surefoot::detail
