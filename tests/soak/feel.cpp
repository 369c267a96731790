#include "soak/feel.hpp"

#include <cmath>
#include <vector>

namespace surefoot::testing {
namespace {

constexpr double steady_seconds = 1.5;
/// In tiles. A body with this much room beside it is not walled in.
constexpr double elbow_room = 0.1;

PlayOn player_from(const World& start, const Character& first, const Moment& last, Tally& tally) {
  return [&](std::span<const Input> inputs) {
    World world = start;
    Character character = first;
    Oracle oracle;
    Moments moments{last};
    moments.reserve(inputs.size() + 1);
    for (const Input& input : inputs) {
      world.step();
      const CharacterState before = character.state();
      const Events events = character.step(world, input);
      oracle.look_along(world, before, character.state(), character.motor().tuning());
      moments.push_back(observe(oracle, character.state(), character.motor(), input, events));
    }
    tally["probe steps"] += inputs.size();
    return moments;
  };
}

/// A tuning can be too sluggish to move, and ground too slippery to push against.
bool can_walk(const Character& character) {
  const Tuning& t = character.motor().tuning();
  const auto brisk = [](const Tuning::Steering& steering) {
    return steering.acceleration.value_or(1) >= 1 && steering.acceleration_rate.value_or(1) >= 1 &&
           steering.turn_factor > 0.1;
  };
  const MotorState& state = character.state().motor;
  return t.run.speed >= 1 && t.run.air_factor > 0.1 && t.crouch.crawl_speed > 0.1 &&
         brisk(t.ground) && brisk(t.air) && state.contacts.grip > 0.1F &&
         (state.action != Action::swim || t.swim.rate >= 1);
}

bool has_room_beside(const World& world, const Character& character) {
  const Rect box = character.bounds();
  const Vec2 aside{elbow_room, 0};
  Oracle oracle;
  oracle.look(world, {box.min - aside, box.max + aside}, {});
  return !oracle.overlaps({box.min - aside, box.max}, 1e-5) ||
         !oracle.overlaps({box.min, box.max + aside}, 1e-5);
}

}  // namespace

Moment observe(const Oracle& oracle, const CharacterState& now, const Motor& motor,
               const Input& input, const Events& events) {
  Moment moment = moment_of(now, motor, input, events);
  const Oracle::Surroundings& near = oracle.surroundings();
  moment.near_slope = near.slope;
  moment.outside_speed = near.speed;
  // A solid character that was held may have left so fast that it is already out of sight.
  if (now.collider && moment.action == Action::wall_hang && now.motor.wall.side == 0) {
    moment.place_motion.reset();
  }
  if (!oracle.platform_near()) return moment;
  constexpr Actions holding =
      actions(Action::wall_hang, Action::wall_climb, Action::ledge_hang, Action::ladder);
  moment.place_motion.reset();
  // Solid characters take turns to move, so one that is held may move after its holder.
  if (near.common_motion && !now.collider &&
      (moment.grounded || (actions(moment.action) & holding) != 0)) {
    moment.place_motion = Vec3{near.common_motion->x, -now.motor.down * near.common_motion->y, 0};
  }
  return moment;
}

std::string probe_feel(const World& world, const Character& character, const Moment& last,
                       Tally& tally) {
  const Tuning& tuning = character.motor().tuning();
  const PlayOn play_on = player_from(world, character, last, tally);
  const std::vector<Input> held(static_cast<std::size_t>(steady_seconds * tuning.step_rate),
                                last.input);
  const Moments steady = play_on(held);
  std::string fault = check_steadiness(steady, tuning, Place::varied);
  if (fault.empty()) fault = check_holds(steady, tuning);
  if (fault.empty()) fault = check_moves_end(steady, tuning);
  if (fault.empty() && !last.grounded && last.velocity.y > 0) {
    int compared = 0;
    fault = check_press_keeps_launch(play_on, last.input, tuning, &compared);
    tally["launches compared"] += static_cast<std::uint64_t>(compared);
  }
  if (fault.empty() && can_walk(character) && has_room_beside(world, character)) {
    fault = check_can_move(play_on, tuning);
  }
  return fault;
}

}  // namespace surefoot::testing
