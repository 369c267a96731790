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
  p.min_jump_steps = steps(t.jump.min_time);
  p.slide_steps = std::max(steps(t.slide.time), Steps{1});
  p.slide_wear_steps = steps(t.wall.slide_wear_time);
  p.slip_steps = steps(t.slope.slip_time);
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

void prepare_extra_moves(Prepared& p) {
  // A spin dash loses a 32nd of its charge 60 times a second.
  constexpr double charge_decay_rate = 1.9;
  // A wall runner's frame turns at 45 degrees, and it must be able to walk well past that.
  constexpr double wall_runners_slope_degrees = 67.5;
  const Tuning& t = p.tuning;
  if (t.dimensions != 2) return;
  p.apex_keep = 1 - eased_share(t.fall.apex_drag_rate, p.dt);
  p.charge_keep = 1 - eased_share(charge_decay_rate, p.dt);
  p.shares_dashes = t.dash.shared_count;
  p.dash_refill_steps = std::min(static_cast<Steps>(whole_steps(t.dash.refill_time, t.step_rate)),
                                 p.dash_cooldown_steps);
  p.along_surface = t.slope.along_surface || t.slope.wall_speed;
  p.follows_slopes = p.along_surface || t.slope.launch;
  if (t.slope.wall_speed) {
    p.floor_normal = lesser(p.floor_normal, floor_normal_for(wall_runners_slope_degrees));
  }
  p.has_extra_moves = p.follows_slopes || t.slope.gravity > 0 || t.slope.jump_along_normal ||
                      t.run.automatic || t.run.air_speed_from_takeoff || t.jump.side_boost > 0 ||
                      p.min_jump_steps > 0 || t.running_jump.min_speed || p.apex_keep < 1 ||
                      t.dash.jump_speed || t.dash.low_speed;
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
  prepare_extra_moves(p);
  if (Status status = solve_jump(p, tile_size / tuning.tile_size); !status) return status.error();
  if (t.slope.launch || t.slope.wall_speed) {
    p.hop_speed = greater(std::sqrt(2 * p.gravity_step / p.dt * t.body.snap), p.rest_speed);
  }
  return p;
}

}  // namespace surefoot::detail
