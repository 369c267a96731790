#include <gtest/gtest.h>

#include <cmath>
#include <limits>

#include "scenes.hpp"
#include "surefoot/game/snapshot.hpp"

namespace surefoot::game_test {
namespace {

DeathCause cause_of(const Log& log) {
  return death_cause(log.first(EventType::death).event);
}

TEST(LevelHelpers, BoundsCoverGridsShapesAndWholePaths) {
  Level level = drawn_level({"P..", "###"}, 16);
  EXPECT_EQ(bounds(level), (Rect{{0, 0}, {48, 32}}));
  EXPECT_EQ(fall_limit(level), 32 + 4 * 16);
  level.shapes.push_back({corners({{-20, 0}, {-10, 5}})});
  level.platforms.push_back({{corners({{0, 0}, {8, 4}})}, {{{{0, -30}}, {{100, 50}}}, 10}});
  EXPECT_EQ(bounds(level), (Rect{{-20, -30}, {108, 54}}));
  level.fall_limit = 832;
  EXPECT_EQ(make_world(level, 60)->settings().fall_limit, 832);
}

TEST(LevelHelpers, BadGeometryIsNamed) {
  Level level = drawn_level({"P..", "###"});
  level.shapes = {{corners({{0, 5}, {1, 6}})}, {{{0, 0}}}};
  EXPECT_TRUE(make_world(level, 60).error().message.starts_with("shape 1: "));
}

TEST(GameSetup, MistakesAreRefusedWithTheirCause) {
  const auto message = [](auto change) {
    GameSetup setup = busy_setup();
    change(setup);
    const Result<Game> game = Game::make(setup);
    return game ? "accepted" : game.error().message;
  };
  EXPECT_EQ(message([](GameSetup&) {}), "accepted");
  EXPECT_EQ(message([](GameSetup& s) { s.levels.clear(); }), "a game needs a level");
  EXPECT_EQ(message([](GameSetup& s) { s.players.clear(); }), "a game needs from 1 to 256 players");
  EXPECT_EQ(message([](GameSetup& s) { s.first_level = 2; }), "there is no level 2 to start in");
  EXPECT_EQ(message([](GameSetup& s) { s.rules.warp_time = -1; }),
            "warp_time must be from 0 to 60 s");
  EXPECT_EQ(message([](GameSetup& s) { s.levels[1].name = "den"; }),
            R"(level "hall": marker 2 ("E"): it leads to the level "cave", which is not there)");
  EXPECT_EQ(message([](GameSetup& s) { s.levels[1].markers[1].to_entry = "9"; }),
            R"(level "cave": marker 1 ("E"): it leads to the entry "9", which is not there)");
  EXPECT_NE(message([](GameSetup& s) {
              s.levels[0].markers[0].area.min.x = std::numeric_limits<double>::quiet_NaN();
            }).find("marker 0"),
            std::string::npos);
  EXPECT_NE(message([](GameSetup& s) { s.levels[1].spawn.x = 1e9; }).find("1 million tiles"),
            std::string::npos);
  EXPECT_NE(message([](GameSetup& s) { s.players[0].tuning.run.speed = -1; }).find("run.speed"),
            std::string::npos);
}

TEST(Pickups, EachIsCollectedOnce) {
  Game game = game_of(drawn_level({"#P.*.*.#", "########"}));
  const Log log = hold(game, button::right, 60);
  EXPECT_EQ(log.count(EventType::pickup), 2U);
  // The body's side starts at 1.875 and passes 3 at 8 tiles a second.
  EXPECT_EQ(log.first(EventType::pickup).step, 9U);
  EXPECT_EQ(log.first(EventType::pickup).event.tag, 0U);
  EXPECT_EQ(hold(game, button::left, 60).count(EventType::pickup), 0U);
  EXPECT_EQ(game.pickups().collected, 2U);
  EXPECT_TRUE(game.is_collected(0, 1));
}

TEST(Pickups, TouchingIsNotCollectingButAPointOnTheFloorIs) {
  Level level = drawn_level({".*..", "....", "P...", "####"});
  level.markers[0].area.max.y = 1.5;
  level.markers.push_back({.area = {{2.5, 3}, {2.5, 3}}});
  Game game = game_of(level);
  hold(game, button::right, 20);
  EXPECT_FALSE(game.is_collected(0, 0));
  EXPECT_TRUE(game.is_collected(0, 1));
}

TEST(Pickups, AFastBodyMissesNoneOnItsLineAndTakesNoneBesideIt) {
  Level level = drawn_level({"P...................", "####################"});
  level.markers.push_back({.area = {{5.5, -5.1}, {5.6, -5}}});
  level.markers.push_back({.area = {{9, -1}, {9.1, -0.9}}});
  Game game = game_of(level);
  ASSERT_TRUE(game.apply(command::ToPlayer{0, command::Knockback{{600, -600}, 1}}));
  game.step(Input{});
  ASSERT_GT(game.character().position().x, 10);
  EXPECT_TRUE(game.is_collected(0, 0));
  EXPECT_FALSE(game.is_collected(0, 1));
}

TEST(Pickups, ATeleportCollectsNothingOnTheWay) {
  Game game = game_of(drawn_level({"P..*...", "#######"}));
  ASSERT_TRUE(game.apply(command::ToPlayer{0, command::Teleport{{6.5, 1}}}));
  EXPECT_EQ(hold(game, 0, 2).count(EventType::pickup), 0U);
}

TEST(Pickups, PlayersShareThem) {
  Game game = *Game::make(
      {.levels = {drawn_level({"P.*.", "####"})}, .players = {{plain_tuning()}, {plain_tuning()}}});
  const Input both[] = {{button::right}, {button::right}};
  int taken = 0;
  for (int i = 0; i < 20; ++i) {
    game.step(both);
    taken += game.events(0).has(EventType::pickup) + game.events(1).has(EventType::pickup);
  }
  EXPECT_EQ(taken, 1);
}

TEST(Goals, OneThatNeedsAllPickupsWaitsAndThenFiresOnce) {
  Level level = drawn_level({"#P.G..*#", "########"});
  level.markers[0].needs_all_pickups = true;
  Game game = game_of(level);
  EXPECT_FALSE(game.is_open(0, 0));
  EXPECT_EQ(hold(game, button::right, 60).count(EventType::goal), 0U);
  EXPECT_TRUE(game.is_open(0, 0));
  EXPECT_EQ(hold(game, button::left, 60).count(EventType::goal), 1U);
  EXPECT_EQ(game.goals().collected, 1U);
}

TEST(Goals, CountPickupsOfJoinedLevelsWhileDoorsCountTheirOwn) {
  GameSetup setup = busy_setup();
  setup.levels.push_back(drawn_level({"P***", "####"}));
  first_marker(setup.levels[0], MarkerKind::goal).needs_all_pickups = true;
  first_marker(setup.levels[0], MarkerKind::door).needs_all_pickups = true;
  const Rules rules = *Rules::make(setup.levels, 60);
  const std::vector<std::uint64_t> none(rules.collected_words());
  EXPECT_EQ(rules.pickups_missing(none, 0, marker_index(setup.levels[0], MarkerKind::goal)), 6U);
  EXPECT_EQ(rules.pickups_missing(none, 0, marker_index(setup.levels[0], MarkerKind::door)), 4U);
}

TEST(Goals, SevenLanternsAndTheShrineRestartTheLevel) {
  Level level = drawn_level({"P*******.G#", "###########"}, 64);
  first_marker(level, MarkerKind::goal).needs_all_pickups = true;
  Game game = *Game::make(
      {.levels = {level}, .players = {{*preset("lantern")}}, .rules = {.restart_at_goal = true}});
  const Log log = hold_until(game, button::right, EventType::restart);
  EXPECT_EQ(log.count(EventType::pickup), 7U);
  EXPECT_EQ(log.first(EventType::restart).step, log.first(EventType::goal).step + 30);
  EXPECT_EQ(game.pickups().collected, 0U);
  EXPECT_EQ(game.character().position(), level.spawn);
}

TEST(Death, AHazardSendsThePlayerToTheLastCheckpoint) {
  Game game = game_of(drawn_level({"P.C.C..^.", "#########"}));
  const Log log = hold_until(game, button::right, EventType::respawn);
  EXPECT_EQ(log.count(EventType::checkpoint), 2U);
  EXPECT_EQ(cause_of(log), DeathCause::hazard);
  EXPECT_EQ(log.first(EventType::respawn).step, log.first(EventType::death).step + 1);
  EXPECT_EQ(game.character().position(), (Vec2{4.5, 1}));
  EXPECT_EQ(game.character().drawn_position(0), (Vec2{4.5, 1}));
  EXPECT_EQ(game.character().velocity(), Vec2{});
  EXPECT_EQ(hold_until(game, button::right, EventType::respawn).count(EventType::death), 1U);
}

TEST(Death, TheGamesOwnRespawnPointHoldsUntilTheNextCheckpoint) {
  Game game = game_of(drawn_level({"^..P.C..^.", "##########"}));
  hold_until(game, button::right, EventType::respawn);
  hold(game, button::left, 15);
  ASSERT_TRUE(game.apply(command::ToPlayer{0, command::SetRespawnPoint{{2.5, 1}}}));
  Game loaded = *Game::make(game.setup());
  ASSERT_TRUE(load(loaded, save(game)));
  for (Game* each : {&game, &loaded, &game}) {
    hold_until(*each, button::left, EventType::respawn);
    EXPECT_EQ(each->character().position(), (Vec2{2.5, 1}));
  }
  EXPECT_EQ(hold_until(game, button::right, EventType::respawn).count(EventType::checkpoint), 1U);
  EXPECT_EQ(game.character().position(), (Vec2{5.5, 1}));
}

TEST(Death, OverlappingCheckpointsDoNotAlternate) {
  Game game = game_of(drawn_level({"PCC#", "####"}));
  hold(game, button::right, 12);
  EXPECT_EQ(hold(game, 0, 30).count(EventType::checkpoint), 0U);
}

TEST(Death, AFallReturnsToTheCheckpoint) {
  Game game = game_of(drawn_level({"P.C..", "####."}));
  const Log log = hold_until(game, button::right, EventType::respawn);
  EXPECT_EQ(cause_of(log), DeathCause::fall);
  EXPECT_EQ(game.character().position(), (Vec2{2.5, 1}));
  EXPECT_EQ(hold(game, 0, 5).count(EventType::respawn), 0U);
}

TEST(Death, LanternReturnsToSafeGroundFromAFallButNotFromAHazard) {
  Game pit = *Game::make(drawn_level({"P.....", "#####."}, 64), *preset("lantern"));
  hold_until(pit, button::right, EventType::respawn);
  EXPECT_GT(pit.character().position().x, 4 * 64);

  Game spikes = *Game::make(drawn_level({"P....^", "######"}, 64), *preset("lantern"));
  hold_until(spikes, button::right, EventType::respawn);
  EXPECT_EQ(spikes.character().position().x, 32);
}

TEST(Death, ACrushKills) {
  Level level = drawn_level({".....#", "P....#", "######"});
  level.platforms.push_back(
      {{corners({{0, 0}, {1, 2}})}, {{{{2, -4}, 1}, {{2, 0}}, {{4, 0}}}, 8, PathMode::once}});
  Game game = game_of(level);
  const Log log = hold_until(game, button::right, EventType::respawn);
  EXPECT_EQ(cause_of(log), DeathCause::crush);
  EXPECT_EQ(log.first(EventType::crush).step, log.first(EventType::death).step);
  EXPECT_EQ(game.character().position(), level.spawn);
}

TEST(Death, TheRespawnCommandIsNoDeath) {
  Game game = game_of(drawn_level({"P....", "#####"}));
  hold(game, button::right, 10);
  ASSERT_TRUE(game.apply(command::ToPlayer{0, command::Respawn{}}));
  EXPECT_EQ(hold(game, 0, 3).count(EventType::death), 0U);
  EXPECT_EQ(game.character().position(), (Vec2{0.5, 1}));
}

TEST(Death, TheDeadCannotTurnOrMove) {
  Game game = game_of(drawn_level({"P....", "#####"}), {.death_time = 0.5});
  hold(game, button::right, 10);
  ASSERT_TRUE(game.apply(command::Kill{}));
  EXPECT_EQ(cause_of(hold(game, 0, 1)), DeathCause::command);
  const Vec2 place = game.character().position();
  EXPECT_TRUE(hold(game, button::left | button::jump, 29).seen.empty());
  EXPECT_EQ(game.character().facing(), 1);
  EXPECT_EQ(game.character().drawn_position(0.5), place);
  EXPECT_GT(game.fade(), 0.9);
  EXPECT_TRUE(game.step({button::jump}).has(EventType::respawn));
}

TEST(Death, APlayerWaitsAtABlockedCheckpointUntilItIsFree) {
  Level level = drawn_level({"P.........", "##########"});
  level.platforms.push_back({{corners({{-4, -4}, {4, 4}})}, {{{{50, 0}}}}});
  Game game = game_of(level);
  hold(game, button::right, 60);
  ASSERT_TRUE(game.apply(command::TeleportPlatform{0, 0, {0.5, 0}}));
  ASSERT_TRUE(game.apply(command::Kill{}));
  EXPECT_EQ(hold(game, button::right, 10).count(EventType::death), 1U);
  EXPECT_EQ(game.character().position(), level.spawn);
  ASSERT_TRUE(game.apply(command::TeleportPlatform{0, 0, {50, 0}}));
  hold(game, 0, 3);
  EXPECT_EQ(hold(game, button::right, 15).count(EventType::death), 0U);
  EXPECT_NEAR(game.character().position().x, 2.5, 1e-9);
}

TEST(Restart, FadesOutAndThenPlaysLikeANewGame) {
  const Game fresh = *Game::make(busy_setup());
  Game game = fresh;
  for (std::uint64_t step = 0; step < 300; ++step) game.step(restless_input(1, step));
  ASSERT_TRUE(game.apply(command::SetTile{0, 0, 1, 1, tile::solid}));
  ASSERT_TRUE(game.apply(command::Restart{}));
  hold(game, 0, 15);
  EXPECT_DOUBLE_EQ(game.fade(), 0.5);
  hold_until(game, 0, EventType::restart);
  EXPECT_EQ(game.step_number(), 330U);
  EXPECT_EQ(game.fade(), 1);
  EXPECT_EQ(game.world(0).hash(), fresh.world(0).hash());
  EXPECT_EQ(game.character().state(), fresh.character().state());
  EXPECT_EQ(game.pickups().collected, 0U);
}

Game at_a_door(const Tuning& tuning) {
  Level level = drawn_level({"P.D......1.", "###########"});
  level.markers[0].to_entry = "1";
  Game game = *Game::make(level, tuning);
  hold_until(game, button::right, EventType::door_reached);
  return game;
}

TEST(Doors, BlockTheJumpSoThatUpCanEnter) {
  Game game = at_a_door(*preset("glider"));
  const Log blocked = hold(game, button::jump, 10);
  EXPECT_EQ(blocked.count(EventType::jump), 0U);
  EXPECT_EQ(blocked.first(EventType::refused_jump).event.refusal(), Refusal::vetoed);
  hold(game, 0, 1);

  const Log log = hold_until(game, button::up | button::jump, EventType::warp_ended);
  EXPECT_EQ(log.count(EventType::jump), 0U);
  EXPECT_EQ(log.first(EventType::warp_ended).step, log.first(EventType::warp_started).step + 50);
  EXPECT_EQ(game.character().position(), (Vec2{9.5, 1}));
}

TEST(Doors, GiveTheJumpBackAndKeepTheGamesOwnVeto) {
  Game game = at_a_door(plain_tuning());
  ASSERT_TRUE(game.apply(command::ToPlayer{0, command::Veto{actions(Action::dash)}}));
  EXPECT_EQ(hold_until(game, button::right, EventType::door_left).count(EventType::warp_started),
            0U);
  EXPECT_TRUE(game.step({button::jump}).has(EventType::jump));
  EXPECT_EQ(game.character().state().motor.vetoed, actions(Action::dash));
}

TEST(Doors, AreNotEnteredFromTheAirOrWhileLocked) {
  Level level = drawn_level({"PD...*", "######"});
  level.markers[0].area.min.y = -5;
  Game airborne = game_of(level);
  hold(airborne, button::jump | button::right, 8);
  EXPECT_EQ(hold(airborne, button::up, 5).count(EventType::warp_started), 0U);

  level.markers[0].needs_all_pickups = true;
  Game locked = game_of(level);
  hold(locked, button::right, 8);
  EXPECT_EQ(hold(locked, button::up, 5).count(EventType::warp_started), 0U);
  EXPECT_TRUE(locked.step({button::jump}).has(EventType::jump));
}

TEST(Doors, HoldingUpDoesNotGoStraightBack) {
  Level level = drawn_level({"PD...D", "######"});
  level.markers[0].to_entry = level.markers[1].name = "far";
  Game game = game_of(level);
  hold(game, button::right, 8);
  const Log log = hold(game, button::up, 200);
  EXPECT_EQ(log.count(EventType::warp_started), 1U);
  EXPECT_EQ(log.count(EventType::door_reached), 1U);
  EXPECT_EQ(game.progress().door, 1U);
  hold(game, 0, 1);
  EXPECT_TRUE(game.step({.stick = {0, 1}}).has(EventType::warp_started));
}

TEST(Exits, IgnoreInputAndSlowByTwoPercentAStepDuringAFadeOfOneSecond) {
  Game game =
      *Game::make(drawn_level({"P..E.....^..........", "####################"}), *preset("glider"));
  hold_until(game, button::right, EventType::warp_started);
  for (int step = 1; step < 50; ++step) {
    const double before = game.character().velocity().x;
    const Events& events = game.step({button::left | button::jump});
    EXPECT_FALSE(events.has(EventType::jump) || events.has(EventType::death));
    EXPECT_NEAR(game.character().velocity().x / before, 0.98, 1e-9);
    EXPECT_NEAR(game.fade(), step / 50.0, 1e-12);
  }
  EXPECT_TRUE(game.step(Input{}).has(EventType::warp_ended));
  EXPECT_EQ(game.fade(), 1);
  hold(game, 0, 13);
  EXPECT_EQ(game.fade(), 0);
}

TEST(Exits, LeadToAnotherLevelAtItsOwnScaleAndDoNotBounceBack) {
  Level first = drawn_level({"P.E...", "######"});
  Level second = drawn_level({"P.E..^", "######"}, 16);
  first.name = second.markers[0].to_level = "first";
  second.name = first.markers[0].to_level = "second";
  first.markers[0].to_entry = "E";
  Game game = *Game::make({.levels = {first, second}, .players = {{plain_tuning()}}});

  hold_until(game, button::right, EventType::warp_ended);
  EXPECT_EQ(game.progress().level, 1U);
  EXPECT_EQ(game.character().position(), (Vec2{40, 16}));
  EXPECT_EQ(game.character().state().size, (Vec2{12, 24}));
  const Log log = hold_until(game, button::right, EventType::respawn);
  EXPECT_EQ(log.count(EventType::warp_started), 0U);
  EXPECT_EQ(game.character().position(), (Vec2{40, 16}));

  hold(game, button::right, 10);
  hold_until(game, button::left, EventType::warp_ended);
  EXPECT_EQ(game.progress().level, 0U);
  EXPECT_EQ(game.character().position(), first.spawn);
}

TEST(GameCommands, ChangeTilesPlatformsAndTuning) {
  Level level = drawn_level({"P.....", "######"});
  level.platforms.push_back({{corners({{0, 0}, {1, 1}})}});
  level.platforms[0].path.waypoints = {{{20, 0}}};
  Game game = game_of(level);
  ASSERT_TRUE(game.apply(command::SetTile{0, 0, 3, 0, tile::solid}));
  hold(game, button::right, 60);
  EXPECT_NEAR(game.character().position().x, 3 - 0.375, 1e-6);

  ASSERT_TRUE(game.apply(command::MovePlatform{0, 0, {21, 0}}));
  Tuning slow = plain_tuning();
  slow.run.speed = 2;
  ASSERT_TRUE(game.apply(command::Retune{0, slow}));
  game.step({button::left});
  EXPECT_EQ(game.character().velocity().x, -2);
  EXPECT_EQ(game.world(0).platform(game.colliders(0).platforms[0])->velocity, (Vec2{60, 0}));
}

TEST(GameCommands, AFailureChangesNothing) {
  Game game = *Game::make(busy_setup());
  const std::uint64_t before = game.hash();
  Tuning impossible = plain_tuning();
  impossible.jump.coyote_time = -1;
  for (const GameCommand& bad : std::initializer_list<GameCommand>{
           command::ToPlayer{1, command::Respawn{}}, command::SetTile{2, 0, 0, 0},
           command::SetTile{0, 1, 0, 0}, command::SetTile{0, 0, 99, 0},
           command::SetTile{0, 0, 1, 1, 99}, command::MovePlatform{0, 0, {1, 1}},
           command::TeleportPlatform{0, 2, {1, 1}}, command::Retune{0, impossible},
           command::Kill{7}}) {
    EXPECT_FALSE(game.apply(bad)) << bad.index();
  }
  EXPECT_EQ(game.hash(), before);
}

}  // namespace
}  // namespace surefoot::game_test
