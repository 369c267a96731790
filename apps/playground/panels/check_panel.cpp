#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "playground/art/palette.hpp"
#include "playground/draw/plane.hpp"
#include "playground/panels/widgets.hpp"
#include "playground/panels/workbench.hpp"
#include "playground/scenes/bot.hpp"
#include "playground/scenes/kinematic_scene.hpp"
#include "playground/session/checker.hpp"

namespace surefoot::playground {
namespace {

constexpr Paint reached_paint = rgb(0x7CE096);
constexpr Paint missed_paint = rgb(0xFF6470);

std::string press_text(const reach::Press& press) {
  return fmt::format("{} within {} step{}", action_title(button_names(press.button)),
                     press.window(), press.window() == 1 ? "" : "s");
}

std::string verdict_text(const reach::Target& target, double tile_size, double step_rate) {
  if (target.route) {
    const reach::Press* press = target.route->tightest();
    const double seconds = static_cast<double>(target.route->recording.steps()) / step_rate;
    return fmt::format("{:.1f} s{}", seconds,
                       press == nullptr || press->ample ? "" : ", " + press_text(*press));
  }
  if (target.obstacle != reach::Obstacle::unknown) return "not found: " + target.explanation;
  if (!target.closest) return "not found";
  return fmt::format("not found: came within {:.1f} tiles{}{}", target.distance / tile_size,
                     target.explanation.empty() ? "" : "; ", target.explanation);
}

void draw_order(const reach::Route& route) {
  ImGui::Indent(ui::em(1));
  for (std::size_t i = 0; i < route.milestones.size(); ++i)
    ui::wrapped(fmt::format("{}. {}", i + 1, route.milestones[i].text), hue::quiet);
  ImGui::Unindent(ui::em(1));
}

bool draw_watch_button(const Workbench& bench, const std::string& id, bool has_route) {
  ImGui::PushID(id.c_str());
  const bool pressed = ui::button("Watch", has_route && !bench.checker.stale(bench.session));
  ImGui::PopID();
  ui::mark("watch " + id);
  ImGui::SameLine();
  return pressed;
}

void watch(Workbench& bench, const reach::Route& route) {
  bench.watched_route.clear();
  for (const reach::Place& place : route.path)
    bench.watched_route.emplace_back(place.level, place.at);
  bench.session.notices().check(bench.session.watch(route.recording));
}

/// Says what is in the way, with a button for each row of the map that may be to blame.
void draw_miss(Workbench& bench, const Miss& miss, std::uint32_t level) {
  const bool here = level == bench.session.kinematic()->game().progress().level;
  const std::shared_ptr<const detail::MapRows> map = bench.session.flat()->loaded().map;
  ImGui::PushID(&miss);
  ImGui::Indent(ui::em(1));
  ui::wrapped(miss.text, hue::quiet);
  if (ui::button("Show", here, "Turns the camera to it")) {
    bench.overlays.look_at = between(miss.from, miss.to, 0.5);
  }
  for (const std::size_t index : miss.rows) {
    if (!here || !map || index >= map->rows.size()) break;
    const detail::MapRow& row = map->rows[index];
    const std::string label = fmt::format("{} is {}", row.label, meaning_title(row));
    ui::beside(label.c_str());
    if (ui::text_button(label, "If that is wrong, correct it in the Level panel")) {
      show_row(bench, index);
    }
    ui::mark("blocker " + row.label);
  }
  ImGui::Unindent(ui::em(1));
  ImGui::PopID();
}

void draw_doubts(Workbench& bench) {
  const std::vector<app::Doubt>& doubts = bench.checker.doubts();
  if (doubts.empty()) return;
  const std::string title =
      fmt::format("{} doubt{}###doubts", doubts.size(), doubts.size() == 1 ? "" : "s");
  ImGui::PushStyleColor(ImGuiCol_Text, hue::accent);
  const bool open = ImGui::CollapsingHeader(title.c_str(), ImGuiTreeNodeFlags_DefaultOpen);
  ImGui::PopStyleColor();
  if (!open) return;
  for (const app::Doubt& doubt : doubts) {
    ui::wrapped(doubt.text + ".", hue::quiet);
    ui::mark(fmt::format("doubt {}", doubt.kind));
  }
  if (bench.session.flat()->loaded().map && ui::button("Settle them in the Level panel")) {
    bench.panel = Panel::level;
  }
  ImGui::Separator();
}

void draw_report(Workbench& bench, const reach::Report& report) {
  ui::heading(fmt::format("Reached {} of {}, in {:.1f} s", bench.checker.reached(),
                          report.targets.size(), report.seconds));
  if (bench.checker.stale(bench.session))
    ui::wrapped("The tuning has changed since. Check again.", hue::accent);
  if (report.ending != reach::Ending::ran_dry)
    ui::wrapped("The search stopped before its end.", hue::accent);
  if (report.targets.empty())
    ui::wrapped("There is no goal or pickup. Red ground was not reached.", hue::quiet);
  draw_doubts(bench);
  const Game& game = bench.session.kinematic()->game();
  const reach::Route* chosen = nullptr;
  // The misses come first, because they are what needs work.
  std::vector<std::size_t> order(report.targets.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::stable_partition(order.begin(), order.end(),
                        [&](std::size_t index) { return !report.targets[index].route; });
  for (const std::size_t index : order) {
    const reach::Target& target = report.targets[index];
    const reach::Route* route = target.route ? &*target.route : nullptr;
    if (draw_watch_button(bench, target.name, route != nullptr)) chosen = route;
    ui::wrapped(target.name + ": " +
                    verdict_text(target, game.level(target.level).tile_size, report.step_rate),
                target.route ? hue::text : hue::bad);
    if (route != nullptr && target.kind == MarkerKind::goal) draw_order(*route);
    if (const std::optional<Miss>& miss = bench.checker.misses().at(index)) {
      draw_miss(bench, *miss, target.level);
    }
  }
  for (std::size_t i = 0; i < report.traps.size(); ++i) {
    const reach::Trap& trap = report.traps[i];
    if (draw_watch_button(bench, fmt::format("trap {}", i + 1), true)) chosen = &trap.route;
    ui::wrapped(fmt::format("A {} at {:.0f}, {:.0f}", trap.soft_lock ? "soft-lock" : "trap",
                            foot(trap.area).x, foot(trap.area).y),
                hue::bad);
    if (trap.soft_lock) draw_order(trap.route);
  }
  for (std::size_t i = 0; i < report.sequence_breaks.size(); ++i) {
    const reach::SequenceBreak& skip = report.sequence_breaks[i];
    if (draw_watch_button(bench, fmt::format("break {}", i + 1), true)) chosen = &skip.route;
    ui::wrapped(
        fmt::format("{} can be reached without {}", report.targets[skip.target].name, skip.name),
        hue::accent);
  }
  // Last, because it replaces the scene that `game` is part of.
  if (chosen != nullptr) watch(bench, *chosen);
}

void draw_bot_controls(KinematicScene& scene) {
  ui::heading("Bot");
  ui::wrapped("Click the level to send a bot there.", hue::quiet);
  Bot* bot = scene.bot();
  if (ui::button("Follow me", bot == nullptr || bot->errand())) scene.summon_bot().follow();
  ImGui::SameLine();
  if (ui::button("Dismiss", bot != nullptr)) scene.dismiss_bot();
  if (scene.bot() != nullptr) ui::wrapped("It is " + scene.bot()->activity() + ".");
}

void draw_findings(const reach::Report& report, std::uint32_t level, Canvas& canvas, double point) {
  for (const Rect& box : report.reached_area.at(level)) canvas.box(box, reached_paint * 0.14);
  for (const reach::Ground& ground : report.ground) {
    if (ground.level == level)
      canvas.path(ground.line, 2 * point, ground.reached ? reached_paint : missed_paint * 0.8);
  }
  for (const reach::Trap& trap : report.traps) {
    if (trap.level != level) continue;
    canvas.box(trap.area, missed_paint * 0.35);
    canvas.text({middle(trap.area).x, trap.area.min.y}, trap.soft_lock ? "soft-lock" : "trap",
                missed_paint);
  }
  for (const reach::Target& target : report.targets) {
    if (target.level != level) continue;
    canvas.outline(grown(target.area, 2 * point), 2 * point,
                   target.route ? reached_paint : missed_paint);
    if (target.obstacle == reach::Obstacle::locked && target.blocker)
      canvas.outline(*target.blocker, 2 * point, missed_paint);
    if (!target.route)
      canvas.text({middle(target.area).x, target.area.min.y - 4 * point}, "not found",
                  missed_paint);
  }
  const reach::Target* hardest = report.hardest();
  const reach::Press* press =
      hardest != nullptr && hardest->route ? hardest->route->tightest() : nullptr;
  if (press == nullptr || press->place.level != level) return;
  canvas.ring(press->place.at, 9 * point, 3 * point, ink::flame);
  canvas.text(press->place.at + Vec2{0, 34 * point}, "tightest: " + press_text(*press), ink::flame);
}

}  // namespace

void draw_check_panel(Workbench& bench) {
  Checker& checker = bench.checker;
  if (bench.session.kinematic() == nullptr) {
    return ui::wrapped("The checker and bots play only kinematic 2D levels.", hue::quiet);
  }
  if (checker.busy()) {
    if (ui::button("Stop")) checker.stop();
    ImGui::SameLine();
    ImGui::ProgressBar(static_cast<float>(checker.share()));
  } else if (ui::button("Check the level", true,
                        "Searches from the spawn for every goal and pickup")) {
    bench.session.notices().check(checker.start(bench.session));
  }
  ui::checkbox("Check again after each change", checker.again_after_changes);
  ui::checkbox("Coarse and quick", checker.coarse, "Cells of two tiles. It may miss a tight way.");
  draw_whole_level_switch(bench);
  draw_bot_controls(*bench.session.kinematic());
  if (const reach::Report* report = checker.report(bench.session)) draw_report(bench, *report);
}

void draw_misses(const Workbench& bench, Canvas& canvas, double point) {
  const reach::Report* report = bench.checker.report(bench.session);
  if (report == nullptr) return;
  const std::uint32_t level = bench.session.kinematic()->game().progress().level;
  for (std::size_t index = 0; index < report->targets.size(); ++index) {
    const std::optional<Miss>& miss = bench.checker.misses().at(index);
    if (!miss || report->targets[index].level != level) continue;
    canvas.outline(miss->body, 1.5 * point, ink::white * 0.7);
    canvas.line(miss->from, miss->to, 2 * point, missed_paint);
    canvas.circle(miss->to, 3 * point, missed_paint);
    for (const Rect& cell : miss->blockers) {
      canvas.box(cell, missed_paint * 0.45);
      canvas.outline(cell, 2 * point, missed_paint);
      const Rect cross = grown(cell, -extent(cell).x / 4);
      canvas.line(cross.min, cross.max, 2 * point, ink::white);
      canvas.line({cross.min.x, cross.max.y}, {cross.max.x, cross.min.y}, 2 * point, ink::white);
    }
  }
}

void send_bot(Workbench& bench, Vec2 pixel) {
  KinematicScene* scene = bench.session.kinematic();
  if (scene == nullptr || !bench.shows(Panel::check)) return;
  scene->summon_bot().send(scene->point_at(pixel));
}

void draw_check_overlay(Workbench& bench, Canvas& canvas, double scale) {
  KinematicScene* scene = bench.session.kinematic();
  if (scene == nullptr || !bench.shows(Panel::check)) return;
  scene->use_level_units(canvas);
  const double point = scale * canvas.pixel_size();
  const std::uint32_t level = scene->game().progress().level;
  if (const reach::Report* report = bench.checker.report(bench.session)) {
    draw_findings(*report, level, canvas, point);
    draw_misses(bench, canvas, point);
    for (const auto& [in_level, at] : bench.watched_route) {
      if (in_level == level) canvas.circle(at, 1.5 * point, ink::white * 0.8);
    }
  } else {
    bench.watched_route.clear();
  }
  if (const Bot* bot = scene->bot()) {
    canvas.path(bot->planned_path(), 2 * point, ink::spirit);
    if (const std::optional<Vec2>& errand = bot->errand())
      canvas.ring(*errand, 7 * point, 2 * point, ink::spirit);
  }
}

}  // namespace surefoot::playground
