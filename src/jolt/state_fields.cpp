#include "jolt/state_fields.hpp"

#include <cmath>

#include "motor/fields.hpp"
#include "serial/reader.hpp"
#include "serial/writer.hpp"

namespace surefoot {
namespace detail {

SUREFOOT_FIELDS(ZoneMet3d) {
  FIELD(kind);
  FIELD(tag);
}

SUREFOOT_FIELDS(Character3dState) {
  FIELD(position);
  FIELD(previous);
  FIELD(velocity);
  FIELD(steep_normal);
  FIELD(lift);
  FIELD(ground.point);
  FIELD(ground.normal);
  FIELD(ground.velocity);
  FIELD(ground.on);
  FIELD(ground.wedged);
  FIELD(ground.body);
  FIELD(ground.part);
  FIELD(ground.above);
  FIELD(width);
  FIELD(height);
  FIELD(yaw);
  FIELD(pitch);
  FIELD(look_left);
  FIELD(ground_turn);
  FIELD(eye_height);
  FIELD(previous_eye_height);
  FIELD(stair_lag);
  FIELD(crouch_share);
  FIELD(held);
  FIELD(vetoed);
  FIELD(crouched);
  FIELD(jump_forced);
  FIELD(modifier);
  FIELD(modifier_left);
  FIELD(jump.air_steps);
  FIELD(jump.press_age);
  FIELD(jump.sustain_left);
  FIELD(jump.air_jumps_used);
  FIELD(jump.ground_jump_used);
  FIELD(jump.controlled);
  FIELD(dash);
  FIELD(jump_cooldown_left);
  FIELD(knockback_left);
  FIELD(input_lock_left);
  FIELD(lift_left);
  FIELD(sprint_blend);
  FIELD(launch_speed);
  FIELD(load);
  FIELD(action);
  FIELD(jump.kind);
  visit_added_fields(visitor, value.jump);
  ADDED_FIELD(ground_slip);
  ADDED_FIELD(stalled_steps);
  ADDED_FIELD(pulled);
  ADDED_FIELD(heading);
  ADDED_FIELD(heading_turn);
  ADDED_FIELD(wall);
  ADDED_FIELD(wall_normal);
  ADDED_FIELD(wall_body);
  ADDED_FIELD(held_body);
  ADDED_FIELD(last_wall_jump);
  ADDED_FIELD(last_wall_normal);
  ADDED_FIELD(chained_jumps);
  ADDED_FIELD(chain_steps);
  ADDED_FIELD(zones);
  ADDED_FIELD(zones_met);
  ADDED_FIELD(ability);
  ADDED_FIELD(memory);
}

}  // namespace detail

namespace detail::on_jolt {
namespace {

constexpr FileKind character_3d_file{"CH3D", "3D character snapshot"};

}  // namespace

Bytes state_bytes(const Character3dState& state) {
  Writer writer;
  writer.field(state);
  return writer.seal(character_3d_file);
}

Result<Character3dState> state_from_bytes(std::span<const std::uint8_t> bytes) {
  Result<Reader> opened = Reader::open(character_3d_file, bytes);
  if (!opened) return opened.error();
  Reader& reader = *opened;
  Character3dState state;
  reader.field(state);
  if (!(state.width > 0 && state.height >= state.width)) reader.fail("the body has no size");
  if (state.ground.on && !(state.ground.normal.y > 0)) reader.fail("the ground does not face up");
  if (state.wall.side != 0 && state.wall_normal.x == 0 && state.wall_normal.z == 0) {
    reader.fail("the wall faces nowhere");
  }
  if (const Status status = reader.finish(); !status) return status.error();
  return state;
}

}  // namespace detail::on_jolt

std::uint64_t hash(const Character3dState& state) {
  detail::Writer writer;
  writer.field(state);
  return writer.fingerprint();
}

}  // namespace surefoot
