#include "support/feel_oracles.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <map>
#include <utility>

namespace surefoot::testing {
namespace {

/// In tiles. A rigid body keeps its place to about this, and no player can see it.
constexpr double unseen_distance = 0.005;
/// In tiles a second. It covers a rigid body's single precision.
constexpr double unseen_speed = 0.05;
constexpr int most_repeats_a_second = 3;

double across(Vec3 vector) {
  return std::hypot(vector.x, vector.z);
}

double magnitude(Vec3 vector) {
  return std::hypot(across(vector), vector.y);
}

std::size_t steps_in(double seconds, const Tuning& tuning) {
  return static_cast<std::size_t>(std::ceil(seconds * tuning.step_rate));
}

bool is_any(Action action, Actions set) {
  return (actions(action) & set) != 0;
}

bool asks_sideways(const Input& input) {
  return (input.held & (button::left | button::right)) != 0 || input.stick.x != 0;
}

bool asks_to_climb(const Input& input) {
  using namespace button;
  return (input.held & (up | down | forward | back)) != 0 || input.stick.y != 0;
}

/// Something other than the character's own moves decided this step.
bool interrupted(const Moment& before, const Moment& now) {
  return now.disturbed || now.stuck || before.stuck || now.events.has(EventType::respawn) ||
         now.action == Action::custom || before.action == Action::custom;
}

std::string at_step(std::size_t step, const Moment& moment, const std::string& fault) {
  return fault + ", at step " + std::to_string(step) + " in " + std::string(name(moment.action));
}

std::string excess(const std::string& what, double value, double limit) {
  return what + " is " + std::to_string(value) + " where its sources give " + std::to_string(limit);
}

// Steadiness

/// Counts the turns of a coordinate after which it goes back by more than `unseen`.
int count_turns(std::span<const Vec3> path, double Vec3::*axis, double unseen) {
  int turns = 0;
  double direction = 0;
  double extreme = path.front().*axis;
  for (const Vec3& point : path) {
    const double beyond = point.*axis - extreme;
    if (beyond * direction > 0) {
      extreme = point.*axis;
    } else if (std::abs(beyond) > unseen) {
      turns += direction != 0 ? 1 : 0;
      direction = beyond > 0 ? 1 : -1;
      extreme = point.*axis;
    }
  }
  return turns;
}

/// A climber starts again each time that a belt, a wind or its own steering takes it off a wall's
/// top, or that the ground gives back a stamina which lasts less than a third of a second.
bool climbs_back_up(std::span<const Moment> second, const Tuning& tuning) {
  const auto climbs = [](const Moment& moment) { return moment.action == Action::wall_climb; };
  const auto taken_off = [](const Moment& moment) {
    const Input& input = moment.input;
    const double keys =
        ((input.held & button::right) != 0 ? 1 : 0) - ((input.held & button::left) != 0 ? 1 : 0);
    const double steering = keys != 0 ? keys : input.stick.x;
    if (moment.action == Action::wall_climb) return steering * moment.velocity.x < 0;
    return moment.events.has(EventType::leave_ground) && moment.action == Action::fall &&
           (asks_sideways(moment.input) || moment.outside_speed > 0);
  };
  const Tuning::Wall& wall = tuning.wall;
  const bool tires_at_once =
      wall.stamina && *wall.stamina * most_repeats_a_second < wall.climb_effort;
  return std::ranges::any_of(second, climbs) &&
         (tires_at_once || std::ranges::any_of(second, taken_off));
}

/// The rules let these go on repeating: a bounce that dies away, a leap from water while jump is
/// held, and a slide that steering starts again while its button is held.
bool repeats_by_design(const Moment& moment) {
  const Event* jump = moment.events.find(EventType::jump);
  return moment.events.has(EventType::bounce) ||
         (jump != nullptr && jump->jump_kind() == JumpKind::water) ||
         (moment.action == Action::slide && asks_sideways(moment.input) &&
          moment.events.has(EventType::started) && moment.outside_speed == 0);
}

std::string check_one_second(std::span<const Moment> second, const Tuning& tuning, Place place) {
  // One such event does not make the second a cycle of them.
  if (climbs_back_up(second, tuning) || std::ranges::count_if(second, repeats_by_design) > 1)
    return {};
  std::vector<Vec3> path;
  std::map<std::pair<EventType, std::uint64_t>, int> counts;
  const Event* repeated = nullptr;
  Vec3 carried{};
  for (const Moment& moment : second) {
    carried = carried + moment.place_motion.value_or(Vec3{});
    path.push_back(moment.position - carried);
    if (place == Place::varied && magnitude(path.back() - path.front()) > tuning.tile_size) {
      return {};
    }
    for (const Event& event : moment.events) {
      const std::uint64_t subject = std::uint64_t{event.tag} << 8U | event.detail;
      if (++counts[{event.type, subject}] > most_repeats_a_second) repeated = &event;
    }
  }
  if (repeated != nullptr) return "steady input repeats \"" + describe(*repeated) + "\"";
  for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
    const int turns = count_turns(path, axis, unseen_distance * tuning.tile_size);
    if (turns > 2 * most_repeats_a_second) {
      return "steady input shakes the body, with " + std::to_string(turns) + " turns in a second";
    }
  }
  return {};
}

// Speed

/// The greatest speeds that a step may end with.
struct Limits {
  double sideways = 0;
  double upward = 0;
  double downward = 0;

