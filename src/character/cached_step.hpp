#pragma once

#include "character/kinematic_body.hpp"

// A character that runs or flies with nothing near it goes on doing so for many steps. Its
// `StepCache` remembers that, which saves each of those steps from finding it out again:
//
// - A step is *steady* if no move needs the body and the feet stay within the cached free space. It
//   runs the other moves, and looks at no geometry.
// - A step *repeats* if it only adds the last step's stride and, in the air, the same gravity.
//   With a stride of zero this is what a physics engine calls sleeping. A sleeper may be pushing a
//   wall, in which case the timer of its retained speed goes round and round.
//
// A *roamer* is a driven platform, a body or a platform on a long route. Free space cannot allow
// for those, so in a world that has any, each step first checks that none is near.
//
// The cache never changes a result. Whatever changes the state between steps must clear it.
namespace surefoot::detail {

SUREFOOT_NOINLINE void step_without_repeat(const WorldData& world, Character& character,
                                           const Input& input, Events& events);
SUREFOOT_NOINLINE void step_among_roamers(const WorldData& world, Character& character,
                                          const Input& input, Events& events);

inline bool is_same_input(const CharacterState& state, const Input& input) {
  return ((input.held ^ state.motor.held) | input.pressed) == 0 && is_zero(input.stick);
}

inline double height_of_ground(const StepCache& cache, double x) {
  return cache.peak.y + (x - cache.peak.x) * cache.gradient;
}

/// Repeats the last step and returns true, or changes nothing. No roamer may be near.
inline bool repeat_step(const WorldData& world, CharacterState& state, const StepCache& cache,
                        const Input& input) {
  if (!cache.repeats || cache.world != world.fingerprint() || !is_same_input(state, input)) {
    return false;
  }
  MotorState& own = state.motor;
  const double vy = lesser(own.velocity.y * world.down + cache.gravity, cache.max_fall);
  const double x = state.position.x + cache.stride;
  const double y = state.position.y * world.down + vy * world.dt;
  const Rect& space = cache.space;
  if (!(x > space.min.x && x < space.max.x && y > space.min.y && y < space.max.y &&
        vy < cache.speed_limit)) {
    return false;
  }
  // Runners and fliers share this code, because a branch between them is hard to predict.
  const double heights[] = {y * world.down, height_of_ground(cache, x)};
  state.previous = state.position;
  state.position = {x, heights[own.contacts.ground ? 1 : 0]};
  own.velocity.y = vy * world.down;
  own.jump.air_steps +=
      static_cast<std::uint32_t>(!own.contacts.ground & (own.jump.air_steps != ~0U));
  Steps& left = own.retention_left;
  left = left > 1 ? static_cast<Steps>(left - 1) : cache.retention_period;
  return true;
}

/// Has the same result as `step_character`. `events` must be empty.
inline void step_with_cache(const WorldData& world, Character& character, const Input& input,
                            Events& events) {
  const auto [state, cache] = CharacterAccess::state_and_cache(character);
  if (cache.among_roamers) {
    step_among_roamers(world, character, input, events);
  } else if (!repeat_step(world, state, cache, input)) {
    step_without_repeat(world, character, input, events);
  }
}

}  // namespace surefoot::detail
