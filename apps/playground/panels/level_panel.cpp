#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "playground/panels/widgets.hpp"
#include "playground/panels/workbench.hpp"
#include "playground/scenes/scene_2d.hpp"
#include "playground/session/checker.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::playground {
namespace {

/// The new text of the rules, if a widget asks for a change. It is made after the panel has been
/// drawn, because it replaces the scene.
using RulesEdit = std::optional<Result<std::string>>;

void draw_check_summary(Workbench& bench) {
  Checker& checker = bench.checker;
  if (bench.session.kinematic() == nullptr) return;
  ImGui::SameLine(0, ui::em(1));
  if (ui::checkbox("Check as I go", checker.again_after_changes,
                   "Searches for a way to every goal and pickup after each change") &&
      checker.again_after_changes) {
    checker.again_after_changes = bench.session.notices().check(checker.start(bench.session));
  }
  ImGui::SameLine();
  const reach::Report* report = checker.report(bench.session);
  if (checker.busy()) {
    ui::text(fmt::format("searching, {:.0f}%", checker.share() * 100), hue::quiet);
  } else if (report != nullptr && report->targets.empty()) {
    ui::text("there is no goal", hue::accent);
  } else if (report != nullptr && !checker.stale(bench.session)) {
    const std::size_t reached = checker.reached();
    ui::text(fmt::format("reached {} of {}", reached, report->targets.size()),
             reached == report->targets.size() ? hue::good : hue::bad);
    ui::tooltip("The Check panel has the details.");
  } else {
    ImGui::NewLine();
  }
}

void draw_level_tools(Workbench& bench, bool has_map) {
  struct Tool {
    LevelTool tool;
    const char* label;
    const char* help;
  };
  constexpr Tool tools[] = {
      {LevelTool::pick, "picks", "Finds the row of what you click. Ctrl-click picks several."},
      {LevelTool::character, "puts me", "Puts the character there, to try a part of the level"},
      {LevelTool::spawn, "sets spawn", "Saves the place as the level's start"},
      {LevelTool::goal, "sets goal", "Saves the tile as a goal"}};
  LevelTool& chosen = bench.level.tool;
  if (!has_map) chosen = LevelTool::character;
  ImGui::AlignTextToFramePadding();
  ui::text("A click", hue::quiet);
  ui::tooltip("On the level. Drag with the right button to look around, and zoom with the wheel.");
  for (const Tool& each : tools) {
    if (!has_map && each.tool != LevelTool::character) continue;
    ImGui::SameLine(0, ui::em(0.3));
    if (ui::choice(each.label, chosen == each.tool)) chosen = each.tool;
    ui::tooltip(each.help);
  }
}

void draw_edges(const detail::MapRows& map, RulesEdit& edit) {
  constexpr std::array<std::string_view, 4> helps{
      "The character can leave the map", "The character is stopped", "Crossing it is death",
      "Crossing it finishes the level"};
  for (std::size_t side = 0; side < detail::side_names.size(); ++side) {
    const std::string_view name = detail::side_names.at(side);
    ImGui::PushID(static_cast<int>(side));
    ImGui::AlignTextToFramePadding();
    ui::text(fmt::format("The {} edge", name));
    for (std::size_t kind = 0; kind < detail::edge_names.size(); ++kind) {
      const std::string edge(detail::edge_names.at(kind));
      ImGui::SameLine(kind == 0 ? ui::em(8.5) : 0, kind == 0 ? -1 : ui::em(0.25));
      if (ui::choice(edge.c_str(), map.edges.at(side) == edge, ui::em(3.8))) {
        edit = detail::with_edge(map, name, edge);
      }
      ui::mark(fmt::format("edge {} {}", name, edge));
      ui::tooltip(helps.at(kind));
    }
    ImGui::PopID();
  }
}

void draw_start_and_end(const LoadedLevel& loaded, RulesEdit& edit) {
  const detail::MapRows& map = *loaded.map;
  const auto goals = std::ranges::count(loaded.level.markers, MarkerKind::goal, &Marker::kind);
  const bool has_goal = goals > 0 || std::ranges::count(map.edges, "goal") > 0;
  const std::string title =
      fmt::format("Spawn{}, goal{} and edges###ends", loaded.spawn_guessed ? " (guessed)" : "",
                  has_goal ? "" : " (none)");
  ImGui::PushStyleColor(ImGuiCol_Text, loaded.spawn_guessed || !has_goal ? hue::accent : hue::text);
  const bool open = ImGui::CollapsingHeader(title.c_str());
  ImGui::PopStyleColor();
  ui::mark("spawn, goal and edges");
  if (!open) return;

  const char* source = loaded.spawn_guessed ? "guessed" : "from the map";
  ImGui::AlignTextToFramePadding();
  ui::text(fmt::format("The spawn is at {:.0f}, {:.0f}, {}.", loaded.level.spawn.x,
                       loaded.level.spawn.y, map.spawn_is_ruled ? "set by you" : source));
  if (map.spawn_is_ruled) {
    ui::beside("Clear");
    if (ui::button("Clear##spawn")) edit = detail::with_spawn(map, {});
  }
  ImGui::AlignTextToFramePadding();
  if (!has_goal) {
    ui::wrapped("There is no goal. Set one with a click, or make an edge the goal.");
  } else {
    ui::text(map.goal_is_ruled
                 ? "You have set a goal."
                 : (goals > 0 ? "The goal is from the map." : "The goal is an edge."));
  }
  if (map.goal_is_ruled) {
    ui::beside("Clear");
    if (ui::button("Clear##goal")) edit = detail::with_goal(map, {});
  }
  draw_edges(map, edit);
}

void draw_warnings(const std::vector<std::string>& warnings) {
  if (warnings.empty()) return;
  ImGui::PushStyleColor(ImGuiCol_Text, hue::accent);
  const bool open = ImGui::CollapsingHeader(
      fmt::format("{} warning{}###warnings", warnings.size(), warnings.size() == 1 ? "" : "s")
          .c_str());
  ImGui::PopStyleColor();
  ui::mark("warnings");
  if (!open) return;
  for (const std::string& warning : warnings) ui::wrapped(warning, hue::quiet);
}

void draw_rules_file(Workbench& bench) {
  Session& session = bench.session;
  const RulesEditor& rules = session.rules();
  const std::string name = path_text(rules.file().filename());
  if (!rules.unsaved() && bench.works_on_copies()) {
    ImGui::AlignTextToFramePadding();
    ui::text("The rules are kept in this browser.", hue::quiet);
    return draw_download_button(bench, rules.file());
  }
  if (!rules.unsaved()) {
    const std::string start = rules.text().empty() ? "Changes will be saved " : "Saved ";
    const bool fits =
        ImGui::CalcTextSize((start + "in " + name).c_str()).x < ImGui::GetWindowWidth();
    ui::text(start + (fits ? "in " + name : "beside the map"), hue::quiet);
    return ui::tooltip(path_text(full_path(rules.file())));
  }
  ImGui::AlignTextToFramePadding();
  ui::text("Not saved.", hue::bad);
  ImGui::SameLine();
  if (ui::button(
          "Save again", true,
          "If the file has been changed meanwhile, it is first copied to " + name + ".bak")) {
    session.notices().check(session.save_rules());
  }
  ImGui::SameLine();
  if (ui::button("Copy", true, "Copies the rules to the clipboard, to save them elsewhere")) {
    ImGui::SetClipboardText(rules.text().c_str());
  }
  ImGui::SameLine();
  if (ui::button("Discard", true, "Goes back to the rules in the file")) {
    session.notices().check(session.discard_rules());
  }
}

/// Keeps the view up with the session. Returns false if there is no map to show.
bool follow_map(Workbench& bench) {
  const Scene2D* scene = bench.session.flat();
  bench.level.follow(scene == nullptr ? nullptr : scene->loaded().map);
  return bench.level.map != nullptr;
}

}  // namespace

