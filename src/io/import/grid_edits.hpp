#pragma once

#include "surefoot/game/level.hpp"

// Changes to a level's grids once they are built.
namespace surefoot::io {

/// Cuts the cells that stick out of `bounds`, as LDtk does at a level's edge.
void clip_grid(TileGrid& grid, const Rect& bounds);

/// Turns the solid cells that a ladder runs through into ladder, and likewise a floor that lies
/// right on top of it.
void open_floor_over(const Rect& ladder, Level& level);

}  // namespace surefoot::io
