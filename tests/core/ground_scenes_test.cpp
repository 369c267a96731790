// Scenes that other controllers get wrong: seams, slopes, corners and placement.
#include <cmath>
#include <numbers>

#include "support/stage.hpp"

namespace surefoot::testing {
namespace {

using button::jump;
using button::left;
using button::right;

double rise_at(double degrees) {
  return std::tan(degrees * std::numbers::pi / 180);
}

/// Steps both, and expects the same trace.
void expect_same_trace(Stage& a, Stage& b, int steps, Buttons held) {
  for (int i = 1; i <= steps; ++i) {
    a.step(held);
    b.step(held);
    ASSERT_NEAR(a.x(), b.x(), 1e-6) << "step " << i;
    ASSERT_NEAR(a.height(), b.height(), 1e-6) << "step " << i;
    ASSERT_EQ(a.state().contacts.ground_normal, b.state().contacts.ground_normal) << "step " << i;
    ASSERT_EQ(a.state().contacts.wall, b.state().contacts.wall) << "step " << i;
    ASSERT_EQ(a.state().contacts.ceiling, b.state().contacts.ceiling) << "step " << i;
  }
}

void add_blocks(Stage& stage, bool as_tiles, Vec2 corner, int columns, int rows) {
  if (as_tiles) {
    stage.tiles(std::vector(rows, std::string(columns, '#')), corner);
    return;
  }
  for (int i = 0; i < columns * rows; ++i) {
    const Vec2 at = corner + (columns > 1 ? Vec2{i * 1.0, 0} : Vec2{0, i * 1.0});
    stage.box(at.x, at.y, at.x + 1, at.y + 1);
  }
}

TEST_P(Scene, FloorsHaveNoSeams) {
  for (int phase = 0; phase < 32; ++phase) {
    Stage pieces(plain_tuning(), GetParam());
    Stage merged(plain_tuning(), GetParam());
    add_blocks(pieces, phase < 16, {0, -1}, 100, 1);
    merged.box(0, -1, 100, 0);
    for (Stage* stage : {&pieces, &merged}) stage->spawn(1 + (phase % 16) / 16.0, 0);
    expect_same_trace(pieces, merged, 700, right);
    EXPECT_GT(pieces.x(), 94);
  }
}

TEST_P(Scene, WallsAndCeilingsHaveNoSeams) {
  for (int phase = 0; phase < 32; ++phase) {
    Stage pieces(plain_tuning(), GetParam());
    Stage merged(plain_tuning(), GetParam());
    add_blocks(pieces, phase < 16, {1, 0}, 1, 20);
    merged.box(1, 0, 2, 20);
    for (Stage* stage : {&pieces, &merged}) stage->spawn(0.625, 18 + (phase % 16) / 16.0);
    expect_same_trace(pieces, merged, 55, right);
    EXPECT_LT(pieces.height(), 3);

    Stage tunnel(plain_tuning(), GetParam());
    Stage smooth(plain_tuning(), GetParam());
    add_blocks(tunnel, phase < 16, {0, 1.5}, 100, 1);
    smooth.box(0, 1.5, 100, 2.5);
    for (Stage* stage : {&tunnel, &smooth}) stage->floor(), stage->spawn((phase % 16) / 16.0, 0);
    for (int i = 0; i < 60; ++i)
      expect_same_trace(tunnel, smooth, 1 + i % 3, i % 2 ? right : right | jump);
    EXPECT_NEAR(tunnel.x(), (phase % 16) / 16.0 + 16, eps);
  }
}

TEST_P(Scene, NoCreepOnSlopes) {
  for (const double degrees : {5.0, 26.6, 45.0}) {
    Stage stage(plain_tuning(), GetParam());
    stage.shape({{0, 0}, {10, 10 * rise_at(degrees)}, {10, 0}});
    stage.spawn(5, 5 * rise_at(degrees) + 2);
    ASSERT_GT(stage.run_until(EventType::land), 0);
    for (int i = 0; i < 3600; ++i) ASSERT_TRUE(stage.step().empty() && stage.grounded());
    EXPECT_NEAR(stage.x(), 5, 1e-6);
    EXPECT_NEAR(stage.character().ground_distance(stage.world), 0.375 * rise_at(degrees), 1e-6);
  }
}

void add_hills(Stage& stage) {
  stage.shape({{-5, 0}, {5, 0}, {8, 3}, {10, 3}, {12, 4}, {16, 0}, {26, 0}, {26, -1}, {-5, -1}});
}

TEST_P(Scene, ChangesOfGradientKeepGroundAndSpeed) {
  for (const double speed : {0.5, 8.0, 20.0}) {
    for (const double way : {1, -1}) {
      Tuning tuning = plain_tuning();
      tuning.run.speed = speed;
      Stage stage(tuning, GetParam());
      add_hills(stage);
      stage.spawn(way > 0 ? 0 : 21, 0);
      const Buttons held = way > 0 ? right : left;
      for (int i = 0; i < 21 / speed * 60; ++i) {
        const CharacterState saved = stage.character().state();
        ASSERT_EQ(jump_in(stage.step(held | jump)), "ground");
        stage.character().restore(saved);
        const double before = stage.x();
        stage.step(held);
        ASSERT_TRUE(stage.grounded());
        ASSERT_EQ(stage.state().contacts.wall, 0);
        ASSERT_NEAR(stage.x() - before, way * speed * dt, 1e-8);
      }
    }
  }
}

TEST_P(Scene, SlopeTilesJoinSmoothly) {
  Stage stage(plain_tuning(), GetParam());
  stage.tiles({R"(...../\.......)", R"(..../##\./\...)", R"(.../#######\..)", "##############"},
              {0, -1});
  stage.shape({{8, 1}, {9, 1}, {9, 0}, {8, 0}});
  stage.spawn(0.5, 0);
  for (int i = 0; i < 95; ++i) {
    stage.step(right);
    ASSERT_TRUE(stage.grounded());
    ASSERT_NEAR(stage.x(), 0.5 + (i + 1) * 8 * dt, 1e-6);
  }
  EXPECT_NEAR(stage.apex, 3, 1e-6);
  EXPECT_NEAR(stage.height(), 0, 1e-6);
}

TEST_P(Scene, SnapLeavesJumpsAndFallsAlone) {
  Tuning tuning = plain_tuning();
  tuning.body.snap = 0.5;
  Stage wall(tuning, GetParam());
  Stage open(tuning, GetParam());
  wall.box(0.375, 0, 20, 2.5);
  for (Stage* stage : {&wall, &open}) stage->floor(), stage->spawn(0, 0);
  while (!wall.step(right | jump).has(EventType::land)) {
    open.step(jump);
    ASSERT_NEAR(wall.height(), open.height(), 1e-6);
  }
  EXPECT_NEAR(wall.apex, 3, 0.01);
  EXPECT_NEAR(wall.height(), 2.5, eps);

  Stage slope(tuning, GetParam());
  Stage cliff(tuning, GetParam());
  slope.shape({{0, -1}, {20, -1 - 20 * rise_at(15)}, {0, -10}});
  for (Stage* stage : {&slope, &cliff}) stage->box(-5, -10, 0, 0), stage->spawn(-1, 0);
  while (!slope.step(right).has(EventType::land)) {
    cliff.step(right);
    ASSERT_NEAR(slope.height(), cliff.height(), 1e-6);
  }
  cliff.step(right);
  EXPECT_LE(cliff.height(), slope.height());
}

TEST_P(Scene, GroundedNeverFlickers) {
  for (int variant = 0; variant < 4; ++variant) {
    Tuning tuning = plain_tuning();
    if (variant == 1) tuning.jump = {.speed = 10}, tuning.fall.gravity = 0;
    Stage stage(tuning, GetParam());
    stage.floor();
    stage.box(0.375, 0, 2, 5);
    stage.spawn(0, 0);
    for (int i = 0; i < 600; ++i) {
      if (variant == 2) {
        ASSERT_TRUE(stage.apply(command::Knockback{stage.direction({0, -0.001})}));
      }
      const bool hits_wall = variant == 3 && i == 0;
      ASSERT_EQ(stage.step(variant == 3 ? right : 0).size(), hits_wall ? 1U : 0U);
      ASSERT_EQ(stage.events.has(EventType::wall), hits_wall);
      ASSERT_TRUE(stage.grounded());
      ASSERT_NEAR(stage.height(), 0, 1e-9);
    }
    stage.step(jump);
    EXPECT_FALSE(stage.grounded());
  }
}

TEST_P(Scene, CornerMeetsCorner) {
  Stage beside(plain_tuning(), GetParam());
  Stage open(plain_tuning(), GetParam());
  beside.box(0, 0, 1, 1);
  for (Stage* stage : {&beside, &open}) stage->spawn(1.375, 3);
  expect_same_trace(beside, open, 60, 0);

  Tuning drifting = plain_tuning();
  drifting.jump = {};
  drifting.fall.gravity = 0;
  drifting.air.braking = drifting.ground.braking = 0;
  Stage stage(drifting, GetParam());
  stage.box(0, 0, 1, 1);
  stage.throw_from({2.375, 2}, {-10, -10});
  for (int i = 0; i < 8; ++i) {
    stage.step();
    ASSERT_FALSE(stage.overlapping());
  }
  // The tie rule: a top beats a side.
  EXPECT_TRUE(stage.grounded());
  EXPECT_NEAR(stage.height(), 1, 1e-6);
  EXPECT_NEAR(stage.x(), 2.375 - 80 * dt, 1e-6);
}

TEST_P(Scene, NothingIsThinEnoughToPass) {
  Tuning tuning = plain_tuning();
  tuning.fall.max_speed.reset();
  tuning.air.braking = 0;
  for (const double speed : {30, 300, 3000}) {
    for (int phase = 0; phase < 16; ++phase) {
      const double start = 3 + speed * dt * phase / 16;
      for (const bool one_way : {false, true}) {
        Stage stage(tuning, GetParam());
        one_way ? stage.one_way(-2, 2, 0) : stage.tiles({"####"}, {-2, -1});
        stage.box(-2, -3, 2, -2);
        stage.throw_from({0, start}, {0, -speed});
        ASSERT_GT(stage.run_until(EventType::land), 0);
        ASSERT_NEAR(stage.height(), 0, 1e-6);
      }
      Stage stage(tuning, GetParam());
      stage.box(0, -50, 0.05, 50);
      stage.throw_from({-start, 0}, {speed, 0});
      for (int i = 0; i < 20 && stage.state().contacts.wall == 0; ++i) stage.step();
      ASSERT_NE(stage.state().contacts.wall, 0);
      ASSERT_NEAR(stage.x(), -0.375, 1e-6);
    }
  }
}

TEST_P(Scene, PlacedOnOrInGeometry) {
  for (const bool one_way : {false, true}) {
    Stage stage(plain_tuning(), GetParam());
    one_way ? stage.one_way(-2, 2, 0) : stage.floor();
    stage.spawn(0, 0);
    EXPECT_TRUE(stage.grounded());
    EXPECT_TRUE(stage.step().empty());
    EXPECT_NEAR(stage.height(), 0, 1e-9);
  }
  Stage sunk(plain_tuning(), GetParam());
  sunk.tiles({"####"}, {-2, -1});
  sunk.spawn(0, -0.2);
  EXPECT_NEAR(sunk.height(), 0, 1e-6);
  EXPECT_NEAR(sunk.x(), 0, 1e-9);
  EXPECT_EQ(sunk.velocity(), Vec2{});

  for (const bool polygon : {false, true}) {
    Stage stage(plain_tuning(), GetParam());
    stage.spawn(4.5, 4);
    const int block = polygon ? stage.shape({{0, 0}, {9, 0}, {9, 9}, {4, 10}, {0, 9}})
                              : stage.tiles(std::vector(9, std::string(9, '#')), {0, 0});
    const Result<Character> refused =
        Character::spawn(stage.world, plain_tuning(), stage.to_world({4.5, 4}));
    EXPECT_EQ(refused.error().code, ErrorCode::blocked);
    const Event* event = stage.step(right).find(EventType::embedded);
    ASSERT_NE(event, nullptr);
    EXPECT_EQ(ColliderId(event->collider), stage.id(block));
    stage.run(10, right | jump);
    EXPECT_NEAR(stage.x(), 4.5, 1e-9);
    EXPECT_NEAR(stage.height(), 4, 1e-9);
    ASSERT_TRUE(stage.world.remove(stage.id(block)));
    stage.step(right);
    EXPECT_GT(stage.x(), 4.6);
  }
}

TEST_P(Scene, ResizingGrantsNothing) {
  Stage air(plain_tuning(), GetParam());
  air.box(0.375, -100, 2, 100);
  air.spawn(0, 50);
  for (int i = 0; i < 60; ++i) {
    ASSERT_TRUE(air.apply(command::Resize{{i % 2 == 0 ? 1.0 : 0.75, 1.5}}));
    ASSERT_FALSE(air.step(i % 2 == 0 ? right | jump : right).has(EventType::jump));
    ASSERT_FALSE(air.grounded() || air.overlapping());
  }

  Stage ground(plain_tuning(), GetParam());
  ground.floor();
  ground.box(3, 1, 5, 2);
  ground.spawn(0, 0);
  for (int i = 0; i < 20; ++i) {
    ASSERT_TRUE(ground.apply(command::Resize{{0.75, i % 2 == 0 ? 1.5 : 0.75}}));
    ground.step();
    ASSERT_TRUE(ground.grounded());
    ASSERT_NEAR(ground.height(), 0, 1e-9);
  }
  ground.run(30, right);
  EXPECT_EQ(ground.apply(command::Resize{}).error().code, ErrorCode::blocked);
  EXPECT_EQ(ground.character().state().size.y, 0.75);
  ground.run(12, right);
  EXPECT_TRUE(ground.apply(command::Resize{}));
}

TEST_P(Scene, ResizingOnASlopeKeepsTheGround) {
  Stage stage(plain_tuning(), GetParam());
  stage.shape({{0, 0}, {10, 10}, {10, 0}});
  stage.spawn(5, 5.375);
  for (const double width : {0.25, 1.5, 0.75}) {
    ASSERT_TRUE(stage.apply(command::Resize{{width, 1.5}}));
    EXPECT_TRUE(stage.step().empty());
    EXPECT_NEAR(stage.height() - stage.x(), width / 2, 1e-6);
  }
}

TEST_P(Scene, SteepSlopesAreSlidDownAndNeverClimbed) {
  Stage stage(plain_tuning(), GetParam());
  stage.floor();
  for (int i = 0; i < 6; ++i) {
    const double x = 2 + i / 2.0;
    stage.shape({{x, i * 1.0}, {x + 0.5, i + 1.0}, {x + 0.5, i * 1.0}});
    stage.box(x + 0.5, i, 9, i + 1);
  }
  stage.spawn(0, 0);
  for (int i = 0; i < 60; ++i)
    ASSERT_TRUE(stage.step(right).find(EventType::leave_ground) == nullptr);
  EXPECT_NEAR(stage.x(), 2 - 0.375, 1e-6);
  stage.step(right | jump);
  ASSERT_GT(stage.run_until(EventType::land, right), 0);
  EXPECT_LE(stage.apex, 3 + eps);
  EXPECT_NEAR(stage.height(), 0, 1e-6);
}

TEST_P(Scene, OpposingSteepFacesAreSupport) {
  Stage stage(plain_tuning(), GetParam());
  stage.shape({{-2, 6}, {0, 0}, {2, 6}}, {}, true);
  stage.spawn(0.5, 5);
  ASSERT_GT(stage.run_until(EventType::land), 0);
  for (int i = 0; i < 60; ++i) ASSERT_TRUE(stage.step().empty());
  EXPECT_NEAR(stage.height(), 0.375 * 3, 1e-6);
  EXPECT_EQ(jump_in(stage.step(jump)), "ground");
  stage.apex = 0;
  stage.run(30, jump);
  EXPECT_NEAR(stage.apex, 0.375 * 3 + 3, 1e-5);
}

TEST_P(Scene, SlopedCeilingsDeflectAndWedgesStop) {
  Stage stage(plain_tuning(), GetParam());
  stage.floor();
  stage.shape({{-2, 5}, {3, 0}, {3, 5}});
  stage.spawn(0, 0);
  ASSERT_GT(stage.run_until(EventType::bump, jump), 0);
  ASSERT_GT(stage.run_until(EventType::land), 0);
  EXPECT_LT(stage.x(), 0);
  stage.run(60, right);
  EXPECT_NEAR(stage.x(), 1.5 - 0.375, 1e-6);
  EXPECT_TRUE(stage.grounded());
}

TEST_P(Scene, StairsAreWalkedAtAnySpeedUpToTheStepHeight) {
  for (const double speed : {0.3, 8.0, 40.0}) {
    Tuning tuning = plain_tuning();
    tuning.run.speed = speed;
    tuning.body.step_up = tuning.body.snap = 0.25;
    Stage stage(tuning, GetParam());
    stage.floor();
    for (int i = 0; i < 4; ++i) stage.box(1 + i, 0, 9, 0.25 * (i + 1));
    stage.box(6, 0, 9, 1.251);
    stage.spawn(0, 0);
    for (const Buttons held : {right, left}) {
      for (int i = 0; i < 6 / speed * 60; ++i) ASSERT_TRUE((stage.step(held), stage.grounded()));
      EXPECT_NEAR(stage.height(), held == right ? 1 : 0, 1e-6);
    }
    EXPECT_NEAR(stage.apex, 1, 1e-6);
  }
}

TEST_P(Scene, AStepNeedsOnlyTheHeadroomThatItUses) {
  Tuning tuning = plain_tuning();
  tuning.body.step_up = 0.5;
  for (const double ceiling : {1.7, 1.69}) {
    Stage stage(tuning, GetParam());
    stage.floor();
    stage.box(1, 0, 9, 0.2);
    stage.box(-5, ceiling, 9, 3);
    stage.spawn(0, 0);
    stage.run(30, right);
    EXPECT_NEAR(stage.x(), ceiling == 1.7 ? 4 : 0.625, 1e-6);
  }
}

TEST_P(Scene, TheTipOfASlopeWithNoRoomAboveIsFallenPast) {
  Stage stage(plain_tuning(), GetParam());
  stage.shape({{0.375, 0}, {2, 1}, {2, 0}});
  stage.box(-2, 1.5, 2, 2);
  stage.spawn(0, 0);
  stage.run(5, button::right);
  EXPECT_LT(stage.height(), -0.1);
}

TEST_P(Scene, ABodyFitsAShaftOfExactlyItsWidth) {
  Stage stage(plain_tuning(), GetParam());
  stage.box(-3, -9, -0.375, 0);
  stage.box(0.375, -9, 3, 0);
  stage.spawn(0, 1);
  stage.run(40);
  EXPECT_LT(stage.height(), -7);
}

INSTANTIATE_TEST_SUITE_P(Each, Scene, ::testing::ValuesIn(all_variants()),
                         ::testing::PrintToStringParamName());

TEST_P(Scene, ATipThatOnlyGrazesTheHeadAtTheTopOfASlopeIsNoWall) {
  for (int phase = 0; phase < 16; ++phase) {
    Stage stage(plain_tuning(), GetParam());
    stage.floor();
    stage.shape({{2, 0}, {4, 1}, {20, 1}, {20, 0}});
    stage.shape({{3, 4.5}, {4, 2.5}}, {}, true);
    stage.shape({{4, 2.5}, {8, 2.5}, {8, 5}, {4, 5}});
    stage.spawn(phase / 120.0, 0);
    for (int i = 0; i < 60; ++i) {
      stage.step(button::right);
      ASSERT_EQ(stage.state().contacts.wall, 0) << phase;
    }
  }
}

TEST_P(Scene, ABodyWedgedInAVaultHasNoSpeedLeft) {
  for (int i = 0; i < 50; ++i) {
    Stage stage(plain_tuning(), GetParam());
    stage.shape({{-3, 2}, {0, 5}, {-3, 5}});
    stage.shape({{3, 2}, {3, 5}, {0, 5}});
    stage.throw_from({0.3 + i * 0.01, 1}, {0, 300.0 + i});
    stage.step();
    ASSERT_NEAR(stage.x(), 0, 1e-6);
    ASSERT_EQ(stage.velocity().y, 0);
    ASSERT_TRUE(stage.velocity().x == 0 || std::abs(stage.velocity().x) > 1e-6);
  }
}

}  // namespace
}  // namespace surefoot::testing
