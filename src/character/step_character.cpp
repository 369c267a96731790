#include "character/step_character.hpp"

#include "base/text.hpp"
#include "character/orientation.hpp"
#include "world/local_cells.hpp"

namespace surefoot::detail {

void stay_stuck(ColliderId pusher, ColliderId backstop, bool already, CharacterState& state,
                const Input& input, Events& events) {
  state.motor.velocity = {};
  state.motor.held = input.held;
  if (already) return;
  interrupt(state.motor);
  events.add(make_event(state.footing.crushed ? EventType::crush : EventType::embedded,
                        {.collider = pusher, .other = backstop}));
}

namespace {

/// Lets platforms carry and push the body. Returns false if it is stuck, which ends its step.
SUREFOOT_NOINLINE bool ride(const KinematicBody& body, CharacterState& state, const Input& input,
                            Events& events) {
  const bool was_stuck = state.footing.crushed || state.footing.embedded;
  Solver& solver = body.solver();
  if (solver.ride(state.motor.contacts.ground)) return true;
  stay_stuck(solver.pusher, solver.backstop, was_stuck, state, input, events);
  return false;
}

/// A driven platform or a body can teleport, and so leave no trace near the one that touched it.
SUREFOOT_NOINLINE bool wall_has_gone(const WorldData& world, const Prepared& p,
                                     CharacterState state) {
  const Vec2 way{state.motor.contacts.wall * p.touch, 0};
  return !KinematicBody(world, p, state).cast({}, way);
}

/// The body must not be turned.
SUREFOOT_NOINLINE SUREFOOT_FLATTEN bool among_platforms(const WorldData& world, const Prepared& p,
                                                        const CharacterState& state) {
  const double down = state.motor.down;
  const Box box{flip_y(state.position, down), state.size.x / 2, state.size.y};
  const Rect area =
      grown(flip_y(box.bounds(), down * world.down), touches::gather_margin * world.touch);
  // A body at rest or at a wall keeps its contacts without looking. Its wall may be a platform that
  // a jump in time has taken far away, so any route that comes near counts.
  const Geometry& geometry = *world.geometry;
  const bool at_wall = state.motor.contacts.wall != 0;
  if (!at_wall && !same_bits(state.position, state.previous)) return platforms_near(world, area);
  return (geometry.travelled.may_hold_any(area) && geometry.paths.any_in(area)) ||
         roamers_near(world, area) || (at_wall && geometry.slices.any_in(area)) ||
         (at_wall && !world.driven.empty() && wall_has_gone(world, p, state));
}

/// Nothing around the body has moved or changed since its last step, and it is in no zone.
bool undisturbed(const WorldData& world, const Prepared& p, const CharacterState& state) {
  return has_simple_footing(world, state) &&
         !(world.has_platforms() && among_platforms(world, p, state));
}

/// A body that did not move during the last step, and is not asked to go anywhere new, keeps its
/// contacts.
bool stay_put(Contacts& contacts, Vec2& velocity) {
  if (contacts.ceiling || (velocity.x != 0 && velocity.x * contacts.wall <= 0)) return false;
  if (velocity.x == 0) contacts.wall = 0;
  velocity = {};
  return true;
}

/// For a body that did not move during the last step, returns the side of a wall that a level cast
/// is sure to meet at once, or 0.
int wall_stood_at(const Contacts& contacts) {
  return contacts.ground && contacts.ground_normal.x == 0 && !contacts.ceiling ? contacts.wall : 0;
}

/// Looks for the walls that the moves are about to ask for. The body must be undisturbed.
void look_for_walls(const WorldData& world, const CharacterState& state, Step& s) {
  if (s.prepared.wall_probe > 0 && s.down == world.down) {
    s.near_walls = shortcuts_for(world, state).look_beside(s.prepared.wall_probe);
  }
}

/// What is known of a step before its move.
struct Lookback {
  bool settled;        ///< The body did not move in the last step.
  bool tried_plainly;  ///< The way is not along level ground, nor through the open.
};

/// Makes the planned move without the solver and returns true, or changes nothing. The body must be
/// undisturbed, and untouched so far.
bool move_by_shortcut(const WorldData& world, CharacterState& state, Step& s, Lookback known,
                      Vec2& velocity) {
  Contacts& contacts = state.motor.contacts;
  if (s.drop || s.pass_one_way || s.down != world.down || s.blown_off_ground ||
      s.prepared.follows_slopes || !is_zero(contacts.ground_velocity)) {
    return false;
  }
  Shortcuts shortcuts = shortcuts_for(world, state);
  const Vec2 way = velocity * world.dt;
  if (s.grounded && velocity.y >= 0) {
    if (known.settled && stay_put(contacts, velocity)) return true;
    if (!shortcuts.walk_slope(way.x, contacts) &&
        (known.tried_plainly || !shortcuts.walk(way.x, contacts)))
      return false;
    velocity.y = 0;
  } else if (contacts.wall * way.x > 0 && shortcuts.slide(way)) {
    contacts = {.wall = contacts.wall};
    velocity.x = 0;
  } else if ((!known.tried_plainly || s.grounded || s.prepared.wall_probe > 0) &&
             shortcuts.fly(way, 0)) {
    contacts = {};
  } else {
    return false;
  }
  state.position = flip_y(shortcuts.box.feet, s.down);
  return true;
}

Vec2 move_with_solver(const KinematicBody& body, CharacterState& state, Step& s) {
  const bool untouched = !body.started() && !s.drop && !s.pass_one_way;
  Solver& solver = body.solver();
  solver.view.facing = state.motor.facing;
  if (!is_zero(s.passage)) solver.pass_through(s.passage);
  const MoveRequest request{.velocity = {s.vx, s.vy},
                            .drift = s.drift,
                            .grounded = s.grounded && !s.blown_off_ground,
                            .drop = s.drop,
                            .pass_one_way = s.pass_one_way,
                            .contacts_hold = untouched,
                            .margin = s.prepared.wall_probe,
                            .along_surface = s.prepared.along_surface,
                            .hop_speed = s.prepared.hop_speed,
                            .gravity = s.prepared.gravity_step * s.tuning().step_rate};
  const Vec2 velocity = solver.move(request, state.motor.contacts);
  s.in_the_open = solver.in_the_open();
  s.walked = solver.walked;
  return velocity;
}

/// Makes the planned move and finishes the motor's step.
SUREFOOT_NOINLINE SUREFOOT_FLATTEN void move_and_finish(const WorldData& world,
                                                        const KinematicBody& body,
                                                        CharacterState& state, Step& s,
                                                        Lookback known) {
  Vec2 velocity{s.vx, s.vy};
  if (body.started() || !is_zero(s.passage) ||
      !move_by_shortcut(world, state, s, known, velocity)) {
    velocity = move_with_solver(body, state, s);
  }
  s.forget_walls();
  if (!body.started() && !state.motor.contacts.ground) look_for_walls(world, state, s);
  const Vec2 moved_to = body.position();
  s.among_aimed_springs = world.geometry->aimed_spring_count > 0;
  if (body.started()) s.pushed_from = body.solver().pushed_from;
  finish_move(s, velocity);
  // After a corner's correction, the contacts are those of another place.
  if (body.started() && body.position() != moved_to) invalidate_contacts(state.footing);
  if (s.held_collider) state.footing.carrier = s.held_collider;
}

void look_around(const WorldData& world, const KinematicBody& body, const Prepared& p,
                 CharacterState& state, Events& events) {
  if (!body.started()) return;
  state.position = body.position();
  if (body.solver().view.zones_near || state.zones.count > 0 ||
      world.geometry->zone_interior_count > 0) {
    sense_zones(body.solver(), p.tuning.body.hurt_inset, state, events);
  }
}

bool past_fall_limit(const WorldData& world, const CharacterState& state) {
  return state.position.y * world.down > world.fall_limit;
}

/// Follows the zones' gravity, and brings back a body that is lost.
void end_step(const WorldData& world, const MotorData& motor, CharacterState& state,
              Events& events) {
  const bool may_be_in_zone = world.geometry->gravity_zone_count > 0 && state.zones.count > 0;
  const Orientation& orientation = state.motor.orientation;
  if ((may_be_in_zone || (orientation.outside | orientation.hold_left) != 0) &&
      !state.footing.crushed && !state.footing.embedded) {
    follow_gravity_zones(world, motor.in_force(state.motor.modifier), state);
  }
  // With no fall limit, it still comes back before its coordinates lose their precision.
  const double farthest = 4 * farthest_tiles * world.settings.tile_size;
  if (past_fall_limit(world, state) ||
      std::abs(state.position.x) + std::abs(state.position.y) > farthest) {
    respawn(world, motor, state);
    events.add(make_event(EventType::respawn));
  }
}

/// Steps a state that is in its own frame. Returns `Step::steep_ground`.
Vec2 step_in_frame(const WorldData& world, const MotorData& motor, CharacterState& state,
                   const Input& input, Events& events, const AmongBodies* among) {
  const std::uint8_t modifier = state.motor.modifier;
  const Prepared& p = motor.in_force(modifier);
  const int turn = state.motor.orientation.turn;
  KinematicBody body(world, p, state, among != nullptr ? among->own_box : nullptr);
  const bool settled = same_bits(state.position, state.previous);
  state.previous = state.position;
  const bool can_move = undisturbed(world, p, state) || ride(body, state, input, events);
  Vec2 steep_ground;
  if (state.motor.freeze_left > 0) {
    wait_frozen(state.motor, input);
    // Its contacts are those of before the freeze.
    invalidate_contacts(state.footing);
  } else if (can_move) {
    Step s(motor, state.motor, body, state.size, events);
    s.kinematic = true;
    s.drift = flip_y(quarter_turned(state.flow, -turn), s.down);
    s.push = flip_y(quarter_turned(state.push, -turn), s.down);
    if (settled && !body.started() && among == nullptr)
      s.blocked_side = wall_stood_at(state.motor.contacts);
    if (!body.started() && state.motor.wall.side != 0) look_for_walls(world, state, s);
    plan_move(s, input, state.memory);
    if (among != nullptr && s.grounded && s.vy >= 0 && s.vx != 0 && turn == 0) {
      among->make_way(body.solver(), state, p.tuning, s.vx);
    }
    move_and_finish(world, body, state, s, {settled, false});
    if (state.motor.modifier != modifier) invalidate_contacts(state.footing);
    if (state.motor.contacts.ground) steep_ground = flip_y(s.steep_ground, s.down);
  }
  look_around(world, body, p, state, events);
  return steep_ground;
}

SUREFOOT_NOINLINE SUREFOOT_FLATTEN void take_full_step(const WorldData& world,
                                                       const MotorData& motor,
                                                       CharacterState& state, const Input& input,
                                                       Events& events, const AmongBodies* among) {
  const Prepared& p = motor.in_force(state.motor.modifier);
  expect(p.tuning.tile_size == world.settings.tile_size &&
             p.tuning.step_rate == world.settings.step_rate,
         "the character was made for another tile size or step rate than this world's");
  // A command, or a change of tuning, may have taken a runner off its wall.
  const auto has_left_wall = [&] {
    return state.motor.orientation.lean != 0 &&
           (!state.motor.contacts.ground || !p.tuning.slope.wall_speed);
  };
  if (has_left_wall()) stand_upright(world, p, state);
  Vec2 steep_ground;
  {
    const InOwnFrame frame(state);
    const std::size_t first_event = events.size();
    steep_ground = frame.to_world(step_in_frame(world, motor, state, input, events, among));
    frame.to_world(events, first_event);
  }
  if (!is_zero(steep_ground)) lean_onto(world, p, state, steep_ground);
  if (has_left_wall()) stand_upright(world, p, state);
  end_step(world, motor, state, events);
}

/// The commonest step by far is a run or a flight in which no move needs the body and nothing is in
/// the way. This returns false, and changes nothing, if a move needs the body to plan.
template <bool Grounded>
bool take_fast_step(const WorldData& world, const MotorData& motor, CharacterState& state,
                    const Input& input, Events& events) {
  BodilessStep s(motor, motor.base, state.motor, state.size, events);
  s.grounded = Grounded;
  if (!try_plan_without_body(s, input)) return false;
  Contacts& contacts = state.motor.contacts;
  Shortcuts shortcuts = shortcuts_for(world, state);
  const Vec2 way = Vec2{s.vx, s.vy} * world.dt;
  const bool moved = Grounded ? s.vy >= 0 && shortcuts.walk(way.x, contacts)
                              : shortcuts.fly(way, motor.base.wall_probe);
  if (moved) {
    if (!Grounded) {
      contacts.ground = false;
      contacts.wall = 0;
      contacts.ceiling = false;
      s.in_the_open = true;
    }
    state.previous = state.position;
    state.position = flip_y(shortcuts.box.feet, s.down);
    if (!past_fall_limit(world, state) && try_finish_without_body(s, {s.vx, Grounded ? 0 : s.vy})) {
      return true;
    }
  }
  // This passes a copy, so that the step itself never needs an address and can stay in registers.
  leave_fast_path(world, state, BodilessStep(s),
                  moved ? MoveProgress::made : MoveProgress::not_plain);
  return true;
}

}  // namespace

SUREFOOT_FLATTEN void finish_step(const WorldData& world, const KinematicBody& body,
                                  CharacterState& state, Step& s, MoveProgress progress) {
  if (progress == MoveProgress::made) {
    finish_move(s, {s.vx, s.grounded ? 0 : s.vy});
  } else {
    const bool settled = same_bits(state.position, state.previous);
    state.previous = state.position;
    move_and_finish(world, body, state, s, {settled, progress == MoveProgress::not_plain});
  }
  look_around(world, body, s.prepared, state, s.events);
  end_step(world, s.motor, state, s.events);
}

SUREFOOT_FLATTEN void leave_fast_path(const WorldData& world, CharacterState& state,
                                      const BodilessStep& begun, MoveProgress progress) {
  KinematicBody body(world, begun.prepared, state);
  Step s(begun, body);
  finish_step(world, body, state, s, progress);
}

SUREFOOT_FLATTEN void step_character(const WorldData& world, const MotorData& motor,
                                     CharacterState& state, const Input& input, Events& events,
                                     const AmongBodies* among) {
  const MotorState& own = state.motor;
  const bool shortcuts_apply =
      among == nullptr && !motor.has_abilities && is_plain(world, state) &&
      !(world.has_platforms() && among_platforms(world, motor.base, state));
  if (shortcuts_apply &&
      (own.contacts.ground ? take_fast_step<true>(world, motor, state, input, events)
                           : take_fast_step<false>(world, motor, state, input, events))) {
    return;
  }
  take_full_step(world, motor, state, input, events, among);
}

}  // namespace surefoot::detail
