#include "surefoot/character/measure.hpp"

#include <cmath>

#include "support/stage.hpp"

namespace surefoot::testing {
namespace {

TEST(Measure, PlainTuningMatchesArithmetic) {
  const Measurements m = *measure(plain_tuning());
  EXPECT_DOUBLE_EQ(m.top_speed, 8);
  EXPECT_DOUBLE_EQ(m.time_to_top_speed, 1.0 / 60);
  EXPECT_EQ(m.stopping_distance, 0);
  EXPECT_NEAR(m.full_jump.height, 3, 1e-6);
  EXPECT_NEAR(m.shortest_jump.height, 3, 1e-6);
  EXPECT_NEAR(m.full_jump.time_to_apex, std::sqrt(2 * 3 / 50.0), 1.0 / 60);
  EXPECT_NEAR(m.full_jump.distance, 8 * m.full_jump.air_time, 1e-9);
  EXPECT_EQ(m.full_jump.arc.size(), std::lround(m.full_jump.air_time * 60) + 1);
  EXPECT_EQ(m.dash_length, 0);
  EXPECT_NEAR(m.highest_ledge.size, 3, 1e-3);
  // The box takes off by its heel and lands on its toe.
  EXPECT_NEAR(m.widest_gap.size, m.full_jump.distance + 0.75, 8.0 / 60);
}

TEST(Measure, SteeringAndDash) {
  Tuning tuning = plain_tuning();
  tuning.ground = {.acceleration = 48, .braking = 120};
  tuning.run.sprint_speed = 12;
  tuning.dash = {.speed = 30, .time = 0.1};
  const Measurements m = *measure(tuning, {.limits = false});
  EXPECT_DOUBLE_EQ(m.time_to_top_speed, 10.0 / 60);
  EXPECT_DOUBLE_EQ(m.stopping_time, 4.0 / 60);
  EXPECT_NEAR(m.stopping_distance, (6 + 4 + 2) / 60.0, 1e-9);
  EXPECT_DOUBLE_EQ(m.turning_time, 20.0 / 60);
  EXPECT_DOUBLE_EQ(m.sprint_speed, 12);
  EXPECT_NEAR(m.dash_length, 3, 1e-9);
  EXPECT_EQ(m.widest_gap.size, 0);
}

TEST(Measure, JumpsAreWhatWasDesigned) {
  for (const double rate : {30, 60, 120, 240}) {
    for (const double height : {1.0, 2.5, 8.0}) {
      for (const double time : {0.25, 0.47, 0.8}) {
        for (const double apex_speed : {0, 3}) {
          SCOPED_TRACE(::testing::Message() << rate << ' ' << height << ' ' << time);
          Tuning tuning = *preset("nimble");
          tuning.step_rate = rate;
          tuning.jump.height = height;
          tuning.jump.min_height = height / 2;
          tuning.jump.time_to_apex = time;
          tuning.jump.apex_speed = apex_speed;
          const Measurements m = *measure(tuning, {.limits = false});
          EXPECT_NEAR(m.full_jump.height, height, height / 1000);
          EXPECT_NEAR(m.shortest_jump.height, height / 2, height / 2000);
          EXPECT_NEAR(m.full_jump.time_to_apex, time, 1 / rate + 1e-9);
        }
      }
    }
  }
}

TEST(Measure, EachAbilityRaisesTheLimitsByItsShare) {
  const Measurements plain = *measure(plain_tuning());
  const auto with = [](std::string_view setting, double value) {
    Tuning tuning = plain_tuning();
    EXPECT_TRUE(set_setting(tuning, setting, value));
    return *measure(tuning);
  };
  EXPECT_NEAR(with("air_jump.count", 2).highest_ledge.size, 9, 0.01);
  EXPECT_NEAR(with("correction.ledge", 0.25).highest_ledge.size, 3.25, 0.01);
  EXPECT_GT(with("ledge.grab", 1).highest_ledge.size, 4.3);
  EXPECT_GT(with("jump.coyote_time", 0.1).widest_gap.size, plain.widest_gap.size + 0.6);
  // One dash from the ground, one in the air, each at least 3 tiles beyond what a run covers.
  EXPECT_GT(with("dash.speed", 30).widest_gap.size, plain.widest_gap.size + 4.4);
  EXPECT_NEAR(with("wall.climb_speed", 5).highest_ledge.size, 3, 1e-3);
}

TEST(Measure, ScalesWithTheUnits) {
  const Measurements tiles = *measure(*preset("nimble"));
  const Measurements pixels = *measure(rescaled(*preset("nimble"), 16));
  EXPECT_NEAR(pixels.widest_gap.size, 16 * tiles.widest_gap.size, 0.01);
  EXPECT_NEAR(pixels.highest_ledge.size, 16 * tiles.highest_ledge.size, 0.01);
  EXPECT_NEAR(pixels.highest_ledge.arc.back().y, -pixels.highest_ledge.size, 1e-3);
}

TEST(Measure, ARunUpMayBeLongerThanTheFloor) {
  // At 100 tiles a second squared, reaching this speed or stopping from it takes 125,000 tiles.
  Tuning fast = plain_tuning();
  fast.run.speed = 5000;
  fast.ground = fast.air = {.acceleration = 100, .braking = 100};
  const Measurements m = *measure(fast);
  const double step = 5000.0 / 60;
  EXPECT_NEAR(m.top_speed, 5000, 1e-6);
  EXPECT_NEAR(m.stopping_distance, 125'000, step);
  // A jump of 3 tiles under a gravity of 50 is in the air for 2 * sqrt(2 * 3 / 50) seconds.
  EXPECT_NEAR(m.widest_gap.size, 5000 * 2 * std::sqrt(2 * 3 / 50.0), step);
}

TEST(Measure, OddTuningsGiveAnAnswer) {
  const Measurements no_jump = *measure(Tuning{});
  EXPECT_EQ(no_jump.full_jump.height, 0);
  EXPECT_NEAR(no_jump.highest_ledge.size, 0, 1e-3);
  EXPECT_NEAR(no_jump.widest_gap.size, 0.75, 0.15);

  Tuning weightless;
  weightless.jump.speed = 5;
  weightless.fall.gravity = 0;
  weightless.ground.braking = 0;
  const Measurements m = *measure(weightless);
  EXPECT_TRUE(std::isinf(m.full_jump.height));
  EXPECT_TRUE(std::isinf(m.stopping_distance));
  EXPECT_TRUE(std::isinf(m.widest_gap.size));

  EXPECT_FALSE(measure(*preset("explorer")));
  weightless.jump.coyote_time = -1;
  EXPECT_NE(measure(weightless).error().message.find("jump.coyote_time"), std::string::npos);
}

}  // namespace
}  // namespace surefoot::testing