  void allow(double speed) {
    sideways = std::max(sideways, speed);
    upward = std::max(upward, speed);
    downward = std::max(downward, speed);
  }
};

double jump_speed(const Event& jump, const Tuning& tuning, double run) {
  const double full = tuning.jump.speed.value_or(0);
  const Tuning::AirJump& air = tuning.air_jump;
  switch (jump.jump_kind()) {
    case JumpKind::air:
      return full * std::max({air.strength, air.second_strength.value_or(0),
                              air.later_strength.value_or(0)});
    case JumpKind::wall:
      return tuning.wall_jump.up_speed;
    case JumpKind::water:
      return full * tuning.swim.jump_strength;
    case JumpKind::forced:
      return jump.value;
    case JumpKind::ground:
    case JumpKind::coyote:
      return (full + tuning.jump.run_gain * run) *
             std::max({tuning.chain.second_strength, tuning.chain.third_strength, 1.0});
    default:
      return full;
  }
}

/// What the moves of this step can give by themselves.
Limits driven_limits(const Moment& before, const Moment& now, const Tuning& t) {
  Limits limits;
  const double run = std::max(t.run.speed, t.run.sprint_speed.value_or(0));
  limits.sideways = std::max(run * std::max(t.run.air_factor, 1.0), t.crouch.crawl_speed);
  if (t.strafe.enabled) {
    // Thrust across the motion adds to the speed, which is the point of strafing.
    const double thrust =
        before.grounded ? t.strafe.thrust_rate * run / t.step_rate : t.strafe.air_speed;
    limits.sideways = std::max(limits.sideways, across(before.velocity) + thrust);
  }
  const auto during = [&](Actions set) {
    return is_any(before.action, set) || is_any(now.action, set);
  };
  // A move can start and end within one step, so its zone or its event counts too.
  if (now.action == Action::dash || now.events.has(EventType::dash)) limits.allow(t.dash.speed);
  if (before.in_zone || now.in_zone) {
    limits.allow(std::max({t.swim.speed, std::abs(t.swim.float_speed), t.ladder.speed}));
  }
  if (asks_to_climb(now.input) || during(actions(Action::ladder, Action::wall_climb))) {
    limits.allow(std::max(t.ladder.speed, t.wall.climb_speed));
  }
  if (during(actions(Action::ledge_climb))) limits.allow(t.ledge.pull_up_speed);
  for (const Event& event : now.events) {
    if (event.type == EventType::bounce) limits.upward = std::max(limits.upward, event.value);
    if (event.type != EventType::jump) continue;
    limits.upward =
        std::max(limits.upward, jump_speed(event, t, std::max(run, across(before.velocity))));
    if (event.jump_kind() != JumpKind::wall) continue;
    limits.sideways = std::max(
        {limits.sideways, t.wall_jump.away_speed, t.wall_jump.inward_away_speed.value_or(0)});
  }
  return limits;
}

/// The moments of the last `seconds` before step `now`, with one to spare for rounding.
std::span<const Moment> recent(std::span<const Moment> moments, std::size_t now, double seconds,
                               const Tuning& tuning) {
  const std::size_t count = std::min(steps_in(seconds, tuning) + 2, now);
  return moments.subspan(now - count, count);
}

/// The limit of each step is kept, because a wall may take a speed on the step that gives it.
struct SpeedRecord {
  std::vector<double> retainable;  ///< For each step, the sideways speed that a wall may store.
  double sustained = 0;            ///< The upward speed that a held jump may keep.
  std::size_t sustained_until = 0;
};

Limits limits_of_step(std::span<const Moment> moments, std::size_t step, const Tuning& t,
                      SpeedRecord& record) {
  const Moment& before = moments[step - 1];
  const Moment& now = moments[step];
  const double outside = std::max(before.outside_speed, now.outside_speed);
  Limits limits = driven_limits(before, now, t);
  limits.sideways = std::max(limits.sideways + outside, across(before.velocity));
  limits.upward = std::max(limits.upward + outside, before.velocity.y);
  const double gravity =
      std::max(t.fall.gravity.value_or(0) *
                   std::max({t.fall.gravity_factor, t.jump.apex_gravity_factor, 1.0}),
               t.wall.slide_gravity.value_or(0));
  limits.downward = std::max(limits.downward + outside, -before.velocity.y) + gravity / t.step_rate;

  // What a wall took from a dash comes back no faster than the dash would have ended.
  const bool dashing = now.action == Action::dash;
  record.retainable[step] = dashing
                                ? std::min(limits.sideways, t.dash.end_speed.value_or(t.dash.speed))
                                : limits.sideways;
  if (t.run.retention_time > 0) {
    const std::size_t count = recent(moments, step, t.run.retention_time, t).size();
    for (std::size_t i = step - count; i < step; ++i) {
      limits.sideways = std::max(limits.sideways, record.retainable[i]);
    }
  }

  // A platform gives its speed once, as the body leaves the ground. A bounce does both at once.
  if (before.grounded != now.grounded || now.events.has(EventType::bounce)) {
    double platform = outside;
    for (const Moment& past : recent(moments, step, t.platform.memory_time, t)) {
      platform = std::max(platform, magnitude(past.ground_velocity));
    }
    platform *= std::max(t.platform.inherit, 1.0);
    limits = {limits.sideways + platform, limits.upward + platform, limits.downward + platform};
  }
  if (now.events.has(EventType::jump)) {
    record.sustained = limits.upward;
    record.sustained_until = step + steps_in(t.jump.sustain_time, t);
  }
  if (step <= record.sustained_until) limits.upward = std::max(limits.upward, record.sustained);
  // A slope turns a speed, and a moving one adds its own.
  if (before.near_slope || now.near_slope) {
    limits.allow(std::hypot(limits.sideways, std::max(limits.upward, limits.downward)) + outside);
  }
  return limits;
}

/// How far a step may shift the body sideways with no speed: round a corner, or onto a ledge.
double sideways_shift(const Moment& before, const Moment& now, const Tuning& t) {
  const bool resized = before.height != now.height;
  const bool gets_onto_top =
      now.action == Action::wall_climb ||
      is_any(before.action, actions(Action::ledge_climb, Action::ledge_hang));
  const double reach = std::max(t.wall.reach, t.wall.marked_reach);
  return t.correction.head + (resized || gets_onto_top ? t.body.width + reach : 0);
}

// Launches

/// The peak of the first rise. It is `free` if gravity alone ended that rise.
struct Peak {
  double height = 0;
  bool free = false;
};

Peak first_peak(std::span<const Moment> moments, std::size_t from) {
  constexpr Actions flying = actions(Action::jump, Action::air_jump, Action::wall_jump,
                                     Action::fall, Action::glide, Action::knockback, Action::dash);
  Peak peak{moments[from].position.y, false};
  for (const Moment& moment : moments.subspan(from)) {
    peak.height = std::max(peak.height, moment.position.y);
    if (moment.events.has(EventType::bump) || moment.grounded || moment.near_slope ||
        moment.in_zone || moment.stuck || !moment.place_motion || !is_any(moment.action, flying)) {
      return peak;
    }
    if (moment.velocity.y <= 0) return {peak.height, true};
  }
  return peak;
}

// Holds

constexpr Actions hangs = actions(Action::wall_hang, Action::ledge_hang);
constexpr Actions holds = hangs | actions(Action::wall_climb, Action::ladder);

/// A climber may be this far from where it took hold, sideways, without steering: it closes the gap
/// to a wall, or lines up with a narrow ladder.
double settling_distance(Action action, const Tuning& t) {
  if (action == Action::ladder) return 0.75 * t.tile_size + t.body.width;
  return std::max(t.wall.reach, t.wall.marked_reach);
}

}  // namespace

