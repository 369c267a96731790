#pragma once

#include "jolt/motor3d.hpp"
#include "motor/decisions.hpp"

// The 3D forms of the moves in motor/move_order.hpp. Each returns true to make its claim. They
// sense the geometry and set the level velocity, and leave the decisions to motor/decisions.hpp.
namespace surefoot::detail::on_jolt {

bool act_3d(move::AbilitiesBefore, Step3d& s);  // abilities3d.cpp
bool act_3d(move::AbilitiesAfter, Step3d& s);   // abilities3d.cpp
bool act_3d(move::Facing, Step3d& s);           // steering3d.cpp
bool act_3d(move::Steer, Step3d& s);            // steering3d.cpp
bool act_3d(move::Dash, Step3d& s);             // jumps3d.cpp
bool act_3d(move::LeaveDash, Step3d& s);        // jumps3d.cpp
bool act_3d(move::ForcedJump, Step3d& s);       // jumps3d.cpp
bool act_3d(move::GroundJump, Step3d& s);       // jumps3d.cpp
bool act_3d(move::AwaitLanding, Step3d& s);     // jumps3d.cpp
bool act_3d(move::KeptJump, Step3d& s);         // jumps3d.cpp
bool act_3d(move::WallHold, Step3d& s);         // wall3d.cpp
bool act_3d(move::WallJump, Step3d& s);         // wall3d.cpp
bool act_3d(move::Ledge, Step3d& s);            // ledge3d.cpp
bool act_3d(move::Ladder, Step3d& s);           // ladder3d.cpp
bool act_3d(move::Swim, Step3d& s);             // swim3d.cpp

/// Finds the wall within reach once the body has moved, and runs the wall's timers.
void sense_walls(Step3d& s);
/// Counts the time on the ground in which a jump goes on with a chain.
void tick_chain(Step3d& s);

/// How the player steers relative to a face with this level normal. Up and down are the buttons.
HoldIntent intent_at(const Step3d& s, Vec3 normal);

/// Finds a walkable top just past the face in front, between two heights relative to the feet.
std::optional<Hit3d> top_between(const Step3d& s, Vec3 normal, double highest, double lowest);
/// Rises at `speed`, and moves over the top as the feet reach it. Returns true on the last step.
bool climb_onto(Step3d& s, Vec3 normal, const Hit3d& top, double speed);

/// Turns the figure to a level direction, if it has a heading apart from the view.
void face_toward(Character3dState& state, Vec3 direction);

/// Gives back the air jumps, the dashes and the full wall jump, as a landing does.
inline void refill(Character3dState& state) {
  state.jump.air_jumps_used = 0;
  refill_dashes(state.dash);
  state.last_wall_jump = {};
  state.last_wall_normal = {};
}

}  // namespace surefoot::detail::on_jolt
