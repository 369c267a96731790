#include "surefoot/base/input.hpp"

#include <array>
#include <utility>

#include "base/exact_math.hpp"

namespace surefoot {
namespace {

constexpr std::array<std::pair<std::string_view, Buttons>, 13> built_in_buttons{{
    {"back", button::back},
    {"carry", button::carry},
    {"crouch", button::crouch},
    {"dash", button::dash},
    {"down", button::down},
    {"forward", button::forward},
    {"grab", button::grab},
    {"jump", button::jump},
    {"left", button::left},
    {"right", button::right},
    {"run", button::run},
    {"slide", button::slide},
    {"up", button::up},
}};
constexpr unsigned user_button_count = 16;

std::string user_button_name(unsigned index) {
  return "user" + std::to_string(index);
}

}  // namespace

std::optional<Buttons> find_button(std::string_view name) {
  for (const auto& [known, bit] : built_in_buttons) {
    if (name == known) return bit;
  }
  for (unsigned index = 0; index < user_button_count; ++index) {
    if (name == user_button_name(index)) return button::user(index);
  }
  return {};
}

std::string button_names(Buttons buttons) {
  std::string names;
  const auto add = [&](std::string_view name) {
    if (!names.empty()) names += '+';
    names += name;
  };
  for (const auto& [name, bit] : built_in_buttons) {
    if ((buttons & bit) != 0) add(name);
  }
  for (unsigned index = 0; index < user_button_count; ++index) {
    if ((buttons & button::user(index)) != 0) add(user_button_name(index));
  }
  return names;
}

void InputLatch::feed(const Input& now) {
  pending_.pressed |= now.pressed | (now.held & ~pending_.held);
  pending_.held = now.held;
  pending_.stick = now.stick;
  if (detail::finite(now.look)) pending_.look = pending_.look + now.look;
}

Input InputLatch::take() {
  Input input = pending_;
  // A tap between two steps counts as held for one.
  input.held |= input.pressed;
  pending_.pressed = 0;
  pending_.look = {};
  return input;
}

}  // namespace surefoot
