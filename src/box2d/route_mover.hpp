#pragma once

#include "box2d/route.hpp"

namespace surefoot::detail::on_box2d {

/// A route as the walk and air loops see it. `LoopMover` describes each member.
struct RouteMover {
  struct Hit : ObstacleHit {
    bool found = false;

    explicit operator bool() const { return found; }
  };

  Route& route;

  Hull& shape() const { return route.hull; }
  Vec2& velocity() const { return route.velocity; }
  const MoveSettings& settings() const { return route.settings_; }

  double touch() const { return route.space_.touch; }
  static double parallel() { return parallel_angle; }
  double snap_tiny_speed(double speed) const {
    return std::abs(speed) > noise_speed * route.space_.slop ? speed : 0;
  }
  StairProbe stair_probe() const {
    // A capsule must get far enough over the edge for its round end to meet it at a walkable
    // angle. It goes half as far again, because that end is made of flat sides.
    constexpr double safety_factor = 1.5;
    const double floor_normal = settings().floor_normal;
    const double steepest_sine = std::sqrt(1 - floor_normal * floor_normal);
    const double reach = slops::stair_reach * route.space_.slop +
                         route.hull.radius() * (1 - steepest_sine) * safety_factor;
    return {.reach = reach, .least_advance = reach, .least_rise = touch()};
  }

  Hit sweep(const Hull& from, Vec2 displacement) const {
    return to_hit(route.cast(from, displacement, ObstacleFilter::all, route.tolerances()));
  }
  Hit advance(Vec2 displacement, Yielding yielding) const {
    const bool blocks = yielding == Yielding::blocks;
    return to_hit(
        route.advance(displacement, blocks ? ObstacleFilter::all : ObstacleFilter::unyielding));
  }
  std::optional<Face> settle_on_top(double direction) const {
    const Route::Support support = route.support_toward(direction);
    if (support.obstacle == nullptr) return {};
    route.settle(support.top.drop, support.obstacle->dynamic());
    const Vec2 feet = route.hull.feet;
    return Face{feet.y, feet.x + direction * support.top.run, support.top.normal};
  }

  static Vec2 velocity_of(const Hit& hit) { return hit.shape.velocity; }
  double wall_speed(const Hit& hit) const {
    // The character keeps the momentum that it came with, for Box2D to share out on the next step.
    return is_loose(hit) ? route.last_speed_x_ : hit.shape.velocity.x;
  }
  static bool is_loose(const Hit& hit) { return hit.shape.dynamic(); }
  static bool yields(const Hit& hit) { return hit.shape.yields; }

  bool has_hit_wall() const { return route.wall != 0; }
  void note_wall(double direction) const { route.wall = sign(direction); }
  void note_ceiling() const { route.ceiling = true; }
  void note_stair(Vec2 offset) const {
    route.instant_offset = route.instant_offset + offset;
    route.wall = 0;
  }

 private:
  static Hit to_hit(const std::optional<ObstacleHit>& hit) { return hit ? Hit{*hit, true} : Hit{}; }
};

}  // namespace surefoot::detail::on_box2d
