#include "program.hpp"
#include "surefoot/io/image.hpp"

namespace surefoot::program_test {
namespace {

class CheckCommand : public Program {
 protected:
  void SetUp() override {
    Program::SetUp();
    write("t.json", R"({"format": "surefoot-tuning", "version": 1, "jump": {"height": 3}})");
    write("l.json", R"({"format": "surefoot-level", "version": 1, "rows": [
      "...............", "...............", "...............", "...............",
      "P.............G", "#####.....#####"],
      "markers": [{"kind": "pickup", "name": "../\"top\" {}", "at": [2, -0.3], "size": [1, 1]}]})");
  }

  static bool says(const Outcome& outcome, const std::string& words) {
    return outcome.out.find(words) != std::string::npos;
  }
};

TEST_F(CheckCommand, SavesReplaysThatVerifyAndAPicture) {
  const Outcome checked = run("check l.json --tuning t.json --json --replays r --picture p.png");
  EXPECT_EQ(checked.exit_code, 0) << checked.err;
  EXPECT_TRUE(says(checked, R"("name": "../\"top\" {}", "kind": "pickup", "verdict": "reached")"));
  EXPECT_TRUE(std::filesystem::exists(path("r/____top____.sfrec")));
  const Outcome replayed = run("replay r/goal1.sfrec --verify");
  EXPECT_EQ(replayed.exit_code, 0) << replayed.err;
  EXPECT_TRUE(says(replayed, "goal"));
  EXPECT_GE(load_image(path("p.png"))->width, 900);
}

TEST_F(CheckCommand, FailsOnAMissATightWindowOrAnUnfinishedSearch) {
  const Outcome low = run("check l.json --tuning t.json --set jump.height=2.5");
  EXPECT_EQ(low.exit_code, 1);
  EXPECT_TRUE(says(low, "not found; closest approach 0.30 tiles")) << low.out;
  EXPECT_TRUE(says(low, "ran dry"));
  EXPECT_EQ(run("check l.json --tuning t.json --min-window 5").exit_code, 0);
  EXPECT_EQ(run("check l.json --tuning t.json --min-window 20").exit_code, 1);
  const Outcome hurried = run("check l.json --max-seconds 0");
  EXPECT_EQ(hurried.exit_code, 1);
  EXPECT_TRUE(says(hurried, "time budget"));
}

TEST_F(CheckCommand, CompareNamesWhatWasLost) {
  const Outcome lower = run("compare l.json t.json t.json --set jump.height=2.5");
  EXPECT_EQ(lower.exit_code, 1);
  EXPECT_TRUE(says(lower, "Lost: ../\"top\" {}")) << lower.out;
  EXPECT_TRUE(says(lower, "Window shrank: goal"));
  EXPECT_TRUE(says(lower, "-16.7%"));
  const Outcome same = run("compare l.json t.json t.json --json");
  EXPECT_EQ(same.exit_code, 0);
  EXPECT_TRUE(says(same, R"("lost": [])"));
}

TEST_F(CheckCommand, RefusesBadInput) {
  expect_refused("check l.json --threads 0", {"--threads"});
  expect_refused("check l.json --resolution 9", {"resolution"});
  expect_refused("check l.json --tuning t.json --picture l.json", {"l.json", "part of the level"});
  expect_refused("compare l.json nimble nimbel", {"nimbel"});
}

TEST_F(CheckCommand, MeasureReportsTheJumpAskedFor) {
  EXPECT_TRUE(says(run("measure --json --set jump.height=3.5"), R"("jump_height": 3.5,)"));
}

}  // namespace
}  // namespace surefoot::program_test