Moment moment_of(const CharacterState& state, const Motor& motor, const Input& input,
                 const Events& events) {
  const MotorState& own = state.motor;
  const auto upright = [&](Vec2 vector) { return Vec3{vector.x, -own.down * vector.y, 0}; };
  return {.position = upright(state.position),
          .velocity = upright(own.velocity),
          .ground_velocity = upright(own.contacts.ground_velocity),
          .height = state.size.y,
          .action = own.action,
          .grounded = own.contacts.ground,
          .in_zone = (own.zones & kinds(Kind::water, Kind::wind, Kind::ladder)) != 0,
          .stuck = state.footing.crushed || state.footing.embedded,
          .hang_time_left = std::min(motor.hang_time_left(own), motor.stamina_left(own)),
          .input = input,
          .events = events};
}

std::string check_steadiness(std::span<const Moment> moments, const Tuning& tuning, Place place) {
  const std::size_t second = steps_in(1, tuning);
  const std::size_t stride = steps_in(0.25, tuning);
  std::size_t steady_steps = 0;
  for (std::size_t step = 1; step < moments.size(); ++step) {
    const Moment& before = moments[step - 1];
    const Moment& now = moments[step];
    const bool steady = now.input == before.input && now.place_motion && !interrupted(before, now);
    steady_steps = steady ? steady_steps + 1 : 0;
    if (steady_steps < second || (steady_steps - second) % stride != 0) continue;
    const std::string fault =
        check_one_second(moments.subspan(step + 1 - second, second), tuning, place);
    if (!fault.empty()) return at_step(step, now, fault);
  }
  return {};
}

