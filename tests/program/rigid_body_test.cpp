#include <algorithm>

#include "program.hpp"

namespace surefoot::program_test {
namespace {

class OnBox2D : public Program {
 protected:
  void write_level(const std::string& crate) const {
    write("yard.json", R"({"format": "surefoot-level", "version": 1,
        "rows": ["P.......#", "#########"], "crates": [)" +
                           crate + "]}");
    write("push.txt", "180 right\n");
  }

  const std::string simulate_ = "simulate yard.json --inputs push.txt --body box2d";
};

TEST_F(OnBox2D, SimulatePushesACrateToTheWall) {
  write_level(R"({"at": [3, 0], "size": [1, 1], "mass": 1})");
  const Outcome outcome = run(simulate_);
  ASSERT_EQ(outcome.exit_code, 0) << outcome.err;
  EXPECT_NEAR(std::stod(column(outcome.out, "x").at(180)), 6.6, 0.02);
}

TEST_F(OnBox2D, SimulateRefusesWhatBox2DCannotDo) {
  write_level(R"({"at": [3, 0], "size": [0.01, 1]})");
  expect_refused(simulate_, {"yard.json", "crate 0"});
  expect_refused(simulate_ + " --record run.rec", {"--record", "snapshots"});
}

TEST_F(OnBox2D, TheRoomsTourTakesEveryPickupAndTheGoal) {
  const std::string room = "\"" SUREFOOT_SOURCE_DIR "/levels/crates";
  const Outcome outcome =
      run("simulate " + room + ".level.json\" --inputs " + room + ".inputs\" --body box2d");
  ASSERT_EQ(outcome.exit_code, 0) << outcome.err;
  const auto steps_with = [&](std::string_view event) {
    return std::ranges::count_if(column(outcome.out, "events"), [&](const std::string& events) {
      return events.find(event) != std::string::npos;
    });
  };
  EXPECT_EQ(steps_with("pickup"), 5);
  EXPECT_EQ(steps_with("goal"), 1);
  EXPECT_EQ(steps_with("death"), 0);
}

}  // namespace
}  // namespace surefoot::program_test