void change_rules(Workbench& bench, const Result<std::string>& text) {
  bench.session.notices().check(text ? bench.session.change_rules(*text) : text.error());
}

void show_row(Workbench& bench, std::size_t row) {
  if (!follow_map(bench)) return;
  bench.panel = Panel::level;
  bench.level.tool = LevelTool::pick;
  bench.level.pick(row);
  bench.level.reveal(row);
}

void draw_level_picker(Workbench& bench) {
  Session& session = bench.session;
  // A copy, because opening a level replaces the report.
  const std::vector<std::string> names = session.load_report().levels;
  if (names.size() < 2) return;
  std::string chosen = session.source().level.level;
  const bool joined = chosen.empty() || chosen.ends_with('+');
  if (chosen.ends_with('+')) chosen.pop_back();
  ui::text("Level", hue::quiet);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(ui::em(13));
  std::optional<std::string> wanted;
  const std::string shown =
      chosen.empty() ? fmt::format("From the start ({} in all)", names.size()) : chosen;
  if (ImGui::BeginCombo("##level", shown.c_str(), ImGuiComboFlags_HeightLarge)) {
    bool with_neighbours = joined;
    const bool switched = ui::checkbox("With its neighbours", with_neighbours,
                                       "Adds the levels that can be walked to from it");
    const std::string suffix = with_neighbours ? "+" : "";
    if (switched) wanted = (chosen.empty() ? names.front() : chosen) + suffix;
    if (ui::list_line("level start", chosen.empty())) wanted = "";
    ui::text("From the start", hue::cool);
    for (const std::string& name : names) {
      if (ui::list_line("level " + name, name == chosen)) wanted = name + suffix;
      ui::text(name);
    }
    if (wanted && !switched) ImGui::CloseCurrentPopup();
    ImGui::EndCombo();
  } else {
    ui::mark("levels");
  }
  ImGui::SameLine(0, ui::em(1));
  if (wanted) session.notices().check(session.open_level(*wanted));
}

