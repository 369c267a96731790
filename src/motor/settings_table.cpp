#include <array>
#include <type_traits>

#include "surefoot/motor/settings.hpp"

namespace surefoot {
namespace {

struct Range {
  std::string_view unit;
  double min;
  double max;
  double slider_max;
  bool scales;
};

constexpr Range distance(double slider, double min = 0) {
  return {"u", min, 100, slider, true};
}
constexpr Range speed(double slider) {
  return {"u/s", 0, 10'000, slider, true};
}
constexpr Range acceleration(double slider) {
  return {"u/s^2", 0, 1'000'000, slider, true};
}
constexpr Range seconds(double slider) {
  return {"s", 0, 60, slider, false};
}
constexpr Range rate(double slider) {
  return {"1/s", 0, 1000, slider, false};
}
constexpr Range factor(double slider, double min = 0, double max = 100) {
  return {"x", min, max, slider, false};
}
constexpr Range whole_number{"", 0, 100, 5, false};
constexpr Range on_off{"", 0, 1, 1, false};

enum Use : unsigned { in_2d = 1, in_3d = 2, in_both = 3, essential = 4 };

template <class Member>
SettingValue to_value(const Member& member) {
  if constexpr (std::is_same_v<Member, SettingValue> || std::is_same_v<Member, double>) {
    return member;
  } else {
    return static_cast<double>(static_cast<int>(member));
  }
}

template <class Member>
void from_value(Member& member, SettingValue value) {
  if constexpr (std::is_same_v<Member, SettingValue>) {
    member = value;
  } else if constexpr (std::is_same_v<Member, double>) {
    member = value.value_or(0);
  } else {
    member = static_cast<Member>(static_cast<int>(value.value_or(0)));
  }
}

template <class Member>
constexpr SettingType type_of() {
  if (std::is_same_v<Member, SettingValue>) return SettingType::optional_number;
  if (std::is_same_v<Member, bool>) return SettingType::flag;
  if (std::is_same_v<Member, int>) return SettingType::integer;
  return std::is_enum_v<Member> ? SettingType::choice : SettingType::number;
}

struct Description {
  Range range;
  unsigned use;
  std::string_view help;
  std::string_view replaces{};
  std::span<const std::string_view> choices{};
};

template <class MemberOf>
constexpr Setting row(std::string_view name, MemberOf /*member_of*/, const Description& about) {
  using Member = std::remove_pointer_t<std::invoke_result_t<MemberOf, Tuning&>>;
  const Range& range = about.range;
  const double max =
      about.choices.empty() ? range.max : static_cast<double>(about.choices.size() - 1);
  return {name,
          type_of<Member>(),
          range.unit,
          range.min,
          max,
          range.slider_max,
          range.scales,
          (about.use & in_2d) != 0,
          (about.use & in_3d) != 0,
          (about.use & essential) != 0,
          about.replaces,
          about.choices,
          about.help,
          [](const Tuning& tuning) { return to_value(*MemberOf{}(tuning)); },
          [](Tuning& tuning, SettingValue value) { from_value(*MemberOf{}(tuning), value); }};
}

constexpr std::array<std::string_view, 2> shapes{"box", "capsule"};
constexpr std::array<std::string_view, 2> both_directions{"cancel", "left"};
constexpr std::array<std::string_view, 3> wall_holds{"touch", "push", "grab"};
constexpr std::array<std::string_view, 2> wall_surfaces{"any", "marked"};
constexpr std::array<std::string_view, 3> wall_refills{"never", "on_jump", "on_touch"};

// The member's own path is the setting's name, so the two cannot drift apart.
#define SETTING(member, ...) row(#member, [](auto& t) { return &t.member; }, {__VA_ARGS__})

// In a range such as `speed(12)`, the number is where the slider ends. It is not a default or a
// limit. A range in braces is its unit, its limits, the slider's end, and whether it is a length.
// clang-format off
constexpr Setting all_settings[] = {
  SETTING(dimensions, {"", 2, 3, 3, false}, in_both, "Whether this tuning is for a 2D or a 3D character."),
  SETTING(step_rate, {"Hz", 10, 1000, 240, false}, in_both, "The step rate that it was designed for."),
  SETTING(tile_size, {"u", 1e-6, 1e6, 128, false}, in_both, "How many of its units make a tile. Every length is rescaled by it."),

  SETTING(body.width, distance(3, 0.01), in_both, "A body fits a gap of exactly its size."),
  SETTING(body.height, distance(4, 0.01), in_both, "The standing height."),
  SETTING(body.max_slope_degrees, {"degrees", 0, 85, 85, false}, in_both, "Steeper ground is slid down."),
  SETTING(body.step_up, distance(1), in_both, "The highest step that is walked up."),
  SETTING(body.snap, distance(1), in_both, "The deepest step that is walked down without falling."),
  SETTING(body.recovery, distance(2), in_both, "How far a body placed inside something may be moved to free it."),
  SETTING(body.hurt_inset, distance(0.5), in_2d, "How much smaller the box that hazards hurt is, on every side."),
  SETTING(body.shape, on_off, in_2d, "The shape on Box2D. A kinematic body is always a box.", {}, shapes),
  SETTING(body.mass, {"kg", 0.001, 1e6, 200, false}, in_both, "The mass of a rigid body."),
  SETTING(body.push_acceleration, acceleration(200), in_both, "Times the mass, the most force with which a rigid body pushes things."),

  SETTING(run.speed, speed(20), in_both | essential, "The top speed."),
  SETTING(run.sprint_speed, speed(30), in_both, "The top speed with run held. Unset, there is no sprint."),
  SETTING(run.sprint_rate, rate(20), in_both, "How fast the top speed eases between the two. Unset, at once."),
  SETTING(run.air_factor, factor(2), in_both, "The share of the top speed that steering reaches in the air."),
  SETTING(run.both_directions, on_off, in_2d, "What holding left and right together does.", {}, both_directions),
  SETTING(run.overspeed_braking, acceleration(160), in_both, "How fast speed above the top fades while the direction is held."),
  SETTING(run.retention_time, seconds(0.3), in_2d, "Speed lost to a wall returns if the way clears within this time."),
  SETTING(run.automatic, on_off, in_2d, "With no steering, it runs the way that it faces."),
  SETTING(run.sprint_acceleration, acceleration(300), in_2d, "Linear steering during a sprint, on the ground and in the air. Unset, no different."),
  SETTING(run.air_overspeed_braking, acceleration(160), in_2d, "Overspeed braking in the air. Unset, as on the ground."),
  SETTING(run.air_speed_from_takeoff, on_off, in_2d, "The top speed in the air is the sprint's only if it left the ground faster than a run."),

  SETTING(ground.acceleration, acceleration(300), in_both | essential, "Linear steering. With neither this nor the rate, it is instant.", "ground.acceleration_rate"),
  SETTING(ground.acceleration_rate, rate(40), in_both, "Exponential steering: quick at first, then gentle.", "ground.acceleration"),
  SETTING(ground.braking, acceleration(300), in_both | essential, "Linear slowing with no input. With neither this nor the rate, it is instant.", "ground.braking_rate"),
  SETTING(ground.braking_rate, rate(40), in_both, "Exponential slowing with no input.", "ground.braking"),
  SETTING(ground.turn_factor, factor(4), in_both, "Scales steering against the present motion."),

  SETTING(air.acceleration, acceleration(300), in_both | essential, "Linear steering in the air. With neither this nor the rate, it is instant.", "air.acceleration_rate"),
  SETTING(air.acceleration_rate, rate(40), in_both, "Exponential steering in the air.", "air.acceleration"),
  SETTING(air.braking, acceleration(300), in_both, "Linear slowing in the air with no input. 0 keeps the speed.", "air.braking_rate"),
  SETTING(air.braking_rate, rate(40), in_both, "Exponential slowing in the air with no input.", "air.braking"),
  SETTING(air.turn_factor, factor(4), in_both, "Scales air steering against the present motion."),

  SETTING(jump.height, distance(8), in_both | essential, "The height of a jump with the button held.", "jump.speed"),
  SETTING(jump.speed, speed(32), in_both, "The launch speed. With neither this nor a height, there is no jump.", "jump.height"),
  SETTING(jump.time_to_apex, {"s", 0.001, 10, 1, false}, in_both | essential, "How long a held jump rises. Gravity is solved to match.", "fall.gravity"),
  SETTING(jump.min_height, distance(4), in_both | essential, "The height of a tapped jump. The release gravity is solved to match.", "jump.release_speed"),
  SETTING(jump.release_speed, speed(20), in_both, "Releasing the button cuts the rise to this speed.", "jump.min_height"),
  SETTING(jump.release_gravity_factor, factor(4), in_both, "Scales gravity while rising with the button released."),
  SETTING(jump.sustain_time, seconds(0.5), in_both, "Holding the button keeps the launch speed this long."),
  SETTING(jump.apex_speed, speed(10), in_both, "Below this vertical speed, a held jump hangs. 0 is off."),
  SETTING(jump.apex_gravity_factor, factor(1, 0.05, 1), in_both, "Scales gravity during that hang."),
  SETTING(jump.coyote_time, seconds(0.5), in_both | essential, "A jump still works this long after walking off a ledge."),
  SETTING(jump.keep_off_ledges, on_off, in_both, "Walking off a ledge keeps the ground jump until it is used."),
  SETTING(jump.buffer_time, seconds(0.5), in_both | essential, "A press this long before landing still jumps."),
  SETTING(jump.buffer_while_held, on_off, in_both, "An unused press waits for as long as the button is held."),
  SETTING(jump.forces_after_jump, on_off, in_both, "Gravity and drag act on the launch step too, as in rigid-body engines."),
  SETTING(jump.cooldown, seconds(1), in_3d, "From one jump off the ground to the next."),
  SETTING(jump.replaces_rise, on_off, in_both, "A jump sets the upward speed even if the body was rising faster."),
  SETTING(jump.blocked_at_doors, on_off, in_2d, "There is no jump in front of a door. Off, only a jump that comes with up is blocked."),
  SETTING(jump.run_gain, factor(1, 0, 10), in_3d, "A jump off the ground gains this share of the level speed as launch speed."),
  SETTING(jump.side_boost, speed(10), in_2d, "A jump off the ground adds this speed the way that is steered."),
  SETTING(jump.min_time, seconds(0.5), in_2d, "The button counts as held for at least this long."),

  SETTING(running_jump.min_speed, speed(20), in_2d, "A jump off the ground above this speed is a running jump. Unset, none is."),
  SETTING(running_jump.strength, factor(2), in_2d, "Its launch speed, as a share of the usual one."),
  SETTING(running_jump.gravity_factor, factor(2), in_2d, "Scales gravity while it rises with the button held."),
  SETTING(running_jump.fall_factor, factor(2), in_2d, "Scales gravity for the rest of its flight."),

  SETTING(air_jump.count, whole_number, in_both | essential, "Jumps in the air before the next landing."),
  SETTING(air_jump.strength, factor(2), in_both, "An air jump's launch speed, as a share of the ground jump's."),
  SETTING(air_jump.second_strength, factor(2), in_both, "The same for the second air jump. Unset, as the first."),
  SETTING(air_jump.later_strength, factor(2), in_both, "The same for the third and later. Unset, as the second."),

  SETTING(fall.gravity, acceleration(120), in_both, "The pull downward.", "jump.time_to_apex"),
  SETTING(fall.gravity_factor, factor(4), in_both, "Scales gravity on the way down."),
  SETTING(fall.max_speed, speed(50), in_both | essential, "The fastest fall. Unset, there is no cap."),
  SETTING(fall.fast_speed, speed(60), in_2d, "The fastest fall with down held."),
  SETTING(fall.glide_speed, speed(10), in_both, "The fastest fall with jump held. Unset, there is no glide."),
  SETTING(fall.drag, rate(5), in_2d, "Linear drag on both axes."),
  SETTING(fall.apex_drag_rate, rate(5), in_2d, "How fast sideways speed fades near the top of a rise."),
  SETTING(fall.apex_drag_speed, speed(30), in_2d, "That drag acts while the body rises more slowly than this."),

  SETTING(correction.head, distance(1), in_2d, "A ceiling's corner clipped by this much is slid round."),
  SETTING(correction.ledge, distance(1), in_2d, "A ledge missed by this much in a jump or a dash is popped onto."),
  SETTING(correction.one_way, distance(1), in_2d, "The same for the top of a one-way platform."),

  SETTING(dash.speed, speed(40), in_both | essential, "0 means no dash."),
  SETTING(dash.time, seconds(1), in_both, "How long a dash lasts; at least one step."),
  SETTING(dash.cooldown, seconds(3), in_both, "From the start of one dash to the next."),
  SETTING(dash.air_count, whole_number, in_both, "Dashes begun in the air before the next landing."),
  SETTING(dash.on_ground, on_off, in_both, "A dash can begin on the ground."),
  SETTING(dash.eight_way, on_off, in_2d, "A dash is aimed by the stick, not only along the facing."),
  SETTING(dash.end_speed, speed(30), in_both, "The speed left when a dash ends. Unset, all of it."),
  SETTING(dash.jump_out, on_off, in_both, "A ground or wall jump ends a dash and keeps its speed."),
  SETTING(dash.buffer_time, seconds(0.5), in_both, "A press this long before a dash is possible still dashes."),
  SETTING(dash.coyote_time, seconds(0.5), in_both, "A dash this soon after a ledge counts as begun on the ground."),
  SETTING(dash.shared_count, on_off, in_2d, "A dash on the ground spends one of the air dashes too."),
  SETTING(dash.refill_time, seconds(0.5), in_2d, "Standing gives dashes back no sooner than this after one began, up to the cooldown."),
  SETTING(dash.up_end_factor, factor(1, 0, 1), in_2d, "The share of its rise that a dash keeps at its end, which then counts as a launch. Unset, all of it."),
  SETTING(dash.jump_speed, speed(50), in_2d, "The sideways speed of a jump out of a dash. Unset, the dash's own."),
  SETTING(dash.low_speed, speed(40), in_2d, "Aimed down and ahead, a dash is a low slide at this speed once it is on the ground. Unset, it is an ordinary one."),
  SETTING(dash.low_jump_speed, speed(50), in_2d, "The sideways speed of a jump out of that slide. Unset, as out of any dash."),
  SETTING(dash.low_jump_strength, factor(2), in_2d, "That jump's launch speed, as a share of the usual one."),
  SETTING(dash.wall_up_speed, speed(32), in_2d, "A wall jump out of a dash straight up bounces at this speed. Unset, it is an ordinary one."),
  SETTING(dash.wall_away_speed, speed(32), in_2d, "That bounce's speed away from the wall. Unset, a wall jump's."),

  SETTING(wall.hold, on_off, in_both, "What holds a wall: touching it, pushing into it, or grab (pushing only slides).", {}, wall_holds),
  SETTING(wall.surfaces, on_off, in_both, "Which walls count: any, or those marked climbable or beside a ladder.", {}, wall_surfaces),
  SETTING(wall.reach, distance(0.5), in_both, "How far away a wall can be held."),
  SETTING(wall.marked_reach, distance(1), in_both, "How far away a marked wall or its ladder counts."),
  SETTING(wall.hang_time, seconds(5), in_both, "How long a wall is hung on before sliding."),
  SETTING(wall.slide_speed, speed(20), in_both, "The fastest slide down a wall. With neither this nor a gravity, there is no slide."),
  SETTING(wall.slide_gravity, acceleration(120), in_both, "Gravity on a wall. Unset, the usual one."),
  SETTING(wall.while_rising, on_off, in_both, "The wall's gravity acts on the way up too."),
  SETTING(wall.climb_speed, speed(12), in_both, "Up and down climb a wall at this speed. 0 is off."),
  SETTING(wall.stamina, seconds(20), in_both, "How long walls can be hung on between landings. Unset, no limit."),
  SETTING(wall.climb_effort, factor(10), in_both, "How much faster climbing up uses stamina."),
  SETTING(wall.face, on_off, in_both, "The character turns toward a wall that it holds."),
  SETTING(wall.refill, on_off, in_both, "Walls give back air jumps on a wall jump, or all jumps on a touch.", {}, wall_refills),
  SETTING(wall.hold_unclimbable, on_off, in_both, "A wall that cannot be climbed can still be hung on, slid down and jumped from."),
  SETTING(wall.slide_wear_time, seconds(3), in_2d, "Over this much sliding, the slide's speed grows to the fastest fall. 0 is off."),
  SETTING(wall.climb_jump_cost, seconds(5), in_2d, "With grab held, a jump on a wall goes straight up and costs this much stamina. Unset, it is a wall jump."),

  SETTING(wall_jump.up_speed, speed(32), in_both, "With this and the speed away both 0, there is no wall jump."),
  SETTING(wall_jump.away_speed, speed(24), in_both, "The speed away from the wall."),
  SETTING(wall_jump.inward_away_speed, speed(24), in_both, "The same when steering into the wall. Unset, no different."),
  SETTING(wall_jump.reach, distance(1), in_both, "How far from a wall it works."),
  SETTING(wall_jump.lock_time, seconds(0.5), in_both, "Steering cannot cancel it for this long."),
  SETTING(wall_jump.coyote_time, seconds(0.5), in_both, "It still works this long after leaving a wall."),
  SETTING(wall_jump.climbs_one_wall, on_off, in_both, "Jumps off a single wall can gain height. Off, each peaks no higher than the last."),

  SETTING(ledge.grab, on_off, in_both, "Falling past a ledge while pushing toward it hangs from it."),
  SETTING(ledge.pull_up_speed, speed(20), in_both, "Up climbs onto the ledge at this speed. 0 is off."),

  SETTING(ladder.speed, speed(12), in_both, "0 means that ladders are not climbed."),
  SETTING(ladder.through_floors, on_off, in_2d, "A climber passes through a solid floor of up to 2 tiles at a ladder's top."),

  SETTING(swim.speed, speed(12), in_both, "0 means that water is ignored."),
  SETTING(swim.rate, rate(20), in_both, "How fast the velocity eases in water."),
  SETTING(swim.float_speed, {"u/s", -100, 100, 5, true}, in_both, "The drift upward with no input. Below 0, it sinks."),
  SETTING(swim.jump_strength, factor(2), in_both, "A jump from the surface, as a share of the ground jump's speed."),

  SETTING(crouch.enabled, on_off, in_both, "Down or crouch lowers the body on the ground."),
  SETTING(crouch.height_factor, factor(1, 0.1, 1), in_both, "The share of the height left when crouching or sliding."),
  SETTING(crouch.crawl_speed, speed(8), in_both, "The top speed while crouched."),
  SETTING(crouch.auto_crawl, on_off, in_2d, "Under a low ceiling it crawls along its facing with no input."),
  SETTING(crouch.time, seconds(0.5), in_3d, "How long the eye takes to sink or rise. The body shrinks once the eye is down."),

  SETTING(slide.enabled, on_off, in_both, "Holding slide on the ground lowers the body and coasts."),
  SETTING(slide.braking_rate, rate(10), in_both, "How fast a slide loses speed."),
  SETTING(slide.min_speed, speed(8), in_both, "A slide ends at this speed."),
  SETTING(slide.braking, acceleration(30), in_2d, "Linear slowing in a slide, on top of the rate."),
  SETTING(slide.reverse_braking, acceleration(60), in_2d, "Further slowing while steering against the slide."),
  SETTING(slide.downhill_factor, factor(4), in_2d, "Scales gravity along the slope in a slide downhill."),
  SETTING(slide.uphill_factor, factor(4), in_2d, "The same in a slide uphill."),
  SETTING(slide.rolls, on_off, in_2d, "Down starts a slide too, and it goes on with no button held."),
  SETTING(slide.speed, speed(30), in_2d, "A press of slide starts one at this speed, which lasts a fixed time. Unset, a slide coasts."),
  SETTING(slide.time, seconds(1), in_2d, "That fixed time."),
  SETTING(slide.charge_speed, speed(50), in_2d, "Jump in a crouch charges a spin dash, and leaving the crouch starts a slide at this speed. Unset, there is none."),
  SETTING(slide.max_charge_speed, speed(60), in_2d, "Each further press of jump raises it a quarter of the way to this. Unset, no different."),

  SETTING(platform.inherit, factor(1, 0, 1), in_both, "The share of a platform's velocity kept on leaving it."),
  SETTING(platform.max_across, speed(40), in_both, "The most that is kept sideways."),
  SETTING(platform.max_up, speed(40), in_both, "The most that is kept upward."),
  SETTING(platform.inherit_down, on_off, in_both, "Downward velocity is kept too."),
  SETTING(platform.memory_time, seconds(0.5), in_both, "The velocity still counts this long after the platform stops."),
  SETTING(platform.fly_off, on_off, in_3d, "A lift that drops away faster than gravity leaves its rider in the air. Off, the rider stays on."),
  SETTING(platform.turn_rider, on_off, in_3d, "A turning platform turns its rider's heading too."),

  SETTING(safe_ground.enabled, on_off, in_2d, "After a fall, it returns to the last firm ground that it stood on."),
  SETTING(safe_ground.margin, distance(2), in_2d, "Firm ground reaches this far to each side of the feet."),
  SETTING(safe_ground.probe_lift, distance(1), in_2d, "The two rays that test it start this far above the feet."),
  SETTING(safe_ground.probe_length, distance(1), in_2d, "The length of those rays."),

  SETTING(slope.creep_speed, speed(5), in_3d, "With no input, it creeps downhill at this speed times the gradient."),
  SETTING(slope.jump_off_steep, on_off, in_3d, "A slope too steep to stand on can still be jumped from."),
  SETTING(slope.surf, on_off, in_3d, "A slope too steep to stand on turns a flight along its face, and steering can hold the body on it."),
  SETTING(slope.gravity, acceleration(120), in_2d, "Times the sine of the slope, the pull along the ground. It makes ice slip and slides gather speed."),
  SETTING(slope.along_surface, on_off, in_2d, "Speed on the ground is measured along the slope, and a landing keeps the speed along it."),
  SETTING(slope.launch, on_off, in_2d, "It flies off ramps, and off crests that it would clear by more than it can snap."),
  SETTING(slope.jump_along_normal, on_off, in_2d, "A jump goes straight out from the slope, on top of the speed along it."),
  SETTING(slope.wall_speed, speed(30), in_2d, "Above this speed it runs up curved walls and across ceilings. Unset, it never does."),
  SETTING(slope.slip_time, seconds(1), in_2d, "Too slow on ground steeper than 45 degrees, such a runner cannot steer for this long."),

  SETTING(view.look_rate, rate(60), in_3d, "How fast the view catches up with the mouse. Unset, at once."),
  SETTING(view.max_pitch_degrees, {"degrees", 0, 90, 90, false}, in_3d, "How far up and down the view tilts."),
  SETTING(view.eye_depth, distance(0.6), in_3d, "How far the eye is beneath the top of the head."),
  SETTING(view.stair_rate, rate(40), in_3d, "How fast the eye catches up after a stair. Unset, it steps with the feet."),

  SETTING(heading.turn_degrees_per_second, {"degrees/s", 1, 100'000, 1440, false}, in_3d, "How fast the figure turns to where it is steered. Unset, it faces the view."),
  SETTING(heading.steers, on_off, in_3d, "On the ground it runs the way that it faces, so it turns in an arc."),

  SETTING(chain.time, seconds(0.5), in_3d, "A jump this soon after the last one landed is the next of a chain of three. 0 is off."),
  SETTING(chain.second_strength, factor(2), in_3d, "The second jump's launch speed, as a share of the first's."),
  SETTING(chain.third_strength, factor(2), in_3d, "The same for the third."),
  SETTING(chain.third_min_speed, speed(10), in_3d, "Below this level speed, the third jump starts a new chain instead."),

  SETTING(strafe.enabled, on_off, in_3d, "Thrust is limited only along the wished direction, so turning in the air gains speed. It replaces the ground and air groups."),
  SETTING(strafe.thrust_rate, rate(20), in_3d, "Times the wished speed, the acceleration."),
  SETTING(strafe.air_speed, speed(5), in_3d, "In the air, thrust stops at this speed along the wished direction."),
  SETTING(strafe.friction_rate, rate(10), in_3d, "Times the speed, the braking on the ground. A jump on landing escapes it."),
  SETTING(strafe.stop_speed, speed(10), in_3d, "Below this speed, friction brakes as hard as it does at this speed."),
  SETTING(strafe.edge_factor, factor(4), in_3d, "Scales friction just before a drop."),

  SETTING(push.speed, speed(12), in_2d, "The top speed while pushing crates or characters. Unset, it is half the running speed."),
  SETTING(push.characters, on_off, in_2d, "Walking into a solid character shoves it, as it does a crate."),

  SETTING(carry.enabled, on_off, in_2d, "Carry lifts the crate or solid character ahead, and then throws it. With down held, it puts it down."),
  SETTING(carry.reach, distance(2), in_2d, "How far ahead something can be lifted from."),
  SETTING(carry.throw_speed, speed(30), in_2d, "The forward speed of a throw, which is added to the thrower's own."),
  SETTING(carry.throw_up_speed, speed(30), in_2d, "The upward speed of a throw."),
};
// clang-format on

#undef SETTING

}  // namespace

std::span<const Setting> settings() {
  return all_settings;
}

}  // namespace surefoot
