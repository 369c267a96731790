#include "fixtures.hpp"

namespace surefoot::io_test {
namespace {

Result<LoadedLevel> with_rules(const char* map, const std::string& rules,
                               LoadReport* report = nullptr) {
  const Folder folder;
  return load_level(fixture(map), {.rules = folder.write("r.json", rules)}, report);
}

TEST(RulesFile, OverridesMeaningsSurfacesShapesMotionAndSpawn) {
  const LoadedLevel loaded =
      *load_level(fixture("tiled/yard.tmx"), {.rules = fixture("tiled/example.rules.json")});
  const Level& level = loaded.level;
  EXPECT_EQ(level.spawn, (Vec2{20, 48}));
  EXPECT_EQ(
      loaded.counts,
      (LevelCounts{.solid = 36, .hazard = 3, .platform = 1, .pickup = 1, .goal = 1, .door = 1}));
  EXPECT_EQ(make_world(level, 60)->cast_ray({52, 0}, {0, 30}).value_or(Hit{}).surface.grip, 0.1);
  EXPECT_NEAR(floor_under(level, {44, 33}), 46, 1e-9);
  EXPECT_NEAR(floor_under(level, {58, 33}), 45, 1e-9);
  EXPECT_EQ(kinds_at(level, {84, 36}), "wind");
  EXPECT_EQ(level.platforms.at(0).shape.surface.kind, Kind::one_way);
  EXPECT_EQ(level.platforms.at(0).path, (Path{{{{96, 24}}, {{80, 24}}}, 8}));
  EXPECT_TRUE(mentions(loaded.guesses, {"\"Coins\"", "ignore", "rule 3"}));
}

TEST(RulesFile, SelectsIntGridValuesAndLevels) {
  const LoadedLevel loaded = *with_rules("ldtk/keep.ldtk", R"({"guess": false,
    "levels": {"east": {"spawn": [8, 32], "fall_limit": 99}},
    "rules": [{"value": "water", "is": "hazard"}, {"level": "East", "value": 1, "is": "solid"}]})");
  EXPECT_EQ(loaded.counts, (LevelCounts{.solid = 9, .hazard = 1}));
  EXPECT_EQ(loaded.level.spawn, (Vec2{72, 32}));
  EXPECT_EQ(loaded.level.fall_limit, 99);
}

TEST(RulesFile, IsFoundBesideTheMap) {
  const Folder folder;
  folder.write("yard.rules.json", R"({"tile_size": 16})");
  LoadReport report;
  EXPECT_EQ(load_level(folder / "yard.tmx", {}, &report)->level.tile_size, 16);
  EXPECT_EQ(report.rules_file, folder / "yard.rules.json");
}

TEST(RulesFile, TheWrittenGuessesGiveTheSameLevelWithoutGuessing) {
  for (const char* map : {"tiled/yard.tmx", "tiled/farm.world", "ldtk/keep.ldtk"}) {
    LoadReport first;
    const Level guessed = load_level(fixture(map), {}, &first)->level;
    LoadReport second;
    const std::string rules =
        replaced(first.guessed_rules, R"("version": 1)", R"("version": 1, "guess": false)");
    EXPECT_EQ(with_rules(map, rules, &second)->level, guessed) << map;
    EXPECT_EQ(second.warnings, first.warnings);
  }
}

TEST(RulesFile, WritingKeepsTheRulesInUse) {
  LoadReport report;
  const Level ruled =
      with_rules("tiled/yard.tmx", fixture_text("tiled/example.rules.json"), &report)->level;
  EXPECT_EQ(with_rules("tiled/yard.tmx", report.guessed_rules)->level, ruled);
}

TEST(RulesFile, MistakesAreErrorsAndIdleRulesAreWarnings) {
  const auto rule = [](const std::string& json, LoadReport* report = nullptr) {
    return with_rules("tiled/yard.tmx", R"({"rules": [)" + json + "]}", report);
  };
  EXPECT_TRUE(
      fails_with(rule(R"({"is": "soild"})"), {"r.json:1: rules[0].is", "did you mean \"solid\""}));
  EXPECT_TRUE(fails_with(rule(R"({"layr": "a", "is": "solid"})"), {"did you mean \"layer\""}));
  EXPECT_TRUE(fails_with(rule(R"({"tile": "9-2", "is": "solid"})"), {"range"}));
  EXPECT_TRUE(fails_with(with_rules("ldtk/keep.ldtk", R"({"spawn": [0, 0]})"), {"several levels"}));
  EXPECT_TRUE(fails_with(with_rules("ldtk/keep.ldtk", R"({"levels": {"Wets": {}}})"),
                         {"did you mean \"West\""}));
  LoadReport report;
  EXPECT_TRUE(rule(R"({"layer": "Grund", "is": "solid"})", &report));
  EXPECT_TRUE(mentions(report.warnings, {"rules[0]", "matches nothing"}));
}

}  // namespace
}  // namespace surefoot::io_test
