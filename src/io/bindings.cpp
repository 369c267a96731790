#include "surefoot/io/bindings.hpp"

#include <algorithm>
#include <cmath>

#include "io/words.hpp"

namespace surefoot {
namespace {

bool is_analogue(const Binding& binding) {
  return binding.type == BindingType::gamepad_axis ||
         (binding.type == BindingType::gamepad_stick && !binding.controls.empty() &&
          binding.controls[0] != "dpad");
}

/// Grows from nothing at the dead zone's edge, and keeps the direction.
Vec2 past_dead_zone(Vec2 tilt, double dead_zone) {
  const double length = std::sqrt(tilt.x * tilt.x + tilt.y * tilt.y);
  if (!(length > dead_zone) || !std::isfinite(length)) return {};
  return tilt * ((std::min(length, 1.0) - dead_zone) / (1 - dead_zone) / length);
}

/// How far a binding is pushed each way. Opposite keys stay apart, since a tuning decides who wins.
struct Push {
  double up = 0;
  double down = 0;
  double left = 0;
  double right = 0;

  static Push toward(Vec2 v) {
    return {std::max(v.y, 0.0), std::max(-v.y, 0.0), std::max(-v.x, 0.0), std::max(v.x, 0.0)};
  }
  void add(const Push& other) {
    up = std::max(up, other.up);
    down = std::max(down, other.down);
    left = std::max(left, other.left);
    right = std::max(right, other.right);
  }
  Vec2 net() const { return {right - left, up - down}; }
};

Push read_push(const Binding& binding, const ControlReader& read) {
  const auto control = [&](Device device, std::size_t index) {
    const bool bound = index < binding.controls.size() && !binding.controls[index].empty();
    return bound ? read(device, binding.controls[index]) : 0.0;
  };
  switch (binding.type) {
    case BindingType::key:
      for (const std::string& name : binding.modifiers) {
        if (read(Device::key, "Left" + name) == 0 && read(Device::key, "Right" + name) == 0) {
          return {};
        }
      }
      return {.right = control(Device::key, 0)};
    case BindingType::mouse:
      return {.right = control(Device::mouse, 0)};
    case BindingType::gamepad_button:
      return {.right = control(Device::gamepad_button, 0)};
    case BindingType::axis:
      return {.left = control(Device::key, 0), .right = control(Device::key, 1)};
    case BindingType::vector:
      return {control(Device::key, 0), control(Device::key, 1), control(Device::key, 2),
              control(Device::key, 3)};
    case BindingType::gamepad_axis: {
      const double tilt = control(Device::gamepad_axis, 0) * (binding.invert ? -1 : 1);
      return Push::toward(past_dead_zone({tilt, 0}, binding.dead_zone));
    }
    case BindingType::gamepad_stick:
      break;
  }
  if (binding.controls.empty()) return {};
  if (!is_analogue(binding)) {
    return {read(Device::gamepad_button, "dpup"), read(Device::gamepad_button, "dpdown"),
            read(Device::gamepad_button, "dpleft"), read(Device::gamepad_button, "dpright")};
  }
  const Vec2 tilt{read(Device::gamepad_axis, binding.controls[0] + "x"),
                  -read(Device::gamepad_axis, binding.controls[0] + "y")};
  return Push::toward(past_dead_zone(tilt, binding.dead_zone));
}

Buttons direction_buttons(const Push& push, int dimensions) {
  const Buttons up = dimensions == 3 ? button::forward : button::up;
  const Buttons down = dimensions == 3 ? button::back : button::down;
  return (push.up > 0.5 ? up : 0) | (push.down > 0.5 ? down : 0) |
         (push.left > 0.5 ? button::left : 0) | (push.right > 0.5 ? button::right : 0);
}

/// What a binding of the action `name` does to movement, if that action moves.
std::optional<Push> as_movement(const std::string& name, const Push& push) {
  if (name == "move" || name == "movement" || name == "horizontal" || name == "movex") return push;
  if (name == "vertical" || name == "movey") return Push{.up = push.right, .down = push.left};
  if (name == "left" || name == "moveleft") return Push{.left = push.right};
  if (name == "right" || name == "moveright") return Push{.right = push.right};
  if (name == "up" || name == "moveup") return Push{.up = push.right};
  if (name == "down" || name == "movedown") return Push{.down = push.right};
  return {};
}

BoundAction pressed_by(std::string name, std::string_view keys, std::string_view pad_buttons) {
  BoundAction action{.name = std::move(name)};
  for (const std::string_view key : io::split(keys, " ")) {
    action.bindings.push_back({BindingType::key, {std::string(key)}});
  }
  for (const std::string_view pad : io::split(pad_buttons, " ")) {
    const bool axis =
        pad.ends_with("trigger") || pad.find("left") == 1 || pad == "leftx" || pad == "lefty";
    const bool invert = pad.starts_with('-');
    action.bindings.push_back(
        {.type = axis ? BindingType::gamepad_axis : BindingType::gamepad_button,
         .controls = {std::string(pad.substr(invert ? 1 : 0))},
         .invert = invert});
  }
  return action;
}

BoundAction moved_by_keys_and_stick() {
  return {"move",
          ActionKind::vector,
          {{BindingType::vector, {"W", "S", "A", "D"}},
           {BindingType::vector, {"Up", "Down", "Left", "Right"}},
           {BindingType::gamepad_stick, {"left"}},
           {BindingType::gamepad_stick, {"dpad"}}}};
}

}  // namespace

Bindings default_bindings(std::string_view preset_name) {
  const BoundAction move = moved_by_keys_and_stick();
  const BoundAction jump = pressed_by("jump", "Space", "a");
  const BoundAction jump_or_up = pressed_by("jump", "Space W Up", "a");
  const BoundAction dash = pressed_by("dash", "LeftShift X", "x rightshoulder");
  const BoundAction run = pressed_by("run", "LeftShift RightShift", "x leftstick");
  const BoundAction restart = pressed_by("restart", "R", "back");
  const BoundAction look{"look", ActionKind::vector, {{BindingType::gamepad_stick, {"right"}}}};
  if (preset_name == "lantern") return {{move, jump_or_up, dash, restart}};
  if (preset_name.starts_with("glider")) return {{move, jump_or_up, restart}};
  if (preset_name == "runner") return {{move, jump, run, pressed_by("slide", "P", "b"), restart}};
  if (preset_name == "hopper") return {{move, jump, run, restart}};
  if (preset_name == "explorer" || preset_name == "strafer") return {{move, look, jump, restart}};
  if (preset_name == "climber") {
    return {{pressed_by("move_left", "A Left", "dpleft -leftx"),
             pressed_by("move_right", "D Right", "dpright leftx"),
             pressed_by("move_up", "W Up", "dpup -lefty"),
             pressed_by("move_down", "S Down", "dpdown lefty"), jump, restart}};
  }
  if (preset_name == "acrobat") {
    return {{move, look, jump, pressed_by("crouch", "LeftCtrl C", "b"),
             pressed_by("slide", "LeftShift RightShift", "x"),
             pressed_by("grab", "E", "leftshoulder lefttrigger"), restart}};
  }
  if (preset_name == "nimble3d") {
    return {{move, look, jump, pressed_by("run", "LeftShift RightShift", "leftstick"),
             pressed_by("dash", "X E", "x rightshoulder"), pressed_by("crouch", "LeftCtrl C", "b"),
             restart}};
  }
  return {{move, pressed_by("jump", "Space Z", "a"), dash,
           pressed_by("grab", "C LeftCtrl", "leftshoulder lefttrigger"),
           pressed_by("slide", "V", "b"), pressed_by("run", "RightShift B", "righttrigger"),
           pressed_by("carry", "E", "y"), restart}};
}

Vec2 read_action(const Bindings& bindings, std::string_view name, const ControlReader& read) {
  const std::string wanted = io::folded(name);
  for (const BoundAction& action : bindings.actions) {
    if (io::folded(action.name) != wanted) continue;
    Push push;
    for (const Binding& binding : action.bindings) push.add(read_push(binding, read));
    return action.kind == ActionKind::button ? Vec2{push.right > 0.5 ? 1.0 : 0.0, 0} : push.net();
  }
  return {};
}

Input read_input(const Bindings& bindings, const ControlReader& read, int dimensions) {
  Input input;
  Push stick;
  for (const BoundAction& action : bindings.actions) {
    const std::string name = io::folded(action.name);
    std::string_view button_name = name;
    if (button_name.starts_with("move")) button_name.remove_prefix(4);
    if (button_name == "sprint") button_name = "run";
    for (const Binding& binding : action.bindings) {
      const Push push = read_push(binding, read);
      const std::optional<Push> movement = as_movement(name, push);
      if (movement && is_analogue(binding) && action.kind != ActionKind::button) {
        stick.add(*movement);
      } else if (movement) {
        input.held |= direction_buttons(*movement, dimensions);
      } else if (push.right > 0.5) {
        input.held |= find_button(button_name).value_or(0);
      }
    }
  }
  input.stick = stick.net();
  return input;
}

}  // namespace surefoot
