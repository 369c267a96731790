#include "jolt/motor3d.hpp"

#include <algorithm>

#include "jolt/moves3d.hpp"

namespace surefoot::detail::on_jolt {
namespace {

constexpr double fastest_metres_per_second = 500;
/// Meeting a wall more slowly than this, in m/s, is no event.
constexpr double slowest_impact = 0.25;

double steering_axis(const Step3d& s, Buttons less, Buttons more, double stick) {
  if (s.holds(less | more)) return (s.holds(more) ? 1 : 0) - (s.holds(less) ? 1 : 0);
  return std::isfinite(stick) ? clamped(stick, -1, 1) : 0;
}

/// Runs the 3D form of each move, for `plan_in_order`.
struct RunMoves3d {
  Step3d& s;

  bool operator()(move::Gravity /*move*/) {
    apply_gravity(s, s.prepared.max_fall);
    return false;
  }
  bool operator()(move::Rise /*move*/) {
    // A launch ends a slide or a hold on a wall.
    if (s.launched && s.action != Action::knockback) s.action = Action::idle;
    shape_rise(s);
    return false;
  }
  /// A platform's speed does not outlast another move's control.
  bool operator()(move::ExpireSpeed /*move*/) {
    if (!s.grounded && s.state.lift_left == 0) s.state.lift = {};
    return false;
  }

