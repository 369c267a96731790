#include <fmt/format.h>

#include <utility>

#include "playground/draw/plane.hpp"
#include "playground/panels/widgets.hpp"
#include "playground/panels/workbench.hpp"
#include "playground/scenes/scene_2d.hpp"
#include "playground/session/my_character.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::playground {
namespace {

/// Changes save themselves, unless that would replace a character with another tuning, or leave a
/// tuning file of the user's own behind.
bool saves_by_itself(const Session& session) {
  if (session.character_file().empty()) return false;
  return session.uses_character_file() ||
         (session.editor().options().file.empty() && !file_exists(session.character_file()));
}

void save_character(Session& session) {
  session.notices().track("character", session.save_character());
}

void draw_character_file(Workbench& bench) {
  Session& session = bench.session;
  const std::filesystem::path file = session.character_file();
  const std::string name = path_text(file.filename());
  if (file.empty()) {
    ui::wrapped("Open a map of your own to save a character beside it.", hue::quiet);
  } else if (session.uses_character_file()) {
    const bool unsaved = session.editor().unsaved() && !bench.character_save_due;
    const std::string saved =
        bench.works_on_copies() ? "Kept in this browser." : "Saved beside the map, in " + name;
    ui::wrapped(unsaved ? "Some changes are not saved." : saved,
                unsaved ? hue::accent : hue::quiet);
    if (!unsaved) draw_download_button(bench, file);
    if (unsaved && ui::button("Save them")) save_character(session);
  } else if (file_exists(file)) {
    ui::wrapped("This is not the character that is saved beside the map.", hue::accent);
    if (ui::button("Use the saved one")) session.notices().check(session.open_file(file));
    ImGui::SameLine();
    if (ui::button("Replace it with this", true, "The old one is kept as " + name + ".bak")) {
      save_character(session);
    }
  } else if (saves_by_itself(session)) {
    ui::wrapped("A change is saved at once, for every map in this folder.", hue::quiet);
  } else if (ui::button("Save as my character", true, "Beside the map, in " + name)) {
    save_character(session);
  }
}

void begin_form_line(std::string_view label, std::string_view help, ImU32 color = hue::text) {
  ImGui::AlignTextToFramePadding();
  ui::text(label, color);
  ui::tooltip(help);
  ImGui::SameLine(ui::em(8));
  ImGui::SetNextItemWidth(ui::em(10));
}

void draw_time_units(Workbench& bench) {
  TuningEditor& editor = bench.session.editor();
  begin_form_line("Speeds are per", "As your game's code gives them");
  if (ui::choice("second", !bench.character_in_frames, ui::em(4.9)))
    bench.character_in_frames = false;
  ImGui::SameLine(0, ui::em(0.2));
  if (ui::choice("frame", bench.character_in_frames, ui::em(4.9))) bench.character_in_frames = true;
  if (!bench.character_in_frames) return;
  ImGui::SameLine();
  ImGui::SetNextItemWidth(ui::em(5));
  const auto rate = ui::number_field("##rate", editor.tuning().step_rate, "fps");
  ui::mark("character step_rate");
  ui::tooltip("How many times a second your game updates. Set this before the other numbers.");
  if (!rate) return;
  bench.character_save_due = static_cast<bool>(
      *rate ? editor.set(**find_setting("step_rate"), **rate) : editor.refuse(rate->error()));
}

void draw_numbers(Workbench& bench, const FormUnits& units) {
  TuningEditor& editor = bench.session.editor();
  const Vec2 jump = box_of(bench.arcs.full).max;
  for (const CharacterNumber& number : character_numbers()) {
    const FormValue shown = form_value(editor.tuning(), number, units, jump.y);
    const ImU32 color = shown.derived ? hue::quiet : hue::text;
    ImGui::PushID(number.label);
    begin_form_line(number.label, number.help, color);
    const auto typed = ui::number_field("##number", shown.value.value_or(0), shown.unit, color);
    ui::mark(fmt::format("character {}", number.setting));
    ui::tooltip(number.help);
    ImGui::PopID();
    const bool is_length = shown.unit == "px" && shown.value;
    std::string note = is_length ? fmt::format("{:.3g} tiles", *shown.value / units.tile_size) : "";
    if (shown.derived && !is_length) note = "worked out";
    if (!shown.value && !shown.derived) note = "no limit";
    ImGui::SameLine();
    ui::wrapped(note, hue::quiet);
    if (shown.derived)
      ui::tooltip("It follows from the other numbers. Type one to give it instead.");
    if (!typed) continue;
    bench.character_save_due =
        static_cast<bool>(*typed ? set_form_value(editor, number, units, **typed)
                                 : editor.refuse(app::at(number.label, typed->error())));
  }
  if (bench.arcs.full.empty()) return;
  ui::wrapped(fmt::format("A running jump is {:.2f} tiles high and {:.2f} long.", jump.y, jump.x),
              hue::good);
}

void draw_moves(Workbench& bench) {
  TuningEditor& editor = bench.session.editor();
  constexpr std::size_t columns = 3;
  const float column_width = ImGui::GetContentRegionAvail().x / columns;
  std::size_t drawn = 0;
  for (const CharacterMove& move : character_moves()) {
    const std::size_t column = drawn++ % columns;
    if (column > 0) ImGui::SameLine(column_width * static_cast<float>(column));
    if (bool on = move.is_on(editor.tuning()); ui::checkbox(move.label, on, move.help)) {
      bench.character_save_due = static_cast<bool>(set_move(editor, move, on));
    }
  }
  if (!ui::button("Untick all", true, "Leaves only a run and a jump, under plain gravity")) return;
  for (const CharacterMove& move : character_moves()) {
    if (set_move(editor, move, false)) bench.character_save_due = true;
  }
}

}  // namespace

void draw_character_panel(Workbench& bench) {
  Session& session = bench.session;
  if (session.flat() == nullptr) {
    return ui::wrapped("This form is for 2D maps. The Tune panel has the 3D settings.", hue::quiet);
  }
  const FormUnits units{session.flat()->loaded().level.tile_size, bench.character_in_frames};
  const float remark_room = remark_height(bench);
  ImGui::BeginChild("form", {0, -remark_room});
  ImGui::AlignTextToFramePadding();
  ui::text("My character", hue::accent);
  ImGui::SameLine(ui::em(8));
  if (ui::button("Undo", session.editor().can_undo(), "Ctrl+Z")) undo(bench);
  ImGui::SameLine();
  if (ui::button("Redo", session.editor().can_redo(), "Ctrl+Y")) redo(bench);
  ImGui::Separator();
  draw_time_units(bench);
  draw_numbers(bench, units);
  ui::heading("Moves");
  draw_moves(bench);
  ImGui::Separator();
  if (const std::string scaling = rescaling_text(session.editor().tuning(), units.tile_size);
      !scaling.empty()) {
    const bool surprising =
        !session.editor().options().file.empty() && session.editor().tuning().tile_size != 1;
    ui::wrapped(scaling, surprising ? hue::accent : hue::quiet);
  }
  draw_character_file(bench);
  ImGui::EndChild();
  if (remark_room > 0) draw_remark(bench);
  if (std::exchange(bench.character_save_due, false) && saves_by_itself(session)) {
    save_character(session);
  }
}

}  // namespace surefoot::playground
