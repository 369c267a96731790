#include "playground/session/keymap.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "abilities/abilities.hpp"
#include "common/options.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::playground {
namespace {

bool is_on_gamepad(const Binding& binding) {
  return binding.type >= BindingType::gamepad_button;
}

std::string plain_name(std::string_view action) {
  std::string name;
  for (const char letter : action) {
    const auto byte = static_cast<unsigned char>(letter);
    if (std::isalnum(byte) != 0) name += static_cast<char>(std::tolower(byte));
  }
  return name == "sprint" ? "run" : name;
}

const Binding* first_binding(const Bindings& bindings, std::string_view name, bool gamepad) {
  for (const BoundAction& action : bindings.actions) {
    if (plain_name(action.name) != name) continue;
    for (const Binding& binding : action.bindings) {
      if (is_on_gamepad(binding) == gamepad && !binding.controls.empty()) return &binding;
    }
  }
  return nullptr;
}

bool is_taken(const Bindings& bindings, const std::string& control, bool gamepad) {
  return std::ranges::any_of(bindings.actions, [&](const BoundAction& action) {
    return std::ranges::any_of(action.bindings, [&](const Binding& binding) {
      return is_on_gamepad(binding) == gamepad && binding.type != BindingType::mouse &&
             std::ranges::count(binding.controls, control) > 0;
    });
  });
}

std::vector<BoundAction> ability_actions() {
  constexpr std::array<std::pair<const char*, const char*>, 4> controls{
      {{"J", "y"}, {"K", "b"}, {"L", "rightstick"}, {"U", "leftstick"}}};
  std::vector<BoundAction> actions;
  for (unsigned i = 0; i < controls.size(); ++i) {
    actions.push_back({button_names(button::user(i)),
                       ActionKind::button,
                       {{BindingType::key, {controls.at(i).first}},
                        {BindingType::gamepad_button, {controls.at(i).second}}}});
  }
  return actions;
}

}  // namespace

bool is_on_keyboard(const Binding& binding) {
  return !is_on_gamepad(binding) && binding.type != BindingType::mouse;
}

std::string action_title(std::string_view action) {
  std::string title(action);
  for (const example::Entry& entry : example::entries()) {
    if (button_names(entry.button) == action) title = entry.name;
  }
  std::ranges::replace(title, '_', ' ');
  return title;
}

Keymap::Keymap(std::filesystem::path file, std::filesystem::path folder)
    : own_file_(std::move(file)), folder_(std::move(folder)) {}

std::filesystem::path Keymap::file() const {
  if (!own_file_.empty() || folder_.empty()) return own_file_;
  return folder_ / (preset_ + ".bindings.json");
}

Bindings Keymap::completed(Bindings bindings) const {
  Bindings spare = default_bindings(dimensions_ == 3 ? "nimble3d" : app::default_preset);
  std::ranges::move(ability_actions(), std::back_inserter(spare.actions));
  const Bindings given = bindings;
  for (BoundAction& action : spare.actions) {
    const auto same = [&](const BoundAction& other) {
      return plain_name(other.name) == action.name;
    };
    if (action.name == "move" || std::ranges::any_of(given.actions, same)) continue;
    std::erase_if(action.bindings, [&](const Binding& binding) {
      // A gamepad has too few buttons for the example abilities to get free ones.
      const bool shared = is_on_gamepad(binding) && action.name.starts_with("user");
      return !shared && is_taken(given, binding.controls.at(0), is_on_gamepad(binding));
    });
    bindings.actions.push_back(std::move(action));
  }
  return bindings;
}

Status Keymap::follow(const std::string& preset, int dimensions) {
  const std::string_view fallback = dimensions == 3 ? "nimble3d" : app::default_preset;
  const std::string name = preset.empty() ? std::string(fallback) : preset;
  if (name == preset_ && dimensions == dimensions_) return {};
  preset_ = name;
  dimensions_ = dimensions;
  if (own_file_.empty()) bindings_ = completed(default_bindings(preset_));
  return reload();
}

Status Keymap::open(const std::filesystem::path& file) {
  if (const Result<Bindings> read = load_bindings(file); !read) return read.error();
  own_file_ = file;
  return reload();
}

Status Keymap::reload() {
  watch_.watch({file()});
  std::error_code ignored;
  const bool untouched = own_file_.empty() && !std::filesystem::exists(file(), ignored);
  Result<Bindings> read = untouched ? default_bindings(preset_) : load_bindings(file());
  if (!read) return read.error();
  bindings_ = completed(*std::move(read));
  return {};
}

