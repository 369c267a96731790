// Finding the ground under a kinematic body, snapping down to it, and dropping through it.
#include <array>

#include "world/solver.hpp"
#include "world/walk_loop.hpp"

namespace surefoot::detail {
namespace {

/// Tests quickly whether the feet are level with some part of the piece's top.
bool may_support(const Piece& piece, const Box& box, double touch) {
  const double lowest = (piece.cut & Piece::cut_above) != 0 ? piece.bottom : piece.top;
  return greater(piece.top - box.feet.y, box.feet.y - lowest) <= touches::support_band * touch;
}

}  // namespace

bool Solver::offer_support(const Piece& piece, double direction, Support& best) const {
  Face face{};
  if (!face_toward(piece, box, direction, view.touch, face) ||
      (piece.kind == Kind::one_way && !view.holds(piece, face.normal))) {
    return false;
  }
  const double distance = greater(greater(piece.left - box.feet.x, box.feet.x - piece.right), 0);
  const double middle = (piece.left + piece.right) / 2;
  if (best.surface != nullptr) {
    // The top that rises most wins, then the one most nearly under the middle, then a spring, then
    // the fixed one.
    // Within one collider, the top that goes on furthest wins, then the one that lies ahead. The
    // tests below run from the weakest of these rules to the strongest.
    const double rise = gradient(best.face.normal, direction) - gradient(face.normal, direction);
    const double nearer = best.distance - distance;
    const double further = (face.end_x - best.face.end_x) * direction;
    bool better =
        (std::abs(further) > view.touch ? further : (middle - best.middle) * direction) > 0;
    if (piece.collider != best.collider) better = piece.collider < best.collider;
    if (piece.on_platform != best.on_platform) better = best.on_platform;
    if (is_spring(*piece.surface) != is_spring(*best.surface)) better = is_spring(*piece.surface);
    if (std::abs(nearer) > view.touch) better = nearer > 0;
    if (std::abs(rise) > rounding_share) better = rise > 0;
    if (!better) return true;
  }
  best = {face, distance, middle, piece.delta(), piece.surface, piece.collider, piece.on_platform};
  return true;
}

Solver::Support Solver::support_toward(double direction) {
  Support best;
  view.for_each(box.bounds(), [&](const Piece& piece) {
    if (may_support(piece, box, view.touch)) offer_support(piece, direction, best);
  });
  return best;
}

void Solver::stand_on(const Support& support, bool one_way, Contacts& contacts) {
  const ColliderId id = view.world.id_of(support.collider);
  set_ground(contacts, *support.surface, id, flip_y(support.face.normal, down_), one_way);
  if (support.on_platform) {
    const Vec2 motion = view.motion_at(support.collider, support.delta, box.feet);
    const Vec2 velocity =
        contacts.ground_velocity + flip_y(motion, down_) * view.world.settings.step_rate;
    contacts.ground_velocity = {snap_tiny_speed(velocity.x), snap_tiny_speed(velocity.y)};
  }
  conveyor_ = support.surface->conveyor;
  footing_.carrier = support.on_platform ? id : ColliderId{};
}

SUREFOOT_FLATTEN void Solver::find_ground(Contacts& contacts) {
  Support left;
  Support right;
  bool held = false;
  bool held_by_solid = false;
  view.for_each(box.bounds(), [&](const Piece& piece) {
    if (!may_support(piece, box, view.touch)) return;
    const bool to_left = offer_support(piece, -1, left);
    const bool to_right = offer_support(piece, 1, right);
    // A top that only touches the box's corner does not hold it up.
    const bool under =
        (to_left || to_right) && std::abs(box.feet.x - (piece.left + piece.right) / 2) <
                                     (piece.right - piece.left) / 2 + box.half_width - view.touch;
    held |= under;
    held_by_solid |= under && piece.kind == Kind::solid;
  });
  if (!held) return;

  const bool left_walkable = left.surface != nullptr && walkable(left.face.normal);
  const bool right_walkable = right.surface != nullptr && walkable(right.face.normal);
  if (left_walkable || right_walkable) {
    const double nearer = left.distance - right.distance;
    const bool prefer_right = std::abs(nearer) > view.touch ? nearer > 0 : view.facing > 0;
    const Support& support = right_walkable && (prefer_right || !left_walkable) ? right : left;
    box.feet.y = support.face.y;
    stand_on(support, !held_by_solid, contacts);
    return;
  }
  // A steep face is support too if the body cannot slide down it.
  for (const Support* support : {&left, &right}) {
    const Vec2 normal = support->face.normal;
    const Vec2 downhill = Vec2{-normal.y, normal.x} * (normal.x > 0 ? 1.0 : -1.0);
    if (support->surface != nullptr &&
        !view.sweep(box, downhill * (touches::wedge_probe * view.touch)))
      return;
  }
  const bool on_right = right.surface != nullptr && (left.surface == nullptr || view.facing > 0);
  Support wedge = on_right ? right : left;
  wedge.face.normal = {0, -1};
  stand_on(wedge, false, contacts);
}

bool Solver::snap_down(double depth) {
  if (depth <= 0) return false;
  const SweepHit hit = view.sweep(box, {0, depth});
  if (!hit || !walkable(hit.normal)) return false;
  box.feet.y += depth * hit.time;
  mark_path();
  return true;
}

void Solver::drop_through() {
  // Feet below a one-way top pass it. The key keeps a slope or a lift from catching them again.
  // Of several tops, a slope or platform gets the key first, then the one furthest ahead.
  std::array<double, 4> best_rank{-1};
  view.for_each(box.bounds(), [&](const Piece& piece) {
    Face face{};
    if (piece.kind != Kind::one_way || !(face_toward(piece, box, 1, view.touch, face) ||
                                         face_toward(piece, box, -1, view.touch, face))) {
      return;
    }
    const double ahead = ((piece.left + piece.right) / 2 - box.feet.x) * view.facing;
    const std::array<double, 4> rank{piece.cut != 0 || piece.on_platform ? 1.0 : 0.0, ahead,
                                     piece.normal_x * view.facing,
                                     static_cast<double>(piece.collider)};
    if (rank <= best_rank) return;
    best_rank = rank;
    view.dropped = view.face_key(piece);
  });
  view.pass_one_way = true;
  advance({0, touches::drop_depth * view.touch});
}

}  // namespace surefoot::detail
