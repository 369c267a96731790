#pragma once

#include "base/exact_math.hpp"
#include "surefoot/character/character.hpp"

// What a character does in the same way on a kinematic body and on a rigid one.
namespace surefoot::detail {

Rect bounds_of(const CharacterState& state);

Status check_motor(const Motor& motor, double tile_size, double step_rate);

/// At rest and yet to be put at `feet`, keeping only the facing, buttons and what the game has set.
CharacterState reborn(const Motor& motor, const MotorState& before, Vec2 feet);

/// Finds room for a body that fixed geometry keeps from its respawn point. A checkpoint may lie in
/// a tunnel or reach into the ground, so it tries crouching, and then places ever further up and to
/// the sides. `try_place(feet)` puts the body there, and frees it as far as `body.recovery` allows.
/// With no room anywhere near, the body stays embedded at the point until there is.
template <class TryPlace>
void place_near_respawn_point(const Tuning& tuning, CharacterState& state, TryPlace try_place) {
  // The search goes out by half a tile at a time, to 6 tiles.
  constexpr int rings = 12;
  const double spacing = tuning.tile_size / 2;
  const Vec2 point = state.motor.respawn_point;
  const Vec2 size = state.size;
  const bool crouched = state.motor.crouched;
  const bool can_crouch = !crouched && (tuning.crouch.enabled || tuning.slide.enabled);
  const auto fits = [&](int across, int up) {
    const Vec2 own = flip_y(Vec2{across * spacing, -up * spacing}, state.motor.down);
    const Vec2 feet = point + quarter_turned(own, state.motor.orientation.turn);
    if (try_place(feet)) return true;
    if (!can_crouch) return false;
    state.size.y *= tuning.crouch.height_factor;
    state.motor.crouched = true;
    if (try_place(feet)) return true;
    state.size = size;
    state.motor.crouched = crouched;
    return false;
  };
  for (int ring = 0; ring <= rings; ++ring) {
    for (int across = 0; across <= ring; ++across) {
      const int ahead = across * state.motor.facing;
      if (fits(-ahead, ring - across) || (across > 0 && fits(ahead, ring - across))) return;
    }
  }
  try_place(point);
}

Error no_room(Vec2 position);

/// For `command::Resize`.
Status check_asked_size(Vec2 size, double tile);

void flip_gravity(CharacterState& state);

/// The step of a body that is crushed or embedded. It reports that unless it `already` was.
void stay_stuck(ColliderId pusher, ColliderId backstop, bool already, CharacterState& state,
                const Input& input, Events& events);

}  // namespace surefoot::detail
