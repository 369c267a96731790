// This program's core has two fields that the real one lacks: `Level::trial_signs` and
// `CharacterState::trial_charge`. CMakeLists.txt adds them.
#include <gtest/gtest.h>

#include <fstream>
#include <iterator>

#include "surefoot/game/recording.hpp"
#include "surefoot/game/sync_test.hpp"

namespace surefoot {
namespace {

Bytes release_1_file(const std::string& name) {
  std::ifstream file(SUREFOOT_SOURCE_DIR "/tests/compatibility/release1/" + name, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

int format_version(const Bytes& file) {
  return file.at(12);
}

GameSetup yard_setup() {
  return load_recording(release_1_file("yard.sfrec"))->setup;
}

TEST(TrialField, ARecordingOfRelease1VerifiesAndKeepsItsBytes) {
  const Bytes file = release_1_file("yard.sfrec");
  const Recording recording = *load_recording(file);
  EXPECT_TRUE(recording.setup.levels.at(0).trial_signs.empty());
  EXPECT_EQ(recording.steps(), 30U);
  EXPECT_TRUE(verify(recording));
  EXPECT_EQ(save(recording), file);
}

TEST(TrialField, SnapshotsOfRelease1OpenWithTheDefault) {
  Game game = *Game::make(yard_setup());
  Character hero = game.character();
  CharacterState charged = hero.state();
  charged.trial_charge = 5;
  hero.restore(charged);

  ASSERT_TRUE(load(game, release_1_file("game.snapshot")));
  ASSERT_TRUE(load(hero, release_1_file("character.snapshot")));
  EXPECT_EQ(hero.state().trial_charge, 1);
  EXPECT_EQ(hero.state(), game.character().state());
  EXPECT_EQ(save(hero), release_1_file("character.snapshot"));
}

TEST(TrialField, InAStateIsSavedHashedAndCompared) {
  const Character plain = Game::make(yard_setup())->character();
  CharacterState state = plain.state();
  state.trial_charge = 0;
  Character drained = plain;
  drained.restore(state);

  EXPECT_NE(hash(state), hash(plain.state()));
  EXPECT_EQ(first_difference(state, plain.state()), "trial_charge: 0 against 1");
  EXPECT_EQ(format_version(save(plain)), 1);
  EXPECT_EQ(format_version(save(drained)), 2);
  Character loaded = plain;
  ASSERT_TRUE(load(loaded, save(drained)));
  EXPECT_EQ(loaded.state(), state);
}

TEST(TrialField, InALevelIsRecordedAndFingerprinted) {
  GameSetup setup = yard_setup();
  setup.levels.push_back(setup.levels[0]);
  setup.levels.push_back(setup.levels[0]);
  const Game plain = *Game::make(setup);
  setup.levels[1].trial_signs = {{.kind = MarkerKind::label, .name = "Beware"}};
  Game game = *Game::make(setup);
  Recording recording = start_recording(game);
  record_step(recording, game, Input{.held = button::right});

  const Recording loaded = *load_recording(save(recording));
  EXPECT_EQ(loaded.setup.levels, setup.levels);
  EXPECT_TRUE(verify(loaded));
  EXPECT_EQ(load(game, save(plain)).error().message,
            "the snapshot is of a game with other levels, rules, players or abilities");
}

}  // namespace
}  // namespace surefoot
