#pragma once

#include <span>
#include <vector>

#include "box2d/obstacle.hpp"

namespace surefoot::detail::on_box2d {

/// The shapes around one character. It copies what it finds, so nothing here dangles when the user
/// destroys a body.
class Surroundings {
 public:
  Surroundings(const SpaceData& space, const engine::Rig& rig) : space_(space), rig_(rig) {}

  /// Forgets what it knew. From now on it shows each body where it will be in `seconds`, to a
  /// character that is now at `hull`.
  void look(const Hull& hull, double down, double floor_normal, double seconds);
  /// Keeps the shapes after a step of Box2D in which nothing near was moving.
  void keep_looking() { seconds_ = 0; }

  /// Returns all that may touch the area, and perhaps more. The span lasts until the next call.
  std::span<const Obstacle> near(const Rect& area);

  /// These convert between Box2D's coordinates and the obstacles'.
  Vec2 point_from_box2d(Vec2 point) const { return flip_y(space_.from_meters(point), down_); }
  Vec2 point_to_box2d(Vec2 point) const { return space_.to_meters(flip_y(point, down_)); }
  Vec2 vector_from_box2d(Vec2 vector) const { return flip_y(vector, down_) * space_.scale(); }
  Vec2 vector_to_box2d(Vec2 vector) const { return flip_y(vector, down_) * (1 / space_.scale()); }

 private:
  void gather(const Rect& area);
  void add(const engine::Outline& outline, const Rect& area);
  void add_sides(std::span<const Vec2> points, double radius, bool curved);
  std::optional<Surface> surface_of(const engine::Outline& outline) const;
  void mark_ladder_tops();
  void mark_joints_in_ramps();

  const SpaceData& space_;
  const engine::Rig& rig_;
  Hull start_{};
  double down_ = 1;
  double floor_normal_ = 0;
  double seconds_ = 0;
  std::optional<Rect> covered_;
  std::vector<engine::Outline> outlines_;
  std::vector<Obstacle> obstacles_;
  std::vector<Side> sides_;
  std::vector<std::size_t> first_sides_;
};

}  // namespace surefoot::detail::on_box2d
