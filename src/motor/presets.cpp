#include "surefoot/motor/presets.hpp"

#include <numbers>
#include <string>

#include "surefoot/motor/settings.hpp"

namespace surefoot {
namespace {

/// The defaults in units of which `tile_size` make a tile.
Tuning in_units(double tile_size) {
  return rescaled(Tuning{}, tile_size);
}

Tuning nimble() {
  Tuning t;
  t.body = {.width = 0.8, .height = 1.5, .step_up = 0.3, .snap = 0.3, .hurt_inset = 0.2};
  t.run = {.speed = 10, .overspeed_braking = 40, .retention_time = 0.08};
  t.ground = {.acceleration = 100, .braking = 120, .turn_factor = 1.6};
  t.air = {.acceleration = 70, .braking = 50, .turn_factor = 1.4};
  t.jump = {.height = 3.3,
            .time_to_apex = 0.38,
            .min_height = 1.1,
            .apex_speed = 3,
            .coyote_time = 0.11,
            .buffer_time = 0.12};
  t.fall = {.gravity = {}, .gravity_factor = 1.3, .max_speed = 20, .fast_speed = 30};
  t.correction = {.head = 0.4, .ledge = 0.3, .one_way = 0.3};
  t.dash = {.speed = 26,
            .time = 0.15,
            .cooldown = 0.35,
            .eight_way = true,
            .end_speed = 13,
            .jump_out = true,
            .buffer_time = 0.1,
            .coyote_time = 0.11};
  t.wall = {.hold = WallHold::grab,
            .reach = 0.05,
            .hang_time = 11,
            .slide_speed = 5,
            .climb_speed = 5,
            .stamina = 11,
            .climb_effort = 4.5,
            .face = true};
  t.wall_jump = {.up_speed = 17,
                 .away_speed = 11,
                 .reach = 0.3,
                 .lock_time = 0.14,
                 .coyote_time = 0.08,
                 .climbs_one_wall = false};
  t.ladder.speed = 6;
  t.swim = {.speed = 6, .float_speed = 1.5};
  t.crouch = {.enabled = true, .height_factor = 0.6, .crawl_speed = 3.5};
  t.platform = {.inherit = 1, .max_across = 30, .max_up = 16, .memory_time = 0.15};
  return t;
}

Tuning lantern() {
  Tuning t = in_units(64);
  t.body.width = 30;
  t.body.height = 62;
  t.body.step_up = 8;
  t.body.snap = 6;
  t.run.speed = 320;
  t.ground = {.acceleration = 2800, .braking = 2800};
  t.air = {.acceleration = 1600, .braking = 1600};
  t.jump = {.speed = 860, .release_gravity_factor = 1.6, .coyote_time = 0.1, .buffer_time = 0.12};
  t.fall = {.gravity = 2300, .gravity_factor = 1.6, .max_speed = 1150};
  t.dash = {.speed = 820, .time = 0.16, .cooldown = 0.45};
  t.safe_ground = {.enabled = true, .margin = 24, .probe_lift = 4, .probe_length = 16};
  return t;
}

Tuning climber() {
  Tuning t = in_units(32);
  t.body.width = 32;
  t.body.height = 64;
  t.body.max_slope_degrees = 45;
  t.body.shape = BodyShape::capsule;
  t.run = {.speed = 300, .air_factor = 0.8, .both_directions = BothDirections::left};
  t.ground.braking = 1800;
  t.air.braking = 0;
  t.jump = {.speed = 400, .keep_off_ledges = true, .replaces_rise = true};
  t.air_jump.count = 1;
  t.fall.gravity = 980;
  t.wall = {.marked_reach = 10,
            .hang_time = 2,
            .slide_speed = 100,
            .slide_gravity = 980,
            .climb_speed = 150,
            .refill = WallRefill::on_jump,
            .hold_unclimbable = true};
  t.wall_jump = {.up_speed = 350, .away_speed = 200};
  return t;
}

Tuning glider() {
  Tuning t;
  t.step_rate = 50;
  t.body.width = 1.4;
  t.body.height = 2.35;
  t.run.speed = 12;
  t.jump = {.speed = 10,
            .sustain_time = 0.2,
            .coyote_time = 0.5,
            .buffer_while_held = true,
            .forces_after_jump = true,
            .replaces_rise = true,
            .blocked_at_doors = true};
  t.air_jump.count = 1;
  t.fall = {.gravity = 9.81, .glide_speed = 3.5, .drag = 1};
  return t;
}

Tuning glider_shipped() {
  Tuning t = glider();
  t.body.mass = 10;
  t.jump.speed = 25;
  t.fall.gravity = 49.05;
  return t;
}

Tuning runner() {
  // The original closes a share f of the gap at each of 60 steps: a rate of -60 ln(1 - f).
  constexpr double tenth = 6.321630939469578;
  constexpr double fifth = 13.388613078852585;
  constexpr double fiftieth = 1.212162439051167;
  Tuning t = in_units(16);
  t.body.width = 16;
  t.body.height = 16;
  t.run = {.speed = 180, .sprint_speed = 300, .sprint_rate = tenth};
  t.ground = t.air = {.acceleration_rate = tenth, .braking_rate = fifth};
  t.jump = {.speed = 240, .release_speed = 80, .keep_off_ledges = true, .replaces_rise = true};
  t.air_jump = {.count = 1, .strength = 0.5};
  t.fall = {.gravity = 720, .max_speed = 600};
  t.wall = {.reach = 1,
            .slide_speed = 600,
            .slide_gravity = 540,
            .while_rising = true,
            .face = true,
            .refill = WallRefill::on_touch};
  t.wall_jump = {.up_speed = 264, .away_speed = 198, .inward_away_speed = 180, .reach = 1};
  t.crouch = {.crawl_speed = 30, .auto_crawl = true};
  t.slide = {.enabled = true, .braking_rate = fiftieth, .min_speed = 6};
  return t;
}

Tuning explorer() {
  // At 50 steps a second, the original's drag of 40/s leaves a fifth of the gap in speed, and its
  // look leaves a half of the turn: rates of 50 ln 5 and 50 ln 2.
  constexpr double drag = 80.47189562170501;
  constexpr double look = 34.657359027997266;
  Tuning t;
  t.dimensions = 3;
  t.step_rate = 50;
  t.body = {.width = 0.6,
            .height = 1.8,
            .max_slope_degrees = 45,
            .step_up = 0.3,
            .snap = 0.3,
            .mass = 80,
            .push_acceleration = 100};
  t.run.speed = 2.5;
  t.ground = t.air = {.acceleration_rate = drag, .braking_rate = drag};
  t.jump = {.speed = 6, .forces_after_jump = true, .cooldown = 0.25};
  t.fall.gravity = 9.81;
  t.platform = {.inherit = 1, .inherit_down = true};
  t.slope = {.creep_speed = 2.495, .jump_off_steep = true};
  t.view.look_rate = look;
  return t;
}

Tuning nimble3d() {
  Tuning t;
  t.dimensions = 3;
  t.body = explorer().body;
  t.body.max_slope_degrees = 46;
  t.body.push_acceleration = 14;
  t.run = {.speed = 5.5, .sprint_speed = 8.5, .sprint_rate = 8, .overspeed_braking = 12};
  t.ground = {.acceleration = 55, .braking = 60, .turn_factor = 1.5};
  t.air = {.acceleration = 22, .braking = 2, .turn_factor = 1.3};
  t.jump = {.height = 1.3,
            .time_to_apex = 0.38,
            .min_height = 0.5,
            .apex_speed = 1,
            .coyote_time = 0.12,
            .buffer_time = 0.12};
  t.air_jump = {.count = 1, .strength = 0.9};
  t.fall = {.gravity = {}, .gravity_factor = 1.25, .max_speed = 40};
  t.dash = {.speed = 17,
            .time = 0.16,
            .cooldown = 0.6,
            .end_speed = 8.5,
            .jump_out = true,
            .buffer_time = 0.1,
            .coyote_time = 0.12};
  t.crouch = {.enabled = true, .height_factor = 1 / 1.8, .crawl_speed = 2.2, .time = 0.1};
  t.platform = {.inherit = 1, .max_across = 20, .max_up = 10, .memory_time = 0.15};
  t.view.stair_rate = 16;
  return t;
}

Tuning acrobat() {
  Tuning t;
  t.dimensions = 3;
  t.body = nimble3d().body;
  t.run = {.speed = 7, .overspeed_braking = 10};
  t.ground = {.acceleration = 32, .braking = 45, .turn_factor = 1.5};
  t.air = {.acceleration = 16, .braking = 3};
  t.heading = {.turn_degrees_per_second = 720, .steers = true};
  t.jump = {.speed = 8.4,
            .release_gravity_factor = 2.5,
            .coyote_time = 0.12,
            .buffer_time = 0.12,
            .run_gain = 0.2};
  t.chain = {
      .time = 0.2, .second_strength = 52.0 / 42, .third_strength = 69.0 / 42, .third_min_speed = 4};
  t.fall = {.gravity = 27, .gravity_factor = 1.15, .max_speed = 30};
  t.wall = {.hold = WallHold::push, .reach = 0.05, .slide_speed = 3, .face = true};
  t.wall_jump = {.up_speed = 10.5,
                 .away_speed = 6.5,
                 .reach = 0.25,
                 .lock_time = 0.25,
                 .coyote_time = 0.12,
                 .climbs_one_wall = false};
  t.ledge = {.grab = true, .pull_up_speed = 4};
  t.ladder.speed = 3;
  t.swim = {.speed = 3.5, .rate = 4, .float_speed = 1.2};
  t.crouch = nimble3d().crouch;
  t.slide = {.enabled = true, .braking_rate = 1.2, .min_speed = 2.5};
  t.platform = nimble3d().platform;
  t.view.stair_rate = 16;
  t.view.max_pitch_degrees = 75;
  return t;
}

Tuning strafer() {
  constexpr double unit = 1.0 / 32;  // The original's unit, in metres.
  Tuning t;
  t.dimensions = 3;
  t.body = {.width = 32 * unit,
            .height = 56 * unit,
            .max_slope_degrees = 45.57,
            .step_up = 18 * unit,
            .snap = 18 * unit,
            .mass = 80};
  t.run.speed = 320 * unit;
  t.strafe = {.enabled = true,
              .thrust_rate = 10,
              .air_speed = 30 * unit,
              .friction_rate = 4,
              .stop_speed = 100 * unit,
              .edge_factor = 2};
  t.jump = {.speed = 270 * unit, .buffer_while_held = true, .forces_after_jump = true};
  t.fall.gravity = 800 * unit;
  t.slope.surf = true;
  t.swim = {.speed = 0.7 * 320 * unit, .rate = 4, .float_speed = -0.7 * 60 * unit};
  t.platform.inherit = 1;
  t.view = {.eye_depth = 10 * unit, .stair_rate = 16};
  return t;
}

Tuning summit() {
  Tuning t = in_units(8);
  t.body.width = 8;
  t.body.height = 11;
  t.body.step_up = 1;
  t.body.snap = 3;
  t.body.hurt_inset = 1;
  t.run.speed = 90;
  t.run.overspeed_braking = 400;
  t.run.air_overspeed_braking = 260;
  t.run.retention_time = 0.06;
  t.ground = {.acceleration = 1000, .braking = 1000};
  t.air = {.acceleration = 650, .braking = 650};
  t.jump = {.speed = 105,
            .sustain_time = 0.2,
            .apex_speed = 40,
            .coyote_time = 0.1,
            .buffer_time = 0.08,
            .side_boost = 40};
  t.fall.gravity = 900;
  t.fall.max_speed = 160;
  t.fall.fast_speed = 240;
  t.correction = {.head = 4, .ledge = 4, .one_way = 6};
  // The original's wait of 0.15 s ends on its tenth step.
  t.dash = {.speed = 240,
            .time = 10.0 / 60,
            .cooldown = 0.2,
            .eight_way = true,
            .end_speed = 160,
            .jump_out = true,
            .buffer_time = 0.08,
            .coyote_time = 0.1,
            .shared_count = true,
            .refill_time = 0.1,
            .up_end_factor = 0.75,
            .jump_speed = 260,
            .low_speed = 240 * 1.2 / std::numbers::sqrt2,
            .low_jump_speed = 260 * 1.25,
            .low_jump_strength = 0.5,
            .wall_up_speed = 160,
            .wall_away_speed = 170};
  // The original has 110 points of stamina, and holding still costs 10 a second.
  t.wall = {.hold = WallHold::grab,
            .reach = 2,
            .hang_time = 11,
            .slide_speed = 20,
            .climb_speed = 45,
            .stamina = 11,
            .climb_effort = 10 / 2.2,
            .face = true,
            .slide_wear_time = 1.2,
            .climb_jump_cost = 2.75};
  t.wall_jump = {.up_speed = 105, .away_speed = 130, .reach = 3, .lock_time = 0.16};
  t.swim.speed = 60;
  t.crouch = {.enabled = true, .height_factor = 6.0 / 11, .crawl_speed = 0};
  t.platform = {.inherit = 1, .max_across = 250, .max_up = 130, .memory_time = 0.16};
  return t;
}

// The next two originals count in pixels and steps, at 60 steps a second.
constexpr double per_step = 60;
constexpr double per_step_squared = 60 * 60;

Tuning hopper() {
  // The original's steering is in 4,096ths of a pixel, and its gravity in 256ths.
  constexpr double steering = per_step_squared / 4096;
  constexpr double gravity = per_step_squared / 256;
  Tuning t = in_units(16);
  t.body.width = 12;
  t.body.height = 16;
  t.body.snap = 4;
  t.body.hurt_inset = 2;
  t.run = {.speed = 1.5 * per_step,
           .sprint_speed = 2.5 * per_step,
           .sprint_acceleration = 228 * steering,
           .air_speed_from_takeoff = true};
  t.ground = {.acceleration = 152 * steering, .braking = 208 * steering, .turn_factor = 2};
  t.air = {.acceleration = 152 * steering, .braking = 0, .turn_factor = 2};
  t.jump = {.speed = 4 * per_step, .release_gravity_factor = 112.0 / 32};
  t.running_jump = {.min_speed = 25.0 / 16 * per_step,
                    .strength = 5.0 / 4,
                    .gravity_factor = 40.0 / 32,
                    .fall_factor = 144.0 / 112};
  t.fall.gravity = 32 * gravity;
  t.fall.gravity_factor = 112.0 / 32;
  t.fall.max_speed = 4.5 * per_step;
  t.correction.head = 3;
  t.ladder.speed = 0.875 * per_step;
  t.swim.speed = 1.5 * per_step;
  return t;
}

Tuning comet() {
  // The original loses a 32nd of its speed at each step: a rate of -60 ln(31 / 32).
  constexpr double apex_drag = 1.9049218988748178;
  constexpr double friction = 0.046875 * per_step_squared;
  Tuning t = in_units(16);
  t.body.width = 19;
  t.body.height = 39;
  t.body.step_up = 4;
  t.body.snap = 8;
  t.body.hurt_inset = 2;
  t.run = {.speed = 6 * per_step, .overspeed_braking = 0};
  t.ground = {.acceleration = friction, .braking = friction, .turn_factor = 0.5 / 0.046875};
  t.air = {.acceleration = 2 * friction, .braking = 0};
  t.jump = {.speed = 6.5 * per_step, .release_speed = 4 * per_step};
  t.fall = {.gravity = 0.21875 * per_step_squared,
            .max_speed = 16 * per_step,
            .apex_drag_rate = apex_drag,
            .apex_drag_speed = 4 * per_step};
  t.slope = {.gravity = 0.125 * per_step_squared,
             .along_surface = true,
             .launch = true,
             .jump_along_normal = true,
             .wall_speed = 2.5 * per_step};
  t.crouch = {.enabled = true, .height_factor = 29.0 / 39, .crawl_speed = 0};
  t.slide = {.enabled = true,
             .braking_rate = 0,
             .min_speed = 0.5 * per_step,
             .braking = friction / 2,
             .reverse_braking = 0.125 * per_step_squared,
             .downhill_factor = 0.3125 / 0.125,
             .uphill_factor = 0.078125 / 0.125,
             .rolls = true,
             .charge_speed = 8 * per_step,
             .max_charge_speed = 12 * per_step};
  return t;
}

constexpr Preset all_presets[] = {
    {"nimble", "Quick and forgiving: dash, wall moves, ladders and swimming", nimble},
    {"lantern", "A weighty jump and a level dash, with a return to safe ground", lantern},
    {"climber", "Double jump; hangs on, climbs and jumps off any wall", climber},
    {"glider", "A floaty sustained double jump and a glide", glider},
    {"glider-shipped", "The glider as its game shipped: stronger jump and gravity", glider_shipped},
    {"runner", "Eased running, sprint, ground slide and wall jumps", runner},
    {"explorer", "3D: first person with no skid and a tall, steerable jump", explorer},
    {"nimble3d", "3D: quick and forgiving, with sprint, crouch, air jump and dash", nimble3d},
    {"acrobat", "3D: third person, with chained jumps, wall kicks, ledges and swimming", acrobat},
    {"strafer", "3D: first person, where strafing in the air gains speed", strafer},
    {"summit", "One dash that every jump can come out of, and climbing on stamina", summit},
    {"hopper", "Heavy steering, and a jump that grows with the run-up", hopper},
    {"comet", "Momentum on slopes: rolls, a spin dash, ramps and loops", comet},
};

}  // namespace

std::span<const Preset> presets() {
  return all_presets;
}

Result<Tuning> preset(std::string_view name) {
  std::string names;
  for (const Preset& each : all_presets) {
    if (each.name == name) return each.tuning();
    names += (names.empty() ? "" : ", ") + std::string(each.name);
  }
  return Error{ErrorCode::not_found,
               "unknown preset \"" + std::string(name) + "\"; choose one of " + names};
}

}  // namespace surefoot
