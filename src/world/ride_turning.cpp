// Carrying and pushing by platforms that turn. They first travel, like any other, and then turn.
#include <numbers>

#include "world/solver.hpp"
#include "world/visit.hpp"

namespace surefoot::detail {

bool Solver::ride_among_rotors(bool grounded) {
  const WorldData& world = view.world;
  // This is the furthest that any nearby edge turns in the step.
  double longest_turn = 0;
  const Rect area = grown(view.to_storage(box.bounds()), world.settings.tile_size);
  visit_platforms(world, area, [&](std::uint32_t collider) {
    const Slot* slot = world.find_rotor(collider);
    if (slot == nullptr) return;
    const WorldData::Turn turn = world.turn_of(*slot);
    const double radians = std::abs(turn.degrees - turn.previous) * (std::numbers::pi / 180);
    longest_turn = greater(longest_turn, radians * slot->collider->rotor->radius);
  });
  if (longest_turn == 0) return follow_platforms(grounded);

  const auto show = [&](View::Stage stage) {
    view.stage = stage;
    view.forget();
  };
  show(View::Stage::travelled);
  bool free = follow_platforms(grounded);
  const Vec2 carry = free ? carry_by_turn(grounded) : Vec2{};
  view.rider = box;
  show(View::Stage::turning);
  free = free && carry_and_push(carry);
  const bool fell_through = view.pass_one_way;
  view.pass_one_way = false;
  show(View::Stage::settled);
  if (!free) return false;

  // The ground may have tilted away from the corner that the body rested on.
  if (grounded && !fell_through) snap_down(2 * longest_turn * (1 + steepest_gradient()));
  // So may a wall that the body holds.
  for (const double side : {-1.0, 1.0}) {
    const Vec2 way{side * 2 * longest_turn, 0};
    if (grounded || is_zero(carry)) break;
    const SweepHit wall = view.sweep(box, way);
    if (wall && wall.collider == footing_.carrier.index) box.feet += way * wall.time;
  }
  mark_path();
  // An edge may be inside the body without having passed a side, as a thin tip can be.
  footing_.crushed = !recover_within(2 * longest_turn);
  return !footing_.crushed;
}

/// Returns how far the turn takes the point of the carrier that the body stands over or holds. The
/// body stays over that one point, and so never drifts.
Vec2 Solver::carry_by_turn(bool grounded) {
  const WorldData& world = view.world;
  const Slot* carrier =
      world.find(footing_.carrier) != nullptr ? world.find_rotor(footing_.carrier.index) : nullptr;
  if (carrier == nullptr) return {};

  const Vec2 from = grounded ? box.feet : box.feet - Vec2{0, box.height / 2};
  const double reach =
      box.half_width * (1 + steepest_gradient()) + (grounded ? 0 : world.settings.tile_size);
  std::optional<Vec2> anchor;
  double least = reach;
  double depth = reach;
  const auto offer = [&](const Piece& piece) {
    if (piece.collider != footing_.carrier.index) return;
    const Vec2 nearest = nearest_on_edge(piece, from);
    if (depth == reach && length(nearest - from) < least) {
      least = length(nearest - from);
      anchor = nearest;
    }
    if (!grounded || from.x < piece.left || from.x > piece.right || piece.left == piece.right)
      return;
    const double gradient = piece.cut != 0 ? piece.normal_x / -piece.normal_y : 0;
    const double below = nearest.y + (from.x - nearest.x) * gradient - from.y;
    if (below < -touches::resting_gap * view.touch || below >= depth) return;
    depth = below;
    anchor = from + Vec2{0, below};
  };
  view.visit_uncached(grown({from, from}, reach), all_kinds, PieceVisitor(offer));
  if (!grounded && carrier->collider->source.shape.surface.kind == Kind::ladder) anchor = from;
  if (!anchor) return {};

  const WorldData::Turn turn = world.turn_of(*carrier);
  const Vec2 arm = view.to_storage(*anchor) - turn.hub;
  return view.to_view(Rotation(turn.degrees - turn.previous)(arm) - arm);
}

}  // namespace surefoot::detail
