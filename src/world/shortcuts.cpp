#include "world/shortcuts.hpp"

#include <bit>

#include "world/local_cells.hpp"
#include "world/solver.hpp"
#include "world/touch_point.hpp"

namespace surefoot::detail {
namespace {

/// Where the feet would be if they went a little further. Only the sides that lead meet what they
/// merely touch.
double with_lead(double at, double way, double touch) {
  // Scaling and clamping gives the lead the sign of `way`, or zero, without a branch.
  constexpr double saturate = 1e20;
  const double lead = touches::shortcut_lead * touch;
  return at + way + clamped(way * saturate, -lead, lead);
}

/// All that a box could meet while its feet go to `end`, and `margin` to each side.
Rect entered(const Box& box, Vec2 end, double touch, double margin = 0) {
  const double side = box.half_width - touch + margin;
  return {{lesser(end.x, box.feet.x) - side, lesser(end.y, box.feet.y) - (box.height - touch)},
          {greater(end.x, box.feet.x) + side, greater(end.y, box.feet.y) - touch}};
}

/// The same for a move through the air, which also looks for ground unless it rises.
Rect entered_in_flight(const Box& box, Vec2 way, double touch, double margin = 0) {
  const double lead = std::copysign(touches::shortcut_lead * touch, way.y + 0.0);
  const Vec2 end{with_lead(box.feet.x, way.x, touch), box.feet.y + way.y + lead};
  return entered(box, end, touch, margin);
}

bool is_solid(const Surface& surface, std::uint32_t mask) {
  return surface.kind == Kind::solid && (surface.layers & mask) != 0;
}
bool is_floor(const Surface& surface, std::uint32_t mask) {
  return surface.kind <= Kind::one_way && (surface.layers & mask) != 0;
}
bool is_block(const Grid::Type& type, std::uint32_t mask) {
  return type.outlines.empty() && is_solid(type.source.surface, mask);
}

const Surface& surface_of_shape(const WorldData& world, const LocalCells& cells) {
  return world.geometry->slots[cells.shape_collider].collider->source.shape.surface;
}

/// Returns the surface that the tiles under the middle and both ends of a box at `x` share. It is
/// null unless one of those tiles fills its cell and was also under the box at `start`.
SUREFOOT_NOINLINE const Surface* shared_floor(const Grid& grid, int row, double start, double x,
                                              double reach, std::uint32_t mask) {
  if (reach > grid.cell.x) return nullptr;
  const Surface* shared = nullptr;
  bool level = false;
  for (const double at : {x - reach, x, x + reach}) {
    const int column = grid.column_at(at);
    const TileId tile = grid.at(column, row);
    if (tile == 0) continue;
    const Grid::Type& type = grid.type(tile);
    const Surface& surface = type.source.surface;
    if (shared != nullptr && shared != &surface && *shared != surface) return nullptr;
    shared = &surface;
    level |= type.outlines.empty() && column >= grid.column_at(start - reach) &&
             column <= grid.column_at(start + reach);
  }
  return level && is_floor(*shared, mask) ? shared : nullptr;
}

/// The level tiles that hold the box up once its middle is at `x`.
const Surface* floor_of_tiles(const Shortcuts& from, const LocalCells& cells, double x) {
  if (cells.occupied == 0) return nullptr;
  const Grid& grid = *cells.grid;
  const int row = cells.top + static_cast<int>(cells.last_row);
  const int highest_row = cells.top + std::countr_zero(cells.occupied) / 8;
  if (highest_row != row || grid.cells_box(0, 0, row).min.y != from.box.feet.y) return nullptr;
  // The tile under the middle is the ground, and on a joint, the one faced.
  const double touch = from.world.touch;
  const TileId middle = grid.at(grid.column_at(x + from.facing * touch), row);
  if (middle != 0 && is_block(grid.type(middle), from.mask)) {
    return &grid.type(middle).source.surface;
  }
  return shared_floor(grid, row, from.box.feet.x, x,
                      from.box.half_width - touches::floor_overlap * touch, from.mask);
}

const Surface* floor_of_shape(const Shortcuts& from, const LocalCells& cells, double x) {
  const Piece& piece = *cells.shape;
  const Surface& surface = surface_of_shape(from.world, cells);
  const double reach = from.box.half_width - touches::shortcut_clearance * from.world.touch;
  const bool under = piece.cut == 0 && piece.top == from.box.feet.y && x + reach > piece.left &&
                     x - reach < piece.right;
  return under && cells.occupied == 0 && is_floor(surface, from.mask) ? &surface : nullptr;
}

/// Finds the piece in the area. Returns false unless there is exactly one.
bool find_lone_piece(const WorldData& world, const Rect& area, Piece& found) {
  LocalCells cells;
  if (!cells.gather(world, area)) return false;
  if (cells.shape != nullptr) {
    found = placed(*cells.shape, {}, surface_of_shape(world, cells), cells.shape_collider);
    return cells.occupied == 0;
  }
  if (cells.occupied == 0 || (cells.occupied & (cells.occupied - 1)) != 0) return false;
  const int bit = std::countr_zero(cells.occupied);
  const Grid::Type& type = cells.type(bit);
  int count = 0;
  for (const Outline& outline : type.outlines) {
    for (const Piece& in_cell : outline.pieces) {
      const Piece piece =
          placed(in_cell, cells.cell(bit).min, type.source.surface, cells.grid->collider);
      if (meets(area, piece.bounds())) {
        found = piece;
        ++count;
      }
    }
  }
  return count == 1;
}

/// A wall of blocks, square in the way of a box that goes straight across.
struct Wall {
  /// Returns false unless there are blocks in the leading column, beside the box, and nothing else.
  bool find(const Shortcuts& from, const LocalCells& cells, double direction) {
    const unsigned column = direction > 0 ? cells.last_column : 0;
    if (cells.shape != nullptr || (cells.occupied & ~(Occupancy::first_column << column)) != 0) {
      return false;
    }
    const Box& box = from.box;
    for (std::uint64_t bits = cells.occupied; bits != 0; bits &= bits - 1) {
      const int bit = std::countr_zero(bits);
      const Grid::Type& type = cells.type(bit);
      if (!is_block(type, from.mask) || is_spring(type.source.surface)) return false;
      const Rect block = cells.cell(bit);
      const double apart = greater(block.min.y - box.feet.y, box.feet.y - box.height - block.max.y);
      if (surface == &type.source.surface && is_nearer(box.bounds(), block, direction))
        bounds = block;
      if (surface != nullptr || apart >= -from.world.touch) continue;
      surface = &type.source.surface;
      bounds = block;
      gap = direction > 0 ? block.min.x - box.half_width - box.feet.x
                          : box.feet.x - box.half_width - block.max.x;
    }
    return surface != nullptr;
  }

