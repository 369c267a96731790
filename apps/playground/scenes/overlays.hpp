#pragma once

#include "playground/art/palette.hpp"
#include "playground/scene.hpp"
#include "playground/scenes/moment.hpp"

namespace surefoot::playground {

/// The canvas and `view` are in the level's units.
struct OverlayContext {
  Canvas& canvas;
  const Frame& frame;
  const Moment& now;
  const Level& level;
  Rect view;
  const World* world;
};

/// Those that the frame asks for.
void draw_overlays(const OverlayContext& context);

/// The example abilities' rope, blade, shot and aura. This and the next draw in tiles.
void draw_abilities(const Easel& easel, const Actor& actor, Vec2 chest, double tile_size);
/// A ring that runs down while a wall is held.
void draw_stamina(Canvas& canvas, const Actor& actor, Vec2 chest);

}  // namespace surefoot::playground
