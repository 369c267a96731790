#include "character/kinematic_body.hpp"
#include "character/quick_move.hpp"
#include "motor/step.hpp"

namespace surefoot::detail {

void stay_stuck(ColliderId pusher, ColliderId backstop, bool already, CharacterState& state,
                const Input& input, Events& events) {
  state.motor.velocity = {};
  state.motor.held = input.held;
  if (already) return;
  interrupt(state.motor);
  events.add({state.footing.crushed ? EventType::crush : EventType::embedded,
              0,
              0,
              0,
              {pusher.index, pusher.generation},
              {backstop.index, backstop.generation}});
}

namespace {

/// Lets platforms carry and push the body. Returns false if it is stuck, which ends its step.
SUREFOOT_APART bool ride(const KinematicBody& body, CharacterState& state, const Input& input,
                         Events& events) {
  const bool was_stuck = state.footing.crushed || state.footing.embedded;
  Solver& solver = body.solver();
  if (solver.ride(state.motor.contacts.ground)) return true;
  stay_stuck(solver.pusher, solver.backstop, was_stuck, state, input, events);
  return false;
}

bool undisturbed(const WorldData& world, const CharacterState& state) {
  const Footing& footing = state.footing;
  const std::uint32_t ties = (footing.revision ^ world.revision()) | footing.carrier.generation |
                             footing.dropped | state.zones.count | (footing.crushed ? 1U : 0U) |
                             (footing.embedded ? 1U : 0U);
  return ties == 0 &&
         !(world.has_platforms() &&
           platforms_near(world, grown(flip_y(bounds_of(state), world.down), 64 * world.touch)));
}

Vec2 move_with_solver(const KinematicBody& body, CharacterState& state, Step& s) {
  const bool untouched = !body.started() && !s.drop && !s.pass_one_way;
  Solver& solver = body.solver();
  const MoveRequest request{.velocity = {s.vx, s.vy},
                            .drift = flip_y(state.flow, s.down),
                            .grounded = s.grounded,
                            .drop = s.drop,
                            .pass_one_way = s.pass_one_way,
                            .contacts_hold = untouched,
                            .margin = s.p.wall_probe};
  const Vec2 velocity = solver.move(request, state.motor.contacts);
  s.in_the_open = solver.in_the_open();
  return velocity;
}

}  // namespace

SUREFOOT_FLATTEN void step_character(const WorldData& world, const MotorData& motor,
                                     CharacterState& state, const Input& input, Events& events,
                                     const Rect* own_box) {
  const std::uint8_t modifier = state.motor.modifier;
  const Prepared& p = motor.in_force(modifier);
  KinematicBody body(world, p, state, own_box);
  const bool settled = same_bits(state.position, state.previous);
  state.previous = state.position;

  if (undisturbed(world, state) || ride(body, state, input, events)) {
    Step s(motor, state.motor, body, state.size, events);
    plan_move(s, input, state.memory);
    Vec2 velocity{s.vx, s.vy};
    if (body.started() || !move_quickly(world, state, s, settled, velocity)) {
      velocity = move_with_solver(body, state, s);
    }
    finish_move(s, velocity);
    if (s.held_wall) state.footing.carrier = s.held_wall;
    if (state.motor.modifier != modifier) unsettle(state.footing);
  }

  if (body.started()) {
    state.position = body.position();
    if (body.solver().view.zones_near || state.zones.count > 0 ||
        world.geometry->zone_interior_count > 0) {
      sense_zones(body.solver(), p.tuning.body.hurt_inset, state, events);
    }
  }
  // With no fall limit, it still comes back before its coordinates lose their precision.
  const double farthest = 4 * farthest_tiles * world.settings.tile_size;
  if (state.position.y * world.down > world.fall_limit ||
      std::abs(state.position.x) + std::abs(state.position.y) > farthest) {
    respawn(world, motor, state);
    events.add({EventType::respawn, 0, 0, 0, {}, {}});
  }
}

}  // namespace surefoot::detail
