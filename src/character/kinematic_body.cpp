#include "character/kinematic_body.hpp"

#include <algorithm>
#include <new>
#include <type_traits>

namespace surefoot::detail {

void KinematicBody::start_solver() const {
  static_assert(std::is_trivially_destructible_v<Solver>);
  const Tuning::Body& body = p_.tuning.body;
  new (&solver_) Solver(world_, down(), state_.mask,
                        {flip_y(state_.position, down()), state_.size.x / 2, state_.size.y},
                        {p_.floor_normal, body.step_up, body.snap, body.recovery}, state_.footing);
  started_ = true;
  solver_.view.facing = state_.motor.facing;
  solver_.view.own_box = own_box_;
  if (const Driven* own = own_body(world_, state_)) {
    solver_.view.self = own->collider;
    if (own_box_ != nullptr) solver_.view.own_body = own;
  }
}

SUREFOOT_FLATTEN std::optional<Hit> KinematicBody::cast(Vec2 offset, Vec2 displacement) const {
  if (!finite(offset + displacement)) return {};
  if (!started_ && down() == world_.down) {
    Shortcuts shortcuts = shortcuts_for(world_, state_);
    shortcuts.box = shortcuts.box.moved(flip_y(offset, down()));
    if (std::optional<Hit> hit; shortcuts.cast(flip_y(displacement, down()), hit)) return hit;
  }
  const SweepHit touch =
      solver().view.sweep(solver().box.moved(flip_y(offset, down())), flip_y(displacement, down()));
  if (!touch) return {};
  return solver().view.to_hit(touch);
}

std::optional<Hit> KinematicBody::cast_ray(Vec2 from, Vec2 displacement) const {
  if (!finite(from + displacement)) return {};
  const SweepHit touch = solver().view.cast_ray(flip_y(from, down()), flip_y(displacement, down()));
  if (!touch) return {};
  return solver().view.to_hit(touch);
}

std::optional<Rect> KinematicBody::overlap(const Rect& box, Kinds kinds) const {
  if (!finite(box.max - box.min)) return {};
  std::optional<Rect> all;
  const auto add = [&](const Piece& piece) {
    Rect bounds = flip_y(piece.bounds(), down());
    // A polygon counts whole, however little of it overlaps.
    if (const Slot& slot = world_.geometry->slots[piece.collider]; slot.role == Role::shape) {
      bounds = flip_y(slot.collider->outline.bounds, world_.down);
    }
    all = all ? joined(*all, bounds) : bounds;
  };
  solver().view.visit_overlapping(box_of(flip_y(box, down())), kinds, PieceVisitor(add));
  return all;
}

std::size_t KinematicBody::zones(const Rect& box, Kinds kinds, std::span<Zone> found) const {
  if (!finite(box.max - box.min)) return 0;
  std::size_t count = 0;
  const auto add = [&](const Piece& piece) {
    const ColliderId id = world_.id_of(piece.collider);
    const Slot& slot = world_.geometry->slots[piece.collider];
    const Rect met = flip_y(piece.bounds(), down());
    for (Zone& known : found.first(count)) {
      if (known.collider != id || known.surface != *piece.surface) continue;
      known.bounds = joined(known.bounds, met);
      return;
    }
    if (count == found.size()) return;
    Zone& zone = found[count++];
    zone = {.collider = id, .surface = *piece.surface, .bounds = met};
    if (slot.role == Role::grid) return;
    const WorldData::Pose pose = world_.pose_of(slot);
    zone.bounds = flip_y(shifted(slot.collider->outline.bounds, pose.position), world_.down);
    zone.points = slot.collider->source.shape.points;
    zone.position = flip_y(pose.position, world_.down);
    zone.on_platform = slot.role != Role::shape;
    zone.velocity = flip_y(pose.position - pose.previous, world_.down) * world_.settings.step_rate;
  };
  const auto wanted = static_cast<Kinds>(kinds & ~blocking_kinds);
  solver().view.visit_overlapping(box_of(flip_y(box, down())), wanted, PieceVisitor(add));
  return count;
}

bool KinematicBody::resize(Vec2 size) {
  const double tile = world_.settings.tile_size;
  const bool sane = lesser(size.x, size.y) >= 1e-4 * tile && size.x + size.y <= 201 * tile;
  if (!sane || !finite(size) || !solver().resize(size, state_.motor.contacts.ground)) return false;
  state_.size = size;
  return true;
}

}  // namespace surefoot::detail
