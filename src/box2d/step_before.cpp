#include <algorithm>

#include "box2d/character_data.hpp"

namespace surefoot::detail::on_box2d {
namespace {

/// Lets bodies carry and push the character. Returns false if it is embedded or crushed.
bool find_room(CharacterData& c) {
  Route& route = c.route;
  Footing& footing = c.state.footing;
  if (footing.crushed) {
    // Recovery could put it on the far side of what crushes it, so it waits for that to leave.
    footing.crushed = route.overlapping(route.hull, ObstacleFilter::immovable).has_value();
    return !footing.crushed;
  }
  if (const auto leeway = footing.embedded ? std::nullopt : route.ride(footing.carrier)) {
    footing.crushed = !route.recover(*leeway, ObstacleFilter::immovable);
    return !footing.crushed;
  }
  footing.embedded = !route.recover(c.prepared().tuning.body.recovery, ObstacleFilter::immovable);
  return !footing.embedded;
}

/// The route stops on the ground without touching it, so the impulse of landing is applied here.
void land_on(CharacterData& c, const ShapeInfo& ground, Vec2 velocity) {
  const Vec2 normal = c.route.ground_normal;
  const double impact = -dot(velocity - ground.velocity, normal) / c.space->scale();
  if (impact <= 0) return;
  const Vec2 point = c.around.point_to_box2d(c.route.hull.feet - ground.delta);
  const Vec2 inward = -c.turned(normal);
  const double mobility = 1 / c.given.mass + engine::mobility(ground.body, point, inward);
  engine::apply_impulse(ground.body, inward * (impact / mobility), point);
}

/// The motor's gravity is for feel. What the character stands on bears its weight in this world.
Vec2 weight_on(const CharacterData& c, Vec2 normal) {
  const Vec2 gravity = c.around.vector_from_box2d(engine::gravity(c.space->world));
  return normal * (lesser(dot(gravity, normal), 0) * c.space->dt);
}

/// Decides which contacts Box2D may solve during this step.
void judge_contacts(CharacterData& c, const Hull& start) {
  const double slop = c.space->slop;
  const Rect area = joined(start.bounds(), c.route.hull.bounds());
  for (const Obstacle& obstacle : c.around.near(area)) {
    const Hull now = start.moved(obstacle.delta);
    const double gap = separation(obstacle, now).gap;
    auto when = Verdict::always;
    if (obstacle.kind == Kind::one_way) {
      const bool stands =
          c.route.ground && c.route.holds(obstacle) && gap > -slops::resting_error * slop;
      when = stands ? Verdict::from_above : Verdict::never;
    }
    // At a corner Box2D may choose the normal of a face that a neighbour hides.
    if (!obstacle.blocks() || at_corner(obstacle, now, slop)) when = Verdict::never;
    c.verdicts.push_back({obstacle.id, obstacle.link, when, obstacle.dynamic(), obstacle.velocity});
    c.plan.among_moving = c.plan.among_moving || obstacle.type != BodyType::fixed;
    c.plan.in_contact = c.plan.in_contact || (obstacle.dynamic() && when != Verdict::never &&
                                              gap < slops::resting_error * slop);
  }
}

}  // namespace

void CharacterData::take_users_changes() {
  const engine::Motion now = engine::motion(rig.body);
  MotorState& own = state.motor;
  if (now.pose.position != given.position) {
    state.position = space->from_meters(now.pose.position) + turned({0, state.size.y / 2});
    state.footing = {};
    interrupt(own);
  }
  const Vec2 gained = (now.velocity - given.velocity) * space->scale();
  if (gained == Vec2{} || !finite(gained)) return;
  own.velocity = own.velocity + gained;
  if (gained.y != 0) end_jump_control(own.jump);
  if (own.contacts.ground && -turned(gained).y > prepared().gravity_step) {
    own.contacts = {};
    own.jump.ground_jump_used = true;
  }
}

void CharacterData::before_step() {
  events.clear();
  verdicts.clear();
  step.reset();
  plan = {};
  const Input now = input;
  input.pressed = 0;
  input.look = {};
  if (!frozen) take_users_changes();
  state.previous = state.position;
  begin_route(space->dt);
  const Vec2 start = route.hull.feet;

  const bool was_stuck = state.footing.crushed || state.footing.embedded;
  const bool stuck = !frozen && !find_room(*this);
  const bool waits = !frozen && state.motor.freeze_left > 0;
  if (frozen || stuck || waits) {
    if (stuck) stay_stuck(route.pusher, route.backstop, was_stuck, state, now, events);
    if (waits) wait_frozen(state.motor, now);
    state.position = body.position();
    if (frozen || stuck) state.motor.velocity = {};
    set_body(route.hull.feet, {});
    return;
  }

  const double last_speed_x = state.motor.velocity.x;
  Step& s = step.emplace(MotorAccess::data(motor), state.motor, body, state.size, events);
  s.drift = turned(state.flow);
  s.push = turned(state.push);
  plan_move(s, now, state.memory);
  route.move({{s.vx, s.vy}, s.drift, s.grounded && !s.blown_off_ground, s.drop, s.pass_one_way},
             last_speed_x, s.tuning().body.push_acceleration * space->dt);

  if (route.ground && route.ground->dynamic()) {
    if (s.grounded) {
      plan.weight = weight_on(*this, route.ground_normal);
    } else {
      land_on(*this, *route.ground, {route.velocity.x, s.vy});
    }
  }
  const Hull launch{start + route.instant_offset, route.hull.size, route.hull.capsule};
  plan.velocity = (route.hull.feet - launch.feet) * space->settings.step_rate + plan.weight;
  judge_contacts(*this, launch);
  // Box2D 3 takes several substeps, and would feel a change of velocity as a blow in the first.
  const Vec2 normal = route.ground ? route.ground_normal : Vec2{0, -1};
  const Vec2 pressure = plan.weight + Vec2{1, normal.x / -normal.y} * route.shove;
  set_body(launch.feet, plan.velocity - pressure);
  engine::apply_force(rig.body, around.vector_to_box2d(pressure) * (given.mass / space->dt));
  plan.body_start = given.position;
}

bool CharacterData::allows(const ContactEnd& other, Vec2 box2d_normal) const {
  if (!step) return false;
  const auto verdict = std::ranges::find_if(verdicts, [&](const Verdict& each) {
    return each.shape == other.shape && each.link == other.link;
  });
  if (verdict == verdicts.end()) return true;
  const Vec2 normal = turned(box2d_normal);
  const bool underfoot = route.walkable(normal);
  if (verdict->when == Verdict::never || (verdict->when == Verdict::from_above && !underfoot)) {
    return false;
  }
  if (verdict->dynamic && !underfoot) return true;
  // The route is clear of this shape, so a contact that would stop it is a joint or a bend in the
  // ground, which a straight line from the start to the end cuts through.
  const double closing = -dot(normal, plan.velocity - verdict->velocity);
  if (verdict->dynamic) return closing <= length(plan.weight) + space->settings.tile_size;
  return closing <= speed_noise(*space, plan.velocity);
}

}  // namespace surefoot::detail::on_box2d
