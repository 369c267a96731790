#include "box2d/surroundings.hpp"

#include <algorithm>
#include <numbers>

#include "world/outline.hpp"

namespace surefoot::detail::on_box2d {
namespace {

/// Bodies that come from further away than this many tiles in one step are not seen coming.
constexpr double lookout_tiles = 1;

constexpr int most_arc_sides = 128;

const std::array<Vec2, most_arc_sides>& compass() {
  static const auto directions = [] {
    std::array<Vec2, most_arc_sides> made{};
    for (int i = 0; i < most_arc_sides; ++i) {
      const double angle = 2 * std::numbers::pi * i / most_arc_sides;
      made[static_cast<std::size_t>(i)] = {std::cos(angle), std::sin(angle)};
    }
    return made;
  }();
  return directions;
}

/// How many sides keep a polygon round a circle within `error` of it.
int arc_sides(double radius, double error) {
  int count = 16;
  while (count < most_arc_sides && radius * 5 > error * count * count) count *= 2;
  return count;
}

Pose pose_after(const engine::Motion& motion, double seconds) {
  Pose pose = motion.pose;
  if (const double turn = motion.spin * seconds; turn != 0) {
    const Pose rotation{{}, {std::cos(turn), std::sin(turn)}};
    pose = {motion.center + rotation.turned(pose.position - motion.center),
            rotation.turned(pose.axis)};
  }
  pose.position = pose.position + motion.velocity * seconds;
  return pose;
}

}  // namespace

void Surroundings::look(const Hull& hull, double down, double floor_normal, double seconds) {
  start_ = hull;
  down_ = down;
  floor_normal_ = floor_normal;
  seconds_ = seconds;
  covered_.reset();
}

std::span<const Obstacle> Surroundings::near(const Rect& area) {
  const Rect wanted = grown(area, slops::query_margin * space_.slop);
  if (!covered_ || !encloses(*covered_, wanted)) {
    gather(grown(wanted, space_.settings.tile_size / 2));
  }
  return obstacles_;
}

void Surroundings::gather(const Rect& area) {
  covered_ = area;
  outlines_.clear();
  obstacles_.clear();
  sides_.clear();
  first_sides_.clear();
  const Rect wide = flip_y(grown(area, lookout_tiles * space_.settings.tile_size), down_);
  const auto within_floats = [&](Vec2 point) {
    const Vec2 meters = space_.to_meters(point);
    return Vec2{clamped(meters.x, -1e9, 1e9), clamped(meters.y, -1e9, 1e9)};
  };
  engine::find_outlines(space_.world, rig_, {within_floats(wide.min), within_floats(wide.max)},
                        outlines_);
  for (const engine::Outline& outline : outlines_) add(outline, area);

  first_sides_.push_back(sides_.size());
  for (std::size_t i = 0; i < obstacles_.size(); ++i) {
    Obstacle& obstacle = obstacles_[i];
    obstacle.sides =
        std::span(sides_).subspan(first_sides_[i], first_sides_[i + 1] - first_sides_[i]);
    if (!obstacle.dynamic() || obstacle.kind != Kind::solid) continue;
    const Hull now = start_.moved(obstacle.delta);
    const Separation apart = separation(obstacle, now);

    obstacle.yields = apart.gap <= slops::contact_gap * space_.slop &&
                      -apart.normal.y < floor_normal_ && !at_corner(obstacle, now, space_.slop);
  }
  mark_ladder_tops();
  mark_joints_in_ramps();
}

std::optional<Surface> Surroundings::surface_of(const engine::Outline& outline) const {
  const auto known = space_.surfaces.find(shape_key(box2d::collider_id(outline.shape)));
  if (known != space_.surfaces.end()) return known->second;
  const bool character = !outline.sensor && space_.by_body.contains(engine::body_key(outline.body));
  if (character || !space_.settings.surface_of) {
    return outline.sensor ? std::nullopt : std::optional(Surface{});
  }
  const std::optional<Surface> surface = space_.settings.surface_of(outline.shape);
  if (!surface) return {};
  if (const Status valid = check_surface(*surface, space_.settings.tile_size); !valid) {
    abort_on({ErrorCode::invalid, "surface_of: " + valid.error().message});
  }
  return surface;
}

void Surroundings::add(const engine::Outline& outline, const Rect& area) {
  const engine::Motion motion = engine::motion(outline.body);
  const Pose pose = pose_after(motion, seconds_);
  const double radius = outline.radius * space_.scale();
  std::array<Vec2, engine::most_corners> points{};
  Rect bounds;
  for (std::size_t i = 0; i < outline.count; ++i) {
    points[i] = point_from_box2d(pose.to_world(outline.points[i]));
    bounds = i == 0 ? Rect{points[0], points[0]} : joined(bounds, {points[i], points[i]});
  }
  bounds = grown(bounds, radius);
  const Vec2 anchor = point_to_box2d({clamped(start_.feet.x, bounds.min.x, bounds.max.x),
                                      clamped(start_.feet.y, bounds.min.y, bounds.max.y)});
  const Vec2 arm = anchor - motion.center;
  const Vec2 velocity = vector_from_box2d(motion.velocity + Vec2{-arm.y, arm.x} * motion.spin);
  const Vec2 delta = motion.spin == 0 || seconds_ == 0
                         ? velocity * seconds_
                         : vector_from_box2d(pose.to_world(motion.pose.to_local(anchor)) - anchor);
  if (!meets(swept(bounds, -delta), area)) return;
  if (outline.one_sided &&
      cross(start_.center() + delta - points[0], points[1] - points[0]) * down_ < 0) {
    return;
  }
  const std::optional<Surface> surface = surface_of(outline);
  if (!surface) return;

  obstacles_.push_back({{box2d::collider_id(outline.shape), outline.link, outline.body, motion.type,
                         *surface, surface->kind, pose, velocity, delta, motion.spin * seconds_},
                        bounds});
  obstacles_.back().peak = std::ranges::min(std::span(points).first(outline.count), {}, &Vec2::y);
  first_sides_.push_back(sides_.size());
  add_sides(std::span(points).first(outline.count), radius,
            radius > 0 || (start_.capsule && surface->kind != Kind::one_way));
}

void Surroundings::add_sides(std::span<const Vec2> points, double radius, bool curved) {
  const std::size_t first = sides_.size();
  const auto add_side = [&](Vec2 normal, bool on_arc) {
    double offset = dot(normal, points[0]);
    for (const Vec2 point : points) offset = greater(offset, dot(normal, point));
    sides_.push_back({normal, offset + radius, on_arc});
  };
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Vec2 edge = points[(i + 1) % points.size()] - points[i];
    const double size = length(edge);
    if (size > 0) add_side(Vec2{edge.y / size, -edge.x / size} * down_, false);
  }
  const std::size_t edges_end = sides_.size();
  const auto add_unless_edge = [&](Vec2 normal, bool on_arc) {
    for (std::size_t i = first; i < edges_end; ++i) {
      if (sides_[i].normal == normal) return;
    }
    add_side(normal, on_arc);
  };
  for (const Vec2 axis : {Vec2{0, -1}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{1, 0}}) {
    add_unless_edge(axis, false);
  }
  if (!curved) return;
  const int stride =
      most_arc_sides / arc_sides(radius + start_.radius(), slops::arc_error * space_.slop);
  for (int i = 0; i < most_arc_sides; i += stride) {
    if (i % (most_arc_sides / 4) != 0) add_side(compass()[static_cast<std::size_t>(i)], true);
  }
}