std::string check_can_move(const PlayOn& play_on, const Tuning& tuning) {
  using namespace button;
  constexpr std::array<Buttons, 10> tries{left, right,       jump,          down,    up,
                                          dash, down | jump, left | crouch, forward, back};
  Action action = Action::idle;
  // Most states give way at once. The longer try outlasts a lock on the input.
  for (const double seconds : {0.1, 2.0}) {
    for (const Buttons held : tries) {
      std::vector<Input> inputs(steps_in(seconds, tuning), Input{.held = held});
      // A button that is already down must come up before it can be pressed.
      inputs[inputs.size() / 2] = {};
      const Moments moments = play_on(inputs);
      action = moments.front().action;
      Vec3 start = moments.front().position;
      for (const Moment& moment : std::span(moments).subspan(1)) {
        start = start + moment.place_motion.value_or(Vec3{});
        if (magnitude(moment.position - start) > unseen_distance * tuning.tile_size) return {};
      }
    }
  }
  return "no input moves the body out of " + std::string(name(action));
}

std::string check_moves_end(std::span<const Moment> moments, const Tuning& tuning) {
  std::size_t steps = 0;
  double climbed = 0;
  for (std::size_t step = 1; step < moments.size(); ++step) {
    const Moment& before = moments[step - 1];
    const Moment& now = moments[step];
    if (now.action != before.action || now.events.has(EventType::dash) ||
        interrupted(before, now)) {
      steps = 0;
      climbed = 0;
      continue;
    }
    ++steps;
    if (now.action == Action::dash && steps > steps_in(tuning.dash.time, tuning)) {
      return at_step(step, now, "a dash outlasts dash.time");
    }
    if (now.action != Action::ledge_climb) continue;
    // The hands are on the ledge, so the feet are one body's height below it.
    climbed += tuning.ledge.pull_up_speed / tuning.step_rate;
    if (climbed > 2 * std::max(now.height, tuning.body.height)) {
      return at_step(step, now, "a climb onto a ledge goes on for twice the body's height");
    }
  }
  return {};
}