  /// Any other move has a 3D form, or is the same as in 2D, or does not exist in 3D.
  template <class Move>
  bool operator()([[maybe_unused]] Move move) {
    if constexpr (requires { act_3d(move, s); }) {
      return act_3d(move, s);
    } else if constexpr (requires { act(move, s); }) {
      return may_act(move, s) && act(move, s);
    } else {
      return false;
    }
  }
};

/// Keeps some of the platform's velocity on leaving it.
void leave_platform(Step3d& s, const Travel& outcome) {
  Character3dState& state = s.state;
  const Tuning::Platform& tuning = s.tuning().platform;
  const bool was_carried = s.grounded || state.held_body != no_body;
  state.held_body = is_holding(s.action) ? s.held_body : no_body;
  if (was_carried && outcome.frame != Vec3{}) {
    state.lift = outcome.frame;
    state.lift_left = static_cast<Steps>(s.prepared.lift_steps + 1);
  }
  if (state.ground.on || state.held_body != no_body) {
    count_down(state.lift_left);
    if (state.lift_left == 0) state.lift = {};
  } else if (state.lift_left > 0) {
    const Vec3 kept = was_carried ? state.lift * tuning.inherit : Vec3{};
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

/// A body that goes on pressing against a wall has run into it once. It is called while the state
/// is still that of the step before.
void report_wall(Step3d& s, const Travel& outcome) {
  if (!outcome.wall || is_holding(s.action)) return;
  const WallImpact& wall = *outcome.wall;
  const Character3dState& before = s.state;
  const double least = slowest_impact * s.tuning().tile_size;
  const auto nears = [&](Vec3 velocity) {
    return wall.approach - dot(wall.normal, velocity) > least;
  };
  const Vec3 moved = outcome.feet - before.position;
  const bool closed_a_gap = nears(moved * (1 / s.prepared.dt));
  const bool dash_began =
      before.dash.steps_left > 0 && before.dash.steps_left == s.prepared.dash_steps;
  if (wall.speed <= least ||
      !(closed_a_gap || nears(before.velocity + before.ground.velocity) || dash_began))
    return;
  s.events.add({EventType::wall, 0, s.probe.tag_of(wall.body), wall.speed, body_id(wall.body), {}});
}

void report_outcome(Step3d& s, const Travel& outcome) {
  // A climber or swimmer may press on a ceiling for as long as they like.
  if (outcome.bump_speed && !is_holding(s.action) && s.action != Action::swim) {
    s.jump.sustain_left = 0;
    s.report(EventType::bump, 0, *outcome.bump_speed);
  }
  if (outcome.ground.on && (!s.grounded || s.launched)) {
    s.events.add({EventType::land,
                  0,
                  s.probe.tag_of(outcome.ground.body),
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
    if (s.jump.kind == JumpKind::wall) return Action::wall_jump;
    return s.jump.kind == JumpKind::air ? Action::air_jump : Action::jump;
  }
  const bool still = length(state.velocity) <= 0.01 * s.tuning().tile_size;
  if (state.crouched) return still ? Action::crouch : Action::crawl;
  if (still) return Action::idle;
  return state.sprint_blend > 0.5 ? Action::sprint : Action::run;
}

void report_zone(Step3d& s, EventType type, ZoneMet3d zone) {
  s.events.add(make_event(type, {.detail = static_cast<std::uint8_t>(zone.kind), .tag = zone.tag}));
}

/// Reports the zones that it entered and left, even those that it crossed within the step.
void sense_zones(Step3d& s) {
  Character3dState& state = s.state;
  if (!s.probe.has_zones() && state.zones == 0) return;
  const Vec3 moved = state.position - state.previous;
  const ZonesMet now = s.probe.zones_along({}, {});
  ZonesMet met = length(moved) > state.width / 2 ? s.probe.zones_along(moved * -1, moved) : now;
  for (const ZoneMet3d zone : met) {
    const bool was_in = std::ranges::find(state.zones_met, zone) != state.zones_met.end();
    if (was_in) continue;
    report_zone(s, EventType::enter_zone, zone);
    if (!now.has(zone)) report_zone(s, EventType::leave_zone, zone);
  }
  for (const ZoneMet3d zone : state.zones_met) {
    if (zone.kind != Kind::solid && !now.has(zone)) report_zone(s, EventType::leave_zone, zone);
  }
  state.zones_met = {};
  std::ranges::copy(now, state.zones_met.begin());
  state.zones = 0;
  for (const ZoneMet3d zone : state.zones_met) {
    if (zone.kind != Kind::solid) state.zones |= kinds(zone.kind);
  }
}

/// A slide begins with a press or a landing, so that holding the button does not repeat it.
bool slides(const Step3d& s) {
  const Tuning::Slide& tuning = s.tuning().slide;
  if (!tuning.enabled || !s.grounded || !s.holds(button::slide)) return false;
  const bool begins = (s.pressed & button::slide) != 0 || s.jump.air_steps > 0;
  return (begins || s.previous_action == Action::slide) && s.allows(Action::slide) &&
         length(s.state.velocity) > tuning.min_speed;
}

}  // namespace

void match_heading(const Tuning& tuning, Character3dState& state) {
  if (!tuning.heading.turn_degrees_per_second) {
    state.heading.reset();
  } else if (!state.heading) {
    state.heading = state.yaw;
  }
}

void read_input(Step3d& s, const Input& input) {
  Character3dState& state = s.state;
  turn_view(s.prepared, state, input.look);
  match_heading(s.tuning(), state);
  s.grounded = state.ground.on;
  s.vetoed = state.vetoed;
  read_buttons(s, input, state.held);
  state.held = input.held;
  if (lock_input(s, state.input_lock_left, state.knockback_left, s.action)) return;
  const double right = steering_axis(s, button::left, button::right, input.stick.x);
  const double forward = steering_axis(s, button::back, button::forward, input.stick.y);
  s.input = {s.held, s.pressed, {right, forward}, finite(input.look) ? input.look : Vec2{}};
  if (right == 0 && forward == 0) return;
  const Vec3 ahead = heading(state.yaw);
  s.wish = limited(ahead * forward + Vec3{-ahead.z, 0, ahead.x} * right, 1);
}

Capsule wanted_size(Step3d& s) {
  const Tuning& t = s.tuning();
  // In water and on a hold, the same buttons mean down.
  const bool free = !is_holding(s.previous_action) && s.previous_action != Action::swim;
  if (slides(s)) s.action = Action::slide;
  s.state.crouched =
      s.action == Action::slide || (t.crouch.enabled && s.holds(button::crouch | button::down) &&
                                    free && s.allows(Action::crouch));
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
  s.leaves_ground =
      s.launched || (s.vy < 0 && dot(s.velocity - upward(s.vy), s.state.ground.normal) > 0);
  if (s.grounded && !s.leaves_ground) s.vy = 0;
  return limited(s.velocity - upward(s.vy), fastest_metres_per_second * s.tuning().tile_size);
}

void finish_step(Step3d& s, const Travel& outcome, double skin) {
  Character3dState& state = s.state;
  report_wall(s, outcome);
  state.previous = state.position;
  state.position = outcome.feet;
  state.velocity = outcome.ground.on ? level_part(outcome.velocity) : outcome.velocity;
  state.ground = outcome.ground;
  state.steep_normal = outcome.steep_normal;
  leave_platform(s, outcome);
  report_outcome(s, outcome);
  place_eye(s.prepared, state, outcome.stepped, skin);
  sense_walls(s);
  sense_zones(s);
  const bool turned = state.heading && s.heading_before;
  state.heading_turn = turned ? wrapped_degrees(*state.heading - *s.heading_before) : 0;

  const Action action = s.action == Action::idle ? action_from_outcome(s) : s.action;
  if (action != state.action) {
    s.report(EventType::ended, state.action);
    s.report(EventType::started, action);
    state.action = action;
  }
  tick_chain(s);
  tick_modifier(s, state.modifier, state.modifier_left);
}

void interrupt(Character3dState& state, Steps regrab_steps) {
  end_jump_control(state.jump);
  state.dash.steps_left = 0;
  state.jump_forced = false;
  state.lift_left = 0;
  state.lift = state.steep_normal = {};
  state.load = 0;
  state.ground_slip = 0;
  state.chained_jumps = 0;
  state.chain_steps = 0;
  state.wall = {.stamina_used = state.wall.stamina_used};
  state.held_body = no_body;
  if (is_holding(state.action)) state.wall.regrab_left = regrab_steps;
}

}  // namespace surefoot::detail::on_jolt
