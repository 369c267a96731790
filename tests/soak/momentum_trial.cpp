#include "soak/momentum_trial.hpp"

#include <cmath>
#include <optional>
#include <string_view>

#include "soak/allocation_count.hpp"
#include "soak/body_trial.hpp"
#include "soak/oracle.hpp"
#include "support/random_momentum.hpp"
#include "surefoot/game/sync_test.hpp"

namespace surefoot::testing {
namespace {

constexpr int momentum_trial_steps = 1500;
/// Twenty times the solver's tolerance.
constexpr double momentum_slack = 2e-6;

Vec2 middle_of_box(const Rect& box) {
  return (box.min + box.max) * 0.5;
}

double size_of(Vec2 vector) {
  return std::hypot(vector.x, vector.y);
}

bool cannot_move(const Character& character) {
  return character.state().footing.crushed || character.state().footing.embedded;
}

CharacterState turned(CharacterState state, int quarters) {
  MotorState& motor = state.motor;
  for (Vec2* vector :
       {&state.position, &state.previous, &state.flow, &state.push, &motor.velocity,
        &motor.respawn_point, &motor.contacts.ground_normal, &motor.contacts.ground_velocity}) {
    *vector = testing::turned(*vector, quarters);
  }
  motor.orientation.turn = static_cast<std::uint8_t>((motor.orientation.turn + quarters) % 4);
  return state;
}

class MomentumTrial {
 public:
  MomentumTrial(const RandomScene& scene, int quarters, std::uint64_t seed, Tally& tally)
      : scene_(scene),
        quarters_(quarters),
        random_(~seed),
        player_(seed),
        world_(*make_world(scene.level, scene.tuning.step_rate)),
        hero_(*Character::spawn(world_, scene.tuning, scene.spawns[0])),
        tally_(tally) {
    if (quarters == 0) return;
    turned_world_ = *make_world(testing::turned(scene.level, quarters), scene.tuning.step_rate);
    const Character anywhere = *Character::spawn(*turned_world_, hero_.motor(), {0, -900});
    revision_offset_ = anywhere.state().footing.revision - hero_.state().footing.revision;
  }

  std::string run(int sync_period) {
    for (int step = 1, stuck_steps = 0; step <= momentum_trial_steps && stuck_steps < 60; ++step) {
      const bool disturbed = random_.chance(0.01) && give_command();
      const Character before = hero_;
      const Input input = player_.next();
      const std::size_t allocations = allocation_count();
      if (step % sync_period == 0) {
        const Status same = sync_step_all(world_, {&hero_, 1}, {&input, 1}, {&events_, 1});
        if (!same) return same.error().message;
      } else {
        step_all(world_, {&hero_, 1}, {&input, 1}, {&events_, 1});
        if (allocation_count() != allocations) return "a step allocates";
      }
      std::string_view broken = check_geometry(before, disturbed);
      if (broken.empty() && turned_world_) broken = check_turned(before, input);
      if (!broken.empty()) {
        const Vec2 place = hero_.position() - scene_.room.min;
        return "step " + std::to_string(step) + ": \"" + std::string(broken) + "\" fails at (" +
               std::to_string(place.x) + ", " + std::to_string(place.y) + ") in " +
               std::string(name(hero_.action()));
      }
      count();
      // A ladder may have led it out through the roof.
      if (!in_room(hero_)) break;
      stuck_steps = cannot_move(hero_) ? stuck_steps + 1 : 0;
    }
    return {};
  }

 private:
  /// Returns whether the command may have put the body in another place.
  bool give_command() {
    const double scale = random_.chance(0.1) ? 1000 : 35;
    const double across = random_.between(-scale, scale);
    const Vec2 kick{across, random_.chance(0.5) ? 0 : random_.between(-scale, scale)};
    const int choice = random_.below(quarters_ == 0 ? 5 : 3);
    if (choice < 2) return !hero_.apply(world_, command::Knockback{kick, 0.1});
    const double x = random_.between(1, 23);
    Command order = command::Teleport{scene_.room.min + Vec2{x, random_.between(3, 15)}};
    if (choice == 3) order = command::SetGravity{static_cast<Gravity>(random_.below(4))};
    if (choice == 4) order = command::FlipGravity{};
    return static_cast<bool>(hero_.apply(world_, order));
  }

