#include <fmt/format.h>

#include <cfloat>

#include "playground/draw/plane.hpp"
#include "playground/panels/widgets.hpp"
#include "playground/panels/workbench.hpp"
#include "playground/shell/devices.hpp"
#include "playground/shell/keyboard.hpp"
#include "playground/shell/window.hpp"

namespace surefoot::playground {
namespace {

constexpr ImU32 caption_shade = IM_COL32(7, 9, 20, 205);

ImU32 faded(ImU32 color, double opacity) {
  ImVec4 parts = ImGui::ColorConvertU32ToFloat4(color);
  parts.w *= static_cast<float>(clamp01(opacity));
  return ImGui::ColorConvertFloat4ToU32(parts);
}

/// Writes straight over the scene, at any size.
struct Pen {
  const Window& window;
  ImDrawList& list;

  Vec2 measure(const std::string& words, float size, float wrap = 0) const {
    return ui::point(window.font(size)->CalcTextSizeA(size, FLT_MAX, wrap, words.c_str()));
  }
  void write(Vec2 corner, const std::string& words, float size, ImU32 color, float wrap = 0) const {
    list.AddText(window.font(size), size, ui::point(corner), color, words.c_str(), nullptr, wrap);
  }
  void plate(const Rect& box, ImU32 color, double rounding = 0.35) const {
    list.AddRectFilled(ui::point(box.min), ui::point(box.max), color, ui::em(rounding));
  }
  /// Each line centred, with a shadow. `base` is the middle of the bottom edge.
  void sign(Vec2 base, const std::string& words, float size, ImU32 color) const {
    const double opacity = ImGui::ColorConvertU32ToFloat4(color).w;
    double y = base.y - static_cast<double>(std::ranges::count(words, '\n') + 1) * size * 1.15;
    for (std::size_t at = 0; at <= words.size(); y += size * 1.15) {
      const std::size_t end = std::min(words.find('\n', at), words.size());
      const std::string line = words.substr(at, end - at);
      const Vec2 corner{base.x - measure(line, size).x / 2, y};
      write(corner + Vec2{0, size * 0.08}, line, size, faded(IM_COL32(4, 6, 16, 230), opacity));
      write(corner, line, size, color);
      at = end + 1;
    }
  }
};

void draw_scene_text(const Workbench& bench, const Pen& pen, const Canvas& canvas, const Rect& area,
                     double sign_opacity) {
  const double to_units = 1 / bench.window.density();
  for (const Canvas::Text& each : canvas.texts()) {
    const Paint paint = each.paint;
    if (paint.a <= 0) continue;
    const ImU32 color = ImGui::ColorConvertFloat4ToU32(
        {paint.r / paint.a, paint.g / paint.a, paint.b / paint.a, paint.a});
    const Vec2 base = area.min + each.pixel * to_units;
    if (each.style == Canvas::TextStyle::tag) {
      const Vec2 size = pen.measure(each.text, ui::em(1));
      Vec2 corner = base - Vec2{size.x / 2, size.y + ui::em(0.15)};
      // A tag for something in view is not cut off by the view's sides.
      if (meet(area, {base, base})) {
        corner.x = std::max(std::min(corner.x, area.max.x - size.x), area.min.x);
      }
      pen.plate(grown({corner, corner + size}, ui::em(0.15)), caption_shade, 0.2);
      pen.write(corner, each.text, ui::em(1), color);
      continue;
    }
    const auto size =
        static_cast<float>(std::min<double>(each.unit * to_units * 0.47, ui::em(1.3)));
    if (size < ui::em(0.65)) continue;
    const std::string words =
        bench.keymap.with_controls(each.text, bench.devices.gamepad_used_last());
    const Vec2 room = pen.measure(words, size);
    const Rect board{base - Vec2{room.x / 2, room.y * 1.15}, base + Vec2{room.x / 2, -size * 0.15}};
    pen.plate(grown(board, size * 0.35),
              faded(caption_shade, 0.9 * sign_opacity * std::sqrt(paint.a)), 0.5);
    pen.sign(base, words, size, faded(color, sign_opacity));
  }
}

/// Returns its top edge.
double draw_controls_line(const Workbench& bench, const Pen& pen, const Rect& area) {
  const bool gamepad = bench.devices.gamepad_used_last();
  const Session& session = bench.session;
  std::vector<Keymap::Hint> hints =
      bench.keymap.hints(session.editor().tuning(), session.source().abilities, gamepad);
  if (session.scene().captures_mouse() && !gamepad)
    hints.insert(hints.end(), {{"Click", "look"}, {shortcut_label('v'), "view"}});
  hints.push_back({"Tab", "tools"});
  hints.push_back({gamepad ? "Start" : "Esc", "menu"});
  const float size = ui::em(0.92);
  const double pad = ui::em(0.3);
  const auto width = [&](const Keymap::Hint& hint) {
    return pen.measure(hint.control, size).x + pen.measure(hint.move, size).x + 5.5 * pad;
  };
  std::vector<std::pair<std::vector<Keymap::Hint>, double>> lines(1);
  for (const Keymap::Hint& hint : hints) {
    if (lines.back().second + width(hint) > extent(area).x - 4 * pad) lines.emplace_back();
    lines.back().first.push_back(hint);
    lines.back().second += width(hint);
  }
  const double height = size + 2.4 * pad;
  const double top = area.max.y - static_cast<double>(lines.size()) * height - pad;
  double y = top;
  for (const auto& [line, total] : lines) {
    Vec2 at{std::round(middle(area).x - total / 2 + pad), std::round(y + 1.2 * pad)};
    pen.plate({{at.x - 1.5 * pad, y}, {at.x + total - pad / 2, y + height}}, caption_shade);
    for (const Keymap::Hint& hint : line) {
      const double key = pen.measure(hint.control, size).x;
      pen.plate({at - Vec2{0, pad / 2}, at + Vec2{key + 2 * pad, size + pad / 2}},
                IM_COL32(70, 81, 136, 170), 0.2);
      pen.write(at + Vec2{pad, 0}, hint.control, size, hue::text);
      pen.write(at + Vec2{key + 3 * pad, 0}, hint.move, size, hue::quiet);
      at.x += std::round(width(hint));
    }
    y += height;
  }
  return top;
}

/// Moves `bottom` up past what it has drawn.
void draw_notice(const Pen& pen, const Rect& area, double& bottom, const std::string& words,
                 ImU32 color, double opacity) {
  const auto wrap = static_cast<float>(std::max<double>(extent(area).x - ui::em(4), ui::em(4)));
  const Vec2 size = pen.measure(words, ui::em(1), wrap);
  const Vec2 corner{std::round(middle(area).x - size.x / 2),
                    std::round(bottom - size.y - ui::em(0.8))};
  pen.plate(grown({corner, corner + size}, ui::em(0.45)),
            faded(IM_COL32(12, 14, 28, 235), opacity));
  pen.write(corner, words, ui::em(1), faded(color, opacity), wrap);
  bottom = corner.y - ui::em(0.45);
}

void draw_notices(const Workbench& bench, const Pen& pen, const Rect& area, double bottom) {
  Session& session = bench.session;
  for (const auto& [topic, error] : session.notices().standing()) {
    const std::string outcome = topic == "rules" || topic == "character"
                                    ? "Your changes work in this window, but are not saved."
                                    : fmt::format("The last good {} stays until this is mended.",
                                                  topic == "bindings" ? "layout" : topic);
    draw_notice(pen, area, bottom, fmt::format("{}\n{}", error, outcome), hue::bad, 1);
  }
  for (const Notices::Passing& each : session.notices().passing()) {
    draw_notice(pen, area, bottom, each.text, each.bad ? hue::bad : hue::text,
                each.seconds_left / Notices::fade_seconds);
  }
  if (!bench.tools_open || !bench.explain_refusals || session.refusals().empty()) return;
  const Session::RefusedPress& press = session.refusals().front();
  const double age =
      static_cast<double>(session.timeline().now() - press.step) / session.scene().step_rate();
  if (age < 3) draw_notice(pen, area, bottom, press.reason, hue::accent, (3 - age) * 3);
}

/// Returns how opaque the headline is.
double draw_banner(const Workbench& bench, const Pen& pen, const Rect& area, bool scripted) {
  const Session& session = bench.session;
  const Vec2 top{middle(area).x, area.min.y};
  const double seconds =
      static_cast<double>(session.timeline().now()) / session.scene().step_rate();
  const Vec2 headline = top + Vec2{0, std::max<double>(extent(area).y * 0.24, ui::em(6))};
  double shown = 0;
  const auto announce = [&](const std::string& title, const std::string& detail, double opacity) {
    shown = clamp01(opacity);
    pen.sign(headline, title, ui::em(2.7), faded(hue::accent, opacity));
    pen.sign(headline + Vec2{0, ui::em(1.7)}, detail, ui::em(1.25), faded(hue::text, opacity));
  };
  if (const std::optional<Session::Finish> finish = session.finish()) {
    announce(session.source().room != nullptr ? "The shrine is lit" : "Goal reached",
             fmt::format("in {:.2f} seconds", finish->seconds),
             2 * (Session::finish_seconds - finish->age));
  } else if (const Room* room = session.source().room;
             room != nullptr && !scripted && !bench.tools_open) {
    announce(std::string(room->title), std::string(room->summary), 2 * (2.5 - seconds));
  }
  constexpr std::array states{"", "Paused. Enter plays on.", "Replaying. A move takes over.",
                              "Rewinding"};
  std::string state = scripted ? "" : states.at(static_cast<std::size_t>(session.playback()));
  if (state.empty() && session.speed < 1) state = fmt::format("Slow motion {:.2f}", session.speed);
  pen.sign(top + Vec2{0, ui::em(2.2)}, state, ui::em(1), hue::cool);
  return shown;
}

}  // namespace

void draw_captions(Workbench& bench, const Canvas& canvas, const Rect& area, bool scripted) {
  const Pen pen{bench.window, *ImGui::GetBackgroundDrawList()};
  pen.list.PushClipRect(ui::point(area.min), ui::point(area.max));
  const double headline = bench.menu_open ? 0 : draw_banner(bench, pen, area, scripted);
  draw_scene_text(bench, pen, canvas, area, 1 - headline);
  const double bottom = bench.show_controls ? draw_controls_line(bench, pen, area) : area.max.y;
  pen.list.PopClipRect();
  // Over the menu, whose failures they report.
  draw_notices(bench, bench.menu_open ? Pen{bench.window, *ImGui::GetForegroundDrawList()} : pen,
               area, bottom);
}

}  // namespace surefoot::playground
