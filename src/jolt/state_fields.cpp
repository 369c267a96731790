#include "jolt/state_fields.hpp"

#include <cmath>

#include "game/bytes.hpp"

namespace surefoot {
namespace detail::on_jolt {
namespace {

constexpr FileKind character_3d_file{"CH3D", "3D character snapshot", 1};

template <class Stream, class State>
void state_fields(Stream& io, State& s) {
  const auto each = [&](auto&... fields) { (io.field(fields), ...); };
  const auto vectors = [&](auto&... all) { (each(all.x, all.y, all.z), ...); };
  auto& ground = s.ground;
  auto& jump = s.jump;
  auto& dash = s.dash;
  vectors(s.position, s.previous, s.velocity, s.steep_normal, s.lift);
  vectors(ground.point, ground.normal, ground.velocity);
  each(ground.on, ground.wedged, ground.body, ground.part, ground.above, s.width, s.height);
  each(s.yaw, s.pitch, s.look_left.x, s.look_left.y, s.ground_turn, s.eye_height,
       s.previous_eye_height, s.stair_lag, s.crouch_share);
  each(s.held, s.vetoed, s.crouched, s.jump_forced, s.modifier, s.modifier_left);
  each(jump.air_steps, jump.press_age, jump.sustain_left, jump.air_jumps_used,
       jump.ground_jump_used, jump.controlled);
  each(dash.steps_left, dash.cooldown_left, dash.press_age, dash.air_dashes_used, dash.from_ground);
  each(s.jump_cooldown_left, s.knockback_left, s.input_lock_left, s.lift_left, s.sprint_blend,
       s.launch_speed, s.load);
  io.choice(s.action, Action::custom);
  io.choice(jump.kind, JumpKind::forced);
}

}  // namespace

Bytes state_bytes(const Character3dState& state) {
  Writer writer;
  state_fields(writer, state);
  return seal(character_3d_file, writer.bytes());
}

Result<Character3dState> state_from_bytes(std::span<const std::uint8_t> bytes) {
  const Result<std::span<const std::uint8_t>> fields = unseal(character_3d_file, bytes);
  if (!fields) return fields.error();
  Reader reader(*fields);
  Character3dState state;
  state_fields(reader, state);
  if (!(state.width > 0 && state.height >= state.width)) reader.fail("the body has no size");
  if (state.ground.on && !(state.ground.normal.y > 0)) reader.fail("the ground does not face up");
  if (const Status status = reader.finish(character_3d_file); !status) return status.error();
  return state;
}

}  // namespace detail::on_jolt

std::uint64_t hash(const Character3dState& state) {
  detail::Writer writer;
  detail::on_jolt::state_fields(writer, state);
  return detail::checksum(writer.bytes());
}

}  // namespace surefoot
