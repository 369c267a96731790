// Levels and their rules on Box2D.
#include "surefoot/box2d/game.hpp"

#include <cmath>

#include "box2d/levels.hpp"
#include "box2d/yard.hpp"

namespace surefoot::testing {
namespace {

box2d::Game rigid_game(std::vector<Level> levels) {
  return *box2d::Game::make({std::move(levels), {{plain_tuning()}}});
}

bool hold_until(box2d::Game& game, Buttons held, EventType type) {
  for (int i = 0; i < 600; ++i) {
    if (game.step({.held = held}).has(type)) return true;
  }
  return false;
}

TEST(Box2DGame, RunsTheLevelsRules) {
  box2d::Game game = rigid_game({level_of({"^..P..*..G..", "############"})});
  ASSERT_TRUE(hold_until(game, button::left, EventType::death));
  ASSERT_TRUE(hold_until(game, 0, EventType::respawn));
  EXPECT_EQ(game.character().position(), (Vec2{3.5, 1}));
  ASSERT_TRUE(hold_until(game, button::right, EventType::pickup));
  EXPECT_TRUE(game.is_collected(0, 0));
  ASSERT_TRUE(hold_until(game, button::right, EventType::goal));
  ASSERT_TRUE(hold_until(game, button::right, EventType::respawn));
  EXPECT_LT(game.character().position().x, 4);

  ASSERT_TRUE(game.apply(command::ToPlayer{0, command::SetRespawnPoint{{7.5, 1}}}));
  ASSERT_TRUE(hold_until(game, button::left, EventType::death));
  ASSERT_TRUE(hold_until(game, 0, EventType::respawn));
  EXPECT_EQ(game.character().position(), (Vec2{7.5, 1}));
}

TEST(Box2DGame, GoesThroughAnExitAndRestarts) {
  Level first = level_of({"P.....", "######"});
  first.crates = {{{{2, 0}, {3, 1}}, 0.2}};
  first.markers = {{MarkerKind::exit, "", {{3, 0}, {4, 1}}, "second"}};
  Level second = level_of({"..", "##"});
  second.name = "second";
  second.tile_size = 16;
  second.spawn = {8, 16};
  box2d::Game game = rigid_game({first, second});
  ASSERT_TRUE(hold_until(game, button::right, EventType::warp_started));
  EXPECT_GT(game.bodies().crate_pose(0).center.x, 3);
  ASSERT_TRUE(hold_until(game, 0, EventType::warp_ended));
  EXPECT_EQ(game.progress().level, 1U);
  EXPECT_EQ(game.character().bounds(), (Rect{{2, -8}, {14, 16}}));

  ASSERT_TRUE(game.apply(command::Restart{}));
  ASSERT_TRUE(hold_until(game, 0, EventType::restart));
  EXPECT_EQ(game.character().position(), first.spawn);
  EXPECT_EQ(game.bodies().crate_pose(0).center, (Vec2{2.5, 0.5}));
}

TEST(Box2DGame, TakesCommands) {
  Level level = level_of({"P...", "####"});
  level.platforms = {{{corners({{0, 0}, {3, 1}})}, {{{{-1, 3}}}}}};
  box2d::Game game = rigid_game({level});
  ASSERT_TRUE(game.apply(command::SetTile{0, 0, 0, 1, tile::empty}));
  ASSERT_TRUE(hold_until(game, 0, EventType::land));
  EXPECT_NEAR(game.character().position().y, 3, 1e-4);
  ASSERT_TRUE(game.apply(command::MovePlatform{0, 0, {-1.5, 3.25}}));
  game.step({});
  EXPECT_NEAR(game.character().position().x, 0, 1e-4);
  ASSERT_TRUE(game.apply(command::TeleportPlatform{0, 0, {20, 3}}));
  EXPECT_TRUE(game.step({}).has(EventType::leave_ground));

  Tuning faster = plain_tuning();
  faster.run.speed = 12;
  ASSERT_TRUE(game.apply(command::Retune{0, faster}));
  game.step({.held = button::left});
  EXPECT_EQ(game.character().velocity().x, -12);
  ASSERT_TRUE(game.apply(command::Kill{}));
  EXPECT_TRUE(game.step({}).has(EventType::death));

  EXPECT_FALSE(game.apply(command::Kill{1}));
  EXPECT_FALSE(game.apply(command::SetTile{1}));
  EXPECT_FALSE(game.apply(command::SetTile{0, 1}));
  EXPECT_FALSE(game.apply(command::MovePlatform{0, 0, {1e5, 0}}));
}

TEST(Box2DGame, PlaysAsWellFarFromTheOrigin) {
  Level level = level_of({"P.........", "##########"});
  level.grids[0].origin = {900'000, -500'000};
  level.spawn = level.spawn + level.grids[0].origin;
  box2d::Game game = rigid_game({level});
  for (int i = 0; i < 60; ++i) game.step({.held = button::right});
  EXPECT_NEAR(game.character().position().x, 900'008.5, 1e-4);
  EXPECT_TRUE(game.character().grounded());
}

TEST(Box2DGame, RepeatsItselfExactly) {
  Level level = level_of({"P.........#", "###########"});
  level.crates = {{{{2, 0}, {3, 1}}, 0.5}, {{{2.3, -1}, {3.3, 0}}, 0.3}};
  box2d::Game first = rigid_game({level});
  box2d::Game second = rigid_game({level});
  for (int i = 0; i < 300; ++i) {
    const Input input{.held = button::right | (i % 70 > 50 ? button::jump : 0)};
    first.step(input), second.step(input);
    ASSERT_EQ(first.character().position(), second.character().position());
  }
}

TEST(Box2DGame, StopsACrateThatHasFallenOutOfTheLevel) {
  Level level = level_of({"P..", "#.."});
  level.crates = {{{{2, 0}, {3, 1}}, 1}};
  box2d::Game game = rigid_game({level});
  for (int i = 0; i < 600; ++i) game.step({});
  EXPECT_NEAR(game.bodies().crate_pose(0).center.y, 107, 2);
}

TEST(Box2DGame, NamesWhatItCannotBuild) {
  const auto failure = [](const Level& level) {
    return box2d::Game::make({{level}, {{plain_tuning()}}}).error().message;
  };
  Level level = level_of({"P...", "####"});
  level.crates = {{{{2, 0}, {3, 1}}, 0}};
  EXPECT_NE(failure(level).find("crate 0: its mass"), std::string::npos);
  level.crates = {{{{2, 0}, {2, 1}}, 1}};
  EXPECT_NE(failure(level).find("crate 0: on Box2D it must be at least"), std::string::npos);
  level.crates = {{{{9e4, 0}, {9e4 + 1, 1}}, 1}};
  EXPECT_NE(failure(level).find("20 km"), std::string::npos);
  EXPECT_FALSE(box2d::Game::make({{level_of({"P", "#"})}, {{plain_tuning()}, {plain_tuning()}}}));
}

TEST(Box2DLevel, LeavesOutWhatIsOnNoLayer) {
  Level level = level_of({"P.....#", "#######"});
  level.shapes = {{corners({{2, -2}, {3, 1}}), {.layers = 0}}};
  box2d::Game game = rigid_game({level});
  for (int i = 0; i < 60; ++i) game.step({.held = button::right});
  EXPECT_NEAR(game.character().position().x, 5.625, 0.001);
}

TEST(Box2DLevel, CutsUpConcaveAndSliverPolygons) {
  Level level;
  Shape waves;
  for (int i = 0; i <= 200; ++i) waves.points.push_back({i * 0.1, 0.5 * std::sin(i * 0.1)});
  waves.points.insert(waves.points.end(), {{20, 3}, {10, 3}, {10, 3.0001}, {0, 3}});
  level.shapes = {waves, {{{-5, 0}, {0, 0}, {-2, 0.001}}}};
  level.spawn = {-4, 0};
  box2d::Game game = rigid_game({level});
  for (int i = 1; i <= 170; ++i) {
    game.step({.held = button::right});
    ASSERT_TRUE(game.character().grounded()) << i;
    ASSERT_NEAR(game.character().position().x, -4 + i * 8.0 / 60, 0.01);
  }
  EXPECT_EQ(game.apply(command::ToPlayer{0, command::Teleport{{5, 2.5}}}).error().code,
            ErrorCode::blocked);
}

TEST(Box2DLevel, GoesIntoAndOutOfAUsersWorldWithYUp) {
  Yard yard;
  Level level = level_of({"P...", "#--#"});
  level.crates = {{{{3, -3}, {4, -2}}, 1}};
  {
    const box2d::LevelBodies bodies = *box2d::LevelBodies::make(yard.space, level);
    yard.spawn(2, -3);
    ASSERT_TRUE(yard.character().apply(command::ForceJump{17}));
    yard.run(90);
    EXPECT_NEAR(yard.height(), -1, 0.001);
    EXPECT_NEAR(bodies.crate_pose(0).center.y, 0.5, 0.02);
  }
  EXPECT_TRUE(yard.step().has(EventType::leave_ground));
}

}  // namespace
}  // namespace surefoot::testing
