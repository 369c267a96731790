// Crates and solid characters in a game.
#include <gtest/gtest.h>

#include <array>
#include <span>
#include <utility>
#include <vector>

#include "support/random_scene.hpp"
#include "support/stage.hpp"
#include "surefoot/game/game.hpp"
#include "surefoot/game/recording.hpp"
#include "surefoot/game/snapshot.hpp"
#include "surefoot/game/stepper.hpp"
#include "surefoot/game/sync_test.hpp"

namespace surefoot::testing {
namespace {

constexpr double to_rounding = 1e-6;

Level yard(const char* name = "yard") {
  Level level{.name = name};
  level.shapes.push_back({corners({{-20, 0}, {20, 1}})});
  return level;
}

Crate crate_at(double left, double bottom = 0) {
  return {.area = {{left, bottom - 1}, {left + 1, bottom}}, .pushable = true};
}

GameSetup two_solid_players(std::vector<Level> levels) {
  Tuning tuning = plain_tuning();
  tuning.carry.enabled = true;
  tuning.push.characters = true;
  return {.levels = std::move(levels), .players = {{tuning}, {tuning}}, .player_layers = 1};
}

void hold(Game& game, int steps, Buttons first, Buttons second = 0) {
  const std::array<Input, 2> inputs{{{.held = first}, {.held = second}}};
  for (int i = 0; i < steps; ++i) game.step(std::span(inputs).first(game.player_count()));
}

BodyPose crate_pose(const Game& game, std::size_t index = 0) {
  return *game.world(0).body(game.colliders(0).crates.at(index));
}

bool are_apart(const Game& game) {
  const Rect a = game.character(0).bounds();
  const Rect b = game.character(1).bounds();
  return a.max.x <= b.min.x + to_rounding || b.max.x <= a.min.x + to_rounding ||
         a.max.y <= b.min.y + to_rounding || b.max.y <= a.min.y + to_rounding;
}

TEST(SolidBodies, ACrateThatIsNotPushableChangesNothing) {
  Level level = yard();
  Game plain = *Game::make(level, plain_tuning());
  level.crates.push_back({.area = {{2, -1}, {3, 0}}});
  Game with_crate = *Game::make(level, plain_tuning());
  hold(plain, 60, button::right);
  hold(with_crate, 60, button::right);
  EXPECT_EQ(plain.hash(), with_crate.hash());
}

TEST(SolidBodies, ACrateHoldsASwitchUntilARestartPutsItBack) {
  Level level = yard();
  level.crates.push_back(crate_at(2));
  level.shapes.push_back({corners({{6, -3}, {7, 0}})});
  level.markers.push_back(
      {.kind = MarkerKind::flag_switch, .area = {{5.2, -0.2}, {6, 0}}, .sets = "open"});
  level.markers.back().mode = SwitchMode::hold;
  level.markers.push_back(
      {.kind = MarkerKind::flag_switch, .area = {{5.2, -0.2}, {6, 0}}, .sets = "once"});
  Game game = *Game::make(level, plain_tuning());
  hold(game, 120, button::right);
  hold(game, 60, button::left);
  EXPECT_NEAR(crate_pose(game).bounds.min.x, 5, to_rounding);
  EXPECT_TRUE(game.flag("open"));
  EXPECT_FALSE(game.flag("once"));
  ASSERT_TRUE(game.apply(command::Restart{}));
  hold(game, 60, 0);
  EXPECT_EQ(crate_pose(game).bounds.min.x, 2);
  EXPECT_FALSE(game.flag("open"));
}

TEST(SolidBodies, ACrateLandsOnAPlayerThatIsNotSolid) {
  Level level = yard();
  level.crates.push_back(crate_at(-0.5, -4));
  Game game = *Game::make({.levels = {level}, .players = {{plain_tuning()}, {plain_tuning()}}});
  hold(game, 60, 0);
  EXPECT_NEAR(crate_pose(game).bounds.max.y, -1.5, to_rounding);
  EXPECT_EQ(game.character(0).position(), game.character(1).position());
}

TEST(SolidBodies, ACrateThatIsSwitchedOffWaitsAndStopsNobody) {
  Level level = yard();
  level.crates.push_back(crate_at(2));
  Game game = *Game::make(level, plain_tuning());
  ASSERT_TRUE(game.apply(command::SetEnabled{0, game.colliders(0).crates[0], false}));
  hold(game, 60, button::right);
  EXPECT_GT(game.character().position().x, 5);
  EXPECT_EQ(crate_pose(game).bounds.min.x, 2);
}

TEST(SolidBodies, SolidPlayersNeverShareAPlaceThroughDeathsDoorsAndRestarts) {
  Level first = yard("first");
  first.markers.push_back(
      {.kind = MarkerKind::exit, .area = {{6, -2}, {19, 0}}, .to_level = "second"});
  Game game = *Game::make(two_solid_players({first, yard("second")}));
  EXPECT_TRUE(are_apart(game));
  const std::array starts{game.character(0).position(), game.character(1).position()};

  ASSERT_TRUE(game.apply(command::Kill{1}));
  hold(game, 60, 0);
  EXPECT_TRUE(are_apart(game));
  EXPECT_EQ(game.progress(1).phase, Phase::playing);

  for (int i = 0; i < 300; ++i) {
    hold(game, 1, game.progress(0).level == 0 ? button::right : 0,
         game.progress(1).level == 0 ? button::right : 0);
    ASSERT_TRUE(game.progress(0).level != game.progress(1).level || are_apart(game)) << i;
  }
  EXPECT_EQ(game.progress(0).level, 1U);
  EXPECT_EQ(game.progress(1).level, 1U);
  const Rect above_the_floor{{-20, -10}, {20, 0}};
  EXPECT_EQ(game.world(0).overlap(above_the_floor), 0U);
  EXPECT_EQ(game.world(1).overlap(above_the_floor), 2U);

  ASSERT_TRUE(game.apply(command::Restart{}));
  while (!game.events().has(EventType::restart)) hold(game, 1, 0);
  EXPECT_EQ(game.character(0).position(), starts[0]);
  EXPECT_EQ(game.character(1).position(), starts[1]);
  EXPECT_EQ(game.world(1).overlap(above_the_floor), 0U);
}

TEST(SolidBodies, APlayerThatDiesLetsGoOfItsLoad) {
  Level level = yard();
  level.crates.push_back(crate_at(5));
  GameSetup setup{.levels = {level}, .players = {{plain_tuning()}}};
  setup.rules.death_time = 1;
  Game game = *Game::make(setup);
  ASSERT_TRUE(game.apply(command::ToPlayer{0, command::Teleport{{4.5, 0}}}));
  ASSERT_TRUE(game.apply(command::ToPlayer{0, command::Lift{}}));
  EXPECT_TRUE(game.step(Input{}).has(EventType::lifted));
  ASSERT_TRUE(game.apply(command::Kill{0}));
  hold(game, 90, 0);
  EXPECT_FALSE(crate_pose(game).holder);
  EXPECT_NEAR(crate_pose(game).bounds.min.x, 4, to_rounding);
  EXPECT_NEAR(crate_pose(game).bounds.max.y, 0, to_rounding);
}

TEST(SolidBodies, OtherCharactersAreSolidOrTriggersAndCarryTheirTags) {
  GameSetup setup{.levels = {yard()}, .players = {{plain_tuning()}}};
  setup.characters.push_back({.moveset = {plain_tuning()}, .spawn = {2, 0}, .tag = 5});
  setup.characters.push_back({.moveset = {plain_tuning()}, .spawn = {6, 0}, .tag = 6, .layers = 2});
  Game game = *Game::make(setup);
  std::uint32_t entered = 0;
  for (int i = 0; i < 90; ++i) {
    if (const Event* event = game.step({.held = button::right}).find(EventType::enter_zone))
      entered = event->tag;
  }
  EXPECT_EQ(entered, 5U);
  EXPECT_NEAR(game.character().position().x, 5.25, to_rounding);
  EXPECT_EQ(game.world(0).cast_ray({10, -1}, {-10, 0})->surface.tag, 6U);
}

TEST(SolidBodies, ASearchHoldsCratesStillAndLeavesOtherPlayersOut) {
  Level level = yard();
  level.crates.push_back(crate_at(4));
  Game game = *Game::make(two_solid_players({level}));
  ASSERT_TRUE(game.apply(command::ToPlayer{1, command::Teleport{{2, 0}}}));
  Stepper stepper(game);
  PlayerState state = stepper.start();
  for (int i = 0; i < 90; ++i) stepper.step(state, {.held = button::right});
  EXPECT_NEAR(state.character.position.x, 3.625, to_rounding);
}

TEST(SolidBodies, RandomPlayWithCratesRollsBackSavesAndReplays) {
  Level level = yard();
  level.shapes.push_back({corners({{-7, -9}, {-6, 0}})});
  for (const double left : {-4.0, -2.5, 2.0, 3.0, 18.0}) level.crates.push_back(crate_at(left));
  level.crates.push_back(crate_at(2.5, -1));
  Game game = *Game::make(two_solid_players({level}));
  Game synced = game;
  Recording recording = start_recording(game);
  std::array players{RandomPlayer(1), RandomPlayer(2)};
  int lifts = 0;
  for (int step = 0; step < 600; ++step) {
    std::array inputs{players[0].next(), players[1].next()};
    if (step % 15 == 0) inputs[step / 15 % 2].pressed |= button::carry;
    record_step(recording, game, inputs);
    const Status in_sync = sync_step(synced, inputs);
    ASSERT_TRUE(in_sync) << in_sync.error().message;
    lifts += game.events().has(EventType::lifted) ? 1 : 0;
  }
  EXPECT_GT(lifts, 0);
  Replay replay = *Replay::make(recording);
  while (!replay.done()) replay.step();
  EXPECT_FALSE(replay.divergence());
  EXPECT_EQ(replay.game().hash(), synced.hash());
}

}  // namespace
}  // namespace surefoot::testing
