#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "common/tuning_code.hpp"
#include "playground/panels/widgets.hpp"
#include "playground/panels/workbench.hpp"
#include "playground/scenes/scene_2d.hpp"
#include "playground/session/my_character.hpp"
#include "playground/session/setting_search.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::playground {
namespace {

std::string unit_of(const Setting& setting, const Tuning& tuning) {
  std::string unit(setting.unit);
  const char* length = tuning.dimensions == 3 ? "m" : (tuning.tile_size == 1 ? "tiles" : "px");
  if (unit == "u" || unit.starts_with("u/")) unit.replace(0, 1, length);
  if (unit.ends_with("^2")) unit.replace(unit.size() - 2, 2, "²");
  return unit == "1/s" ? "/s" : unit;
}

double units_per_tile(const Setting& setting, const Tuning& tuning) {
  return setting.scales ? tuning.tile_size : 1;
}

std::string help_for(const Setting& setting, const TuningEditor& editor) {
  std::string help = fmt::format("{}\n{}\n", setting.name, setting.help);
  if (setting.type != SettingType::flag && setting.type != SettingType::choice) {
    const double scale = units_per_tile(setting, editor.tuning());
    help += fmt::format("\nFrom {:g} to {:g} {}.", setting.min * scale, setting.max * scale,
                        unit_of(setting, editor.tuning()));
  }
  return help + fmt::format("\nThe preset has {}. Right-click to go back to it.",
                            format_setting(editor.preset_tuning(), setting));
}

/// What an optional setting starts at: the value in force, where the motor has solved one.
double first_value(const Setting& setting, const TuningEditor& editor, const JumpArcs& arcs) {
  const Tuning& tuning = editor.tuning();
  if (const SettingValue in_force = setting.get(solved(tuning))) return *in_force;
  const auto apex = std::ranges::max_element(arcs.full, {}, &Vec2::y);
  if (apex != arcs.full.end() && apex->y > 0) {
    if (setting.name == "jump.height") return apex->y * tuning.tile_size;
    if (setting.name == "jump.min_height") return apex->y * tuning.tile_size / 2;
    const auto steps = static_cast<double>(apex - arcs.full.begin());
    if (setting.name == "jump.time_to_apex") return steps / tuning.step_rate;
  }
  const double halfway = setting.slider_max * units_per_tile(setting, tuning) / 2;
  return setting.get(editor.preset_tuning()).value_or(halfway);
}

/// A slider, and beside it the number, which can be typed.
std::optional<Result<double>> edit_number(const Setting& setting, const Tuning& tuning,
                                          double value) {
  const double scale = units_per_tile(setting, tuning);
  const double least = setting.min * scale;
  const double most = setting.slider_max * scale;
  const bool counted = setting.type == SettingType::integer || most - least >= 150;
  const int decimals = counted ? 0 : (most - least >= 15 ? 1 : (most - least > 1 ? 2 : 3));
  std::optional<Result<double>> edit;
  ImGui::SetNextItemWidth(-ui::em(6.6));
  double dragged = value;
  const bool moved =
      ImGui::SliderScalar("##slider", ImGuiDataType_Double, &dragged, &least, &most, "",
                          ImGuiSliderFlags_NoRoundToFormat | ImGuiSliderFlags_NoInput);
  ui::mark(std::string(setting.name));
  const bool wants_to_type = ImGui::IsItemActive() && ImGui::GetIO().KeyCtrl;
  if (moved && !wants_to_type) {
    const double steps = std::pow(10.0, decimals);
    edit = std::max(least, std::round(dragged * steps) / steps);
  }
  ImGui::SameLine(0, ui::em(0.25));
  ImGui::SetNextItemWidth(-1);
  if (wants_to_type) ImGui::SetKeyboardFocusHere();
  std::optional<Result<double>> typed =
      ui::number_field("##number", value, unit_of(setting, tuning));
  ui::mark(fmt::format("{} number", setting.name));
  return typed ? typed : edit;
}

bool edit_choice(const Setting& setting, double& value) {
  const auto shown = [&](double index) {
    return std::string(setting.choices[static_cast<std::size_t>(index)]);
  };
  if (!ImGui::BeginCombo("##value", shown(value).c_str())) return false;
  const double before = value;
  for (std::size_t i = 0; i < setting.choices.size(); ++i) {
    const auto index = static_cast<double>(i);
    if (ImGui::Selectable(shown(index).c_str(), index == before)) value = index;
  }
  ImGui::EndCombo();
  return value != before;
}

/// A change that is refused needs no handling here: it becomes the editor's remark.
void draw_setting(Workbench& bench, const Setting& setting, std::string_view label, bool changed) {
  TuningEditor& editor = bench.session.editor();
  const auto explain = [&] {
    if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) return;
    ui::tooltip(help_for(setting, editor));
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) static_cast<void>(editor.reset(setting));
  };
  const SettingValue present = setting.get(editor.tuning());
  ImGui::PushID(&setting);
  ImGui::AlignTextToFramePadding();
  ui::text(spoken(label), changed ? hue::accent : (present ? hue::text : hue::quiet));
  explain();
  const float column = ImGui::GetWindowWidth() * 0.44F;
  const bool optional = setting.type == SettingType::optional_number;
  const float label_room = column - (optional ? ImGui::GetFrameHeightWithSpacing() : 0);
  // A name that is too long has a line to itself.
  if (ImGui::GetItemRectSize().x + ui::em(0.2) > label_room) ImGui::Dummy({});
  if (optional) {
    ImGui::SameLine(label_room);
    if (bool set = present.has_value(); ImGui::Checkbox("##set", &set)) {
      static_cast<void>(
          editor.set(setting, set ? first_value(setting, editor, bench.arcs) : SettingValue{}));
    }
    explain();
  }
  ImGui::SameLine(column);
  ImGui::SetNextItemWidth(-1);
  double value = present.value_or(0);
  const bool is_number = setting.type != SettingType::flag && setting.type != SettingType::choice;
  ImGui::BeginGroup();
  if (!present) {
    ImGui::AlignTextToFramePadding();
    ui::text("not set", hue::quiet);
  } else if (is_number) {
    if (const auto edit = edit_number(setting, editor.tuning(), value)) {
      static_cast<void>(*edit ? editor.set(setting, **edit)
                              : editor.refuse(app::at(setting.name, edit->error())));
    }
  } else if (bool on = value != 0; setting.type == SettingType::flag) {
    if (ImGui::Checkbox("##value", &on)) static_cast<void>(editor.set(setting, on ? 1 : 0));
  } else if (edit_choice(setting, value)) {
    static_cast<void>(editor.set(setting, value));
  }
  ImGui::EndGroup();
  if (!present || !is_number) ui::mark(std::string(setting.name));
  explain();
  ImGui::PopID();
}

