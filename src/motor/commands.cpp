#include "base/text.hpp"
#include "motor/step.hpp"

namespace surefoot::detail {
namespace {

constexpr double longest_lock_seconds = 60;
constexpr double longest_modifier_seconds = 1e6;

Status check_within(const char* what, double value, double most) {
  if (value >= 0 && value <= most) return {};
  return invalid(std::string(what) + " must be from 0 to " + brief_text(most) + ", not " +
                 brief_text(value));
}

}  // namespace

void interrupt(MotorState& state) {
  end_jump_control(state.jump);
  state.dash.steps_left = 0;
  state.dash.low = false;
  state.running_jump = false;
  state.slide_left = 0;
  state.spin_charge = 0;
  state.landing_energy = 0;
  state.wall = {.stamina_used = state.wall.stamina_used};
  state.jump_forced = false;
  state.forced_jump_follows_button = false;
  forget_retained_speed(state);
  forget_wall_jump(state);
  state.wall_quiet_left = 0;
  state.ceiling_quiet_left = 0;
  state.lift_left = 0;
  state.lift = {};
  state.steered_lift = 0;
}

void reset(MotorState& state) {
  state = {.held = state.held,
           .vetoed = state.vetoed,
           .action = state.action,
           .facing = state.facing,
           .down = state.down,
           .modifier = state.modifier,
           .crouched = state.crouched,
           .modifier_left = state.modifier_left,
           .asked_size = state.asked_size,
           .respawn_point = state.respawn_point,
           .locked_facing = state.locked_facing,
           .orientation = state.orientation};
}

void carry_motion_over(const MotorState& from, double scale, MotorState& to) {
  to.velocity = from.velocity * scale;
  to.launch_speed = from.launch_speed * scale;
  to.sprint_blend = from.sprint_blend;
  to.dash = from.dash;
  to.jump = from.jump;
  to.jump.least_rise *= scale;
  if (to.velocity.y * to.down < 0) to.contacts = {};
  if (to.contacts.ground == from.contacts.ground) to.action = from.action;
}

void wait_frozen(MotorState& state, const Input& input) {
  --state.freeze_left;
  // A press during the freeze counts as made when it ends.
  const Buttons pressed = input.pressed | (input.held & ~state.held);
  if ((pressed & button::jump) != 0) state.jump.press_age = 1;
  state.held &= input.held;
}

Status apply_to_motor(const MotorData& motor, MotorState& state, const Command& command) {
  const Tuning& tuning = motor.base.tuning;
  const double fastest = fastest_tiles_per_second * tuning.tile_size;
  const auto steps = [&](double seconds) { return whole_steps(seconds, tuning.step_rate); };

  if (const auto* knock = std::get_if<command::Knockback>(&command)) {
    Status status = check_within("a knockback's speed", length(knock->velocity), fastest);
    if (status) status = check_within("its lock", knock->lock_seconds, longest_lock_seconds);
    if (!status) return status;
    interrupt(state);
    state.velocity = knock->velocity;
    state.knockback_left = static_cast<Steps>(steps(knock->lock_seconds));
    state.wall.regrab_left = motor.base.regrab_steps;
    if (knock->velocity.y * state.down < 0) {
      state.contacts = {};
      state.jump.ground_jump_used = true;
    }
  } else if (const auto* jump = std::get_if<command::ForceJump>(&command)) {
    if (Status status = check_within("a forced jump's speed", jump->speed, fastest); !status) {
      return status;
    }
    state.jump_forced = true;
    state.forced_jump_follows_button = false;
    state.launch_speed = jump->speed;
  } else if (const auto* launch = std::get_if<command::Launch>(&command)) {
    if (Status status = check_within("a launch's speed", launch->speed, fastest); !status)
      return status;
    state.jump_forced = true;
    state.forced_jump_follows_button = launch->follows_button;
    state.launch_speed = launch->speed;
    if (launch->refill) refill_with_stamina(state);
  } else if (std::holds_alternative<command::Refill>(command)) {
    refill_with_stamina(state);
  } else if (const auto* face = std::get_if<command::SetFacing>(&command)) {
    if (face->direction < -1 || face->direction > 1) return invalid("a facing must be -1, 0 or 1");
    if (face->direction != 0) state.facing = static_cast<std::int8_t>(face->direction);
    state.locked_facing = face->lock ? state.facing : std::int8_t{0};
  } else if (const auto* freeze = std::get_if<command::Freeze>(&command)) {
    Status status = check_within("a freeze's time", freeze->seconds, longest_lock_seconds);
    if (!status) return status;
    state.freeze_left = static_cast<Steps>(steps(freeze->seconds));
  } else if (const auto* modifier = std::get_if<command::ApplyModifier>(&command)) {
    if (modifier->index >= motor.modifiers.size()) {
      return Error{ErrorCode::not_found,
                   "the moveset has no modifier " + std::to_string(modifier->index)};
    }
    Status status = check_within("a modifier's time", modifier->seconds, longest_modifier_seconds);
    if (!status) return status;
    state.modifier_left = steps(modifier->seconds);
    state.modifier = static_cast<std::uint8_t>(state.modifier_left > 0 ? modifier->index + 1 : 0);
  } else if (const auto* lock = std::get_if<command::LockInput>(&command)) {
    Status status = check_within("an input lock's time", lock->seconds, longest_lock_seconds);
    if (!status) return status;
    state.input_lock_left = static_cast<Steps>(steps(lock->seconds));
  } else if (const auto* veto = std::get_if<command::Veto>(&command)) {
    state.vetoed = veto->actions;
  } else if (const auto* point = std::get_if<command::SetRespawnPoint>(&command)) {
    if (!finite(point->position)) return invalid("a respawn point must be finite");
    state.respawn_point = point->position;
  } else {
    return invalid("this kind of body does not take that command");
  }
  return {};
}

}  // namespace surefoot::detail
