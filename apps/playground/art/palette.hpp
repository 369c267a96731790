#pragma once

#include "playground/draw/canvas.hpp"

namespace surefoot::playground {

/// What every piece of scenery is drawn with. Scenery is measured in tiles.
struct Easel {
  Canvas& canvas;
  Rect view;
  double time;  ///< Seconds, for whatever sways or flickers.
};

namespace ink {
inline constexpr Paint white = rgb(0xFFFFFF);
inline constexpr Paint night = rgb(0x070914);
inline constexpr Paint earth = rgb(0x3B3553);
inline constexpr Paint deep_earth = rgb(0x13111F);
inline constexpr Paint earth_rim = rgb(0x5A5680);
inline constexpr Paint grass = rgb(0x2F8F6B);
inline constexpr Paint grass_light = rgb(0x6FD39A);
inline constexpr Paint grass_dark = rgb(0x1C5C52);
inline constexpr Paint wood = rgb(0x86583F);
inline constexpr Paint wood_light = rgb(0xB9855A);
inline constexpr Paint wood_dark = rgb(0x4A2F2B);
inline constexpr Paint stone = rgb(0x5E6785);
inline constexpr Paint stone_light = rgb(0x8D98B8);
inline constexpr Paint stone_dark = rgb(0x363C57);
inline constexpr Paint flame = rgb(0xFFB347);
inline constexpr Paint flame_core = rgb(0xFFF1C2);
inline constexpr Paint spirit = rgb(0x62E0F0);
inline constexpr Paint thorn = rgb(0xE8486F);
inline constexpr Paint water = rgb(0x2A7FC0);
inline constexpr Paint ice = rgb(0xA8E4FA);
inline constexpr Paint dust = rgb(0xB5C4D6);
inline constexpr Paint parchment = rgb(0xF4EBD6);
}  // namespace ink

}  // namespace surefoot::playground
