#pragma once

#include <imgui.h>

#include <array>
#include <map>
#include <string>
#include <string_view>

#include "playground/panels/theme.hpp"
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
bool checkbox(const char* label, bool& value, std::string_view help = {});
/// A button that stays lit while `chosen`.
bool choice(const char* label, bool chosen, float width = 0);
/// Returns true when Enter is pressed in it.
bool text_box(const char* id, const char* hint, std::string& value);
/// Goes on in the same line if a button with this label fits.
void beside(const char* next_label);

/// A fixed part of the window. End it with `ImGui::End`.
void begin_area(const char* id, const Rect& area, ImGuiWindowFlags more = 0);

/// Notes where the last item is, for the status file.
void mark(std::string name);
std::map<std::string, Rect>& marks();

}  // namespace surefoot::playground::ui
