#include "surefoot/game/presentation.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "scenes.hpp"

namespace surefoot::game_test {
namespace {

using Names = std::vector<std::string>;

/// A preset in a room with a wall on the right, and the clips that its lower body starts.
struct Actor {
  explicit Actor(std::string_view name, Names lower = {}, Names upper = {})
      : game(*Game::make(room(preset(name)->tile_size), *preset(name))),
        animator(presentation(name).animation, std::move(lower), std::move(upper)) {}

  static Level room(double tile_size) {
    Level level{.tile_size = tile_size};
    level.shapes = {{corners({Vec2{-200, 0} * tile_size, Vec2{200, 1} * tile_size})},
                    {corners({Vec2{30, -99} * tile_size, Vec2{31, 0} * tile_size})}};
    return level;
  }

  Names act(Buttons held, int steps) {
    Names started;
    for (int i = 0; i < steps; ++i) {
      const Input input{held};
      const Events& events = game.step(input);
      const Character& hero = game.character();
      animator.update(hero.motor(), hero.state().motor, input, events);
      if (animator.lower().changed) started.push_back(animator.lower().clip);
    }
    return started;
  }

  double parameter(std::string_view name) const {
    const auto& all = animator.parameters();
    const auto found = std::ranges::find(all, name, &AnimationParameter::name);
    return found == all.end() ? -99 : found->value;
  }

