#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "surefoot/game/animation.hpp"
#include "surefoot/game/camera.hpp"
#include "surefoot/game/sound.hpp"

namespace surefoot {

/// Lengths are in tiles.
struct PickupStyle {
  double radius = 0.46875;
  double bob_height = 0.09375;
  double bob_rate = 2.2;  ///< Radians per second.
  int sparks = 48;        ///< When it is collected.
};

/// How far from its place to draw a pickup, in tiles. Its marker does not move.
double bob(const PickupStyle& style, double seconds);

/// How a preset looks and sounds, as data to use or change.
struct Presentation {
  std::string sprite = "hero";
  int sprite_layer = 0;
  AnimationStyle animation{};
  std::vector<SoundCue> sounds{};
  CameraSettings camera{};
  PickupStyle pickups{};
};

/// That of a preset. Any other name gets the default preset's, in which each clip is named after
/// its action and each sound after its event.
Presentation presentation(std::string_view preset = {});

}  // namespace surefoot
