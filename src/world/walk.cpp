// Moving on the ground: the feet follow the highest top beneath the box, one stretch at a time.
#include <array>

#include "world/solver.hpp"

namespace surefoot::detail {
namespace {

/// Enough for the fastest body on the bumpiest ground.
constexpr int most_stretches = 256;

/// The drop for each unit travelled toward `direction`.
double gradient(Vec2 normal, double direction) {
  return normal.x == 0 ? 0 : normal.x * direction / -normal.y;
}

/// A quick test that the feet are level with some part of the piece's top.
bool may_support(const Piece& piece, const Box& box, double touch) {
  const double lowest = (piece.cut & Piece::cut_above) != 0 ? piece.bottom : piece.top;
  return greater(piece.top - box.feet.y, box.feet.y - lowest) <= 64 * touch;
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
    // The one that rises most, then the one most nearly under the middle, then the fixed one. Of
    // one collider's, the one that goes on furthest, then the one that lies ahead.
    const double rise = gradient(best.face.normal, direction) - gradient(face.normal, direction);
    const double nearer = best.distance - distance;
    const double further = (face.end_x - best.face.end_x) * direction;
    bool better =
        (std::abs(further) > view.touch ? further : (middle - best.middle) * direction) > 0;
    if (piece.collider != best.collider) better = piece.collider < best.collider;
    if (piece.on_platform != best.on_platform) better = best.on_platform;
    if (std::abs(nearer) > view.touch) better = nearer > 0;
    if (std::abs(rise) > 1e-9) better = rise > 0;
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
    const Vec2 velocity =
        contacts.ground_velocity + flip_y(support.delta, down_) * view.world.settings.step_rate;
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
    if (support->surface != nullptr && !view.sweep(box, downhill * (8 * view.touch))) return;
  }
  const bool on_right = right.surface != nullptr && (left.surface == nullptr || view.facing > 0);
  Support wedge = on_right ? right : left;
  wedge.face.normal = {0, -1};
  stand_on(wedge, false, contacts);
}

SUREFOOT_FLATTEN void Solver::walk(double distance, Contacts& contacts) {
  const double direction = distance > 0 ? 1 : -1;
  double remaining = std::abs(distance);
  int stalls = 0;
  for (int i = 0; i < most_stretches && remaining > 0 && stalls < 3; ++i) {
    const Support support = support_toward(direction);
    Vec2 stretch{direction * remaining, 0};
    if (support.surface != nullptr && walkable(support.face.normal)) {
      const double run = lesser(remaining, (support.face.end_x - box.feet.x) * direction);
      box.feet.y = support.face.y;
      stretch = {direction * run, run * gradient(support.face.normal, direction)};
    }
    const SweepHit touch = advance(stretch);
    const double covered = std::abs(stretch.x) * (touch ? touch.time : 1);
    remaining -= covered;
    stalls = covered > 0 ? 0 : stalls + 1;
    // What it meets just where a slope ends may not be in the way of the next stretch.
    const bool at_bend = stretch.y != 0 && covered > view.touch &&
                         std::abs(support.face.end_x - box.feet.x) <= 2 * view.touch;
    if (!touch || at_bend || walkable(touch.normal) || step_up(direction, remaining)) continue;
    contacts.ceiling |= touch.normal.y > 0.5;
    stop_at_wall(touch, direction, contacts);
    return;
  }
}

bool Solver::step_up(double direction, double& remaining) {
  if (settings_.step_up <= 0) return false;
  const double probe = 1e4 * view.touch;
  const SweepHit ceiling = view.sweep(box, {0, -settings_.step_up});
  const double rise = settings_.step_up * (ceiling ? ceiling.time : 1);
  const Box raised = box.moved({0, -rise});
  if (view.sweep(raised, {direction * probe, 0})) return false;
  const SweepHit tread = view.sweep(raised.moved({direction * probe, 0}), {0, rise});
  if (!tread || !walkable(tread.normal)) return false;
  // Going on by less than the probe could leave the body short of the tread.
  const double forward = clamped(remaining, 4 * view.touch, probe);
  box = raised.moved({direction * forward, 0});
  advance({0, rise});
  remaining -= forward;
  return true;
}

bool Solver::snap_down(double depth) {
  if (depth <= 0) return false;
  const SweepHit touch = view.sweep(box, {0, depth});
  if (!touch || !walkable(touch.normal)) return false;
  box.feet.y += depth * touch.time;
  mark_path();
  return true;
}

void Solver::drop_through() {
  // Feet below a one-way top pass it. The key keeps a slope or a lift from catching them again.
  std::array<double, 4> likeliest{-1};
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
    if (rank <= likeliest) return;
    likeliest = rank;
    view.dropped = view.face_key(piece);
  });
  view.pass_one_way = true;
  advance({0, 64 * view.touch});
}

}  // namespace surefoot::detail
