#pragma once

#include <span>

#include "io/plane.hpp"
#include "surefoot/io/image.hpp"

/// Blended, clipped drawing in pixels. A pixel is covered when its middle is.
namespace surefoot::io::raster {

void fill_box(Image& image, const Rect& box, Color color);
void fill_polygon(Image& image, std::span<const Vec2> points, Color color);
/// Puts the part `source` of `picture` where `square` maps the unit square.
void draw_image(Image& image, const Image& picture, const Rect& source, const Affine& square,
                Color tint);

}  // namespace surefoot::io::raster