  bool is_nearer(const Rect& box, const Rect& block, double direction) const {
    const Vec2 normal{direction, 0};
    return nearer_to_middle(box, touch_point(box, block, normal), touch_point(box, bounds, normal));
  }

  const Surface* surface = nullptr;  ///< Of the highest block.
  double gap = 0;
  Rect bounds{};  ///< Of the block with that surface that is nearest to the middle of the box.
};

void stand(Contacts& contacts, const Surface& surface, ColliderId collider, Vec2 normal) {
  contacts.wall = 0;
  contacts.ceiling = false;
  set_ground(contacts, surface, collider, normal, surface.kind == Kind::one_way);
}

}  // namespace

bool Shortcuts::walk(double distance, Contacts& contacts) {
  // A longer stride could pass over a dip.
  if (contacts.ground_normal.x != 0 || !(std::abs(distance) < box.half_width)) return false;
  const Vec2 end{with_lead(box.feet.x, distance, world.touch),
                 box.feet.y + touches::shortcut_lead * world.touch};
  LocalCells cells;
  if (!cells.gather(world, entered(box, end, world.touch))) return false;
  const double x = box.feet.x + distance;
  const bool on_shape = cells.shape != nullptr;
  const Surface* floor =
      on_shape ? floor_of_shape(*this, cells, x) : floor_of_tiles(*this, cells, x);
  if (floor == nullptr) return false;
  box.feet.x = x;
  stand(contacts, *floor, world.id_of(on_shape ? cells.shape_collider : cells.grid->collider),
        {0, -world.down});
  return true;
}

bool Shortcuts::walk_slope(double distance, Contacts& contacts) {
  const Vec2 normal = flip_y(contacts.ground_normal, world.down);
  if (normal.x == 0) return false;
  const Box end = box.moved({distance, distance * normal.x / -normal.y});
  const Rect area =
      grown(joined(box.bounds(), end.bounds()), touches::shortcut_clearance * world.touch);
  Piece piece{};
  if (!find_lone_piece(world, area, piece) || !is_solid(*piece.surface, mask)) return false;
  // The corner that the box rests on must stay clear of both ends of the slope.
  const double corner = normal.x > 0 ? area.min.x : area.max.x;
  Face face{};
  if (piece.normal() != normal || corner <= piece.left || corner >= piece.right ||
      area.max.y >= piece.bottom || !face_toward(piece, end, 1, world.touch, face)) {
    return false;
  }
  box.feet = {end.feet.x, face.y};
  stand(contacts, *piece.surface, world.id_of(piece.collider), contacts.ground_normal);
  return true;
}

bool Shortcuts::fly(Vec2 displacement, double margin) {
  LocalCells cells;
  if (!cells.gather(world, entered_in_flight(box, displacement, world.touch, margin)) ||
      !cells.empty()) {
    return false;
  }
  box.feet = box.feet + displacement;
  return true;
}

bool Shortcuts::slide(Vec2 displacement) {
  LocalCells cells;
  Wall wall;
  if (world.grids->empty() ||
      std::abs(displacement.x) < touches::shortcut_clearance * world.touch ||
      !cells.gather(world, entered_in_flight(box, displacement, world.touch)) ||
      !wall.find(*this, cells, displacement.x) || wall.gap != 0) {
    return false;
  }
  box.feet.y += displacement.y;
  return true;
}

bool Shortcuts::cast(Vec2 displacement, std::optional<Hit>& hit) const {
  const Vec2 end{with_lead(box.feet.x, displacement.x, world.touch),
                 with_lead(box.feet.y, displacement.y, world.touch)};
  LocalCells cells;
  if (!cells.gather(world, entered(box, end, world.touch))) return false;
  if (cells.empty()) return true;
  Wall wall;
  const double way = std::abs(displacement.x);
  if (displacement.y != 0 || way == 0 || !wall.find(*this, cells, displacement.x) ||
      wall.gap < -world.touch) {
    return false;
  }
  if (wall.gap - way <= world.touch) {
    const Vec2 normal{displacement.x > 0 ? -1.0 : 1.0, 0};
    const double fraction = clamped(wall.gap / way, 0, 1);
    const Vec2 point =
        touch_point(box.moved(displacement * fraction).bounds(), wall.bounds, normal);
    Hit& found = hit.emplace();
    found.fraction = fraction;
    found.normal = normal;
    found.collider = world.id_of(cells.grid->collider);
    found.surface = *wall.surface;
    found.point = flip_y(point, world.down);
    found.cell = cell_of_piece(*cells.grid, wall.bounds, point);
  }
  return true;
}

SUREFOOT_FLATTEN std::optional<NearWalls> Shortcuts::look_beside(double reach) const {
  const double margin = reach + touches::shortcut_lead * world.touch;
  LocalCells cells;
  if (!cells.gather(world, entered(box, box.feet, world.touch, margin)) || cells.shape != nullptr)
    return {};
  const std::uint64_t left = cells.occupied & Occupancy::first_column;
  const std::uint64_t right = cells.occupied & ~left;
  NearWalls near;
  for (const int side : {-1, 1}) {
    cells.occupied = side < 0 ? left : right;
    if (cells.occupied == 0) continue;
    Wall wall;
    if (!wall.find(*this, cells, side) || wall.gap < -world.touch) return {};
    near.toward(side) = {wall.gap, world.id_of(cells.grid->collider), wall.surface->climbable};
  }
  return near;
}

}  // namespace surefoot::detail
