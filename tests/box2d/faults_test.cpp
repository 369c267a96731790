// Scenes that other rigid-body controllers get wrong.
#include <cmath>
#include <numbers>

#include "box2d/yard.hpp"

namespace surefoot::testing {
namespace {

constexpr Surface one_way_top{.kind = Kind::one_way};

double rise_of(double degrees) {
  return std::tan(degrees * std::numbers::pi / 180);
}

/// Holds the buttons in both, and expects the same trace.
void expect_same_trace(Yard& a, Yard& b, int steps, Buttons held) {
  for (int i = 0; i < steps; ++i) {
    a.step(held);
    b.step(held);
    ASSERT_NEAR(a.x(), b.x(), 0.01) << "step " << i;
    ASSERT_NEAR(a.height(), b.height(), 0.01) << "step " << i;
    ASSERT_EQ(a.grounded(), b.grounded()) << "step " << i;
    ASSERT_EQ(a.contacts().wall, b.contacts().wall) << "step " << i;
    ASSERT_NEAR(a.contacts().ground_normal.x, b.contacts().ground_normal.x, 0.001) << "step " << i;
  }
}

TEST_P(RigidScene, RunsOverJointsInAFloor) {
  for (int start = 0; start < 16; ++start) {
    Yard tiled(GetParam());
    Yard merged(GetParam());
    for (int i = 0; i < 100; ++i) tiled.box(i, -1, i + 1, 0);
    merged.box(0, -1, 100, 0);
    const double x = 1 + start / 16.0;
    tiled.spawn(x, 0);
    merged.spawn(x, 0);
    ASSERT_NO_FATAL_FAILURE(expect_same_trace(tiled, merged, 720, button::right));
    EXPECT_NEAR(tiled.x(), x + 96, eps);
  }
}

TEST_P(RigidScene, FallsPastJointsInAWall) {
  for (int start = 0; start < 16; ++start) {
    Yard tiled(GetParam());
    Yard merged(GetParam());
    for (int i = 0; i < 20; ++i) tiled.box(0, i, 1, i + 1);
    merged.box(0, 0, 1, 20);
    tiled.spawn(-0.375, 17 + start / 16.0);
    merged.spawn(-0.375, 17 + start / 16.0);
    ASSERT_NO_FATAL_FAILURE(expect_same_trace(tiled, merged, 50, button::right));
    EXPECT_NEAR(tiled.velocity().y, -25, eps);
  }
}

TEST_P(RigidScene, SlidesUnderJointsInACeiling) {
  for (int start = 0; start < 16; ++start) {
    Yard tiled(GetParam());
    Yard merged(GetParam());
    for (int i = 0; i < 30; ++i) tiled.box(i, -1, i + 1, 0), tiled.box(i, 1.5, i + 1, 2.5);
    merged.box(0, -1, 30, 0), merged.box(0, 1.5, 30, 2.5);
    const double x = 1 + start / 16.0;
    tiled.spawn(x, 0);
    merged.spawn(x, 0);
    for (int i = 0; i < 20; ++i) {
      ASSERT_NO_FATAL_FAILURE(expect_same_trace(tiled, merged, 7, button::right));
      ASSERT_NO_FATAL_FAILURE(expect_same_trace(tiled, merged, 2, button::right | button::jump));
    }
    EXPECT_NEAR(tiled.x(), x + 24, eps);
  }
}

TEST_P(RigidScene, DoesNotCreepOnASlope) {
  for (const double degrees : {5.0, 26.6, 45.0}) {
    Yard yard(GetParam());
    const double rise = rise_of(degrees);
    yard.shape({{0, 0}, {10, 10 * rise}, {10, -1}, {0, -1}});
    yard.spawn(5, 5 * rise + 2);
    ASSERT_NE(yard.run_until(EventType::land), 0);
    for (int i = 0; i < 3600; ++i) {
      yard.step();
      ASSERT_TRUE(yard.grounded()) << degrees << " degrees, step " << i;
    }
    EXPECT_NEAR(yard.x(), 5, eps) << degrees << " degrees";
  }
}

void build_hills(Yard& yard, bool as_chain) {
  const std::vector<Vec2> line{{-2, 0}, {5, 0}, {8, 3}, {10, 3}, {12, 4}, {16, 0}, {23, 0}};
  if (as_chain) {
    std::vector<Vec2> ring{{-2, -1}, {23, -1}};
    ring.insert(ring.end(), line.rbegin(), line.rend());
    yard.loop(ring);
    return;
  }
  for (std::size_t i = 1; i < line.size(); ++i) {
    yard.shape({line[i - 1], line[i], {line[i].x, -1}, {line[i - 1].x, -1}});
  }
}

TEST_P(RigidScene, KeepsItsSpeedWhereTheGradientChanges) {
  for (const double speed : {0.5, 8.0, 20.0}) {
    for (const int way : {0, 1, 2, 3}) {
      const int direction = way % 2 == 0 ? 1 : -1;
      Yard yard(GetParam());
      yard.moveset.tuning.run.speed = speed;
      build_hills(yard, way >= 2);
      const double start = direction > 0 ? 0 : 21;
      yard.spawn(start, 0);
      for (int i = 1; i * speed * dt < 21; ++i) {
        yard.step(direction > 0 ? button::right : button::left);
        ASSERT_TRUE(yard.grounded()) << speed << " tiles/s, way " << way << ", x " << yard.x();
        ASSERT_EQ(yard.contacts().wall, 0) << speed << " tiles/s, x " << yard.x();
        ASSERT_NEAR(yard.x(), start + direction * i * speed * dt, eps) << speed << " tiles/s";
      }
      EXPECT_NEAR(yard.height(), 0, eps);
      EXPECT_NEAR(yard.apex, 4, speed * dt + eps);
    }
  }
}

TEST_P(RigidScene, TakesAGroundJumpAnywhereOnTheHills) {
  for (const Buttons way : {button::right, button::left}) {
    for (int wait = 0; wait < 62; ++wait) {
      Yard yard(GetParam());
      yard.moveset.tuning.run.speed = 20;
      build_hills(yard, false);
      yard.spawn(way == button::right ? 0 : 21, 0);
      yard.run(wait, way);
      ASSERT_EQ(jump_in(yard.step(way | button::jump)), "ground") << "step " << wait;
    }
  }
}

TEST_P(RigidScene, StaysGroundedAtRest) {
  enum Case { no_input, no_gravity, sinking, into_wall };
  for (const Case scene : {no_input, no_gravity, sinking, into_wall}) {
    Yard yard(GetParam());
    if (scene == no_gravity) {
      yard.moveset.tuning.fall.gravity = 0;
      ASSERT_TRUE(set_setting(yard.moveset.tuning, "jump.speed", 10));
    }
    yard.floor();
    yard.box(0.375, 0, 2, 5);
    yard.spawn(0, 0);
    for (int i = 0; i < 600; ++i) {
      if (scene == sinking) user::set_velocity(yard.character().body(), yard.turned({0, -0.001}));
      const Events& events = yard.step(scene == into_wall ? button::right : 0);
      ASSERT_TRUE(yard.grounded()) << "case " << scene << ", step " << i;
      ASSERT_NEAR(yard.height(), 0, 0.001);
      ASSERT_FALSE(events.has(EventType::land) || events.has(EventType::leave_ground));
    }
    EXPECT_EQ(jump_in(yard.step(button::jump)), "ground");
    EXPECT_FALSE(yard.grounded());
    yard.run(29, button::jump);
    // With no gravity, it rises at 10 tiles a second for half a second.
    EXPECT_NEAR(yard.apex, scene == no_gravity ? 5 : 3, eps);
  }
}

TEST_P(RigidScene, LandsOnlyOnAOneWayTopThatItCleared) {
  std::vector<double> tops{3.4};
  for (int i = -20; i <= 20; ++i) tops.push_back(3 + i * 0.001);
  for (const double top : tops) {
    Yard with(GetParam());
    Yard without(GetParam());
    with.floor(), without.floor();
    for (int i = -2; i < 2; ++i) with.shape({{i + 0.2, top}, {i + 1.2, top}}, one_way_top);
    with.spawn(0, 0), without.spawn(0, 0);
    if (top > 3.0015) {
      ASSERT_NO_FATAL_FAILURE(expect_same_trace(with, without, 60, button::jump)) << top;
      continue;
    }
    with.run(60, button::jump);
    EXPECT_NEAR(with.apex, 3, eps);
    const bool landed = std::abs(with.height() - top) < 0.001;
    // Within a thousandth either way, rounding to floats decides.
    EXPECT_TRUE(landed || (top > 2.9985 && std::abs(with.height()) < 0.001)) << top;
  }
}

TEST_P(RigidScene, IsNotCaughtByAJointInAOneWayRamp) {
  for (int start = 0; start < 16; ++start) {
    Yard pieces(GetParam());
    Yard whole(GetParam());
    pieces.floor(), whole.floor();
    for (int i = 0; i < 8; ++i) {
      pieces.shape({{1.0 * i, 0.45 + i * 0.5}, {i + 1.0, 0.95 + i * 0.5}}, one_way_top);
    }
    whole.shape({{0, 0.45}, {8, 4.45}}, one_way_top);
    pieces.spawn(4.51 + start / 16.0, 0), whole.spawn(4.51 + start / 16.0, 0);
    ASSERT_NO_FATAL_FAILURE(expect_same_trace(pieces, whole, 60, button::jump));
  }
}

TEST_P(RigidScene, RunsSidewaysThroughAOneWayPlatform) {
  Yard with(GetParam());
  Yard without(GetParam());
  with.floor(), without.floor();
  with.box(2, 0.5, 5, 0.75, one_way_top);
  with.spawn(0, 0), without.spawn(0, 0);
  expect_same_trace(with, without, 60, button::right);
}

TEST_P(RigidScene, RidesAShuttleWithoutLag) {
  const double slant = std::numbers::sqrt2 / 2;
  for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}, Vec2{slant, slant}}) {
    Yard yard(GetParam());
    const int shuttle = yard.platform({0, -0.25}, {3, 0.5});
    const bool top_first = GetParam().reversed;
    yard.spawn(-0.5, top_first ? 1.5 : 0);
    yard.spawn(-0.5, top_first ? 0 : 1.5);
    if (top_first) std::swap(yard.characters[0], yard.characters[1]);
    yard.run(5);
    const double stacked = yard.position(1).y - yard.height();
    EXPECT_NEAR(stacked, 1.5, 0.03);
    int step = 0;
    const auto ride = [&](Buttons held) {
      yard.drive(shuttle, way * (step++ / 36 % 2 == 0 ? 10 : -10));
      const Vec2 before = yard.position_of(shuttle);
      yard.step(held);
      return (yard.position_of(shuttle) - before) * 60;
    };
    while (step < 3600) {
      const Vec2 moved = ride(0);
      for (const std::size_t rider : {0U, 1U}) {
        const Vec2 offset = yard.position(rider) - yard.position_of(shuttle);
        ASSERT_TRUE(yard.characters[rider].grounded()) << "rider " << rider << ", step " << step;
        ASSERT_NEAR(offset.x, -0.5, eps) << "rider " << rider << ", step " << step;
        ASSERT_NEAR(offset.y, 0.25 + stacked * static_cast<double>(rider), eps) << "step " << step;
      }
      const Vec2 reported = yard.from_units_vector(yard.contacts().ground_velocity);
      ASSERT_NEAR(reported.x, moved.x, eps);
      ASSERT_NEAR(reported.y, moved.y, eps);
    }
    for (int i = 0; i < 10; ++i) ride(button::right);
    EXPECT_NEAR(yard.x() - yard.position_of(shuttle).x, -0.5 + 10 * 8 * dt, eps);
    EXPECT_NEAR(yard.position(1).x, yard.x(), eps);
  }
}

