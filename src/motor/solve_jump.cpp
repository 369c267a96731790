#include "base/text.hpp"
#include "motor/prepared.hpp"
#include "motor/step.hpp"

namespace surefoot::detail {
namespace {

constexpr double longest_rise_seconds = 100;

class OpenAir final : public Body {
 public:
  Vec2 position() const override { return {}; }
  Vec2 size() const override { return {}; }
  std::optional<Hit> cast(Vec2 /*offset*/, Vec2 /*displacement*/) const override { return {}; }
  std::optional<Hit> cast_ray(Vec2 /*from*/, Vec2 /*displacement*/) const override { return {}; }
  std::optional<Rect> overlap(const Rect& /*box*/, Kinds /*kinds*/) const override { return {}; }
  void nudge(Vec2 /*displacement*/) override {}
  bool resize(Vec2 /*size*/) override { return true; }
};

struct Rise {
  double height = 0;
  double seconds = 0;  ///< Until the speed crosses zero, between steps too, so it is continuous.
};

/// Jumps with the real motor.
Rise rise(const MotorData& motor, bool held) {
  const Prepared& p = motor.base;
  MotorState state;
  state.contacts.ground = true;
  AbilityMemory memory{};
  OpenAir body;
  Rise result;
  for (int step = 0; step * p.dt < longest_rise_seconds; ++step) {
    const double before = state.velocity.y;
    Events events;
    Step s(motor, state, body, {p.tuning.body.width, p.tuning.body.height}, events);
    plan_move(s, {.held = held || step == 0 ? button::jump : 0}, memory);
    state.velocity = {0, s.vy};
    state.contacts.ground = false;
    if (s.vy >= 0) {
      if (step > 0) result.seconds = (step - 1 + before / (before - s.vy)) * p.dt;
      return result;
    }
    result.height -= s.vy * p.dt;
  }
  result.seconds = longest_rise_seconds;
  return result;
}

/// Where the rising function `excess` is zero between `low` and `high`, by the Illinois method.
template <class Excess>
double root_between(Excess&& excess, double low, double high) {
  double at_low = excess(low);
  double at_high = excess(high);
  if (at_low >= 0) return low;
  if (at_high <= 0) return high;
  double x = low;
  int last_side = 0;
  for (int round = 0; round < 100; ++round) {
    x = (low * at_high - high * at_low) / (at_high - at_low);
    const double at_x = excess(x);
    if (std::abs(at_x) < 1e-12) break;
    const int side = sign(at_x);
    (side > 0 ? high : low) = x;
    (side > 0 ? at_high : at_low) = at_x;
    if (side == last_side) (side > 0 ? at_low : at_high) /= 2;
    last_side = side;
  }
  return x;
}

/// The same for a positive root of about `guess`.
template <class Excess>
double root_near(Excess&& excess, double guess) {
  double low = guess / 2;
  double high = guess * 2;
  for (int round = 0; round < 12 && excess(low) > 0; ++round) high = low, low /= 4;
  for (int round = 0; round < 12 && excess(high) < 0; ++round) low = high, high *= 4;
  return root_between(excess, low, high);
}

void solve_launch_speed(MotorData& motor, double height) {
  Prepared& p = motor.base;
  const auto excess = [&](double speed) {
    p.jump_speed = speed;
    return rise(motor, true).height / height - 1;
  };
  p.jump_speed = root_near(excess, std::sqrt(2 * p.gravity_step / p.dt * height));
}

Status solve_gravity(MotorData& motor) {
  Prepared& p = motor.base;
  const Tuning::Jump& jump = p.tuning.jump;
  const double asked = *jump.time_to_apex;
  const double height = jump.height.value_or(0);
  if (height == 0 && p.jump_speed == 0) {
    return invalid("jump.time_to_apex needs a jump.height or jump.speed above 0");
  }
  const double least = (p.sustain_steps + 1) * p.dt;
  if (asked < least - 1e-9) {
    return invalid("jump.time_to_apex must be from " + brief_text(least) +
                   " (a step more than jump.sustain_time) to 10 s, not " + brief_text(asked));
  }
  // The last rising step ends up to a step after the speed crosses zero, so aim between.
  const double target = asked - p.dt / 2;
  const auto excess = [&](double gravity) {
    p.gravity_step = gravity * p.dt;
    if (height > 0) solve_launch_speed(motor, height);
    return 1 - rise(motor, true).seconds / target;
  };
  const double guess = height > 0 ? 2 * height / (asked * asked) : p.jump_speed / asked;
  if (std::abs(excess(root_near(excess, guess))) * target > p.dt / 2) {
    return invalid("jump.time_to_apex of " + brief_text(asked) +
                   " s cannot be reached with this drag and apex hang");
  }
  return {};
}

Status solve_release(MotorData& motor, double units) {
  Prepared& p = motor.base;
  const double asked = *p.tuning.jump.min_height;
  const double full = rise(motor, true).height;
  const auto shortfall = [&](double factor) {
    p.release_factor = factor;
    return (asked - rise(motor, false).height) / p.tuning.tile_size;
  };
  // This much gravity ends the rise in one step.
  const double strongest = p.gravity_step > 0 ? greater(p.jump_speed / p.gravity_step, 1) : 1;
  const double least = asked - shortfall(strongest) * p.tuning.tile_size;
  if (asked < least * (1 - 1e-9) || asked > full * (1 + 1e-9)) {
    return invalid("jump.min_height must be from " + brief_text(least / units) +
                   " (one step's rise) to " + brief_text(full / units) + " (the full jump), not " +
                   brief_text(asked / units));
  }
  p.release_factor = shortfall(strongest) <= 0 ? strongest : root_near(shortfall, full / asked);
  p.tuning.jump.release_gravity_factor = p.release_factor;
  return {};
}

}  // namespace

Status solve_jump(Prepared& prepared, double units) {
  MotorData motor;
  motor.base = prepared;
  Prepared& p = motor.base;
  Tuning& t = p.tuning;
  p.gravity_step = t.fall.gravity.value_or(0) * p.dt;
  p.jump_speed = t.jump.speed.value_or(0);
  p.release_speed = t.jump.release_speed.value_or(unlimited);
  p.release_factor = t.jump.release_gravity_factor;

  const double height = t.jump.height.value_or(0);
  if (t.jump.time_to_apex) {
    if (Status status = solve_gravity(motor); !status) return status;
    t.fall.gravity = p.gravity_step / p.dt;
  } else if (height > 0) {
    if (p.gravity_step > 0) solve_launch_speed(motor, height);
    if (p.gravity_step == 0 || rise(motor, true).seconds >= longest_rise_seconds) {
      return invalid("jump.height needs enough fall.gravity to end the rise within " +
                     brief_text(longest_rise_seconds) + " s; with less, set jump.speed instead");
    }
  }
  if (p.jump_speed > fastest_tiles_per_second * t.tile_size) {
    return invalid("this jump would start at " + brief_text(p.jump_speed / t.tile_size) +
                   " tiles a second, past the limit of 10,000; lower jump.height or fall.drag, or "
                   "give it more time");
  }
  if (t.jump.min_height) {
    if (Status status = solve_release(motor, units); !status) return status;
  }
  t.jump.speed = p.jump_speed;
  t.fall.gravity = t.fall.gravity.value_or(0);
  prepared = p;
  return {};
}

}  // namespace surefoot::detail
