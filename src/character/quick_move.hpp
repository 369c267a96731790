#pragma once

#include "character/kinematic_body.hpp"
#include "motor/step.hpp"
#include "world/visit.hpp"

// Most steps stand still, cross open air or follow level tiles. These are settled from the cells
// alone, with the same outcome as the solver's, and without the cost of starting it.
namespace surefoot::detail {

SUREFOOT_APART inline bool platforms_near(const WorldData& world, const Rect& area) {
  return world.geometry->paths.any_in(area) || world.driven_index.any_in(area);
}

/// The one grid in the area, if nothing else is there.
SUREFOOT_APART inline const Grid* lone_grid(const WorldData& world, const Rect& area) {
  const Geometry& geometry = *world.geometry;
  const Grid* found = nullptr;
  int count = 0;
  visit_grids(world, area, [&](const Grid& grid) { found = &grid, ++count; });
  const bool alone = count == 1 && !geometry.pieces.any_in(area) &&
                     !geometry.interiors.any_in(area) && !platforms_near(world, area);
  return alone ? found : nullptr;
}

/// The surface of the whole, level tiles that hold up a box whose feet are on the top of `row`.
/// Null if nothing does, or if the box is over several types.
inline const Surface* level_floor(const Grid& grid, int row, double x, double half_width) {
  if (half_width > grid.cell.x) return nullptr;
  const TileId* cells = grid.rows[row].get();
  const unsigned left = cells[grid.column_within(x - half_width)];
  const unsigned middle = cells[grid.column_within(x)];
  const unsigned right = cells[grid.column_within(x + half_width)];
  const unsigned tile = left | middle | right;
  const unsigned others = left * (tile - left) | middle * (tile - middle) | right * (tile - right);
  if (tile == 0 || others != 0) return nullptr;
  const Grid::Type& type = grid.type(static_cast<TileId>(tile));
  return type.outlines.empty() && type.source.surface.kind <= Kind::one_way ? &type.source.surface
                                                                            : nullptr;
}

/// A body that did not move during the last step, and is not asked to go anywhere new, keeps its
/// contacts.
inline bool stay_put(Contacts& contacts, Vec2& velocity) {
  if (velocity.x == 0) {
    contacts.wall = 0;
    contacts.ceiling = false;
  } else if (velocity.x * contacts.wall <= 0) {
    return false;
  }
  velocity = {};
  return true;
}

/// Makes the planned move and returns true, or changes nothing. The body must be in no zone, on no
/// platform and untouched so far in this step. `settled` says that it did not move in the last.
inline bool move_quickly(const WorldData& world, CharacterState& state, Step& s, bool settled,
                         Vec2& velocity) {
  Contacts& contacts = state.motor.contacts;
  const bool walking = s.grounded & (velocity.y >= 0);
  if (s.drop | s.pass_one_way | (s.down != world.down) | !is_zero(contacts.ground_velocity)) {
    return false;
  }
  if (settled && walking && stay_put(contacts, velocity)) return true;

  const Vec2 feet = flip_y(state.position, s.down);
  const Vec2 end{feet.x + velocity.x * world.dt, feet.y + (walking ? 0 : velocity.y * world.dt)};
  const double pad = 64 * world.touch;
  const double half_width = state.size.x / 2;
  const double side = half_width + pad + (walking ? 0 : s.p.wall_probe);
  const Rect area{{lesser(feet.x, end.x) - side, lesser(feet.y, end.y) - state.size.y - pad},
                  {greater(feet.x, end.x) + side, greater(feet.y, end.y) + pad}};
  const bool only_a_grid = world.geometry->slots.size() == 1 && world.grids->size() == 1;
  const Grid* grid = only_a_grid ? world.grids->front().get() : lone_grid(world, area);
  Grid::Span span{};
  if (grid == nullptr || !grid->span_within(area, span)) return false;
  const int floor_row = span.bottom;
  span.bottom -= walking ? 1 : 0;
  if (span.bottom < span.top || !grid->all_empty(span)) return false;

  if (walking) {
    const Surface* floor = level_floor(*grid, floor_row, end.x, half_width - 2 * world.touch);
    if (floor == nullptr || grid->cells_box(0, 0, floor_row).min.y != feet.y ||
        (floor->layers & state.mask) == 0) {
      return false;
    }
    contacts.wall = 0;
    contacts.ceiling = false;
    set_ground(contacts, *floor, world.id_of(grid->collider), {0, -s.down},
               floor->kind == Kind::one_way);
    velocity.y = 0;
  } else {
    contacts = {};
    s.in_the_open = true;
  }
  state.position = flip_y(end, s.down);
  return true;
}

}  // namespace surefoot::detail
