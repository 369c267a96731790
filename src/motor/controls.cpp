// Reading the player's input.
#include "base/stick.hpp"
#include "motor/moves.hpp"

namespace surefoot::detail {
namespace {

/// Afterwards, up or down is held if the stick points that way, and never both.
void read_stick(BodilessStep& s, const Input& input) {
  const Vec2 direction = dominant_direction(input);
  if (!s.holds(button::left | button::right)) {
    s.stick.x = stick_axis(input.stick.x);
    s.aim.x = direction.x;
  }
  if (s.holds(button::up | button::down)) {
    s.aim.y = (s.holds(button::down) ? 1 : 0) - (s.holds(button::up) ? 1 : 0);
    s.stick.y = s.aim.y;
  } else {
    s.stick.y = -stick_axis(input.stick.y);
    s.aim.y = -direction.y;
  }
  s.held &= ~(button::up | button::down);
  if (s.aim.y >= stick_threshold) s.held |= button::down;
  if (s.aim.y <= -stick_threshold) s.held |= button::up;
}

}  // namespace

void read_controls(BodilessStep& s, const Input& input) {
  s.vx = s.state.velocity.x;
  s.vy = s.state.velocity.y * s.down;
  s.vetoed = s.state.vetoed;
  read_buttons(s, input, s.state.held);

  // A table, indexed by the left and right buttons, because a branch on them is hard to predict.
  static constexpr double across[2][4] = {{0, -1, 1, 0}, {0, -1, 1, -1}};
  const bool left_wins = s.tuning().run.both_directions == BothDirections::left;
  s.stick.x = across[left_wins ? 1 : 0][s.held & (button::left | button::right)];
  s.aim.x = s.stick.x;
  if (s.holds(button::up | button::down) || !is_zero(input.stick)) read_stick(s, input);
}

bool may_act(move::InputLock /*move*/, const BodilessStep& s) {
  return (s.state.input_lock_left | s.state.knockback_left | s.state.freeze_left) != 0;
}

bool act(move::InputLock /*move*/, Step& s) {
  lock_input(s, s.state.input_lock_left, s.state.knockback_left, s.action);
  s.stick = {};
  s.aim = {};
  return false;
}

bool may_act(move::HeldControls /*move*/, const BodilessStep& s) {
  return s.prepared.has_extra_moves;
}

/// Holds or releases controls for the player, as the tuning asks.
bool act(move::HeldControls /*move*/, Step& s) {
  MotorState& state = s.state;
  const bool locked = s.action == Action::knockback || state.input_lock_left > 0;
  if (s.tuning().run.automatic && s.stick.x == 0 && !locked && !is_holding(s.previous_action)) {
    s.stick.x = state.facing;
  }
  if (state.slip_left > 0 && s.grounded) s.stick.x = 0;
  count_down(state.slip_left);
  if (state.jump_hold_left > 0 && s.jump.controlled) s.held |= button::jump;
  count_down(state.jump_hold_left);
  return false;
}

bool may_act(move::Facing /*move*/, const BodilessStep& s) {
  return s.stick.x * s.state.facing < 0;
}

bool act(move::Facing /*move*/, BodilessStep& s) {
  // A dash and a wall jump keep their direction until they end.
  if (s.state.dash.steps_left > 1 || s.state.wall.lock_left > 0 || s.state.locked_facing != 0)
    return false;
  s.state.facing = static_cast<std::int8_t>(-s.state.facing);
  return false;
}

}  // namespace surefoot::detail
