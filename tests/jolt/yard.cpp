#include "jolt/yard.hpp"

#include <algorithm>
#include <cmath>
#include <random>
#include <sstream>
#include <vector>

#include "base/space.hpp"
#include "jolt/shapes.hpp"
#include "surefoot/jolt/game3d.hpp"
#include "surefoot/motor/presets.hpp"

namespace surefoot::test3d {
namespace {

using detail::length;
using detail::level_part;

constexpr double half_yard = 5;
constexpr double roof = 9;
/// The deepest overlap with fixed geometry that is put down to rounding, in metres.
constexpr double deepest_overlap = 0.002;
/// How far a step may move the body beyond what its speed explains. The solver eases it out of
/// crates, and it slides round edges.
constexpr double movement_slack = 0.06;
/// How much speed, in m/s, a step may add beyond what steering, gravity and crates explain.
constexpr double speed_slack = 0.5;
/// A moving block squeezes the body out of a wedge at up to this many times its own speed.
constexpr double sharpest_squeeze = 4;

class Dice {
 public:
  explicit Dice(std::uint32_t seed) : random_(seed) {}
  bool one_in(unsigned n) { return random_() % n == 0; }
  double between(double least, double most) {
    return least + (most - least) * static_cast<double>(random_() % 10001) / 10000;
  }
  double within(double most) { return between(-most, most); }

