#include "surefoot/character/measure.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "character/test_ground.hpp"

namespace surefoot {
namespace detail {

World TestGround::world(std::span<const Rect> boxes) const {
  World made = *World::make({.tile_size = tuning().tile_size, .step_rate = tuning().step_rate});
  for (const Rect& box : boxes) static_cast<void>(made.add_shape({.points = corners(box)}));
  return made;
}

World TestGround::level_floor() const {
  const Rect floor[] = {{{-far(), 0}, {far(), far()}}};
  return world(floor);
}

Character TestGround::stand(const World& world, double x) const {
  Character character = *Character::spawn(world, motor, {x, 0});
  constexpr Actions wall_moves =
      actions(Action::wall_hang, Action::wall_slide, Action::wall_climb, Action::wall_jump);
  static_cast<void>(character.apply(world, command::Veto{wall_moves}));
  character.step(world, {});
  return character;
}

std::vector<double> TestGround::hold(const World& world, Character& character, Buttons held,
                                     double* skipped) const {
  std::vector<double> speeds;
  while (static_cast<int>(speeds.size()) < patience()) {
    const MotorState before = character.state().motor;
    character.step(world, {.held = held});
    const MotorState& after = character.state().motor;
    speeds.push_back(after.velocity.x);
    if (std::abs(character.position().x) > far() / 2) {
      if (skipped != nullptr) *skipped += character.position().x;
      move_across(character, 0);
    }
    if (after.velocity == before.velocity && after.sprint_blend == before.sprint_blend) break;
  }
  return speeds;
}

void move_across(Character& character, double x) {
  CharacterState state = character.state();
  state.position.x = state.previous.x = x;
  character.restore(state);
}

}  // namespace detail

namespace {

using detail::TestGround;

constexpr double endless = std::numeric_limits<double>::infinity();

/// Seconds until the speed is within `tolerance` of `wanted`.
double time_to_speed(const TestGround& ground, const std::vector<double>& speeds, double wanted,
                     double tolerance) {
  const auto found = std::find_if(speeds.begin(), speeds.end(), [&](double speed) {
    return std::abs(speed - wanted) <= tolerance;
  });
  if (found == speeds.end()) return endless;
  return static_cast<double>(found - speeds.begin() + 1) / ground.tuning().step_rate;
}

void measure_stopping(const TestGround& ground, const World& world, const Character& running,
                      Measurements& out) {
  const double slack = 0.01 * out.top_speed;
  Character stopping = running;
  double skipped = 0;
  out.stopping_time = time_to_speed(ground, ground.hold(world, stopping, 0, &skipped), 0, slack);
  out.stopping_distance =
      std::isfinite(out.stopping_time) ? skipped + stopping.position().x : endless;
  Character turning = running;
  out.turning_time =
      time_to_speed(ground, ground.hold(world, turning, button::left), -out.top_speed, slack);
}

MeasuredJump measure_jump(const TestGround& ground, const World& world, Character character,
                          Buttons steering, bool full) {
  const double rate = ground.tuning().step_rate;
  MeasuredJump jump{.arc = {{}}};
  for (int step = 1; step <= ground.patience(); ++step) {
    const Buttons held = steering | (full || step == 1 ? button::jump : 0);
    const Events events = character.step(world, {.held = held});
    if (step == 1 && !events.has(EventType::jump)) return {};
    jump.arc.push_back(character.position());
    if (-character.position().y > jump.height) {
      jump.height = -character.position().y;
      jump.time_to_apex = step / rate;
    }
    if (character.grounded()) {
      jump.air_time = step / rate;
      jump.distance = character.position().x;
      return jump;
    }
  }
  jump.air_time = endless;
  if (character.position().x > 0) jump.distance = endless;
  if (character.velocity().y < 0) jump.height = jump.time_to_apex = endless;
  return jump;
}

void measure_dash(const TestGround& ground, const World& world, Character character,
                  Measurements& out) {
  if (!ground.tuning().dash.on_ground) {
    const Vec2 aloft{0, -ground.tuning().tile_size};
    static_cast<void>(character.apply(world, command::Teleport{aloft}));
  }
  character.step(world, {.held = button::dash});
  for (int step = 1; character.action() == Action::dash && step <= ground.patience(); ++step) {
    out.dash_length = character.position().x;
    out.dash_time = step / ground.tuning().step_rate;
    character.step(world, {});
  }
}

}  // namespace

Result<Measurements> measure(const Tuning& tuning, const MeasureOptions& options) {
  if (tuning.dimensions != 2) return Error{ErrorCode::invalid, "this tuning is for 3D, not 2D"};
  Result<Motor> motor = Motor::make({.tuning = tuning}, tuning.tile_size, tuning.step_rate);
  if (!motor) return motor.error();
  const TestGround ground{*motor};
  const World world = ground.level_floor();
  if (const auto room = Character::spawn(world, *motor, {}); !room) return room.error();
  const Character standing = ground.stand(world, 0);
  constexpr Buttons sprint = button::right | button::run;

  Measurements out;
  Character running = standing;
  const std::vector<double> speeds = ground.hold(world, running, button::right);
  detail::move_across(running, 0);
  out.top_speed = speeds.back();
  if (out.top_speed > 0) {
    out.time_to_top_speed = time_to_speed(ground, speeds, out.top_speed, 0.01 * out.top_speed);
    measure_stopping(ground, world, running, out);
  }
  Character sprinting = standing;
  out.sprint_speed = ground.hold(world, sprinting, sprint).back();
  detail::move_across(sprinting, 0);

  out.full_jump = measure_jump(ground, world, running, button::right, true);
  out.shortest_jump = measure_jump(ground, world, running, button::right, false);
  out.standing_jump = measure_jump(ground, world, standing, button::right, true);
  out.sprinting_jump = measure_jump(ground, world, sprinting, sprint, true);
  measure_dash(ground, world, standing, out);
  if (!options.limits) return out;

  const MeasuredJump& jump = out.sprinting_jump;
  out.widest_gap = std::isfinite(jump.distance) ? detail::widest_gap(ground, jump)
                                                : MeasuredLimit{.size = endless};
  out.highest_ledge = std::isfinite(jump.height) ? detail::highest_ledge(ground, jump)
                                                 : MeasuredLimit{.size = endless};
  return out;
}

}  // namespace surefoot
