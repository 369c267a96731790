#include <gtest/gtest.h>

#include <algorithm>

#include "abilities/abilities.hpp"
#include "reach/trials.hpp"
#include "surefoot/character/measure.hpp"

namespace surefoot::reach_test {
namespace {

const Tuning plain = tuning_called("plain");

bool reaches(const Level& level, const Tuning& tuning) {
  return reach::check(level, tuning, {.targets_only = true, .suggestions = false})
      ->targets.at(0)
      .route.has_value();
}

TEST(Check, AgreesWithMeasureAtTheLimits) {
  EXPECT_EQ(measured_trial("nimble", true, -0.15, 1), "");
  EXPECT_EQ(measured_trial("runner", false, -0.15, 2), "");
  EXPECT_EQ(measured_trial("plain", true, 0.15, 3), "");
  EXPECT_EQ(measured_trial("plain", false, 0.15, 4), "");
}

TEST(Check, AgreesWithTheEquationsOfMotionAtTheLimits) {
  for (const std::uint32_t seed : {0U, 1U, 2U, 3U}) EXPECT_EQ(limit_trial(seed), "") << seed;
}

TEST(Check, FindsAClimbUpOneWallOnlyForATuningThatHasOne) {
  const Level level{.shapes = {{corners({{-6, 0}, {3, 1}})}, {corners({{2, -60}, {3, 0}})}},
                    .markers = {{.kind = MarkerKind::goal, .area = {{2, -61}, {3, -60}}}}};
  Tuning tuning = tuning_called("nimble");
  EXPECT_FALSE(reaches(level, tuning));
  tuning.wall_jump.climbs_one_wall = true;
  EXPECT_TRUE(reaches(level, tuning));
}

TEST(Check, CrossesAPitOnlyIfAZoneLetsItWalkOnTheCeiling) {
  Level level{.spawn = {-4, 0},
              .shapes = {{corners({{-6, 0}, {0, 1}})},
                         {corners({{40, 0}, {46, 1}})},
                         {corners({{-6, -7}, {46, -6}})}},
              .markers = {{.kind = MarkerKind::goal, .area = {{44, -1}, {45, 0}}}}};
  EXPECT_FALSE(reaches(level, plain));
  level.shapes.push_back(
      {corners({{-1, -6}, {41, 0}}), {.kind = Kind::trigger, .gravity = Gravity::up}});
  EXPECT_TRUE(reaches(level, plain));
}

TEST(Check, RidesAnArmToAHighGoalOnlyIfItTurns) {
  Level level{.shapes = {{corners({{-16, 0}, {16, 1}})}},
              .markers = {{.kind = MarkerKind::goal, .area = {{-11, -11}, {-5, -10}}}}};
  level.platforms.push_back({.shape = {corners({{-12, 0}, {0, 0.5}}), {.kind = Kind::one_way}},
                             .path = {{{{0, -1}}}},
                             .pivot = Vec2{}});
  EXPECT_FALSE(reaches(level, plain));
  level.platforms[0].spin_degrees_per_second = 20;
  EXPECT_TRUE(reaches(level, plain));
}

TEST(Check, FindsKnownSolutions) {
  for (const std::uint32_t seed : {0U, 2U, 3U}) EXPECT_EQ(solved_trial(seed), "") << seed;
}

TEST(Check, WindowsAreThoseOfTryingEveryStep) {
  for (const std::uint32_t seed : {0U, 1U, 2U, 3U}) EXPECT_EQ(window_trial(seed), "") << seed;
}

TEST(Check, FindsPlantedTrapsAndNoOthers) {
  for (const std::uint32_t seed : {0U, 3U, 5U, 15U}) EXPECT_EQ(trap_trial(seed), "") << seed;
}

TEST(Check, PrefersALongEasyWayToATightJump) {
  const double width = measure(plain)->widest_gap.size - 0.3;
  Level level = gap_level(width, 8);
  EXPECT_LE(reach::check(level, plain)->targets[0].route->tightest()->window(), 3);
  for (int i = 0; i < 2; ++i)
    add_box(level, {{-6, -2.0 - 2 * i}, {-1, -1.8 - 2 * i}}, Kind::one_way);
  add_box(level, {{-1, -4}, {width, -3.8}}, Kind::one_way);
  EXPECT_GE(reach::check(level, plain)->targets[0].route->tightest()->window(), 30);
}

TEST(Check, SaysHowCloseItCame) {
  Level level = drawn({"#.......###",  //
                       "#.......#*#",  //
                       "#P......###",  //
                       "###########"});
  level.markers.push_back({MarkerKind::goal, "high", {{3, -4}, {4, -3}}});
  level.spawn = {1.5, 3};
  add_box(level, {{0, -9}, {1, 0}});
  add_box(level, {{8, -9}, {9, 0}});
  Tuning tuning = plain;
  tuning.jump.height = 2.9;
  const reach::Report report = *reach::check(level, tuning);
  EXPECT_EQ(report.ending, reach::Ending::ran_dry);
  EXPECT_EQ(report.targets[0].obstacle, reach::Obstacle::walled_in);
  EXPECT_EQ(report.targets[1].obstacle, reach::Obstacle::unknown);
  EXPECT_NEAR(report.targets[1].distance, 6 - 2.9 - 1.5, 0.02);
  EXPECT_FALSE(report.traps_checked);
}

TEST(Check, WithNoTargetsReportsTheGround) {
  const Level level = drawn({"......##",  //
                             "........",  //
                             "........",  //
                             "........",  //
                             "...#....",  //
                             "P..#....",  //
                             "########"});
  Tuning tuning = plain;
  tuning.jump.height = 2.5;
  const reach::Report report = *reach::check(level, tuning);
  ASSERT_EQ(report.ground.size(), 4U);
  for (const reach::Ground& ground : report.ground)
    EXPECT_EQ(ground.reached, ground.line[0].y > 0.5);
  const auto covers = [&](Vec2 p) {
    return std::ranges::any_of(report.reached_area[0], [&](const Rect& box) {
      return box.min.x <= p.x && p.x <= box.max.x && box.min.y <= p.y && p.y <= box.max.y;
    });
  };
  EXPECT_TRUE(covers({6.2, 5.2}));
  EXPECT_FALSE(covers({7.2, -0.7}));
}

TEST(Check, UsesEachMoveThatTheTuningHas) {
  const auto needs = [](const std::vector<std::string>& rows, auto allow) {
    Tuning tuning = plain;
    const bool without = reaches(drawn(rows), tuning);
    allow(tuning);
    return !without && reaches(drawn(rows), tuning);
  };
  const auto shaft = [](const std::string& row) {
    std::vector<std::string> rows(12, row);
    rows.front() = "#.G#";
    rows.insert(rows.end(), {"#P.#", "####"});
    return rows;
  };
  EXPECT_TRUE(needs(shaft("#.H#"), [](Tuning& t) { t.ladder.speed = 5; }));
  EXPECT_TRUE(needs(shaft("#~~#"), [](Tuning& t) { t.swim.speed = 5; }));
  EXPECT_TRUE(
      needs(shaft("#..#"), [](Tuning& t) { t.wall_jump = {.up_speed = 14, .away_speed = 8}; }));
  EXPECT_TRUE(needs(shaft("#..#"), [](Tuning& t) { t.wall.climb_speed = 4; }));
  EXPECT_TRUE(needs(shaft("#..#"), [](Tuning& t) { t.air_jump.count = 3; }));
  EXPECT_TRUE(needs({"##########", "#..####..#", "#P......G#", "##########"},
                    [](Tuning& t) { t.crouch.enabled = true; }));
  EXPECT_TRUE(reaches(drawn({"#..#", "#P.#", "#--#", "#..#", "#.G#", "####"}), plain));
}

TEST(Check, FindsANarrowHatchFromAnyRunUp) {
  Level level = drawn({"############", "#..........#", "#P.........#", "#######H####",
                       "#######H####", "#~~~~~~H~~~#", "#*~~~~~H~~~#", "############"});
  for (int i = 0; i < 4; ++i) {
    level.spawn.x = 1.5 + 0.13 * i;
    EXPECT_TRUE(reaches(level, tuning_called("nimble"))) << i;
  }
}

TEST(Check, UsesYourOwnAbilities) {
  Level level = gap_level(9, 4);
  add_box(level, {{2, -7}, {9, -6}});
  EXPECT_FALSE(reaches(level, plain));
  Moveset moves{plain};
  ASSERT_TRUE(example::add_ability(moves, "grapple"));
  const reach::Report report = *reach::check(*Game::make({{level}, {moves}}), {.traps = false});
  ASSERT_TRUE(report.targets[0].route);
  EXPECT_TRUE(std::ranges::any_of(report.targets[0].route->presses, [](const reach::Press& press) {
    return (press.button & example::grapple_button) != 0;
  }));
}

/// Holds the body up while its button is held.
class Hover final : public Ability {
 public:
  explicit Hover(Buttons declared) : declared_(declared) {}
  std::string_view name() const override { return "hover"; }
  Buttons buttons() const override { return declared_; }
  void after(AbilityContext& context) const override {
    if ((context.input.held & button::user(0)) != 0) context.velocity.y = 0;
  }

