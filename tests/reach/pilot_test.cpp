#include <gtest/gtest.h>

#include "reach/trials.hpp"
#include "surefoot/motor/presets.hpp"
#include "surefoot/motor/settings.hpp"
#include "surefoot/reach/navigation.hpp"

namespace surefoot::reach_test {
namespace {

struct Bot {
  Bot(const Level& level, const Tuning& tuning)
      : world(*make_world(level, tuning.step_rate)),
        body(*Character::spawn(world, tuning, level.spawn)),
        graph(*reach::NavGraph::build(world, body.motor(), bounds(level))),
        pilot(graph) {}

  void run(int steps) {
    for (int i = 0; i < steps; ++i) {
      const Input input = pilot.next(world, body);
      world.step();
      body.step(world, input);
    }
  }

  World world;
  Character body;
  reach::NavGraph graph;
  reach::Pilot pilot;
};

TEST(Pilot, BotsArriveThoughPushed) {
  const BotResults results = bot_trial("lantern", 4, 32, 18, 12, true);
  EXPECT_EQ(results.arrived, 12) << results.failures.at(0);
}

TEST(Pilot, BotsWithMomentumArrive) {
  for (const char* name : {"summit", "hopper", "comet"}) {
    const Tuning tuning = rescaled(*preset(name), 1);
    const Level level{.spawn = {-10, 0},
                      .shapes = {{{{-20, 0}, {0, 0}, {10, 4}, {24, 4}, {24, 9}, {-20, 9}}},
                                 {corners({{27, 2}, {45, 9}})}}};
    Bot bot(level, tuning);
    bot.pilot.go_to({38, 2});
    bot.run(1500);
    EXPECT_NEAR(bot.body.position().x, 38, 0.5) << name;
    EXPECT_NEAR(bot.body.position().y, 2, 1e-6) << name;
  }
}

TEST(Pilot, ChasesAPlayerInAWorldWhoseYPointsUp) {
  World world = *World::make({.y_up = true});
  for (const Rect& box : {Rect{{0, -1}, {10, 0}}, Rect{{13, -1}, {40, 2}}}) {
    ASSERT_TRUE(world.add_shape({corners(box)}));
  }
  Character player = *Character::spawn(world, tuning_called("plain"), {14, 2});
  Character enemy = *Character::spawn(world, player.motor(), {1, 0});
  const Rect area{{0, -1}, {40, 10}};

  const reach::NavGraph graph = *reach::NavGraph::build(world, enemy.motor(), area);
  reach::Pilot pilot(graph);
  for (int step = 0; step < 400; ++step) {
    pilot.go_to(player.position());
    const Input input = pilot.next(world, enemy);
    world.step();
    enemy.step(world, input);
    player.step(world, {.held = step < 120 ? button::right : 0});
  }
  EXPECT_EQ(pilot.status(), reach::PilotStatus::arrived);
  EXPECT_NEAR(enemy.position().x, 30, 0.26);
  EXPECT_NEAR(enemy.position().y, 2, 1e-6);
}

TEST(Pilot, RidesAPlatformAndSwims) {
  Level ferry = gap_level(16, 6);
  ferry.platforms.push_back({{corners({{0, 0}, {2, 0.5}})}, {{{{13, 0}}, {{1, 0}}}, 5}});
  Bot rider(ferry, tuning_called("plain"));
  rider.pilot.go_to({20, 0});
  rider.run(900);
  EXPECT_EQ(rider.pilot.status(), reach::PilotStatus::arrived);
  EXPECT_NEAR(rider.body.position().x, 20, 0.26);

  Bot diver(drawn({"############", "#....##....#", "#....##....#", "#P...##....#", "###~~##~~###",
                   "###~~##~~###", "###~~~~~~###", "###~~~~~~###", "############"}),
            tuning_called("nimble"));
  diver.pilot.go_to({10, 4});
  diver.run(900);
  EXPECT_EQ(diver.pilot.status(), reach::PilotStatus::arrived);
  EXPECT_NEAR(diver.body.position().x, 10, 0.26);
}

TEST(Pilot, StopsOnAPillarNarrowerThanItsSkid) {
  Level level = gap_level(30, 8);
  add_box(level, {{3, 0}, {3.1, 2}});
  Bot bot(level, tuning_called("climber"));
  bot.pilot.go_to({2.75, 0});
  bot.run(400);
  EXPECT_EQ(bot.pilot.status(), reach::PilotStatus::arrived);

  bot.pilot.go_to({3.4, 0}, 0.05);
  bot.run(100);
  EXPECT_NEAR(bot.body.position().x, 3.35, 0.15);
  EXPECT_EQ(bot.pilot.status(), reach::PilotStatus::arrived);

  ASSERT_TRUE(bot.body.apply(bot.world, command::Knockback{{-3, -5}, 0.2}));
  bot.run(2);
  EXPECT_EQ(bot.pilot.status(), reach::PilotStatus::travelling);
}

TEST(Pilot, WithNoWayGoesAsNearAsItCan) {
  Bot bot(gap_level(12, 10), tuning_called("plain"));
  const std::uint32_t here = *bot.graph.node_at(bot.world, bot.body.position());
  const std::uint32_t there = *bot.graph.node_at(bot.world, {15, -3});
  EXPECT_FALSE(bot.graph.connects(here, there));
  EXPECT_EQ(bot.pilot.status(), reach::PilotStatus::idle);
  bot.pilot.go_to({15, 0});
  bot.run(300);
  EXPECT_EQ(bot.pilot.status(), reach::PilotStatus::no_way);
  EXPECT_NEAR(bot.body.position().x, 0, 0.5);
  EXPECT_TRUE(bot.body.grounded());
}

TEST(Pilot, StopsOnlyOnceItHasLanded) {
  Bot bot(gap_level(4, 6), tuning_called("plain"));
  bot.pilot.go_to({11, 0});
  for (int i = 0; i < 200 && bot.body.position().x < 1; ++i) bot.run(1);
  bot.pilot.stop();
  bot.run(120);
  EXPECT_EQ(bot.pilot.status(), reach::PilotStatus::idle);
  EXPECT_NEAR(bot.body.position().x, 5.5, 2);
  EXPECT_TRUE(bot.body.grounded());
}

TEST(Pilot, ACopyIsASnapshot) {
  Bot bot(gap_level(4, 6), tuning_called("lantern"));
  bot.pilot.go_to({11, 0});
  bot.run(20);
  Bot saved = bot;
  bot.run(300);
  saved.run(300);
  EXPECT_EQ(saved.body.state(), bot.body.state());
  EXPECT_NEAR(bot.body.position().x, 11, 0.26);
}

TEST(NavGraph, RefusesWhatItCannotDo) {
  const Bot bot(gap_level(4, 6), tuning_called("plain"));
  EXPECT_FALSE(reach::NavGraph::build(bot.world, bot.body.motor(), {{1, 1}, {0, 0}}));
  EXPECT_FALSE(
      reach::NavGraph::build(bot.world, bot.body.motor(), {{-6, -2}, {12, 2}}, {.seconds = 0}));
  EXPECT_FALSE(reach::NavGraph::build(*World::make({.tile_size = 16}), bot.body.motor(), {}));
}

}  // namespace
}  // namespace surefoot::reach_test
