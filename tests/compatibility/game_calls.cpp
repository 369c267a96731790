#include "compatibility/stored.hpp"
#include "compatibility/yard.hpp"
#include "surefoot/game/game.hpp"
#include "surefoot/game/level3d.hpp"
#include "surefoot/game/presentation.hpp"
#include "surefoot/game/recording.hpp"
#include "surefoot/game/snapshot.hpp"
#include "surefoot/game/stepper.hpp"
#include "surefoot/game/sync_test.hpp"

namespace surefoot::compatibility {
namespace {

TEST(Release1, Game) {
  Game game = *Game::make(
      {.levels = {yard()}, .players = {{*preset("nimble")}}, .rules = {.death_time = 0.5}});
  Stepper stepper(game);
  PlayerState state = stepper.start();
  for (int i = 0; i < 50; ++i) game.step(run_right), stepper.step(state, run_right);
  EXPECT_EQ(first_difference(state.character, game.character(0).state()), std::nullopt);
  EXPECT_EQ(stepper.world(state).hash(), game.world(0).hash());
  EXPECT_TRUE(game.is_collected(0, 0) && game.is_open(0, 1));
  EXPECT_EQ(game.pickups().collected + game.goals().total, 2U);
  EXPECT_TRUE(game.step_number() == 50 && game.step_rate() == 60 && game.player_count() == 1);
  EXPECT_EQ(game.level(0), game.setup().levels[0]);
  EXPECT_EQ(fall_limit(game.level(0)), bounds(game.level(0)).max.y + 4);
  EXPECT_EQ(game.colliders(0).grids.size(), 1U);
  EXPECT_TRUE(sync_step(game, {&run_right, 1}));
  World world = game.world(0);
  Character hero = game.character();
  EXPECT_TRUE(sync_step_all(world, {&hero, 1}, {&run_right, 1}));
  for (const GameCommand& command : std::vector<GameCommand>{
           command::ToPlayer{0, command::ForceJump{1}}, command::SetTile{0, 0, 0, 0, tile::empty},
           command::MovePlatform{0, 0, {1, -20}}, command::TeleportPlatform{0, 0, {2, -20}},
           command::Retune{0, *preset("runner")}, command::Kill{0}}) {
    EXPECT_TRUE(game.apply(command));
  }
  game.step(Input{});
  EXPECT_TRUE(game.events().has(EventType::death) && game.progress().phase == Phase::dead);
  EXPECT_TRUE(game.apply(command::Restart{}) && game.fade() <= 1);
  EXPECT_EQ(game.rules().destination(0, 2).position, (Vec2{1, 0}));
}

TEST(Release1, RulesOnABodyOfYourOwn) {
  const Level level = yard();
  const Rules rules = *Rules::make({&level, 1}, 60);
  std::vector<std::uint64_t> collected(rules.collected_words());
  Progress progress = rules.restarted(0);
  Events events;
  EXPECT_FALSE(rules.before_step(progress, {}, events).frozen);
  rules.after_step(progress, collected, {}, {.bounds = {{3, -1}, {4, 0}}}, {}, events);
  EXPECT_TRUE(rules.is_collected(collected, 0, 0) && rules.pickups_missing(collected, 0, 1) == 0);
  Rules::set_respawn_point(progress, {5, 0});
  rules.kill(progress, DeathCause::command, events);
  EXPECT_EQ(death_cause(*events.find(EventType::death)), DeathCause::command);
  EXPECT_EQ(name(DeathCause::crush), "crush");
  rules.begin_restart(progress);
  EXPECT_TRUE(!rules.restart_due(progress) && rules.fade(progress) < 1);
}

TEST(Release1, Presentation) {
  const Presentation look = presentation("lantern");
  Game game = *Game::make(yard(), *preset("lantern"));
  const Input jump{.held = button::jump};
  const Events& events = game.step(jump);
  Animator animator(look.animation);
  animator.play(BodyPart::upper, "shoot", 1);
  animator.update(game.character().motor(), game.character().state().motor, jump, events);
  EXPECT_EQ(animator.lower().clip + animator.upper().clip, "jumpshoot");
  EXPECT_TRUE(!animator.mirrored() && animator.parameters().empty());
  EXPECT_EQ(find_cue(look.sounds, *events.find(EventType::jump))->volume, 0.5);
  EXPECT_EQ(bob(look.pickups, 0), 0);
  FollowCamera camera(look.camera, 1, false);
  camera.set_view_size({4, 4});
  camera.set_bounds(Rect{{0, 0}, {4, 4}});
  camera.snap({9, 9}, 1);
  camera.update({9, 9}, 1, 0.1);
  EXPECT_EQ(camera.center(), camera.view().max * 0.5);
}

TEST(Release2, CameraWithADeadZoneThatIgnoresJumps) {
  FollowCamera camera({.above = 0,
                       .ahead = 0,
                       .dead_zone = {2, 2},
                       .ignore_jumps = true,
                       .margin = 1,
                       .headroom = 2});
  camera.snap({0, 0}, 1);
  camera.follow({3, -5}, MotorState{}, 100);
  EXPECT_EQ(camera.center(), (Vec2{2, 0}));
}

TEST(Release1, Level3d) {
  const Rotation quarter = rotation_from_degrees({0, 90, 0});
  EXPECT_NEAR(rotated(quarter, {0, 0, -1}).x, -1, 1e-9);
  const Level3d level{.boxes = {{.size = {2, 2, 2}, .rotation = quarter}}};
  EXPECT_TRUE(validate(level) && validate(level.boxes[0]));
  EXPECT_NEAR(bounds(level).max.x, 1, 1e-9);
}

TEST(Release1, Recordings) {
  Game game = *Game::make(yard(), *preset("nimble"));
  Recording recording = start_recording(game);
  EXPECT_TRUE(record_command(recording, game, command::ToPlayer{0, command::ForceJump{9}}));
  for (int i = 0; i < 9; ++i) record_step(recording, game, run_right);
  truncate(recording, 8);
  EXPECT_EQ(recording.physics, physics_version());
  EXPECT_TRUE(verify(*load_recording(save(recording))));
  Replay replay = *Replay::make(recording);
  while (!replay.done()) replay.step();
  EXPECT_TRUE(replay.steps_played() == replay.recording().steps() && !replay.divergence());
  EXPECT_TRUE(replay.inputs()[0] == run_right && replay.game().step_number() == 8);
}

// These four were saved from the yard with nimble, after a forced jump and 30 steps to the right.
TEST(Release1, StoredRecordingAndSnapshotsOpenWhole) {
  const Recording recording = *load_recording(stored("yard.sfrec"));
  EXPECT_EQ(recording.setup.levels.at(0), yard());
  EXPECT_EQ(recording.setup.players.at(0).tuning.jump.height, 3.3);
  EXPECT_EQ(recording.inputs, std::vector(30, run_right));
  EXPECT_EQ(recording.commands.size(), 1U);
  const Status verified = verify(recording);
  EXPECT_TRUE(verified) << verified.error().message;

  Game game = *Game::make(recording.setup);
  Character hero = game.character();
  World world = *World::make();
  ASSERT_TRUE(load(game, stored("game.snapshot")) && load(hero, stored("character.snapshot")) &&
              load(world, stored("world.snapshot")));
  EXPECT_EQ(hero.state(), game.character().state());
  EXPECT_EQ(hero.velocity().x, 10);
  EXPECT_EQ(world.hash(), game.world(0).hash());
  EXPECT_EQ(world.step_number(), 30U);
}

}  // namespace
}  // namespace surefoot::compatibility
