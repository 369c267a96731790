#include "playground/shell/devices.hpp"

#include <SDL.h>

#include <algorithm>
#include <cmath>

namespace surefoot::playground {
namespace {

constexpr double full_tilt = 32767;

std::optional<Control> control_of(const SDL_Event& event) {
  const auto named = [](Device device, const char* sdl_name) -> std::optional<Control> {
    std::string name = sdl_name == nullptr ? "" : sdl_name;
    std::erase(name, ' ');
    if (std::ranges::count(control_names(device), name) == 0) return {};
    return Control{device, name};
  };
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      return named(Device::key, SDL_GetScancodeName(event.key.keysym.scancode));
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: {
      const auto names = control_names(Device::mouse);
      if (event.button.button == 0 || event.button.button > names.size()) return {};
      return Control{Device::mouse, std::string(names[event.button.button - 1U])};
    }
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      return named(Device::gamepad_button, SDL_GameControllerGetStringForButton(
                                               SDL_GameControllerButton(event.cbutton.button)));
    case SDL_CONTROLLERAXISMOTION:
      return named(Device::gamepad_axis,
                   SDL_GameControllerGetStringForAxis(SDL_GameControllerAxis(event.caxis.axis)));
    default:
      return {};
  }
}

std::string gamepad_name(SDL_GameController* gamepad) {
  const char* name = SDL_GameControllerName(gamepad);
  return name == nullptr ? "Gamepad" : name;
}

}  // namespace

std::optional<Control> pressed_control(const SDL_Event& event) {
  std::optional<Control> control = control_of(event);
  if (control && event.type == SDL_CONTROLLERAXISMOTION) {
    control->negative = event.caxis.value < 0;
    return std::abs(event.caxis.value / full_tilt) > 0.7 ? control : std::nullopt;
  }
  const bool down = event.type == SDL_KEYDOWN || event.type == SDL_MOUSEBUTTONDOWN ||
                    event.type == SDL_CONTROLLERBUTTONDOWN;
  return down ? control : std::nullopt;
}

Devices::Devices() {
  // If this fails there are no gamepads, and nothing else is lost.
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Devices::~Devices() {
  for (SDL_GameController* gamepad : gamepads_) SDL_GameControllerClose(gamepad);
}

void Devices::take(const SDL_Event& event, bool for_game, Notices& notices) {
  if (event.type == SDL_CONTROLLERDEVICEADDED) {
    if (SDL_GameController* gamepad = SDL_GameControllerOpen(event.cdevice.which)) {
      gamepads_.push_back(gamepad);
      notices.say(gamepad_name(gamepad) + " is connected");
    }
  } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
    SDL_GameController* gamepad = SDL_GameControllerFromInstanceID(event.cdevice.which);
    if (std::erase(gamepads_, gamepad) == 0) return;
    notices.say(gamepad_name(gamepad) + " was unplugged");
    SDL_GameControllerClose(gamepad);
    std::erase_if(held_, [](const auto& held) { return held.first == Device::gamepad_button; });
    gamepad_used_last_ = false;
  } else if (const std::optional<Control> pressed = pressed_control(event)) {
    gamepad_used_last_ = pressed->device >= Device::gamepad_button;
    if (for_game) held_.emplace(pressed->device, pressed->name);
  } else if (const std::optional<Control> released = control_of(event)) {
    held_.erase({released->device, released->name});
  }
}

double Devices::read(Device device, std::string_view name) const {
  if (device != Device::gamepad_axis) return held_.contains({device, std::string(name)}) ? 1 : 0;
  const SDL_GameControllerAxis axis =
      SDL_GameControllerGetAxisFromString(std::string(name).c_str());
  double furthest = 0;
  for (SDL_GameController* gamepad : gamepads_) {
    const double tilt = std::max(SDL_GameControllerGetAxis(gamepad, axis) / full_tilt, -1.0);
    if (std::abs(tilt) > std::abs(furthest)) furthest = tilt;
  }
  return furthest;
}

std::vector<std::string> Devices::gamepads() const {
  std::vector<std::string> names(gamepads_.size());
  std::ranges::transform(gamepads_, names.begin(), gamepad_name);
  return names;
}

}  // namespace surefoot::playground
