// What `check` and `inspect` say of imported maps.
#include "program.hpp"

namespace surefoot::program_test {
namespace {

class CheckMaps : public Program {
 protected:
  static std::string map_file(const std::string& name) {
    return "\"" SUREFOOT_CASES "/maps/" + name + "\" ";
  }
  Outcome check(const std::string& name, const std::string& options = "") const {
    return run("check " + map_file(name) + "--targets-only " + options);
  }
  static testing::AssertionResult prints(const Outcome& outcome, const std::string& words) {
    if (outcome.out.find(words) != std::string::npos) return testing::AssertionSuccess();
    return testing::AssertionFailure()
           << "no \"" << words << "\" in: " << outcome.out << outcome.err;
  }
};

TEST_F(CheckMaps, ARouteStaysBetweenTheSidesUnlessTheyAreOpen) {
  const Outcome fenced = check("outside-route.tmx");
  EXPECT_EQ(fenced.exit_code, 1);
  EXPECT_TRUE(prints(fenced, "not found"));
  write("open.json", R"({"edges": {"left": "open"}})");
  const Outcome open = check("outside-route.tmx", "--rules open.json --json");
  EXPECT_EQ(open.exit_code, 0);
  EXPECT_TRUE(prints(open, R"("kind": "left_the_map")"));
}

TEST_F(CheckMaps, AWallIsNamedInAMapWhoseSidesAreOpen) {
  write("corridor.tmj", R"({"type": "map", "orientation": "orthogonal", "width": 6, "height": 4,
    "tilewidth": 16, "tileheight": 16, "tilesets": [{"firstgid": 1, "name": "t"}], "layers": [
    {"type": "tilelayer", "name": "Ground", "width": 6, "height": 4,
     "data": [1,1,1,1,1,1, 0,0,0,1,0,0, 0,0,0,1,0,0, 1,1,1,1,1,1]},
    {"type": "objectgroup", "name": "Objects", "objects": [
      {"id": 1, "name": "Player", "x": 16, "y": 32, "width": 16, "height": 16},
      {"id": 2, "name": "Goal", "x": 80, "y": 32, "width": 16, "height": 16}]}]})");
  EXPECT_TRUE(prints(run("check corridor.tmj"), "walled in, most thinly by the tile at (56, "));
}

TEST_F(CheckMaps, AStrictCheckFailsIfItIsCutShort) {
  const Outcome cut = check("separate-stages.ldtk", "--strict --max-seconds 0.000001");
  EXPECT_EQ(cut.exit_code, 1);
  EXPECT_TRUE(prints(cut, "the search did not finish"));
}

TEST_F(CheckMaps, ADoubtFailsOnlyAStrictCheck) {
  const Outcome guessed = check("guessed-spawn-at-goal.tmx", "--json");
  EXPECT_EQ(guessed.exit_code, 0);
  EXPECT_TRUE(prints(guessed, R"("kind": "guessed_spawn")"));
  EXPECT_TRUE(prints(guessed, R"("tuning": "nimble")"));
  EXPECT_EQ(check("guessed-spawn-at-goal.tmx", "--strict").exit_code, 1);
  EXPECT_EQ(check("guessed-spawn-at-goal.tmx", "--strict --spawn 100,80").exit_code, 0);
}

TEST_F(CheckMaps, EachStageIsCheckedFromItsOwnSpawn) {
  const Outcome all = check("separate-stages.ldtk", "--strict --replays r");
  EXPECT_EQ(all.exit_code, 0);
  EXPECT_TRUE(prints(all, "Passed: 3 of 3 reached"));
  EXPECT_EQ(run("replay r/goal3.sfrec --verify").exit_code, 0);
  EXPECT_TRUE(prints(check("separate-stages.ldtk", "--level Level_1"), "Passed: 1 of 1"));
}

TEST_F(CheckMaps, ALoneDoorIsSearchedForAsTheGoal) {
  EXPECT_TRUE(prints(check("only-door.ldtk"), "not found; it is walled in"));
}

TEST_F(CheckMaps, WithNoGoalItNeverSaysPassedAndLooksForCheckpoints) {
  const Outcome text = check("only-checkpoint.tmx");
  EXPECT_EQ(text.exit_code, 0);
  EXPECT_TRUE(prints(text, "No goal: 1 of 2 reached"));
  EXPECT_FALSE(prints(text, "Passed"));
  const Outcome json = check("only-checkpoint.tmx", "--json --strict");
  EXPECT_EQ(json.exit_code, 1);
  EXPECT_TRUE(prints(json, R"("kind": "no_goal")"));
  EXPECT_TRUE(prints(json, R"("kind": "checkpoint", "verdict": "not_found")"));
}

TEST_F(CheckMaps, ASpringReachesTheGoalOnlyIfItIsHighEnough) {
  const auto check_with_height = [&](const std::string& pixels) {
    write("r.json",
          R"({"rules": [{"class": "Spring", "is": "spring", "launch_height": )" + pixels + "}]}");
    return check("spring.tmx", "--rules r.json --tuning " + map_file("short-jump.tuning.json"));
  };
  EXPECT_EQ(check_with_height("96").exit_code, 0);
  EXPECT_EQ(check_with_height("16").exit_code, 1);
}

TEST_F(CheckMaps, APlatformWithARunTogetherNameIsRidden) {
  EXPECT_TRUE(
      prints(check("run-together-name.tmx", "--tuning " + map_file("short-jump.tuning.json")),
             "Passed: 1 of 1"));
}

TEST_F(CheckMaps, ALadderUnderAFloorIsWalledInUnlessASettingLetsItPass) {
  EXPECT_TRUE(prints(check("ladder-under-floor.ldtk"), "it is walled in"));
  EXPECT_EQ(check("ladder-under-floor.ldtk", "--set ladder.through_floors=true").exit_code, 0);
}

TEST_F(CheckMaps, AGoalUnderAPileOfCoinsIsReached) {
  EXPECT_TRUE(prints(run("check \"" SUREFOOT_CASES "/coin-pile.level.json\""), "Passed: 25 of 25"));
}

TEST_F(CheckMaps, AnEdgeCanBeTheGoal) {
  write("r.json", R"({"edges": {"right": "goal"}})");
  const Outcome outcome = check("pickup-inside-block.tmx", "--rules r.json");
  EXPECT_TRUE(prints(outcome, "Passed: 1 of 1"));
  EXPECT_FALSE(prints(outcome, "Doubt (left_the_map)"));
}

TEST_F(CheckMaps, AMissNamesTheIgnoredObjectNearIt) {
  write("m.tmx", R"(<map width="8" height="12" tilewidth="16" tileheight="16"><objectgroup>
    <object type="Solid" y="176" width="128" height="16"/><object type="Spawn" x="24" y="176"/>
    <object type="Goal" x="64" width="16" height="16"/>
    <object type="Gizmo" x="64" y="160" width="16" height="16"/></objectgroup></map>)");
  const Outcome missed = run("check m.tmx --tuning " + map_file("short-jump.tuning.json"));
  EXPECT_TRUE(prints(missed, "near there is the ignored Gizmo at (72, 168)"));
  EXPECT_TRUE(prints(missed, "Doubt (ignored_objects)"));
  EXPECT_TRUE(prints(run("inspect m.tmx"), "ignored  Gizmo (1)"));
  EXPECT_TRUE(
      prints(run("inspect m.tmx --json"),
             R"({"layer": "", "class": "Gizmo", "name": "", "area": [[64, 160], [80, 176]], )"
             R"("properties": {}, "is": "ignore")"));
}

TEST_F(CheckMaps, DoubtfulTilesAreListedAndOneRuleSettlesThem) {
  EXPECT_TRUE(prints(run("inspect " + map_file("unnamed-planks.tmx")),
                     "layer \"solid\", tile 1, 6 cells: solid"));
  EXPECT_TRUE(prints(check("unnamed-planks.tmx"), "Doubt (guessed_meaning)"));
  write("r.json", R"({"rules": [{"tile": 1, "is": "one_way"}]})");
  EXPECT_EQ(check("unnamed-planks.tmx", "--rules r.json --strict").exit_code, 0);
}

}  // namespace
}  // namespace surefoot::program_test
