#include "jolt/controller.hpp"

#include <numbers>

#include "base/text.hpp"

namespace surefoot::detail::on_jolt {
namespace {

/// The solver cannot hold a body still against many more times its own weight than this.
double most_force_on(const JPH::Body& body, const Prepared& p) {
  constexpr double forty_gravities = 400;
  const auto inverse_mass = static_cast<double>(body.GetMotionProperties()->GetInverseMass());
  return forty_gravities * p.tuning.tile_size / greater(inverse_mass, 1e-12);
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

/// The mass that an upright force at this point has to move.
double mass_at(const JPH::Body& body, Vec3 point) {
  const JPH::Vec3 lever =
      to_jolt(point - from_jolt(body.GetCenterOfMassPosition())).Cross(JPH::Vec3::sAxisY());
  const float inverse = body.GetMotionProperties()->GetInverseMass() +
                        lever.Dot(body.GetInverseInertia().Multiply3x3(lever));
  return 1 / greater(static_cast<double>(inverse), 1e-12);
}

}  // namespace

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
  place_eye(prepared(), state, 0, body.skin());
  state.previous_eye_height = state.eye_height;
  body.move_to(state.position);
  body.set_velocity(world_velocity());
}

/// The game may have moved the body or given it an impulse.
void Controller::take_outside_changes() {
  const Vec3 impulse = body.velocity_beyond(world_velocity());
  if (!body.is_at(state.position)) state.position = body.feet();
  if (state.ground.on && impulse.y > 0) {
    state.velocity = world_velocity();
    state.ground = {};
    state.jump.ground_jump_used = true;
    events_.add({EventType::leave_ground, 0, 0, 0, {}, {}});
  }
  state.velocity = state.velocity + (state.ground.on ? level_part(impulse) : impulse);
}

void Controller::ride_ground() {
  const Prepared& p = prepared();
  const JPH::Body* ground = state.ground.on ? find_body(body.world(), state.ground.body) : nullptr;
  carry_ = {};
  state.ground_turn = 0;
  ground_pose_.reset();
  if (ground == nullptr || ground->IsStatic()) return;
  const BodyPose now = pose_after(*ground, 0);
  const Vec3 carry = carried(state.position, now, pose_after(*ground, p.dt));
  const double dropping_away = state.ground.velocity.y - carry.y / p.dt - p.gravity_step;
  if (p.tuning.platform.fly_off && ground->IsKinematic() &&
      dropping_away > 0.01 * p.tuning.tile_size) {
    state.velocity = world_velocity();
    state.ground = {};
    events_.add({EventType::leave_ground, 0, 0, 0, {}, {}});
    return;
  }
  carry_ = carry;
  ground_pose_ = now;
  if (p.tuning.platform.turn_rider && ground->IsActive()) {
    const auto spin = static_cast<double>(ground->GetAngularVelocity().GetY());
    state.ground_turn = spin * p.dt * (180 / std::numbers::pi);
    state.yaw = wrapped_degrees(state.yaw + state.ground_turn);
  }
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

Vec3 Controller::creep() const {
  const Step3d& s = *step_;
  const Vec3 normal = state.ground.normal;
  // Slopes of under a degree are floors that are not quite true.
  if (!start_.ground.on || s.wish != Vec3{} || normal.y > 0.9999) return {};
  return level_part(normal) * (s.tuning().slope.creep_speed / normal.y);
}

/// Limits the force on the dynamic bodies that it touches, and hands them to the solver.
void Controller::lean_on_crates(const Neighbours& near, const Legs& legs, Yielding& yielding) {
  const Prepared& p = prepared();
  const double skin = body.skin();
  Touches sides;
  Settler(near, legs, yielding).sides(state.position, start_.ground, sides);
  const JPH::Body* ground = find_body(body.world(), start_.ground.body);
  if (ground != nullptr && !ground->IsDynamic()) sides.add({.normal = start_.ground.normal});

  for (const Touch& crate : sides) {
    if (crate.mobility != Mobility::dynamic) continue;
    double acceleration = p.tuning.body.push_acceleration;
    // Sinking into a crate shows that it is jammed, and too much force would squirt it out.
    if (crate.gap < -1.1 * skin) {
      const double force = most_force_on(*find_body(body.world(), crate.body), p) / 4;
      acceleration = lesser(acceleration, force / p.tuning.body.mass);
    }
    const Vec3 into = direction_of(level_part(crate.normal)) * -1;
    const double most = greater(dot(state.velocity, into), 0) + acceleration * p.dt;
    start_.velocity = start_.velocity - into * greater(dot(start_.velocity, into) - most, 0);
    if (crate.gap > -0.3 * skin) continue;
    pushing_ = true;
    yielding.in_solver.add(crate.body);
    // The solver must also see the wall or floor behind, or the crate would sink through the body.
    for (const Touch& wall : sides) {
      if (wall.mobility == Mobility::dynamic || dot(wall.normal, crate.normal) > -0.3) continue;
      brace_ = brace_ - wall.normal * greater(skin + dot(wall.normal, brace_), 0);
    }
  }
}

void Controller::press_on_ground() {
  const JPH::Body* ground = find_body(body.world(), state.ground.body);
  if (ground == nullptr || !ground->IsDynamic() || state.load == 0 || !start_.ground.on) return;
  body.world().GetBodyInterfaceNoLock().AddForce(ground->GetID(), to_jolt(upward(-state.load)),
                                                 to_jolt_position(state.ground.point));
}

/// Finds the force between the feet and a dynamic ground: the character's weight on one that holds
/// firm, and none on one that falls freely. Solved implicitly, so a light one is not shot away.
void Controller::weigh_on_ground(const Travel& outcome) {
  const Prepared& p = prepared();
  const JPH::Body* ground = find_body(body.world(), outcome.ground.body);
  if (ground == nullptr || !ground->IsDynamic()) {
    state.load = 0;
    return;
  }
  const double mass = p.tuning.body.mass;
  const double other = mass_at(*ground, outcome.ground.point);
  const bool same = start_.ground.body == outcome.ground.body;
  const double stopped = same ? outcome.ground.velocity.y - state.ground.velocity.y
                              : outcome.landing_speed.value_or(0);
  const double load = same ? state.load : 0;
  const double needed = mass * (p.gravity_step + stopped) / p.dt;

  state.load =
      clamped(load + (needed - load) * other / (mass + other), 0, most_force_on(*ground, p));
}

/// How far from the body anything can matter in a move.
Vec3 Controller::reach_for(const Legs& legs, Vec3 displacement) const {
  const double distance = length(displacement);
  const double across = distance + legs.capsule.radius;
  return {across, across + greater(legs.step_up, legs.snap) + distance * legs.steepest, across};
}

void Controller::before_step(const Input& input) {
  expect(!step_, "Character3d::before_step was called twice with no after_step between");
  const Prepared& p = prepared();
  events_.clear();
  take_outside_changes();
  ride_ground();
  Step3d& s = step_.emplace(p, state, events_);
  read_input(s, input);
  const Capsule wanted = wanted_size(s);
  resize(wanted);
  take_posture(s, wanted);

  start_ = {.feet = state.position, .velocity = plan_velocity(s), .frame = carry_ * (1 / p.dt)};
  if (!s.launched) start_.ground = state.ground;
  const Legs legs(p, size(), state.position);
  Neighbours near(body.membership(), state.position + carry_ * 0.5, size(),
                  reach_for(legs, start_.velocity * p.dt) + Vec3{1, 1, 1} * (length(carry_) / 2),
                  p.dt);
  Yielding yielding{.enabled = true, .depth = body.skin(), .origin = state.position + carry_};
  brace_ = {};
  pushing_ = false;
  among_dynamic_ = near.any_dynamic();
  if (among_dynamic_) lean_on_crates(near, legs, yielding);

  displacement_ = (start_.velocity + creep()) * p.dt;
  planned_ = start_;
  near.look_ahead(p.dt);
  travel(near, legs, yielding, carry_, displacement_, planned_);

  if (brace_ != Vec3{}) body.move_to(state.position + brace_);
  given_velocity_ = (planned_.feet + brace_ - body.feet()) * (1 / p.dt);
  body.set_mass(p.tuning.body.mass);
  body.set_velocity(given_velocity_);
  body.face(state.yaw);
  body.wake();
  press_on_ground();
}

Travel Controller::move_again(Vec3 carry, Vec3 shove) {
  const Prepared& p = prepared();
  Vec3 kick = body.velocity_beyond(given_velocity_);
  Travel outcome = start_;
  // On the ground it is lifted only by a force that beats gravity, not by a crate's edge.
  const bool lifted = !among_dynamic_ && kick.y > p.gravity_step;
  if (outcome.ground.on && lifted) {
    outcome.ground = {};
  } else if (outcome.ground.on) {
    kick.y = shove.y = 0;
  }
  outcome.velocity = outcome.velocity + kick;
  const Vec3 displacement = displacement_ + shove;
  const Legs legs(p, size(), state.position);
  const Neighbours near(body.membership(), state.position, size(),
                        reach_for(legs, displacement) + Vec3{1, 1, 1} * length(carry), p.dt);
  // Where the plan left the crates to the solver, they may overlap by its slop too.
  const Yielding yielding{true, pushing_, body.skin() * (pushing_ ? 2 : 1), state.position + carry};
  travel(near, legs, yielding, carry, displacement, outcome);

  // Jammed between dynamic bodies, it must not be left unable to jump.
  const double asked = displacement_.y - (start_.ground.wedged ? p.gravity_step * p.dt : 0);
  if (pushing_ && !outcome.ground.on && asked < 0 && kick.y > 0 &&
      std::abs(outcome.velocity.y) < p.gravity_step / 4) {
    outcome.ground = {.on = true, .wedged = true, .point = outcome.feet, .normal = upward(1)};
  }
  return outcome;
}

Events Controller::after_step() {
  expect(step_.has_value(), "Character3d::after_step was called with no before_step");
  const JPH::Body* ridden = ground_pose_ ? find_body(body.world(), state.ground.body) : nullptr;
  const Vec3 carry =
      ridden != nullptr ? carried(state.position, *ground_pose_, pose_after(*ridden, 0)) : carry_;
  const bool as_planned = body.is_at(planned_.feet + brace_);
  const bool ground_as_planned =
      greatest_part(carry - carry_) <= state.width * 1e-4 + greatest_part(state.position) * 2e-7;
  if (!as_planned || !ground_as_planned || among_dynamic_) {
    planned_ = move_again(carry, as_planned ? Vec3{} : body.feet() - brace_ - planned_.feet);
  }

  const JPH::Body* ground = find_body(body.world(), planned_.ground.body);
  weigh_on_ground(planned_);
  finish_step(*step_, planned_,
              ground != nullptr ? static_cast<std::uint32_t>(ground->GetUserData()) : 0,
              body.skin());
  step_.reset();
  if (!body.is_at(state.position)) body.move_to(state.position);
  body.set_velocity(world_velocity());
  // Copying the whole of it would cost a crowd more than a tenth of its time.
  Events events;
  for (const Event& event : events_) events.add(event);
  return events;
}

}  // namespace surefoot::detail::on_jolt
