#include "soak/game_trial.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "soak/allocation_count.hpp"
#include "soak/mechanism_model.hpp"
#include "soak/oracle.hpp"
#include "support/random_mechanisms.hpp"
#include "surefoot/game/stepper.hpp"
#include "surefoot/game/sync_test.hpp"

namespace surefoot::testing {
namespace {

constexpr int steps_per_game = 1200;
/// Twenty times the solver's tolerance.
constexpr double game_overlap_slack = 2e-6;
/// A `PlayerState` holds 32 changes, and flags and switches need some of them.
constexpr std::size_t most_parts_for_a_stepper = 16;

/// Runs the flag "clock", and makes every other character chase the first player.
class Chase : public Logic {
 public:
  std::string_view name() const override { return "chase"; }
  std::size_t memory_size() const override { return 1; }

  void step(LogicContext& context) const override {
    const auto steps = static_cast<int>(++context.memory[0]);
    *context.set_flag("clock", steps / clock_period % 2 == 1);
    const Game& game = context.game;
    for (std::size_t i = game.player_count(); i < game.character_count(); ++i) {
      const bool is_left = game.character().position().x < game.character(i).position().x;
      const Buttons jump = steps % 40 < 20 ? button::jump : Buttons{};
      context.drive(i, {.held = (is_left ? button::left : button::right) | jump});
    }
    if (game.events().has(EventType::stomp)) {
      *context.apply(command::ToPlayer{0, command::Freeze{0.05}});
    }
  }
};

Vec2 anywhere_in(const Level& level, Random& random) {
  return level.grids[0].origin + Vec2{random.between(1, 23), random.between(4, 15)};
}

/// Makes every character solid and able to shove and carry, and drops crates into each level.
void add_crates_and_shoving(GameSetup& setup, Random& random) {
  setup.player_layers = 1;
  setup.characters[0].layers = 1;
  for (Moveset& player : setup.players) {
    player.tuning.push.characters = true;
    player.tuning.carry.enabled = true;
  }
  for (Level& level : setup.levels) {
    for (int i = 0; i < 4; ++i) {
      const Vec2 corner = anywhere_in(level, random) - Vec2{0, 3};
      level.crates.push_back({.area = {corner, corner + Vec2{0.8, 0.8}}, .pushable = true});
    }
  }
}

GameSetup random_setup(Random& random) {
  GameSetup setup;
  const int levels = 1 + random.below(2);
  for (int i = 0; i < levels; ++i) {
    RandomScene scene = random_scene(random.bits());
    add_random_mechanisms(scene.level, scene.room, random);
    scene.level.name = std::to_string(i);
    for (const MarkerKind kind : {MarkerKind::exit, MarkerKind::door, MarkerKind::checkpoint}) {
      const Vec2 corner = anywhere_in(scene.level, random);
      const bool leads = kind != MarkerKind::checkpoint;
      scene.level.markers.push_back({.kind = kind,
                                     .area = {corner, corner + Vec2{1, 2}},
                                     .to_level = leads ? std::to_string((i + 1) % levels) : "",
                                     .keeps_motion = kind == MarkerKind::exit});
    }
    setup.levels.push_back(scene.level);
    if (i == 0) setup.players.push_back({scene.tuning});
  }
  setup.rules.death_time = random.between(0, 0.2);
  setup.rules.warp_time = random.between(0, 0.2);
  if (random.chance(0.4)) return setup;

  for (int i = random.below(3); i > 0; --i) setup.players.push_back({random_tuning(random)});
  setup.logic = std::make_shared<Chase>();
  setup.characters.push_back({.moveset = setup.players[0], .spawn = setup.levels[0].spawn});
  if (random.chance(0.5)) add_crates_and_shoving(setup, random);
  return setup;
}

GameCommand random_order(Random& random, const Game& game) {
  const auto player =
      static_cast<std::uint32_t>(random.below(static_cast<int>(game.character_count())));
  const std::uint32_t level = game.progress(player).level;
  const Level& data = game.level(level);
  const auto any_of = [&](const auto& list) {
    return list[random.below(static_cast<int>(list.size()))];
  };
  if (random.chance(0.02)) return command::Restart{};
  if (random.chance(0.4)) {
    return command::ToPlayer{player, command::Teleport{anywhere_in(data, random)}};
  }
  if (random.chance(0.15)) {
    const TileGrid& grid = data.grids[0];
    for (;;) {
      const int cell = random.below(grid.width * grid.height);
      const TileId tile = grid.cells[cell];
      if (tile == tile::empty || grid.types[tile - 1U].mechanism == Mechanism{}) continue;
      return command::SetTile{level, 0, cell % grid.width, cell / grid.width,
                              random.chance(0.5) ? tile : tile::solid};
    }
  }
  const LevelColliders& ids = game.colliders(level);
  const std::array<Command, 9> commands{
      command::Launch{random.between(5, 25), random.chance(0.5), random.chance(0.5)},
      command::Knockback{{random.between(-20, 20), random.between(-20, 5)}, 0.1},
      command::Refill{},
      command::SetFacing{random.below(3) - 1, random.chance(0.3)},
      command::Freeze{random.between(0, 0.4)},
      command::SetMask{random.chance(0.5) ? 1U : ~0U},
      command::FlipGravity{},
      command::Lift{},
      command::Throw{{random.between(-9, 9), -5}}};
  if (random.chance(0.6)) return command::ToPlayer{player, any_of(commands)};
  const std::array<GameCommand, 4> orders{
      command::SetFlag{any_of(std::array{"key", "once", "toggle"}), random.chance(0.5)},
      command::SetEnabled{level, any_of(ids.shapes), random.chance(0.5)},
      command::SetEnabled{level, any_of(ids.platforms), random.chance(0.5)}, command::Kill{player}};
  return any_of(orders);
}

class GameTrial {
 public:
  GameTrial(const Game& start, Random& random, Tally& tally)
      : game_(start), before_(start), random_(random), tally_(tally), model_(game_, tally) {
    for (std::size_t i = 0; i < game_.player_count(); ++i) players_.emplace_back(random.bits());
    inputs_.resize(players_.size());
  }