std::vector<const Setting*> settings_for(const Tuning& tuning) {
  std::vector<const Setting*> all;
  for (const Setting& setting : settings()) {
    // The level decides the dimensions.
    if (setting.name == "dimensions") continue;
    if (tuning.dimensions == 3 ? setting.in_3d : setting.in_2d) all.push_back(&setting);
  }
  return all;
}

void draw_found_settings(Workbench& bench) {
  const TuningEditor& editor = bench.session.editor();
  // A row must not vanish under the pointer when its slider passes the preset's value.
  const std::vector<const Setting*> dragged = differences(editor.previous(), editor.tuning());
  const std::vector<const Setting*> changes = differences(editor.tuning(), editor.preset_tuning());
  const std::vector<const Setting*> usable = settings_for(editor.tuning());
  bool any = false;
  for (const Setting* setting : find_settings(bench.search)) {
    const bool changed = std::ranges::count(changes, setting) > 0;
    const bool held = ImGui::IsAnyItemActive() && std::ranges::count(dragged, setting) > 0;
    if (std::ranges::count(usable, setting) == 0 || (bench.only_changed && !changed && !held)) {
      continue;
    }
    draw_setting(bench, *setting, setting->name, changed);
    any = true;
  }
  if (!any)
    ui::wrapped(bench.search.empty() ? "Nothing differs from the preset." : "No setting matches.",
                hue::quiet);
}

void draw_grouped_settings(Workbench& bench) {
  const TuningEditor& editor = bench.session.editor();
  const std::vector<const Setting*> all = settings_for(editor.tuning());
  const std::vector<const Setting*> changed = differences(editor.tuning(), editor.preset_tuning());
  const auto draw = [&](const Setting& setting, std::string_view label) {
    draw_setting(bench, setting, label, std::ranges::count(changed, &setting) > 0);
  };
  if (ImGui::CollapsingHeader("start here", ImGuiTreeNodeFlags_DefaultOpen)) {
    ImGui::PushID("essential");
    for (const Setting* setting : all) {
      // Of a pair, the one that this tuning is written in.
      const Setting* partner =
          setting->replaces.empty() ? nullptr : *find_setting(setting->replaces);
      const Setting& shown =
          partner != nullptr && partner->get(editor.tuning()) ? *partner : *setting;
      if (setting->essential) draw(shown, shown.name);
    }
    ImGui::PopID();
  }
  std::optional<std::string_view> group;
  bool open = false;
  for (const Setting* setting : all) {
    if (group != setting->group()) {
      group = setting->group();
      const auto count = std::ranges::count(changed, *group, &Setting::group);
      const std::string title = group->empty() ? "general" : spoken(*group);
      const std::string note = count > 0 ? fmt::format("  ({} changed)", count) : "";
      open = ImGui::CollapsingHeader(fmt::format("{0}{1}###{0}", title, note).c_str());
      ui::mark("group " + title);
    }
    if (open) draw(*setting, setting->name.substr(setting->name.find('.') + 1));
  }
}

std::string tuning_target(const Workbench& bench) {
  const TuningEditor& editor = bench.session.editor();
  if (!bench.tuning_file.empty()) return bench.tuning_file;
  if (!editor.options().file.empty()) return editor.options().file;
  return (editor.preset_name().empty() ? "my" : editor.preset_name()) + ".tuning.json";
}

