#include "playground/shell/keyboard.hpp"

#include <SDL_keyboard.h>

namespace surefoot::playground {
namespace {

/// Keys that type nothing have the same name in every layout.
std::string printed_on(SDL_Scancode key, const std::string& otherwise) {
  const SDL_Keycode typed = SDL_GetKeyFromScancode(key);
  const bool types =
      typed > SDLK_SPACE && typed != SDLK_DELETE && (typed & SDLK_SCANCODE_MASK) == 0;
  return types ? SDL_GetKeyName(typed) : otherwise;
}

}  // namespace

std::string key_label(const std::string& name) {
  return printed_on(SDL_GetScancodeFromName(name.c_str()), name);
}

SDL_Scancode shortcut_key(char character) {
  const SDL_Scancode key = SDL_GetScancodeFromKey(character);
  if (key != SDL_SCANCODE_UNKNOWN) return key;
  // SDL names the places of keys after what a US keyboard has there.
  return SDL_GetScancodeFromName(std::string(1, character).c_str());
}

std::string shortcut_label(char character) {
  const SDL_Scancode key = shortcut_key(character);
  return printed_on(key, SDL_GetScancodeName(key));
}

}  // namespace surefoot::playground