  Game game;
  Animator animator;
};

TEST(Animation, LanternSwitchesOnlyOnChange) {
  Actor hero("lantern");
  EXPECT_EQ(hero.act(0, 5), Names{"idle"});
  EXPECT_NEAR(hero.animator.lower().seconds, 4.0 / 60, 1e-12);
  EXPECT_EQ(hero.act(button::right, 20), Names{"run"});
  EXPECT_EQ(hero.act(0, 20), Names{"idle"});
  EXPECT_EQ(hero.act(button::jump, 50), (Names{"jump", "fall", "idle"}));
  hero.act(0, 1);
  hero.act(button::jump, 5);
  EXPECT_EQ(hero.act(button::dash, 10), Names{"run"});
}

TEST(Animation, LanternRunsOnlyAboveTwentyPixelsASecond) {
  const Motor motor = *Motor::make({*preset("lantern")}, 64, 60);
  Animator animator(presentation("lantern").animation);
  MotorState state{.velocity = {-20, 0}, .action = Action::run};
  animator.update(motor, state, {}, {});
  EXPECT_EQ(animator.lower().clip, "idle");
  state.velocity.x = -20.01;
  animator.update(motor, state, {}, {});
  EXPECT_EQ(animator.lower().clip, "run");
}

TEST(Animation, MirrorsWithFacingButNotOnceDead) {
  Actor hero("nimble");
  hero.act(button::left, 2);
  EXPECT_TRUE(hero.animator.mirrored());
  ASSERT_TRUE(hero.game.apply(command::Kill{}));
  EXPECT_EQ(hero.act(button::right, 1), Names{"dead"});
  EXPECT_TRUE(hero.animator.mirrored());
  EXPECT_EQ(hero.act(button::right, 1), Names{"idle"});
  EXPECT_FALSE(hero.animator.mirrored());
}

TEST(Animation, ClimberHasAClipForEachState) {
  Actor hero("climber");
  EXPECT_EQ(hero.act(0, 1), Names{"idle"});
  EXPECT_EQ(hero.act(button::right, 180), Names{"move"});
  EXPECT_EQ(hero.act(button::right | button::jump, 40), (Names{"jump", "fall", "wallhang"}));
  EXPECT_EQ(hero.act(button::up, 60), Names{"climb"});
  EXPECT_EQ(hero.act(0, 130), (Names{"wallhang", "wallslide"}));
  EXPECT_EQ(hero.act(button::jump, 30), (Names{"jump", "fall"}));
  hero.act(0, 1);
  EXPECT_EQ(hero.act(button::jump, 1), Names{"jump"});
}

TEST(Animation, ClimbersSpritesEachSkipTheClipsThatTheyLack) {
  Actor hero("climber", {"idle", "move", "jump", "fall"}, {"idle", "jump", "shoot"});
  hero.act(button::jump, 40);
  EXPECT_EQ(hero.animator.lower().clip, "fall");
  EXPECT_EQ(hero.animator.upper().clip, "jump");
  hero.animator.play(BodyPart::whole, "shoot", 0.1);
  hero.act(0, 1);
  EXPECT_EQ(hero.animator.lower().clip, "fall");
  EXPECT_EQ(hero.animator.upper().clip, "shoot");
  hero.act(0, 6);
  EXPECT_EQ(hero.animator.upper().clip, "idle");
}

TEST(Animation, AMissingClipFallsBackToTheNearest) {
  const Motor motor = *Motor::make({plain_tuning()}, 1, 60);
  const auto clip = [&](Action action, const Names& has) {
    Animator animator(presentation().animation, has);
    animator.update(motor, {.velocity = {8, 0}, .action = action}, {}, {});
    return animator.lower().clip;
  };
  EXPECT_EQ(clip(Action::glide, {"idle", "jump", "fall"}), "fall");
  EXPECT_EQ(clip(Action::glide, {"idle", "jump"}), "jump");
  EXPECT_EQ(clip(Action::dash, {"idle", "run"}), "run");
  for (int index = 0; index <= static_cast<int>(Action::custom); ++index) {
    EXPECT_EQ(clip(static_cast<Action>(index), {"idle"}), "idle");
  }
  EXPECT_EQ(clip(Action::run, {"other"}), "");
}

TEST(Animation, AnOverlayLastsItsTimeAndRestartsWhenPlayedAgain) {
  Actor hero("nimble");
  hero.act(button::right, 20);
  for (int shot = 0; shot < 2; ++shot) {
    hero.animator.play(BodyPart::upper, "shoot", 0.1);
    hero.act(button::right, 1);
    EXPECT_TRUE(hero.animator.upper().changed);
    EXPECT_TRUE(hero.act(button::right, 5).empty());
    EXPECT_EQ(hero.animator.upper().clip, "shoot");
  }
  hero.act(button::right, 1);
  EXPECT_EQ(hero.animator.upper().clip, "run");
}

TEST(Animation, GliderSetsTriggersAFlagAndAValueAndHasAFallingClip) {
  Actor hero("glider");
  hero.act(button::jump | button::left, 1);
  EXPECT_EQ(hero.parameter("Jump"), 1);
  EXPECT_EQ(hero.parameter("DoubleJump"), 0);
  EXPECT_EQ(hero.parameter("horizontalInput"), 1);
  EXPECT_EQ(hero.act(0, 45), Names{"Fall"});
  EXPECT_EQ(hero.parameter("Jump"), 0);
  EXPECT_EQ(hero.parameter("horizontalInput"), 0);
  hero.act(button::jump, 1);
  EXPECT_EQ(hero.parameter("Jump"), 0);
  EXPECT_EQ(hero.parameter("DoubleJump"), 1);
  EXPECT_EQ(hero.parameter("IsGliding"), 0);
  hero.act(button::jump, 80);
  EXPECT_EQ(hero.parameter("IsGliding"), 1);
}

TEST(Animation, RunnerTellsItsTwoSlidesApart) {
  Actor hero("runner");
  EXPECT_EQ(hero.act(0, 1), Names{"Idle"});
  EXPECT_EQ(hero.act(button::right | button::run, 30), Names{"Walk"});
  EXPECT_EQ(hero.act(button::right | button::slide, 10), Names{"Slide"});
  EXPECT_EQ(hero.act(button::right | button::jump, 35), Names{"Jump"});
  hero.act(button::right, 120);
  const Names at_wall = hero.act(button::right | button::jump, 40);
  EXPECT_EQ(at_wall.back(), "WallSlide");
}

TEST(Sound, LanternReusesItsJumpForTheDash) {
  const Presentation lantern = presentation("lantern");
  Game game = *Game::make(drawn_level({"P*.", "###"}, 64), *preset("lantern"));
  std::vector<std::tuple<std::string, double, double>> played;
  for (int step = 0; step < 100; ++step) {
    const Buttons held = step == 0 ? button::dash : step == 11 ? button::jump : 0;
    for (const Event& event : game.step({held | (step < 60 ? button::right : 0)})) {
      if (const SoundCue* cue = find_cue(lantern.sounds, event)) {
        played.emplace_back(cue->sound, cue->volume, cue->pitch);
      }
    }
  }
  EXPECT_EQ(played,
            (decltype(played){
                {"jump", 0.35, 1.6}, {"pickup", 1, 1}, {"jump", 0.5, 1}, {"fall", 0.5, 1}}));
}

TEST(Sound, TheFirstCueThatSuitsWins) {
  const std::vector<SoundCue> cues{
      {.event = EventType::jump, .sound = "flap", .detail = static_cast<int>(JumpKind::air)},
      {.event = EventType::jump, .sound = "hop"},
      {.event = EventType::land, .sound = "splash", .tag = 7}};
  const auto air = static_cast<std::uint8_t>(JumpKind::air);
  EXPECT_EQ(find_cue(cues, {EventType::jump, air, 0, 0, {}, {}}), &cues[0]);
  EXPECT_EQ(find_cue(cues, {EventType::jump, 0, 0, 0, {}, {}}), &cues[1]);
  EXPECT_EQ(find_cue(cues, {EventType::land, 0, 7, 0, {}, {}}), &cues[2]);
  EXPECT_EQ(find_cue(cues, {EventType::land, 0, 6, 0, {}, {}}), nullptr);
}

TEST(Sound, EveryPresetSoundsEveryJump) {
  for (const Preset& each : presets()) {
    const Presentation look = presentation(each.name);
    for (const JumpKind kind : {JumpKind::ground, JumpKind::air, JumpKind::forced}) {
      const Event jump{EventType::jump, static_cast<std::uint8_t>(kind), 0, 0, {}, {}};
      EXPECT_NE(find_cue(look.sounds, jump), nullptr) << each.name;
    }
  }
}

TEST(Presentation, LanternsSpriteAndPickups) {
  const Presentation lantern = presentation("lantern");
  EXPECT_EQ(lantern.sprite, "hero-0");
  EXPECT_EQ(lantern.sprite_layer, 310);
  EXPECT_EQ(lantern.pickups.radius * 64, 30);
  EXPECT_EQ(lantern.pickups.sparks, 48);
  for (const double seconds : {0.0, 0.3, std::numbers::pi / 4.4, 100.0}) {
    EXPECT_NEAR(bob(lantern.pickups, seconds) * 64, 6 * std::sin(2.2 * seconds), 1e-9);
  }
}

TEST(Camera, LanternLooksAboveAndAheadAndEasesAtItsRates) {
  FollowCamera camera(presentation("lantern").camera, 64);
  camera.update({100, 200}, 1, 0.016);
  EXPECT_EQ(camera.center(), (Vec2{160, 145}));

  camera.update({100, 300}, -1, 0.1);
  const double ahead = 60 - 120 * (1 - std::exp(-0.25));
  EXPECT_NEAR(camera.center().x, 160 + (100 + ahead - 160) * (1 - std::exp(-0.5)), 1e-9);
  EXPECT_NEAR(camera.center().y, 145 + 100 * (1 - std::exp(-0.5)), 1e-9);
}

TEST(Camera, FollowsAlikeAtAnyFrameRate) {
  const auto after_a_second = [](int frames) {
    FollowCamera camera;
    camera.snap({0, 0}, 1);
    for (int i = 0; i < frames; ++i) camera.update({10, 5}, 1, 1.0 / frames);
    return camera.center();
  };
  EXPECT_NEAR(after_a_second(30).x, after_a_second(144).x, 1e-9);
  EXPECT_NEAR(after_a_second(30).y, after_a_second(144).y, 1e-9);
}

TEST(Camera, StaysInsideTheBoundsAndCentresOnASmallLevel) {
  FollowCamera camera;
  camera.set_view_size({20, 12});
  camera.set_bounds(Rect{{0, 0}, {100, 8}});
  camera.snap({1, 7}, -1);
  EXPECT_EQ(camera.view(), (Rect{{0, -2}, {20, 10}}));
  camera.update({500, 7}, 1, 300);
  EXPECT_EQ(camera.view().max.x, 100);
  camera.set_view_size({40, 12});
  EXPECT_EQ(camera.view().max.x, 100);
  camera.update({std::nan(""), 0}, 1, 0.1);
  EXPECT_EQ(camera.center(), (Vec2{80, 4}));
}

// A character of `nimble` in a view of 12 by 7 tiles, with a floor at y = 40.
struct Shot {
  explicit Shot(double spawn_y, const CameraSettings& settings = {}) : camera(settings) {
    EXPECT_TRUE(world.add_shape({corners({{-99, 40}, {99, 41}})}));
    hero.emplace(*Character::spawn(world, *preset("nimble"), {0, spawn_y}));
    camera.set_view_size({12, 7});
    camera.snap(hero->position(), 1);
  }

