#include "surefoot/jolt/character3d.hpp"

#include "base/text.hpp"
#include "jolt/controller.hpp"
#include "jolt/state_fields.hpp"
#include "motor/step.hpp"

#include <Jolt/Physics/StateRecorder.h>

namespace surefoot {

using namespace detail::on_jolt;

namespace {

Status check_suits_3d(const Motor& motor) {
  const Moveset& moves = motor.moveset();
  for (const auto& ability : moves.abilities) {
    if (ability->in_3d() != nullptr) continue;
    return detail::invalid("the ability \"" + std::string(ability->name()) +
                           "\" is for 2D characters; derive it from Ability3d");
  }
  const auto check = [](const Tuning& tuning) -> Status {
    if (tuning.dimensions != 3) {
      return detail::invalid("the tuning is for 2D; start from a 3D preset, such as nimble3d");
    }
    // Other 2D settings are simply unused, but this one would bend the solved jump.
    if (tuning.fall.drag > 0)
      return detail::invalid("fall.drag is for 2D; in 3D use air.braking_rate");
    if (tuning.body.height >= tuning.body.width) return {};
    return detail::invalid(
        "in 3D the body is a capsule, so body.height must be at least body.width");
  };
  for (const Tuning& modifier : moves.modifiers) {
    if (Status status = check(modifier); !status) return status;
  }
  return check(moves.tuning);
}

/// The 2D motor checks and carries out the commands that both share.
Status apply_shared(const Motor& motor, Character3dState& state, const Command& command) {
  MotorState shared;
  const auto each_field = [&](auto copy) {
    copy(shared.jump_forced, state.jump_forced);
    copy(shared.launch_speed, state.launch_speed);
    copy(shared.modifier, state.modifier);
    copy(shared.modifier_left, state.modifier_left);
    copy(shared.input_lock_left, state.input_lock_left);
    copy(shared.knockback_left, state.knockback_left);
    copy(shared.vetoed, state.vetoed);
  };
  each_field([](auto& theirs, auto& ours) { theirs = ours; });
  Status status = detail::apply_to_motor(detail::MotorAccess::data(motor), shared, command);
  if (status) each_field([](auto& theirs, auto& ours) { ours = theirs; });
  return status;
}

}  // namespace

class Character3d::Impl : public Controller {
 public:
  using Controller::Controller;

  Status carry_out(const command::Teleport3d& teleport) {
    const Result<Rest> rest = room_near(teleport.position);
    if (!rest) return rest.error();
    interrupt(state, prepared().regrab_steps);
    if (!teleport.keep_velocity) state.velocity = {};
    arrive(*rest);
    return {};
  }

  Status carry_out(const command::Face& face) {
    if (!std::isfinite(face.yaw) || !std::isfinite(face.pitch)) {
      return detail::invalid("an angle must be finite");
    }
    const double most = prepared().tuning.view.max_pitch_degrees;
    state.yaw = wrapped_degrees(std::fmod(face.yaw, 360));
    state.pitch = detail::clamped(face.pitch, -most, most);
    state.look_left = {};
    return {};
  }

  Status carry_out(const command::SetHeading& turn) {
    if (!std::isfinite(turn.yaw)) return detail::invalid("an angle must be finite");
    if (state.heading) state.heading = wrapped_degrees(std::fmod(turn.yaw, 360));
    state.heading_turn = 0;
    return {};
  }

  Status carry_out(const command::Knockback3d& knock) {
    const command::Knockback flat{{detail::length(knock.velocity), 0}, knock.lock_seconds};
    if (Status status = apply_shared(motor, state, flat); !status) return status;
    interrupt(state, prepared().regrab_steps);
    if (knock.velocity.y > 0) {
      state.ground = {};
      state.jump.ground_jump_used = true;
    }
    state.velocity = state.ground.on ? detail::level_part(knock.velocity) : knock.velocity;
    body.set_velocity(world_velocity());
    return {};
  }

  Status carry_out(const Command& shared) { return apply_shared(motor, state, shared); }

