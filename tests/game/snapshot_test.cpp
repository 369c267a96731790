#include "surefoot/game/snapshot.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "scenes.hpp"
#include "surefoot/game/stepper.hpp"
#include "surefoot/game/sync_test.hpp"

namespace surefoot::game_test {
namespace {

bool same_events(const Events& a, const Events& b) {
  return std::ranges::equal(a, b);
}

/// A busy game in which every kind of command has left its trace.
Game used_game() {
  Game game = *Game::make(busy_setup(2));
  for (const GameCommand& command : std::initializer_list<GameCommand>{
           command::Retune{1, *preset("runner"), {*preset("glider")}},
           command::ToPlayer{1, command::ApplyModifier{0, 9}},
           command::SetTile{1, 0, 2, 1, tile::water}, command::TeleportPlatform{0, 0, {6.1, 2.3}},
           command::MovePlatform{0, 1, {10, 2}}}) {
    EXPECT_TRUE(game.apply(command));
  }
  for (std::uint64_t step = 0; step < 100; ++step) {
    const Input inputs[] = {{button::left}, restless_input(1, step)};
    game.step(inputs);
  }
  EXPECT_TRUE(game.apply(command::MovePlatform{0, 1, {9, 2}}));
  EXPECT_TRUE(game.apply(command::Kill{1}));
  return game;
}

TEST(GameSnapshot, LoadsIntoAFreshGameWithTheSameFuture) {
  Game game = used_game();
  ASSERT_GT(game.pickups().collected, 0U);
  Game other = *Game::make(busy_setup(2));
  ASSERT_TRUE(load(other, save(game)));
  EXPECT_EQ(save(other), save(game));
  for (std::uint64_t step = 0; step < 300; ++step) {
    ASSERT_EQ(first_difference(game, other), std::nullopt);
    ASSERT_EQ(game.hash(), other.hash());
    const Input inputs[] = {restless_input(2, step), restless_input(3, step)};
    game.step(inputs);
    other.step(inputs);
  }
}

TEST(GameSnapshot, LoadingUndoesWhatCameLater) {
  const Game fresh = *Game::make(busy_setup(2));
  Game game = used_game();
  ASSERT_TRUE(load(game, save(fresh)));
  EXPECT_EQ(game.hash(), fresh.hash());
  EXPECT_EQ(save(game), save(fresh));
}

TEST(GameSnapshot, ACopyIsNotChangedByItsOriginal) {
  Game game = *Game::make(busy_setup());
  const Game copy = game;
  const Bytes before = save(copy);
  ASSERT_TRUE(game.apply(command::SetTile{0, 0, 1, 1, tile::solid}));
  ASSERT_TRUE(game.apply(command::TeleportPlatform{0, 0, {1, 1}}));
  hold(game, button::left, 100);
  EXPECT_EQ(save(copy), before);
}

TEST(GameSnapshot, DamageIsRefusedAndTheGameUntouched) {
  const Bytes file = save(used_game());
  Game game = *Game::make(busy_setup(2));
  const Bytes before = save(game);
  for (std::size_t at = 0; at < file.size(); ++at) {
    Bytes altered = file;
    altered[at] ^= 0x10U;
    ASSERT_FALSE(load(game, altered)) << at;
    ASSERT_FALSE(load(game, std::span(file).first(at))) << at;
  }
  EXPECT_EQ(save(game), before);
}

TEST(GameSnapshot, OneOfAnotherSetupIsRefused) {
  GameSetup setup = busy_setup(2);
  setup.levels[1].markers[0].area.max.x += 1;
  for (const GameSetup& other : {setup, busy_setup(1)}) {
    Game game = *Game::make(other);
    EXPECT_EQ(load(game, save(used_game())).error().message,
              "the snapshot is of a game with other levels, rules, players or abilities");
  }
}

TEST(CharacterSnapshot, AnImpossibleStateIsRefusedByName) {
  const World world = *World::make();
  Character target = *Character::spawn(world, plain_tuning(), {});
  const CharacterState before = target.state();
  const auto message = [&](void (*spoil)(CharacterState&)) {
    Character source = target;
    CharacterState state = before;
    state.position.x = 5;
    spoil(state);
    source.restore(state);
    const std::string text = load(target, save(source)).error().message;
    return text.substr(text.rfind(": ") + 2);
  };
  EXPECT_EQ(message([](CharacterState& s) { s.motor.velocity.y = std::nan(""); }),
            "motor.velocity.y is out of range");
  EXPECT_EQ(message([](CharacterState& s) { s.motor.down = 0; }), "motor.down is out of range");
  EXPECT_EQ(message([](CharacterState& s) { s.size.x = -1; }), "size is out of range");
  EXPECT_EQ(message([](CharacterState& s) { s.zones.count = 8; }), "zones.count is out of range");
  EXPECT_EQ(target.state(), before);

  const World pixels = *World::make({.tile_size = 16});
  EXPECT_FALSE(load(target, save(*Character::spawn(pixels, plain_tuning(), {}))));
  EXPECT_EQ(load(target, save(world)).error().message,
            "not a character snapshot, but a world snapshot");
}

TEST(WorldSnapshot, KeepsIdsStaleIdsAndTheNextIds) {
  World world = *World::make({.tile_size = 2, .step_rate = 50, .y_up = true, .fall_limit = -90});
  const Shape box{corners({{0, 0}, {4, 1}}), {.tag = 3}};
  const ColliderId gone = *world.add_shape(box);
  const ColliderId grid = *world.add_tiles(3, 2, [](int x, int y) { return (x + y) % 5; }, {7, 9});
  const ColliderId also_gone = *world.add_platform({box});
  const ColliderId driven = *world.add_platform({box, {{{{20, 3}}}}});
  const ColliderId lift = *world.add_platform({box, {{{{30, 0}}, {{30, 9}}}, 3}});
  Character solid = *Character::spawn(world, plain_tuning(), {50, 0});
  ASSERT_TRUE(solid.make_solid(world, 2));
  ASSERT_TRUE(world.remove(gone) && world.remove(also_gone));
  ASSERT_TRUE(world.set_tile(grid, 0, 0, tile::ladder) && world.move_platform(driven, {21, 4}));
  world.step();
  ASSERT_TRUE(world.teleport_platform(lift, {40, 1}));

  World loaded = *World::make();
  ASSERT_TRUE(load(loaded, save(world)));
  EXPECT_EQ(loaded.settings(), world.settings());
  EXPECT_EQ(loaded.hash(), world.hash());
  EXPECT_FALSE(loaded.contains(gone));
  EXPECT_EQ(*loaded.tile(grid, 0, 0), tile::ladder);
  EXPECT_EQ(loaded.platform(driven)->velocity, (Vec2{50, 50}));
  EXPECT_EQ(loaded.platform(lift)->position, world.platform(lift)->position);
  EXPECT_EQ(loaded.overlap(solid.bounds()), 1U);
  for (int i = 0; i < 3; ++i) EXPECT_EQ(*loaded.add_shape(box), *world.add_shape(box));

  for (const WorldSettings& other : {WorldSettings{1, 50}, WorldSettings{2, 60}}) {
    EXPECT_EQ(load(loaded, save(*World::make(other))).error().message,
              "the snapshot is of a world with another tile size or step rate");
    EXPECT_EQ(loaded.hash(), world.hash());
  }
}

struct Moment {
  World world;
  Character character;
  Events events{};

