// What a crate does by itself: it rides, falls, slides to a stop, and comes back when it is lost.
#include "character/body_step.hpp"

namespace surefoot::detail {
namespace {

// These are in tiles and seconds.
constexpr double crate_gravity = 50;
constexpr double crate_fall_speed = 30;
constexpr double crate_braking = 60;
constexpr double crate_snap = 0.25;
constexpr double crate_recovery = 0.5;
constexpr double crate_slope_degrees = 50;

/// Returns the velocity that a spring toward `side` gives the crate, if there is one.
std::optional<Vec2> spring_velocity(Solver& solver, Vec2 side) {
  const WorldData& world = solver.view.world;
  const SweepHit hit = solver.view.sweep(solver.box, side * (touches::resting_gap * world.touch));
  if (!hit) return {};
  const Vec2 launch = flip_y(hit.surface->launch, world.down);
  if (dot(launch, hit.normal) > 0) return launch;
  if (side.y <= 0 || hit.surface->launch_height <= 0) return {};
  // A step applies gravity before it moves, which costs half a step's worth of speed.
  const double gravity = crate_gravity * world.settings.tile_size;
  return Vec2{0, -std::sqrt(2 * gravity * hit.surface->launch_height) - gravity * world.dt / 2};
}

}  // namespace

MoveSettings BodyStep::crate_settings() const {
  const double tile = world_.settings.tile_size;
  return {floor_normal_for(crate_slope_degrees), 0, crate_snap * tile, crate_recovery * tile};
}

void BodyStep::step_crate(Driven& crate) {
  if (crate.body.absent) return bring_home(crate);
  CrateState& state = crate.body.crate;
  const double tile = world_.settings.tile_size;
  Solver solver = solver_for(crate, state.footing);
  if (!solver.ride(state.contacts.ground)) return bring_home(crate);

  Vec2& velocity = state.velocity;
  const bool grounded = state.contacts.ground && velocity.y >= 0;
  if (grounded) {
    const auto grip = static_cast<double>(state.contacts.grip);
    velocity.x = approach(velocity.x, 0, crate_braking * grip * tile * world_.dt);
  } else {
    velocity.y = lesser(velocity.y + crate_gravity * tile * world_.dt, crate_fall_speed * tile);
  }
  velocity = solver.move({.velocity = velocity, .grounded = grounded}, state.contacts);

  std::optional<Vec2> sprung;
  if (state.contacts.ground) sprung = spring_velocity(solver, {0, 1});
  if (!sprung) sprung = spring_velocity(solver, {1, 0});
  if (!sprung) sprung = spring_velocity(solver, {-1, 0});
  if (sprung && !crate.body.holder) velocity = *sprung;

  // With no fall limit, it still comes back before its coordinates lose their precision.
  const Vec2 feet = solver.box.feet;
  if (feet.y > world_.fall_limit ||
      std::abs(feet.x) + std::abs(feet.y) > 4 * farthest_tiles * tile) {
    return bring_home(crate);
  }
  move_to(crate, solver);
  crate.scratch.speed = velocity.x;
}

/// Puts a crate back where it began. It is absent for as long as it has no room there.
void BodyStep::bring_home(Driven& crate) {
  if (Driven* holder = world_.find_body(crate.body.holder)) release(*holder, crate, {});
  CrateState& state = crate.body.crate;
  state = {.home = state.home, .footing = {.revision = world_.revision()}};
  crate.position = state.home;
  Solver solver = solver_for(crate, state.footing);
  // Bodies above it are where they are, and will not give way as they do to one that was beneath.
  static constexpr Rect nowhere{{0, -unlimited}, {0, -unlimited}};
  solver.view.own_box = &nowhere;
  const Rect home = grown(crate.character_box(), -touches::resting_gap * world_.touch);
  const auto in_the_way = [&](const Driven& other) {
    return meets_body(pusher_of(crate), other) && meets(home, other.character_box());
  };
  crate.body.absent = any_body(home, in_the_way) || !solver.recover();
  move_to(crate, solver);
  crate.previous = crate.position;
  crate.scratch.start = crate.character_box();
  crate.scratch.speed = 0;
  world_.reindex(crate);
}

}  // namespace surefoot::detail
