// How the controller pushes, stands on and is thrown by dynamic bodies.
#include <algorithm>

#include "jolt/controller.hpp"

namespace surefoot::detail::on_jolt {
namespace {

/// Ground whose speed changes by more than this in a step, in m/s, has struck the feet. Smaller
/// changes are the solver's noise or a smooth ride, and the character simply follows them.
constexpr double strike_speed = 0.3;
/// The solver would drive a body into the floor if the character outweighed it by more than this.
constexpr double greatest_mass_ratio = 10;
/// The feet slip on ground that tips or rolls faster than this, in radians a second.
constexpr double fastest_tipping = 1;
/// A pushed object that is slower than this, in m/s, is not giving way.
constexpr double stalled_speed = 0.04;
/// After this long, an object that has not given way is a step.
constexpr double stall_seconds = 0.06;

double inverse_mass(const JPH::Body& body) {
  return greater(static_cast<double>(body.GetMotionProperties()->GetInverseMass()), 1e-12);
}

/// The solver cannot hold a body still against many more times its own weight than this.
double most_force_on(const JPH::Body& body, const Prepared& p) {
  constexpr double forty_gravities = 400;
  return forty_gravities * p.tuning.tile_size / inverse_mass(body);
}

/// The mass that an upright force at this point has to move.
double mass_at(const JPH::Body& body, Vec3 point) {
  const JPH::Vec3 lever =
      to_jolt(point - from_jolt(body.GetCenterOfMassPosition())).Cross(JPH::Vec3::sAxisY());
  const float turning = lever.Dot(body.GetInverseInertia().Multiply3x3(lever));
  return 1 / (inverse_mass(body) + static_cast<double>(turning));
}

bool solver_can_bear(const JPH::Body& ground, const Prepared& p) {
  return p.tuning.body.mass * inverse_mass(ground) <= greatest_mass_ratio;
}

/// The force that it takes to slide a body over the ground.
double sliding_force(const JPH::PhysicsSystem& world, const JPH::Body& body,
                     const JPH::Body& ground) {
  const float friction = world.GetCombineFriction()(body, {}, ground, {});
  const float gravity = -world.GetGravity().GetY() * body.GetMotionProperties()->GetGravityFactor();
  return static_cast<double>(friction * gravity) / inverse_mass(body);
}

}  // namespace

Vec3 gripped_motion(const JPH::Body& ground, Vec3 normal, Vec3 of_point, Vec3 of_center) {
  const Vec3 tipping = level_part(from_jolt(ground.GetAngularVelocity()));
  if (!ground.IsDynamic() || length(tipping) <= fastest_tipping) return of_point;
  const Vec3 slip = level_part(of_point - of_center);
  return of_point - slip + upward(dot(slip, normal) / normal.y);
}

bool Controller::outruns_ground(double rise, double ground_rise) const {
  const Prepared& p = prepared();
  // A hop this low is not worth leaving the ground for.
  const double lowest_hop = greater(p.tuning.body.snap / 2, body.skin());
  return rise - ground_rise > std::sqrt(2 * p.gravity_step / p.dt * lowest_hop);
}

bool Controller::rests_in_solver(const JPH::Body& ground, double ground_rise) const {
  const Prepared& p = prepared();
  if (!solver_can_bear(ground, p)) return false;
  // On an edge the round foot would wedge the ground away, and a pull is easier to tell alone.
  constexpr double flat_on = 0.999;
  const Vec3 to_foot = state.position + upward(state.width / 2) - state.ground.point;
  const bool calm = !state.pulled && dot(direction_of(to_foot), state.ground.normal) > flat_on;
  return calm || ground_rise - own_rise() > strike_speed * p.tuning.tile_size;
}

/// The planned move goes down over the ground's edge. The solver would see only a dive into the
/// ground's top, and stopping that would count as a throw.
bool Controller::steps_down_from_ground() const {
  const Prepared& p = prepared();
  const double dive = -dot(planned_.feet - state.position - carry_, foot_normal());
  return dive > strike_speed * p.tuning.tile_size * p.dt;
}

void Controller::find_loose_objects(const Neighbours& near) {
  const Prepared& p = prepared();
  const JPH::Body* ground = find_body(body.world(), start_ground().body);
  if (ground == nullptr || state.stalled_steps * p.dt >= stall_seconds) return;
  const double steering = p.ground.accelerating(0, p.tuning.run.speed) / p.dt;
  const double push = p.tuning.body.mass * lesser(p.tuning.body.push_acceleration, steering);
  const double level = state.position.y + start_ground().above;
  near.each_dynamic([&](const JPH::Body& object, Vec3 least, Vec3 most) {
    // What reaches beneath our own ground is the next piece of floor, like a bridge's next plank.
    const double span = length(level_part(most - least)) + state.width;
    const double lowest = level - span * gradient(start_ground().normal) - body.skin();
    if (&object == ground || least.y < lowest) return;
    if (sliding_force(body.world(), object, *ground) >= push) return;
    loose_.add(object.GetID().GetIndexAndSequenceNumber());
  });
}

/// A round foot would press a low object into the floor and ride over it, so the feet push it level
/// instead. Returns true if it has not been giving way.
bool Controller::push_with_feet(const Touch& object, const Neighbours& near) {
  const Prepared& p = prepared();
  const JPH::Body& pushed = *find_body(body.world(), object.body);
  const Vec3 into = direction_of(level_part(object.normal)) * -1;
  const double ours = dot(start_velocity_, into);
  const double theirs = dot(near.velocity_at(object) - frame(), into);
  const double stalled = stalled_speed * p.tuning.tile_size;
  if (ours <= greater(theirs, 0)) return false;
  // An object that comes at the feet is left to the solver.
  const double closing = ours - greater(theirs, 0);
  const double impulse = closing / (1 / p.tuning.body.mass + inverse_mass(pushed));
  body.world().GetBodyInterfaceNoLock().AddImpulse(pushed.GetID(), to_jolt(into * impulse));
  start_velocity_ = start_velocity_ - into * (impulse / p.tuning.body.mass);
  return ours > 2 * stalled && theirs < stalled;
}

/// Limits the force on the dynamic bodies that it touches, and hands them to the solver.
void Controller::lean_on_crates(const Neighbours& near, const Legs& legs, Yielding& yielding) {
  const Prepared& p = prepared();
  const double skin = body.skin();
  find_loose_objects(near);
  yielding.loose = loose_;
  Touches sides;
  Settler(near, legs, yielding).sides(state.position, start_ground(), sides);
  const JPH::Body* ground = find_body(body.world(), start_ground().body);
  if (ground != nullptr && !ground->IsDynamic()) sides.add({.normal = start_ground().normal});

  bool stalled = false;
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
    start_velocity_ = start_velocity_ - into * greater(dot(start_velocity_, into) - most, 0);

    const double approach = dot(near.velocity_at(crate) - frame(), crate.normal);
    if (crate.normal.y > 0 && approach < strike_speed * p.tuning.tile_size) {
      low_edges_.add(crate.normal);
    }
    const double top = near.top_of(crate) - state.position.y - start_ground().above;
    if (loose_.has(crate.body) && top <= greater(legs.step_up, legs.capsule.radius)) {
      stalled = push_with_feet(crate, near) || stalled;
    }
    if (crate.gap > -0.3 * skin) continue;
    pushing_ = true;
    yielding.in_solver.add(crate.body);
    // The solver must also see the wall or floor behind, or the crate would sink through the body.
    for (const Touch& wall : sides) {
      if (wall.mobility == Mobility::dynamic || dot(wall.normal, crate.normal) > -0.3) continue;
      brace_ = brace_ - wall.normal * greater(skin + dot(wall.normal, brace_), 0);
    }
  }
  if (stalled) {
    count_up(state.stalled_steps);
  } else {
    count_down(state.stalled_steps);
  }
}