  void step(const Input& input) {
    world.step();
    events = character.step(world, input);
  }
};

/// Rides a one-way platform, drops through it and buffers a jump before landing, over and over.
Input fault_22_input(int step, double direction) {
  const int phase = step % 150;
  if (phase == 40) return {button::down | button::jump};
  if (phase >= 54 && phase < 80) return {button::jump};
  return {.stick = {phase > 100 && phase < 105 ? direction : 0, 0}};
}

Moment fault_22_start(double direction, Vec2 offset, bool reversed) {
  World world = *World::make();
  const Platform floor{{corners({{-50, 2.5}, {50, 4}})}, {{{{offset.x, offset.y}}}}};
  const Platform ferry{{corners({{-4, 0}, {4, 0.5}}), {.kind = Kind::one_way}},
                       {{{{offset.x, offset.y}}, {{offset.x + 2 * direction, offset.y}}}, 1.7}};
  for (const Platform& each : {reversed ? ferry : floor, reversed ? floor : ferry}) {
    EXPECT_TRUE(world.add_platform(each));
  }
  Tuning tuning = plain_tuning();
  tuning.jump.buffer_time = 0.15;
  return {world, *Character::spawn(world, tuning, offset)};
}

void expect_same_futures(double direction, Vec2 offset, bool reversed, int horizon) {
  constexpr int steps = 600;
  std::vector<Moment> run{fault_22_start(direction, offset, reversed)};
  int rides = 0;
  int drops = 0;
  int buffered_jumps = 0;
  for (int step = 0; step < steps; ++step) {
    Moment next = run.back();
    next.step(fault_22_input(step, direction));
    rides += next.character.state().motor.contacts.ground_velocity.x != 0;
    drops += next.character.action() == Action::drop;
    buffered_jumps += next.events.has(EventType::jump) && step % 150 > 54;
    run.push_back(next);
  }
  ASSERT_GT(rides, 300);
  ASSERT_EQ(drops, 4);
  ASSERT_EQ(buffered_jumps, 4);

  Moment used = run.back();
  for (int saved = 0; saved < steps; ++saved) {
    used = run[saved];
    Moment fresh{*World::make(), run[0].character};
    ASSERT_TRUE(load(fresh.world, save(run[saved].world)));
    ASSERT_TRUE(load(fresh.character, save(run[saved].character)));
    for (Moment* moment : {&used, &fresh}) {
      for (int step = saved; step < std::min(steps, saved + horizon); ++step) {
        moment->step(fault_22_input(step, direction));
        const Moment& first = run[step + 1];
        ASSERT_TRUE(hash(moment->character.state()) == hash(first.character.state()) &&
                    moment->world.hash() == first.world.hash() &&
                    same_events(moment->events, first.events))
            << "saved at " << saved << ", step " << step;
      }
      ASSERT_EQ(first_difference(moment->character.state(),
                                 run[std::min(steps, saved + horizon)].character.state()),
                std::nullopt);
    }
  }
}

TEST(F22, EveryRestoredStateGivesTheSameFuture) {
  expect_same_futures(1, {}, false, 600);
}

TEST(F22, AlsoMirroredFarAwayAndBuiltInAnotherOrder) {
  expect_same_futures(-1, {}, false, 30);
  expect_same_futures(1, {900'000.25, -700'000.5}, false, 30);
  expect_same_futures(1, {}, true, 30);
}

/// The mistake that the sync test is for: state outside `AbilityContext::memory`.
class Forgetful final : public Ability {
 public:
  explicit Forgetful(void (*use)(AbilityContext&, int)) : use_(use) {}
  std::string_view name() const override { return "forgetful"; }
  std::size_t memory_size() const override { return 3; }
  void after(AbilityContext& context) const override {
    if ((context.input.held & button::dash) != 0) use_(context, ++presses_);
  }

