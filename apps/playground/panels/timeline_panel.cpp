#include <fmt/format.h>

#include "playground/panels/widgets.hpp"
#include "playground/panels/workbench.hpp"
#include "playground/shell/keyboard.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::playground {
namespace {

void draw_scrubber(Session& session) {
  const Timeline& timeline = session.timeline();
  std::uint64_t step = timeline.now();
  const std::uint64_t first = 0;
  const std::uint64_t last = std::max<std::size_t>(timeline.length(), 30);
  const std::string caption = fmt::format("step {} of {}   {:.2f} s", step, timeline.length(),
                                          static_cast<double>(step) / session.scene().step_rate());
  // The caption has a fixed room, so that the bar keeps its length as the numbers grow.
  ImGui::SetNextItemWidth(-ui::em(14));
  const bool moved = ImGui::SliderScalar("##scrub", ImGuiDataType_U64, &step, &first, &last, "",
                                         ImGuiSliderFlags_NoInput);
  ui::mark("timeline");
  if (ImGui::IsItemActive()) session.set_playback(Playback::paused);
  ImGui::SameLine();
  ui::text(caption);
  if (moved) session.seek(static_cast<std::size_t>(step));
}

void draw_transport(Session& session) {
  const std::size_t now = session.timeline().now();
  const std::size_t length = session.timeline().length();
  const bool paused = session.playback() == Playback::paused;
  if (ImGui::Button(paused ? "Play###play" : "Pause###play", {ui::em(3.8), 0})) {
    session.set_playback(paused ? Playback::live : Playback::paused);
  }
  ui::mark("Play");
  ui::tooltip(
      "Enter. Playing on from an earlier step forgets what came after. Hold Backspace to rewind.");
  ImGui::SameLine();
  if (ui::button("<", now > 0, fmt::format("One step back ({})", shortcut_label(',')))) {
    session.set_playback(Playback::paused);
    session.seek(now - 1);
  }
  ImGui::SameLine();
  if (ui::button(">", true,
                 fmt::format("One step on ({}). The key also takes the keys that you hold.",
                             shortcut_label('.')))) {
    session.set_playback(Playback::paused);
    session.single_step({});
  }
  ImGui::SameLine();
  if (ui::button("Replay", length > 0, "Watch from here, or from the start. A move takes over.")) {
    if (now == length) session.seek(0);
    session.set_playback(Playback::replaying);
  }
  ImGui::SameLine();
  constexpr double slowest = 0.05;
  constexpr double normal = 1;
  ui::slider("speed", session.speed, slowest, normal, ui::em(10));
  ui::tooltip(fmt::format("Slow motion ({} and {})", shortcut_label('-'), shortcut_label('=')));
}

void draw_recording_file(Workbench& bench) {
  Notices& notices = bench.session.notices();
  ImGui::SetNextItemWidth(-ui::em(11));
  ui::text_box("##recording file", "run.sfrec", bench.recording_file);
  ImGui::SameLine();
  const bool named = !bench.recording_file.empty();
  if (ui::button("Save run", named && bench.session.kinematic() != nullptr,
                 "The whole timeline, as a recording. A level on Box2D has none.")) {
    if (notices.check(bench.session.save_recording(bench.recording_file))) {
      hand_over(bench, path_from_text(bench.recording_file));
    }
  }
  ImGui::SameLine();
  if (ui::button("Open run", named)) open_file(bench, bench.recording_file);
}

}  // namespace

void draw_timeline(Workbench& bench) {
  draw_scrubber(bench.session);
  draw_transport(bench.session);
  if (ImGui::GetWindowWidth() >= ui::em(44)) ImGui::SameLine(0, ui::em(1.5));
  draw_recording_file(bench);
}

}  // namespace surefoot::playground
