#include "io/control_names.hpp"

#include <algorithm>
#include <array>

#include "io/words.hpp"

namespace surefoot::io {
namespace {

constexpr std::string_view key_list =
    "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 1 2 3 4 5 6 7 8 9 0 Return Escape "
    "Backspace Tab Space - = [ ] \\ ; ' ` , . / CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 "
    "F12 F13 F14 F15 F16 F17 F18 F19 F20 F21 F22 F23 F24 PrintScreen ScrollLock Pause Insert "
    "Home PageUp Delete End PageDown Right Left Down Up Numlock Keypad/ Keypad* Keypad- "
    "Keypad+ KeypadEnter Keypad. Keypad0 Keypad1 Keypad2 Keypad3 Keypad4 Keypad5 Keypad6 "
    "Keypad7 Keypad8 Keypad9 Application Menu LeftCtrl LeftShift LeftAlt LeftGUI RightCtrl "
    "RightShift RightAlt RightGUI ";

constexpr std::string_view key_aliases =
    "enter=Return esc=Escape back=Backspace spacebar=Space minus=- equal== equals== plus== "
    "leftbracket=[ bracketleft=[ rightbracket=] bracketright=] backslash=\\ semicolon=; "
    "apostrophe=' quote=' grave=` backquote=` graveaccent=` tilde=` comma=, period=. slash=/ "
    "del=Delete ins=Insert pgup=PageUp pgdn=PageDown shift=LeftShift ctrl=LeftCtrl "
    "alt=LeftAlt gui=LeftGUI lshift=LeftShift rshift=RightShift lctrl=LeftCtrl "
    "rctrl=RightCtrl lalt=LeftAlt ralt=RightAlt shiftleft=LeftShift shiftright=RightShift "
    "ctrlleft=LeftCtrl ctrlright=RightCtrl altleft=LeftAlt altright=RightAlt guileft=LeftGUI "
    "guiright=RightGUI keypaddivide=Keypad/ keypadmultiply=Keypad* keypadsubtract=Keypad- "
    "keypadminus=Keypad- keypadadd=Keypad+ keypadplus=Keypad+ keypaddecimal=Keypad. ";

constexpr std::string_view mouse_list = "Left Middle Right X1 X2";
constexpr std::string_view mouse_aliases = "back=X1 forward=X2 xbutton1=X1 xbutton2=X2";

constexpr std::string_view pad_button_list =
    "a b x y back guide start leftstick rightstick leftshoulder rightshoulder dpup dpdown dpleft "
    "dpright";
constexpr std::string_view pad_button_aliases =
    "south=a east=b west=x north=y cross=a circle=b square=x triangle=y select=back "
    "lb=leftshoulder rb=rightshoulder l1=leftshoulder r1=rightshoulder dpadup=dpup "
    "dpaddown=dpdown dpadleft=dpleft dpadright=dpright";

constexpr std::string_view pad_axis_list = "leftx lefty rightx righty lefttrigger righttrigger";
constexpr std::string_view pad_axis_aliases =
    "lt=lefttrigger rt=righttrigger l2=lefttrigger r2=righttrigger";

/// Keeps punctuation that is itself a key.
std::string control_spelling(std::string_view name) {
  std::string text = lower_case(trimmed(name).substr(0, 40));
  const bool ends_in_dash = text.ends_with('-');
  std::erase_if(text, [](char c) { return c == ' ' || c == '_' || c == '-'; });
  if (ends_in_dash) text += '-';
  constexpr std::array<std::pair<std::string_view, std::string_view>, 9> synonyms{{
      {"arrow", ""},
      {"digit", ""},
      {"number", ""},
      {"control", "ctrl"},
      {"numpad", "keypad"},
      {"meta", "gui"},
      {"super", "gui"},
      {"command", "gui"},
      {"windows", "gui"},
  }};
  for (const auto& [word, same] : synonyms) {
    if (const std::size_t at = text.find(word); at != std::string::npos) {
      text.replace(at, word.size(), same);
    }
  }
  const bool prefixed = (text.size() == 4 && text.starts_with("key")) ||
                        (text.size() == 2 && text[0] == 'd' && text[1] >= '0' && text[1] <= '9');
  return prefixed ? text.substr(text.size() - 1) : text;
}

}  // namespace

std::optional<std::string_view> find_control(Device device, std::string_view name) {
  const std::string wanted = control_spelling(name);
  for (const std::string_view known : control_names(device)) {
    if (known.size() == wanted.size() && lower_case(known) == wanted) return known;
  }
  constexpr std::array aliases{key_aliases, mouse_aliases, pad_button_aliases, pad_axis_aliases};
  for (const std::string_view alias : split(aliases[static_cast<std::size_t>(device)], " ")) {
    const std::size_t equals = alias.find('=');
    if (alias.substr(0, equals) == wanted) return alias.substr(equals + 1);
  }
  return {};
}

}  // namespace surefoot::io

namespace surefoot {

std::span<const std::string_view> control_names(Device device) {
  static const std::array names{io::split(io::key_list, " "), io::split(io::mouse_list, " "),
                                io::split(io::pad_button_list, " "),
                                io::split(io::pad_axis_list, " ")};
  return names[static_cast<std::size_t>(device)];
}

}  // namespace surefoot
