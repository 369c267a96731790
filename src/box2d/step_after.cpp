#include <cfloat>

#include "box2d/character_data.hpp"

namespace surefoot::detail::on_box2d {
namespace {

/// A dynamic body that stops or turns back by more than this, in tiles a second, throws its rider.
constexpr double throwing_speed = 3;

/// A crate is in the way of a walk if the horizontal part of their normal is at least this, which
/// is about 45 degrees. With less, backing out of a crate overhead would throw the character back.
constexpr double least_side_normal = 0.7;

/// How Box2D's step differed from the plan.
struct Deviation {
  Vec2 displacement{};
  Vec2 velocity{};
  double displacement_noise = 0;
  double velocity_noise = 0;

  explicit operator bool() const { return displacement != Vec2{} || velocity != Vec2{}; }
};

double unless_noise(double value, double noise) {
  return std::abs(value) > noise ? value : 0;
}

Deviation deviation_from_plan(const CharacterData& c) {
  const SpaceData& space = *c.space;
  const engine::Motion now = engine::motion(c.rig.body);
  const Vec2 moved = c.around.vector_from_box2d(now.pose.position - c.plan.body_start);
  const Vec2 velocity = c.around.vector_from_box2d(now.velocity) - c.plan.velocity;
  const double velocity_noise = 2 * speed_noise(space, c.plan.velocity);
  // Box2D's corrections for overlapping what is immovable are not wanted: the route knows better.
  if (length(velocity) <= velocity_noise && !c.plan.in_contact && !engine::has_joints(c.rig.body)) {
    return {};
  }
  const double rounding = 2 * static_cast<double>(FLT_EPSILON) * length(now.pose.position);
  return {moved - (c.plan.velocity - c.plan.weight) * space.dt, velocity + c.plan.weight,
          rounding * space.scale() + velocity_noise * space.dt, velocity_noise};
}

/// Returns the ground of the plan as it is now, if it is still there.
std::optional<ShapeInfo> find_again(CharacterData& c, const ShapeInfo& ground) {
  for (const Obstacle& obstacle : c.around.near(c.route.hull.bounds())) {
    if (obstacle.id == ground.id && obstacle.link == ground.link) return obstacle;
  }
  return {};
}

/// A crate that stops dead, as at a wall, leaves whoever pushed it inside it, and Box2D is slow to
/// part them. The character gives back as much of its own advance as that takes.
void back_out(CharacterData& c) {
  Route& route = c.route;
  const Vec2 advance = route.hull.feet - c.turned(c.state.previous);
  double back = 0;
  for (const Obstacle& obstacle : c.around.near(route.hull.bounds())) {
    const Separation apart = separation(obstacle, route.hull);
    if (!obstacle.yields || apart.normal.x * advance.x >= 0 ||
        std::abs(apart.normal.x) < least_side_normal) {
      continue;
    }
    back = greater(back, (-apart.gap - c.space->touch) / std::abs(apart.normal.x));
  }
  if (back > 0) route.displace({-sign(advance.x) * lesser(back, std::abs(advance.x)), 0});
}

/// Keeps the character on the ground of the plan. Returns false if it was lifted or thrown off.
bool follow_ground(CharacterData& c, const ShapeInfo& planned, Vec2 normal,
                   const Deviation& deviation) {
  Route& route = c.route;
  const std::optional<ShapeInfo> ground = find_again(c, planned);
  const Vec2 ground_gain = ground ? ground->velocity - planned.velocity : Vec2{};
  const double least =
      planned.dynamic() ? throwing_speed * c.space->settings.tile_size : c.prepared().gravity_step;
  if (c.step->grounded && dot(deviation.velocity - ground_gain, normal) > least) return false;

  // The contact has no friction, so the character's grip is made here.
  if (ground && planned.type != BodyType::fixed) {
    const Vec2 anchor = c.around.point_to_box2d(route.hull.feet);
    const Vec2 slip = ground->pose.to_world(planned.pose.to_local(anchor)) - anchor;
    route.advance(c.around.vector_from_box2d(slip), ObstacleFilter::stationary);
  }
  const Vec2 tangent{-normal.y, normal.x};
  route.velocity.x +=
      unless_noise(dot(deviation.velocity, tangent), deviation.velocity_noise) * tangent.x;
  route.displace(
      {unless_noise(dot(deviation.displacement, tangent), deviation.displacement_noise) * tangent.x,
       0});
  back_out(c);
  route.find_ground(greater(route.ground_slack(), c.prepared().tuning.body.snap));
  return true;
}

/// Plays what Box2D changed through the route, so that it obeys the same rules as any move.
void apply_deviation(CharacterData& c, const Deviation& deviation) {
  Route& route = c.route;
  const std::optional<ShapeInfo> ground = route.ground;
  const Vec2 normal = route.ground_normal;
  route.resume(ground.has_value());
  c.around.look(route.hull, c.state.motor.down, c.prepared().floor_normal, 0);
  if (ground) {
    if (follow_ground(c, *ground, normal, deviation)) return;
    route.resume(false);
    route.velocity = c.plan.velocity - c.plan.weight;
    c.state.motor.lift_left = 0;
    c.state.motor.jump.ground_jump_used = true;
  }
  const Vec2 gained{unless_noise(deviation.velocity.x, deviation.velocity_noise),
                    unless_noise(deviation.velocity.y, deviation.velocity_noise)};
  // Only a blow that stops the rise is a ceiling: a light crate is carried up on the head.
  if (route.velocity.y < 0 && route.velocity.y + gained.y >= route.velocity.y / 2) {
    route.ceiling = route.ceiling || c.plan.in_contact;
  }
  route.velocity = route.velocity + gained;
  route.displace({unless_noise(deviation.displacement.x, deviation.displacement_noise),
                  unless_noise(deviation.displacement.y, deviation.displacement_noise)});
  back_out(c);
  if (route.velocity.y >= 0 && route.find_ground(c.space->touch)) route.velocity.y = 0;
}

/// Box2D's solver leaves a trace of speed in a push that gets nowhere, and in the recoil when that
/// ends. The feet absorb it, or it would look like a run.
void absorb_residual_speed(CharacterData& c, double planned) {
  double& across = c.route.velocity.x;
  // The trace is at most this share of what a push gains in a step. With more, slow pushes stall.
  constexpr double trace_share = 0.2;
  const double most = trace_share * c.prepared().tuning.body.push_acceleration * c.space->dt;
  if (c.route.ground && std::abs(across) <= lesser(most, std::abs(across - planned))) across = 0;
}

bool has_fallen_out(const CharacterData& c) {
  const SpaceData& space = *c.space;
  const std::optional<double>& limit = space.settings.fall_limit;
  if (limit && (c.state.position.y - *limit) * space.down() > 0) return true;
  return length(space.to_meters(c.state.position)) * default_slop_meters / engine::slop() >
         2 * farthest_meters;
}

}  // namespace

void CharacterData::after_step() {
  if (step) {
    const Deviation deviation = deviation_from_plan(*this);
    if (deviation || plan.among_moving) {
      const double planned = route.velocity.x;
      apply_deviation(*this, deviation);
      if (plan.in_contact) absorb_residual_speed(*this, planned);
    } else {
      around.keep_looking();
    }
    note_contacts();
    step->among_aimed_springs = true;
    finish_move(*step, route.velocity);
    if (step->held_collider) state.footing.carrier = step->held_collider;
    state.position = body.position();
    step.reset();
  } else {
    begin_route(0);
  }
  if (!frozen) {
    body.sense_zones(prepared().tuning.body.hurt_inset, events);
    if (has_fallen_out(*this)) {
      respawn();
      events.add({EventType::respawn, 0, 0, 0, {}, {}});
    }
  }
  rest_body();
}

}  // namespace surefoot::detail::on_box2d