std::string check_speed(std::span<const Moment> moments, const Tuning& tuning) {
  const double slack = unseen_speed * tuning.tile_size;
  SpeedRecord record{.retainable = std::vector<double>(moments.size())};
  for (std::size_t step = 1; step < moments.size(); ++step) {
    const Moment& before = moments[step - 1];
    const Moment& now = moments[step];
    const Limits limits = limits_of_step(moments, step, tuning, record);
    if (interrupted(before, now)) {
      // The game gave a speed that the moments do not show, and a wall may have stored it.
      record.retainable[step] = std::numeric_limits<double>::infinity();
      continue;
    }
    const double outside = std::max(before.outside_speed, now.outside_speed);
    const double moved = across(now.position - before.position);
    const double reach = (limits.sideways + outside + slack) / tuning.step_rate +
                         sideways_shift(before, now, tuning) + unseen_distance * tuning.tile_size;
    std::string fault;
    if (across(now.velocity) > limits.sideways + slack) {
      fault = excess("the sideways speed", across(now.velocity), limits.sideways);
    } else if (now.velocity.y > limits.upward + slack) {
      fault = excess("the upward speed", now.velocity.y, limits.upward);
    } else if (-now.velocity.y > limits.downward + slack) {
      fault = excess("the downward speed", -now.velocity.y, limits.downward);
    } else if (now.place_motion && moved > reach) {
      fault = excess("the sideways move", moved, reach);
    }
    if (!fault.empty()) return at_step(step, now, fault);
  }
  return {};
}

