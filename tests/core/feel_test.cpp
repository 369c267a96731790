// Each of nimble's kindnesses, at the last step or distance at which it helps and the first at
// which it does not.
#include <cmath>
#include <numbers>

#include "support/stage.hpp"

namespace surefoot::testing {
namespace {

constexpr double hair = 0.001;
constexpr double half_width = 0.4;
constexpr double full_jump = 3.3;

class Nimble : public Stage {
 public:
  Nimble() : Stage(*preset("nimble")) {}

  /// Ends on the step that leaves the ledge.
  void run_off_ledge() {
    box(-9, -1, 0, 0);
    spawn(-3, 0);
    run_until(EventType::leave_ground, button::right);
  }
  /// Holds jump to the top of a jump that the last step began, and returns how high it went.
  double rise_of_jump(Buttons also = 0) {
    const double start = from_world(character().state().previous).y;
    apex = start;
    while (velocity().y > 0) step(button::jump | also);
    return apex - start;
  }
  std::string refusal(EventType type) const {
    return events.has(type) ? describe(*events.find(type)) : "";
  }
};

TEST(Feel, RunStartsQuicklyTurnsQuickerAndGripsLessInTheAir) {
  Nimble stage;
  stage.floor();
  stage.spawn(0, 0);
  stage.run(5, button::right);
  EXPECT_LT(stage.velocity().x, 10);
  stage.step(button::right);
  EXPECT_EQ(stage.velocity().x, 10);
  stage.run(3, button::left);
  EXPECT_GT(stage.velocity().x, 0);
  stage.step(button::left);
  EXPECT_LT(stage.velocity().x, 0);

  Nimble flying;
  flying.spawn(0, 0);
  flying.run(8, button::right);
  EXPECT_LT(flying.velocity().x, 10);
  flying.step(button::right);
  EXPECT_EQ(flying.velocity().x, 10);
}

TEST(Feel, OverspeedFadesSlowlyOnlyWhileTheDirectionIsHeld) {
  for (const bool held : {true, false}) {
    Nimble stage;
    stage.floor();
    stage.throw_from({0, 0}, {20, 0});
    stage.step(held ? button::right : 0);
    EXPECT_NEAR(stage.velocity().x, held ? 20 - 40.0 / 60 : 18, 1e-9);
    stage.run(13, button::right);
    EXPECT_EQ(stage.velocity().x > 10, held);
    stage.step(button::right);
    EXPECT_NEAR(stage.velocity().x, 10, 1e-9);
  }
}

TEST(Feel, ATapIsAHopAndLongerHoldsGoHigher) {
  double last = 0;
  for (int held = 1; held <= 24; ++held) {
    Nimble stage;
    stage.floor();
    stage.spawn(0, 0);
    stage.run(held, button::jump);
    stage.run(40);
    if (held == 1) {
      EXPECT_NEAR(stage.apex, 1.1, 1e-6);
    }
    // The last rising step is the 23rd.
    EXPECT_EQ(stage.apex > last + 1e-9, held <= 23) << held;
    last = stage.apex;
  }
  EXPECT_NEAR(last, 3.3, 1e-6);
}

TEST(Feel, ApexHangHalvesGravityOnlyBelowItsSpeedAndWhileHeld) {
  Nimble stage;
  stage.floor();
  stage.spawn(0, 0);
  const double full = *stage.character().motor().tuning().fall.gravity / 60;
  stage.step(button::jump);
  int hanging = 0;
  for (int i = 0; i < 35; ++i) {
    const double before = stage.velocity().y;
    const CharacterState saved = stage.character().state();
    const double gravity = before < 0 ? full * 1.3 : full;
    if (std::abs(before) < 3) {
      stage.step();
      EXPECT_GE(before - stage.velocity().y, gravity - 1e-9);
      stage.character().restore(saved);
    }
    stage.step(button::jump);
    if (before > 3 && before < 3 + full) continue;
    hanging += std::abs(before) < 3 ? 1 : 0;
    EXPECT_NEAR(before - stage.velocity().y, std::abs(before) < 3 ? gravity / 2 : gravity, 1e-9);
  }
  EXPECT_GT(hanging, 8);
}

TEST(Feel, DownFallsFaster) {
  Nimble stage;
  stage.spawn(0, 0);
  stage.run(60);
  EXPECT_EQ(stage.velocity().y, -20);
  stage.run(30, button::down);
  EXPECT_EQ(stage.velocity().y, -30);
  stage.step(Input{.stick = {0, -0.5}});
  EXPECT_EQ(stage.velocity().y, -30);
  stage.step(Input{.stick = {0, -0.49}});
  EXPECT_EQ(stage.velocity().y, -20);
}

TEST(Feel, SixStepsOffALedgeStillGiveTheFullJumpAndAFreeDash) {
  for (const int step : {6, 7, 8}) {
    Nimble jumper;
    jumper.run_off_ledge();
    jumper.run(step - 1, button::right);
    EXPECT_EQ(jump_in(jumper.step(button::jump)), step == 6 ? "coyote" : "none");
    if (step == 6) {
      EXPECT_NEAR(jumper.rise_of_jump(), full_jump, 1e-5);
    }
    if (step == 8) {
      EXPECT_EQ(jumper.refusal(EventType::refused_jump),
                "jump pressed 2 steps after coyote time ended");
    }

    Nimble dasher;
    dasher.run_off_ledge();
    dasher.run(step - 1, button::right);
    dasher.step(button::dash);
    EXPECT_EQ(dasher.character().motor().air_dashes_left(dasher.state()), step == 6 ? 1 : 0);
    EXPECT_EQ(dasher.velocity(), (Vec2{26, 0}));
  }
}

TEST(Feel, APressFiveStepsBeforeLandingGivesTheFullGroundJump) {
  for (const int early : {5, 6}) {
    Nimble stage;
    stage.floor();
    stage.spawn(0, 3);
    const CharacterState start = stage.character().state();
    const int lands = stage.run_until(EventType::land);
    stage.character().restore(start);
    stage.run(lands - early - 1);
    stage.run(early + 1, button::jump);
    EXPECT_EQ(stage.refusal(EventType::refused_jump),
              early == 5 ? "" : "jump pressed 1 step too early for the buffer");
    EXPECT_EQ(jump_in(stage.step(button::jump)), early == 5 ? "ground" : "none");
    EXPECT_NEAR(stage.rise_of_jump(), early == 5 ? full_jump : 0, 1e-5);
  }
}

TEST(Feel, APressFourStepsBeforeTheCooldownEndsGivesTheFullDash) {
  // The cooldown lets the second dash start on step 22.
  for (const int press : {18, 17}) {
    Nimble stage;
    stage.floor();
    stage.spawn(0, 0);
    stage.step(button::dash);
    stage.run(press - 2);
    stage.run(22 - press, button::dash);
    EXPECT_EQ(stage.refusal(EventType::refused_dash),
              press == 18 ? "" : "dash still cooling down for 1 step");
    const double start = stage.x();
    EXPECT_EQ(stage.step().has(EventType::dash), press == 18);
    stage.run(8);
    EXPECT_NEAR(stage.x() - start, press == 18 ? 26 * 0.15 : 0, 1e-9);
  }
}

TEST(Feel, AWallJumpWorksForFiveStepsAfterTheWallEnds) {
  for (const int step : {5, 6}) {
    Nimble stage;
    stage.box(half_width, 0, 2, 9);
    stage.spawn(0, 1);
    while (stage.height() > -1.5) stage.step();
    stage.run(step - 2);
    EXPECT_EQ(jump_in(stage.step(button::jump)), step == 5 ? "wall" : "none");
    EXPECT_EQ(stage.velocity() == (Vec2{-11, 17}), step == 5);
  }
}

TEST(Feel, AWallJumpIsBufferedForSixSteps) {
  // At a sixth of a tile a step, the reach of 0.3 is met after 10 steps.
  for (const int press : {5, 4}) {
    Nimble stage;
    stage.box(half_width + 0.3 + 10 / 6.0 - hair, -50, 9, 50);
    stage.throw_from({0, 0}, {10, 0});
    stage.run(press - 1, button::right);
    EXPECT_EQ(stage.run_until(EventType::jump, button::right | button::jump, 30),
              press == 5 ? 7 : 0);
    EXPECT_EQ(jump_in(stage.events), press == 5 ? "wall" : "none");
    EXPECT_EQ(stage.velocity() == (Vec2{-11, 17}), press == 5);
  }
}

TEST(Feel, AJumpSlipsRoundACornerThatItClipsByFourTenths) {
  for (const double clip : {0.4, 0.4 + hair}) {
    Nimble stage;
    stage.floor();
    stage.box(half_width - clip, 2.5, 9, 3);
    stage.spawn(0, 0);
    EXPECT_EQ(stage.run_until(EventType::bump, button::jump, 30) == 0, clip == 0.4);
    EXPECT_NEAR(stage.x(), clip == 0.4 ? -0.4 : 0, 1e-6);
    // The corrected jump loses part of the step in which it met the corner.
    EXPECT_NEAR(stage.apex, clip == 0.4 ? full_jump : 1, clip == 0.4 ? 0.27 : 1e-6);
  }
  Nimble against;
  against.floor();
  against.box(half_width - 0.1, 2.5, 9, 3);
  against.spawn(0, 0);
  const Input leaning{.held = button::jump, .stick = {0.01, 0}};
  for (int i = 0; i < 30; ++i) against.step(leaning);
  EXPECT_NEAR(against.apex, 1, 1e-6);
}

TEST(Feel, AJumpOrDashThatMissesByThreeTenthsPopsOntoTheLedge) {
  // A jump is known to have fallen short on its first step down, the 24th.
  Nimble open;
  open.floor();
  open.spawn(0, 0);
  open.run(24, button::jump);
  for (const bool within : {true, false}) {
    const double miss = within ? 0.3 - hair : 0.3 + hair;
    for (const bool one_way : {false, true}) {
      Nimble jumper;
      jumper.floor();
      one_way ? jumper.one_way(-9, 99, open.height() + miss)
              : jumper.box(half_width, 0, 99, open.height() + miss);
      jumper.spawn(0, 0);
      jumper.run(80, button::jump | button::right);
      EXPECT_NEAR(jumper.height(), within ? open.height() + miss : 0, 1e-6) << one_way;

      Nimble dasher;
      one_way ? dasher.one_way(2, 99, miss) : dasher.box(2, -50, 99, miss);
      dasher.spawn(0, 0);
      dasher.run(20, button::dash);
      EXPECT_EQ(dasher.grounded(), within) << one_way;
      EXPECT_EQ(std::abs(dasher.height() - miss) < 1e-6, within) << one_way;
    }
  }
}

TEST(Feel, SpeedLostToACornerReturns) {
  for (const int blocked : {5, 6}) {
    Nimble stage;
    const int wall = stage.box(half_width + 0.1, -50, 1, 50);
    stage.throw_from({0, 0}, {25, 15});
    stage.run(blocked, button::right);
    ASSERT_TRUE(stage.world.remove(stage.id(wall)));
    stage.step(button::right);
    // It has braked at 40 for the step that hit and for this one. Too late, it has only
    // the speed of two steps at 70.
    EXPECT_NEAR(stage.velocity().x, blocked == 5 ? 25 - 2 * 40.0 / 60 : 2 * 70.0 / 60, 1e-9);
  }
}

TEST(Feel, AWallJumpReachesThreeTenthsAndLocksSteeringForNineSteps) {
  for (const double gap : {0.3, 0.3 + hair}) {
    Nimble stage;
    stage.box(half_width + gap, -50, 9, 50);
    stage.spawn(0, 0);
    stage.run(20);
    ASSERT_EQ(jump_in(stage.step(button::jump)), gap == 0.3 ? "wall" : "none");
    if (gap != 0.3) continue;
    EXPECT_EQ(stage.velocity(), (Vec2{-11, 17}));
    stage.run(9, button::right | button::jump);
    EXPECT_EQ(stage.velocity().x, -11);
    stage.step(button::right | button::jump);
    EXPECT_GT(stage.velocity().x, -11);
  }
}

Vec2 lift_boost(Vec2 velocity, int steps_after_stop) {
  Nimble stage;
  const int lift = stage.platform({4, 1}, {{-2, -1}}, 0);
  stage.spawn(0, 0);
  for (int i = 1; i <= 10; ++i) {
    EXPECT_TRUE(stage.world.move_platform(stage.id(lift),
                                          stage.to_world(Vec2{-2, -1} + velocity * (i / 60.0))));
    stage.step(i == 10 && steps_after_stop == 0 ? button::jump : 0);
  }
  if (steps_after_stop > 0) stage.run(steps_after_stop - 1), stage.step(button::jump);
  return stage.velocity() - Vec2{0, *stage.character().motor().tuning().jump.speed};
}

TEST(Feel, LiftBoostIsKeptBrieflyCappedAndNeverDownward) {
  for (const int after : {0, 10}) {
    EXPECT_NEAR(lift_boost({6, 4}, after).x, 6, 1e-6);
    EXPECT_NEAR(lift_boost({6, 4}, after).y, 4, 1e-6);
  }
  EXPECT_EQ(lift_boost({6, 4}, 11), Vec2{});
  EXPECT_NEAR(lift_boost({-31, 17}, 0).x, -30, 1e-6);
  EXPECT_NEAR(lift_boost({-31, 17}, 0).y, 16, 1e-6);
  EXPECT_EQ(lift_boost({0, -5}, 0), Vec2{});
}

TEST(Feel, AJumpStraightUpFromAMovingPlatformLandsWhereItLeft) {
  for (const bool steers : {false, true}) {
    Nimble stage;
    stage.platform({60, 1}, {{-30, -1}, {500, -1}}, 6);
    stage.spawn(0, 0);
    stage.run(10);
    stage.step(button::jump);
    stage.step(steers ? button::jump | button::left : button::jump);
    ASSERT_GT(stage.run_until(EventType::land, button::jump), 0);
    const double drift = stage.x() - static_cast<double>(stage.world.step_number()) * 0.1;
    EXPECT_EQ(std::abs(drift) < 1e-6, !steers) << drift;
    EXPECT_NEAR(stage.velocity().x, 0, 1e-6);
  }
}

TEST(Feel, NoCoyoteJumpAfterASpawnOrRespawnInMidAir) {
  Nimble stage;
  stage.spawn(0, 0);
  EXPECT_FALSE(stage.step(button::jump).has(EventType::jump));
  stage.run(20);
  ASSERT_TRUE(stage.apply(command::Respawn{}));
  EXPECT_FALSE(stage.step(button::jump).has(EventType::jump));
}

TEST(Feel, DashesEightWaysAndEndsSlower) {
  for (int sixteenth = 0; sixteenth < 16; ++sixteenth) {
    // Just inside each end of each direction's sector.
    const int nearest = sixteenth / 2 * 45;
    const double aim = (nearest + (sixteenth % 2 == 0 ? -22.4 : 22.4)) * std::numbers::pi / 180;
    Nimble stage;
    stage.spawn(0, 0);
    stage.step(Input{.held = button::dash, .stick = {std::cos(aim), std::sin(aim)}});
    stage.run(8);
    EXPECT_NEAR(stage.x(), 3.9 * std::cos(nearest * std::numbers::pi / 180), 1e-9);
    EXPECT_NEAR(stage.height(), 3.9 * std::sin(nearest * std::numbers::pi / 180), 1e-9);
    stage.step();
    EXPECT_NEAR(std::hypot(stage.velocity().x, stage.velocity().y), 13, 1.3);
  }
}

TEST(Feel, AJumpOutOfAGroundDashKeepsItsSpeed) {
  for (const int step : {9, 10}) {
    Nimble stage;
    stage.floor();
    stage.spawn(0, 0);
    stage.run(step - 1, button::dash | button::right);
    ASSERT_EQ(jump_in(stage.step(button::jump | button::right)), "ground");
    EXPECT_NEAR(stage.velocity().x, step == 9 ? 26 : 13 - 40.0 / 60, 1e-9);
    EXPECT_NEAR(stage.rise_of_jump(), full_jump, 1e-5);
  }
}

TEST(Feel, StaminaLimitsHoldingAndClimbing) {
  for (const bool climbing : {false, true}) {
    Nimble stage;
    stage.box(half_width, -500, 9, 500);
    stage.spawn(0, 0);
    const Buttons held = climbing ? button::grab | button::up : button::grab;
    stage.run(1 + (climbing ? 147 : 660), held);
    EXPECT_EQ(stage.action(), climbing ? Action::wall_climb : Action::wall_hang);
    EXPECT_EQ(stage.character().motor().stamina_left(stage.state()), 0);
    // It falls for one step before it finds the wall, and climbs at 5 tiles a second.
    EXPECT_NEAR(stage.height(), climbing ? 147 * 5 / 60.0 : 0, 0.03);
    stage.step(held);
    EXPECT_EQ(stage.action(), Action::wall_slide);
  }
}

TEST(Feel, HazardsHurtOnlyTheInnerBox) {
  for (const double depth : {0.2, 0.2 + hair}) {
    for (const bool underfoot : {true, false}) {
      Nimble stage;
      stage.floor();
      underfoot ? stage.box(-1, 0, 1, depth, {.kind = Kind::hazard})
                : stage.box(half_width - depth, 0, 2, 2, {.kind = Kind::hazard});
      stage.spawn(0, 0);
      EXPECT_EQ(stage.step().has(EventType::enter_zone), depth != 0.2);
    }
  }
}

}  // namespace
}  // namespace surefoot::testing