 private:
  void (*use_)(AbilityContext&, int);
  mutable int presses_ = 0;
};

Game forgetful_game(void (*use)(AbilityContext&, int)) {
  return *Game::make({.levels = {drawn_level({"P..", "###"})},
                      .players = {{plain_tuning(), {}, {std::make_shared<Forgetful>(use)}}}});
}

TEST(SyncTest, NamesTheStepAndTheFirstFieldThatDiffers) {
  const auto message = [](void (*use)(AbilityContext&, int)) {
    Game game = forgetful_game(use);
    const Input rest{};
    const Input press{button::dash};
    EXPECT_TRUE(sync_step(game, {&rest, 1}));
    const Status status = sync_step(game, {&press, 1});
    EXPECT_EQ(game.step_number(), 2U);
    return status.error().message;
  };
  const std::string start = "step 2 differs when repeated from a copy: player 0, ";
  EXPECT_EQ(message([](AbilityContext& c, int n) { c.velocity.x = 15 * n; }),
            start + "position.x: 0.75 against 1");
  EXPECT_EQ(message([](AbilityContext& c, int n) { c.memory[2] = n; }),
            start + "memory[2]: 1 against 2");
  EXPECT_EQ(message([](AbilityContext& c, int n) { c.emit(4, n); }),
            start +
                "event 0: ability 0 sent 4 (tag 4, value 1) against "
                "ability 0 sent 4 (tag 4, value 2)");
}

TEST(SyncTest, WorksOnAWorldAndCharactersWithoutAGame) {
  const Game game = forgetful_game([](AbilityContext& c, int n) { c.memory[0] = n; });
  World world = game.world(0);
  std::vector<Character> characters(2, game.character());
  std::vector<Input> inputs{{button::jump}, {}};
  std::vector<Events> events(2);
  EXPECT_TRUE(sync_step_all(world, characters, inputs, events));
  EXPECT_TRUE(events[0].has(EventType::jump));
  inputs[1].held = button::dash;
  EXPECT_EQ(sync_step_all(world, characters, inputs).error().message,
            "step 2 differs when repeated from a copy: character 1, memory[0]: 1 against 2");
}

TEST(SyncTest, TellsGamesApartByTilesAndPendingCommands) {
  const Game game = *Game::make(busy_setup());
  Game other = game;
  ASSERT_TRUE(other.apply(command::SetTile{1, 0, 1, 1, tile::solid}));
  EXPECT_EQ(first_difference(game, other), "level 1, geometry: a cell, shape or platform differs");
  ASSERT_TRUE(other.apply(command::Restart{}));
  EXPECT_EQ(first_difference(game, other), "player 0, progress.steps_left: 0 against 30");
  EXPECT_NE(game.hash(), other.hash());
}

TEST(SyncTest, PassesThroughDeathsWarpsAndRestarts) {
  Game game = *Game::make(busy_setup(2));
  std::set<EventType> seen;
  for (std::uint64_t step = 0; step < 4000; ++step) {
    ASSERT_TRUE(step != 3000 || game.apply(command::Restart{}));
    const Input inputs[] = {restless_input(8, step), restless_input(9, step)};
    const Status in_sync = sync_step(game, inputs);
    ASSERT_TRUE(in_sync) << in_sync.error().message;
    for (std::size_t i = 0; i < 2; ++i) {
      for (const Event& event : game.events(i)) seen.insert(event.type);
    }
  }
  for (const EventType type :
       {EventType::pickup, EventType::checkpoint, EventType::death, EventType::door_reached,
        EventType::warp_ended, EventType::restart}) {
    EXPECT_TRUE(seen.contains(type)) << name(type);
  }
}

TEST(Stepper, GivesTheGamesOwnStepsInAnyOrder) {
  Game game = *Game::make(busy_setup());
  Stepper stepper(game);
  std::vector<PlayerState> states{stepper.start()};
  std::vector<Events> events;
  std::set<std::uint32_t> levels;
  for (std::uint64_t step = 0; step < 3000; ++step) {
    PlayerState state = states.back();
    events.push_back(game.step(restless_input(8, step)));
    ASSERT_TRUE(same_events(stepper.step(state, restless_input(8, step)), events.back())) << step;
    ASSERT_EQ(first_difference(state.character, game.character().state()), std::nullopt);
    ASSERT_EQ(state.progress, game.progress());
    ASSERT_EQ(stepper.world(state).hash(), game.world(state.progress.level).hash());
    levels.insert(state.progress.level);
    states.push_back(state);
  }
  EXPECT_EQ(levels.size(), 2U);

  for (std::size_t i = 0; i < events.size(); ++i) {
    const std::size_t step = i * 1237 % events.size();
    PlayerState state = states[step];
    ASSERT_TRUE(same_events(stepper.step(state, restless_input(8, step)), events[step]));
    ASSERT_EQ(state, states[step + 1]);
  }
}

TEST(Stepper, RemembersTheFirst128PickupsAndReportsTheRestEachTime) {
  Level level = drawn_level({"P..", "###"});
  level.markers.assign(130, {.area = {{50, 0}, {51, 1}}});
  level.markers[127].area = level.markers[129].area = {{0, 0}, {1, 1}};
  Stepper stepper(game_of(level));
  PlayerState state = stepper.start();
  EXPECT_EQ(stepper.step(state, {}).size(), 2U);
  const Events again = stepper.step(state, {});
  ASSERT_EQ(again.size(), 1U);
  EXPECT_EQ(again.begin()->tag, 129U);
}

}  // namespace
}  // namespace surefoot::game_test
