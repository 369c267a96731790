#pragma once

#include <imgui.h>

namespace surefoot::playground {

namespace hue {
inline constexpr ImU32 text = IM_COL32(232, 230, 240, 255);
inline constexpr ImU32 quiet = IM_COL32(156, 163, 190, 255);
inline constexpr ImU32 accent = IM_COL32(255, 190, 92, 255);
inline constexpr ImU32 cool = IM_COL32(98, 224, 240, 255);
inline constexpr ImU32 good = IM_COL32(124, 224, 150, 255);
inline constexpr ImU32 bad = IM_COL32(255, 132, 140, 255);
inline constexpr ImU32 well = IM_COL32(12, 14, 28, 255);
inline constexpr ImU32 rule = IM_COL32(52, 58, 92, 255);
}  // namespace hue

void apply_theme(float scale);

}  // namespace surefoot::playground