void draw_level_panel(Workbench& bench) {
  Session& session = bench.session;
  LevelView& view = bench.level;
  view.pointed.reset();
  view.pictures.clear();
  if (session.flat() == nullptr) {
    return ui::wrapped("This panel shows what a 2D map was taken to mean.", hue::quiet);
  }
  if (!follow_map(bench)) {
    draw_level_tools(bench, false);
    draw_whole_level_switch(bench);
    ui::wrapped(
        "This level states what everything in it is. Open a Tiled or LDtk map to see what Surefoot "
        "takes each layer, tile and object for, and to correct it.",
        hue::quiet);
    if (ui::button("Open a map")) open_picker(bench);
    return;
  }

  if (ui::button("Undo", session.rules().earlier() != nullptr, "Ctrl+Z")) undo(bench);
  ImGui::SameLine();
  if (ui::button("Redo", session.rules().later() != nullptr, "Ctrl+Y")) redo(bench);
  if (!follow_map(bench)) return;
  draw_check_summary(bench);
  draw_level_tools(bench, true);
  ImGui::SetNextItemWidth(-ui::em(9.5));
  ui::text_box("##filter", "Filter by name or meaning", view.filter);
  ImGui::SameLine();
  draw_whole_level_switch(bench);
  ImGui::Separator();

  RulesEdit edit;
  ImGui::BeginChild("rows", {0, -ImGui::GetFrameHeightWithSpacing()});
  draw_start_and_end(session.flat()->loaded(), edit);
  draw_warnings(session.load_report().warnings);
  if (RulesEdit of_row = draw_level_rows(bench)) edit = std::move(of_row);
  ImGui::EndChild();
  draw_rules_file(bench);
  if (edit) change_rules(bench, *edit);
}

}  // namespace surefoot::playground