  Impl& between_steps() {
    detail::expect(!mid_step(), "a Character3d was changed between before_step and after_step");
    return *this;
  }
};

Character3d::Character3d(std::unique_ptr<Impl> impl) : impl_(std::move(impl)) {}
Character3d::Character3d(Character3d&& other) noexcept = default;
Character3d& Character3d::operator=(Character3d&& other) noexcept = default;
Character3d::~Character3d() = default;

Result<Character3d> Character3d::spawn(JPH::PhysicsSystem& world, const Tuning& tuning,
                                       const Placement3d& placement) {
  const Result<Motor> motor = Motor::make({.tuning = tuning}, 1, tuning.step_rate);
  if (!motor) return motor.error();
  return spawn(world, *motor, placement);
}

Result<Character3d> Character3d::spawn(JPH::PhysicsSystem& world, const Motor& motor,
                                       const Placement3d& placement) {
  if (const Status status = check_suits_3d(motor); !status) return status.error();
  if (placement.layer >= JPH::cObjectLayerInvalid) return detail::invalid("the layer is too great");
  Character3d character(std::make_unique<Impl>(world, motor, placement));
  if (const Status status = character.apply(command::Face{placement.yaw}); !status)
    return status.error();
  Impl& impl = *character.impl_;
  const Tuning& tuning = motor.tuning();
  match_heading(tuning, impl.state);
  impl.state.width = tuning.body.width;
  impl.state.height = tuning.body.height;
  const Result<Rest> rest = impl.room_near(placement.position);
  if (!rest) return rest.error();
  if (!impl.body.add(impl.size(), rest->feet, tuning.tile_size, placement.user_data)) {
    return Error{ErrorCode::over_limit, "the Jolt world has no room for another body"};
  }
  // Making the crouched shape now keeps the steps from allocating.
  if (tuning.crouch.enabled || tuning.slide.enabled) {
    impl.body.set_size({impl.size().radius, crouched_height(tuning)});
  }
  impl.body.set_size(impl.size());
  impl.body.set_mass(tuning.body.mass);
  impl.body.face(impl.state.yaw);
  impl.arrive(*rest);
  impl.state.action = impl.state.ground.on ? Action::idle : Action::fall;
  return character;
}

void Character3d::before_step(const Input& input) {
  impl_->before_step(input);
}

Events Character3d::after_step() {
  return impl_->after_step();
}

Status Character3d::apply(const Command3d& command) {
  return std::visit([&](const auto& each) { return impl_->between_steps().carry_out(each); },
                    command);
}

Status Character3d::set_motor(const Motor& motor) {
  if (Status status = check_suits_3d(motor); !status) return status;
  Impl& impl = impl_->between_steps();
  detail::carry_memory_over(impl.motor.moveset(), motor.moveset(), impl.state.memory);
  impl.motor = motor;
  return {};
}

std::optional<Hit3d> Character3d::wall(double reach) const {
  return Probe(impl_->body.membership(), impl_->state, impl_->prepared()).wall(reach);
}

JPH::BodyID Character3d::body() const {
  return impl_->body.id();
}

const Motor& Character3d::motor() const {
  return impl_->motor;
}

View3d Character3d::view(double alpha, Vec2 pending_look) const {
  return view_of(impl_->prepared(), impl_->state, alpha, pending_look);
}

const Character3dState& Character3d::state() const {
  return impl_->state;
}

void Character3d::restore(const Character3dState& state) {
  impl_->between_steps().state = state;
  // Jolt saves no shapes.
  impl_->body.set_size(impl_->size());
}

void Character3d::save_state(JPH::StateRecorder& recorder) const {
  const Bytes bytes = state_bytes(state());
  recorder.Write(static_cast<std::uint16_t>(bytes.size()));
  recorder.WriteBytes(bytes.data(), bytes.size());
}

Status Character3d::restore_state(JPH::StateRecorder& recorder) {
  // A validating recorder compares what it reads with what is there already.
  Bytes bytes = state_bytes(state());
  auto size = static_cast<std::uint16_t>(bytes.size());
  recorder.Read(size);
  bytes.resize(size);
  recorder.ReadBytes(bytes.data(), bytes.size());
  if (static_cast<JPH::StreamIn&>(recorder).IsFailed())
    return detail::invalid("the 3D character's saved state is cut short");
  const Result<Character3dState> saved = state_from_bytes(bytes);
  if (!saved) return saved.error();
  restore(*saved);
  return {};
}

}  // namespace surefoot
