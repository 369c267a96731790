#include "playground/panels/theme.hpp"

#include <initializer_list>

namespace surefoot::playground {

void apply_theme(float scale) {
  ImGuiStyle style;
  ImGui::StyleColorsDark(&style);
  const auto paint = [&](std::initializer_list<ImGuiCol> parts, ImU32 color) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(color);
  };
  paint({ImGuiCol_Text}, hue::text);
  paint({ImGuiCol_TextDisabled}, hue::quiet);
  paint({ImGuiCol_WindowBg}, IM_COL32(21, 24, 43, 255));
  paint({ImGuiCol_PopupBg}, IM_COL32(28, 32, 56, 252));
  paint({ImGuiCol_ScrollbarBg}, hue::well);
  paint({ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab}, hue::rule);
  paint({ImGuiCol_FrameBg, ImGuiCol_Tab, ImGuiCol_Header}, IM_COL32(37, 42, 72, 255));
  paint({ImGuiCol_Button, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive},
        IM_COL32(52, 60, 102, 255));
  paint({ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_TabHovered},
        IM_COL32(70, 81, 136, 255));
  paint({ImGuiCol_ButtonActive, ImGuiCol_HeaderActive}, IM_COL32(88, 102, 170, 255));
  paint({ImGuiCol_SliderGrab}, IM_COL32(120, 136, 210, 255));
  paint({ImGuiCol_SliderGrabActive, ImGuiCol_PlotHistogram}, IM_COL32(160, 112, 48, 255));
  paint({ImGuiCol_ModalWindowDimBg}, IM_COL32(5, 6, 16, 130));
  paint({ImGuiCol_CheckMark}, hue::accent);
  style.WindowPadding = {10, 8};
  style.FramePadding = {7, 3};
  style.ItemSpacing = {6, 5};
  style.WindowBorderSize = 0;
  style.FrameRounding = style.GrabRounding = style.PopupRounding = 4;
  style.GrabMinSize = 8;
  style.ScrollbarSize = 11;
  style.ScaleAllSizes(scale);
  style.MouseCursorScale = 1;
  ImGui::GetStyle() = style;
}

}  // namespace surefoot::playground
