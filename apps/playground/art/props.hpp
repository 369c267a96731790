#pragma once

#include <cstddef>

#include "playground/art/palette.hpp"

// The things that stand in a level. `base` is the middle of a thing's bottom edge.
namespace surefoot::playground {

/// About `size` high. One that is not lit is the HUD's empty slot.
void draw_lantern(Canvas& canvas, Vec2 center, double size, double time, bool lit = true);
void draw_checkpoint(const Easel& easel, Vec2 base, bool lit);
void draw_door(const Easel& easel, const Rect& area, bool open);
/// It has a lamp for each of the lanterns that it waits for.
void draw_shrine(const Easel& easel, Vec2 base, std::size_t lit, std::size_t lamps);
void draw_crate(Canvas& canvas, Vec2 center, Vec2 size, double angle, bool pinned);

}  // namespace surefoot::playground
