// The dash, and the jumps that differ between 2D and 3D.
#include <utility>

#include "jolt/moves3d.hpp"

namespace surefoot::detail::on_jolt {
namespace {

constexpr std::uint8_t longest_chain = 3;

/// The launch speed of a jump off the ground, which grows with the run and along a chain.
double next_ground_jump_speed(Step3d& s) {
  const Tuning::Chain& chain = s.tuning().chain;
  const double run = length(s.velocity);
  const double speed = s.prepared.jump_speed + s.tuning().jump.run_gain * run;
  if (chain.time == 0) return speed;
  std::uint8_t& place = s.state.chained_jumps;
  const bool too_slow = place == longest_chain - 1 && run < chain.third_min_speed;
  place = place >= longest_chain || too_slow ? 1 : static_cast<std::uint8_t>(place + 1);
  const double strengths[longest_chain] = {1, chain.second_strength, chain.third_strength};
  return speed * strengths[place - 1];
}

/// Returns true if it uses the press, or if the press must wait for the cooldown.
bool jump_off_ground(Step3d& s, bool has_jump) {
  Character3dState& state = s.state;
  const bool may_jump = wants_jump(s) && s.prepared.jump_speed > 0 && s.allows(Action::jump);
  const bool off_steep =
      s.tuning().slope.jump_off_steep && state.steep_normal != Vec3{} && s.vy >= 0 && may_jump;
  if (state.jump_cooldown_left > 0 && (off_steep || has_jump)) {
    if ((s.pressed & button::jump) != 0) {
      s.report(EventType::refused_jump, Refusal::cooling_down, state.jump_cooldown_left);
    }
    return true;
  }
  if (!off_steep && !(has_jump && may_jump)) return false;
  launch(s, s.grounded || off_steep ? JumpKind::ground : JumpKind::coyote,
         next_ground_jump_speed(s));
  state.jump_cooldown_left =
      static_cast<Steps>(whole_steps(s.tuning().jump.cooldown, s.tuning().step_rate));
  return true;
}

}  // namespace

void tick_chain(Step3d& s) {
  Character3dState& state = s.state;
  if (state.chained_jumps == 0) return;
  const bool own_jump = s.jump.kind == JumpKind::ground || s.jump.kind == JumpKind::coyote;
  const bool flying = (actions(state.action) & actions(Action::jump, Action::fall)) != 0;
  if (state.ground.on || !s.jump.ground_jump_used) {
    count_up(state.chain_steps);
  } else {
    state.chain_steps = 0;
  }
  const bool in_time =
      state.chain_steps <= whole_steps(s.tuning().chain.time, s.tuning().step_rate);
  if (in_time && (state.ground.on || (own_jump && flying))) return;
  state.chained_jumps = 0;
  state.chain_steps = 0;
}

bool act_3d(move::Dash /*move*/, Step3d& s) {
  const Tuning::Dash& tuning = s.tuning().dash;
  Character3dState& state = s.state;
  if (state.jump_forced) s.vetoed |= actions(Action::dash);
  const DashPhase phase = tick_dash(s, state.dash);
  if (phase == DashPhase::starting) {
    const Vec3 way =
        s.wish == Vec3{} ? heading(state.heading.value_or(state.yaw)) : direction_of(s.wish);
    s.velocity = way * tuning.speed;
    s.vy = 0;
    face_toward(state, way);
    state.wall.ledge_side = 0;
    state.wall.lock_left = 0;
  } else if (phase == DashPhase::ended && tuning.end_speed && s.action != Action::custom) {
    s.velocity = limited(s.velocity, *tuning.end_speed);
  }
  if (state.dash.steps_left == 0) return false;
  s.action = Action::dash;
  return true;
}

/// Ends a dash that has been jumped out of. The dash's speed is kept.
bool act_3d(move::LeaveDash /*move*/, Step3d& s) {
  if (!s.launched || s.action != Action::dash) return false;
  s.state.dash.steps_left = 0;
  s.action = Action::idle;
  shape_rise(s);
  if (s.tuning().jump.forces_after_jump) apply_gravity(s, s.prepared.max_fall);
  return false;
}

bool act_3d(move::ForcedJump /*move*/, Step3d& s) {
  if (!std::exchange(s.state.jump_forced, false)) return false;
  launch(s, JumpKind::forced, s.launch_speed);
  return true;
}

bool act_3d(move::GroundJump /*move*/, Step3d& s) {
  if (s.jump.press_age == 0) return false;
  const bool in_time = s.jump.air_steps == 0 || s.jump.air_steps < s.prepared.coyote_steps;
  return jump_off_ground(s, in_time && has_ground_jump(s.prepared, s.jump, s.jump.air_steps));
}

/// Keeps the press for the ground jump, if the ground will be reached while the press still counts.
bool act_3d(move::AwaitLanding /*move*/, Step3d& s) {
  if (s.jump.press_age == 0 || s.grounded) return false;
  const ComingFall fall = coming_fall(s, s.state.wall.jump_side != 0);
  if (fall.seconds == 0) return false;
  const auto walkable = [&](const Hit3d& hit) { return hit.normal.y >= s.prepared.floor_normal; };
  const Vec3 way = s.velocity * fall.seconds - upward(fall.depth);
  std::optional<Hit3d> hit = s.probe.cast({}, way);
  if (!hit) return false;
  Vec3 landing = way * hit->fraction;
  if (!walkable(*hit)) {
    // The body will go on down the wall that it meets.
    const Vec3 rest = upward(way.y - landing.y);
    hit = s.probe.cast(landing, rest);
    if (!hit || !walkable(*hit)) return false;
    landing = landing + rest * hit->fraction;
  }
  // A player who presses above a hazard or water means not to land.
  const ZonesMet met = s.probe.zones_along({}, landing);
  return std::none_of(met.begin(), met.end(), [](const ZoneMet3d& zone) {
    return zone.kind == Kind::hazard || zone.kind == Kind::water;
  });
}

/// Uses the ground jump that `jump.keep_off_ledges` has kept past coyote time.
bool act_3d(move::KeptJump /*move*/, Step3d& s) {
  return s.jump.press_age > 0 && s.tuning().jump.keep_off_ledges &&
         jump_off_ground(s, has_ground_jump(s.prepared, s.jump, s.jump.air_steps));
}

}  // namespace surefoot::detail::on_jolt
