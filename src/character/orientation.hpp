#pragma once

#include "motor/prepared.hpp"
#include "surefoot/character/character.hpp"
#include "world/world_data.hpp"

// Turning a kinematic body by quarters, for sideways gravity and for runs on walls and ceilings.
//
// Between steps, a state is in the world's coordinates. For a step, it is turned so that the feet
// point along y, and the body's `View` shows the world turned with it. So no move, and no ability
// of a user's, needs to know of any gravity but the vertical one.
namespace surefoot::detail {

/// Turns every position and velocity in the state.
void turn_state(CharacterState& state, int quarters);

/// Keeps a state in its body's own coordinates for as long as this lives.
class InOwnFrame {
 public:
  explicit InOwnFrame(CharacterState& state) : state_(state), turn_(state.motor.orientation.turn) {
    if (turn_ != 0) turn_state(state_, -turn_);
  }
  InOwnFrame(const InOwnFrame&) = delete;
  InOwnFrame& operator=(const InOwnFrame&) = delete;
  ~InOwnFrame() {
    if (turn_ != 0) turn_state(state_, turn_);
  }

  Vec2 from_world(Vec2 vector) const { return quarter_turned(vector, -turn_); }
  Vec2 to_world(Vec2 vector) const { return quarter_turned(vector, turn_); }
  /// Takes the points of the events from `first` on into the world's coordinates.
  void to_world(Events& events, std::size_t first) const;

 private:
  CharacterState& state_;
  int turn_;
};

inline Vec2 feet_direction(const MotorState& state) {
  return quarter_turned(Vec2{0, static_cast<double>(state.down)}, state.orientation.turn);
}

// The rest take a state in the world's coordinates. Those that return false have changed nothing.

/// Carries out `command::SetGravity`.
bool set_gravity(const WorldData& world, const Prepared& p, CharacterState& state, Gravity gravity);
/// Carries out `command::FlipGravity`.
bool turn_gravity_over(const WorldData& world, const Prepared& p, CharacterState& state);

/// Gives the body the gravity that holds outside zones, and no lean, without a test for room.
void reset_orientation(const WorldData& world, MotorState& state);

/// Turns a runner that has left a wall or ceiling upright again, if it has room.
void stand_upright(const WorldData& world, const Prepared& p, CharacterState& state);
/// Turns a runner to stand on ground with this normal. It stops if it has no room to.
void lean_onto(const WorldData& world, const Prepared& p, CharacterState& state, Vec2 normal);

/// Takes the gravity of the zone that the body's middle is in, or gives it up on leaving.
void follow_gravity_zones(const WorldData& world, const Prepared& p, CharacterState& state);

}  // namespace surefoot::detail