  std::string run(int sync_period) {
    for (int step = 1; step <= steps_per_game; ++step) {
      if (random_.chance(0.03)) send(random_order(random_, game_));
      for (std::size_t i = 0; i < inputs_.size(); ++i) {
        inputs_[i] = players_[i].next();
        if (random_.chance(0.05)) inputs_[i].pressed |= button::carry;
      }
      std::string broken = step_and_roll_back(step % sync_period == 0);
      for (std::size_t i = 0; i < inputs_.size(); ++i) {
        if (!game_.events(i).overflowed()) continue;
        // The model cannot follow a step whose events were lost.
        ++tally_["games ended by too many events"];
        return broken;
      }
      if (broken.empty()) broken = model_.follow_step();
      if (broken.empty()) broken = check_stepper();
      if (broken.empty()) broken = check_crates();
      for (std::size_t i = 0; i < game_.character_count() && broken.empty(); ++i) {
        broken = check_body(i);
        count(i);
      }
      if (!broken.empty()) return "step " + std::to_string(step) + ": " + broken;
      ++tally_["steps"];
    }
    return {};
  }

 private:
  void send(const GameCommand& order) {
    if (!game_.apply(order)) return;
    model_.follow(order);
    stepper_.reset();
    ++tally_["commands"];
  }

  std::string step_and_roll_back(bool with_sync_test) {
    before_ = game_;
    const std::size_t allocations = allocation_count();
    game_.step(inputs_);
    if (allocation_count() != allocations) return "a step allocates";
    if (!with_sync_test) return {};

    const std::uint64_t first_hash = game_.hash();
    game_ = before_;
    if (allocation_count() != allocations) return "a rollback allocates";
    if (const Status same = sync_step(game_, inputs_); !same) return same.error().message;
    ++tally_["sync tests"];
    return game_.hash() == first_hash ? "" : "a step after a rollback has another result";
  }

  /// A stepper plays along from one command to the next. It knows nothing of other characters.
  std::string check_stepper() {
    if (game_.character_count() > 1 || before_.progress().phase == Phase::restarting ||
        model_.changed_parts() > most_parts_for_a_stepper) {
      stepper_.reset();
      return {};
    }
    if (!stepper_) {
      stepped_ = stepper_.emplace(game_).start();
      return {};
    }
    const std::size_t allocations = allocation_count();
    const Events events = stepper_->step(stepped_, inputs_[0]);
    if (allocation_count() != allocations) return "a stepper allocates";
    ++tally_["steps of a stepper"];
    if (const auto difference = first_difference(stepped_.character, game_.character().state())) {
      return "a stepper differs in " + *difference;
    }
    if (stepped_.progress != game_.progress()) return "a stepper's progress differs";
    return std::ranges::equal(events, game_.events()) ? "" : "a stepper's events differ";
  }

  /// Bodies are left out, because the trials of bodies check them against each other.
  bool overlaps_level(std::uint32_t level, const Rect& box) {
    World world = game_.world(level);
    for (const ColliderId crate : game_.colliders(level).crates) *world.set_enabled(crate, false);
    for (std::size_t i = 0; i < game_.character_count(); ++i) {
      const ColliderId own = game_.character(i).state().collider;
      if (own && game_.progress(i).level == level) *world.set_enabled(own, false);
    }
    oracle_.look(world, {box.min - Vec2{1, 1}, box.max + Vec2{1, 1}}, {});
    return oracle_.overlaps(box, game_overlap_slack);
  }

