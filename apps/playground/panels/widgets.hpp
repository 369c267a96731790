#pragma once

#include <imgui.h>

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "playground/panels/theme.hpp"
#include "surefoot/base/result.hpp"
#include "surefoot/base/vec.hpp"

// Text goes through these and is never a format or an id, so a name may hold '%' or "##".
namespace surefoot::playground::ui {

/// So many heights of the text.
inline float em(double count) {
  return ImGui::GetFontSize() * static_cast<float>(count);
}
inline ImVec2 point(Vec2 v) {
  return {static_cast<float>(v.x), static_cast<float>(v.y)};
}
inline Vec2 point(ImVec2 v) {
  return {v.x, v.y};
}

void text(std::string_view words, ImU32 color = hue::text);
void wrapped(std::string_view words, ImU32 color = hue::text);
void heading(std::string_view words);
/// For the last item.
void tooltip(std::string_view words);

bool button(const char* label, bool enabled = true, std::string_view help = {});
/// A button whose label is the user's own text.
bool text_button(const std::string& words, std::string_view help = {});
bool checkbox(const char* label, bool& value, std::string_view help = {});
/// A button that stays lit while `chosen`.
bool choice(const char* label, bool chosen, float width = 0);
/// Returns true when Enter is pressed in it.
bool text_box(const char* id, const char* hint, std::string& value);
/// A box whose text counts only once it is entered or left, so that no half-typed value is ever
/// used. Escape takes the typing back. Returns true when `value` has changed.
bool field(const char* id, std::string& value, ImU32 color = hue::text);
/// The same for a number, with its unit after it. It gives the number that was typed, or an error
/// for text that is none.
std::optional<Result<double>> number_field(const char* id, std::optional<double> value,
                                           std::string_view unit = {}, ImU32 color = hue::text);
/// One number, with a point or a comma before its decimals, and perhaps the unit after it.
Result<double> parse_number(std::string text, std::string_view unit = {});
/// Its caption stands beside it, where the handle cannot cover it. Together they are `width` wide.
bool slider(const char* label, double& value, double least, double most, float width = 0,
            ImGuiSliderFlags more = 0);
/// A small triangle that points down or to the right.
void draw_arrow(Vec2 center, bool down, ImU32 color);
/// A line of a list, whose text is drawn over it with `text`. Returns whether it was clicked.
bool list_line(const std::string& name, bool chosen);
/// Goes on in the same line if a button with this label fits.
void beside(const char* next_label);

/// A fixed part of the window. End it with `ImGui::End`.
void begin_area(const char* id, const Rect& area, ImGuiWindowFlags more = 0);

/// Notes where the last item is, for the status file.
void mark(std::string name);
std::map<std::string, Rect>& marks();

}  // namespace surefoot::playground::ui