std::string check_press_keeps_launch(const PlayOn& play_on, const Input& held, const Tuning& tuning,
                                     int* compared) {
  // These settings ask for a press to lower a rise.
  if (tuning.jump.replaces_rise || tuning.jump.release_gravity_factor < 1 ||
      (tuning.jump.apex_speed > 0 && tuning.jump.apex_gravity_factor > 1)) {
    return {};
  }
  Input released = held;
  released.held &= ~button::jump;
  const std::vector<Input> plain(steps_in(1.5, tuning), released);
  const Moments unpressed = play_on(plain);
  // A press may wait in the buffer for a launch that is about to start.
  const std::size_t latest = std::min(steps_in(tuning.jump.buffer_time, tuning) + 1, plain.size());
  std::size_t launch = 1;
  while (launch <= latest && (unpressed[launch].velocity.y <= 0 || unpressed[launch].grounded)) {
    ++launch;
  }
  if (launch > latest) return {};
  // A jump out of a dash gives up the rest of that dash.
  if (tuning.dash.jump_out && unpressed[launch].action == Action::dash) return {};
  const Peak without = first_peak(unpressed, launch);

  for (const std::size_t length : {std::size_t{1}, plain.size()}) {
    std::vector<Input> inputs = plain;
    inputs[0].pressed = button::jump;
    for (Input& input : std::span(inputs).first(length)) input.held |= button::jump;
    const Moments pressed = play_on(inputs);
    // A jump that comes before the launch takes the body elsewhere, and is no added press.
    const bool jumped_first = std::ranges::any_of(
        std::span(pressed).subspan(1, launch - 1),
        [](const Moment& moment) { return moment.events.has(EventType::jump); });
    const Peak with = first_peak(pressed, launch);
    if (jumped_first || !with.free || !without.free) continue;
    if (compared != nullptr) ++*compared;
    if (with.height < without.height - unseen_distance * tuning.tile_size) {
      const double start = unpressed[launch - 1].position.y;
      return std::string(length == 1 ? "a tap" : "a long press") +
             " of jump lowers a launch from " + std::to_string(without.height - start) + " to " +
             std::to_string(with.height - start);
    }
  }
  return {};
}

std::string check_holds(std::span<const Moment> moments, const Tuning& tuning) {
  const double unseen = unseen_distance * tuning.tile_size;
  const double dt = 1 / tuning.step_rate;
  Vec3 drift{};
  for (std::size_t step = 1; step < moments.size(); ++step) {
    const Moment& before = moments[step - 1];
    const Moment& now = moments[step];
    if (!is_any(before.action, holds) || interrupted(before, now) || !now.place_motion ||
        !before.place_motion) {
      drift = {};
      continue;
    }
    const Vec3 moved = now.position - before.position - *now.place_motion;
    if (now.action != before.action) {
      const bool still_asked =
          now.input == before.input && !before.disturbed && before.hang_time_left > 2 * dt;
      // A press that waited in the buffer may jump straight into a ceiling.
      const bool fell = is_any(now.action, actions(Action::fall, Action::wall_slide)) &&
                        !now.events.has(EventType::jump);
      if (is_any(before.action, hangs) && still_asked && fell) {
        return at_step(step, now, "a hang ends although the input is the same");
      }
      drift = {};
      continue;
    }
    const bool on_ladder = now.action == Action::ladder;
    const bool climbs = !is_any(now.action, hangs) && asks_to_climb(now.input);
    // A climber follows a wall that leans, and can steer along a ladder.
    const bool steers = on_ladder ? asks_sideways(now.input) : climbs;
    drift = {steers ? 0 : drift.x + moved.x, climbs ? 0 : drift.y + moved.y,
             steers ? 0 : drift.z + moved.z};
    const double climb = (on_ladder ? tuning.ladder.speed : tuning.wall.climb_speed) * dt;
    // A ladder's user may be steered up a slope, or over a step.
    const bool deflected = on_ladder && now.near_slope;
    if (deflected) drift.y = 0;
    if (std::abs(drift.y) > unseen ||
        across(drift) > settling_distance(now.action, tuning) + unseen) {
      return at_step(step, now,
                     "a held body drifts by " + std::to_string(across(drift)) + " sideways and " +
                         std::to_string(drift.y) + " upward");
    }
    if (climbs && !deflected && std::abs(moved.y) > climb + unseen) {
      return at_step(step, now, excess("a step's climb", moved.y, climb));
    }
  }
  return {};
}

std::string check_feel(std::span<const Moment> moments, const Tuning& tuning, Place place) {
  std::string fault = check_steadiness(moments, tuning, place);
  if (fault.empty()) fault = check_moves_end(moments, tuning);
  if (fault.empty()) fault = check_speed(moments, tuning);
  if (fault.empty()) fault = check_holds(moments, tuning);
  return fault;
}

}  // namespace surefoot::testing
