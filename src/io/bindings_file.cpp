#include <array>
#include <set>

#include "io/control_names.hpp"
#include "io/formats.hpp"
#include "io/json.hpp"
#include "io/words.hpp"
#include "surefoot/io/bindings.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::io {
namespace {

constexpr std::size_t max_bindings = 10'000;
constexpr std::array<std::string_view, 3> action_kind_names{"button", "axis", "vector"};
constexpr std::array<std::string_view, 3> stick_names{"left", "right", "dpad"};
constexpr std::array<std::string_view, 7> binding_type_names{
    "key", "mouse", "axis", "vector", "gamepad_button", "gamepad_axis", "gamepad_stick"};

/// The keys that name a binding's controls, in order, and whose controls they are.
struct BindingForm {
  Device device;
  std::string_view keys;
};
constexpr std::array<BindingForm, 7> binding_forms{{
    {Device::key, "key"},
    {Device::mouse, "button"},
    {Device::key, "negative positive"},
    {Device::key, "up down left right"},
    {Device::gamepad_button, "button"},
    {Device::gamepad_axis, "axis"},
    {Device::gamepad_axis, "stick"},
}};

std::string read_control(Json value, Device device) {
  const std::string name =
      value.type() == JsonType::number ? value.scalar_text() : std::string(value.text());
  const std::optional<std::string_view> known = find_control(device, name);
  if (!known) {
    value.fail((device == Device::key ? "unknown key " : "unknown control ") + in_quotes(name) +
               suggestion(name, control_names(device)));
  }
  return std::string(*known);
}

void read_modifiers(Json value, std::vector<std::string>& modifiers) {
  if (value.is_array()) {
    for (const Json item : value.items()) read_modifiers(item, modifiers);
    return;
  }
  if (value.text("").size() > 80) value.fail("this is too long to be a list of modifiers");
  for (const std::string_view word : split(value.text(""), ",+| ")) {
    if (folded(word) == "none") continue;
    const std::string_view key = find_control(Device::key, word).value_or("");
    if (!key.starts_with("Left") || key == "Left") {
      value.fail("unknown modifier " + in_quotes(word) + "; expected Shift, Ctrl, Alt or GUI");
    }
    if (modifiers.size() == 4) value.fail("a key has at most four modifiers");
    modifiers.emplace_back(key.substr(4));
  }
}

Binding read_binding(Json json) {
  Binding binding{.type = static_cast<BindingType>(json["type"].choice(binding_type_names))};
  const BindingForm& form = binding_forms[static_cast<std::size_t>(binding.type)];
  std::vector<std::string_view> keys = split(form.keys, " ");
  for (const std::string_view key : keys) {
    const Json value = json[key];
    if (binding.type == BindingType::gamepad_stick) {
      binding.controls.emplace_back(stick_names[value.choice(stick_names)]);
    } else if (keys.size() > 1 && (value.scalar_text().empty() || value.scalar_text() == "None")) {
      binding.controls.emplace_back();
    } else {
      binding.controls.push_back(read_control(value, form.device));
    }
  }
  if (binding.type == BindingType::key) keys.emplace_back("modifiers");
  if (binding.type == BindingType::gamepad_axis) keys.emplace_back("invert");
  if (form.device == Device::gamepad_axis) keys.emplace_back("dead_zone");
  json.allow_keys({"type"}, keys);
  read_modifiers(json["modifiers"], binding.modifiers);
  binding.invert = json["invert"].flag(false);
  binding.dead_zone = json["dead_zone"].number(binding.dead_zone);
  if (binding.dead_zone < 0 || binding.dead_zone >= 1) {
    json["dead_zone"].fail("a dead zone is at least 0 and less than 1");
  }
  return binding;
}

BoundAction read_bound_action(Json json) {
  json.allow_keys({"kind", "bindings"});
  BoundAction action{.name = std::string(json.key())};
  if (json["kind"]) action.kind = static_cast<ActionKind>(json["kind"].choice(action_kind_names));
  for (const Json item : json["bindings"].items()) {
    const Binding& binding = action.bindings.emplace_back(read_binding(item));
    const bool plane =
        binding.type == BindingType::vector || binding.type == BindingType::gamepad_stick;
    if (plane != (action.kind == ActionKind::vector)) {
      item.fail(plane ? R"(this binding needs an action of "kind": "vector")"
                      : R"(a vector action takes bindings of type "vector" or "gamepad_stick")");
    }
  }
  return action;
}

Bindings read_bindings(Json root) {
  read_header(root, bindings_format);
  root.allow_keys({"format", "version", "actions"});
  const Json actions = root["actions"];
  if (!actions) actions.fail("this is missing; it maps each action's name to its bindings");
  Bindings bindings;
  std::set<std::string> names;
  std::size_t count = 0;
  for (const Json json : actions.members()) {
    count += 1 + json["bindings"].size();
    if (count > max_bindings) json.fail("over the limit of 10,000 bindings", ErrorCode::over_limit);
    if (!names.insert(folded(json.key())).second) json.fail("this action is given twice");
    bindings.actions.push_back(read_bound_action(json));
  }
  return bindings;
}

JsonValue binding_json(const Binding& binding) {
  const auto type = static_cast<std::size_t>(binding.type);
  JsonObject json;
  json.add("type", binding_type_names[type]);
  const std::vector<std::string_view> keys = split(binding_forms[type].keys, " ");
  for (std::size_t index = 0; index < keys.size() && index < binding.controls.size(); ++index) {
    json.add(keys[index], binding.controls[index]);
  }
  if (binding.type == BindingType::key && !binding.modifiers.empty()) {
    std::string names;
    for (const std::string& name : binding.modifiers) names += (names.empty() ? "" : ", ") + name;
    json.add("modifiers", names);
  }
  if (binding.type == BindingType::gamepad_axis && binding.invert) json.add("invert", true);
  if (binding_forms[type].device == Device::gamepad_axis &&
      binding.dead_zone != Binding{}.dead_zone) {
    json.add("dead_zone", binding.dead_zone);
  }
  return json;
}

std::string bindings_text(const Bindings& bindings) {
  JsonObject actions(JsonLayout::indented);
  for (const BoundAction& action : bindings.actions) {
    JsonObject json;
    json.add("kind", action_kind_names[static_cast<std::size_t>(action.kind)]);
    json.add("bindings", json_array(action.bindings, JsonLayout::indented, binding_json));
    actions.add(action.name, json);
  }
  JsonFileWriter file(bindings_format);
  file.add("actions", actions);
  return file.text();
}

}  // namespace
}  // namespace surefoot::io

namespace surefoot {

Result<Bindings> load_bindings(const std::filesystem::path& file) {
  const Result<std::string> text = read_file(file);
  if (!text) return text.error();
  return parse_bindings(*text, file);
}

Result<Bindings> parse_bindings(std::string_view text, const std::filesystem::path& file) {
  return io::guarded(path_text(file), [&] {
    const io::JsonDocument document(std::string(text), path_text(file));
    return io::read_bindings(document.root());
  });
}

std::string format_bindings(const Bindings& bindings) {
  return io::bindings_text(bindings);
}

}  // namespace surefoot
