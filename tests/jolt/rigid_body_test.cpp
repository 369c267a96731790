#include <algorithm>
#include <cmath>
#include <random>

#include "jolt/rig.hpp"

// Each scene runs on `explorer` and on a plain Jolt capsule, and the two must agree.
namespace surefoot::test3d {
namespace {

using detail::on_jolt::from_jolt;
using detail::on_jolt::to_jolt;
using Trial = std::function<double(Rig&)>;

constexpr Vec3 straight_on{0, 0, -1};

double outcome(const Trial& trial, Rig::Player player) {
  Rig rig(player);
  return trial(rig);
}

/// They must agree within 15%, or within `slack` metres for a small result. Returns our result.
double expect_like_plain_capsule(const Trial& trial, double slack = 0) {
  const double theirs = outcome(trial, Rig::Player::plain_capsule);
  const double ours = outcome(trial, Rig::Player::explorer);
  EXPECT_NEAR(ours, theirs, std::max(0.15 * std::abs(theirs), slack));
  ::testing::Test::RecordProperty("plain_capsule", std::to_string(theirs));
  ::testing::Test::RecordProperty("explorer", std::to_string(ours));
  return ours;
}

/// With a gap below 0 it stands on the crate instead.
void stand_by_crate(Rig& rig, double gap) {
  if (gap < 0) {
    rig.box({0, 0.25, 0}, {1, 0.5, 1}, 50);
    rig.spawn({0, 0.5, 0});
    return rig.run(0.2);
  }
  rig.box({0.3 + gap + 0.25, 0.25, 0}, {0.5, 0.5, 0.5}, 20);
  rig.spawn({});
  rig.run(0.2);
}

Trial rope_lift(double speed, double gap) {
  return [=](Rig& rig) {
    stand_by_crate(rig, gap);
    rig.api().SetLinearVelocity(rig.rope_to({0, 9, 0}).GetID(), to_jolt(Vec3{0, speed, 0}));
    rig.run(2);
    return rig.feet().y;
  };
}

Trial winch(double speed, double gap) {
  return [=](Rig& rig) {
    stand_by_crate(rig, gap);
    rig.rope_to({0, 12, 0});
    rig.run(2, {}, [&] { rig.shorten_rope(speed * Rig::dt); });
    return rig.feet().y;
  };
}

Trial force(Vec3 newtons, double gap, Vec3 wish = {}) {
  return [=](Rig& rig) {
    stand_by_crate(rig, gap);
    rig.run(1, wish, [&] { rig.api().AddForce(rig.player(), to_jolt(newtons)); });
    return distance(rig.feet(), {});
  };
}

Trial thrown_slab(double mass, double speed, double stop) {
  return [=](Rig& rig) {
    JPH::Body& slab = rig.box({0, 0.1, 0}, {3, 0.2, 3}, mass);
    rig.spawn({0, 0.2, 0});
    rig.run(0.2);
    rig.api().SetLinearVelocity(slab.GetID(), to_jolt(Vec3{0, speed, 0}));
    rig.run(2, {}, [&] {
      if (slab.GetPosition().GetY() + 0.1 < stop || slab.GetLinearVelocity().GetY() <= 0) return;
      slab.SetLinearVelocity(JPH::Vec3::sZero());
    });
    return rig.highest();
  };
}

/// A 6 m plank whose near end rests on the floor.
void add_seesaw(Rig& rig, double mass) {
  rig.hinge(rig.box({0, 0.8, 0}, {6, 0.2, 1.5}, mass, {0, 0, 13}), {0, 0.8, 0}, {0, 0, 1});
}

Trial seesaw(double plank, double weight, double drop) {
  return [=](Rig& rig) {
    add_seesaw(rig, plank);
    // The weight starts just above the plank with the speed of its drop. A long fall would let the
    // frictionless capsule slide down the plank first, and the two would not have the same lever.
    rig.spawn({-2.4, 0.355, 0});
    rig.run(0.06);
    JPH::Body& falling = rig.box({2.3, 2.15, 0}, {0.8, 0.8, 0.8}, weight);
    falling.SetLinearVelocity(to_jolt(Vec3{0, -std::sqrt(2 * 9.81 * drop), 0}));
    rig.run(2.5);
    return rig.highest();
  };
}

Trial push_cube(double side, double mass) {
  return [=](Rig& rig) {
    const JPH::Body& cube = rig.box({0, side / 2, -1}, {side, side, side}, mass);
    rig.spawn({});
    rig.run(1.5, straight_on);
    return -1 - from_jolt(cube.GetPosition()).z;
  };
}

Trial walk_into_ball(double radius, double mass) {
  return [=](Rig& rig) {
    rig.ball({0, radius, -1}, radius, mass);
    rig.spawn({});
    rig.run(1.5, straight_on);
    return -rig.feet().z;
  };
}

Trial push_door(double mass, double from_hinge) {
  return [=](Rig& rig) {
    rig.hinge(rig.box({0.75, 1.1, -1}, {1.5, 2, 0.1}, mass), {0, 1, -1}, {0, 1, 0});
    rig.spawn({from_hinge, 0, 0});
    rig.run(1.5, straight_on);
    return -rig.feet().z;
  };
}

Trial hit_by_ball(double mass, double speed) {
  return [=](Rig& rig) {
    const JPH::Body& ball = rig.ball({0, 0.6, -2}, 0.6, mass);
    rig.spawn({});
    rig.api().SetLinearVelocity(ball.GetID(), to_jolt(Vec3{0, 0, speed}));
    rig.run(2);
    return rig.feet().z;
  };
}

TEST(RigidBody, ARopeLiftsItBesideACrate) {
  EXPECT_NEAR(expect_like_plain_capsule(rope_lift(2, 0.1)), 4, 0.05);
}

TEST(RigidBody, AForceLiftsItBesideACrate) {
  EXPECT_NEAR(expect_like_plain_capsule(force({0, 1600, 0}, 0.1)), 5.2, 0.05);
}

TEST(RigidBody, AForceLiftsItWhileItPushesACrate) {
  expect_like_plain_capsule(force({0, 1600, 0}, 0, {1, 0, 0}));
}

TEST(RigidBody, RopesAndForcesLiftItOffACrate) {
  expect_like_plain_capsule(rope_lift(2, -1));
  expect_like_plain_capsule(rope_lift(0.1, -1));
  expect_like_plain_capsule(winch(0.3, -1));
  expect_like_plain_capsule(force({0, 1000, 0}, -1));
}

TEST(RigidBody, AForceWeakerThanItsWeightLeavesItStanding) {
  EXPECT_NEAR(outcome(force({0, 700, 0}, 0.1), Rig::Player::explorer), 0, 1e-4);
}

TEST(RigidBody, ASlabThatStopsThrowsIt) {
  expect_like_plain_capsule(thrown_slab(2000, 8, 1.6));
}

TEST(RigidBody, ASeesawThrowsIt) {
  expect_like_plain_capsule(seesaw(60, 2000, 4));
}

TEST(RigidBody, ItPushesASmallCube) {
  EXPECT_NEAR(expect_like_plain_capsule(push_cube(0.2, 2)), 3.05, 0.15 * 3.05);
}

TEST(RigidBody, ItDoesNotRideABall) {
  EXPECT_NEAR(expect_like_plain_capsule(walk_into_ball(0.11, 0.45)), 3.74, 0.05);
}

TEST(RigidBody, ItPushesAnObjectHoweverSmall) {
  for (const double side : {0.02, 0.05, 0.1}) {
    Rig rig(Rig::Player::explorer);
    EXPECT_GT(push_cube(side, 0.05)(rig), 2.7) << side;
    EXPECT_LT(rig.highest(), 0.001) << side;
  }
}

TEST(RigidBody, WhatItCannotMoveIsAStep) {
  for (const bool hinged : {false, true}) {
    Rig rig(Rig::Player::explorer);
    JPH::Body& slab = rig.box({0, 0.1, -4}, {2, 0.2, 6}, hinged ? 20 : 5000);
    if (hinged) rig.hinge(slab, {0, 0.1, -7}, {1, 0, 0});
    rig.spawn({});
    rig.run(1.5, straight_on);
    EXPECT_NEAR(rig.feet().y, 0.2, 0.025) << hinged;
    // The hinged one costs a few steps of finding that it does not give way.
    EXPECT_NEAR(rig.feet().z, -3.74, hinged ? 0.25 : 0.01) << hinged;
    EXPECT_NEAR(slab.GetPosition().GetZ(), -4, 0.01) << hinged;
  }
}

TEST(RigidBody, ItsLandingOnASeesawThrowsACrate) {
  expect_like_plain_capsule([](Rig& rig) {
    add_seesaw(rig, 30);
    const JPH::Body& crate = rig.box({-2.4, 0.57, 0}, {0.4, 0.4, 0.4}, 15, {0, 0, 13});
    rig.spawn({2.4, 4, 0});
    double highest = 0;
    rig.run(2.5, {}, [&] { highest = std::max<double>(highest, crate.GetPosition().GetY()); });
    return highest;
  });
}

TEST(RigidBody, GeneratedScenesAgreeWithAPlainCapsule) {
  std::mt19937 random(16);
  const auto between = [&](double least, double most) {
    return least + (most - least) * static_cast<double>(random() % 1000) / 1000;
  };
  // The braces fix the order in which the numbers are drawn.
  const auto make = [](auto trial, auto numbers) { return std::apply(trial, numbers); };
  using std::tuple;
  for (int round = 0; round < 12; ++round) {
    const auto check = [&](const char* kind, const Trial& trial) {
      SCOPED_TRACE(::testing::Message() << kind << " of round " << round);
      expect_like_plain_capsule(trial, 0.08);
    };
    check("rope", make(rope_lift, tuple{between(0.05, 4), between(0, 0.5)}));
    check("winch", make(winch, tuple{between(0.1, 3), between(0, 0.5)}));
    check("force",
          make(force, tuple{Vec3{between(-3000, 0), between(0, 3000), between(-3000, 3000)},
                            between(0, 0.5), Vec3{}}));
    check("slab", make(thrown_slab, tuple{between(100, 3000), between(4, 12), between(0.8, 2)}));
    check("seesaw", make(seesaw, tuple{between(40, 150), between(200, 2000), between(1, 5)}));
    check("crate", make(push_cube, tuple{between(0.2, 1.2), between(1, 200)}));
    check("ball", make(walk_into_ball, tuple{between(0.1, 0.6), between(0.2, 30)}));
    check("door", make(push_door, tuple{between(10, 200), between(0.6, 1.2)}));
    check("boulder", make(hit_by_ball, tuple{between(50, 1500), between(2, 6)}));
  }
}

}  // namespace
}  // namespace surefoot::test3d
