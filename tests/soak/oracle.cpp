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
  surroundings_ = {};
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
    const Vec2 velocity = pose ? pose->velocity : Vec2{};
    surroundings_.speed += std::hypot(velocity.x, velocity.y) + std::abs(shape.surface.conveyor) +
                           std::hypot(shape.surface.flow.x, shape.surface.flow.y);
  });
  for (const Edge& edge : edges_) {
    const bool slanted = edge.a.x != edge.b.x && edge.a.y != edge.b.y;
    const bool blocks =
        edge.kind == Kind::solid || edge.kind == Kind::one_way || edge.kind == Kind::ladder;
    surroundings_.slope =
        surroundings_.slope || (slanted && blocks && enters(edge.a, edge.b, area));
  }
  const auto moves_like_first = [&](const Edge& edge) { return edge.moved == edges_[0].moved; };
  if (!edges_.empty() && std::ranges::all_of(edges_, moves_like_first)) {
    surroundings_.common_motion = edges_[0].moved;
  }
}

void Oracle::look_along(const World& world, const CharacterState& before, const CharacterState& now,
                        const Tuning& tuning) {
  const Vec2 moved = now.position - before.position;
  const Vec2 asked = before.motor.velocity * (1 / world.settings().step_rate);
  const double reach =
      std::max(std::abs(moved.x) + std::abs(moved.y), std::hypot(asked.x, asked.y)) + 0.5;
  const double hold =
      now.motor.wall.side != 0 ? std::max(tuning.wall.reach, tuning.wall.marked_reach) : 0;
  const Vec2 middle = now.position - Vec2{0, now.motor.down * now.size.y / 2};
  const Vec2 half = now.size * 0.5 + Vec2{reach + hold, reach};
  look(world, {middle - half, middle + half}, now.collider);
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

bool Oracle::falls_through(Vec2 from, Vec2 to, double travel, double slack) const {
  return std::any_of(edges_.begin(), edges_.end(), [&](const Edge& edge) {
    if (edge.kind != Kind::one_way || edge.polygon >= 0 || edge.a.y != edge.b.y) return false;
    const Vec2 start = from + edge.moved;
    const double play = std::abs(edge.moved.x) + std::abs(to.x - from.x);
    const bool over = std::min(start.x, to.x) - play > std::min(edge.a.x, edge.b.x) &&
                      std::max(start.x, to.x) + play < std::max(edge.a.x, edge.b.x);
    const auto way_round = [&](Vec2 end) {
      return std::abs(end.x - start.x) + std::abs(end.x - to.x);
    };
    if (std::min(way_round(edge.a), way_round(edge.b)) < travel) return false;
    return over && start.y <= edge.a.y && to.y > edge.a.y + slack;
  });
}

}  // namespace surefoot::testing
