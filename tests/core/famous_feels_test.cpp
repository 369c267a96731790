// The presets that follow well-known games, and their settings. The expected values are worked out
// from those games' published constants. Lengths are in tiles unless a name says pixels.
#include "support/stage.hpp"

namespace surefoot::testing {
namespace {

using namespace button;

constexpr double dt = 1.0 / 60;

Stage on_floor(const Tuning& tuning) {
  Stage stage(rescaled(tuning, 1));
  stage.floor();
  stage.spawn(0, 0);
  return stage;
}

Stage on_floor(const char* name) {
  return on_floor(*preset(name));
}

/// Presses jump with `held`, and checks the flight to within 3%. A distance of 0 is not checked.
void expect_flight(Stage& stage, Buttons held, bool tapped, double height, double distance) {
  const double start = stage.x();
  ASSERT_EQ(jump_in(stage.step(held | jump)), "ground");
  ASSERT_GT(stage.run_until(EventType::land, tapped ? held : held | jump), 0);
  EXPECT_NEAR(stage.apex, height, 0.03 * height);
  if (distance == 0) return;
  EXPECT_NEAR(stage.x() - start, distance, 0.03 * distance);
}

TEST(Summit, JumpsAtARun) {
  for (const bool tapped : {false, true}) {
    Stage stage = on_floor("summit");
    stage.run(30, right);
    expect_flight(stage, right, tapped, tapped ? 0.88 : 3.34, tapped ? 3.24 : 7.74);
  }
}

TEST(Summit, DashesUpward) {
  Stage stage = on_floor("summit");
  stage.step(dash | up);
  stage.run_until(EventType::land);
  EXPECT_NEAR(stage.apex, 6.19, 0.03 * 6.19);
}

TEST(Summit, JumpsOutOfADash) {
  Stage stage = on_floor("summit");
  stage.run(2, dash | right);
  expect_flight(stage, right, false, 3.34, 14.4);
}

TEST(Summit, JumpsLowAndFarOutOfADashThatIsAimedDown) {
  Stage stage = on_floor("summit");
  stage.run(2, dash | right | down);
  EXPECT_NEAR(stage.character().state().size.y, 6.0 / 8, 1e-9);
  expect_flight(stage, right, false, 1.55, 16.4);
}

TEST(Summit, DoesTheSameOutOfADashThatLands) {
  Stage stage = on_floor("summit");
  stage.run(4, jump | right);
  stage.step(dash | right | down);
  ASSERT_GT(stage.run_until(EventType::land, right | down), 0);
  stage.apex = 0;
  expect_flight(stage, right, false, 1.55, 16.4);
}

TEST(Summit, HasOneDashWhichTheGroundGivesBackAfterATenthOfASecond) {
  for (const int steps_on_ground : {3, 7}) {
    Stage stage = on_floor("summit");
    stage.run(steps_on_ground, dash | right);
    stage.run(14, jump | right);
    EXPECT_EQ(stage.step(dash | right).has(EventType::dash), steps_on_ground == 7);
  }
}

TEST(Summit, BouncesOffAWallOutOfAnUpwardDash) {
  Stage stage = on_floor("summit");
  stage.box(0.7, 0, 3, 30);
  stage.run(4, dash | up);
  EXPECT_EQ(jump_in(stage.step(jump)), "wall");
  EXPECT_NEAR(stage.velocity().x, -170.0 / 8, 1e-9);
  EXPECT_NEAR(stage.velocity().y, 160.0 / 8, 1e-9);
}

TEST(Summit, HasStaminaForFourJumpsUpAWall) {
  Stage stage = on_floor("summit");
  stage.box(0.5, 0, 3, 60);
  stage.run(25, jump);
  int straight_up = 0;
  for (int i = 0; i < 5; ++i) {
    stage.step(grab);
    EXPECT_EQ(jump_in(stage.step(grab | jump)), "wall");
    straight_up += stage.velocity().x == 0 ? 1 : 0;
    stage.run(16, grab | jump);
  }
  EXPECT_EQ(straight_up, 4);
}

TEST(Summit, SlidesDownAWallEverFaster) {
  Stage stage(rescaled(*preset("summit"), 1));
  stage.box(0.5, -100, 3, 100);
  stage.spawn(0, 0);
  while (stage.action() != Action::wall_slide) stage.step(right);
  // Halfway through its 1.2 s, the speed is halfway from 20 to 160 pixels a second.
  stage.run(36, right);
  EXPECT_NEAR(stage.velocity().y, -90.0 / 8, 1e-9);
}

TEST(Hopper, JumpsHigherAtARun) {
  Stage standing = on_floor("hopper");
  expect_flight(standing, 0, false, 4.12, 0);
  Stage running = on_floor("hopper");
  running.run(60, right | run);
  expect_flight(running, right | run, false, 5.16, 8.59);
}

TEST(Hopper, SprintsWithItsOwnAcceleration) {
  for (const Buttons gait : {Buttons{0}, run}) {
    Stage stage = on_floor("hopper");
    stage.run(10, right | gait);
    const double pixels_a_step = 10 * (gait != 0 ? 228.0 : 152.0) / 4096;
    EXPECT_NEAR(stage.velocity().x, pixels_a_step * 60 / 16, 1e-9);
  }
}

TEST(Hopper, KeepsTheTopSpeedThatItLeftTheGroundWith) {
  Stage walking = on_floor("hopper");
  walking.run(60, right);
  walking.step(right | jump);
  walking.run(30, right | run | jump);
  EXPECT_NEAR(walking.velocity().x, 1.5 * 60 / 16, 1e-9);
  Stage running = on_floor("hopper");
  running.run(60, right | run);
  running.step(right | run | jump);
  running.run(30, right | jump);
  EXPECT_NEAR(running.velocity().x, 2.5 * 60 / 16, 1e-9);
}

TEST(Comet, JumpsAtTopSpeed) {
  for (const bool tapped : {false, true}) {
    Stage stage = on_floor("comet");
    stage.run(140, right);
    expect_flight(stage, right, tapped, tapped ? 2.82 : 6.24, tapped ? 13.8 : 21.3);
  }
}

TEST(Comet, RollsWithHalfTheFriction) {
  Stage stage = on_floor("comet");
  stage.run(140, right);
  stage.step(down);
  stage.run(99, right);
  EXPECT_EQ(stage.action(), Action::slide);
  EXPECT_NEAR(stage.velocity().x, (6 - 100 * 0.0234375) * 60 / 16, 1e-9);
}

TEST(Comet, SpinDashesFasterWithEachPress) {
  for (const int presses : {1, 9}) {
    Stage stage = on_floor("comet");
    for (int i = 0; i < presses; ++i) {
      stage.step(down);
      EXPECT_EQ(jump_in(stage.step(down | jump)), "none");
    }
    stage.step();
    EXPECT_EQ(stage.action(), Action::slide);
    const double pixels_a_step = presses == 1 ? 8 : 12;
    EXPECT_NEAR(stage.velocity().x * 16 / 60, pixels_a_step, 0.03 * pixels_a_step);
  }
}

TEST(FromRealGames, ARunnerThatRunsByItselfCanBeTurned) {
  Tuning tuning = plain_tuning();
  tuning.run.automatic = true;
  Stage stage = on_floor(tuning);
  stage.run(60);
  EXPECT_NEAR(stage.x(), 8, 1e-9);
  stage.step(left);
  stage.run(29);
  EXPECT_NEAR(stage.x(), 4, 1e-9);
}

TEST(FromRealGames, ASlideOfFixedSpeedAndTime) {
  Tuning tuning = plain_tuning();
  tuning.slide = {.enabled = true, .speed = 12, .time = 0.5};
  Stage stage = on_floor(tuning);
  stage.step(slide);
  stage.run(29, left);
  EXPECT_EQ(stage.action(), Action::slide);
  stage.step();
  EXPECT_EQ(stage.action(), Action::idle);
  EXPECT_NEAR(stage.x(), 6, 1e-9);
}

TEST(FromRealGames, ATapRisesForTheLeastTime) {
  Tuning tuning = plain_tuning();
  tuning.jump = {.speed = 12, .release_speed = 0, .sustain_time = 1, .min_time = 0.1};
  Stage stage = on_floor(tuning);
  stage.step(jump);
  stage.run(30);
  EXPECT_NEAR(stage.apex, 6 * 12 * dt, 1e-9);
}

TEST(FromRealGames, ALadderLeadsThroughTheFloorAboveItOnlyIfAsked) {
  for (const bool through : {false, true}) {
    Tuning tuning = plain_tuning();
    tuning.ladder = {.speed = 6, .through_floors = through};
    Stage stage(tuning);
    stage.tiles({"###", ".H.", ".H.", ".H.", "###"}, {-1.5, -1});
    stage.spawn(0, 0);
    stage.run(40, up);
    EXPECT_NEAR(stage.height(), through ? 4 : 1.5, 1e-6);
    stage.run(40, down);
    EXPECT_NEAR(stage.height(), 0, 1e-6);
    EXPECT_FALSE(stage.overlapping());
  }
}

}  // namespace
}  // namespace surefoot::testing
