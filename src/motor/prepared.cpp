#include "motor/prepared.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "surefoot/motor/settings.hpp"

namespace surefoot::detail {
namespace {

SteeringEasings prepare_steering(const Tuning::Steering& steering, double dt) {
  const auto easing = [dt](Tuning::Optional linear, Tuning::Optional rate, double factor) {
    Easing result;
    if (linear) result.most = *linear * factor * dt;
    if (rate) result.keep = 1 - eased_share(*rate * factor, dt);
    return result;
  };
  return {easing(steering.braking, steering.braking_rate, 1),
          easing(steering.acceleration, steering.acceleration_rate, 1),
          easing(steering.acceleration, steering.acceleration_rate, steering.turn_factor)};
}

void prepare_timers(Prepared& p) {
  const Tuning& t = p.tuning;
  const auto steps = [&](double seconds) {
    return static_cast<Steps>(whole_steps(seconds, t.step_rate));
  };
  p.coyote_steps = steps(t.jump.coyote_time);
  p.buffer_steps = steps(t.jump.buffer_time);
  p.sustain_steps = steps(t.jump.sustain_time);
  p.near_miss_steps = steps(0.25);
  p.dash_steps = std::max(steps(t.dash.time), Steps{1});
  p.dash_cooldown_steps = steps(t.dash.cooldown);
  p.dash_buffer_steps = steps(t.dash.buffer_time);
  p.dash_coyote_steps = steps(t.dash.coyote_time);
  p.hang_steps = steps(t.wall.hang_time);
  p.wall_lock_steps = steps(t.wall_jump.lock_time);
  p.wall_coyote_steps = steps(t.wall_jump.coyote_time);
  p.regrab_steps = steps(0.25);
  p.quiet_steps = steps(0.34);
  p.retention_steps = steps(t.run.retention_time);
  p.lift_steps = steps(t.platform.memory_time);
}

void prepare_walls(Prepared& p) {
  const Tuning& t = p.tuning;
  p.holds_walls = p.hang_steps > 0 || t.wall.slide_speed || t.wall.slide_gravity ||
                  t.wall.climb_speed > 0 || t.wall.refill == WallRefill::on_touch;
  p.jumps_off_walls = t.wall_jump.up_speed > 0 || t.wall_jump.away_speed > 0;
  if (!p.holds_walls && !p.jumps_off_walls && !t.ledge.grab) return;
  const double marked = t.wall.surfaces == WallSurfaces::marked ? t.wall.marked_reach : 0;
  p.wall_probe = std::max({t.wall.reach, t.wall_jump.reach, marked}) + p.touch;
}

}  // namespace

Result<Prepared> prepare(const Tuning& tuning, double tile_size, double step_rate) {
  if (Status status = check_ranges(tuning); !status) return status.error();
  Tuning world_units;
  if (Status status = set_setting(world_units, "tile_size", tile_size); !status) {
    return status.error();
  }
  if (Status status = set_setting(world_units, "step_rate", step_rate); !status) {
    return status.error();
  }

  Prepared p;
  p.tuning = rescaled(tuning, tile_size);
  p.tuning.step_rate = step_rate;
  const Tuning& t = p.tuning;
  p.dt = 1 / step_rate;
  p.max_fall = t.fall.max_speed.value_or(unlimited);
  p.fast_fall = greater(t.fall.fast_speed.value_or(0), p.max_fall);
  p.rest_speed = 1e-6 * tile_size;
  p.touch = 10 * touch_share * tile_size;
  p.floor_normal = floor_normal_for(t.body.max_slope_degrees);
  p.sprint_keep = t.run.sprint_rate ? 1 - eased_share(*t.run.sprint_rate, p.dt) : 0;
  p.slide_keep = 1 - eased_share(t.slide.braking_rate, p.dt);
  p.swim_keep = 1 - eased_share(t.swim.rate, p.dt);
  p.ground = prepare_steering(t.ground, p.dt);
  p.air = prepare_steering(t.air, p.dt);
  p.corrects_corners = t.correction.head + t.correction.ledge + t.correction.one_way > 0;
  prepare_timers(p);
  prepare_walls(p);
  if (Status status = solve_jump(p, tile_size / tuning.tile_size); !status) return status.error();
  return p;
}

}  // namespace surefoot::detail
