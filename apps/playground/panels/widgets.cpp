#include "playground/panels/widgets.hpp"

namespace surefoot::playground::ui {

void text(std::string_view words, ImU32 color) {
  ImGui::PushStyleColor(ImGuiCol_Text, color);
  const char* begin = words.empty() ? "" : words.data();
  ImGui::TextUnformatted(begin, begin + words.size());
  ImGui::PopStyleColor();
}

void wrapped(std::string_view words, ImU32 color) {
  ImGui::PushTextWrapPos(0);
  text(words, color);
  ImGui::PopTextWrapPos();
}

void heading(std::string_view words) {
  ImGui::Spacing();
  text(words, hue::accent);
  ImGui::Separator();
}

void tooltip(std::string_view words) {
  if (words.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) return;
  if (ImGui::IsItemActive()) return;
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(em(22));
  text(words);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

bool button(const char* label, bool enabled, std::string_view help) {
  ImGui::BeginDisabled(!enabled);
  const bool pressed = ImGui::Button(label);
  ImGui::EndDisabled();
  mark(label);
  tooltip(help);
  return pressed;
}

bool checkbox(const char* label, bool& value, std::string_view help) {
  const bool changed = ImGui::Checkbox(label, &value);
  mark(label);
  tooltip(help);
  return changed;
}

bool choice(const char* label, bool chosen, float width) {
  ImGui::PushStyleColor(ImGuiCol_Button,
                        ImGui::GetColorU32(chosen ? ImGuiCol_ButtonActive : ImGuiCol_FrameBg));
  const bool pressed = ImGui::Button(label, {width, 0});
  ImGui::PopStyleColor();
  mark(label);
  return pressed;
}

bool text_box(const char* id, const char* hint, std::string& value) {
  std::array<char, 4096> buffer{};
  value.copy(buffer.data(), buffer.size() - 1);
  const bool entered = ImGui::InputTextWithHint(id, hint, buffer.data(), buffer.size(),
                                                ImGuiInputTextFlags_EnterReturnsTrue);
  mark(id);
  value = buffer.data();
  return entered;
}

void beside(const char* next_label) {
  const float needed = ImGui::CalcTextSize(next_label).x + 2 * ImGui::GetStyle().FramePadding.x;
  ImGui::SameLine();
  if (ImGui::GetContentRegionAvail().x < needed) ImGui::NewLine();
}

void begin_area(const char* id, const Rect& area, ImGuiWindowFlags more) {
  ImGui::SetNextWindowPos(point(area.min));
  ImGui::SetNextWindowSize(point(area.max - area.min));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, ImVec2{1, 1});
  ImGui::Begin(id, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoBringToFrontOnFocus |
                   ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoNav | more);
  ImGui::PopStyleVar();
}

void mark(std::string name) {
  if (!ImGui::IsItemVisible()) return;
  marks()[std::move(name)] = {point(ImGui::GetItemRectMin()), point(ImGui::GetItemRectMax())};
}

std::map<std::string, Rect>& marks() {
  static std::map<std::string, Rect> all;
  return all;
}

}  // namespace surefoot::playground::ui
