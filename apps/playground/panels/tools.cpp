#include <fmt/core.h>

#include "playground/draw/plane.hpp"
#include "playground/panels/widgets.hpp"
#include "playground/panels/workbench.hpp"
#include "playground/shell/window.hpp"
#include "surefoot/io/files.hpp"
#include "surefoot/motor/presets.hpp"

namespace surefoot::playground {
namespace {

void draw_preset_picker(Workbench& bench) {
  const TuningEditor& editor = bench.session.editor();
  const bool from_file = !editor.options().file.empty();
  const std::string shown = from_file ? "file" : editor.preset_name();
  ImGui::SetNextItemWidth(ui::em(9));
  const bool open = ImGui::BeginCombo("##preset", shown.c_str(), ImGuiComboFlags_HeightLarge);
  if (!open) return ui::mark("preset");
  for (const Preset& each : presets()) {
    if (each.tuning().dimensions != editor.tuning().dimensions) continue;
    const std::string name(each.name);
    const bool chosen = ImGui::Selectable(name.c_str(), name == shown);
    ui::mark("preset " + name);
    ui::tooltip(each.summary);
    if (chosen) bench.session.notices().check(bench.session.choose_preset(name));
  }
  ImGui::EndCombo();
}

void draw_top_bar(Workbench& bench) {
  if (ui::button("Menu", true, "Rooms and files (Esc)")) bench.menu_open = true;
  ImGui::SameLine();
  if (ui::button("Restart")) bench.session.restart();
  ImGui::SameLine(0, ui::em(1));
  ui::text("Preset", hue::quiet);
  ImGui::SameLine();
  draw_preset_picker(bench);
  ImGui::SameLine(0, ui::em(1));
  ui::text(bench.session.title());
}

void draw_side_panel(Workbench& bench) {
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  const float width = (ImGui::GetContentRegionAvail().x + gap) / panel_names.size() - gap;
  for (std::size_t i = 0; i < panel_names.size(); ++i) {
    if (i > 0) ImGui::SameLine();
    const auto panel = static_cast<Panel>(i);
    if (ui::choice(panel_names.at(i), bench.panel == panel, width)) bench.panel = panel;
  }
  ImGui::Separator();
  constexpr std::array draw{draw_tune_panel, draw_feel_panel, draw_view_panel, draw_check_panel,
                            draw_input_panel};
  const auto index = static_cast<std::size_t>(bench.panel);
  ImGui::BeginChild(panel_names.at(index));
  draw.at(index)(bench);
  ImGui::EndChild();
}

void draw_room_button(Workbench& bench, const Room& room) {
  const std::string id = fmt::format("##{}", room.name);
  const float left = ImGui::GetCursorPosX();
  const float title_width = ui::em(9.5);
  const bool chosen =
      ImGui::Selectable(id.c_str(), bench.session.source().room == &room,
                        ImGuiSelectableFlags_DontClosePopups, {0, ImGui::GetFrameHeight()});
  ui::mark(fmt::format("room {}", room.name));
  ImGui::SameLine(left + ui::em(0.4));
  ImGui::AlignTextToFramePadding();
  ui::text(room.title);
  ImGui::SameLine(left + title_width);
  ui::text(room.summary, hue::quiet);
  if (chosen && bench.session.notices().check(bench.session.open_room(room)))
    bench.menu_open = false;
}

}  // namespace

bool open_file(Workbench& bench, const std::string& name) {
  const std::filesystem::path file = path_from_text(name);
  const Result<std::string> text = read_file(file);
  const bool bindings = text && text->find("\"actions\"") != std::string::npos &&
                        text->find("\"bindings\"") != std::string::npos;
  const Status opened = bindings ? bench.keymap.open(file) : bench.session.open_file(file);
  if (opened) bench.session.notices().say("Opened " + path_text(file.filename()));
  return bench.session.notices().check(opened);
}

Rect draw_tools(Workbench& bench) {
  const Vec2 size = bench.window.size();
  if (!bench.tools_open) return {{}, size};
  const double bar = ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().WindowPadding.y;
  const double side = std::round(std::min<double>(ui::em(25), size.x * 0.6));
  const bool narrow = size.x - side < ui::em(44);
  const double timeline = bar + (narrow ? 2.0F : 1.0F) * ImGui::GetFrameHeightWithSpacing();
  const Rect scene{{0, std::round(bar)},
                   {size.x - side, std::round(std::max(size.y - timeline, bar + 1))}};

  ui::begin_area("top", {{}, {scene.max.x, scene.min.y}});
  draw_top_bar(bench);
  ImGui::End();
  ui::begin_area("timeline", {{0, scene.max.y}, {scene.max.x, size.y}});
  draw_timeline(bench);
  ImGui::End();
  ui::begin_area("side", {{scene.max.x, 0}, size});
  draw_side_panel(bench);
  ImGui::End();
  return scene;
}

void draw_menu(Workbench& bench) {
  if (bench.menu_open && !ImGui::IsPopupOpen("menu")) ImGui::OpenPopup("menu");
  const Vec2 size = bench.window.size();
  ImGui::SetNextWindowPos(ui::point(size * 0.5), ImGuiCond_Always, {0.5F, 0.5F});
  const auto width = static_cast<float>(std::min<double>(ui::em(35), size.x));
  ImGui::SetNextWindowSizeConstraints({width, 0}, {width, static_cast<float>(size.y)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui::em(1.2), ui::em(1)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, ui::em(0.6));
  ImGui::PushStyleColor(ImGuiCol_ModalWindowDimBg, IM_COL32(5, 6, 16, 130));
  const bool shown = ImGui::BeginPopupModal(
      "menu", nullptr,
      ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
  ImGui::PopStyleColor();
  ImGui::PopStyleVar(2);
  if (!shown) return;

  ImGui::GetWindowDrawList()->AddText(bench.window.font(ui::em(2.4)), ui::em(2.4),
                                      ImGui::GetCursorScreenPos(), hue::accent, "Surefoot");
  ImGui::Dummy({0, ui::em(2.6)});
  if (ui::button("Carry on")) bench.menu_open = false;
  ImGui::SetItemDefaultFocus();
  ImGui::SameLine();
  if (ui::button(bench.tools_open ? "Hide the tools" : "Show the tools")) {
    bench.tools_open = !bench.tools_open;
    bench.menu_open = false;
  }
  ImGui::SameLine();
  if (ui::button("Quit")) bench.quit = true;
  ui::heading("Rooms");
  for (const Room& room : rooms()) draw_room_button(bench, room);
  ui::heading("Your own files");
  ui::wrapped("Drop a map, tuning, rules, bindings or recording on the window, or name one here.",
              hue::quiet);
  ImGui::SetNextItemWidth(-ui::em(4));
  const bool entered = ui::text_box("##open", "maps/forest.ldtk", bench.file_to_open);
  ImGui::SameLine();
  if ((ui::button("Open", !bench.file_to_open.empty()) || entered) &&
      open_file(bench, bench.file_to_open)) {
    bench.menu_open = false;
  }
  if (!bench.menu_open) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

}  // namespace surefoot::playground