void export_cpp(Workbench& bench) {
  const std::string code = app::tuning_as_cpp(bench.session.editor().tuning());
  // Always "NAME.tuning.hpp": beside hero.json, hero.hpp may well be the user's own code.
  std::filesystem::path file = path_from_text(tuning_target(bench)).replace_extension();
  if (file.extension() != ".tuning") file += ".tuning";
  file += ".hpp";
  ImGui::SetClipboardText(code.c_str());
  if (!bench.session.notices().check(write_file(file, code))) return;
  if (bench.works_on_copies()) bench.browser->download(file);
  bench.session.notices().say("Wrote " + path_text(file) + " and copied it to the clipboard");
}

void draw_link_button(Workbench& bench) {
  if (!bench.works_on_copies()) return;
  ui::beside("Link");
  if (!ui::button("Link", true, "Copies a link to this page with this tuning, but with no map"))
    return;
  const TuningEditor& editor = bench.session.editor();
  const Room* room = bench.session.source().room;
  bench.browser->share(std::string(room == nullptr ? "" : room->name),
                       editor.as_file(editor.tuning()));
}

void draw_tuning_actions(Workbench& bench) {
  TuningEditor& editor = bench.session.editor();
  if (ui::button("Undo", editor.can_undo(), "Ctrl+Z")) undo(bench);
  ui::beside("Redo");
  if (ui::button("Redo", editor.can_redo(), "Ctrl+Y")) redo(bench);
  ui::beside("Revert");
  if (ui::button("Revert", editor.unsaved(), "Back to the preset, or to the file as saved"))
    editor.revert();
  ui::beside("Export C++");
  if (ui::button("Export C++", true, "A header with this tuning, named after the file below"))
    export_cpp(bench);
  draw_link_button(bench);
  if (editor.unsaved()) {
    ui::beside("unsaved");
    ui::text("unsaved", hue::accent);
  }
  ImGui::SetNextItemWidth(-ui::em(3.8));
  const bool entered =
      ui::text_box("##tuning file", tuning_target(bench).c_str(), bench.tuning_file);
  ImGui::SameLine();
  if (ui::button("Save", true, "Ctrl+S") || entered) save_tuning(bench);

  const std::size_t changed = differences(editor.tuning(), editor.preset_tuning()).size();
  ImGui::SetNextItemWidth(-ui::em(8.2));
  ui::text_box("##search", "Search: double jump, hitbox", bench.search);
  ImGui::SameLine();
  ui::checkbox(fmt::format("{} changed###changed", changed).c_str(), bench.only_changed,
               "Show only what differs from " +
                   (editor.preset_name().empty() ? "the defaults" : editor.preset_name()));
}

/// Switches between tiles and the map's pixels, and says how the tuning is scaled to the map.
void draw_units(Workbench& bench) {
  if (bench.session.flat() == nullptr) return;
  TuningEditor& editor = bench.session.editor();
  const double map_tile = bench.session.flat()->loaded().level.tile_size;
  const double tile = editor.tuning().tile_size;
  if (map_tile == 1 && tile == 1) return;
  const auto unit_choice = [&](const char* label, double size) {
    ImGui::SameLine();
    if (!ui::choice(label, tile == size)) return;
    static_cast<void>(editor.set(**find_setting("tile_size"), size));
  };
  ImGui::AlignTextToFramePadding();
  ui::text("Lengths in", hue::quiet);
  unit_choice("tiles", 1);
  if (map_tile != 1) unit_choice("the map's pixels", map_tile);
  const std::string scaling = rescaling_text(editor.tuning(), map_tile);
  if (!scaling.empty()) ui::wrapped(scaling, tile == 1 || map_tile == 1 ? hue::quiet : hue::accent);
}

}  // namespace

float remark_height(const Workbench& bench) {
  const std::string& text = bench.session.editor().remark().text;
  if (text.empty()) return 0;
  const float wrap = ImGui::GetContentRegionAvail().x;
  return ImGui::CalcTextSize(text.c_str(), nullptr, false, wrap).y + ui::em(0.6);
}

void draw_remark(const Workbench& bench) {
  const TuningEditor::Remark& remark = bench.session.editor().remark();
  if (!remark.text.empty()) ui::wrapped(remark.text, remark.refused ? hue::bad : hue::cool);
}

void save_tuning(Workbench& bench) {
  const std::filesystem::path file = path_from_text(tuning_target(bench));
  if (!bench.session.notices().check(bench.session.editor().save(file))) return;
  bench.session.notices().track("tuning", {});
  hand_over(bench, file);
  bench.tuning_file.clear();
}

void draw_tune_panel(Workbench& bench) {
  draw_tuning_actions(bench);
  draw_units(bench);
  ImGui::Separator();
  // The remark goes underneath, so that the sliders never move while one is dragged.
  const float remark_room = remark_height(bench);
  ImGui::BeginChild("settings", {0, -remark_room});
  if (bench.only_changed || !bench.search.empty()) {
    draw_found_settings(bench);
  } else {
    draw_grouped_settings(bench);
  }
  ImGui::EndChild();
  if (remark_room > 0) draw_remark(bench);
}

}  // namespace surefoot::playground
