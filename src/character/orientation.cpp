#include "character/orientation.hpp"

#include <algorithm>

#include "character/kinematic_body.hpp"
#include "character/zones.hpp"
#include "motor/step.hpp"

namespace surefoot::detail {
namespace {

/// Sets the direction of the feet, as `MotorState` holds it.
struct Stance {
  int turn = 0;
  int down = 1;
};

Stance stance_for(const WorldData& world, Gravity gravity) {
  const int down = world.down > 0 ? 1 : -1;
  if (gravity == Gravity::down) return {0, down};
  if (gravity == Gravity::up) return {0, -down};
  return {(gravity == Gravity::right) == (down > 0) ? 1 : 3, down};
}

Gravity gravity_of(const WorldData& world, const MotorState& state) {
  const Vec2 pull = quarter_turned(feet_direction(state), -state.orientation.lean);
  if (pull.x != 0) return pull.x > 0 ? Gravity::right : Gravity::left;
  return pull.y == world.down ? Gravity::down : Gravity::up;
}

Gravity gravity_outside_zones(const WorldData& world, const MotorState& state) {
  const int outside = state.orientation.outside;
  return outside != 0 ? static_cast<Gravity>(outside - 1) : gravity_of(world, state);
}

Gravity opposite(Gravity gravity) {
  return static_cast<Gravity>(static_cast<unsigned>(gravity) ^ 1U);
}

Vec2 middle_of(const CharacterState& state) {
  return state.position - feet_direction(state.motor) * (state.size.y / 2);
}

/// Turns the body about its middle, and frees it from what it then overlaps. If it `stands`, it
/// must come to rest on ground.
bool take_stance(const WorldData& world, const Prepared& p, CharacterState& state, Stance stance,
                 int lean, bool stands) {
  CharacterState turned = state;
  turned.motor.orientation.turn = static_cast<std::uint8_t>(stance.turn & 3);
  turned.motor.orientation.lean = static_cast<std::uint8_t>(lean & 3);
  turned.motor.down = static_cast<std::int8_t>(stance.down);
  turned.position = middle_of(state) + feet_direction(turned.motor) * (state.size.y / 2);
  turned.previous += turned.position - state.position;
  turned.motor.contacts = {};
  turned.footing.carrier = {};
  turned.footing.dropped = 0;
  {
    const InOwnFrame frame(turned);
    const KinematicBody body(world, p, turned);
    // A corner sticks out by half the difference of the sides, and a slope may double the way.
    const double reach = std::abs(state.size.y - state.size.x) + p.touch;
    Solver& solver = body.solver();
    if (!solver.recover_within(reach) || (stands && !solver.settle(reach, turned.motor.contacts))) {
      return false;
    }
    turned.position = body.position();
  }
  invalidate_contacts(turned.footing);
  state = turned;
  return true;
}

bool take_gravity(const WorldData& world, const Prepared& p, CharacterState& state,
                  Gravity gravity) {
  if (gravity == gravity_of(world, state.motor)) return true;
  if (!take_stance(world, p, state, stance_for(world, gravity), 0, false)) return false;
  state.motor.jump.ground_jump_used = true;
  interrupt(state.motor);
  state.motor.wall.regrab_left = is_holding(state.motor.action) ? p.regrab_steps : Steps{0};
  return true;
}

}  // namespace

void turn_state(CharacterState& state, int quarters) {
  MotorState& motor = state.motor;
  for (Vec2* vector : {&state.position, &state.previous, &motor.velocity, &motor.respawn_point,
                       &motor.contacts.ground_normal, &motor.contacts.ground_velocity}) {
    *vector = quarter_turned(*vector, quarters);
  }
}

void InOwnFrame::to_world(Events& events, std::size_t first) const {
  if (turn_ == 0) return;
  for (std::size_t i = first; i < events.size(); ++i) {
    // `Events` lets its users only read, but this one is the step's own.
    Vec2& point = const_cast<Event*>(events.begin())[i].point;
    point = to_world(point);
  }
}

bool set_gravity(const WorldData& world, const Prepared& p, CharacterState& state,
                 Gravity gravity) {
  std::uint8_t& outside = state.motor.orientation.outside;
  if (outside == 0) return take_gravity(world, p, state, gravity);
  outside = static_cast<std::uint8_t>(1 + static_cast<int>(gravity));
  return true;
}

bool turn_gravity_over(const WorldData& world, const Prepared& p, CharacterState& state) {
  const Orientation& orientation = state.motor.orientation;
  if ((orientation.turn | orientation.outside) != 0) {
    return set_gravity(world, p, state, opposite(gravity_outside_zones(world, state.motor)));
  }
  flip_gravity(state);
  return true;
}

void reset_orientation(const WorldData& world, MotorState& state) {
  const Stance stance = stance_for(world, gravity_outside_zones(world, state));
  state.orientation = {.turn = static_cast<std::uint8_t>(stance.turn)};
  state.down = static_cast<std::int8_t>(stance.down);
}

void stand_upright(const WorldData& world, const Prepared& p, CharacterState& state) {
  const Orientation& orientation = state.motor.orientation;
  take_stance(world, p, state, {orientation.turn - orientation.lean, state.motor.down}, 0, false);
}

void lean_onto(const WorldData& world, const Prepared& p, CharacterState& state, Vec2 normal) {
  MotorState& motor = state.motor;
  const Orientation before = motor.orientation;
  const int quarter = dot(quarter_turned(feet_direction(motor), 1), normal) < 0 ? 1 : -1;
  const Vec2 middle = middle_of(state);
  if (!take_stance(world, p, state, {before.turn + quarter, motor.down}, before.lean + quarter,
                   true)) {
    // On ground that it can walk, it goes on as it is.
    if (-dot(feet_direction(motor), normal) < p.floor_normal) motor.velocity = {};
    return;
  }
  // Making room has moved the body, which must give it no energy.
  const Vec2 pull = quarter_turned(feet_direction(motor), -motor.orientation.lean);
  const double gain = 2 * p.tuning.slope.gravity * dot(middle_of(state) - middle, pull);
  const double speed = quarter_turned(motor.velocity, -before.turn).x;
  const double kept = sign(speed) * std::sqrt(greater(speed * speed + gain, 0));
  motor.velocity = quarter_turned(Vec2{kept, 0}, motor.orientation.turn);
}

void follow_gravity_zones(const WorldData& world, const Prepared& p, CharacterState& state) {
  Orientation& orientation = state.motor.orientation;
  if (orientation.hold_left > 0 && --orientation.hold_left > 0) return;

  // Where zones overlap, the one that was added last decides.
  std::optional<Gravity> inside;
  std::uint32_t last = 0;
  const auto note = [&](const Piece& piece) {
    if (!piece.surface->gravity || (inside && piece.collider < last)) return;
    inside = piece.surface->gravity;
    last = piece.collider;
  };
  const Vec2 middle = flip_y(middle_of(state), world.down);
  View(world, world.down, state.mask)
      .visit_overlapping(box_of(grown({middle, middle}, p.touch)), zone_kinds, PieceVisitor(note));
  if (!inside && orientation.outside == 0) return;

  const Gravity outside = gravity_outside_zones(world, state.motor);
  const Gravity wanted = inside.value_or(outside);
  const bool changes = wanted != gravity_of(world, state.motor);
  if (!take_gravity(world, p, state, wanted)) return;
  orientation.outside = static_cast<std::uint8_t>(inside ? 1 + static_cast<int>(outside) : 0);
  // Without this wait, a body would shake where two gravities meet.
  if (changes) orientation.hold_left = static_cast<std::uint8_t>(p.regrab_steps);
}

}  // namespace surefoot::detail
