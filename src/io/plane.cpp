#include "io/plane.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "io/limits.hpp"
#include "world/outline.hpp"

namespace surefoot::io {

Affine Affine::turn(double degrees) {
  const double radians = std::fmod(degrees, 360) * std::numbers::pi / 180;
  // Rounded, so that the last bit of a system's sine does not reach the geometry.
  const auto rounded = [](double value) { return std::round(value * 0x1p36) * 0x1p-36; };
  const double cosine = rounded(std::cos(radians));
  const double sine = rounded(std::sin(radians));
  return {{}, {cosine, sine}, {-sine, cosine}};
}

Rect box_around(std::span<const Vec2> points) {
  if (points.empty()) return {};
  Rect box{points[0], points[0]};
  for (const Vec2 point : points) box = box_around(box, {point, point});
  return box;
}

Rect box_around(const Rect& a, const Rect& b) {
  return {{std::min(a.min.x, b.min.x), std::min(a.min.y, b.min.y)},
          {std::max(a.max.x, b.max.x), std::max(a.max.y, b.max.y)}};
}

Rect box_around(const Affine& square) {
  return box_around(std::array{square({0, 0}), square({1, 0}), square({0, 1}), square({1, 1})});
}

std::vector<Vec2> transformed(const Affine& map, std::span<const Vec2> points) {
  std::vector<Vec2> result(points.size());
  std::transform(points.begin(), points.end(), result.begin(), map);
  return result;
}

Status check_shape(const Shape& shape, double tile_size) {
  if (Status fit = detail::check_surface(shape.surface, tile_size); !fit) return fit;
  if (Status fit = detail::check_mechanism(shape.mechanism, shape.surface, tile_size); !fit) {
    return fit;
  }
  const auto outline =
      detail::make_outline(shape.points, shape.open, shape.surface.kind, tile_size);
  return outline ? Status{} : outline.error();
}

bool is_within_limit(Vec2 point, double tile_size) {
  const double limit = max_tiles_from_origin * tile_size;
  return std::abs(point.x) <= limit && std::abs(point.y) <= limit;
}

}  // namespace surefoot::io
