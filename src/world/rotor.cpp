#include "world/rotor.hpp"

#include <numbers>

#include "base/text.hpp"
#include "world/world_data.hpp"

namespace surefoot {
namespace detail {
namespace {

constexpr double radians_per_degree = std::numbers::pi / 180;

}  // namespace

Vec2 pivot_of(const Platform& platform) {
  const std::vector<Vec2>& points = platform.shape.points;
  if (platform.pivot || points.empty()) return platform.pivot.value_or(Vec2{});
  Rect box{points[0], points[0]};
  for (const Vec2 point : points) box = joined(box, {point, point});
  return (box.min + box.max) * 0.5;
}

Result<Rotor> make_rotor(const Platform& platform, double down, double tile_size,
                         double step_rate) {
  Rotor rotor{.points = {}, .pivot = flip_y(pivot_of(platform), down)};
  if (Status status = check_point(rotor.pivot, tile_size); !status) return status.error();
  if (!(platform.swing_degrees >= 0 && platform.swing_degrees <= 360)) {
    return invalid("swing_degrees must be from 0 to 360, not " +
                   brief_text(platform.swing_degrees));
  }
  const Shape& shape = platform.shape;
  for (const Vec2 point : shape.points) {
    rotor.points.push_back(flip_y(point, down) - rotor.pivot);
    rotor.radius = greater(rotor.radius, length(rotor.points.back()));
  }
  if (!shape.open && shape.points.size() > 2) rotor.winding = winding_of(rotor.points);
  const Status slow_enough =
      check_turn(rotor, platform.spin_degrees_per_second / step_rate, tile_size, step_rate);
  if (!slow_enough) return slow_enough.error();
  return rotor;
}

Status check_turn(const Rotor& rotor, double degrees, double tile_size, double step_rate) {
  // The turn of a step is treated as a straight move, so even a small platform has a limit.
  constexpr double most_degrees = 15;
  const double most =
      lesser(longest_turn_tiles * tile_size / rotor.radius / radians_per_degree, most_degrees);
  if (std::abs(degrees) <= most) return {};
  return Error{ErrorCode::over_limit,
               "a platform that reaches " + brief_text(rotor.radius / tile_size) +
                   " tiles from its pivot can turn at most " + brief_text(most * step_rate) +
                   " degrees a second at this step rate, not " +
                   brief_text(std::abs(degrees) * step_rate)};
}

double spun_degrees(const Platform& platform, double seconds) {
  const double degrees = platform.spin_degrees_per_second * greater(seconds, 0);
  const double swing = platform.swing_degrees;
  return swing > 0 ? swing * sin_degrees(degrees / (swing * radians_per_degree)) : degrees;
}

WorldData::Turn WorldData::turn_of(const Slot& slot) const {
  const Collider& collider = *slot.collider;
  const DrivenTurn set = slot.role == Role::driven ? driven[slot.place].turn : DrivenTurn{};
  const auto now = static_cast<double>(step);
  return {set.degrees + spun_degrees(collider.source, now / settings.step_rate),
          set.previous + spun_degrees(collider.source, (now - 1) / settings.step_rate),
          pose_of(slot).position + collider.rotor->pivot};
}

Vec2 WorldData::turning_motion(const Slot& slot, Vec2 point) const {
  const Turn turn = turn_of(slot);
  const Vec2 arm = point - turn.hub;
  return arm - Rotation(turn.previous - turn.degrees)(arm);
}

Rect WorldData::bounds_of(const Slot& slot) const {
  const Collider& collider = *slot.collider;
  if (!collider.rotor) return shifted(collider.outline.bounds, pose_of(slot).position);
  const Turn turn = turn_of(slot);
  std::optional<Rect> box;
  collider.rotor->visit_edges(turn.hub, turn.degrees, [&](Vec2 a, Vec2 b) {
    box = joined(box.value_or(Rect{a, a}), {b, b});
  });
  return box.value_or(Rect{});
}

}  // namespace detail

Status World::turn_platform(ColliderId platform, double degrees) {
  const detail::Slot* slot = data_->find(platform);
  if (slot == nullptr ||
      (slot->role != detail::Role::driven && slot->role != detail::Role::on_path)) {
    return Error{ErrorCode::stale_handle, "the id names no platform of this world"};
  }
  if (slot->role == detail::Role::on_path) {
    return detail::invalid("the platform follows a path; only its own spin can turn it");
  }
  const detail::Collider& collider = *slot->collider;
  if (!collider.rotor) return detail::invalid("the platform needs a pivot to turn about");
  detail::DrivenTurn& turn = data_->driven[slot->place].turn;
  if (!std::isfinite(degrees)) return detail::invalid("a platform's angle must be finite");
  degrees += 360 * std::round((turn.degrees - degrees) / 360);
  const double own = std::abs(collider.source.spin_degrees_per_second) * data_->dt;
  Status slow_enough = check_turn(*collider.rotor, std::abs(degrees - turn.degrees) + own,
                                  settings().tile_size, settings().step_rate);
  if (slow_enough) turn.target = degrees;
  return slow_enough;
}

}  // namespace surefoot
