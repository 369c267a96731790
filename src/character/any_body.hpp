#pragma once

#include "surefoot/character/character.hpp"

// What a character does in the same way on a kinematic body and on a rigid one.
namespace surefoot::detail {

Rect bounds_of(const CharacterState& state);

Status check_motor(const Motor& motor, double tile_size, double step_rate);

/// At rest and yet to be put at `feet`, keeping only the facing, buttons and what the game has set.
CharacterState reborn(const Motor& motor, const MotorState& before, Vec2 feet);

Error no_room(Vec2 position);

/// For `command::Resize`.
Status check_asked_size(Vec2 size, double tile);

void flip_gravity(CharacterState& state);

/// The step of a body that is crushed or embedded. It reports that unless it `already` was.
void stay_stuck(ColliderId pusher, ColliderId backstop, bool already, CharacterState& state,
                const Input& input, Events& events);

}  // namespace surefoot::detail
