// The jumps that differ between 2D and 3D. Their shared decisions are in jump.cpp.
#include "motor/moves.hpp"

namespace surefoot::detail {

bool may_act(move::ForcedJump /*move*/, const BodilessStep& s) {
  return s.state.jump_forced;
}

bool act(move::ForcedJump /*move*/, Step& s) {
  s.state.jump_forced = false;
  launch(s, JumpKind::forced, s.launch_speed);
  return true;
}

bool may_act(move::GroundJump /*move*/, const BodilessStep& s) {
  return s.jump.press_age > 0;
}

bool act(move::GroundJump /*move*/, BodilessStep& s) {
  return try_ground_jump(s);
}

bool may_act(move::Rise /*move*/, const BodilessStep& s) {
  return s.jump.controlled || s.launched;
}

bool act(move::Rise /*move*/, BodilessStep& s) {
  // A launch ends a crouch or a hold on a wall.
  if (s.launched && s.action != Action::knockback) s.action = Action::idle;
  shape_rise(s);
  return false;
}

}  // namespace surefoot::detail
