#include <fmt/format.h>

#include "playground/draw/plane.hpp"
#include "playground/panels/widgets.hpp"
#include "playground/panels/workbench.hpp"
#include "playground/scenes/kinematic_scene.hpp"
#include "playground/shell/keyboard.hpp"
#include "surefoot/motor/presets.hpp"

namespace surefoot::playground {
namespace {

constexpr double plotted_seconds = 4;

/// Takes up a box as wide as the panel, and returns the part to draw in.
Rect begin_plot(float height) {
  const Vec2 corner = ui::point(ImGui::GetCursorScreenPos());
  const Rect box{corner, corner + Vec2{ImGui::GetContentRegionAvail().x, height}};
  ImGui::Dummy(ui::point(extent(box)));
  ImGui::GetWindowDrawList()->AddRectFilled(ui::point(box.min), ui::point(box.max), hue::well, 4);
  return grown(box, -ui::em(0.4));
}

void draw_curve(const std::vector<ImVec2>& points, ImU32 color) {
  ImGui::GetWindowDrawList()->AddPolyline(points.data(), static_cast<int>(points.size()), color, 0,
                                          ui::em(0.11));
}

void draw_arc_plot(const Workbench& bench) {
  const Rect box = begin_plot(ui::em(7));
  const Rect reach = joined(box_of(bench.arcs.full), box_of(bench.previous_arcs.full));
  const double zoom =
      std::min(extent(box).x / (reach.max.x + 0.5), extent(box).y / (reach.max.y + 0.3));
  const auto at = [&](Vec2 tiles) {
    return ui::point(Vec2{box.min.x + tiles.x * zoom, box.max.y - tiles.y * zoom});
  };
  const Vec2 span = extent(box) * (1 / zoom);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (int i = 0; zoom > 3 && i <= std::max(span.x, span.y); ++i) {
    const double line = i;
    if (line <= span.x) list.AddLine(at({line, 0}), at({line, span.y}), hue::rule);
    if (line <= span.y) list.AddLine(at({0, line}), at({span.x, line}), hue::rule);
  }
  const auto draw = [&](const std::vector<Vec2>& arc, ImU32 color) {
    std::vector<ImVec2> points(arc.size());
    std::ranges::transform(arc, points.begin(), at);
    draw_curve(points, color);
  };
  draw(bench.previous_arcs.full, hue::quiet);
  draw(bench.arcs.shortest, hue::cool);
  draw(bench.arcs.full, hue::accent);
  ui::text("full", hue::accent);
  ImGui::SameLine();
  ui::text("shortest", hue::cool);
  ImGui::SameLine();
  const bool metres = bench.session.editor().tuning().dimensions == 3;
  ui::text(metres ? "previous; squares are metres" : "previous; squares are tiles", hue::quiet);
}

void draw_history(std::string_view title, const std::vector<double>& values, std::size_t span,
                  ImU32 color) {
  const auto [least, most] = std::ranges::minmax(values);
  const Rect box = begin_plot(ui::em(3.6));
  const double top = box.min.y + ui::em(1.1);
  std::vector<ImVec2> points;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const double age = static_cast<double>(values.size() - 1 - i) / static_cast<double>(span);
    const double share = (values[i] - least) / std::max(most - least, 0.01);
    points.push_back(
        ui::point(Vec2{std::lerp(box.max.x, box.min.x, age), std::lerp(box.max.y, top, share)}));
  }
  draw_curve(points, color);
  const std::string caption =
      fmt::format("{} {:.2f}  ({:.2f} to {:.2f})", title, values.back(), least, most);
  ImGui::GetWindowDrawList()->AddText(ui::point(box.min - Vec2{0, ui::em(0.15)}), hue::quiet,
                                      caption.c_str());
}

void draw_histories(const Session& session) {
  const auto span = static_cast<std::size_t>(plotted_seconds * session.scene().step_rate());
  const bool flat = session.editor().tuning().dimensions == 2;
  std::vector<double> speeds;
  std::vector<double> heights;
  for (const Vec3 velocity : session.timeline().velocities(span))
    speeds.push_back(length({velocity.x, velocity.z}));
  for (const Vec3 position : session.timeline().positions(span))
    heights.push_back(flat ? -position.y : position.y);
  const double lowest = std::ranges::min(heights);
  for (double& height : heights) height -= lowest;
  draw_history("speed", speeds, span, hue::accent);
  draw_history("height", heights, span, hue::cool);
}

void draw_ghost_picker(Workbench& bench) {
  ImGui::AlignTextToFramePadding();
  ui::text("Ghost");
  ui::tooltip("Plays your inputs under another tuning, and rejoins you when you stand still.");
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-1);
  if (!ImGui::BeginCombo("##ghost", bench.ghost.empty() ? "none" : bench.ghost.c_str()))
    return ui::mark("ghost");
  if (ImGui::Selectable("none", bench.ghost.empty())) bench.ghost.clear();
  std::vector<std::string> names{std::string(previous_ghost)};
  for (const Preset& each : presets()) {
    if (each.tuning().dimensions == 2) names.emplace_back(each.name);
  }
  for (const std::string& name : names) {
    if (ImGui::Selectable(name.c_str(), bench.ghost == name)) bench.ghost = name;
    ui::mark("ghost " + name);
  }
  ImGui::EndCombo();
}

}  // namespace

