#pragma once

#include "surefoot/character/character.hpp"

namespace surefoot::detail {

/// Calls `visit(name, field)` for every number, flag and enumerator of a `CharacterState`, const or
/// not. Hashes and saved states follow this order.
template <class State, class Visit>
void visit_fields(State& state, Visit&& visit) {
#define FIELD(path) visit(#path, state.path)
  // clang-format off
  FIELD(position.x); FIELD(position.y); FIELD(previous.x); FIELD(previous.y); FIELD(size.x);
  FIELD(size.y); FIELD(footing.carrier.index); FIELD(footing.carrier.generation);
  FIELD(footing.revision); FIELD(footing.dropped); FIELD(footing.embedded);
  FIELD(footing.crushed); FIELD(mask); FIELD(collider.index); FIELD(collider.generation);
  FIELD(motor.velocity.x); FIELD(motor.velocity.y); FIELD(motor.contacts.ground);
  FIELD(motor.contacts.one_way); FIELD(motor.contacts.ceiling); FIELD(motor.contacts.wall);
  FIELD(motor.contacts.ground_tag); FIELD(motor.contacts.ground_collider.index);
  FIELD(motor.contacts.ground_collider.generation); FIELD(motor.contacts.ground_normal.x);
  FIELD(motor.contacts.ground_normal.y); FIELD(motor.contacts.ground_velocity.x);
  FIELD(motor.contacts.ground_velocity.y); FIELD(motor.contacts.grip);
  FIELD(motor.contacts.bounce); FIELD(motor.held); FIELD(motor.vetoed); FIELD(motor.action);
  FIELD(motor.facing); FIELD(motor.down); FIELD(motor.zones); FIELD(motor.ability);
  FIELD(motor.modifier); FIELD(motor.crouched); FIELD(motor.jump_forced);
  FIELD(motor.jump.air_steps); FIELD(motor.jump.press_age); FIELD(motor.jump.sustain_left);
  FIELD(motor.jump.air_jumps_used); FIELD(motor.jump.ground_jump_used);
  FIELD(motor.jump.controlled); FIELD(motor.jump.kind); FIELD(motor.dash.steps_left);
  FIELD(motor.dash.cooldown_left); FIELD(motor.dash.press_age); FIELD(motor.dash.air_dashes_used);
  FIELD(motor.wall.side); FIELD(motor.wall.jump_side); FIELD(motor.wall.climbable);
  FIELD(motor.wall.ledge_side); FIELD(motor.wall.away_steps); FIELD(motor.wall.hang_steps);
  FIELD(motor.wall.lock_left); FIELD(motor.wall.regrab_left); FIELD(motor.wall.stamina_used);
  FIELD(motor.knockback_left); FIELD(motor.input_lock_left); FIELD(motor.retention_left);
  FIELD(motor.lift_left); FIELD(motor.modifier_left); FIELD(motor.sprint_blend);
  FIELD(motor.launch_speed); FIELD(motor.retained_speed); FIELD(motor.lift.x);
  FIELD(motor.lift.y); FIELD(motor.asked_size.x); FIELD(motor.asked_size.y);
  FIELD(motor.respawn_point.x); FIELD(motor.respawn_point.y); FIELD(motor.dash.from_ground);
  FIELD(flow.x); FIELD(flow.y); FIELD(zones.count);
  // clang-format on
#undef FIELD
  for (auto& kind : state.zones.kinds) visit("zones.kinds", kind);
  for (auto& tag : state.zones.tags) visit("zones.tags", tag);
  for (auto& number : state.memory) visit("memory", number);
}

}  // namespace surefoot::detail
