// The published figures of the classic presets, and the defects of the originals that they fix.
#include "support/stage.hpp"

namespace surefoot::testing {
namespace {

using button::dash;
using button::down;
using button::jump;
using button::left;
using button::right;
using button::slide;
using button::up;

/// Published figures are rounded to two decimals or three.
constexpr double rounding = 0.0051;

/// On an endless floor, with a wall at `wall` to the right of the body if that is not negative.
class Classic : public Stage {
 public:
  explicit Classic(const Tuning& tuning, double wall = -1, double start_height = 0)
      : Stage(tuning) {
    floor();
    if (wall >= 0) box(tuning.body.width / 2 + wall, 0, wall + 500, 100'000);
    spawn(0, start_height);
  }
  explicit Classic(const char* name, double wall = -1, double start_height = 0)
      : Classic(*preset(name), wall, start_height) {}

  template <class Done>
  int steps_until(Buttons held, Done done) {
    int steps = 0;
    do {
      step(held);
    } while (++steps < 1000 && !done());
    return steps;
  }
  /// Holds jump for `steps`, and returns the step of the landing.
  int jump_for(int steps, Buttons also = 0) {
    run(steps, jump | also);
    return steps + run_until(EventType::land, also);
  }
  /// The distance covered until it stands still.
  double coast(Buttons held = 0) {
    const double start = x();
    run(600, held);
    return x() - start;
  }
};

/// Walks off a ledge, waits, and says whether a press on that airborne step jumps, and how.
std::optional<JumpKind> press_after_ledge(const Tuning& tuning, int airborne_step) {
  Stage stage(tuning);
  stage.box(-500, -50, 0, 0);
  stage.spawn(0, 0);
  stage.run_until(EventType::leave_ground, right);
  stage.run(airborne_step - 1, right);
  const Event* event = stage.step(jump).find(EventType::jump);
  return event != nullptr ? std::optional(event->jump_kind()) : std::nullopt;
}

TEST(Lantern, RunsAndStops) {
  Classic stage("lantern");
  EXPECT_EQ(stage.steps_until(right, [&] { return stage.velocity().x == 320; }), 7);
  EXPECT_NEAR(stage.x(), 21.67, rounding);
  EXPECT_EQ(stage.steps_until(0, [&] { return stage.velocity().x == 0; }), 7);
  EXPECT_NEAR(stage.x(), 21.667 + 15.667, rounding);
}

TEST(Lantern, JumpsHigherWhenHeldAndFallsAtACappedSpeed) {
  Classic held("lantern");
  held.run(10, right);
  const double start = held.x();
  EXPECT_EQ(held.run_until(EventType::land, right | jump), 42);
  EXPECT_NEAR(held.apex, 168.03, rounding);
  EXPECT_NEAR(held.x() - start, 224, rounding);
  Classic tap("lantern");
  EXPECT_EQ(tap.jump_for(1), 30);
  EXPECT_NEAR(tap.apex, 107.67, rounding);
  Classic falling("lantern", -1, 5000);
  EXPECT_EQ(falling.steps_until(0, [&] { return falling.velocity().y == -1150; }), 19);
}

TEST(Lantern, DashesForTenStepsAndThenCoolsDown) {
  Classic stage("lantern");
  EXPECT_EQ(stage.steps_until(dash, [&] { return stage.action() != Action::dash; }), 11);
  EXPECT_NEAR(stage.x() - stage.velocity().x / 60, 136.67, rounding);
  stage.coast();
  EXPECT_NEAR(stage.x(), 250, 0.5);
  for (const int again : {27, 28}) {
    Classic twice("lantern");
    twice.step(dash);
    twice.run(again - 2);
    EXPECT_EQ(twice.step(dash).has(EventType::dash), again == 28);
    EXPECT_EQ(twice.velocity().x == 820, again == 28);
  }
}

TEST(Lantern, OnlyAnAirborneStartSpendsTheAirDash) {
  Stage stage(*preset("lantern"));
  stage.box(-500, -50, 0, 0);
  stage.spawn(0, 0);
  for (const bool expected : {true, true, false}) {
    EXPECT_EQ(stage.step(dash).has(EventType::dash), expected);
    stage.run(30);
  }
}

TEST(Lantern, CoyoteLastsFiveStepsAndTheBufferSix) {
  EXPECT_EQ(press_after_ledge(*preset("lantern"), 5), JumpKind::coyote);
  EXPECT_EQ(press_after_ledge(*preset("lantern"), 6), std::nullopt);
  for (const int early : {5, 6}) {
    Classic stage("lantern");
    stage.run(41 - early - 1, jump);
    stage.step();
    ASSERT_EQ(stage.run_until(EventType::land, jump), early + 1);
    stage.apex = 0;
    EXPECT_EQ(jump_in(stage.step(jump)), early == 5 ? "ground" : "none");
    stage.run(30, jump);
    EXPECT_NEAR(stage.apex, early == 5 ? 168.03 : 0, rounding);
  }
}

TEST(Lantern, JumpsWithNoCoyoteOrBuffer) {
  Tuning tuning = *preset("lantern");
  tuning.jump.coyote_time = tuning.jump.buffer_time = 0;
  Classic stage(tuning);
  EXPECT_EQ(jump_in(stage.step(jump)), "ground");
  stage.run(30, jump);
  EXPECT_NEAR(stage.apex, 168.03, rounding);
  EXPECT_EQ(press_after_ledge(tuning, 1), std::nullopt);
}

TEST(Lantern, UpDoesNotSlowTheRunAndADashLocksTheFacing) {
  Classic stage("lantern");
  stage.run(20, right | up | jump);
  EXPECT_EQ(stage.velocity().x, 320);
  stage.step(dash);
  stage.run(9, left);
  EXPECT_EQ(stage.facing(), 1);
  stage.step(left);
  EXPECT_EQ(stage.facing(), -1);
}

TEST(Lantern, ReturnsToSafeGroundWithEverythingReset) {
  World world = *World::make({.tile_size = 64, .fall_limit = 832});
  ASSERT_TRUE(world.add_shape({corners({{-500, 0}, {200, 64}})}));
  Character hero = *Character::spawn(world, *preset("lantern"), {0, 0});
  bool dashed = false;
  for (int i = 0; i < 500; ++i) {
    const bool dash_now = !dashed && hero.position().y > 780;
    dashed |= dash_now;
    if (hero.step(world, {.held = dash_now ? dash : right}).has(EventType::respawn)) break;
  }
  ASSERT_TRUE(dashed);
  EXPECT_LE(hero.position().x, 200 - 24);
  EXPECT_GT(hero.position().x, 200 - 24 - 320.0 / 60);
  EXPECT_EQ(hero.drawn_position(0), hero.position());
  EXPECT_EQ(hero.velocity(), Vec2{});
  EXPECT_EQ(hero.state().motor.dash, DashState{});
  EXPECT_TRUE(hero.grounded());
}

TEST(Climber, RunsAndJumps) {
  Classic stage("climber");
  stage.step(right);
  EXPECT_EQ(stage.velocity().x, 300);
  EXPECT_EQ(stage.steps_until(0, [&] { return stage.velocity().x == 0; }), 10);
  EXPECT_NEAR(stage.x(), 5 + 22.5, rounding);
  for (const bool keep_holding : {true, false}) {
    Classic jumper("climber");
    jumper.step(right);
    jumper.step(keep_holding ? right | jump : jump);
    EXPECT_EQ(jumper.run_until(EventType::land, keep_holding ? right : 0), 49);
    EXPECT_NEAR(jumper.apex, 85, rounding);
    EXPECT_NEAR(jumper.x() - 5, keep_holding ? 201 : 225, rounding);
  }
  Classic twice("climber");
  twice.step(jump);
  twice.run(24);
  EXPECT_EQ(25 + twice.jump_for(1), 86);
  EXPECT_NEAR(twice.apex, 170, rounding);
  EXPECT_EQ(press_after_ledge(*preset("climber"), 200), JumpKind::coyote);
}

TEST(Climber, HangsWithoutPushingThenSlidesUpToTheCap) {
  Classic stage("climber", 0);
  stage.step(jump);
  stage.steps_until(0, [&] { return stage.action() == Action::wall_hang; });
  EXPECT_NEAR(stage.character().motor().hang_time_left(stage.state()), 119.0 / 60, 1e-9);
  EXPECT_EQ(stage.steps_until(0, [&] { return stage.action() == Action::wall_slide; }), 120);
  EXPECT_EQ(1 + stage.steps_until(0, [&] { return stage.velocity().y == -100; }), 7);
}

TEST(Climber, ClimbsFromTheFloorDescendsHangsJumpsAndLetsGo) {
  Classic stage("climber", 0);
  stage.run(1 + 120, up);
  EXPECT_NEAR(stage.height(), 300, rounding);
  stage.run(20, down);
  stage.run(10);
  EXPECT_NEAR(stage.height(), 250, rounding);
  EXPECT_EQ(stage.action(), Action::wall_hang);

  const CharacterState hanging = stage.character().state();
  stage.run(2, left);
  EXPECT_EQ(stage.action(), Action::fall);
  stage.character().restore(hanging);
  stage.step(up);
  const double start = stage.apex = stage.height();
  stage.step(up | jump);
  EXPECT_EQ(stage.action(), Action::wall_jump);
  EXPECT_EQ(stage.character().motor().jumps_left(stage.state()), 1);
  stage.run(25);
  EXPECT_NEAR(stage.apex - start, 65.45, rounding);
  stage.step(jump);
  EXPECT_EQ(stage.action(), Action::air_jump);
}

TEST(Climber, SteeringOverridesAWallJumpAndLeftWins) {
  Classic stage("climber", 0, 500);
  stage.run(3);
  stage.step(jump);
  EXPECT_EQ(stage.velocity().x, -200);
  stage.step(left);
  EXPECT_EQ(stage.velocity().x, -240);
  Classic both("climber");
  for (int i = 0; i < 4; ++i) EXPECT_EQ((both.step(left | right), both.facing()), -1);
  EXPECT_EQ(both.velocity().x, -300);
}

TEST(Climber, MarkedWallsAndLaddersCountOnBothSides) {
  Tuning tuning = *preset("climber");
  tuning.wall.surfaces = WallSurfaces::marked;
  for (const Variant& variant : {Variant{}, Variant{.mirrored = true}}) {
    const auto holds = [&](double gap, bool marked, double ladder_gap) {
      Stage stage(tuning, variant);
      stage.box(16 + gap, -500, 100, 500, {.climbable = marked});
      stage.box(16 + ladder_gap, -500, 100, 500, {.kind = Kind::ladder});
      stage.spawn(0, 0);
      stage.run(3, button::up);
      return stage.action();
    };
    EXPECT_EQ(holds(0, false, 10.1), Action::wall_hang);
    EXPECT_EQ(holds(0, false, 9.9), Action::wall_climb);
    EXPECT_EQ(holds(10, true, 50), Action::wall_climb);
    EXPECT_EQ(holds(10.1, true, 50), Action::fall);
  }
}

struct GliderFigures {
  const char* name;
  double tap;
  int tap_lands;
  double hold;
  int hold_lands;
  double hold_spans;
  int glide_lands;
  double glide_spans;
  double best_double;
  int second_press;
  double glide_speed;
  double terminal;
};

TEST(Glider, HasThePublishedFigures) {
  for (const GliderFigures& f :
       {GliderFigures{"glider", 3.037, 81, 4.768, 104, 24.47, 121, 28.47, 9.535, 45, 3.624, 9.81},
        {"glider-shipped", 4.596, 44, 8.835, 63, 14.82, 133, 31.29, 17.670, 30, 4.393, 49.05}}) {
    Classic tap(f.name);
    EXPECT_EQ(tap.jump_for(1), f.tap_lands);
    EXPECT_NEAR(tap.apex, f.tap, 0.001);
    Classic hold(f.name);
    EXPECT_EQ(hold.jump_for(10, right), f.hold_lands);
    EXPECT_NEAR(hold.apex, f.hold, 0.001);
    EXPECT_NEAR(hold.x(), f.hold_spans, rounding);
    EXPECT_NEAR(hold.velocity().x, 11.765, 0.001);
    EXPECT_EQ(hold.coast(), 0);
    Classic glide(f.name);
    glide.run(f.glide_lands - 1, right | jump);
    EXPECT_EQ(glide.action(), Action::glide);
    EXPECT_NEAR(glide.velocity().y, -f.glide_speed, 0.001);
    EXPECT_TRUE(glide.step(right | jump).has(EventType::land));
    EXPECT_NEAR(glide.x(), f.glide_spans, rounding);
    Classic twice(f.name);
    twice.run(10, jump);
    twice.run(f.second_press - 11);
    twice.jump_for(10);
    EXPECT_NEAR(twice.apex, f.best_double, 0.001);
    Classic falling(f.name, -1, 5000);
    falling.run(900);
    EXPECT_EQ(falling.action(), Action::fall);
    EXPECT_NEAR(falling.velocity().y, -f.terminal, 0.001);
    EXPECT_NEAR(falling.character().motor().air_time(falling.state()), 18, 1e-9);
  }
}

TEST(Glider, CoyoteLasts24StepsAndIsSpentAtLaunch) {
  EXPECT_EQ(press_after_ledge(*preset("glider"), 24), JumpKind::coyote);
  EXPECT_EQ(press_after_ledge(*preset("glider"), 25), JumpKind::air);
  Classic stage("glider");
  for (const char* expected : {"ground", "air", "none", "none", "none", "none"}) {
    EXPECT_EQ(jump_in(stage.step(jump)), expected);
    stage.step();
  }
  // The third press is still held and unused, so it fires on landing.
  stage.run_until(EventType::land, jump);
  stage.apex = 0;
  EXPECT_EQ(jump_in(stage.step(jump)), "ground");
  stage.run(70, jump);
  EXPECT_NEAR(stage.apex, 4.768, 0.001);
}

TEST(Glider, TakesForcedJumpsAndOptionalAcceleration) {
  Tuning tuning = *preset("glider");
  tuning.ground.acceleration = 50;
  Classic stage(tuning);
  stage.step(right);
  EXPECT_NEAR(stage.velocity().x, 1 / 1.02, 1e-9);
  stage.run(5, jump);
  ASSERT_TRUE(stage.apply(command::ForceJump{3}));
  EXPECT_EQ(stage.step(jump).find(EventType::jump)->jump_kind(), JumpKind::forced);
  EXPECT_NEAR(stage.velocity().y, (3 - 9.81 / 50) / 1.02, 1e-9);
}

TEST(Runner, RunsStopsAndSlides) {
  for (const bool sprint : {false, true}) {
    const Buttons held = sprint ? right | button::run : right;
    const double top = sprint ? 300 : 180;
    Classic stage("runner");
    EXPECT_EQ(stage.steps_until(held, [&] { return stage.velocity().x >= 0.95 * top; }),
              sprint ? 38 : 29);
    stage.run(400, held);
    EXPECT_EQ(stage.action(), sprint ? Action::sprint : Action::run);
    const CharacterState at_speed = stage.character().state();
    const double start = stage.x();
    EXPECT_NEAR(stage.coast(), sprint ? 20 : 12, rounding);

    stage.character().restore(at_speed);
    EXPECT_EQ(stage.run_until(EventType::land, held | jump), 41);
    EXPECT_NEAR(stage.apex, 42, rounding);
    EXPECT_NEAR(stage.x() - start, sprint ? 205 : 123, rounding);

    stage.character().restore(at_speed);
    for (int i = 0; i < (sprint ? 194 : 169); ++i) {
      ASSERT_EQ((stage.step(slide), stage.action()), Action::slide);
      ASSERT_EQ(stage.character().state().size.y, 8);
    }
    EXPECT_NEAR(stage.x() - start, sprint ? 240.14 : 142.16, rounding);
    EXPECT_NE((stage.step(slide), stage.action()), Action::slide);
  }
}

TEST(Runner, HopsOnATapJumpsAgainInMidAirAndFallsAtACappedSpeed) {
  Classic tap("runner");
  EXPECT_EQ(tap.jump_for(1), 18);
  EXPECT_NEAR(tap.apex, 9.133, 0.001);
  Classic twice("runner");
  twice.run(20, jump);
  twice.step(Input{.held = jump, .pressed = jump});
  EXPECT_EQ(21 + twice.run_until(EventType::land, jump), 54);
  EXPECT_NEAR(twice.apex, 53, rounding);
  Classic falling("runner", -1, 5000);
  EXPECT_EQ(falling.steps_until(0, [&] { return falling.velocity().y <= -600; }), 50);
  EXPECT_EQ((falling.step(), falling.velocity().y), -600);
  EXPECT_EQ(press_after_ledge(*preset("runner"), 200), JumpKind::coyote);
}

TEST(Runner, WallsLightenGravityAndGiveJumpsBack) {
  Classic stage("runner", 0);
  stage.run(27, jump);
  EXPECT_NEAR(stage.apex, 55.35, rounding);
  stage.step();
  EXPECT_EQ(stage.action(), Action::wall_slide);
  const double start = stage.apex = stage.height();
  stage.run(35, jump);
  EXPECT_NEAR(stage.apex - start, 50.6, rounding);
  EXPECT_NEAR(stage.x(), -16.5, 0.01);
  EXPECT_EQ(stage.character().motor().jumps_left(stage.state()), 2);

  Classic inward("runner", 0, 500);
  inward.run(2);
  inward.step(right | jump);
  EXPECT_EQ(inward.velocity().x, -180);
  Classic leaving("runner", 0, 500);
  leaving.run(2);
  leaving.step(left);
  EXPECT_NEAR(leaving.velocity().x, -18, 1e-9);
}

TEST(Runner, SlidesOnlyOnTheGroundAndJumpsFromASlide) {
  Classic stage("runner");
  stage.run(60, right);
  stage.run(3, slide);
  EXPECT_EQ(jump_in(stage.step(slide | jump)), "ground");
  const double before = stage.velocity().x;
  stage.step(slide | jump);
  EXPECT_EQ(stage.action(), Action::jump);
  EXPECT_NEAR(stage.velocity().x, before * 0.8, 1e-9);
  stage.run(30, jump);
  EXPECT_NEAR(stage.apex, 42, rounding);
}

TEST(Runner, CrawlsOutFromUnderACeilingButNotOnABump) {
  Classic stage("runner");
  stage.box(200, 9, 400, 50);
  stage.run(60, right);
  stage.run(40, slide);
  stage.run(120);
  EXPECT_EQ(stage.action(), Action::crawl);
  EXPECT_NEAR(stage.velocity().x, 30, 0.01);
  stage.run(600);
  EXPECT_EQ(stage.action(), Action::idle);
  EXPECT_EQ(stage.character().state().size.y, 16);

  Classic bumping("runner");
  bumping.box(-100, 20, 100, 50);
  ASSERT_GT(bumping.run_until(EventType::bump, jump), 0);
  EXPECT_EQ(bumping.coast(), 0);
}

TEST(Runner, HalvesOnlyAirJumpsAndKeepsItsFacingBetweenTwoWalls) {
  for (const int air_jumps : {0, 3}) {
    Tuning tuning = *preset("runner");
    tuning.air_jump.count = air_jumps;
    Classic stage(tuning);
    std::vector<double> speeds;
    for (int i = 0; i < 10; ++i) {
      const Event* event = stage.step(i % 2 == 0 ? jump : 0).find(EventType::jump);
      if (event != nullptr) speeds.push_back(event->value);
    }
    EXPECT_EQ(speeds,
              (air_jumps == 0 ? std::vector{240.0} : std::vector{240.0, 120.0, 120.0, 120.0}));
  }
  Classic shaft("runner", 0, 500);
  shaft.box(-100, 0, -8, 1000);
  shaft.step(left);
  shaft.run(5);
  EXPECT_EQ(shaft.facing(), -1);
}

TEST(Presets, FeelTheSameAtAnyTileSize) {
  for (const Preset& each : presets()) {
    if (each.tuning().dimensions != 2) continue;
    Classic small(rescaled(each.tuning(), 1));
    Classic large(rescaled(each.tuning(), 48));
    for (int i = 0; i < 100; ++i) {
      const Buttons held = right | (i % 40 < 12 ? jump : 0) | (i == 20 ? dash : 0);
      small.step(held);
      large.step(held);
    }
    EXPECT_NEAR(large.x(), small.x() * 48, 1e-6) << each.name;
    EXPECT_NEAR(large.apex, small.apex * 48, 1e-6) << each.name;
  }
}

}  // namespace
}  // namespace surefoot::testing
