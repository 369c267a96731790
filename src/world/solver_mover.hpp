#pragma once

#include "world/solver.hpp"

namespace surefoot::detail {

/// The kinematic body as the walk and air loops see it. `LoopMover` describes each member.
struct SolverMover {
  using Hit = SweepHit;

  Solver& solver;
  Contacts& contacts;

  Box& shape() const { return solver.box; }
  Vec2& velocity() const { return solver.velocity_; }
  const MoveSettings& settings() const { return solver.settings_; }

  double touch() const { return solver.view.touch; }
  static double parallel() { return rounding_share; }
  double snap_tiny_speed(double speed) const { return solver.snap_tiny_speed(speed); }
  StairProbe stair_probe() const {
    return {.reach = touches::stair_reach * touch(),
            .least_advance = touches::stair_advance * touch(),
            .least_rise = 0};
  }

  Hit sweep(const Box& from, Vec2 displacement) const {
    return solver.view.sweep(from, displacement);
  }
  Hit advance(Vec2 displacement, Yielding /*unused*/) const { return solver.advance(displacement); }
  std::optional<Face> settle_on_top(double direction) const {
    const Solver::Support support = solver.support_toward(direction);
    if (support.surface == nullptr || !solver.walkable(support.face.normal)) return {};
    solver.box.feet.y = support.face.y;
    return support.face;
  }

  Vec2 velocity_of(const Hit& hit) const {
    return solver.view.motion_at(hit.collider, hit.delta, hit.point) *
           solver.view.world.settings.step_rate;
  }
  double wall_speed(const Hit& hit) const { return solver.view.retreat_speed(hit); }
  // Nothing in a kinematic world is loose.
  static bool is_loose(const Hit& /*unused*/) { return false; }
  static bool yields(const Hit& /*unused*/) { return false; }

  bool has_hit_wall() const { return contacts.wall != 0; }
  void note_wall(double direction) const { contacts.wall = static_cast<std::int8_t>(direction); }
  void note_ceiling() const { contacts.ceiling = true; }
  static void note_stair(Vec2 /*unused*/) {}
};

}  // namespace surefoot::detail
