#include "box2d/convex_parts.hpp"

#include <algorithm>

#include "base/exact_math.hpp"
#include "box2d/engine.hpp"

namespace surefoot::detail::on_box2d {
namespace {

using Points = std::vector<Vec2>;

/// Cutting takes time that grows with the square of the corners.
constexpr std::size_t most_corners_to_cut = 512;

/// How far corner `i` stands out of the line between its neighbours; negative if it is a dent.
double prominence(const Points& ring, std::size_t i) {
  const Vec2 before = ring[(i + ring.size() - 1) % ring.size()];
  const Vec2 across = ring[(i + 1) % ring.size()] - before;
  return across == Vec2{} ? 0 : cross(ring[i] - before, across) / length(across);
}

bool is_stout(const Points& ring, double thinnest) {
  for (std::size_t i = 0; i < ring.size(); ++i) {
    if (prominence(ring, i) < thinnest) return false;
  }
  return ring.size() <= engine::most_corners;
}

void add_line(const Points& points, bool closed, double thinnest, std::vector<Points>& parts) {
  Vec2 from = points.front();
  for (std::size_t i = 1; i < points.size() + (closed ? 1 : 0); ++i) {
    const Vec2 to = points[i % points.size()];
    if (length(to - from) < thinnest / 2) continue;
    parts.push_back({from, to});
    from = to;
  }
}

bool is_ear(const Points& ring, std::size_t i) {
  const Vec2 a = ring[(i + ring.size() - 1) % ring.size()];
  const Vec2 b = ring[i];
  const Vec2 c = ring[(i + 1) % ring.size()];
  return prominence(ring, i) > 0 && std::ranges::none_of(ring, [&](Vec2 point) {
           return point != a && point != b && point != c && cross(b - a, point - a) >= 0 &&
                  cross(c - b, point - b) >= 0 && cross(a - c, point - c) >= 0;
         });
}

Points anticlockwise(Points ring) {
  double area = 0;
  for (std::size_t i = 2; i < ring.size(); ++i) {
    area += cross(ring[i - 1] - ring[0], ring[i] - ring[0]);
  }
  if (area < 0) std::ranges::reverse(ring);
  return ring;
}

}  // namespace

std::vector<Points> convex_parts(std::span<const Vec2> points, bool open, bool needs_inside,
                                 double thinnest) {
  std::vector<Points> parts;
  Points ring(points.begin(), points.end());
  if (open || ring.size() < 3 || (ring.size() > most_corners_to_cut && !needs_inside)) {
    add_line(ring, !open && ring.size() > 2, thinnest, parts);
    return parts;
  }
  ring = anticlockwise(std::move(ring));
  std::size_t i = 0;
  for (std::size_t tried = 0; ring.size() > 3 && tried < ring.size(); i %= ring.size()) {
    if (is_stout(ring, thinnest)) break;
    const bool in_line = std::abs(prominence(ring, i)) < thinnest * 1e-6;
    if (!in_line && !is_ear(ring, i)) {
      ++i, ++tried;
      continue;
    }
    const Points ear{ring[(i + ring.size() - 1) % ring.size()], ring[i],
                     ring[(i + 1) % ring.size()]};
    if (is_stout(ear, thinnest)) {
      parts.push_back(ear);
    } else if (!in_line) {
      add_line(ear, false, thinnest, parts);
    }
    ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(i));
    tried = 0;
  }
  if (is_stout(ring, thinnest)) {
    parts.push_back(ring);
  } else {
    add_line(ring, true, thinnest, parts);
  }
  return parts;
}

}  // namespace surefoot::detail::on_box2d
