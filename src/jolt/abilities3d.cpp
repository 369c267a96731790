// Runs users' own abilities in 3D.
#include "jolt/moves3d.hpp"
#include "motor/shared_moves.hpp"
#include "motor/step.hpp"

namespace surefoot::detail::on_jolt {
namespace {

/// Calls `run(ability, context)` for each ability.
template <class Run>
void with_each_3d_ability(Step3d& s, Run&& run) {
  AbilityMemory& memory = s.state.memory;
  std::size_t offset = 0;
  std::uint8_t index = 0;
  for (const auto& ability : s.motor.moveset.abilities) {
    const Vec3 given = s.velocity - upward(s.vy);
    Vec3 velocity = given;
    AbilityContext3d context{.tuning = s.tuning(),
                             .seconds = s.prepared.dt,
                             .input = s.input,
                             .wish = s.wish,
                             .state = s.state,
                             .body = s.probe,
                             .memory = std::span(memory).subspan(offset, ability->memory_size()),
                             .velocity = velocity,
                             .outranked = s.action == Action::custom && s.state.ability < index,
                             .events = s.events,
                             .index = index};
    const AbilityMemory before = memory;
    run(*ability->in_3d(), context);
    check_kept_to_own(*ability, offset, before, memory);
    if (finite(velocity) && velocity != given) {
      if (velocity.y != given.y) end_jump_control(s.jump);
      if (velocity.y > 0) s.jump.ground_jump_used = true;
      s.velocity = level_part(velocity);
      s.vy = -velocity.y;
    }
    if (context.refill) refill(s.state);
    offset += ability->memory_size();
    ++index;
  }
}

}  // namespace

bool act_3d(move::AbilitiesBefore /*move*/, Step3d& s) {
  if (!s.motor.has_abilities) return false;
  return offer_control(
      s, [&](auto run) { with_each_3d_ability(s, run); }, &Ability3d::before_3d);
}

bool act_3d(move::AbilitiesAfter /*move*/, Step3d& s) {
  if (!s.motor.has_abilities) return false;
  with_each_3d_ability(
      s, [](const Ability3d& ability, AbilityContext3d& context) { ability.after_3d(context); });
  return false;
}

}  // namespace surefoot::detail::on_jolt