/// The part of the solver's upward kick that came from walking into the low edge of a crate.
double Controller::lift_from_edges(Vec3 kick) const {
  double lift = 0;
  for (const Vec3 normal : low_edges_) {
    const Vec3 level = level_part(normal);
    // Two edges on opposite sides give a kick that is straight up.
    const bool opposed = std::any_of(low_edges_.begin(), low_edges_.end(), [&](Vec3 other) {
      return dot(level_part(other), level) <= 0;
    });
    if (opposed) return greater(kick.y, 0);
    lift += normal.y * greater(dot(kick, level), 0) / dot(level, level);
  }
  return lift;
}

void Controller::press_on_ground() {
  const JPH::Body* ground = find_body(body.world(), state.ground.body);
  if (ground == nullptr || !ground->IsDynamic() || state.load == 0 || !start_ground().on) return;
  if (borne_) return;
  body.world().GetBodyInterfaceNoLock().AddForce(ground->GetID(), to_jolt(upward(-state.load)),
                                                 to_jolt_position(state.ground.point));
}

/// Keeps the character's own momentum apart from that of a dynamic ground, and finds the force
/// between them: its weight on one that holds firm, and none on one that falls freely. The force is
/// solved implicitly, so a light ground is not shot away.
void Controller::weigh_on_ground(Travel& outcome) {
  const Prepared& p = prepared();
  const JPH::Body* ground = find_body(body.world(), outcome.ground.body);
  if (ground == nullptr || !ground->IsDynamic() || outcome.ground.wedged) {
    state.load = 0;
    state.ground_slip = 0;
    return;
  }
  const double strike = strike_speed * p.tuning.tile_size;
  const double mass = p.tuning.body.mass;
  const double other = mass_at(*ground, outcome.ground.point);
  const double share = other / (mass + other);
  const bool same = start_ground().body == outcome.ground.body;
  const Vec3 of_point = outcome.ground.velocity;
  outcome.ground.velocity = gripped_motion(*ground, outcome.ground.normal, of_point,
                                           from_jolt(ground->GetLinearVelocity()));
  if (outcome.landing_speed) {
    outcome.velocity = outcome.velocity + level_part(of_point - outcome.ground.velocity);
    outcome.frame = outcome.ground.velocity;
  }
  const double ground_rise = outcome.ground.velocity.y;

  // Ground that shoots out from beneath the feet takes them along only as far as its mass can.
  const Vec3 jerk = level_part(outcome.ground.velocity - outcome.frame);
  if (length(jerk) > strike) outcome.velocity = outcome.velocity - jerk * (1 - share);

  double rise = outcome.landing_speed ? ground_rise - *outcome.landing_speed : own_rise();
  double stopped = same ? ground_rise - state.ground.velocity.y : outcome.landing_speed.value_or(0);
  if (borne_) {
    rise = solver_rise_;
    stopped = 0;
  } else if (ground_rise - rise <= strike) {
    rise = greater(ground_rise, rise - p.gravity_step);
  } else if (solver_can_bear(*ground, p)) {
    // The solver shares out the blow in the next step.
    stopped = 0;
  } else {
    // A light ground's speed counts only once it has lasted for a step under the load.
    rise = lesser(ground_rise, greater(same ? state.ground.velocity.y : 0, rise));
  }
  state.ground_slip = rise - ground_rise;

  const double needed = mass * (p.gravity_step + stopped - held_up_) / p.dt;
  const double load = same ? state.load : 0;
  state.load = clamped(load + (needed - load) * share, 0, most_force_on(*ground, p));
}

}  // namespace surefoot::detail::on_jolt