void refresh_feel(Workbench& bench) {
  const TuningEditor& editor = bench.session.editor();
  if (KinematicScene* scene = bench.session.kinematic()) {
    std::optional<Tuning> ghost;
    if (bench.ghost == previous_ghost) {
      ghost = editor.previous();
    } else if (!bench.ghost.empty()) {
      ghost = *preset(bench.ghost);
    }
    scene->set_ghost(ghost);
  }
  if (bench.felt == editor.tuning()) return;
  bench.felt = editor.tuning();
  bench.arcs = bench.session.scene().arcs(editor.tuning());
  bench.previous_arcs = bench.session.scene().arcs(editor.previous());
  bench.figures.reset();
}

void draw_feel_panel(Workbench& bench) {
  if (bench.session.kinematic() != nullptr) draw_ghost_picker(bench);
  if (!bench.arcs.full.empty()) {
    ui::heading("A running jump");
    draw_arc_plot(bench);
  }
  ui::heading("The last four seconds, in the level's units");
  draw_histories(bench.session);
  ui::heading("Measured");
  if (!bench.figures)
    bench.figures = bench.session.scene().figures(bench.session.editor().tuning());
  for (const Figure& figure : *bench.figures) {
    ui::text(figure.name, hue::quiet);
    ImGui::SameLine(ImGui::GetWindowWidth() * 0.6F);
    ui::text(figure.value);
  }
}

void draw_whole_level_switch(Workbench& bench) {
  const std::string label = fmt::format("Whole level ({})", shortcut_label('m'));
  if (ui::checkbox(label.c_str(), bench.overlays.whole_level)) bench.overlays.look_at.reset();
}

void draw_view_panel(Workbench& bench) {
  Overlays& shown = bench.overlays;
  const bool flat = bench.session.editor().tuning().dimensions == 2;
  ui::heading("Over the level");
  if (flat) {
    ui::checkbox("Collision (F1)", shown.collision, "What the character meets, coloured by kind");
    ui::checkbox("Contacts and probes (F2)", shown.contacts,
                 "Green where the body touches or a probe finds something; orange is the velocity");
    ui::checkbox("Timers (F3)", shown.timers, "The state, and each running timer in steps");
    ui::checkbox("Jump arcs (F4)", shown.arcs, "The full and the shortest running jump");
  }
  ui::checkbox("Trail (F5)", shown.trail, "The feet at each of the last steps");
  ui::checkbox("Why a press failed", bench.explain_refusals,
               "Said over the level while the tools are open");
  ui::checkbox("Line of controls", bench.show_controls);
  for (const Scene::Option& option : bench.session.scene().options())
    ui::checkbox(option.name, *option.value);
  ui::heading("Camera and sound");
  if (flat) {
    draw_whole_level_switch(bench);
    constexpr double furthest = 0.2;
    constexpr double nearest = 4;
    ui::slider("Zoom", shown.zoom, furthest, nearest, 0, ImGuiSliderFlags_Logarithmic);
  }
  double volume = bench.volume;
  ui::slider("Volume", volume, 0, 1);
  bench.volume = static_cast<float>(volume);
  ui::heading("Presses that failed");
  if (bench.session.refusals().empty()) ui::text("None lately.", hue::quiet);
  for (const Session::RefusedPress& press : bench.session.refusals()) {
    ui::wrapped(fmt::format("Step {}: {}", press.step, press.reason));
  }
}

}  // namespace surefoot::playground
