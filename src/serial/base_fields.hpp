#pragma once

#include "serial/fields.hpp"
#include "surefoot/base/contacts.hpp"
#include "surefoot/base/path.hpp"
#include "surefoot/base/surface.hpp"

// The fields of the types in surefoot/base.
namespace surefoot::detail {

SUREFOOT_ENUM(Kind, trigger, 7);
SUREFOOT_ENUM(PathMode, once, 3);
SUREFOOT_ENUM(Gravity, right, 4);

SUREFOOT_FIELDS(Vec2) {
  FIELD(x);
  FIELD(y);
}

SUREFOOT_FIELDS(Vec3) {
  FIELD(x);
  FIELD(y);
  FIELD(z);
}

SUREFOOT_FIELDS(Rect) {
  FIELD(min);
  FIELD(max);
}

SUREFOOT_FIELDS(ColliderId) {
  FIELD(index);
  FIELD(generation);
}

SUREFOOT_FIELDS(Surface) {
  FIELD(kind);
  FIELD(climbable);
  FIELD(tag);
  FIELD(layers);
  FIELD(grip);
  FIELD(conveyor);
  FIELD(bounce);
  FIELD(flow);
  ADDED_FIELD(launch_height);
  ADDED_FIELD(launch);
  ADDED_FIELD(push);
  ADDED_FIELD(gravity);
  ADDED_FIELD(layers_on);
  ADDED_FIELD(layers_off);
}

SUREFOOT_FIELDS(Waypoint) {
  FIELD(at);
  FIELD(pause);
}

SUREFOOT_FIELDS(Path) {
  FIELD(waypoints);
  FIELD(speed);
  FIELD(mode);
  ADDED_FIELD(easing);
}

SUREFOOT_FIELDS(Contacts) {
  FIELD(ground);
  FIELD(one_way);
  FIELD(ceiling);
  FIELD(wall);
  FIELD(ground_tag);
  FIELD(ground_collider);
  FIELD(ground_normal);
  FIELD(ground_velocity);
  FIELD(grip);
  FIELD(bounce);
  ADDED_FIELD(spring);
}

}  // namespace surefoot::detail
