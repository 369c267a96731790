#pragma once

#include <variant>

#include "c/conversions.hpp"
#include "surefoot/world/geometry.hpp"

// Reads the C structs that describe geometry, for worlds and levels alike.
namespace surefoot::c {

/// Null gives a plain solid surface.
Surface surface_from(const surefoot_surface* surface);
Shape shape_from(const surefoot_shape* shape);
Path path_from(const surefoot_path* given);
TileGrid grid_from(const surefoot_tiles& tiles);
TileGrid grid_from(const surefoot_tile_map& map);
std::variant<Shape, Platform> piece_from(const surefoot_piece& piece);

}  // namespace surefoot::c
