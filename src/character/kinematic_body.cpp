#include "character/kinematic_body.hpp"

namespace surefoot::detail {

std::optional<Hit> KinematicBody::cast(Vec2 offset, Vec2 displacement) const {
  if (!finite(offset + displacement)) return {};
  const Touch touch =
      solver.view.sweep(solver.box.moved(flip_y(offset, down_)), flip_y(displacement, down_));
  if (!touch) return {};
  return solver.view.to_hit(touch);
}

std::optional<Hit> KinematicBody::cast_ray(Vec2 from, Vec2 displacement) const {
  if (!finite(from + displacement)) return {};
  const Touch touch = solver.view.cast_ray(flip_y(from, down_), flip_y(displacement, down_));
  if (!touch) return {};
  return solver.view.to_hit(touch);
}

std::optional<Rect> KinematicBody::overlap(const Rect& box, Kinds kinds) const {
  if (!finite(box.max - box.min)) return {};
  const Rect local = flip_y(box, down_);
  const Vec2 middle = (local.min + local.max) * 0.5;
  std::optional<Rect> nearest;
  double nearest_distance = 0;
  const auto keep_nearest = [&](const Piece& piece) {
    const Vec2 closest{clamped(middle.x, piece.left, piece.right),
                       clamped(middle.y, piece.top, piece.bottom)};
    const double distance = length(closest - middle);
    // Ties go to the one ahead, so that the order in which pieces come does not matter.
    if (!nearest || distance < nearest_distance ||
        (distance == nearest_distance && (piece.left - nearest->min.x) * solver.facing > 0)) {
      nearest = piece.bounds();
      nearest_distance = distance;
    }
  };
  solver.view.visit_overlapping(box_of(local), kinds, PieceVisitor(keep_nearest));
  if (!nearest) return {};
  return flip_y(*nearest, down_);
}

bool KinematicBody::resize(Vec2 size) {
  const double tile = solver.view.world.settings.tile_size;
  const bool sane = lesser(size.x, size.y) >= 1e-4 * tile && size.x + size.y <= 201 * tile;
  if (!sane || !finite(size) || !solver.resize(size, state_.motor.contacts.ground)) return false;
  state_.size = size;
  return true;
}

}  // namespace surefoot::detail
