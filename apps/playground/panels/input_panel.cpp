#include <fmt/format.h>

#include <algorithm>

#include "abilities/abilities.hpp"
#include "playground/panels/widgets.hpp"
#include "playground/panels/workbench.hpp"
#include "playground/shell/devices.hpp"
#include "playground/shell/keyboard.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::playground {
namespace {

std::string slot_label(const Binding& binding, std::size_t control) {
  std::string label = binding.type == BindingType::mouse ? "mouse " : "";
  if (binding.type >= BindingType::gamepad_button) label = binding.invert ? "pad -" : "pad ";
  for (const std::string& modifier : binding.modifiers) label += key_label(modifier) + "+";
  const std::string& name = binding.controls[control];
  label += is_on_keyboard(binding) ? key_label(name) : name;
  return label.empty() ? "none" : label;
}

bool is_unused_ability(const Session& session, const std::string& action) {
  return std::ranges::any_of(example::entries(), [&](const example::Entry& entry) {
    return button_names(entry.button) == action &&
           std::ranges::count(session.source().abilities, entry.name) == 0;
  });
}

/// Returns true if it was right-clicked.
bool draw_slot(Workbench& bench, const Rebinding& slot, std::string label, std::string_view help) {
  const bool waiting = bench.rebinding == slot;
  if (waiting) label = "press...";
  ui::beside(label.c_str());
  ImGui::PushID(fmt::format("{} {} {}", slot.action, slot.binding, slot.control).c_str());
  if (ui::choice(label.c_str(), waiting)) bench.rebinding = slot;
  ImGui::PopID();
  const std::string& action = bench.keymap.bindings().actions[slot.action].name;
  ui::mark(fmt::format("bind {} {} {}", action, slot.binding, slot.control));
  ui::tooltip(help);
  return ImGui::IsItemClicked(ImGuiMouseButton_Right);
}

void draw_action(Workbench& bench, Bindings& bindings, std::size_t index) {
  constexpr std::array four_ways{"up", "down", "left", "right"};
  BoundAction& action = bindings.actions[index];
  ImGui::AlignTextToFramePadding();
  ui::text(action_title(action.name));
  const float column = std::max(ui::em(6), ImGui::GetItemRectSize().x);
  ImGui::SameLine(column);
  ImGui::BeginGroup();
  ImGui::Dummy({0, ImGui::GetFrameHeight()});
  for (std::size_t at = 0; at < action.bindings.size(); ++at) {
    const Binding& binding = action.bindings[at];
    if (at > 0 && action.bindings[at - 1].type == BindingType::vector)
      ImGui::Dummy({0, ImGui::GetFrameHeight()});
    bool removed = false;
    for (std::size_t control = 0; control < binding.controls.size(); ++control) {
      const char* role = binding.type == BindingType::vector ? four_ways.at(control) : "";
      removed |= draw_slot(bench, {index, at, control}, slot_label(binding, control), role);
    }
    if (removed) action.bindings.erase(action.bindings.begin() + static_cast<std::ptrdiff_t>(at));
  }
  if (action.kind == ActionKind::button)
    draw_slot(bench, {index, action.bindings.size(), 0}, "+", "Add a control");
  ImGui::EndGroup();
}

void draw_gamepads(Workbench& bench, Bindings& bindings) {
  ui::heading("Gamepads");
  const std::vector<std::string> gamepads = bench.devices.gamepads();
  if (gamepads.empty()) ui::wrapped("None. Plug one in at any time.", hue::quiet);
  for (const std::string& name : gamepads) ui::wrapped(name, hue::good);
  if (!gamepads.empty()) {
    const auto reader = [&](Device device, std::string_view name) {
      return bench.devices.read(device, name);
    };
    const Vec2 stick = read_input(bindings, reader).stick;
    ui::text(fmt::format("Stick {:+.2f} {:+.2f}, used as {:+.2f} {:+.2f}",
                         reader(Device::gamepad_axis, "leftx"),
                         -reader(Device::gamepad_axis, "lefty"), stick.x, stick.y),
             hue::quiet);
  }
  std::vector<Binding*> analogue;
  for (BoundAction& action : bindings.actions) {
    for (Binding& binding : action.bindings) {
      if (binding.type >= BindingType::gamepad_axis) analogue.push_back(&binding);
    }
  }
  if (analogue.empty()) return;
  double dead_zone = analogue.front()->dead_zone;
  if (!ui::slider("Dead zone", dead_zone, 0, 0.9)) return;
  for (Binding* binding : analogue) binding->dead_zone = dead_zone;
}

}  // namespace

void finish_rebinding(Workbench& bench, const Control& control) {
  if (!bench.rebinding) return;
  const Rebinding slot = *bench.rebinding;
  Bindings bindings = bench.keymap.bindings();
  if (slot.action >= bindings.actions.size()) return bench.rebinding.reset();
  std::vector<Binding>& list = bindings.actions[slot.action].bindings;
  if (slot.binding >= list.size()) list.emplace_back();
  Binding& binding = list[std::min(slot.binding, list.size() - 1)];
  if (binding.type == BindingType::vector || binding.type == BindingType::axis) {
    if (control.device != Device::key || slot.control >= binding.controls.size()) return;
    binding.controls[slot.control] = control.name;
  } else if (binding.type == BindingType::gamepad_stick) {
    const bool stick = control.device == Device::gamepad_axis && !control.name.ends_with("trigger");
    if (!stick && !control.name.starts_with("dp")) return;
    binding.controls = {stick ? control.name.substr(0, control.name.size() - 1) : "dpad"};
  } else {
    constexpr std::array types{BindingType::key, BindingType::mouse, BindingType::gamepad_button,
                               BindingType::gamepad_axis};
    binding = {.type = types.at(static_cast<std::size_t>(control.device)),
               .controls = {control.name},
               .invert = control.negative,
               .dead_zone = binding.dead_zone};
  }
  bench.rebinding.reset();
  bench.session.notices().check(bench.keymap.change(std::move(bindings)));
}

void draw_input_panel(Workbench& bench) {
  Bindings bindings = bench.keymap.bindings();
  ui::wrapped("Click a control, then press another. Right-click removes one.", hue::quiet);
  for (std::size_t index = 0; index < bindings.actions.size(); ++index) {
    if (!is_unused_ability(bench.session, bindings.actions[index].name))
      draw_action(bench, bindings, index);
  }
  if (bench.session.scene().captures_mouse()) {
    double sensitivity = bench.look_sensitivity;
    ui::slider("Mouse look", sensitivity, 0.02, 0.5);
    bench.look_sensitivity = static_cast<float>(sensitivity);
  }
  draw_gamepads(bench, bindings);
  if (bindings != bench.keymap.bindings())
    bench.session.notices().check(bench.keymap.change(std::move(bindings)));
  ImGui::Spacing();
  if (ui::button("Reset to the preset's")) bench.session.notices().check(bench.keymap.reset());
  draw_download_button(bench, bench.keymap.file());
  if (!bench.keymap.file().empty())
    ui::wrapped("Changes are saved in " + path_text(bench.keymap.file()), hue::quiet);
}

}  // namespace surefoot::playground