  void run(int steps, Buttons held) {
    for (int i = 0; i < steps; ++i) {
      world.step();
      hero->step(world, {.held = held});
      camera.follow(hero->position(), hero->state().motor, 1.0 / 60);
    }
  }

  World world = *World::make();
  std::optional<Character> hero;
  FollowCamera camera;
};

TEST(Camera, KeepsAFastFallOneTileInsideTheView) {
  Shot shot(0);
  double least_room = 7;
  for (int step = 0; step < 300; ++step) {
    shot.run(1, button::down);
    least_room = std::min(least_room, shot.camera.view().max.y - shot.hero->position().y);
  }
  EXPECT_NEAR(least_room, 1, 1e-9);
  EXPECT_NEAR(shot.camera.center().y, 39, 1e-6);
}

TEST(Camera, KeepsTheFeetAndTheHeadInViewWhicheverWayTheTargetLeaves) {
  for (const bool y_up : {false, true}) {
    const double up = y_up ? 1 : -1;
    FollowCamera camera({}, 16, y_up);
    camera.set_view_size({320, 160});
    camera.snap({0, 0}, 1);
    camera.update({1000, 1000 * up}, 1, 0.001);
    EXPECT_EQ(camera.center(), (Vec2{1000 + 16 - 160, (1000 + 32 - 80) * up}));
    camera.update({-1000, -1000 * up}, 1, 0.001);
    EXPECT_EQ(camera.center(), (Vec2{-1000 - 16 + 160, (-1000 - 16 + 80) * up}));
  }
}

TEST(Camera, CentresOnTheCharacterInAViewTooSmallForItsMargins) {
  FollowCamera camera({.above = 5, .ahead = 5});
  camera.set_view_size({1, 2});
  camera.snap({10, 10}, 1);
  EXPECT_EQ(camera.center(), (Vec2{10, 9.5}));
}

TEST(Camera, StaysStillInItsDeadZoneAndThenTrailsByHalfOfIt) {
  FollowCamera camera({.above = 0, .ahead = 0, .dead_zone = {4, 2}}, 10);
  camera.snap({0, 0}, 1);
  camera.update({20, -10}, 1, 100);
  EXPECT_EQ(camera.center(), (Vec2{0, 0}));
  camera.update({25, -13}, 1, 100);
  EXPECT_EQ(camera.center(), (Vec2{5, -3}));
  camera.update({-15, 7}, -1, 100);
  EXPECT_EQ(camera.center(), (Vec2{5, -3}));
}

TEST(Camera, IgnoresAJumpButFollowsToAHigherFloorAndDownAFall) {
  Shot shot(40, {.above = 2, .ignore_jumps = true});
  for (int step = 0; step < 60; ++step) {
    shot.run(1, button::jump);
    ASSERT_EQ(shot.camera.center().y, 38) << step;
  }
  const ColliderId shelf = *shot.world.add_shape({{{-9, 37}, {9, 37}}, {.kind = Kind::one_way}});
  shot.run(1, 0);
  shot.run(300, button::jump);
  EXPECT_NEAR(shot.camera.center().y, 35, 1e-6);
  ASSERT_TRUE(shot.world.remove(shelf));
  shot.run(10, 0);
  ASSERT_EQ(shot.hero->action(), Action::fall);
  EXPECT_GT(shot.camera.center().y, 35.1);

  Shot following(40, {.above = 2});
  following.run(23, button::jump);
  EXPECT_LT(following.camera.center().y, 37);
}

TEST(Camera, ShowsAJumpThatItIgnoresOnceTheHeadReachesTheTop) {
  Shot shot(40, {.ignore_jumps = true});
  shot.run(1, 0);
  double highest = 40;
  for (int step = 0; step < 60; ++step) {
    shot.run(1, button::jump);
    highest = std::min(highest, shot.camera.view().min.y);
  }
  EXPECT_NEAR(highest, 40 - 3.3 - 2, 1e-5);
}

TEST(Camera, LooksTheOtherWayUpInAYUpWorld) {
  FollowCamera camera({.above = 2, .ahead = 0}, 10, true);
  camera.snap({0, 0}, 1);
  EXPECT_EQ(camera.center(), (Vec2{0, 20}));
}

}  // namespace
}  // namespace surefoot::game_test
