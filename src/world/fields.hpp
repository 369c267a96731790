#pragma once

#include "serial/base_fields.hpp"
#include "surefoot/world/move.hpp"
#include "surefoot/world/world.hpp"
#include "world/body_state.hpp"

// The fields of the types in surefoot/world.
namespace surefoot::detail {

SUREFOOT_FIELDS(Crumbling) {
  FIELD(after);
  FIELD(returns);
}

SUREFOOT_FIELDS(Breaks) {
  FIELD(head);
  FIELD(dash);
  FIELD(land);
}

SUREFOOT_FIELDS(Mechanism) {
  FIELD(when);
  FIELD(unless);
  FIELD(crumbles);
  FIELD(breaks);
  FIELD(stomp_height);
}

SUREFOOT_FIELDS(TileType) {
  FIELD(surface);
  FIELD(outlines);
  ADDED_FIELD(mechanism);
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
  ADDED_FIELD(mechanism);
}

SUREFOOT_FIELDS(Platform) {
  FIELD(shape);
  FIELD(path);
  ADDED_FIELD(moves_when);
  ADDED_FIELD(spin_degrees_per_second);
  ADDED_FIELD(pivot);
  ADDED_FIELD(swing_degrees);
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

SUREFOOT_ENUM(CarryOrder::Type, release, 3);

SUREFOOT_FIELDS(CarryOrder) {
  FIELD(type);
  FIELD(target);
  FIELD(velocity);
}

SUREFOOT_FIELDS(CrateState) {
  FIELD(home);
  FIELD(velocity);
  FIELD(contacts);
  FIELD(footing);
}

SUREFOOT_FIELDS(BodyState) {
  ADDED_FIELD(is_crate);
  ADDED_FIELD(absent);
  ADDED_FIELD(crate);
  ADDED_FIELD(holder);
  ADDED_FIELD(load);
  ADDED_FIELD(order);
  UNHASHED_FIELD(key);
}

}  // namespace surefoot::detail
