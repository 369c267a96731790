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
  const WorldData& world = solver.view.world;
  std::optional<Rect> all;
  const auto add = [&](const Piece& piece) {
    Rect bounds = flip_y(piece.bounds(), down_);
    // A polygon counts whole, however little of it overlaps.
    if (const Slot& slot = world.geometry->slots[piece.collider]; slot.role == Role::shape) {
      bounds = flip_y(slot.collider->outline.bounds, world.down);
    }
    all = all ? joined(*all, bounds) : bounds;
  };
  solver.view.visit_overlapping(box_of(flip_y(box, down_)), kinds, PieceVisitor(add));
  return all;
}

bool KinematicBody::resize(Vec2 size) {
  const double tile = solver.view.world.settings.tile_size;
  const bool sane = lesser(size.x, size.y) >= 1e-4 * tile && size.x + size.y <= 201 * tile;
  if (!sane || !finite(size) || !solver.resize(size, state_.motor.contacts.ground)) return false;
  state_.size = size;
  return true;
}

}  // namespace surefoot::detail
