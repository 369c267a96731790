#include "playground/panels/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <locale>
#include <sstream>
#include <utility>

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

bool text_button(const std::string& words, std::string_view help) {
  const Vec2 padding = point(ImGui::GetStyle().FramePadding);
  const Vec2 size = point(ImGui::CalcTextSize(words.c_str())) + padding * 2;
  ImGui::PushID(words.c_str());
  const bool pressed = ImGui::Button("##button", point(size));
  ImGui::PopID();
  ImGui::GetWindowDrawList()->AddText(point(point(ImGui::GetItemRectMin()) + padding), hue::text,
                                      words.c_str());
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

bool field(const char* id, std::string& value, ImU32 color) {
  static ImGuiID typing_in = 0;
  static std::string typed;
  const ImGuiID own = ImGui::GetID(id);
  std::array<char, 256> buffer{};
  (typing_in == own ? typed : value).copy(buffer.data(), buffer.size() - 1);
  ImGui::PushStyleColor(ImGuiCol_Text, color);
  if (ImGui::InputText(id, buffer.data(), buffer.size(), ImGuiInputTextFlags_AutoSelectAll)) {
    typing_in = own;
    typed = buffer.data();
  }
  ImGui::PopStyleColor();
  if (typing_in != own || ImGui::IsItemActive()) return false;
  typing_in = 0;
  return std::exchange(value, typed) != typed;
}

Result<double> parse_number(std::string text, std::string_view unit) {
  const Error no_number{ErrorCode::invalid, fmt::format("\"{}\" is not a number", text)};
  std::ranges::replace(text, ',', '.');
  std::istringstream stream(text);
  stream.imbue(std::locale::classic());
  double number = 0;
  if (!(stream >> number) || !std::isfinite(number)) return no_number;
  std::string rest;
  std::getline(stream, rest);
  std::erase(rest, ' ');
  return rest.empty() || rest == unit ? Result<double>(number) : no_number;
}

std::optional<Result<double>> number_field(const char* id, std::optional<double> value,
                                           std::string_view unit, ImU32 color) {
  std::string shown = value ? fmt::format("{:.6g}", *value) : "";
  // A value that was worked out may have more digits than there is room for.
  const std::string unit_text(unit);
  const float unit_width = ImGui::CalcTextSize(unit_text.c_str()).x;
  const float padding = ImGui::GetStyle().FramePadding.x;
  const float room = ImGui::CalcItemWidth() - unit_width - 2 * padding - em(0.2);
  for (int digits = 5; value && digits >= 3 && ImGui::CalcTextSize(shown.c_str()).x > room;
       --digits) {
    if (std::abs(*value) < std::pow(10.0, digits)) shown = fmt::format("{:.{}g}", *value, digits);
  }
  const bool changed = field(id, shown, color);
  if (!ImGui::IsItemActive() && ImGui::CalcTextSize(shown.c_str()).x <= room) {
    const ImVec2 corner{ImGui::GetItemRectMax().x - unit_width - padding,
                        ImGui::GetItemRectMin().y + ImGui::GetStyle().FramePadding.y};
    ImGui::GetWindowDrawList()->AddText(corner, hue::quiet, unit_text.c_str());
  }
  return changed ? std::optional(parse_number(shown, unit)) : std::nullopt;
}

bool slider(const char* label, double& value, double least, double most, float width,
            ImGuiSliderFlags more) {
  const float caption_room = ImGui::CalcTextSize(fmt::format("{} 0.00", label).c_str()).x + em(0.5);
  ImGui::SetNextItemWidth((width > 0 ? width : ImGui::GetContentRegionAvail().x) - caption_room);
  ImGui::BeginGroup();
  ImGui::PushID(label);
  const bool moved =
      ImGui::SliderScalar("##slider", ImGuiDataType_Double, &value, &least, &most, "",
                          ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat | more);
  ImGui::PopID();
  constexpr double steps_in_one = 100;
  if (moved) value = std::round(value * steps_in_one) / steps_in_one;
  ImGui::SameLine();
  text(fmt::format("{} {:.2f}", label, value));
  ImGui::EndGroup();
  return moved;
}

void draw_arrow(Vec2 center, bool down, ImU32 color) {
  const Vec2 ahead = down ? Vec2{0, em(0.2)} : Vec2{em(0.2), 0};
  const Vec2 aside = down ? Vec2{em(0.28), 0} : Vec2{0, -em(0.28)};
  ImGui::GetWindowDrawList()->AddTriangleFilled(
      point(center + ahead), point(center - ahead - aside), point(center - ahead + aside), color);
}

bool list_line(const std::string& name, bool chosen) {
  const float left = ImGui::GetCursorPosX();
  ImGui::PushID(name.c_str(), name.c_str() + name.size());
  const bool clicked = ImGui::Selectable("##line", chosen, ImGuiSelectableFlags_DontClosePopups,
                                         {0, ImGui::GetFrameHeight()});
  ImGui::PopID();
  mark(name);
  ImGui::SameLine(left + em(0.4));
  ImGui::AlignTextToFramePadding();
  return clicked;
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
