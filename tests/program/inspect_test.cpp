#include "program.hpp"
#include "surefoot/io/image.hpp"

namespace surefoot::program_test {
namespace {

class Inspect : public Program {
 protected:
  void SetUp() override {
    Program::SetUp();
    for (const char* folder : {"tiled", "ldtk"}) {
      std::filesystem::copy(std::string(SUREFOOT_SOURCE_DIR "/tests/io/data/") + folder,
                            path(folder));
    }
  }

  void expect_prints(const std::string& arguments, const std::vector<std::string>& parts) const {
    const Outcome outcome = run(arguments);
    EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
    for (const std::string& part : parts) {
      EXPECT_NE(outcome.out.find(part), std::string::npos) << part << " in " << outcome.out;
    }
  }
};

TEST_F(Inspect, PrintsCountsAndEachGuessWithItsReason) {
  expect_prints("inspect tiled/yard.tmx",
                {"yard: 16 x 8 tiles of size 8", "34 solid, 2 one_way",
                 R"(3 cells: ladder (the tile's property "ladder=true"))"});
}

TEST_F(Inspect, JsonListsEveryLevelAndKeepsNamesAsText) {
  expect_prints("inspect ldtk/keep.ldtk --json",
                {R"("name": "East")", R"("name": "Vault")", R"("spawn": [20, 32])",
                 R"("spawn_guessed": true)", R"({"solid": 10, "one_way": 2, "ladder": 2,)",
                 R"({"name": "Collisions", "non_empty": 14})"});
  write("odd.json",
        R"({"format": "surefoot-level", "version": 1, "name": "{0} \"%s\"\n", "rows": ["P"]})");
  expect_prints("inspect odd.json --json", {R"("name": "{0} \"%s\"\n")"});
}

TEST_F(Inspect, ListsTheFlagsThatMarkersSet) {
  write("keys.json", R"({"format": "surefoot-level", "version": 2, "rows": ["P", "#"], "markers": [
    {"kind": "pickup", "at": [1, 0], "size": [1, 1], "sets": "red key"},
    {"kind": "switch", "at": [2, 0], "size": [1, 1], "sets": "gate"},
    {"kind": "switch", "at": [3, 0], "size": [1, 1], "sets": "gate"},
    {"kind": "pickup", "at": [4, 0], "size": [1, 1]}]})");
  expect_prints("inspect keys.json",
                {"\n  flags    gate (set by 2 markers), red key (set by 1 marker)\n"});
  expect_prints(
      "inspect keys.json --json",
      {R"("flags": [{"name": "gate", "markers": 2}, {"name": "red key", "markers": 1}])"});
}

TEST_F(Inspect, WritesAPictureRulesAndALevel) {
  expect_prints("inspect tiled/yard.tmx --picture a.png --write-rules a.json --export b.json", {});
  EXPECT_EQ(load_image(path("a.png"))->width, 18 * 64);
  expect_prints("inspect tiled/yard.tmx --rules a.json", {"34 solid, 2 one_way", "(rule 1)"});
  expect_prints("inspect b.json", {"34 solid, 2 one_way"});
}

TEST_F(Inspect, NeverWritesOverTheMapOrOtherRules) {
  const std::string map = read("tiled/yard.tmx");
  expect_refused("inspect tiled/yard.tmx --export tiled/yard.tmx", {"part of the level"});
  expect_refused("inspect tiled/yard.tmx --picture tiled/sheet.png", {"part of the level"});
  expect_refused("inspect tiled/yard.tmx --write-rules tiled/example.rules.json", {"exists"});
  EXPECT_EQ(read("tiled/yard.tmx"), map);
}

TEST_F(Inspect, BadInputExitsWithItsCause) {
  std::filesystem::remove(path("tiled/sheet.tsx"));
  expect_refused("inspect tiled/yard.tmx --json", {"yard.tmx:3", "sheet.tsx", "missing"});
  expect_refused("inspect ldtk/keep.ldtk --level North", {"North", "West"});
}

TEST_F(Inspect, AProjectsDoorsLeadBetweenItsLevels) {
  write("door.txt", "34\n1 up\n80\n");
  const Outcome outcome = run("simulate ldtk/keep.ldtk --spawn 36,32 --inputs door.txt");
  ASSERT_EQ(outcome.exit_code, 0) << outcome.err;
  EXPECT_NE(outcome.out.find("\n115,,28.0"), std::string::npos);
}

}  // namespace
}  // namespace surefoot::program_test
