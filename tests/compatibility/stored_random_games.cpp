// Release 1's portability recordings: four random players in two random rooms, with random
// commands. Beside each lies a snapshot of its game half way through.
#include <gtest/gtest.h>

#include <sstream>

#include "abilities/abilities.hpp"
#include "compatibility/contents.hpp"
#include "compatibility/stored.hpp"

namespace surefoot::compatibility {
namespace {

constexpr std::size_t recorded_steps = 900;

struct RandomGame {
  const char* name;
  std::size_t steps_that_verify;
  /// The wrong result that release 1 gave on the step after those, if there is such a step.
  const char* corrected_fault;
};

/// Only the correction of a wrong result may lower a count. It must raise `physics_version()`, and
/// say here what went wrong on the first step that now differs.
constexpr RandomGame random_games[] = {
    {"seed-1", 163, "a door blocked a jump that came without up"},
    {"seed-2", 505, "a wall that had just been jumped off gave a second jump"},
    {"seed-3", 714, "a door blocked a jump that came without up"},
    {"seed-4", 4, "a press just above the ground spent a wall or air jump"},
    {"seed-5", 405, "an upward dash from the ground was not spent"},
    {"seed-6", 130, "a slanted ceiling gave speed in another direction"},
    {"seed-7", 90, "a stick that pointed mostly sideways counted as down"},
    {"seed-9", 181, "steering threw a platform's speed away"},
    {"seed-10", 7, "a slanted ceiling gave speed in another direction"},
    {"seed-12", 6, "a press just above the ground spent a wall or air jump"},
    {"seed-14", 222, "swimming flickered in water with air beneath it"},
    {"seed-16", 647, "a press just above the ground spent a wall or air jump"},
    {"seed-18", 2, "a press just above the ground spent a wall or air jump"},
    {"seed-21", 698, "a press that let go of a ledge was not used up"},
    {"seed-25", 72, "wind blew the body out of its zone and back in"},
    {"seed-26", 158, "a press within coyote time was a wall jump"},
    {"seed-27", 265, "a slanted ceiling gave speed in another direction"},
    {"seed-28", 24, "a wall that had just been jumped off gave a second jump"},
    {"seed-61", 83, "a slanted ceiling gave speed in another direction"},
    {"seed-63", 8, "a slanted ceiling gave speed in another direction"},
    {"seed-65", 129, "speed that a wall had taken came back too late or too fast"},
    {"seed-140", 200, "a press just above the ground spent a wall or air jump"},
    {"seed-145", 69, "a press within coyote time was a wall jump"},
    {"seed-184", 124, "a wall that had just been jumped off gave a second jump"},
};

struct ContentHashes {
  std::uint64_t recording = 0;
  std::uint64_t snapshot = 0;
};

ContentHashes stored_hashes(const RandomGame& game) {
  std::istringstream lines(stored_contents("random"));
  ContentHashes hashes;
  for (std::string name; lines >> name >> std::hex >> hashes.recording >> hashes.snapshot;) {
    if (name == game.name) return hashes;
  }
  return {};
}

Recording stored_recording(const RandomGame& game) {
  const Bytes file = stored("random/" + std::string(game.name) + ".sfrec");
  return *load_recording(file, example::all_abilities());
}

TEST(Release1, RandomRecordingsOpenWholeAndCanBeSavedAgain) {
  for (const RandomGame& game : random_games) {
    SCOPED_TRACE(game.name);
    const Recording recording = stored_recording(game);
    EXPECT_EQ(recording.steps(), recorded_steps);
    EXPECT_EQ(text_hash(contents(recording)), stored_hashes(game).recording);
    const Recording again = *load_recording(save(recording), example::all_abilities());
    EXPECT_EQ(contents(again), contents(recording));
  }
}

TEST(Release1, RandomRecordingsVerifyUntilTheyMeetACorrectedFault) {
  for (const RandomGame& game : random_games) {
    SCOPED_TRACE(game.name);
    Replay replay = *Replay::make(stored_recording(game));
    while (!replay.done() && !replay.divergence()) replay.step();
    EXPECT_EQ(replay.divergence().value_or(recorded_steps + 1) - 1, game.steps_that_verify);
    if (game.steps_that_verify == recorded_steps) continue;
    EXPECT_STRNE(game.corrected_fault, "");
    EXPECT_GT(physics_version(), replay.recording().physics);
  }
}

TEST(Release1, RandomSnapshotsOpenWholeAndCanBeSavedAgain) {
  for (const RandomGame& game : random_games) {
    SCOPED_TRACE(game.name);
    Game loaded = *Game::make(stored_recording(game).setup);
    Game again = loaded;
    const Status opened = load(loaded, stored("random/" + std::string(game.name) + ".snapshot"));
    ASSERT_TRUE(opened) << opened.error().message;
    EXPECT_EQ(loaded.step_number(), recorded_steps / 2);
    EXPECT_EQ(text_hash(contents(loaded)), stored_hashes(game).snapshot);
    ASSERT_TRUE(load(again, save(loaded)));
    EXPECT_EQ(contents(again), contents(loaded));
  }
}

}  // namespace
}  // namespace surefoot::compatibility
