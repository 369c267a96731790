#include "character/kinematic_body.hpp"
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

void step_character(const WorldData& world, const MotorData& motor, CharacterState& state,
                    const Input& input, Events& events, const Rect* own_box) {
  const Prepared& p = motor.in_force(state.motor.modifier);
  KinematicBody body(world, p, state);
  Solver& solver = body.solver;
  solver.view.own_box = own_box;
  const bool settled = state.position == state.previous && state.footing.revision == world.revision();
  const std::uint8_t modifier = state.motor.modifier;
  state.previous = state.position;

  const bool was_stuck = state.footing.crushed || state.footing.embedded;
  if (solver.ride(state.motor.contacts.ground)) {
    Step s(motor, state.motor, body, state.size, events);
    plan_move(s, input, state.memory);
    const MoveRequest request{.velocity = {s.vx, s.vy},
                              .drift = flip_y(state.flow, s.down),
                              .grounded = s.grounded,
                              .drop = s.drop,
                              .pass_one_way = s.pass_one_way,
                              .settled = settled && !was_stuck,
                              .margin = p.wall_probe};
    const Vec2 velocity = solver.move(request, state.motor.contacts);
    s.in_the_open = solver.in_the_open();
    finish_move(s, velocity);
    if (state.motor.modifier != modifier) unsettle(state.footing);
    if (s.held_wall) state.footing.carrier = s.held_wall;
  } else {
    stay_stuck(solver.pusher, solver.backstop, was_stuck, state, input, events);
  }
  state.position = body.position();

  if (solver.view.zones_near || state.zones.count > 0 || world.geometry->zone_interior_count > 0) {
    sense_zones(solver, p.tuning.body.hurt_inset, state, events);
  }
  const double farthest = 2 * farthest_tiles * world.settings.tile_size;
  if (state.position.y * world.down > world.fall_limit ||
      std::abs(state.position.x) + std::abs(state.position.y) > 2 * farthest) {
    respawn(world, motor, state);
    events.add({EventType::respawn, 0, 0, 0, {}, {}});
  }
}

}  // namespace surefoot::detail