Status Keymap::change(Bindings bindings) {
  bindings_ = std::move(bindings);
  if (file().empty()) return {};
  if (const Result<std::string> old = read_file(file())) {
    const Result<Bindings> parsed = parse_bindings(*old);
    std::filesystem::path backup = file();
    backup += ".bak";
    if (!parsed || format_bindings(*parsed) != *old) {
      if (Status kept = write_file(backup, *old); !kept) return kept;
    }
  }
  Status written = write_file(file(), format_bindings(bindings_));
  watch_ = {};
  watch_.watch({file()});
  return written;
}

Status Keymap::reset() {
  return change(completed(default_bindings(preset_)));
}

bool Keymap::uses_key(std::string_view key) const {
  return is_taken(bindings_, std::string(key), false);
}

std::string Keymap::control_title(const Binding& binding, std::size_t index) const {
  constexpr std::pair<std::string_view, std::string_view> short_names[] = {
      {"LeftShift", "Shift"},  {"LeftCtrl", "Ctrl"},  {"leftshoulder", "LB"},
      {"rightshoulder", "RB"}, {"lefttrigger", "LT"}, {"righttrigger", "RT"},
      {"leftstick", "L3"},     {"rightstick", "R3"},  {"left", "Left stick"},
      {"right", "Right stick"}};
  std::string title = binding.type == BindingType::mouse ? "Mouse " : "";
  for (const std::string& modifier : binding.modifiers) title += key_label(modifier) + "+";
  std::string control = binding.controls.at(index);
  if (is_on_keyboard(binding)) control = key_label(control);
  for (const auto& [name, short_name] : short_names) {
    if (control == name) control = short_name;
  }
  if (!control.empty())
    control[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(control[0])));
  return title + control;
}

std::string Keymap::control_for(std::string_view action, bool gamepad) const {
  constexpr std::array<std::string_view, 4> directions{"up", "down", "left", "right"};
  const Binding* move = first_binding(bindings_, "move", gamepad);
  const bool four_keys = move != nullptr && move->type == BindingType::vector;
  const auto direction = [&](std::size_t index) {
    if (four_keys) return control_title(*move, index);
    const std::string name(directions.at(index));
    for (const std::string& each : {"move" + name, name}) {
      if (const Binding* own = first_binding(bindings_, each, gamepad)) return control_title(*own);
    }
    return move != nullptr ? "Stick " + name : "";
  };
  for (std::size_t index = 0; index < directions.size(); ++index) {
    if (action == directions.at(index)) return direction(index);
  }
  if (action == "move" && (four_keys || move == nullptr)) {
    const std::string keys = direction(0) + direction(2) + direction(1) + direction(3);
    if (keys == "UpLeftDownRight") return "Arrows";
    // In UTF-8, every byte of a letter but its first begins with the bits 10.
    const auto letters =
        std::ranges::count_if(keys, [](char byte) { return (byte & 0xC0) != 0x80; });
    return letters <= 4 ? keys : direction(2) + " " + direction(3);
  }
  const Binding* binding = first_binding(bindings_, action, gamepad);
  return binding == nullptr ? "" : control_title(*binding);
}

std::string Keymap::with_controls(std::string text, bool gamepad) const {
  for (std::size_t open = text.find('{'); open != std::string::npos;
       open = text.find('{', open + 1)) {
    const std::size_t close = text.find('}', open);
    if (close == std::string::npos) break;
    const std::string control = control_for(text.substr(open + 1, close - open - 1), gamepad);
    if (!control.empty()) text.replace(open, close - open + 1, "[" + control + "]");
  }
  return text;
}

std::vector<Keymap::Hint> Keymap::hints(const Tuning& tuning,
                                        const std::vector<std::string>& abilities,
                                        bool gamepad) const {
  std::vector<Hint> all;
  const auto add = [&](bool possible, std::string_view action, std::string_view move) {
    std::string control = possible ? control_for(action, gamepad) : "";
    if (!control.empty()) all.push_back({std::move(control), std::string(move)});
  };
  const bool holds_walls = tuning.wall.hang_time > 0 || tuning.wall.climb_speed > 0;
  add(true, "move", "move");
  add(tuning.jump.height || tuning.jump.speed, "jump",
      tuning.fall.glide_speed ? "jump, hold to glide" : "jump");
  add(tuning.dash.speed > 0, "dash", "dash");
  add(tuning.run.sprint_speed.has_value(), "run", "sprint");
  add(tuning.slide.enabled, "slide", "slide");
  add(tuning.carry.enabled, "carry", "lift, throw");
  add(holds_walls, tuning.wall.hold == WallHold::grab ? "grab" : "up", "climb");
  add(tuning.crouch.enabled, tuning.dimensions == 3 ? "crouch" : "down", "crouch");
  for (const example::Entry& entry : example::entries()) {
    const std::string action = button_names(entry.button);
    add(std::ranges::count(abilities, entry.name) > 0, action, action_title(action));
  }
  add(true, "restart", "restart");
  return all;
}

}  // namespace surefoot::playground
