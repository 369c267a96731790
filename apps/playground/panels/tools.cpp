#include <cctype>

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
  std::string shown = from_file ? "file" : editor.preset_name();
  if (bench.session.uses_character_file()) shown = "my character";
  ImGui::SetNextItemWidth(ui::em(9));
  const bool open = ImGui::BeginCombo("##preset", shown.c_str(), ImGuiComboFlags_HeightLarge);
  if (!open) return ui::mark("preset");
  if (const std::filesystem::path own = bench.session.character_file(); file_exists(own)) {
    const bool chosen = ImGui::Selectable("my character", bench.session.uses_character_file());
    ui::mark("preset my character");
    if (chosen) bench.session.notices().check(bench.session.open_file(own));
  }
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
  if (ui::button("Open", true, "A map or another file (Ctrl+O)")) open_picker(bench);
  ImGui::SameLine();
  if (ui::button("Restart")) bench.session.restart();
  ImGui::SameLine(0, ui::em(1));
  ui::text("Preset", hue::quiet);
  ImGui::SameLine();
  draw_preset_picker(bench);
  ImGui::SameLine(0, ui::em(1));
  draw_level_picker(bench);
  ui::text(bench.session.title());
}

void draw_side_panel(Workbench& bench) {
  const float gap = ui::em(0.2);
  float spare = ImGui::GetContentRegionAvail().x + gap;
  for (const char* name : panel_names) spare -= ImGui::CalcTextSize(name).x + gap;
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
  for (std::size_t i = 0; i < panel_names.size(); ++i) {
    if (i > 0) ImGui::SameLine(0, gap);
    const auto panel = static_cast<Panel>(i);
    const float width = ImGui::CalcTextSize(panel_names.at(i)).x + spare / panel_names.size();
    if (ui::choice(panel_names.at(i), bench.panel == panel, width)) bench.panel = panel;
  }
  ImGui::PopStyleVar();
  ImGui::Separator();
  constexpr std::array draw{draw_level_panel, draw_character_panel, draw_check_panel,
                            draw_tune_panel,  draw_feel_panel,      draw_view_panel,
                            draw_input_panel};
  const auto index = static_cast<std::size_t>(bench.panel);
  ImGui::BeginChild(panel_names.at(index));
  draw.at(index)(bench);
  ImGui::EndChild();
}

}  // namespace

std::string panel_option(Panel panel) {
  std::string name = panel_names.at(static_cast<std::size_t>(panel));
  name[0] = static_cast<char>(std::tolower(name[0]));
  return name;
}

void hand_over(Workbench& bench, const std::filesystem::path& file) {
  Notices& notices = bench.session.notices();
  if (!bench.works_on_copies()) return notices.say("Saved " + path_text(full_path(file)));
  bench.browser->download(file);
  notices.say("Downloaded " + path_text(file.filename()));
}

void draw_download_button(Workbench& bench, const std::filesystem::path& file) {
  if (!bench.works_on_copies() || !file_exists(file)) return;
  ui::beside("Download");
  if (ui::button("Download", true, "This browser keeps " + path_text(file.filename()))) {
    hand_over(bench, file);
  }
}

void undo(Workbench& bench) {
  Session& session = bench.session;
  session.notices().check(bench.panel == Panel::level ? session.undo_rules()
                                                      : session.editor().undo());
  bench.character_save_due = bench.panel == Panel::character;
}

void redo(Workbench& bench) {
  Session& session = bench.session;
  session.notices().check(bench.panel == Panel::level ? session.redo_rules()
                                                      : session.editor().redo());
  bench.character_save_due = bench.panel == Panel::character;
}

Rect draw_tools(Workbench& bench) {
  const Vec2 size = bench.window.size();
  if (!bench.tools_open) return {{}, size};
  const double bar = ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().WindowPadding.y;
  const double side = std::round(std::min<double>(ui::em(27), size.x * 0.6));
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
  ui::marks()["scene"] = scene;
  return scene;
}

}  // namespace surefoot::playground
