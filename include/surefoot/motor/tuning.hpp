#pragma once

#include <cstdint>
#include <optional>

namespace surefoot {

enum class BodyShape : std::uint8_t { box, capsule };
enum class BothDirections : std::uint8_t { cancel, left };
enum class WallHold : std::uint8_t { touch, push, grab };
enum class WallSurfaces : std::uint8_t { any, marked };
enum class WallRefill : std::uint8_t { never, on_jump, on_touch };

/// What a designer sets. Lengths are in units of which `tile_size` make a tile, and times are in
/// seconds. Each member is explained in `settings()` and docs/settings.md under its own name, such
/// as "jump.height". As constructed, every ability is off and steering is instant.
struct Tuning {
  using Optional = std::optional<double>;

  int dimensions = 2;
  double step_rate = 60;
  double tile_size = 1;

  struct Body {
    double width = 0.75;
    double height = 1.5;
    double max_slope_degrees = 50;
    double step_up = 0;
    double snap = 0;
    double recovery = 1;
    double hurt_inset = 0;
    BodyShape shape = BodyShape::box;
    double mass = 1;
    double push_acceleration = 60;
  } body{};

  struct Run {
    double speed = 8;
    Optional sprint_speed{};
    Optional sprint_rate{};
    double air_factor = 1;
    BothDirections both_directions = BothDirections::cancel;
    Optional overspeed_braking{};
    double retention_time = 0;
    bool automatic = false;
    Optional sprint_acceleration{};
    Optional air_overspeed_braking{};
    bool air_speed_from_takeoff = false;
  } run{};

  /// Of each pair, set the linear one, the exponential one, or neither for an instant change.
  struct Steering {
    Optional acceleration{};
    Optional acceleration_rate{};
    Optional braking{};
    Optional braking_rate{};
    double turn_factor = 1;
  };
  Steering ground{};
  Steering air{};

  struct Jump {
    Optional speed{};  ///< Or `height`. With neither, there is no jump.
    Optional height{};
    Optional time_to_apex{};  ///< Or `fall.gravity`.
    Optional min_height{};    ///< Or `release_speed`.
    Optional release_speed{};
    double release_gravity_factor = 1;
    double sustain_time = 0;
    double apex_speed = 0;
    double apex_gravity_factor = 0.5;
    double coyote_time = 0;
    bool keep_off_ledges = false;
    double buffer_time = 0;
    bool buffer_while_held = false;
    bool forces_after_jump = false;
    double cooldown = 0;
    bool replaces_rise = false;
    bool blocked_at_doors = false;
    double run_gain = 0;
    double side_boost = 0;
    double min_time = 0;
  } jump{};

  struct AirJump {
    int count = 0;
    double strength = 1;
    Optional second_strength{};
    Optional later_strength{};
  } air_jump{};

  struct Fall {
    Optional gravity = 50;
    double gravity_factor = 1;
    Optional max_speed{};
    Optional fast_speed{};
    Optional glide_speed{};
    double drag = 0;
    double apex_drag_rate = 0;
    double apex_drag_speed = 15;
  } fall{};

  struct Correction {
    double head = 0;
    double ledge = 0;
    double one_way = 0;
  } correction{};

  struct Dash {
    double speed = 0;
    double time = 0.15;
    double cooldown = 0;
    int air_count = 1;
    bool on_ground = true;
    bool eight_way = false;
    Optional end_speed{};
    bool jump_out = false;
    double buffer_time = 0;
    double coyote_time = 0;
    bool shared_count = false;
    double refill_time = 0;
    Optional up_end_factor{};
    Optional jump_speed{};
    Optional low_speed{};
    Optional low_jump_speed{};
    double low_jump_strength = 1;
    Optional wall_up_speed{};
    Optional wall_away_speed{};
  } dash{};

  struct Wall {
    WallHold hold = WallHold::touch;
    WallSurfaces surfaces = WallSurfaces::any;
    double reach = 0;
    double marked_reach = 0;
    double hang_time = 0;
    Optional slide_speed{};
    Optional slide_gravity{};
    bool while_rising = false;
    double climb_speed = 0;
    Optional stamina{};
    double climb_effort = 1;
    bool face = false;
    WallRefill refill = WallRefill::never;
    bool hold_unclimbable = false;
    double slide_wear_time = 0;
    Optional climb_jump_cost{};
  } wall{};

  struct WallJump {
    double up_speed = 0;
    double away_speed = 0;
    Optional inward_away_speed{};
    double reach = 0;
    double lock_time = 0;
    double coyote_time = 0;
    bool climbs_one_wall = true;
  } wall_jump{};

  struct Ledge {
    bool grab = false;
    double pull_up_speed = 8;
  } ledge{};

  struct Ladder {
    double speed = 0;
    bool through_floors = false;
  } ladder{};

  struct Swim {
    double speed = 0;
    double rate = 6;
    double float_speed = 0;
    double jump_strength = 1;
  } swim{};

  struct Crouch {
    bool enabled = false;
    double height_factor = 0.5;
    double crawl_speed = 2;
    bool auto_crawl = false;
    double time = 0;
  } crouch{};

  struct Slide {
    bool enabled = false;
    double braking_rate = 1.5;
    double min_speed = 1;
    double braking = 0;
    double reverse_braking = 0;
    double downhill_factor = 1;
    double uphill_factor = 1;
    bool rolls = false;
    Optional speed{};
    double time = 0.4;
    Optional charge_speed{};
    Optional max_charge_speed{};
  } slide{};

  struct Platform {
    double inherit = 0;
    Optional max_across{};
    Optional max_up{};
    bool inherit_down = false;
    double memory_time = 0;
    bool fly_off = false;
    bool turn_rider = true;
  } platform{};

  struct SafeGround {
    bool enabled = false;
    double margin = 0.375;
    double probe_lift = 0.0625;
    double probe_length = 0.25;
  } safe_ground{};

  struct Slope {
    double creep_speed = 0;
    bool jump_off_steep = false;
    bool surf = false;
    double gravity = 0;
    bool along_surface = false;
    bool launch = false;
    bool jump_along_normal = false;
    Optional wall_speed{};
    double slip_time = 0.5;
  } slope{};

  struct View {
    Optional look_rate{};
    double max_pitch_degrees = 89;
    double eye_depth = 0.2;
    Optional stair_rate{};
  } view{};

  struct Heading {
    Optional turn_degrees_per_second{};
    bool steers = false;
  } heading{};

  struct Chain {
    double time = 0;
    double second_strength = 1;
    double third_strength = 1;
    double third_min_speed = 0;
  } chain{};

  struct Strafe {
    bool enabled = false;
    double thrust_rate = 10;
    double air_speed = 1;
    double friction_rate = 4;
    double stop_speed = 3;
    double edge_factor = 1;
  } strafe{};

  struct Push {
    Optional speed{};
    bool characters = false;
  } push{};

  struct Carry {
    bool enabled = false;
    double reach = 0.5;
    double throw_speed = 10;
    double throw_up_speed = 8;
  } carry{};

  struct RunningJump {
    Optional min_speed{};
    double strength = 1;
    double gravity_factor = 1;
    double fall_factor = 1;
  } running_jump{};
};

bool operator==(const Tuning& a, const Tuning& b);

}  // namespace surefoot