 private:
  std::mt19937 random_;
};

/// A closed room full of slabs, beams, overhangs and crates. Half of them have a moving block.
Level3d tight_yard(Dice& dice) {
  const double far = half_yard + 1;
  Level3d level{.spawn = {0, 5, 0},
                .boxes = {block({-far, -1, -far}, {far, 0, far}),
                          block({-far, roof, -far}, {far, roof + 1, far})}};
  for (const double side : {-half_yard - 0.1, half_yard}) {
    level.boxes.push_back(block({side, 0, -far}, {side + 0.1, roof, far}));
    level.boxes.push_back(block({-far, 0, side}, {far, roof, side + 0.1}));
  }
  for (int i = 0; i < 14; ++i) {
    const double tilt = dice.one_in(2) ? 6 : 45;
    level.boxes.push_back(
        {{dice.within(half_yard), dice.between(0, 2.8), dice.within(half_yard)},
         {dice.between(0.2, 3), dice.between(0.1, 1.2), dice.between(0.2, 3)},
         rotation_from_degrees({dice.one_in(3) ? 0 : dice.within(tilt), dice.between(0, 90), 0})});
  }
  for (int i = 0; i < 4; ++i) {
    const double side = dice.between(0.1, 1);
    const Vec3 center{i % 2 == 0 ? -2.5 : 2.5, 5.5, i < 2 ? -2.5 : 2.5};
    level.boxes.push_back(
        {center, {side, dice.between(0.1, 1), side}, {}, std::exp(dice.between(0, 6))});
  }
  if (dice.one_in(2)) {
    const auto place = [&] {
      return Vec3{dice.within(half_yard), dice.between(0, 1.5), dice.within(half_yard)};
    };
    const Vec3 size{dice.between(1, 3), dice.between(0.2, 2), dice.between(1, 3)};
    const Vec3 from = place();
    const Vec3 to = place();
    level.platforms = {shuttle(size, from, to, dice.between(0.5, 3))};
    level.platforms[0].rotation = rotation_from_degrees({0, dice.between(0, 90), 0});
  }
  return level;
}

void change_input(Dice& dice, Input& input) {
  if (dice.one_in(25)) {
    input = {.held = dice.one_in(3) ? button::run : 0,
             .stick = {dice.within(1), dice.one_in(4) ? dice.within(1) : 1}};
  }
  if (dice.one_in(20)) input.look = dice.one_in(2) ? Vec2{} : Vec2{dice.within(5), 0};
  if (dice.one_in(20)) input.held ^= button::jump;
  if (dice.one_in(120)) input.held ^= button::crouch;
  if (dice.one_in(120)) input.held ^= button::slide;
  input.pressed = dice.one_in(100) ? button::dash : 0;
}

/// The speed of the fastest point of any crate that is near the player.
double fastest_crate(const Game3d& game, const Level3d& level, double dt) {
  double fastest = 0;
  for (std::size_t i = 0; i < level.boxes.size(); ++i) {
    if (level.boxes[i].mass == 0) continue;
    const Pose3d from = game.box(i, 0);
    const Pose3d to = game.box(i, 1);
    if (distance(to.center, game.state().position + Vec3{0, 0.9, 0}) > 2.2) continue;
    for (const Vec3 corner : {Vec3{1, 1, 1}, {1, 1, -1}, {1, -1, 1}, {-1, 1, 1}}) {
      const Vec3 size = level.boxes[i].size * 0.5;
      const Vec3 arm{corner.x * size.x, corner.y * size.y, corner.z * size.z};
      const double turn = distance(rotated(to.rotation, arm), rotated(from.rotation, arm));
      fastest = std::max(fastest, (distance(to.center, from.center) + turn) / dt);
    }
  }
  return fastest;
}

double world_speed(const Character3dState& state) {
  return length(state.velocity + state.ground.velocity);
}

/// The speed that the player's own moves can have given it in this step.
double speed_of_moves(const Tuning& t, const Character3dState& before, const Events& events) {
  const double run = t.run.sprint_speed.value_or(t.run.speed);
  double level = std::max(length(level_part(before.velocity)), run);
  double vertical = std::abs(before.velocity.y);
  if (events.has(EventType::dash)) level = std::max(level, t.dash.speed);
  if (const Event* jump = events.find(EventType::jump)) {
    vertical = std::max(vertical, jump->value);
    if (jump->jump_kind() == JumpKind::wall) level += t.wall_jump.away_speed;
  }
  if (t.strafe.enabled) level += t.strafe.thrust_rate * run / t.step_rate;
  if (t.ledge.grab) vertical = std::max(vertical, t.ledge.pull_up_speed);
  const double falling = *t.fall.gravity * std::max(t.fall.gravity_factor, 1.0) / t.step_rate;
  return std::hypot(level, vertical + falling) + length(before.ground.velocity) +
         (before.ground.on ? length(before.lift) + t.slope.creep_speed : 0);
}

}  // namespace

double depth_in(const Box3d& box, const Character3dState& body) {
  const Rotation back{-box.rotation.x, -box.rotation.y, -box.rotation.z, box.rotation.w};
  const double radius = body.width / 2;
  const auto gap_at = [&](double height) {
    const Vec3 p = rotated(back, body.position + Vec3{0, height, 0} - box.center);
    const auto out = [](double at, double size) { return std::max(std::abs(at) - size / 2, 0.0); };
    return length(Vec3{out(p.x, box.size.x), out(p.y, box.size.y), out(p.z, box.size.z)});
  };
  double low = radius;
  double high = body.height - radius;
  if (gap_at(body.height / 2) > body.height / 2) return 0;
  // The distance to a convex shape has one minimum along the axis.
  for (int i = 0; i < 16; ++i) {
    const double third = (high - low) / 3;
    if (gap_at(low + third) < gap_at(high - third)) {
      high -= third;
    } else {
      low += third;
    }
  }
  return std::max(radius - gap_at(low), 0.0);
}

std::optional<std::string> play_yard(std::uint32_t seed) {
  std::vector<std::string_view> names;
  for (const Preset& each : presets()) {
    if (each.tuning().dimensions == 3) names.push_back(each.name);
  }
  const std::string_view name = names[seed % names.size()];
  const Tuning asked = *preset(name);
  const Tuning tuning = Motor::make({asked}, 1, asked.step_rate)->tuning();
  const double dt = 1 / tuning.step_rate;
  Dice dice(seed);
  const Level3d level = tight_yard(dice);
  const Level3d as_played = dice.one_in(4) ? meshed(level) : level;
  const std::unique_ptr<Game3d> game = *Game3d::make(as_played, asked);

  Input input;
  double crates_before = 0;
  for (int step = 0; step < steps_per_yard; ++step) {
    change_input(dice, input);
    const Character3dState before = game->state();
    const Events events = game->step(input);
    const Character3dState& now = game->state();
    const auto violation = [&](const char* what, double value, double limit) {
      std::ostringstream text;
      text << "seed " << seed << " (" << name << "), step " << step << ": " << what << " " << value
           << ", against a limit of " << limit;
      return text.str();
    };

    // Only the moving block can crush, and the game then puts the player back at the spawn.
    const bool by_platform =
        !level.platforms.empty() && distance(game->platform(0, 1).center, before.position) < 4;
    if (by_platform && events.has(EventType::crush)) continue;
    const double platform = by_platform ? level.platforms[0].path.speed : 0;
    const double crates = fastest_crate(*game, as_played, dt);
    const double speed =
        speed_of_moves(tuning, before, events) + std::max(crates, crates_before) + platform;
    crates_before = crates;
    if (world_speed(now) > speed + speed_slack) {
      return violation("the speed is", world_speed(now), speed + speed_slack);
    }
    const Vec3 moved = now.position - before.position;
    const double across = (1.25 * speed + sharpest_squeeze * platform) * dt + movement_slack;
    if (length(level_part(moved)) > across) {
      return violation("it moved sideways by", length(level_part(moved)), across);
    }
    // The round foot can hang up to its radius beneath the edge that it steps from or onto.
    const double upright = across + tuning.body.step_up + tuning.body.width / 2;
    if (std::abs(moved.y) > upright) return violation("it moved up or down by", moved.y, upright);
    for (const Box3d& box : level.boxes) {
      const double depth = box.mass > 0 ? 0 : depth_in(box, now);
      if (depth > deepest_overlap) return violation("it overlaps a box by", depth, deepest_overlap);
    }
    if (events.has(EventType::embedded) || events.has(EventType::respawn)) {
      return violation("it was embedded or lost at height", now.position.y, 0);
    }
  }
  return {};
}

}  // namespace surefoot::test3d
