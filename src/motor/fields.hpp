#pragma once

#include "serial/base_fields.hpp"
#include "surefoot/motor/command.hpp"
#include "surefoot/motor/state.hpp"
#include "surefoot/motor/tuning.hpp"

// The fields of the types in surefoot/motor.
namespace surefoot::detail {

class Reader;
class Writer;

SUREFOOT_ENUM(Action, custom, 22);
static_assert(enum_count<Action> <= 8 * sizeof(Actions), "each action needs a bit in a set");
SUREFOOT_ENUM(JumpKind, forced, 8);
SUREFOOT_ENUM(Refusal, vetoed, 5);
SUREFOOT_ENUM(EventType, released, 26);

SUREFOOT_FIELDS(JumpState) {
  FIELD(air_steps);
  FIELD(press_age);
  FIELD(sustain_left);
  FIELD(air_jumps_used);
  FIELD(ground_jump_used);
  FIELD(controlled);
  FIELD(kind);
  UNHASHED_FIELD(least_rise);
}

SUREFOOT_FIELDS(DashState) {
  FIELD(steps_left);
  FIELD(cooldown_left);
  FIELD(press_age);
  FIELD(air_dashes_used);
  FIELD(from_ground);
  UNHASHED_FIELD(lifted_off);
  ADDED_FIELD(low);
}

SUREFOOT_FIELDS(WallState) {
  FIELD(side);
  FIELD(jump_side);
  FIELD(climbable);
  FIELD(ledge_side);
  FIELD(away_steps);
  FIELD(hang_steps);
  FIELD(lock_left);
  FIELD(regrab_left);
  FIELD(stamina_used);
}

SUREFOOT_FIELDS(Orientation) {
  FIELD(turn);
  FIELD(lean);
  FIELD(outside);
  FIELD(hold_left);
}

SUREFOOT_FIELDS(MotorState) {
  FIELD(velocity);
  FIELD(contacts);
  FIELD(held);
  FIELD(vetoed);
  FIELD(action);
  FIELD(facing);
  FIELD(down);
  FIELD(zones);
  FIELD(ability);
  FIELD(modifier);
  FIELD(crouched);
  FIELD(jump_forced);
  FIELD(jump);
  // Version 1 stores the dash's fields in two places.
  FIELD(dash.steps_left);
  FIELD(dash.cooldown_left);
  FIELD(dash.press_age);
  FIELD(dash.air_dashes_used);
  FIELD(wall);
  FIELD(knockback_left);
  FIELD(input_lock_left);
  FIELD(retention_left);
  FIELD(lift_left);
  FIELD(modifier_left);
  FIELD(sprint_blend);
  FIELD(launch_speed);
  FIELD(retained_speed);
  FIELD(lift);
  FIELD(asked_size);
  FIELD(respawn_point);
  FIELD(dash.from_ground);
  visit_added_fields(visitor, value.dash);
  UNHASHED_FIELD(steered_lift);
  ADDED_FIELD(last_wall_jump);
  ADDED_FIELD(last_wall_side);
  UNHASHED_FIELD(retained_from_dash);
  UNHASHED_FIELD(retention_paused);
  ADDED_FIELD(forced_jump_follows_button);
  ADDED_FIELD(locked_facing);
  ADDED_FIELD(freeze_left);
  UNHASHED_FIELD(wall_quiet_left);
  UNHASHED_FIELD(ceiling_quiet_left);
  ADDED_FIELD(running_jump);
  ADDED_FIELD(jump_hold_left);
  ADDED_FIELD(wall_slide_steps);
  ADDED_FIELD(slide_left);
  ADDED_FIELD(slip_left);
  ADDED_FIELD(orientation);
  ADDED_FIELD(spin_charge);
  ADDED_FIELD(landing_energy);
}

/// A tuning is stored by the names of the settings that differ from `Tuning{}`, so the table of
/// settings is its list of fields.
void transfer_tuning(Writer& writer, const Tuning& tuning);
void transfer_tuning(Reader& reader, Tuning& tuning);

SUREFOOT_FIELDS(Tuning) {
  transfer_tuning(visitor, value);
}

template <>
inline constexpr std::size_t alternatives_in_version_1<Command> = 10;

SUREFOOT_FIELDS(command::Knockback) {
  FIELD(velocity);
  FIELD(lock_seconds);
}

SUREFOOT_FIELDS(command::ForceJump) {
  FIELD(speed);
}

SUREFOOT_FIELDS(command::Teleport) {
  FIELD(position);
  FIELD(keep_velocity);
}

SUREFOOT_FIELDS(command::Resize) {
  FIELD(size);
}

SUREFOOT_FIELDS(command::FlipGravity) {}

SUREFOOT_FIELDS(command::ApplyModifier) {
  FIELD(index);
  FIELD(seconds);
}

SUREFOOT_FIELDS(command::LockInput) {
  FIELD(seconds);
}

SUREFOOT_FIELDS(command::Veto) {
  FIELD(actions);
}

SUREFOOT_FIELDS(command::SetRespawnPoint) {
  FIELD(position);
}

SUREFOOT_FIELDS(command::Respawn) {}

SUREFOOT_FIELDS(command::Launch) {
  FIELD(speed);
  FIELD(refill);
  FIELD(follows_button);
}

SUREFOOT_FIELDS(command::Refill) {}

SUREFOOT_FIELDS(command::SetFacing) {
  FIELD(direction);
  FIELD(lock);
}

SUREFOOT_FIELDS(command::Freeze) {
  FIELD(seconds);
}

SUREFOOT_FIELDS(command::SetMask) {
  FIELD(mask);
}

SUREFOOT_FIELDS(command::Lift) {
  FIELD(target);
}

SUREFOOT_FIELDS(command::Throw) {
  FIELD(velocity);
}

SUREFOOT_FIELDS(command::SetGravity) {
  FIELD(gravity);
}

}  // namespace surefoot::detail