  bool in_room(const Character& character) const {
    const Vec2 point = middle_of_box(character.bounds());
    const Rect& room = scene_.room;
    return point.x > room.min.x && point.x < room.max.x && point.y > room.min.y &&
           point.y < room.max.y;
  }

  std::string_view check_geometry(const Character& before, bool disturbed) {
    const Rect box = hero_.bounds();
    const Vec2 start = middle_of_box(before.bounds());
    const double moved = size_of(middle_of_box(box) - start);
    if (!std::isfinite(moved + size_of(hero_.velocity()))) return "finite";
    if (events_.has(EventType::embedded) && !disturbed) return "embedded only by an edit";
    if (cannot_move(hero_)) return {};
    const Vec2 reach{moved + 0.1, moved + 0.1};
    oracle_.look(world_, {box.min - reach, box.max + reach}, {});
    if (oracle_.overlaps(box, momentum_slack)) return "never overlapping unless crushed";
    // A climb through a floor of no thickness moves the body by exactly its height.
    const bool may_pass =
        scene_.tuning.ladder.through_floors && moved > hero_.state().size.y - momentum_slack;
    if (disturbed || cannot_move(before) || may_pass || !in_room(before)) return {};
    const double travel = size_of(before.velocity()) / scene_.tuning.step_rate;
    if (!in_room(hero_) || oracle_.crosses(start, middle_of_box(box), 2 * moved + 4 + travel)) {
      return "never across a surface";
    }
    return {};
  }

  /// The twin starts each step from the hero's state, so that rounding cannot build up.
  std::string_view check_turned(const Character& before, const Input& input) {
    CharacterState start = turned(before.state(), quarters_);
    start.footing.revision += revision_offset_;
    Character twin = before;
    twin.restore(start);
    turned_world_->step();
    twin.step(std::as_const(*turned_world_), input);
    const CharacterState wanted = turned(hero_.state(), quarters_);
    const bool same = size_of(twin.position() - wanted.position) < 1e-4 &&
                      size_of(twin.velocity() - wanted.motor.velocity) < 1e-2 &&
                      twin.action() == hero_.action() &&
                      twin.state().motor.orientation == wanted.motor.orientation;
    ++tally_["turned twins"];
    return same ? "" : "the turned world gives the turned run";
  }

  void count() {
    const CharacterState& state = hero_.state();
    const Orientation& orientation = state.motor.orientation;
    ++tally_["steps"];
    if (orientation.lean != 0) ++tally_[orientation.lean == 2 ? "on ceilings" : "on walls"];
    if ((orientation.turn - orientation.lean) % 2 != 0) ++tally_["under sideways gravity"];
    if (orientation.outside != 0) ++tally_["in gravity zones"];
    if (events_.has(EventType::crush)) ++tally_["crushes"];
    if (!state.footing.carrier) return;
    const Result<PlatformPose> pose = world_.platform(state.footing.carrier);
    if (pose && pose->degrees != pose->previous_degrees) ++tally_["on turning platforms"];
  }

  const RandomScene& scene_;
  int quarters_;
  Random random_;
  RandomPlayer player_;
  World world_;
  Character hero_;
  std::optional<World> turned_world_;
  std::uint32_t revision_offset_ = 0;
  Events events_;
  Oracle oracle_;
  Tally& tally_;
};

}  // namespace

std::string run_momentum_trial(std::uint64_t seed, int sync_period, Tally& tally) {
  // The room of one seed in this many is played again, with crates and a crowd.
  constexpr std::uint64_t crowd_period = 6;
  const int quarters = seed % 2 == 0 ? 0 : static_cast<int>(seed % 4);
  const RandomScene scene = random_momentum_scene(seed, quarters == 0);
  std::string fault = MomentumTrial(scene, quarters, seed, tally).run(sync_period);
  if (!fault.empty() || seed % crowd_period != 0) return fault;
  return run_body_trial(scene, seed, sync_period, tally);
}

std::span<const std::pair<const char*, double>> least_momentum_shares() {
  static constexpr std::pair<const char*, double> shares[] = {
      {"turned twins", 0.2},      {"on walls", 0.001},
      {"on ceilings", 0.00005},   {"under sideways gravity", 0.05},
      {"in gravity zones", 0.02}, {"on turning platforms", 0.005},
      {"crushes", 0.00005}};
  return shares;
}

}  // namespace surefoot::testing
