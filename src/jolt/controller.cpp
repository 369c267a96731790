#include "jolt/controller.hpp"

#include <cstddef>
#include <numbers>
#include <utility>

#include "base/text.hpp"
#include "motor/decisions.hpp"

namespace surefoot::detail::on_jolt {
namespace {

/// A speed from the solver that is smaller than this, in m/s, is rounding.
constexpr double solver_noise = 1e-3;

void prefetch_range(const void* first, const void* last) {
  const auto* start = static_cast<const char*>(first);
  const std::ptrdiff_t size = static_cast<const char*>(last) - start;
  for (std::ptrdiff_t at = 0; at <= size; at += JPH_CACHE_LINE_SIZE) {
#ifdef __GNUC__
    __builtin_prefetch(start + at);
#endif
  }
}

/// How far a point that is fixed to a body moves between two of its poses.
Vec3 carried(Vec3 point, const BodyPose& from, const BodyPose& to) {
  const Vec3 shift = to.center - from.center;
  if (from.rotation == to.rotation) return shift;
  const JPH::Quat q = (to.rotation * from.rotation.Conjugated()).Normalized();
  const Vec3 axis = from_jolt(q.GetXYZ());
  const Vec3 twice = cross(axis, point - from.center) * 2;
  return shift + twice * static_cast<double>(q.GetW()) + cross(axis, twice);
}

/// The level kick that is left once the push of a ground with this normal is taken out. A floor
/// beside that ground may have stopped a fall in its place, so beyond the push that bears the
/// weight, no more is taken out than is there.
Vec3 without_support(Vec3 kick, Vec3 normal, double gravity_step) {
  const Vec3 lean = level_part(normal) * (1 / normal.y);
  if (lean == Vec3{}) return level_part(kick);
  const double present = dot(kick, lean) / dot(lean, lean);
  return level_part(kick) - lean * lesser(kick.y, greater(present, gravity_step));
}

}  // namespace

/// Asks for what a step reads all at once. In a crowd, each controller has left the cache by the
/// time that its turn comes again, and would otherwise be fetched one line at a time.
void Controller::prefetch() const {
  const JPH::Body* in_solver = body.membership().self;
  prefetch_range(&state, &state.zones);
  prefetch_range(in_solver, in_solver + 1);
  prefetch_range(&motor, &events_);
  const JPH::MotionProperties* motion = in_solver->GetMotionProperties();
  prefetch_range(motion, motion + 1);
}

Result<Rest> Controller::room_near(Vec3 feet) const {
  const Tuning& t = prepared().tuning;
  if (!finite(feet) || greatest_part(feet) > 1e7 * t.tile_size) {
    return invalid("a position must be finite and within 10000 km of the origin");
  }
  const double reach = t.body.recovery + state.width;
  const Neighbours near(body.membership(), feet, size(), {reach, reach, reach});
  const std::optional<Rest> rest = find_room(near, Legs(prepared(), size(), feet), feet);
  if (rest) return *rest;
  return Error{ErrorCode::blocked, "there is no room for the body at " + brief_text(feet.x) + ", " +
                                       brief_text(feet.y) + ", " + brief_text(feet.z)};
}

void Controller::arrive(const Rest& rest) {
  state.position = state.previous = rest.feet;
  state.ground = state.velocity.y > 0 ? Ground3d{} : rest.ground;
  if (state.ground.on) state.velocity.y = 0;
  // Coyote time is for those who have walked off a ledge.
  state.jump.ground_jump_used = !state.ground.on;
  state.stair_lag = state.ground_turn = 0;
  state.ground_slip = 0;
  place_eye(prepared(), state, 0, body.skin());
  state.previous_eye_height = state.eye_height;
  body.move_to(state.position);
  body.set_velocity(world_velocity());
}

/// The game may have moved the body or given it an impulse.
void Controller::take_outside_changes() {
  const Vec3 impulse = body.velocity_beyond(world_velocity());
  if (!body.is_at(state.position)) state.position = body.feet();
  if (state.held_body != no_body) return;
  if (state.ground.on && impulse.y > 0) {
    state.velocity = world_velocity();
    state.ground = {};
    state.jump.ground_jump_used = true;
    events_.add({EventType::leave_ground, 0, 0, 0, {}, {}});
  }
  state.velocity = state.velocity + (state.ground.on ? level_part(impulse) : impulse);
}

Vec3 Controller::carry_by(const JPH::Body& ground, const BodyPose& from, const BodyPose& to) const {
  if (!state.ground.on || carrier_ != state.ground.body) return carried(state.position, from, to);
  return gripped_motion(ground, state.ground.normal, carried(state.position, from, to),
                        to.center - from.center);
}

void Controller::ride_ground() {
  const Prepared& p = prepared();
  const JPH::Body* ground = state.ground.on ? find_body(body.world(), state.ground.body) : nullptr;
  carry_ = {};
  state.ground_turn = 0;
  carrier_ = no_body;
  borne_ = false;
  if (ground == nullptr || ground->IsStatic()) return;
  const BodyPose now = pose_after(*ground, 0);
  carrier_ = state.ground.body;
  carrier_pose_ = now;
  const Vec3 carry = carry_by(*ground, now, pose_after(*ground, p.dt));
  const double dropping_away = state.ground.velocity.y - carry.y / p.dt - p.gravity_step;
  const bool thrown = ground->IsDynamic()
                          ? outruns_ground(own_rise() - p.gravity_step, carry.y / p.dt)
                          : p.tuning.platform.fly_off && dropping_away > 0.01 * p.tuning.tile_size;
  if (thrown) {
    carrier_ = no_body;
    state.velocity = level_part(world_velocity()) + upward(own_rise());
    state.ground = {};
    events_.add({EventType::leave_ground, 0, 0, 0, {}, {}});
    return;
  }
  carry_ = carry;
  borne_ = ground->IsDynamic() && rests_in_solver(*ground, carry.y / p.dt);
  if (p.tuning.platform.turn_rider && ground->IsActive()) {
    const auto spin = static_cast<double>(ground->GetAngularVelocity().GetY());
    state.ground_turn = spin * p.dt * (180 / std::numbers::pi);
    state.yaw = wrapped_degrees(state.yaw + state.ground_turn);
    if (state.heading) state.heading = wrapped_degrees(*state.heading + state.ground_turn);
  }
}

/// A wall, ledge or ladder carries whoever holds it, up to and including the step of letting go.
void Controller::ride_hold() {
  const Step3d& s = *step_;
  const std::uint32_t held = s.held_body != no_body ? s.held_body : state.held_body;
  const JPH::Body* hold = start_ground().on ? nullptr : find_body(body.world(), held);
  if (hold == nullptr) return;
  carrier_ = held;
  carrier_pose_ = pose_after(*hold, 0);
  carry_ = carry_by(*hold, carrier_pose_, pose_after(*hold, prepared().dt));
}

void Controller::resize(Capsule wanted) {
  const Capsule now = size();
  if (wanted.radius == now.radius && wanted.height == now.height) return;
  if (wanted.radius > now.radius || wanted.height > now.height) {
    const Neighbours near(body.membership(), state.position, wanted, {});
    Touches touches;
    near.touches(state.position, wanted, 0, touches);
    const Legs legs(prepared(), wanted, state.position);
    for (const Touch& touch : touches) {
      // A taller body can meet only what is overhead; a wider one is freed by the next stride.
      const bool in_the_way = wanted.radius > now.radius
                                  ? touch.normal.y < legs.floor_normal
                                  : touch.point.y > state.position.y + now.height - now.radius;
      const bool leaned_on = touch.mobility == Mobility::dynamic && touch.normal.y > -0.1;
      if (in_the_way && touch.gap < -(leaned_on ? 2.5 * body.skin() : 2 * legs.tolerance)) return;
    }
  }
  state.width = 2 * wanted.radius;
  state.height = wanted.height;
  body.set_size(wanted);
  body.move_to(state.position);
}

/// The direction from the ground's point of contact to the middle of the round foot.
Vec3 Controller::foot_normal() const {
  const Vec3 normal = direction_of(state.position + upward(state.width / 2) - state.ground.point);
  return normal.y >= prepared().floor_normal ? normal : upward(1);
}

Vec3 Controller::creep() const {
  const Step3d& s = *step_;
  const Vec3 normal = state.ground.normal;
  // Slopes of under a degree are floors that are not quite true.
  if (!start_ground().on || s.wish != Vec3{} || normal.y > 0.9999) return {};
  return level_part(normal) * (s.tuning().slope.creep_speed / normal.y);
}

/// How far from the body anything can matter in a move.
Vec3 Controller::reach_for(const Legs& legs, Vec3 displacement) const {
  const double distance = length(displacement);
  const double across = distance + legs.capsule.radius;
  return {across, across + greater(legs.step_up, legs.snap) + distance * legs.steepest, across};
}

void Controller::before_step(const Input& input) {
  prefetch();
  expect(!step_, "Character3d::before_step was called twice with no after_step between");
  const Prepared& p = prepared();
  events_.clear();
  Step3d& s = step_.emplace(MotorAccess::data(motor), p, state, body.membership(), events_);
  take_outside_changes();
  ride_ground();
  read_input(s, input);
  const Capsule wanted = wanted_size(s);
  resize(wanted);
  take_posture(s, wanted);

  start_velocity_ = plan_velocity(s);
  ride_hold();
  const Legs legs(p, size(), state.position);
  Neighbours near(
      body.membership(), state.position + carry_ * 0.5, size(),
      reach_for(legs, start_velocity_ * p.dt + s.shift) + Vec3{1, 1, 1} * (length(carry_) / 2),
      p.dt);
  Yielding yielding{.enabled = true, .depth = body.skin(), .origin = state.position + carry_};
  brace_ = {};
  pushing_ = false;
  if (among_dynamic_) {
    loose_.clear();
    low_edges_.clear();
  }
  among_dynamic_ = near.any_dynamic();
  if (among_dynamic_) {
    lean_on_crates(near, legs, yielding);
  } else {
    state.stalled_steps = 0;
  }

  displacement_ = (start_velocity_ + creep()) * p.dt + s.shift;
  planned_ = start();
  near.look_ahead(p.dt);
  travel(near, legs, yielding, carry_, displacement_, planned_);
  hand_to_solver();
}

/// Gives the body the velocity that makes the planned move.
void Controller::hand_to_solver() {
  const Prepared& p = prepared();
  // The solver usually sees neither the ground nor gravity. It is shown gravity when something
  // pulls against it, and the ground too when that is a dynamic body.
  borne_ = borne_ && start_ground().on && !steps_down_from_ground();
  sink_ = std::exchange(state.pulled, false) && start_ground().on ? -p.gravity_step : 0;
  held_up_ = 0;
  if (borne_) {
    sink_ = own_rise() - p.gravity_step - frame().y;
    brace_ = brace_ - foot_normal() * greater(body.skin() + dot(foot_normal(), brace_), 0);
  }
  if (brace_ != Vec3{}) body.move_to(state.position + brace_);
  given_velocity_ = (planned_.feet + brace_ - body.feet()) * (1 / p.dt) + upward(sink_);
  body.set_mass(p.tuning.body.mass);
  body.set_velocity(given_velocity_);
  body.face(state.heading.value_or(state.yaw));
  body.wake();
  press_on_ground();
}

/// What the solver added to the character's velocity.
Vec3 Controller::solver_kick() const {
  const Vec3 kick = body.velocity_beyond(given_velocity_);
  // Anything harder than this many gravities is a contact or a joint, and not a force.
  constexpr double hardest_force = 10;
  if (borne_ || (!pushing_ && length(kick) < hardest_force * prepared().gravity_step)) return kick;
  // A step up or a slide round a corner moves the body faster than its velocity. Whatever the
  // solver did only to stop that extra motion is no momentum.
  const Vec3 extra = given_velocity_ - upward(sink_) - planned_.velocity - planned_.frame;
  const Vec3 way = direction_of(kick);
  return kick + way * clamped(dot(extra, way), -length(kick), 0);
}

/// Decides whether the solver has lifted a standing character, and keeps only the part of its kick
/// and shove that the ground does not take.
void Controller::take_lift(Vec3 carry, Vec3& kick, Vec3& shove, Travel& outcome) {
  const Prepared& p = prepared();
  const double noise = solver_noise * p.tuning.tile_size;
  // A joint that has been shortened moves the body without giving it any speed.
  const double hoist = shove.y - (sink_ + body.velocity_beyond(given_velocity_).y) * p.dt;
  const double least_hoist = body.skin() / 50;
  if (borne_) {
    solver_rise_ = frame().y + sink_ + kick.y;
    // Ground cannot speed up a body that is moving away from it, so something else did.
    const bool parting = solver_rise_ - carry.y / p.dt > noise;
    state.pulled = (parting && kick.y > noise) || hoist > least_hoist;
    kick = without_support(kick, foot_normal(), p.gravity_step);
    shove = kick * p.dt;
    return;
  }
  const double lift = kick.y - lift_from_edges(kick);
  const bool hoisted = low_edges_.empty() && brace_ == Vec3{} && hoist > least_hoist;
  if (lift > p.gravity_step + noise || (hoisted && lift > p.gravity_step - noise)) {
    outcome.ground = {};
    kick.y = lift - p.gravity_step;
    shove.y = kick.y * p.dt + (hoisted ? hoist : 0);
    return;
  }
  state.pulled = lift > noise || hoisted;
  held_up_ = lift;
  kick.y = 0;
  shove.y = 0;
}

Travel Controller::move_again(Vec3 carry, Vec3 shove) {
  const Prepared& p = prepared();
  Vec3 kick = solver_kick();
  Travel outcome = start();
  if (outcome.ground.on) {
    take_lift(carry, kick, shove, outcome);
  } else if (is_holding(step_->action)) {
    kick = {};
    shove = {};
  }
  outcome.velocity = outcome.velocity + kick;
  const JPH::Body* ground = find_body(body.world(), outcome.ground.body);
  const double rise = borne_ ? solver_rise_ : own_rise() - p.gravity_step;
  if (ground != nullptr && ground->IsDynamic() && outruns_ground(rise, carry.y / p.dt)) {
    // The ground has stopped beneath it, and it flies on with its own momentum.
    const Vec3 momentum = level_part(outcome.frame) + upward(rise);
    outcome = {.feet = outcome.feet, .velocity = outcome.velocity + momentum};
    shove = shove + momentum * p.dt;
    carry = {};
    state.lift = {};
    state.lift_left = 0;
  }
  const Vec3 displacement = displacement_ + shove;
  const Legs legs(p, size(), state.position);
  const Neighbours near(body.membership(), state.position, size(),
                        reach_for(legs, displacement) + Vec3{1, 1, 1} * length(carry), p.dt);
  // Where the plan left the crates to the solver, they may overlap by its slop too.
  const Yielding yielding{.enabled = true,
                          .stops = pushing_,
                          .depth = body.skin() * (pushing_ ? 2 : 1),
                          .origin = state.position + carry,
                          .loose = loose_};
  travel(near, legs, yielding, carry, displacement, outcome);

  // Jammed between dynamic bodies, it must not be left unable to jump.
  const double asked = displacement_.y - (start_ground().wedged ? p.gravity_step * p.dt : 0);
  if (pushing_ && !outcome.ground.on && asked < 0 && kick.y > 0 &&
      std::abs(outcome.velocity.y) < p.gravity_step / 4) {
    outcome.ground = {.on = true, .wedged = true, .point = outcome.feet, .normal = upward(1)};
  }
  return outcome;
}

Events Controller::after_step() {
  prefetch();
  expect(step_.has_value(), "Character3d::after_step was called with no before_step");
  const JPH::Body* ridden = find_body(body.world(), carrier_);
  const Vec3 carry =
      ridden != nullptr ? carry_by(*ridden, carrier_pose_, pose_after(*ridden, 0)) : carry_;
  const bool as_planned = body.is_at(planned_.feet + brace_);
  const bool ground_as_planned =
      greatest_part(carry - carry_) <= state.width * 1e-4 + greatest_part(state.position) * 2e-7;
  if (!as_planned || !ground_as_planned || among_dynamic_ || sink_ != 0) {
    planned_ = move_again(carry, as_planned ? Vec3{} : body.feet() - brace_ - planned_.feet);
  }

  weigh_on_ground(planned_);
  finish_step(*step_, planned_, body.skin());
  step_.reset();
  if (!body.is_at(state.position)) body.move_to(state.position);
  body.set_velocity(world_velocity());
  // Copying the whole of it would cost a crowd more than a tenth of its time.
  Events events;
  for (const Event& event : events_) events.add(event);
  return events;
}

}  // namespace surefoot::detail::on_jolt
