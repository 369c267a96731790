#pragma once

#include "motor/step.hpp"

// The 2D motor's moves. move_order.hpp explains the two functions that each has.
namespace surefoot::detail {

/// Declares a move that never asks the body anything, so that the fast path can run it.
#define BODILESS_MOVE(Move)                        \
  bool may_act(move::Move, const BodilessStep& s); \
  bool act(move::Move, BodilessStep& s)

/// Declares a move that needs the body, or is too rare to be worth a place in the fast path.
#define FULL_MOVE(Move)                            \
  bool may_act(move::Move, const BodilessStep& s); \
  SUREFOOT_NOINLINE bool act(move::Move, Step& s)

FULL_MOVE(AbilitiesBefore);     // user_abilities.cpp
FULL_MOVE(AbilitiesAfter);      // user_abilities.cpp
FULL_MOVE(InputLock);           // controls.cpp
BODILESS_MOVE(Facing);          // controls.cpp
FULL_MOVE(Posture);             // posture.cpp
FULL_MOVE(Dash);                // dash.cpp
FULL_MOVE(LeaveDash);           // dash.cpp
FULL_MOVE(Ledge);               // ledge.cpp
FULL_MOVE(Ladder);              // ladder.cpp
FULL_MOVE(Swim);                // swim.cpp
BODILESS_MOVE(Steer);           // steering.cpp
FULL_MOVE(RetainSpeed);         // steering.cpp
FULL_MOVE(RegainSpeed);         // steering.cpp
FULL_MOVE(ExpireSpeed);         // steering.cpp
FULL_MOVE(Wind);                // wind.cpp
FULL_MOVE(BeltEdge);            // belts.cpp
FULL_MOVE(LeanOnWall);          // belts.cpp
FULL_MOVE(WallHold);            // wall.cpp
FULL_MOVE(WallJump);            // wall_jump.cpp
FULL_MOVE(WallSensing);         // wall.cpp
BODILESS_MOVE(Gravity);         // falling.cpp
BODILESS_MOVE(Drag);            // falling.cpp
FULL_MOVE(Drop);                // falling.cpp
FULL_MOVE(ForcedJump);          // jump_moves.cpp
BODILESS_MOVE(GroundJump);      // jump_moves.cpp
FULL_MOVE(AwaitLanding);        // jump_moves.cpp
BODILESS_MOVE(KeptJump);        // jump_moves.cpp
BODILESS_MOVE(Rise);            // jump_moves.cpp
FULL_MOVE(HeldControls);        // controls.cpp
FULL_MOVE(ApexDrag);            // falling.cpp
FULL_MOVE(ShapedJump);          // shaped_jump.cpp
FULL_MOVE(RunningJumpGravity);  // shaped_jump.cpp
FULL_MOVE(TakeOff);             // shaped_jump.cpp
FULL_MOVE(SlopePull);           // slopes.cpp
FULL_MOVE(SlopeSpeed);          // slopes.cpp
FULL_MOVE(CornerCorrection);    // corners.cpp
FULL_MOVE(ContactEvents);       // outcome.cpp
BODILESS_MOVE(NameAction);      // outcome.cpp
FULL_MOVE(ModifierTimer);       // outcome.cpp
FULL_MOVE(Spring);              // springs.cpp
FULL_MOVE(PlatformSpeed);       // riding.cpp
FULL_MOVE(SafeGround);          // safe_ground.cpp

#undef BODILESS_MOVE
#undef FULL_MOVE

}  // namespace surefoot::detail
