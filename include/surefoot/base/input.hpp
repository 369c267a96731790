#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "surefoot/base/vec.hpp"

namespace surefoot {

/// A set of the bits in `button`.
using Buttons = std::uint32_t;

namespace button {
inline constexpr Buttons left = 1U << 0;
inline constexpr Buttons right = 1U << 1;
inline constexpr Buttons up = 1U << 2;
inline constexpr Buttons down = 1U << 3;
inline constexpr Buttons jump = 1U << 4;
inline constexpr Buttons dash = 1U << 5;
inline constexpr Buttons run = 1U << 6;
inline constexpr Buttons slide = 1U << 7;
inline constexpr Buttons grab = 1U << 8;
inline constexpr Buttons forward = 1U << 9;
inline constexpr Buttons back = 1U << 10;
inline constexpr Buttons crouch = 1U << 11;
inline constexpr Buttons carry = 1U << 12;

/// Buttons 0 to 15 for your own abilities, named "user0" to "user15".
constexpr Buttons user(unsigned index) {
  return 1U << (16 + (index & 15U));
}
}  // namespace button

/// The button with this name, such as "jump" or "user3".
std::optional<Buttons> find_button(std::string_view name);

/// The names joined by '+', in alphabetical order.
std::string button_names(Buttons buttons);

/// What the player does during one step. Non-finite numbers count as 0.
struct Input {
  Buttons held = 0;
  /// Presses that `held` does not show. A button held now and not on the step before is a press
  /// anyway, so only a latch needs this.
  Buttons pressed = 0;
  /// Analogue movement from -1 to 1: x right, y up (forward in 3D). A direction button overrides
  /// its axis.
  Vec2 stick{};
  /// In 3D, the turn since the last step in degrees: x right, y up. In 2D, free for your abilities.
  Vec2 look{};

  friend bool operator==(const Input&, const Input&) = default;
};

/// Carries input from frames to steps, so that each press reaches exactly one step.
class InputLatch {
 public:
  /// Call every frame, or on every input event. `look` adds up until a step takes it.
  void feed(const Input& now);

  /// Call once per step.
  Input take();

  /// The look that no step has taken yet, for drawing a 3D view with no lag.
  Vec2 pending_look() const { return pending_.look; }

 private:
  Input pending_;
};

}  // namespace surefoot
