#include "playground/shell/status.hpp"

#include <SDL_keyboard.h>

#include <array>

#include "common/json.hpp"
#include "playground/panels/widgets.hpp"
#include "playground/scenes/bot.hpp"
#include "playground/scenes/kinematic_scene.hpp"
#include "playground/session/checker.hpp"

namespace surefoot::playground {
namespace {

/// Null until a search of the level as it is now has ended.
app::JsonValue check_json(const Workbench& bench) {
  const reach::Report* report = bench.checker.report(bench.session);
  if (report == nullptr) return {};
  return app::JsonObject()
      .add("reached", bench.checker.reached())
      .add("targets", report->targets.size());
}

}  // namespace

std::string status_text(const Workbench& bench, std::size_t frame) {
  using app::json_array;
  using app::JsonArray;
  using app::JsonLayout;
  using app::JsonObject;
  constexpr std::array playbacks{"live", "paused", "replaying", "rewinding"};
  Session& session = bench.session;
  const TuningEditor& editor = session.editor();
  const app::TraceRow row = session.timeline().row();
  JsonObject json(JsonLayout::indented);
  json.add("format", "surefoot-status");
  json.add("version", 1);
  json.add("frame", frame);
  json.add("level", session.title());
  json.add("loads", session.generation());
  json.add("playback", playbacks.at(static_cast<std::size_t>(session.playback())));
  json.add("step", row.step);
  json.add("steps", session.timeline().length());
  json.add("position", row.position);
  json.add("grounded", row.grounded);
  json.add("preset", editor.preset_name());
  json.add("unsaved", editor.unsaved());
  const Bot* bot = session.kinematic() == nullptr ? nullptr : session.kinematic()->bot();
  json.add("bot", bot == nullptr ? app::JsonValue() : bot->actor().position);
  json.add("search", bench.search);
  json.add("panel", bench.tools_open
                        ? app::JsonValue(panel_names.at(static_cast<std::size_t>(bench.panel)))
                        : app::JsonValue());
  json.add("remark", editor.remark().text);
  json.add("text_input", SDL_IsTextInputActive() == SDL_TRUE);
  json.add("move_keys", bench.keymap.control_for("move", false));
  json.add("tile_size", editor.tuning().tile_size);
  json.add("whole_level", bench.overlays.whole_level);
  json.add("check", check_json(bench));
  if (const reach::Report* report = bench.checker.report(session)) {
    json.add("check_ending", reach::name(report->ending));
  }
  if (const Scene2D* flat = session.flat()) {
    const Rect view = flat->view();
    json.add("view", JsonArray().add(view.min.x).add(view.min.y).add(view.max.x).add(view.max.y));
    json.add("level_name", flat->level_name());
  }
  const ImGuiIO& io = ImGui::GetIO();
  json.add("pointer", JsonArray().add(io.MousePos.x).add(io.MousePos.y).add(io.MouseDown[0]));
  JsonObject changed;
  for (const Setting* setting : differences(editor.tuning(), editor.preset_tuning())) {
    changed.add(setting->name, format_setting(editor.tuning(), *setting));
  }
  json.add("changed", changed);
  const auto error = [](const auto& each) { return each.second; };
  json.add("errors", json_array(session.notices().standing(), JsonLayout::one_line, error));
  const auto notice = [](const Notices::Passing& each) { return each.text; };
  json.add("notices", json_array(session.notices().passing(), JsonLayout::one_line, notice));
  JsonObject widgets;
  for (const auto& [label, box] : ui::marks()) {
    widgets.add(label, JsonArray().add(box.min.x).add(box.min.y).add(box.max.x).add(box.max.y));
  }
  json.add("widgets", widgets);
  return app::JsonValue(json).text() + "\n";
}

}  // namespace surefoot::playground
