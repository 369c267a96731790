#include "character/cached_step.hpp"

#include "character/step_character.hpp"
#include "world/free_space.hpp"
#include "world/local_cells.hpp"

namespace surefoot::detail {
namespace {

/// After each search for free space that no step has used, one more step passes before the next, up
/// to this many. Otherwise a player who presses something on every step would pay for a search each
/// time.
constexpr std::uint8_t most_steps_between_searches = 4;
/// After a failed attempt to sleep, this many steps pass before the next.
constexpr std::uint8_t steps_between_trials = 3;

/// Among roamers, a cached step goes at most this many tiles along each axis.
constexpr double longest_stride_tiles = 0.5;

/// This is the only number that can be added to both 0 and -0 without changing their bits.
constexpr double adds_nothing = -0.0;

/// Makes the cached ground level, for feet that are at `left` or to the right of it.
void keep_height(const CharacterState& state, double left, StepCache& cache) {
  cache.peak = {left, state.position.y};
  cache.gradient = adds_nothing;
}

/// Makes the next steps repeat, with no gravity.
void repeat_on_ground(double stride, Steps retention_period, StepCache& cache) {
  cache.repeats = true;
  cache.stride = stride;
  cache.retention_period = retention_period;
  cache.gravity = adds_nothing;
  cache.max_fall = cache.speed_limit = cache.space.max.y = unlimited;
  cache.space.min.y = -unlimited;
}

void repeat_in_air(const WorldData& world, double stride, const FreeFall& fall, StepCache& cache) {
  cache.repeats = true;
  cache.stride = stride;
  cache.retention_period = 0;
  cache.gravity = fall.gravity;
  cache.max_fall = fall.max_fall;
  const double fastest = longest_stride_tiles * world.settings.tile_size * world.settings.step_rate;
  cache.speed_limit = cache.among_roamers ? lesser(fall.speed_limit, fastest) : fall.speed_limit;
}

/// Counts a wait down, and returns true if it was already over.
bool wait_is_over(std::uint8_t& steps_left) {
  if (steps_left == 0) return true;
  --steps_left;
  return false;
}

/// Returns a box around all that a cached step could touch or probe, in the frame of the storage.
Rect area_within_reach(const WorldData& world, const Prepared& p, const CharacterState& state) {
  const Tuning& t = p.tuning;
  const Tuning::SafeGround& safe = t.safe_ground;
  const double probes = safe.enabled ? safe.margin + safe.probe_lift + safe.probe_length : 0;
  const double stride = longest_stride_tiles * t.tile_size;
  return grown(shortcuts_for(world, state).box.bounds(),
               stride + p.wall_probe + t.body.step_up + t.body.snap + probes);
}

void note_world(const WorldData& world, StepCache& cache) {
  cache.world = world.fingerprint();
  cache.among_roamers = !world.driven.empty() || world.geometry->route_count > 0;
}

bool find_space(const WorldData& world, const MotorData& motor, const CharacterState& state,
                Vec2 way, StepCache& cache) {
  const Box box = shortcuts_for(world, state).box;
  const Contacts& contacts = state.motor.contacts;
  if (!contacts.ground) {
    return contacts == Contacts{} &&
           find_free_air(world, box, way, motor.base.wall_probe, cache.space);
  }
  const std::optional<FreeGround> ground =
      find_free_ground(world, box, way.x, state.mask, contacts);
  if (!ground) return false;
  cache.space.min.x = ground->left;
  cache.space.max.x = ground->right;
  if (ground->gradient == 0) {
    keep_height(state, ground->left, cache);
  } else {
    cache.peak = flip_y(ground->peak, world.down);
    cache.gradient = ground->gradient * world.down;
  }
  return true;
}

/// Notes in the cache whether the next step will be steady, if the player changes nothing.
SUREFOOT_NOINLINE SUREFOOT_FLATTEN void foresee_steady_step(const WorldData& world,
                                                            const MotorData& motor,
                                                            CharacterState& state, StepCache& cache,
                                                            Events& events) {
  cache.steady = false;
  const Contacts& contacts = state.motor.contacts;
  if (contacts.wall != 0 || contacts.ceiling || !is_plain(world, state)) return;
  // A search would be wasted in a world that is edited on every step.
  if (cache.world != world.fingerprint()) return note_world(world, cache);
  BodilessStep next(motor, motor.base, state.motor, state.size, events);
  // After a respawn, the zones around the body have yet to be sensed.
  if (!wait_is_over(cache.search_wait) || !is_steady(next) || events.has(EventType::respawn))
    return;
  cache.steady = find_space(world, motor, state, Vec2{next.vx, next.vy} * world.dt, cache);
  cache.search_wait = cache.unused_searches;
  if (cache.unused_searches < most_steps_between_searches) ++cache.unused_searches;
}

/// Whether the character stands still, and all that its step can probe is `area_within_reach`.
bool may_sleep(const WorldData& world, const MotorData& motor, const CharacterState& state) {
  constexpr Buttons harmless = button::left | button::right | button::jump | button::run;
  const MotorState& own = state.motor;
  return own.contacts.ground && same_bits(state.position, state.previous) &&
         own.retention_left <= 1 && !motor.has_abilities && (own.held & ~harmless) == 0 &&
         own.modifier == 0 && own.down == world.down && any_bits(own.orientation) == 0 &&
         state.size == standing_size(motor.base, own) && is_zero(state.flow) &&
         is_zero(state.push) && is_zero(own.contacts.ground_velocity);
}

/// Takes a step, and lets the character sleep if that changed nothing and no platform is near.
SUREFOOT_NOINLINE void step_and_try_to_sleep(const WorldData& world, const MotorData& motor,
                                             CharacterState& state, StepCache& cache,
                                             const Input& input, Events& events) {
  CharacterState before = state;
  step_character(world, motor, state, input, events);
  // Speed that a wall takes is retained until its timer runs out, and is then retained afresh.
  const Steps period = state.motor.retention_left;
  if (before.motor.retention_left == 1) before.motor.retention_left = period;
  const Rect area = area_within_reach(world, motor.base, state);
  const auto wall_stays_in_the_way = [&] {
    const Vec2 way{sign(state.motor.retained_speed) * motor.base.touch, 0};
    return KinematicBody(world, motor.base, before).cast({}, way).has_value();
  };
  if (!events.empty() || state != before || roamers_near(world, area) ||
      world.geometry->paths.any_in(area) || (period > 0 && !wall_stays_in_the_way())) {
    cache.trial_wait = steps_between_trials;
    return;
  }
  note_world(world, cache);
  cache.space = {{-unlimited, -unlimited}, {unlimited, unlimited}};
  repeat_on_ground(adds_nothing, period, cache);
  keep_height(state, state.position.x, cache);
}

SUREFOOT_NOINLINE void take_uncached_step(const WorldData& world, const MotorData& motor,
                                          CharacterState& state, StepCache& cache,
                                          const Input& input, Events& events) {
  cache.steady = false;
  if (wait_is_over(cache.trial_wait) && may_sleep(world, motor, state) &&
      is_same_input(state, input)) {
    step_and_try_to_sleep(world, motor, state, cache, input, events);
  } else {
    step_character(world, motor, state, input, events);
  }
  if (!cache.repeats && input.stick.y == 0) foresee_steady_step(world, motor, state, cache, events);
}

SUREFOOT_NOINLINE bool find_more_air(const WorldData& world, const MotorData& motor,
                                     const CharacterState& state, Vec2 way, StepCache& cache) {
  return find_free_air(world, shortcuts_for(world, state).box, way, motor.base.wall_probe,
                       cache.space);
}

/// Puts the feet on the cached ground at `x` and returns true, unless that is past its ends.
bool walk_on_free_ground(CharacterState& state, const StepCache& cache, double x) {
  if (!(x > cache.space.min.x && x < cache.space.max.x)) return false;
  state.previous = state.position;
  state.position = {x, height_of_ground(cache, x)};
  return true;
}

/// Makes the planned move and returns true if it stays in free space. Otherwise the state is as it
/// was.
template <bool Grounded>
bool move_in_free_space(const WorldData& world, CharacterState& state, StepCache& cache,
                        BodilessStep& s) {
  if (Grounded && (s.vy < 0 || s.launched)) return false;
  const Vec2 way = Vec2{s.vx, Grounded ? 0 : s.vy} * world.dt;
  const double rise = Grounded ? way.x * cache.gradient : way.y;
  if (cache.among_roamers &&
      greater(std::abs(way.x), std::abs(rise)) > longest_stride_tiles * world.settings.tile_size) {
    return false;
  }
  cache.search_wait = cache.unused_searches = 0;
  if (Grounded) return walk_on_free_ground(state, cache, state.position.x + way.x);
  const Vec2 end = flip_y(state.position, s.down) + way;
  if (!encloses(cache.space, {end, end}) && !find_more_air(world, s.motor, state, way, cache))
    return false;
  state.previous = state.position;
  state.position = flip_y(end, s.down);
  s.in_the_open = true;
  return true;
}

template <bool Grounded>
SUREFOOT_NOINLINE SUREFOOT_FLATTEN void take_steady_step(const WorldData& world,
                                                         const MotorData& motor,
                                                         CharacterState& state, StepCache& cache,
                                                         const Input& input, Events& events) {
  BodilessStep s(motor, motor.base, state.motor, state.size, events);
  s.grounded = Grounded;
  const double speed_before = state.motor.velocity.x;
  const double blend_before = state.motor.sprint_blend;
  plan_steady_step(s, input);
  const bool moved = move_in_free_space<Grounded>(world, state, cache, s);
  if (moved && try_finish_steady_step(s, {s.vx, Grounded ? 0 : s.vy})) {
    const bool same_steering =
        s.vx == speed_before && s.state.sprint_blend == blend_before && input.stick.x == 0;
    if (!same_steering || has_running_timers(s.state)) return;
    if (Grounded) {
      repeat_on_ground(s.vx * world.dt, 0, cache);
    } else if (const std::optional<FreeFall> fall = coming_free_fall(s)) {
      repeat_in_air(world, s.vx * world.dt, *fall, cache);
    }
    return;
  }
  // This passes a copy, so that the step itself never needs an address and can stay in registers.
  leave_fast_path(world, state, BodilessStep(s),
                  moved ? MoveProgress::made : MoveProgress::planned);
  foresee_steady_step(world, motor, state, cache, events);
}

/// The user's abilities run in every step, and may ask the body anything.
SUREFOOT_NOINLINE SUREFOOT_FLATTEN void take_steady_step_with_abilities(
    const WorldData& world, const MotorData& motor, CharacterState& state, StepCache& cache,
    const Input& input, Events& events) {
  KinematicBody body(world, motor.base, state);
  Step s(motor, state.motor, body, state.size, events);
  s.kinematic = true;
  const bool moved = plan_steady_step(s, input, state.memory) && !body.started() &&
                     (s.grounded ? move_in_free_space<true>(world, state, cache, s)
                                 : move_in_free_space<false>(world, state, cache, s));
  if (moved && try_finish_steady_step(s, {s.vx, s.grounded ? 0 : s.vy})) return;
  finish_step(world, body, state, s, moved ? MoveProgress::made : MoveProgress::planned);
  foresee_steady_step(world, motor, state, cache, events);
}

/// Steering and letting go of jump never make a move need the body.
bool keeps_steady(const CharacterState& state, const Input& input) {
  constexpr Buttons steering = button::left | button::right;
  const Buttons held = state.motor.held;
  const Buttons changed = (input.held ^ held) & ~(held & button::jump);
  return ((changed | input.pressed) & ~steering) == 0 && input.stick.y == 0;
}

}  // namespace

SUREFOOT_FLATTEN void step_among_roamers(const WorldData& world, Character& character,
                                         const Input& input, Events& events) {
  const auto [state, cache] = CharacterAccess::state_and_cache(character);
  const Prepared& p = MotorAccess::data(character.motor()).base;
  if ((cache.steady || cache.repeats) && roamers_near(world, area_within_reach(world, p, state))) {
    cache.clear();
    cache.search_wait = cache.trial_wait = most_steps_between_searches;
  }
  if (!repeat_step(world, state, cache, input))
    step_without_repeat(world, character, input, events);
}

SUREFOOT_FLATTEN void step_without_repeat(const WorldData& world, Character& character,
                                          const Input& input, Events& events) {
  const MotorData& motor = MotorAccess::data(character.motor());
  const auto [state, cache] = CharacterAccess::state_and_cache(character);
  cache.repeats = false;
  if (!cache.steady || cache.world != world.fingerprint() || !keeps_steady(state, input)) {
    take_uncached_step(world, motor, state, cache, input, events);
  } else if (motor.has_abilities) {
    take_steady_step_with_abilities(world, motor, state, cache, input, events);
  } else if (state.motor.contacts.ground) {
    take_steady_step<true>(world, motor, state, cache, input, events);
  } else {
    take_steady_step<false>(world, motor, state, cache, input, events);
  }
}

}  // namespace surefoot::detail