  std::string check_crates() {
    if (model_.geometry_changed() || game_.events().has(EventType::restart)) return {};
    for (std::uint32_t level = 0; level < game_.setup().levels.size(); ++level) {
      for (const ColliderId id : game_.colliders(level).crates) {
        const BodyPose crate = *game_.world(level).body(id);
        if (crate.present && overlaps_level(level, crate.bounds)) return "a crate overlaps a solid";
        if (crate.moved.x != 0) ++tally_["sideways moves of crates"];
      }
    }
    return {};
  }

  std::string check_body(std::size_t index) {
    const Character& body = game_.character(index);
    const CharacterState& state = body.state();
    const std::string who = "character " + std::to_string(index);
    if (!std::isfinite(state.position.x + state.position.y + body.velocity().x +
                       body.velocity().y)) {
      return who + " is not finite";
    }
    // A body finds out in its next step that it has been put in a wall, or that a gate has shut.
    const Events& events = game_.events(index);
    if (model_.geometry_changed() || game_.progress(index).phase != Phase::playing ||
        events.has(EventType::respawn) || events.has(EventType::warp_ended) ||
        events.has(EventType::restart) || state.footing.crushed || state.footing.embedded) {
      return {};
    }
    ++tally_["overlap checks"];
    if (!overlaps_level(game_.progress(index).level, body.bounds())) return {};
    return who + " overlaps a solid in " + std::string(name(body.action())) +
           ", and is neither crushed nor embedded";
  }

  void count(std::size_t index) {
    const CharacterState& state = game_.character(index).state();
    if (state.push != Vec2{}) ++tally_["steps in fans"];
    if (state.motor.down < 0) ++tally_["steps upside down"];
    if (index >= game_.player_count() && state.position != state.previous) ++tally_["driven moves"];
    const Level& level = game_.level(game_.progress(index).level);
    for (const Event& event : game_.events(index)) {
      if (event.type == EventType::bounce && event.collider) ++tally_["springs"];
      if (event.type == EventType::lifted) ++tally_["lifts"];
      if (event.type == EventType::goal) ++tally_["goal edges"];
      if (event.type == EventType::restart) ++tally_["restarts"];
      if (event.type == EventType::warp_started && level.markers[event.tag].keeps_motion) {
        ++tally_["exits that keep motion"];
      }
    }
  }

  Game game_;
  Game before_;
  Random& random_;
  Tally& tally_;
  MechanismModel model_;
  Oracle oracle_;
  std::vector<RandomPlayer> players_;
  std::vector<Input> inputs_;
  std::optional<Stepper> stepper_;
  PlayerState stepped_;
};

}  // namespace

std::string run_game_trial(std::uint64_t seed, int sync_period, Tally& tally) {
  Random random(seed);
  // A mechanism may cover the spawn, and a grant may not suit a random tuning.
  constexpr int most_attempts = 100;
  for (int attempt = 1;; ++attempt) {
    const Result<Game> game = Game::make(random_setup(random));
    if (game) return GameTrial(*game, random, tally).run(sync_period);
    if (attempt == most_attempts) return game.error().message;
  }
}

std::span<const std::pair<const char*, double>> least_game_shares() {
  constexpr double rare = 0.00002;
  static constexpr std::pair<const char*, double> shares[] = {{"overlap checks", 0.8},
                                                              {"steps of a stepper", 0.1},
                                                              {"steps of waiting platforms", 0.05},
                                                              {"driven moves", 0.05},
                                                              {"steps in fans", 0.005},
                                                              {"steps upside down", 0.01},
                                                              {"keys", rare},
                                                              {"switch once", rare},
                                                              {"switch toggle", rare},
                                                              {"switch hold", rare},
                                                              {"switch timed", rare},
                                                              {"switch timed hold", rare},
                                                              {"switch timed toggle", rare},
                                                              {"springs", rare},
                                                              {"crumbled cells", rare},
                                                              {"crumbled shapes", rare},
                                                              {"returns", rare},
                                                              {"returns put off", rare},
                                                              {"broken cells", rare},
                                                              {"broken shapes", rare},
                                                              {"stomps", rare},
                                                              {"refills", rare},
                                                              {"grants", rare},
                                                              {"timed grants", rare},
                                                              {"goal edges", rare},
                                                              {"exits that keep motion", rare},
                                                              {"restarts", rare},
                                                              {"lifts", rare},
                                                              {"sideways moves of crates", 0.005},
                                                              {"steps of crates on plates", 0.005}};
  return shares;
}

}  // namespace surefoot::testing
