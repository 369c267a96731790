#pragma once

#include "serial/base_fields.hpp"
#include "surefoot/world/move.hpp"
#include "surefoot/world/world.hpp"

// The fields of the types in surefoot/world.
namespace surefoot::detail {

SUREFOOT_FIELDS(TileType) {
  FIELD(surface);
  FIELD(outlines);
}

SUREFOOT_FIELDS(TileGrid) {
  FIELD(width);
  FIELD(height);
  RUN_LENGTH_FIELD(cells);
  FIELD(origin);
  FIELD(cell_size);
  FIELD(types);
}

SUREFOOT_FIELDS(Shape) {
  FIELD(points);
  FIELD(surface);
  FIELD(open);
}

SUREFOOT_FIELDS(Platform) {
  FIELD(shape);
  FIELD(path);
}

SUREFOOT_FIELDS(WorldSettings) {
  FIELD(tile_size);
  FIELD(step_rate);
  FIELD(y_up);
  FIELD(fall_limit);
}

SUREFOOT_FIELDS(Footing) {
  FIELD(carrier);
  FIELD(revision);
  FIELD(dropped);
  FIELD(embedded);
  FIELD(crushed);
}

}  // namespace surefoot::detail
