// Reading the player's input.
#include "motor/moves.hpp"

namespace surefoot::detail {
namespace {

double stick_axis(double value) {
  return std::isfinite(value) ? clamped(value, -1, 1) : 0;
}

/// Afterwards, up and down are held if the stick leans that way, and never both.
void read_stick(BodilessStep& s, Vec2 stick) {
  if (!s.holds(button::left | button::right)) s.stick.x = stick_axis(stick.x);
  s.stick.y = (s.holds(button::down) ? 1 : 0) - (s.holds(button::up) ? 1 : 0);
  if (!s.holds(button::up | button::down)) s.stick.y = -stick_axis(stick.y);
  s.held &= ~(button::up | button::down);
  if (s.stick.y >= stick_threshold) s.held |= button::down;
  if (s.stick.y <= -stick_threshold) s.held |= button::up;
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
  if (s.holds(button::up | button::down) || !is_zero(input.stick)) read_stick(s, input.stick);
}

bool may_act(move::InputLock /*move*/, const BodilessStep& s) {
  return (s.state.input_lock_left | s.state.knockback_left) != 0;
}

bool act(move::InputLock /*move*/, Step& s) {
  lock_input(s, s.state.input_lock_left, s.state.knockback_left, s.action);
  s.stick = {};
  return false;
}

bool may_act(move::Facing /*move*/, const BodilessStep& s) {
  return s.stick.x * s.state.facing < 0;
}

bool act(move::Facing /*move*/, BodilessStep& s) {
  // A dash and a wall jump keep their direction until they end.
  if (s.state.dash.steps_left > 1 || s.state.wall.lock_left > 0) return false;
  s.state.facing = static_cast<std::int8_t>(-s.state.facing);
  return false;
}

}  // namespace surefoot::detail