 private:
  Buttons declared_;
};

reach::Report check_with_hover(const Level& level, Buttons declared,
                               const reach::Budget& budget = {}) {
  const Moveset moves{.tuning = plain, .abilities = {std::make_shared<Hover>(declared)}};
  return *reach::check(
      *Game::make({{level}, {moves}}),
      {.budget = budget, .resolution = 2, .targets_only = true, .suggestions = false});
}

TEST(Check, DoubtsAMissIfAnAbilityDeclaresNoButtons) {
  const Level wide = gap_level(12, 4);
  const reach::Report undeclared = check_with_hover(wide, 0);
  EXPECT_FALSE(undeclared.targets.at(0).route);
  ASSERT_EQ(undeclared.doubts.size(), 1U);
  EXPECT_EQ(undeclared.doubts[0].kind, "untried_ability");
  EXPECT_TRUE(undeclared.doubts[0].text.starts_with(R"(the ability "hover" declares no buttons)"));
  for (const reach::Report& report :
       {check_with_hover(wide, button::user(0)), check_with_hover(gap_level(2, 4), 0)}) {
    EXPECT_TRUE(report.targets.at(0).route);
    EXPECT_TRUE(report.doubts.empty());
  }
}

TEST(Check, DoesNotBlameAnAbilityForAWallOrAShortBudget) {
  const reach::Report walled =
      check_with_hover(drawn({"#########", "#...#...#", "#P..#..G#", "#########"}), 0);
  EXPECT_EQ(walled.targets.at(0).obstacle, reach::Obstacle::walled_in);
  EXPECT_TRUE(walled.doubts.empty());
  const reach::Report hurried = check_with_hover(gap_level(12, 4), 0, {.seconds = 0});
  EXPECT_EQ(hurried.ending, reach::Ending::out_of_time);
  EXPECT_TRUE(hurried.doubts.empty());
}

TEST(Check, WaitsForASawAndHurriesForAPlatformThatGoesOnce) {
  Level corridor = drawn({"##############", "#............#", "#P..........G#", "##############"});
  corridor.platforms.push_back(
      {{corners({{0, 0}, {5, 2}}), {.kind = Kind::hazard}}, {{{{4, 1}, 2}, {{4, -2}, 0.5}}, 6}});
  const reach::Report report = *reach::check(corridor, plain);
  ASSERT_TRUE(report.targets[0].route);
  EXPECT_GT(report.targets[0].route->recording.steps(), 150U);

  Level ferry = gap_level(16, 6);
  ferry.platforms.push_back(
      {{corners({{0, 0}, {2, 0.5}})}, {{{{1, 0}, 0.5}, {{13, 0}}}, 5, PathMode::once}});
  EXPECT_TRUE(reaches(ferry, plain));
}

TEST(Check, GoesThroughDoors) {
  Level hall = drawn({"#......#", "#P....*#", "########"});
  hall.name = "hall";
  hall.markers.push_back({MarkerKind::door, "door", {{2, 0}, {3, 2}}, "vault", "", true});
  Level vault = drawn({"#....#", "#P..G#", "######"});
  vault.name = "vault";
  const reach::Report report = *reach::check(*Game::make({{hall, vault}, {{plain}}}));
  ASSERT_TRUE(report.targets[1].route);
  EXPECT_EQ(report.targets[1].route->path.back().level, 1U);
  EXPECT_TRUE(report.traps_checked && report.traps.empty());
}

TEST(Check, FetchesAPickupBeforeADropOfNoReturn) {
  std::vector<std::string> rows{"#................#", "#*..........P..*.#", "##############..##"};
  rows.insert(rows.end(), 5, "###########......#");
  rows.insert(rows.end(), {"###########G...*.#", "##################"});
  Level level = drawn(rows);
  level.markers[2].needs_all_pickups = true;
  const reach::Report report = *reach::check(level, plain, {.traps = false});
  ASSERT_TRUE(report.targets[2].route);
  Game game = *Game::make(level, plain);
  for (const Input& input : report.targets[2].route->recording.inputs) game.step(input);
  EXPECT_EQ(game.pickups().collected, 3U);
  EXPECT_EQ(game.goals().collected, 1U);

  level.markers[0].area = {{1, -30}, {2, -29}};
  EXPECT_EQ(reach::check(level, plain)->targets[2].obstacle, reach::Obstacle::shut);
}

TEST(Check, StartsFromTheGamesPresentMoment) {
  Game game = *Game::make(drawn({"#...#..#", "#...#..#", "#P*.#.G#", "########"}), Tuning{});
  for (int i = 0; i < 20; ++i) game.step({.held = button::right});
  EXPECT_FALSE(reach::check(game)->targets.at(0).route);
  for (const int row : {1, 2}) ASSERT_TRUE(game.apply(command::SetTile{0, 0, 4, row}));
  const reach::Report report = *reach::check(game);
  ASSERT_EQ(report.targets.size(), 1U);
  ASSERT_TRUE(report.targets[0].route);
  EXPECT_TRUE(verify(report.targets[0].route->recording));
}

TEST(Check, GivesTheSameOnAnyNumberOfThreads) {
  const Level level = cavern(3, 28, 18);
  const reach::Report one = *reach::check(level, tuning_called("lantern"), {{1}});
  const reach::Report many = *reach::check(level, tuning_called("lantern"), {{5}});
  EXPECT_EQ(one.steps, many.steps);
  EXPECT_EQ(one.reached_area, many.reached_area);
  ASSERT_TRUE(std::ranges::any_of(
      one.targets, [](const reach::Target& each) { return each.route.has_value(); }));
  for (std::size_t i = 0; i < one.targets.size(); ++i) {
    const reach::Target &a = one.targets[i], &b = many.targets.at(i);
    EXPECT_EQ(a.closest, b.closest);
    ASSERT_EQ(a.route.has_value(), b.route.has_value());
    if (!a.route) continue;
    EXPECT_EQ(a.route->recording.hashes, b.route->recording.hashes);
    EXPECT_EQ(a.route->presses, b.route->presses);
  }
}

TEST(Check, EndingAtTheLastTargetChangesNoRoute) {
  const Level level = solved_level(7, plain, false).level;
  const reach::Report whole = *reach::check(level, plain);
  const reach::Report quick = *reach::check(level, plain, {.targets_only = true});
  ASSERT_TRUE(whole.targets[0].route && quick.targets[0].route);
  EXPECT_EQ(quick.targets[0].route->recording.hashes, whole.targets[0].route->recording.hashes);
  EXPECT_LT(quick.steps, whole.steps);
}

TEST(Check, KeepsToItsBudget) {
  Level level = cavern(1, 256, 64);
  level.markers.push_back(
      {MarkerKind::pickup, "near", {level.spawn + Vec2{2, -1}, level.spawn + Vec2{3, 0}}});
  const Game game = *Game::make(level, tuning_called("nimble"));
  EXPECT_EQ(reach::check(game, {{.seconds = 0}})->ending, reach::Ending::out_of_time);

  const reach::Report small = *reach::check(game, {{.bytes = 1 << 16}});
  EXPECT_EQ(small.ending, reach::Ending::out_of_memory);
  EXPECT_TRUE(small.targets.back().route);

  std::atomic<bool> cancel = false;
  reach::CheckOptions options;
  options.budget.cancel = &cancel;
  options.budget.on_progress = [&](const reach::SearchProgress& progress) {
    if (progress.steps > 0) cancel = true;
  };
  const reach::Report report = *reach::check(game, options);
  EXPECT_EQ(report.ending, reach::Ending::cancelled);
  EXPECT_TRUE(report.targets.back().route);
  EXPECT_FALSE(report.traps_checked);

  EXPECT_FALSE(reach::check(game, {.resolution = 0}));
  EXPECT_FALSE(reach::check(game, {{-1}}));
}

TEST(Check, RoutesCountTowardTheMemoryBudget) {
  Level level = gap_level(2, 300);
  for (int i = 1; i < 283; ++i)
    level.markers.push_back({MarkerKind::pickup, "", {{i - 290.0, -1}, {i - 289.5, -0.5}}});
  constexpr std::size_t budget = 20 << 20;
  const reach::Report report = *reach::check(level, plain, {{.bytes = budget}});
  EXPECT_EQ(report.ending, reach::Ending::out_of_memory);
  std::size_t bytes = 0;
  for (const reach::Target& target : report.targets) {
    if (!target.route) continue;
    bytes += target.route->recording.setup.levels[0].markers.size() * sizeof(Marker) +
             target.route->path.size() * (sizeof(Input) + sizeof(reach::Place));
  }
  EXPECT_GT(bytes, budget / 4);
  EXPECT_LT(bytes, budget * 5 / 4);
}

TEST(Check, ARouteWithoutItsSetupPlaysOnceThatIsPutBack) {
  const Game game = *Game::make(gap_level(3, 6), plain);
  Recording recording = reach::check(game, {.omit_setups = true})->targets[0].route->recording;
  EXPECT_TRUE(recording.setup.levels.empty());
  recording.setup = game.setup();
  EXPECT_TRUE(verify(recording));
}

TEST(Check, KnownMovesSaveWorkAndChangeNoVerdict) {
  Level level = cavern(2, 64, 28);
  const Tuning nimble = tuning_called("nimble");
  const reach::Report first = *reach::check(level, nimble);
  level.markers.push_back({MarkerKind::pickup, "new", {{4, 22}, {5, 23}}});
  const reach::Report again = *reach::check(level, nimble, {.known_moves = first.known_moves});
  EXPECT_LT(again.steps, first.steps / 2);
  for (const reach::Target& target : again.targets) EXPECT_TRUE(target.route) << target.name;

  // A jump that worked with the old tuning proves nothing about the new one.
  const Level wall = wall_level(2.8);
  Tuning lower = plain;
  lower.jump.height = 2.6;
  const reach::Report before = *reach::check(wall, plain);
  EXPECT_TRUE(before.targets[0].route);
  EXPECT_FALSE(reach::check(wall, lower, {.known_moves = before.known_moves})->targets[0].route);
  EXPECT_TRUE(reach::check(wall, plain, {.known_moves = first.known_moves})->targets[0].route);
}

TEST(Compare, NamesTheOneTargetThatALowerJumpLoses) {
  Level level = gap_level(4.5, 8);
  level.markers.push_back({MarkerKind::pickup, "low", {{-7, -4}, {-6, -3}}});
  level.markers.push_back({MarkerKind::pickup, "high", {{-4, -5}, {-3, -4.3}}});
  Tuning lower = plain;
  lower.jump.height = 2.5;

  const Result<reach::Report> before = reach::check(level, plain);
  const Result<reach::Report> after = reach::check(level, lower);
  const reach::Comparison changes = *reach::compare(*before, *after);
  ASSERT_EQ(changes.lost.size(), 1U);
  EXPECT_EQ(after->targets[changes.lost[0]].name, "high");
  EXPECT_TRUE(changes.gained.empty());
  ASSERT_FALSE(changes.shrunk.empty());
  EXPECT_EQ(changes.shrunk[0].target, 0U);
  EXPECT_LT(changes.shrunk[0].after, changes.shrunk[0].before);
  EXPECT_EQ(reach::compare(*after, *before)->gained, changes.lost);
  EXPECT_FALSE(reach::compare(*before, {}));
}

}  // namespace
}  // namespace surefoot::reach_test
