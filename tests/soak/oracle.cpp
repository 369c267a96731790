#include "soak/oracle.hpp"

#include <algorithm>
#include <cmath>

namespace surefoot::testing {
namespace {

double turn(Vec2 a, Vec2 b) {
  return a.x * b.y - a.y * b.x;
}

/// Clips the segment to the box, one axis at a time.
bool enters(Vec2 a, Vec2 b, const Rect& box) {
  double first = 0;
  double last = 1;
  for (const double Vec2::*axis : {&Vec2::x, &Vec2::y}) {
    const double span = b.*axis - a.*axis;
    const double low = box.min.*axis - a.*axis;
    const double high = box.max.*axis - a.*axis;
    if (span == 0 && (low > 0 || high < 0)) return false;
    if (span == 0) continue;
    first = std::max(first, std::min(low / span, high / span));
    last = std::min(last, std::max(low / span, high / span));
  }
  return first <= last;
}

}  // namespace

void Oracle::look(const World& world, const Rect& area, ColliderId self) {
  edges_.clear();
  polygons_ = 0;
  platform_near_ = false;
  ColliderId last_id;
  Result<PlatformPose> pose = Error{};
  world.visit_shapes(area, [&](ColliderId id, const Shape& shape) {
    if (id == self) return;
    if (id != last_id) pose = world.platform(last_id = id);
    platform_near_ |= static_cast<bool>(pose);
    const std::size_t count = shape.points.size();
    const bool line = shape.open || count == 2;
    for (std::size_t i = 0; i + (line ? 1 : 0) < count; ++i) {
      edges_.push_back({shape.points[i], shape.points[(i + 1) % count],
                        pose ? pose->position - pose->previous : Vec2{}, shape.surface.kind,
                        line ? -1 : polygons_, !pose});
    }
    ++polygons_;
  });
}

bool Oracle::overlaps(const Rect& box, double slack) const {
  const Rect inner{box.min + Vec2{slack, slack}, box.max - Vec2{slack, slack}};
  const Vec2 middle = (box.min + box.max) * 0.5;
  bool inside = false;
  int polygon = -1;
  for (const Edge& edge : edges_) {
    if (edge.kind != Kind::solid) continue;
    if (enters(edge.a, edge.b, inner) || (edge.polygon != polygon && inside)) return true;
    polygon = edge.polygon;
    if (polygon < 0 || (edge.a.x > middle.x) == (edge.b.x > middle.x)) continue;
    const double share = (middle.x - edge.a.x) / (edge.b.x - edge.a.x);
    if (edge.a.y + share * (edge.b.y - edge.a.y) < middle.y) inside = !inside;
  }
  return inside;
}

bool Oracle::crosses(Vec2 from, Vec2 to, double margin) const {
  return std::any_of(edges_.begin(), edges_.end(), [&](const Edge& edge) {
    const Vec2 along = edge.b - edge.a;
    const double slant = turn(to - from, along);
    if (edge.kind != Kind::solid || !edge.fixed || slant == 0) return false;
    const double when = turn(edge.a - from, along) / slant;
    const double where = turn(edge.a - from, to - from) / slant;
    return when > 0 && when < 1 &&
           std::min(where, 1 - where) * std::hypot(along.x, along.y) > margin;
  });
}

bool Oracle::falls_through(Vec2 from, Vec2 to, double slack) const {
  return std::any_of(edges_.begin(), edges_.end(), [&](const Edge& edge) {
    if (edge.kind != Kind::one_way || edge.polygon >= 0 || edge.a.y != edge.b.y) return false;
    const Vec2 start = from + edge.moved;
    const double play = std::abs(edge.moved.x) + std::abs(to.x - from.x);
    const bool over = std::min(start.x, to.x) - play > std::min(edge.a.x, edge.b.x) &&
                      std::max(start.x, to.x) + play < std::max(edge.a.x, edge.b.x);
    return over && start.y <= edge.a.y && to.y > edge.a.y + slack;
  });
}

}  // namespace surefoot::testing
