// Shows the world to a body that is turned on its side, and shows a platform's turn as a push.
#include "world/view.hpp"
#include "world/visit.hpp"

namespace surefoot::detail {

Surface View::as_seen(const Surface& surface) const {
  Surface seen = surface;
  const int quarters = world.down > 0 ? turn_ : -turn_;
  for (Vec2* vector : {&seen.flow, &seen.launch, &seen.push}) {
    *vector = quarter_turned(*vector, quarters);
  }
  return seen;
}

void View::visit_turned(const Rect& area, PieceVisitor visit) const {
  const Rect stored = to_storage(area);
  const auto offer = [&](const Piece& found) {
    if (!sees(found)) return;
    Piece piece = piece_in_view(found);
    if (stage == Stage::turning) {
      const Vec2 push = push_by_turn(piece);
      piece.delta_x = push.x;
      piece.delta_y = push.y;
    }
    visit(piece);
  };
  const bool sideways = (turn_ & 1) != 0;
  const auto offer_unless_top = [&](const Piece& piece) {
    if (!sideways || piece.kind != Kind::one_way) offer(piece);
  };
  visit_fixed_pieces(world, stored, offer_unless_top);
  if (world.has_platforms()) visit_moving(stored, PieceVisitor(offer_unless_top));
  if (sideways) visit_sides(stored, PieceVisitor(offer));
}

void View::visit_sides(const Rect& stored, PieceVisitor visit) const {
  const double gravity = quarter_turned(Vec2{0, 1}, -turn_).x;
  const auto offer = [&](Piece side) {
    if (side.out_x * gravity > 0 || !meets(swept(side.bounds(), -side.delta()), stored)) return;
    side.out_x = 0;
    visit(side);
  };
  visit_grids(world, stored, [&](const Grid& grid) {
    const auto offer_run = [&](TileId tile, int first, int end, int row) {
      const Grid::Type& type = grid.type(tile);
      const Surface& surface = type.source.surface;
      if (surface.kind != Kind::one_way && surface.kind != Kind::ladder) return;
      for (int column = first; column < end; ++column) {
        const Rect cell = grid.cells_box(column, column + 1, row);
        const double x = gravity > 0 ? cell.min.x : cell.max.x;
        Piece edge = block_piece({{x, cell.min.y}, {x, cell.max.y}}, surface, grid.collider);
        edge.kind = Kind::one_way;
        if (type.outlines.empty()) offer(edge);
        for (const Outline& outline : type.outlines) {
          for (const Piece& side : outline.sides)
            offer(placed(side, cell.min, surface, grid.collider));
        }
      }
    };
    visit_present_runs(world.switches, grid, grid.span_of(stored), offer_run);
  });

  const auto offer_collider = [&](std::uint32_t collider) {
    const Slot& slot = world.geometry->slots[collider];
    const Surface& surface = slot.collider->source.shape.surface;
    if (surface.kind != Kind::one_way && surface.kind != Kind::ladder) return;
    const WorldData::Pose pose = world.pose_of(slot);
    const auto offer_at = [&](const Piece& side, Vec2 position) {
      Piece piece = placed(side, position, surface, collider);
      piece.delta_x = pose.position.x - pose.previous.x;
      piece.delta_y = pose.position.y - pose.previous.y;
      piece.on_platform = slot.role != Role::shape;
      offer(piece);
    };
    for (const Piece& side : slot.collider->outline.sides) offer_at(side, pose.position);
    const std::optional<Rotor>& rotor = slot.collider->rotor;
    if (!rotor || (surface.kind == Kind::ladder && rotor->winding == 0)) return;
    const WorldData::Turn turn = world.turn_of(slot);
    const double degrees = stage == Stage::travelled ? turn.previous : turn.degrees;
    rotor->visit_edges(turn.hub, degrees, [&](Vec2 a, Vec2 b) {
      if (const auto side = side_piece(a, b, rotor->winding, touch)) offer_at(*side, {});
    });
  };
  world.geometry->sides.query(stored,
                              [&](SpatialIndex::Item item) { offer_collider(item.collider); });
  visit_platforms(world, stored, offer_collider);
}

/// A turn moves each point of an edge differently, which a sweep cannot follow. So an edge that has
/// turned into the rider is treated as having come straight from where it only touched.
Vec2 View::push_by_turn(const Piece& piece) const {
  if (piece.kind > Kind::one_way || world.find_rotor(piece.collider) == nullptr ||
      separation(piece, rider) >= 0) {
    return {};
  }
  const Rect box = rider.bounds();
  const Vec2 middle = (box.min + box.max) * 0.5;
  const Vec2 motion = motion_at(piece.collider, {}, nearest_on_edge(piece, middle));
  const Vec2 push = way_out(piece, rider, motion);
  if (piece.kind == Kind::solid) return push;
  // A one-way edge lifts only feet that were above it, which no part of it passed by more than
  // this.
  const double farthest = greater(length(motion_at(piece.collider, {}, {box.min.x, box.max.y})),
                                  length(motion_at(piece.collider, {}, box.max)));
  return push.y < 0 && length(push) <= farthest + touch ? push : Vec2{};
}

}  // namespace surefoot::detail
