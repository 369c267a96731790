#pragma once

#include <SDL_events.h>
#include <SDL_gamecontroller.h>

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "playground/session/notices.hpp"
#include "surefoot/io/bindings.hpp"

namespace surefoot::playground {

struct Control {
  Device device = Device::key;
  std::string name{};
  bool negative = false;  ///< An axis was pushed left or up.
};

/// The control that this event presses, under the name that bindings use.
std::optional<Control> pressed_control(const SDL_Event& event);

/// The keyboard, the mouse and every gamepad, event by event: a tap within a frame is seen too.
class Devices {
 public:
  Devices();
  Devices(const Devices&) = delete;
  Devices& operator=(const Devices&) = delete;
  ~Devices();

  /// A press counts only if `for_game`; a release always does.
  void take(const SDL_Event& event, bool for_game, Notices& notices);
  /// As a `ControlReader`.
  double read(Device device, std::string_view name) const;

  std::vector<std::string> gamepads() const;
  bool gamepad_used_last() const { return gamepad_used_last_; }

 private:
  std::set<std::pair<Device, std::string>> held_;
  std::vector<SDL_GameController*> gamepads_;
  bool gamepad_used_last_ = false;
};

}  // namespace surefoot::playground
