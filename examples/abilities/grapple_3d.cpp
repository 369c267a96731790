// The swinging grapple for a 3D character. It needs Surefoot's headers only, and not Jolt's.
#include <algorithm>
#include <cmath>

#include "moves.hpp"
#include "surefoot/game/level3d.hpp"
#include "surefoot/jolt/ability3d.hpp"

namespace example {
namespace {

using surefoot::AbilityContext3d;
using surefoot::Vec3;

// In tiles, seconds and degrees.
constexpr double longest_rope = 12;
constexpr double pump_acceleration = 6;
/// A figure that is seen from behind throws the hook this far above its heading.
constexpr double throw_degrees = 50;

enum GrappleMemory : std::uint8_t { rope_length, anchor_x, anchor_y, anchor_z, memory_count };

double length_of(Vec3 v) {
  return std::sqrt(v.x * v.x + v.y * v.y + v.z * v.z);
}

Vec3 chest_of(const surefoot::Character3dState& state) {
  return state.position + Vec3{0, state.height / 2, 0};
}

Vec3 anchor_in(std::span<const double> memory) {
  return {memory[anchor_x], memory[anchor_y], memory[anchor_z]};
}

class Grapple3d final : public surefoot::Ability3d {
 public:
  std::string_view name() const override { return "grapple"; }
  std::size_t memory_size() const override { return memory_count; }
  surefoot::Buttons buttons() const override { return grapple_button; }

  void before_3d(AbilityContext3d& context) const override {
    if ((context.input.pressed & grapple_button) != 0 && !context.outranked) throw_hook(context);
    if (context.memory[rope_length] == 0) return;
    const Vec3 rope = anchor_in(context.memory) - chest_of(context.state);
    if (must_let_go(context, rope)) {
      context.memory[rope_length] = 0;
      context.emit(tag::unhooked);
    } else if (context.state.ground.on) {
      context.memory[rope_length] = length_of(rope);
    } else {
      context.take_control = true;
      swing(context, rope);
    }
  }

 private:
  static void throw_hook(AbilityContext3d& context) {
    const surefoot::Character3dState& state = context.state;
    const Vec3 aim =
        state.heading ? Vec3{throw_degrees, *state.heading, 0} : Vec3{state.pitch, state.yaw, 0};
    const Vec3 reach = rotated(surefoot::rotation_from_degrees(aim),
                               {0, 0, -longest_rope * context.tuning.tile_size});
    const auto hit = context.body.cast_ray(state.position + Vec3{0, state.eye_height, 0}, reach);
    // The anchor is a fixed point, so it cannot be on something that moves.
    if (!hit || hit->velocity != Vec3{}) return;
    context.memory[rope_length] = length_of(hit->point - chest_of(state));
    context.memory[anchor_x] = hit->point.x;
    context.memory[anchor_y] = hit->point.y;
    context.memory[anchor_z] = hit->point.z;
    context.refill = true;
    context.emit(tag::hooked, context.memory[rope_length]);
  }

  static bool must_let_go(const AbilityContext3d& context, Vec3 rope) {
    const bool jumps_off =
        !context.state.ground.on && (context.input.pressed & surefoot::button::jump) != 0;
    // The rope snaps after a teleport, or when the player walks too far.
    const double slack = context.tuning.tile_size;
    const double most = std::min(context.memory[rope_length], longest_rope * slack) + slack;
    return (context.input.held & grapple_button) == 0 || jumps_off || context.outranked ||
           length_of(rope) > most;
  }

  static void swing(AbilityContext3d& context, Vec3 rope) {
    const double dt = context.seconds;
    Vec3& velocity = context.velocity;
    velocity = velocity + context.wish * (pump_acceleration * context.tuning.tile_size * dt);
    velocity.y -= context.tuning.fall.gravity.value_or(0) * dt;

    // If this step would end past the rope's reach, end it on the sphere instead.
    const Vec3 pull = rope - velocity * dt;
    const double distance = length_of(pull);
    const double past = distance - context.memory[rope_length];
    if (past > 0) velocity = velocity + pull * (past / distance / dt);
  }
};

}  // namespace

std::shared_ptr<const surefoot::Ability> make_grapple_3d() {
  return std::make_shared<Grapple3d>();
}

std::optional<surefoot::Vec3> hook_3d(const surefoot::Moveset& moveset,
                                      const surefoot::AbilityMemory& memory) {
  // Each ability's numbers follow those of the one before it.
  std::span<const double> rest = memory;
  for (const auto& ability : moveset.abilities) {
    if (ability->name() == "grapple" && ability->memory_size() == memory_count &&
        rest[rope_length] != 0) {
      return anchor_in(rest);
    }
    rest = rest.subspan(ability->memory_size());
  }
  return {};
}

}  // namespace example
