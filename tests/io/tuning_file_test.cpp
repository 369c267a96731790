#include "surefoot/io/tuning_file.hpp"

#include "fixtures.hpp"
#include "surefoot/motor/presets.hpp"
#include "surefoot/motor/settings.hpp"

namespace surefoot::io_test {
namespace {

TEST(TuningFile, EveryPresetReadsBackExactly) {
  for (const Preset& each : presets()) {
    for (const Tuning& tuning : {each.tuning(), rescaled(each.tuning(), 35)}) {
      EXPECT_TRUE(*parse_tuning(format_tuning(tuning)) == tuning) << each.name;
      for (const char* base : {"nimble", "lantern"}) {
        EXPECT_TRUE(*parse_tuning(*format_tuning_changes(tuning, base)) == tuning) << each.name;
      }
    }
  }
}

TEST(TuningFile, ChangesListOnlyWhatDiffers) {
  Tuning tuning = *preset("lantern");
  tuning.run.speed = 400;
  const std::string text = *format_tuning_changes(tuning, "lantern");
  EXPECT_TRUE(mentions(text, {R"("extends": "lantern")", R"("speed": 400)"}));
  EXPECT_FALSE(mentions(text, {"jump"}));
}

TEST(TuningFile, InheritedLengthsFollowTheTileSizeAndGivenOnesDoNot) {
  const Tuning tuning = *load_tuning(fixture("own/heavy.tuning.json"));
  EXPECT_EQ(tuning.run.speed, 80);
  EXPECT_EQ(tuning.jump.height, 40);
  EXPECT_EQ(tuning.jump.speed, std::nullopt);
  EXPECT_EQ(tuning.fall.max_speed, std::nullopt);
  EXPECT_EQ(tuning.wall.hold, WallHold::push);
  EXPECT_EQ(tuning.dash.time, 0.16);
  const Tuning plain = *parse_tuning(R"({"run": {"speed": 100}, "tile_size": 16})");
  EXPECT_EQ(plain.run.speed, 100);
  EXPECT_EQ(plain.body.height, 24);
}

TEST(TuningFile, TakesWhatPeopleType) {
  const Tuning tuning = *parse_tuning(
      "\xEF\xBB\xBF"
      R"({ // mine
    "jump.height": "2.5", /* tiles, } */ "jump": {"time_to_apex": 0.3, "keep_off_ledges": "Yes",},
    "fall": {"gravity": null}, "wall": {"hold": "PUSH"},
  })");
  EXPECT_EQ(tuning.jump.height, 2.5);
  EXPECT_EQ(tuning.jump.time_to_apex, 0.3);
  EXPECT_TRUE(tuning.jump.keep_off_ledges);
  EXPECT_EQ(tuning.wall.hold, WallHold::push);
}

TEST(TuningFile, ExtendsOtherFiles) {
  const Folder folder;
  folder.write("base/slow.json", R"({"extends": "Lantern", "run": {"speed": 100}})");
  std::vector<std::filesystem::path> files;
  const Tuning tuning = *load_tuning(
      folder.write("top.json", R"({"extends": "base\\Slow.json", "dash": {"speed": 0}})"), &files);
  EXPECT_EQ(tuning.run.speed, 100);
  EXPECT_EQ(tuning.jump.speed, 860);
  EXPECT_EQ(tuning.dash.speed, 0);
  EXPECT_EQ(files.size(), 2U);
}

TEST(TuningFile, RefusesCyclesAndLongChains) {
  const Folder folder;
  folder.write("a.json", R"({"extends": "./b.json"})");
  EXPECT_TRUE(
      fails_with(load_tuning(folder.write("b.json", R"({"extends": "a.json"})")), {"cycle"}));
  folder.write("0", "{}");
  for (int link = 1; link <= 17; ++link) {
    folder.write(std::to_string(link), R"({"extends": ")" + std::to_string(link - 1) + "\"}");
  }
  EXPECT_TRUE(load_tuning(folder / "16"));
  EXPECT_TRUE(fails_with(load_tuning(folder / "17"), {"limit of 16"}));
}

TEST(TuningFile, MistakesNameThePlaceAndTheCause) {
  const auto bad = [](const char* text) { return parse_tuning(text, "t.json"); };
  EXPECT_TRUE(fails_with(bad("{\n\"jump\": {\n\"hieght\": 3\n}}"),
                         {"t.json:3", "did you mean \"jump.height\""}));
  EXPECT_TRUE(fails_with(bad(R"({"jmup": {}})"), {"did you mean \"jump\""}));
  EXPECT_TRUE(fails_with(bad(R"({"run": {"speed": -1}})"), {"t.json:1", "run.speed", "-1"}));
  EXPECT_TRUE(fails_with(bad(R"({"run": {"speed": null}})"), {"run.speed", "null"}));
  EXPECT_TRUE(fails_with(bad(R"({"run": {"speed": 1e999}})"), {"not finite"}));
  EXPECT_TRUE(fails_with(bad(R"({"run": {"speed": "NaN"}})"), {"finite"}));
  EXPECT_TRUE(fails_with(bad(R"({"run": {"speed": 1}, "run.speed": 2})"), {"twice"}));
  EXPECT_TRUE(fails_with(bad(R"({"jump": {"speed": 9, "height": 2}})"), {"not both"}));
  EXPECT_TRUE(fails_with(bad(R"({"tile_size": 0})"), {"tile_size"}));
  EXPECT_TRUE(fails_with(bad(R"({"step_rate": 5})"), {"step_rate", "10"}));
  EXPECT_TRUE(fails_with(bad(R"({"extends": "lanturn"})"), {"did you mean \"lantern\""}));
  EXPECT_TRUE(fails_with(bad(R"({"version": 2})"), {"version 1, not 2"}));
  EXPECT_TRUE(fails_with(bad(R"({"format": "surefoot-level"})"), {"surefoot-tuning"}));
  EXPECT_TRUE(fails_with(bad("{\"run\": {}\n \"jump\": {}}"), {"t.json:2:", "bad JSON"}));
  EXPECT_TRUE(fails_with(bad("{,}"), {"bad JSON"}));
  EXPECT_TRUE(fails_with(bad(" // nothing"), {"empty"}));
}

}  // namespace
}  // namespace surefoot::io_test