TEST_P(RigidScene, DoesNotPushCratesThroughAWall) {
  // From 2 km out, Box2D 2.4 can leave colliding crates overlapped, with no character there at all.
  Layout layout = GetParam();
  layout.offset = layout.offset * 0.5;
  for (const int count : {1, 3}) {
    Yard yard(layout);
    yard.floor();
    yard.box(8, 0, 9, 5);
    std::vector<int> crates(count);
    for (int i = 0; i < count; ++i) crates[i] = yard.crate({1.5 + 1.5 * i, 0.52}, {1, 1}, 1);
    yard.spawn(0, 0);
    yard.run(600, button::right);
    double edge = yard.x() + 0.375;
    for (const int crate : crates) {
      const double gap = yard.position_of(crate).x - 0.5 - edge;
      EXPECT_GT(gap, -0.02);
      EXPECT_LT(gap, 0.02 / yard.meters_per_tile());
      edge += gap + 1;
    }
    EXPECT_NEAR(edge, 8, 0.03);
    EXPECT_LT(edge, 8.02);
    EXPECT_EQ(yard.velocity().x, 0) << count << " crates";
    for (int i = 0; i < 60; ++i) {
      yard.step();
      EXPECT_LT(std::abs(yard.velocity().x), 0.1);
      for (const int crate : crates) {
        ASSERT_LT(std::hypot(yard.velocity_of(crate).x, yard.velocity_of(crate).y), 0.1) << i;
      }
    }
  }
}

TEST_P(RigidScene, DoesNotHangOnARoughWall) {
  Yard walled(GetParam());
  Yard open(GetParam());
  walled.floor(), open.floor();
  walled.box(0.375, 0, 2, 10, {}, {.friction = 1});
  walled.spawn(0, 8), open.spawn(0, 8);
  const int free_fall = open.run_until(EventType::land);
  EXPECT_GT(free_fall, 30);
  EXPECT_EQ(walled.run_until(EventType::land, button::right), free_fall);

  Yard slope(GetParam());
  slope.shape({{0, 0}, {10, 10 * rise_of(30)}, {10, 0}}, {}, {.friction = 1});
  slope.spawn(5, 5 * rise_of(30));
  const Vec2 start = slope.position();
  slope.run(600);
  EXPECT_LT(std::hypot(slope.x() - start.x, slope.height() - start.y), 0.01);
}

}  // namespace
}  // namespace surefoot::testing
