#pragma once

#include "motor/fields.hpp"
#include "surefoot/character/character.hpp"
#include "world/fields.hpp"

// The fields of the types in surefoot/character.
namespace surefoot::detail {

SUREFOOT_FIELDS(ZoneMemory) {
  FIELD(count);
  FIELD(kinds);
  FIELD(tags);
}

SUREFOOT_FIELDS(ColliderMemory) {
  FIELD(key);
  FIELD(layers);
  FIELD(tag);
  FIELD(kind);
}

SUREFOOT_FIELDS(CharacterState) {
  FIELD(position);
  FIELD(previous);
  FIELD(size);
  FIELD(footing);
  FIELD(mask);
  FIELD(collider);
  FIELD(motor);
  FIELD(flow);
  FIELD(zones);
  FIELD(memory);
  ADDED_FIELD(push);
  UNHASHED_FIELD(collider_memory);
}

}  // namespace surefoot::detail
