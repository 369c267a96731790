// Step rates, frames and jumps by design.
#include <cmath>
#include <limits>

#include "support/stage.hpp"
#include "surefoot/base/clock.hpp"

namespace surefoot::testing {
namespace {

struct Jumped {
  double height;
  double seconds;
};

Jumped jump_with(const Tuning& tuning, bool held, const Variant& variant = {}) {
  Stage stage(tuning, variant);
  stage.floor();
  stage.spawn(0, 0);
  int rising = 0;
  for (stage.step(button::jump); stage.velocity().y > 0; stage.step(held ? button::jump : 0))
    ++rising;
  return {stage.apex, rising / tuning.step_rate};
}

TEST_P(Scene, JumpHeightIsTheSameAtEveryStepRate) {
  for (const double rate : {30, 60, 144, 240}) {
    Tuning tuning = plain_tuning();
    tuning.step_rate = rate;
    EXPECT_NEAR(jump_with(tuning, true, GetParam()).height, 3, 1e-6);
  }
}

TEST_P(Scene, StatesAreTheSameAtEveryFrameRate) {
  std::vector<std::vector<std::uint64_t>> runs;
  for (const std::vector<double>& frames :
       {std::vector{1.0 / 30}, {1.0 / 144}, {0.001, 0.05, 0.017, 0.0, 0.033}}) {
    Stage stage(plain_tuning(), GetParam());
    stage.floor();
    stage.spawn(0, 0);
    FixedClock clock(60);
    std::vector<std::uint64_t>& hashes = runs.emplace_back();
    for (std::size_t frame = 0; hashes.size() < 120; ++frame) {
      for (int steps = clock.advance(frames[frame % frames.size()]); steps > 0; --steps) {
        stage.step(hashes.size() % 50 < 9 ? button::jump : button::right);
        hashes.push_back(hash(stage.character().state()));
      }
    }
    hashes.resize(120);
  }
  EXPECT_EQ(runs[0], runs[1]);
  EXPECT_EQ(runs[0], runs[2]);
  EXPECT_NE(runs[0][0], runs[0][1]);
}

TEST_P(Scene, EachPressGivesOneJump) {
  Tuning tuning = plain_tuning();
  tuning.air_jump.count = 1;
  for (const double frame_rate : {240, 15}) {
    for (int pressed_on = 4; pressed_on < 8; ++pressed_on) {
      Stage stage(tuning, GetParam());
      stage.floor();
      stage.spawn(0, 0);
      FixedClock clock(60);
      InputLatch latch;
      std::string jumps;
      for (int frame = 0; frame < 40; ++frame) {
        latch.feed({.held = frame == pressed_on ? button::jump : 0});
        for (int steps = clock.advance(1 / frame_rate); steps > 0; --steps) {
          if (stage.step(latch.take()).has(EventType::jump)) jumps += jump_in(stage.events);
        }
      }
      EXPECT_EQ(jumps, "ground");
    }
  }
}

TEST_P(Scene, LedgeGraceLeavesTheAirJump) {
  Tuning tuning = plain_tuning();
  tuning.air_jump.count = 1;
  tuning.jump.coyote_time = 0.1;
  Stage stage(tuning, GetParam());
  stage.box(-2, -1, 0, 0);
  stage.spawn(0.3, 0);
  ASSERT_EQ(stage.run_until(EventType::leave_ground, button::right), 1);
  stage.run(2, button::right);
  ASSERT_EQ(stage.step(button::jump).find(EventType::jump)->jump_kind(), JumpKind::coyote);
  EXPECT_EQ(stage.character().motor().jumps_left(stage.state()), 1);
}

TEST(Clock, CapsCatchingUpAndIgnoresNonsense) {
  FixedClock clock(60);
  EXPECT_EQ(clock.advance(300), 5);
  EXPECT_EQ(clock.advance(0), 0);
  EXPECT_EQ(clock.advance(-1), 0);
  EXPECT_EQ(clock.advance(std::numeric_limits<double>::quiet_NaN()), 0);
  EXPECT_EQ(clock.advance(0.25 / 60), 0);
  EXPECT_DOUBLE_EQ(clock.alpha(), 0.25);
  int steps = 0;
  for (int frame = 0; frame < 1440; ++frame) steps += clock.advance(1.0 / 144);
  EXPECT_EQ(steps, 600);
}

TEST(Clock, LosesNoTimeAtAnyStepRateAboveTwelveFramesASecond) {
  for (const int rate : {10, 60, 250, 1000}) {
    FixedClock clock(rate);
    int steps = 0;
    for (int frame = 0; frame < 130; ++frame) steps += clock.advance(1.0 / 13);
    EXPECT_EQ(steps, 10 * rate);
  }
  EXPECT_EQ(FixedClock(600).advance(300), 50);
  EXPECT_EQ(FixedClock(600, 2).advance(300), 2);
}

TEST(Latch, KeepsASecondPressBetweenTwoStepsAndAddsUpTheLook) {
  InputLatch latch;
  latch.feed({.held = button::jump, .look = {1, 2}});
  EXPECT_EQ(latch.take().pressed, button::jump);
  latch.feed({.look = {1, 0}});
  latch.feed({.held = button::jump, .look = {2, 0}});
  EXPECT_EQ(latch.take(), (Input{button::jump, button::jump, {}, {3, 0}}));
  EXPECT_EQ(latch.take(), Input{button::jump});
}

TEST(Timetable, FollowsItsModeAndPauses) {
  const auto at = [](PathMode mode, double seconds) {
    return Timetable::make({{{{0, 0}, 1}, {{4, 0}}, {{4, 3}, 0.5}}, 1, mode})->position_at(seconds);
  };
  EXPECT_EQ(at(PathMode::once, 0.5), Vec3{});
  EXPECT_EQ(at(PathMode::once, 3), (Vec3{2, 0}));
  EXPECT_EQ(at(PathMode::once, 99), (Vec3{4, 3}));
  EXPECT_EQ(at(PathMode::ping_pong, 10), (Vec3{4, 1.5}));
  EXPECT_EQ(at(PathMode::ping_pong, 15.5 + 3), (Vec3{2, 0}));
  EXPECT_EQ(at(PathMode::loop, 11), (Vec3{2, 1.5}));
  EXPECT_FALSE(Timetable::make({}));
  EXPECT_FALSE(Timetable::make({{{{0, 0}, -1}}, 1}));
}

TEST(JumpsByDesign, MeasureWhatWasAsked) {
  for (const double rate : {30, 60, 120, 240}) {
    for (const double hang : {0, 4}) {
      for (int height = 1; height <= 8; ++height) {
        for (const double seconds : {0.25, 0.3, 0.37, 0.45, 0.5, 0.66, 0.8}) {
          Tuning tuning = *preset("nimble");
          tuning.step_rate = rate;
          tuning.jump = {.height = height,
                         .time_to_apex = seconds,
                         .min_height = height * 0.5,
                         .apex_speed = hang};
          SCOPED_TRACE(::testing::Message()
                       << rate << " Hz, hang " << hang << ", " << height << " in " << seconds);
          const Jumped full = jump_with(tuning, true);
          ASSERT_NEAR(full.height, height, height * 1e-6);
          ASSERT_NEAR(full.seconds, seconds, 0.51 / rate);
          ASSERT_NEAR(jump_with(tuning, false).height, height * 0.5, height * 1e-6);
        }
      }
    }
  }
}

TEST(JumpsByDesign, HoldWithEveryModifierOn) {
  Tuning tuning = rescaled(*preset("glider"), 16);
  for (const auto& [name, value] : {std::pair{"jump.height", 80.0},
                                    {"jump.time_to_apex", 0.6},
                                    {"jump.min_height", 70},
                                    {"jump.apex_speed", 30}}) {
    ASSERT_TRUE(set_setting(tuning, name, value));
  }
  EXPECT_NEAR(jump_with(tuning, true).height, 80, 1e-5);
  EXPECT_NEAR(jump_with(tuning, true).seconds, 0.6, 0.011);
  EXPECT_NEAR(jump_with(tuning, false).height, 70, 1e-5);
}

}  // namespace
}  // namespace surefoot::testing
