#include "surefoot/game/recording.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "scenes.hpp"
#include "serial/writer.hpp"
#include "surefoot/motor/settings.hpp"

namespace surefoot::game_test {
namespace {

bool mentions(const Error& error, std::string_view words) {
  return error.message.find(words) != std::string::npos;
}

std::vector<GameCommand> every_command() {
  const auto to_player = [](Command command) { return command::ToPlayer{1, command}; };
  return {to_player(command::Knockback{{3, -7}, 0.2}),
          to_player(command::ForceJump{12}),
          to_player(command::Resize{{0.5, 0.75}}),
          to_player(command::FlipGravity{}),
          to_player(command::LockInput{0.1}),
          to_player(command::Veto{actions(Action::dash)}),
          command::Retune{1, *preset("runner"), {*preset("lantern")}},
          to_player(command::ApplyModifier{0, 0.3}),
          to_player(command::SetRespawnPoint{{5.5, 7}}),
          to_player(command::Respawn{}),
          command::SetTile{0, 0, 12, 1, tile::one_way},
          command::MovePlatform{0, 1, {10.5, 2}},
          command::TurnPlatform{0, 1, 2},
          command::TeleportPlatform{0, 0, {6, 2}},
          to_player(command::Launch{9, true, true}),
          to_player(command::Refill{}),
          to_player(command::SetFacing{-1, true}),
          to_player(command::Freeze{0.1}),
          to_player(command::SetMask{3}),
          to_player(command::Lift{}),
          to_player(command::Throw{{4, -6}}),
          to_player(command::SetGravity{Gravity::left}),
          command::SetFlag{"lit"},
          command::SetEnabled{0, {1, 1}, false},
          command::Kill{0},
          command::Restart{},
          to_player(command::Teleport{{6.5, 6}, true})};
}

/// Only solid players can lift and throw.
Game solid_pair() {
  GameSetup setup = busy_setup(2);
  setup.player_layers = 2;
  setup.levels[0].platforms[1].pivot = Vec2{};
  return *Game::make(setup);
}

/// Two players, with a command every few steps. The second stands still, to stay in the hall.
Recording busy_recording(Game& game) {
  Recording recording = start_recording(game);
  for (const GameCommand& command : every_command()) {
    const Status applied = record_command(recording, game, command);
    EXPECT_TRUE(applied) << applied.error().message;
    for (int i = 0; i < 12; ++i) {
      const Input inputs[] = {restless_input(5, game.step_number()),
                              {.pressed = button::jump, .stick = {0, -0.3}, .look = {1.0 * i, 2}}};
      record_step(recording, game, inputs);
    }
  }
  return recording;
}

Recording busy_recording() {
  Game game = solid_pair();
  return busy_recording(game);
}

TEST(Recording, HoldsEveryKindOfCommandAndEndsWhereTheGameDid) {
  Game game = solid_pair();
  const Recording recording = busy_recording(game);
  EXPECT_EQ(recording.commands.size(),
            std::variant_size_v<Command> + std::variant_size_v<GameCommand> - 1);
  EXPECT_TRUE(recording.start.empty());

  const Recording loaded = *load_recording(save(recording));
  EXPECT_EQ(loaded.setup.levels, recording.setup.levels);
  EXPECT_EQ(loaded.setup.rules, recording.setup.rules);
  EXPECT_EQ(loaded.inputs, recording.inputs);
  EXPECT_EQ(save(loaded), save(recording));
  Replay replay = *Replay::make(loaded);
  while (!replay.done()) replay.step();
  EXPECT_FALSE(replay.divergence());
  EXPECT_EQ(replay.game().hash(), game.hash());
}

TEST(Recording, KeepsEveryFieldOfALevel) {
  const Surface odd{Kind::wind, true, 7, 6, 0.3, -2, 0.4, {1, 2}};
  const Shape line{{{0, 1}, {2, 3}, {4, 1}}, odd, true};
  const Level level{"r\xC3\xBCne\n",
                    3,
                    {-0.1, 1e-300},
                    40,
                    {{2, 1, {1, 0}, {5, 6}, {7, 8}, {{odd, {{{0, 0}, {1, 1}}}}}}},
                    {line},
                    {{line, {{{{1, 2, 3}, 4}}, 5, PathMode::loop}}},
                    {{MarkerKind::label, "a", {{1, 2}, {3, 4}}, "b", "c", true}},
                    {{{{1, 2}, {3, 4}}, 9, true}}};
  const Recording recording{.setup = {{level}, {{}}, 0, 144, {1, 2, 3, 4, 5, true}}};
  const GameSetup loaded = load_recording(save(recording))->setup;
  EXPECT_EQ(loaded.levels, recording.setup.levels);
  EXPECT_EQ(loaded.step_rate, 144);
  EXPECT_EQ(loaded.rules, recording.setup.rules);
}

TEST(Recording, KeepsEveryPresetExactly) {
  for (const Preset& each : presets()) {
    const Recording recording{.setup = {.players = {{each.tuning()}}}};
    EXPECT_TRUE(load_recording(save(recording))->setup.players[0].tuning == each.tuning());
  }
}

TEST(Recording, AMinuteTakesUnderTwentyKilobytes) {
  Game game = *Game::make(busy_setup());
  Recording recording = start_recording(game);
  for (std::uint64_t step = 0; step < 3600; ++step) {
    record_step(recording, game, restless_input(2, step));
  }
  EXPECT_LT(save(recording).size(), 20'000U);
}

TEST(Recording, CanStartInTheMiddleOfAGame) {
  Game game = *Game::make(busy_setup());
  ASSERT_TRUE(game.apply(command::Retune{0, *preset("lantern")}));
  for (int round = 0; round < 2; ++round) {
    Recording recording = start_recording(game);
    for (int i = 0; i < 200; ++i)
      record_step(recording, game, restless_input(4, game.step_number()));
    EXPECT_TRUE(verify(*load_recording(save(recording))));
  }
}

TEST(Recording, GoesOnFromARewind) {
  Game game = *Game::make(busy_setup());
  Recording recording = start_recording(game);
  for (int i = 0; i < 20; ++i) record_step(recording, game, Input{button::right});
  const Game earlier = game;
  ASSERT_TRUE(record_command(recording, game, command::Kill{}));
  for (int i = 0; i < 20; ++i) record_step(recording, game, Input{button::right});

  game = earlier;
  truncate(recording, 20);
  EXPECT_FALSE(record_command(recording, game, command::Kill{9}));
  for (int i = 0; i < 30; ++i) record_step(recording, game, Input{button::jump});
  EXPECT_EQ(recording.steps(), 50U);
  EXPECT_TRUE(recording.commands.empty());
  EXPECT_TRUE(verify(recording));
}

TEST(Recording, NamesTheFirstStepThatDiverges) {
  Recording recording = busy_recording();
  recording.inputs[5 * recording.setup.players.size()].held ^= button::jump;
  EXPECT_EQ(verify(recording).error().message, "the recording diverges at step 6");

  recording = busy_recording();
  recording.commands.insert(recording.commands.begin() + 1, {3, command::Kill{9}});
  EXPECT_EQ(verify(recording).error().message, "the recording diverges at step 4");
}

/// With one letter of a setting's name changed, and a checksum to match.
Bytes with_unknown_setting(const Recording& recording) {
  const Bytes file = save(recording);
  auto contents = *detail::unseal(detail::recording_file, file);
  Bytes changed(contents.bytes.begin(), contents.bytes.end());
  const std::string_view name = "run.speed";
  *std::search(changed.begin(), changed.end(), name.begin(), name.end()) = 'f';
  return detail::seal(detail::recording_file, {contents.version, changed});
}

TEST(Recording, FromOtherPhysicsOpensAndSaysSo) {
  Recording recording = busy_recording();
  EXPECT_TRUE(mentions(load_recording(with_unknown_setting(recording)).error(), "\"fun.speed\""));

  recording.physics = physics_version() + 1;
  const Result<Recording> loaded = load_recording(with_unknown_setting(recording));
  ASSERT_TRUE(loaded);
  EXPECT_EQ(loaded->physics, physics_version() + 1);
  EXPECT_TRUE(mentions(verify(*loaded).error(), "made with physics version"));
}

TEST(Recording, EveryTruncationAndEveryChangedByteIsRefused) {
  const Bytes file = save(busy_recording());
  for (std::size_t size = 1; size < file.size(); ++size) {
    ASSERT_TRUE(mentions(load_recording(std::span(file).first(size)).error(), "truncated")) << size;
  }
  Bytes altered = file;
  for (std::size_t at = 0; at < file.size(); ++at) {
    altered[at] ^= static_cast<std::uint8_t>(1U << (at % 8));
    const Result<Recording> loaded = load_recording(altered);
    ASSERT_FALSE(loaded) << at;
    ASSERT_TRUE(at < 24 || mentions(loaded.error(), "checksum")) << at;
    altered[at] = file[at];
  }
  altered.push_back(0);
  EXPECT_TRUE(mentions(load_recording(altered).error(), "past its end"));
  EXPECT_TRUE(mentions(load_recording({}).error(), "empty"));
}

TEST(Recording, OtherKindsAndVersionsAreToldApart) {
  EXPECT_EQ(load_recording(save(*Game::make(busy_setup()))).error().message,
            "not a recording, but a game snapshot");
  EXPECT_EQ(load_recording(detail::seal(detail::recording_file, {3, {}})).error().message,
            "the recording is from a newer version of Surefoot: it has format version 3, and this "
            "library reads up to version 2");
}

TEST(Recording, ASmallFileCannotAskForHugeMemory) {
  detail::Writer fields;
  fields.field(physics_version());
  // No levels, one plain player, the first level, no step rate, the rules, no start, no hashes.
  for (const unsigned field : {0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}) fields.field(field);
  fields.field(std::uint64_t{1} << 31U);
  const auto loaded = load_recording(fields.seal(detail::recording_file));
  EXPECT_EQ(loaded.error().code, ErrorCode::over_limit) << loaded.error().message;
}

TEST(Recording, OneThatWasPutTogetherWronglyIsRefused) {
  Recording recording = busy_recording();
  std::swap(recording.commands[0], recording.commands[1]);
  EXPECT_TRUE(mentions(Replay::make(recording).error(), "in order"));
  recording.inputs.pop_back();
  EXPECT_TRUE(mentions(Replay::make(recording).error(), "an input for each"));
}

}  // namespace
}  // namespace surefoot::game_test
