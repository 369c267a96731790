// A search that goes to a browser's worker and back must give what it gives in place.
#include "playground/web/transfer.hpp"

#include "playground/desk.hpp"
#include "playground/scenes/kinematic_scene.hpp"
#include "playground/web/members.hpp"

namespace surefoot::playground {
namespace {

class Transfer : public Desk {
 protected:
  /// The pickup on the right is behind a gap, and the one at the top is out of reach.
  Game game_with_a_gap() {
    const std::string file = save("gap.json", R"({"format": "surefoot-level", "version": 1,
      "spawn": [1.5, 14], "rows": ["..*", "", "", "", "", "", "", "", "", "", "", "",
      ".............*", "..........####", "######....####"]})");
    return (*Session::make({.level = {.file = file}}, {}))->kinematic()->game();
  }

  template <class Search>
  static typename Search::Outcome through_a_worker(const Search& search) {
    return read_reply(search, answer_request(write_request(search), {.threads = 1}));
  }
};

TEST(Members, AreAllVisitedInOrder) {
  struct Mixed {
    int first = 1;
    std::optional<double> second{};
    std::vector<Vec2> third{};
    Rect fourth{};
  } mixed;
  std::vector<const void*> visited;
  for_each_member(mixed, [&](const auto& member) { visited.push_back(&member); });
  EXPECT_EQ(visited,
            (std::vector<const void*>{&mixed.first, &mixed.second, &mixed.third, &mixed.fourth}));
}

TEST_F(Transfer, AReportComesBackWithItsRoutesAndTheLiveTuning) {
  Game game = game_with_a_gap();
  Tuning slower = game.setup().players[0].tuning;
  slower.run.speed *= 0.9;
  ASSERT_TRUE(game.apply(command::Retune{0, slower}));
  const LevelCheck check{game, {.resolution = 2, .suggestions = false}};
  const reach::Report here = *check({.threads = 1});
  const reach::Report there = *through_a_worker(check);

  EXPECT_EQ(there.steps, here.steps);
  EXPECT_EQ(there.reached_area, here.reached_area);
  EXPECT_EQ(there.doubts, here.doubts);
  ASSERT_EQ(there.targets.size(), 2U);
  EXPECT_FALSE(there.targets[0].route);
  EXPECT_EQ(there.targets[0].closest, here.targets[0].closest);
  EXPECT_EQ(there.targets[0].explanation, here.targets[0].explanation);
  const reach::Route& route = there.targets[1].route.value();
  EXPECT_EQ(route.presses, here.targets[1].route.value().presses);
  EXPECT_EQ(surefoot::save(route.recording), surefoot::save(here.targets[1].route->recording));
  EXPECT_TRUE(verify(route.recording));
}

TEST_F(Transfer, AnErrorComesBack) {
  const LevelCheck check{game_with_a_gap(), {.resolution = 100}};
  const LevelCheck::Outcome there = through_a_worker(check);
  ASSERT_FALSE(there);
  EXPECT_EQ(there.error().message, check({}).error().message);
}

TEST_F(Transfer, APilotCrossesTheGapWithAGraphFromAWorker) {
  const Game start = game_with_a_gap();
  const auto path_with = [&](const reach::NavGraph& graph) {
    Game game = start;
    reach::Pilot pilot(graph);
    pilot.go_to({11.5, 13});
    std::vector<Vec2> path;
    for (int step = 0; step < 300; ++step) {
      game.step(pilot.next(game.world(0), game.character()));
      path.push_back(game.character().position());
    }
    return path;
  };
  const LevelSurvey survey{start, 0};
  const std::vector<Vec2> path = path_with(*through_a_worker(survey));
  EXPECT_EQ(path, path_with(*survey({.threads = 1})));
  EXPECT_NEAR(path.back().x, 11.5, 0.25);
  EXPECT_NEAR(path.back().y, 13, 1e-9);
}

}  // namespace
}  // namespace surefoot::playground
