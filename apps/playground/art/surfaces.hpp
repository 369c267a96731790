#pragma once

#include <span>

#include "playground/art/palette.hpp"
#include "surefoot/base/surface.hpp"

// How each kind of surface looks, whether it comes as tiles, a shape or a platform.
namespace surefoot::playground {

/// The exposed face of something solid, which lies to the right of the way from `a` to `b` as
/// drawn. A top gets grass, ice, a belt or a spring, a side a rim, and an underside roots.
void draw_face(const Easel& easel, Vec2 a, Vec2 b, const Surface& surface);

/// A one-way surface.
void draw_plank(const Easel& easel, Vec2 left, Vec2 right, const Surface& surface);

/// A ladder, water, wind, hazard or trigger. `root` points at the ground that thorns grow from.
void draw_zone(const Easel& easel, const Rect& box, const Surface& surface, bool open_above,
               Vec2 root = {0, 1});

/// Any polygon or line, in tiles.
void draw_shape(const Easel& easel, std::span<const Vec2> points, bool open,
                const Surface& surface);

/// A shape that moves. Its details must not depend on where it is.
void draw_platform(const Easel& easel, std::span<const Vec2> points, bool open,
                   const Surface& surface);

Paint body_paint(const Surface& surface);

}  // namespace surefoot::playground
