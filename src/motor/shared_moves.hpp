#pragma once

#include "motor/decisions.hpp"

// The parts of moves that read the same on a 2D and a 3D step. `AnyStep` is either. Each dimension
// passes in how it senses water, or how it calls an ability.
namespace surefoot::detail {

enum class InWater : std::uint8_t { no, leaps_out, swims };

/// Decides whether the body swims in this step, and launches it if it leaps out. `under_water`
/// tests one `waterline`, and `give_back` is that dimension's `refill`.
template <class AnyStep, class UnderWater, class State>
InWater take_to_water(AnyStep& s, bool diving, UnderWater under_water, void (*give_back)(State&)) {
  const double depth = depth_needed_to_swim(s);
  if (depth == 0 || s.state.jump_forced) return InWater::no;
  // Water may have air beneath it. Whatever starts a swim must also keep it going.
  if (!under_water(s, depth) && (depth == waterline::start || !under_water(s, waterline::start))) {
    return InWater::no;
  }

  regain_ground_jump(s);
  give_back(s.state);
  s.state.wall.stamina_used = 0;
  if (!wants_to_leap(s, diving) || under_water(s, waterline::head)) return InWater::swims;
  launch(s, JumpKind::water, s.prepared.jump_speed * s.tuning().swim.jump_strength);
  shape_rise(s);
  s.action = Action::idle;
  return InWater::leaps_out;
}

/// Gives control to the first of the user's abilities that asks for it, and returns true if one has
/// it. `with_each` passes each ability and its context to a function, and `before` runs one.
template <class AnyStep, class WithEach, class Before>
bool offer_control(AnyStep& s, WithEach with_each, Before before) {
  const bool may_control =
      s.allows(Action::custom) && s.action != Action::knockback && !s.state.jump_forced;
  with_each([&](const auto& ability, auto& context) {
    context.outranked = context.outranked || !may_control;
    const auto velocity = context.velocity;
    (ability.*before)(context);
    s.vetoed |= context.vetoed;
    if (context.take_control && context.outranked) {
      context.velocity = velocity;
    } else if (context.take_control) {
      s.action = Action::custom;
      s.state.ability = context.index;
    }
  });
  if (s.action != Action::custom) return false;
  s.vetoed |= actions(Action::dash);
  s.state.wall.ledge_side = 0;
  // The ability has seen the press, so no built-in jump may use it later.
  s.jump.press_age = 0;
  return true;
}

}  // namespace surefoot::detail
