#include "io/raster.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "io/art_layers.hpp"

namespace surefoot::io::raster {
namespace {

/// The first pixel whose middle is at or past the coordinate.
int first_pixel(double coordinate, int size) {
  return coordinate > 0 ? static_cast<int>(std::ceil(std::min<double>(coordinate, size) - 0.5)) : 0;
}

void blend(Image& image, int x, int y, Color color) {
  Color& pixel = image.pixels[static_cast<std::size_t>(y) * image.width + x];
  const auto mix = [&](int under, int over) {
    return static_cast<std::uint8_t>((under * (255 - color.a) + over * color.a + 127) / 255);
  };
  pixel = {mix(pixel.r, color.r), mix(pixel.g, color.g), mix(pixel.b, color.b), mix(pixel.a, 255)};
}

void fill_row(Image& image, int y, double from, double to, Color color) {
  const int end = first_pixel(to, image.width);
  for (int x = first_pixel(from, image.width); x < end; ++x) blend(image, x, y, color);
}

/// The average of a few texels around `uv`, which keeps shrunken art from sparkling.
Color sample(const Image& picture, const Rect& source, Vec2 uv, Vec2 pixel_in_uv) {
  const Vec2 size = size_of(source);
  const int taps = pixel_in_uv.x * size.x > 1.2 ? 3 : 1;
  std::array<int, 4> sum{};
  for (int row = 0; row < taps; ++row) {
    for (int column = 0; column < taps; ++column) {
      const double u = uv.x + ((column + 0.5) / taps - 0.5) * pixel_in_uv.x;
      const double v = uv.y + ((row + 0.5) / taps - 0.5) * pixel_in_uv.y;
      const double x = source.min.x + std::clamp(u, 0.0, 0.999999) * size.x;
      const double y = source.min.y + std::clamp(v, 0.0, 0.999999) * size.y;
      if (!(x >= 0 && x < picture.width && y >= 0 && y < picture.height)) continue;
      const Color texel =
          picture.pixels[static_cast<std::size_t>(y) * picture.width + static_cast<std::size_t>(x)];
      sum = {sum[0] + texel.r * texel.a, sum[1] + texel.g * texel.a, sum[2] + texel.b * texel.a,
             sum[3] + texel.a};
    }
  }
  if (sum[3] == 0) return {0, 0, 0, 0};
  const auto part = [](int total, int share) { return static_cast<std::uint8_t>(total / share); };
  return {part(sum[0], sum[3]), part(sum[1], sum[3]), part(sum[2], sum[3]),
          part(sum[3], taps * taps)};
}

}  // namespace

void fill_box(Image& image, const Rect& box, Color color) {
  const int end = first_pixel(box.max.y, image.height);
  for (int y = first_pixel(box.min.y, image.height); y < end; ++y) {
    fill_row(image, y, box.min.x, box.max.x, color);
  }
}

void fill_polygon(Image& image, std::span<const Vec2> points, Color color) {
  const Rect box = box_around(points);
  std::vector<double> crossings;
  const int end = first_pixel(box.max.y, image.height);
  for (int y = first_pixel(box.min.y, image.height); y < end; ++y) {
    const double middle = y + 0.5;
    crossings.clear();
    Vec2 from = points.back();
    for (const Vec2 to : points) {
      if ((from.y <= middle) != (to.y <= middle)) {
        const double x = from.x + (middle - from.y) / (to.y - from.y) * (to.x - from.x);
        if (std::isfinite(x)) crossings.push_back(x);
      }
      from = to;
    }
    std::sort(crossings.begin(), crossings.end());
    for (std::size_t at = 0; at + 1 < crossings.size(); at += 2) {
      fill_row(image, y, crossings[at], crossings[at + 1], color);
    }
  }
}

void draw_image(Image& image, const Image& picture, const Rect& source, const Affine& square,
                Color tint) {
  const Vec2 a = square.x_axis;
  const Vec2 b = square.y_axis;
  const double area = a.x * b.y - a.y * b.x;
  if (!std::isnormal(area)) return;
  const Affine to_uv = Affine{{}, Vec2{b.y, -a.y} * (1 / area), Vec2{-b.x, a.x} * (1 / area)} *
                       Affine::shift(-square.origin);
  const Vec2 pixel_in_uv{1 / std::hypot(a.x, a.y), 1 / std::hypot(b.x, b.y)};
  const Rect box = box_around(square);
  const int right = first_pixel(box.max.x, image.width);
  const int bottom = first_pixel(box.max.y, image.height);
  for (int y = first_pixel(box.min.y, image.height); y < bottom; ++y) {
    for (int x = first_pixel(box.min.x, image.width); x < right; ++x) {
      const Vec2 uv = to_uv({x + 0.5, y + 0.5});
      const double slack = 1e-6;
      if (!(uv.x > -slack && uv.x < 1 + slack && uv.y > -slack && uv.y < 1 + slack)) continue;
      blend(image, x, y, multiplied(sample(picture, source, uv, pixel_in_uv), tint));
    }
  }
}

}  // namespace surefoot::io::raster