void Surroundings::mark_joints_in_ramps() {
  const auto is_ramp = [&](const Obstacle& each) {
    return each.kind == Kind::one_way && std::ranges::any_of(each.sides, [&](const Side& side) {
             return side.normal.x != 0 && -side.normal.y >= floor_normal_ && !side.curved &&
                    side.gap({each.peak}) > -space_.touch;
           });
  };
  for (Obstacle& lower : obstacles_) {
    if (!is_ramp(lower)) continue;
    lower.topless = std::ranges::any_of(obstacles_, [&](const Obstacle& next) {
      return next.peak.y < lower.peak.y - space_.slop && is_ramp(next) &&
             separation(next, {lower.peak}).gap <= space_.slop;
    });
  }
}

void Surroundings::mark_ladder_tops() {
  const auto is_ladder = [](const Obstacle& each) { return each.surface.kind == Kind::ladder; };
  for (Obstacle& ladder : obstacles_) {
    if (!is_ladder(ladder)) continue;
    const Rect inner = grown(ladder.bounds, -space_.slop);
    const Vec2 above{clamped(start_.feet.x, inner.min.x, inner.max.x),
                     ladder.bounds.min.y - space_.slop};
    const bool goes_on = std::ranges::any_of(obstacles_, [&](const Obstacle& other) {
      return is_ladder(other) && meets(other.bounds, {above, above});
    });
    if (!goes_on) ladder.kind = Kind::one_way;
  }
}

}  // namespace surefoot::detail::on_box2d
