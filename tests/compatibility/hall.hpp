// The setup from which release 1 saved the 3D "hall" files, and the text of their contents.
#pragma once

#include <string>

#include "compatibility/text.hpp"
#include "surefoot/jolt/game3d.hpp"

namespace surefoot::compatibility {

inline Level3d hall() {
  return {.name = "hall",
          .spawn = {1, 0, 2},
          .spawn_yaw_degrees = 30,
          .fall_limit = -20,
          .boxes = {{.center = {0, -0.5, 0}, .size = {40, 1, 40}, .name = "floor"},
                    {.center = {-6, 9, 0}, .mass = 20, .name = "crate"}},
          .meshes = {{{{12, 0, 0}, {12, 0, 4}, {16, 2, 0}}, {{0, 1, 2}}, "ramp"}},
          .platforms = {{{2, 0.5, 2}, {{{{9, 1, 9}}, {{9, 5, 9}}}, 1}, 30, {}, "lift"}}};
}

inline Tuning hall_tuning() {
  Tuning tuning;
  tuning.dimensions = 3;
  tuning.body.shape = BodyShape::capsule;
  tuning.jump.speed = 12;
  return tuning;
}

/// Never add a field that release 1 did not have.
inline std::string contents(const Character3dState& state) {
  Text text;
  text.line("character", state.position, state.previous, state.velocity, state.steep_normal,
            state.width, state.height);
  const Ground3d& ground = state.ground;
  text.line("ground", ground.on, ground.wedged, ground.body, ground.part, ground.point,
            ground.normal, ground.velocity, ground.above);
  text.line("view", state.yaw, state.pitch, state.look_left, state.ground_turn, state.eye_height,
            state.previous_eye_height, state.stair_lag, state.crouch_share);
  text.line("motor", state.held, state.vetoed, state.action, state.crouched, state.jump_forced,
            state.modifier);
  text.jump_and_dash(state.jump, state.dash);
  text.line("timers", state.modifier_left, state.jump_cooldown_left, state.knockback_left,
            state.input_lock_left, state.lift_left);
  text.line("speeds", state.sprint_blend, state.launch_speed, state.lift, state.load);
  text.line("character hash", hash(state));
  return text.str();
}

inline std::string contents(const Game3d& game) {
  Text text;
  text.line("game", game.step_number());
  for (const Pose3d& pose : {game.box(1, 1), game.platform(0, 1)}) {
    const Rotation& turn = pose.rotation;
    text.line("pose", pose.center, turn.x, turn.y, turn.z, turn.w);
  }
  return text.str() + contents(game.state());
}

}  // namespace surefoot::compatibility
