#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "surefoot/base/input.hpp"
#include "surefoot/base/result.hpp"

namespace surefoot {

enum class Device : std::uint8_t { key, mouse, gamepad_button, gamepad_axis };

/// The names of a device's controls. Keys have SDL's scancode names without the spaces
/// ("LeftShift", "Keypad1"), and gamepads SDL's controller names ("a", "dpup", "leftx"). Mouse
/// buttons are "Left", "Middle", "Right", "X1" and "X2".
std::span<const std::string_view> control_names(Device device);

enum class BindingType : std::uint8_t {
  key,
  mouse,
  axis,    ///< Two keys: negative, positive.
  vector,  ///< Four keys: up, down, left, right.
  gamepad_button,
  gamepad_axis,   ///< One axis. As a button, it is held past half way.
  gamepad_stick,  ///< "left", "right" or "dpad".
};

struct Binding {
  BindingType type = BindingType::key;
  /// One name, or the keys in the order that `type` gives. An empty name is not bound.
  std::vector<std::string> controls{};
  std::vector<std::string> modifiers{};  ///< For a key: "Shift", "Ctrl", "Alt" or "GUI".
  bool invert = false;                   ///< For a gamepad axis.
  double dead_zone = 0.25;               ///< For a gamepad axis or stick.

  friend bool operator==(const Binding&, const Binding&) = default;
};

enum class ActionKind : std::uint8_t { button, axis, vector };

struct BoundAction {
  std::string name{};
  ActionKind kind = ActionKind::button;
  std::vector<Binding> bindings{};

  friend bool operator==(const BoundAction&, const BoundAction&) = default;
};

struct Bindings {
  std::vector<BoundAction> actions{};

  friend bool operator==(const Bindings&, const Bindings&) = default;
};

/// Fails with the place and the cause; for an unknown key, with the nearest name.
Result<Bindings> load_bindings(const std::filesystem::path& file);
Result<Bindings> parse_bindings(std::string_view text,
                                const std::filesystem::path& file = "bindings");
std::string format_bindings(const Bindings& bindings);

/// The keyboard and gamepad layout of a preset. Any other name gives that of "nimble".
Bindings default_bindings(std::string_view preset_name);

/// Gives the state of one of `control_names(device)`: 0 or 1, or -1 to 1 for a gamepad axis, where
/// right and down are positive.
using ControlReader = std::function<double(Device device, std::string_view name)>;

/// The action of that name, in any letter case or word style: x right, y up. A button or an axis
/// uses x alone. Zero if there is no such action.
Vec2 read_action(const Bindings& bindings, std::string_view name, const ControlReader& read);

/// What the player holds now. A button action is the button of its name ("Jump", "move_left"), and
/// "move", "horizontal" and "vertical" give directions from keys and `stick` from a gamepad. With 3
/// dimensions, up and down become forward and back. Other actions, such as "restart" and "look",
/// are yours to read with `read_action`.
Input read_input(const Bindings& bindings, const ControlReader& read, int dimensions = 2);

}  // namespace surefoot
