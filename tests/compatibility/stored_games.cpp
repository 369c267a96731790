// The tour is a calm game, in which no two moves meet, so its recordings must verify under every
// later physics. Player 0 runs, jumps and is sent every command. Player 1 takes the door to the
// cave, and player 2 rides a platform. The snapshots are from after step 120, where the second
// recording starts.
#include <gtest/gtest.h>

#include <set>

#include "compatibility/contents.hpp"
#include "compatibility/stored.hpp"
#include "compatibility/tour.hpp"

namespace surefoot::compatibility {
namespace {

/// How far a sum of steps may be from the product of speed and time.
constexpr double rounding = 1e-9;

/// Loads a snapshot into a copy of `blank`, and checks its contents. Saving and loading the result
/// must give the same contents again.
template <class Target>
Target open_whole(const Target& blank, const std::string& name) {
  SCOPED_TRACE(name);
  Target loaded = blank;
  const Status opened = load(loaded, stored(name));
  EXPECT_TRUE(opened) << opened.error().message;
  EXPECT_EQ(contents(loaded), stored_contents(name));

  Target again = blank;
  const Status reopened = load(again, save(loaded));
  EXPECT_TRUE(reopened) << reopened.error().message;
  EXPECT_EQ(contents(again), stored_contents(name));
  return loaded;
}

Recording tour_recording(const Bytes& file) {
  return *load_recording(file, tour_moveset().abilities);
}

TEST(Release1, TourRecordingsOpenWholeAndVerify) {
  for (const std::string name : {"tour.sfrec", "tour_midway.sfrec"}) {
    SCOPED_TRACE(name);
    const Recording loaded = tour_recording(stored(name));
    for (const Recording& recording : {loaded, tour_recording(save(loaded))}) {
      EXPECT_EQ(contents(recording), stored_contents(name));
      EXPECT_EQ(recording.setup.levels, tour_setup().levels);
      EXPECT_EQ(recording.setup.rules, tour_setup().rules);
      EXPECT_TRUE(recording.setup.players.at(0).tuning == tour_moveset().tuning);
      EXPECT_TRUE(recording.setup.players.at(0).modifiers == tour_moveset().modifiers);
      const Status verified = verify(recording);
      EXPECT_TRUE(verified) << verified.error().message;
    }
  }
}

TEST(Release1, TourHoldsEveryCommand) {
  std::set<std::size_t> game_commands;
  std::set<std::size_t> character_commands;
  for (const TimedCommand& timed : tour_recording(stored("tour.sfrec")).commands) {
    game_commands.insert(timed.command.index());
    if (const auto* to_player = std::get_if<command::ToPlayer>(&timed.command)) {
      character_commands.insert(to_player->command.index());
    }
  }
  EXPECT_EQ(game_commands, (std::set<std::size_t>{0, 1, 2, 3, 4, 5, 6}));
  EXPECT_EQ(character_commands, (std::set<std::size_t>{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}));
}

TEST(Release1, GameSnapshotsOpenWhole) {
  const Game blank = *Game::make(tour_setup());
  const Game game = open_whole(blank, "tour.game.snapshot");
  EXPECT_EQ(game.step_number(), 120U);
  EXPECT_TRUE(game.is_collected(1, 0));
  // Player 0 ran from x = 2 for a second at speed 6, and for 0.2 s at the modifier's speed of 9.
  EXPECT_NEAR(game.character(0).position().x, 9.8, rounding);
  EXPECT_EQ(game.character(0).state().memory, (AbilityMemory{50, 25}));
  EXPECT_EQ(game.progress(1).level, 0U);
  EXPECT_EQ(game.character(1).position(), (Vec2{80, 0}));
  EXPECT_TRUE(game.character(1).motor().moveset().tuning == tour_tuning(7));
  EXPECT_EQ(game.character(2).state().footing.carrier, game.colliders(1).platforms[0]);
  EXPECT_EQ(*game.world(1).tile(game.colliders(1).grids[1], 0, 0), tile::water);

  EXPECT_EQ(open_whole(blank, "dead.game.snapshot").progress(0).phase, Phase::dead);
}

TEST(Release1, CharacterSnapshotsOpenWhole) {
  const Character runner = open_whole(tour_character(), "tour.character.snapshot");
  EXPECT_EQ(runner.velocity(), (Vec2{9, 0}));
  EXPECT_EQ(runner.state().motor.vetoed, actions(Action::dash, Action::glide));

  // This state was filled in field by field, so that two fields cannot change places unseen.
  const Character filled = open_whole(tour_character(), "every_field.character.snapshot");
  EXPECT_EQ(filled.state().motor.wall, (WallState{1, -1, true, 1, 18, 19, 20, 21, 22.5F}));
}

TEST(Release1, WorldSnapshotKeepsItsPathsAndPendingMoves) {
  World world = open_whole(*World::make(), "tour.world.snapshot");
  const LevelColliders ids = Game::make(tour_setup())->colliders(1);
  for (int i = 0; i < 50; ++i) world.step();
  // After 3.4 s, the first platform has waited for 0.25 s and then travelled at speed 1.5.
  EXPECT_NEAR(world.platform(ids.platforms[0])->position.x, 4.725, rounding);
  // The third was teleported to (12, -50) 1.2 s ago, and ends its path at 3 s at speed 2.
  EXPECT_NEAR(world.platform(ids.platforms[2])->position.y, -51.6, rounding);
  EXPECT_EQ(world.platform(ids.platforms[3])->position, (Vec2{22, -41.25}));
}

TEST(Release1, YUpWorldKeepsItsStaleIdsAndSolidCharacters) {
  World world = open_whole(*World::make(), "y_up.world.snapshot");
  EXPECT_EQ(world.settings(), (WorldSettings{16, 120, true, -200}));
  EXPECT_FALSE(world.contains({1, 1})) << "this shape was removed";
  EXPECT_TRUE(world.contains({1, 2})) << "this shape took its place";
  EXPECT_FALSE(world.contains({5, 1})) << "this platform was removed";
  EXPECT_EQ(*world.tile({0, 1}, 9, 0), tile::ladder);

  const Character blank = *Character::spawn(world, tour_tuning(6), {100, 0});
  Character stack[] = {open_whole(blank, "lower.character.snapshot"),
                       open_whole(blank, "upper.character.snapshot")};
  const Input inputs[2] = {};
  for (int i = 0; i < 120; ++i) step_all(world, stack, inputs);
  EXPECT_EQ(stack[0].position(), (Vec2{40, 0}));
  EXPECT_EQ(stack[1].position(), (Vec2{40, 24}));
  EXPECT_EQ(stack[1].state().motor.contacts.ground_collider, stack[0].state().collider);
  // The lift was teleported to (450, 100), and rises 24 units a second.
  EXPECT_NEAR(world.platform({3, 1})->position.y, 124, rounding);
}

}  // namespace
}  // namespace surefoot::compatibility
