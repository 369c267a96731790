// The rules of the walk and air loops that are easiest to get wrong, on a Box2D body.
#include "box2d/yard.hpp"

namespace surefoot::testing {
namespace {

TEST_P(RigidScene, RunsOverABendUnderACeilingThatJustClearsIt) {
  for (int start = 0; start < 8; ++start) {
    Yard yard(GetParam());
    yard.floor();
    yard.shape({{3, 0}, {5, 1}, {20, 1}, {20, 0}});
    // The body is 1.5 tall, so its head reaches the ceiling just where the slope ends.
    yard.box(-5, 2.5, 20, 3.5);
    const double x = start / 64.0;
    yard.spawn(x, 0);
    for (int step = 1; step <= 60; ++step) {
      yard.step(button::right);
      ASSERT_EQ(yard.contacts().wall, 0) << "start " << start << ", step " << step;
      ASSERT_NEAR(yard.velocity().x, 8, eps) << "start " << start << ", step " << step;
    }
    EXPECT_NEAR(yard.x(), x + 8, eps);
    EXPECT_NEAR(yard.height(), 1, eps);
  }
}

TEST_P(RigidScene, FallsPastTheTipOfASlopeWithNoRoomAbove) {
  Tuning tuning = plain_tuning();
  Layout boxed = GetParam();
  boxed.capsule = false;  // A capsule has no corner to meet the tip with.
  Yard yard(boxed, tuning);
  Yard open(boxed, tuning);
  yard.shape({{0.375, 0}, {2, 1}, {2, 0}});
  yard.box(-2, 1.5, 2, 2);
  yard.spawn(0, 0);
  open.spawn(0, 0);
  yard.run(5, button::right);
  open.run(5);
  EXPECT_LT(open.height(), -0.1);
  EXPECT_NEAR(yard.height(), open.height(), eps);
}

TEST_P(RigidScene, GainsNoSidewaysSpeedFromACeilingThatIsLevelButForRounding) {
  Yard yard(GetParam());
  yard.floor();
  yard.shape({{-10, 2.5}, {-10, 4}, {10, 4}, {10, 2.5002}});
  yard.spawn(0, 0);
  for (int step = 0; step < 30 && !yard.contacts().ceiling; ++step) yard.step(button::jump);
  ASSERT_TRUE(yard.contacts().ceiling);
  EXPECT_EQ(yard.velocity().x, 0);
  EXPECT_EQ(yard.velocity().y, 0);
}

TEST_P(RigidScene, CrossesMoreThanAHundredAndFiftyJointsInOneStep) {
  Tuning tuning = plain_tuning();
  tuning.run.speed = 96;
  Yard yard(GetParam(), tuning);
  for (int i = -100; i < 300; ++i) yard.box(i * 0.01, -1, i * 0.01 + 0.5, 0);
  yard.spawn(0, 0);
  yard.step(button::right);
  EXPECT_NEAR(yard.x(), 96 * dt, eps);
}

}  // namespace
}  // namespace surefoot::testing
