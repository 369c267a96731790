#include "playground/shell/status.hpp"

#include <fmt/core.h>

#include "playground/panels/widgets.hpp"
#include "playground/scenes/bot.hpp"
#include "playground/scenes/kinematic_scene.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::playground {
namespace {

template <class Items, class Format>
std::string json_items(const Items& items, const Format& format) {
  std::string text;
  for (const auto& item : items) text += (text.empty() ? "" : ", ") + format(item);
  return text;
}

}  // namespace

Status write_status(const std::filesystem::path& file, const Workbench& bench, std::size_t frame) {
  constexpr std::array playbacks{"live", "paused", "replaying", "rewinding"};
  Session& session = bench.session;
  const TuningEditor& editor = session.editor();
  const app::TraceRow row = session.timeline().row();
  std::string json = R"({"format": "surefoot-status", "version": 1)";
  const auto add = [&](std::string_view key, const auto& value) {
    json += fmt::format(",\n \"{}\": {}", key, value);
  };
  add("frame", frame);
  add("level", json_quoted(session.title()));
  add("loads", session.generation());
  add("playback", json_quoted(playbacks.at(static_cast<std::size_t>(session.playback()))));
  add("step", row.step);
  add("steps", session.timeline().length());
  add("position", fmt::format("[{}, {}, {}]", row.position.x, row.position.y, row.position.z));
  add("grounded", row.grounded);
  add("preset", json_quoted(editor.preset_name()));
  add("unsaved", editor.unsaved());
  const Bot* bot = session.kinematic() == nullptr ? nullptr : session.kinematic()->bot();
  const Vec2 bot_feet = bot == nullptr ? Vec2{} : bot->actor().position;
  add("bot", bot == nullptr ? "null" : fmt::format("[{}, {}]", bot_feet.x, bot_feet.y));
  add("search", json_quoted(bench.search));
  const ImGuiIO& io = ImGui::GetIO();
  add("pointer", fmt::format("[{}, {}, {}]", io.MousePos.x, io.MousePos.y, io.MouseDown[0]));
  const auto change = [&](const Setting* setting) {
    return json_quoted(setting->name) + ": " +
           json_quoted(format_setting(editor.tuning(), *setting));
  };
  add("changed",
      "{" + json_items(differences(editor.tuning(), editor.preset_tuning()), change) + "}");
  const auto error = [](const auto& each) { return json_quoted(each.second); };
  add("errors", "[" + json_items(session.notices().standing(), error) + "]");
  const auto notice = [](const Notices::Passing& each) { return json_quoted(each.text); };
  add("notices", "[" + json_items(session.notices().passing(), notice) + "]");
  const auto widget = [](const auto& each) {
    const Rect& box = each.second;
    return fmt::format("{}: [{}, {}, {}, {}]", json_quoted(each.first), box.min.x, box.min.y,
                       box.max.x, box.max.y);
  };
  add("widgets", "{" + json_items(ui::marks(), widget) + "}");
  return write_file(file, json + "}\n");
}

}  // namespace surefoot::playground
