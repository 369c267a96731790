// Reading the player's input.
#include "motor/step.hpp"

namespace surefoot::detail {
namespace {

double stick_axis(double value) {
  return std::isfinite(value) ? clamped(value, -1, 1) : 0;
}

/// Afterwards, up and down are held if the stick leans that way, and never both.
void read_stick(BlindStep& s, Vec2 stick) {
  if (!s.holds(button::left | button::right)) s.stick.x = stick_axis(stick.x);
  s.stick.y = (s.holds(button::down) ? 1 : 0) - (s.holds(button::up) ? 1 : 0);
  if (!s.holds(button::up | button::down)) s.stick.y = -stick_axis(stick.y);
  s.held &= ~(button::up | button::down);
  if (s.stick.y >= stick_threshold) s.held |= button::down;
  if (s.stick.y <= -stick_threshold) s.held |= button::up;
}

}  // namespace

void begin_step(BlindStep& s, const Input& input) {
  s.vx = s.state.velocity.x;
  s.vy = s.state.velocity.y * s.down;
  s.vetoed = s.state.vetoed;
  read_buttons(s, input, s.state.held);
}

void read_direction(BlindStep& s, Vec2 stick) {
  static constexpr double across[2][4] = {{0, -1, 1, 0}, {0, -1, 1, -1}};
  const bool left_wins = s.p.tuning.run.both_directions == BothDirections::left;
  s.stick.x = across[left_wins ? 1 : 0][s.held & (button::left | button::right)];
  if (s.holds(button::up | button::down) || !is_zero(stick)) read_stick(s, stick);
}

void face_input(BlindStep& s) {
  if (s.stick.x * s.state.facing < 0) s.state.facing = static_cast<std::int8_t>(-s.state.facing);
}

}  // namespace surefoot::detail
