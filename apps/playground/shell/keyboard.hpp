#pragma once

#include <SDL_scancode.h>

#include <string>

// The user's keyboard layout. A move is bound to a key's place, so that WASD is the same shape
// everywhere, and a shortcut goes by the character on its key.
namespace surefoot::playground {

/// What is printed on the key that bindings call `name`: on a French keyboard, "Z" for "W".
std::string key_label(const std::string& name);

/// The key that types this lower-case character without Shift. If the layout has none, it is the
/// key in the place where a US keyboard has it.
SDL_Scancode shortcut_key(char character);
std::string shortcut_label(char character);

}  // namespace surefoot::playground
