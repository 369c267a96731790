// Games, commands and recordings through the C API.
#include <cmath>

#include "c/game_fixture.hpp"
#include "surefoot/game/recording.hpp"

namespace {

TEST_F(CGame, AKeyOpensItsGateOnTheStepThatTheBodyTouchesIt) {
  add_key_gate_and_goal();
  start();
  auto* world =
      made<surefoot_world>([&](auto** out) { return surefoot_game_view_world(game, 0, out); });
  surefoot_collider shapes[2] = {};
  std::size_t count = 0;
  ASSERT_OK(surefoot_game_get_colliders(game, 0, SUREFOOT_GEOMETRY_SHAPE, shapes, 2, &count));
  ASSERT_EQ(count, 2U);
  std::int32_t on = 0;
  std::uint32_t marker = 0;

  // The body's right side starts at 2.5, so it is 0.1 short of the key after 24 steps.
  run(24, SUREFOOT_BUTTON_RIGHT);
  ASSERT_OK(surefoot_game_get_flag(game, "red", &on));
  EXPECT_EQ(on, 0);
  ASSERT_OK(surefoot_world_is_enabled(world, shapes[1], -1, -1, &on));
  EXPECT_EQ(on, 1);
  run(3, SUREFOOT_BUTTON_RIGHT);
  ASSERT_OK(surefoot_game_get_flag(game, "red", &on));
  EXPECT_EQ(on, 1);
  ASSERT_OK(surefoot_world_is_enabled(world, shapes[1], -1, -1, &on));
  EXPECT_EQ(on, 0);
  ASSERT_OK(surefoot_game_get_marker_state(game, 0, 0, &marker));
  EXPECT_EQ(marker, std::uint32_t{SUREFOOT_IS_PRESENT | SUREFOOT_IS_COLLECTED | SUREFOOT_IS_OPEN});

  run(103, SUREFOOT_BUTTON_RIGHT);
  EXPECT_NEAR(state().position.x, 15, 1e-9);
  std::size_t total = 0;
  ASSERT_OK(surefoot_game_get_tally(game, SUREFOOT_MARKER_GOAL, &count, &total));
  EXPECT_EQ(count, 1U);
  EXPECT_EQ(total, 1U);
  auto info = sized<surefoot_game_info>();
  ASSERT_OK(surefoot_game_get_info(game, &info));
  EXPECT_EQ(info.step_number, 130U);
}

TEST_F(CGame, AKilledPlayerWaitsOutTheDeathTime) {
  setup.death_time = 0.5;
  start();
  run(10, SUREFOOT_BUTTON_RIGHT);
  auto kill = defaults(surefoot_command_defaults);
  kill.type = SUREFOOT_COMMAND_KILL;
  ASSERT_OK(surefoot_game_apply(game, &kill, nullptr));
  run(1);
  ASSERT_EQ(events_of_type(SUREFOOT_EVENT_DEATH).size(), 1U);
  EXPECT_EQ(events_of_type(SUREFOOT_EVENT_DEATH)[0].event.detail, SUREFOOT_DEATH_COMMAND);
  run(28);
  auto progress = sized<surefoot_progress>();
  ASSERT_OK(surefoot_game_get_progress(game, 0, &progress));
  EXPECT_EQ(progress.phase, SUREFOOT_PHASE_DEAD);
  EXPECT_EQ(progress.checkpoint, -1);
  run(3);
  EXPECT_EQ(state().position.x, 2);
}

// A recording holds every member of every command, so equal bytes show that each was translated.
TEST_F(CGame, EveryCommandIsRecordedAsItsCppTwinIs) {
  namespace command = surefoot::command;
  add_key_gate_and_goal();
  const std::vector<surefoot_vec2> board = corners_of(0, 0, 2, 0.5);
  const surefoot_waypoint stop{{30, -5}, 0};
  const surefoot_path path{&stop, 1, 0, 0};
  const surefoot_vec2 pivot{1, 0};
  auto piece = defaults(surefoot_piece_defaults);
  piece.points = board.data();
  piece.point_count = board.size();
  piece.path = &path;
  piece.pivot = &pivot;
  ASSERT_OK(surefoot_level_add_piece(level, &piece, nullptr));
  const std::int32_t ids[6] = {};
  auto map = defaults(surefoot_tile_map_defaults);
  map.width = 3;
  map.height = 2;
  map.ids = ids;
  map.origin = {20, -9};
  ASSERT_OK(surefoot_level_add_tile_map(level, &map, nullptr));
  ASSERT_OK(surefoot_moveset_add_modifier(moveset, tuning));
  setup.player_layers = 1;
  start();

  surefoot_recording* recording = record();
  surefoot::Recording twin = *surefoot::load_recording(bytes_of(recording));
  surefoot::Game twin_game = *surefoot::Game::make(twin.setup);
  const surefoot::ColliderId gate = twin_game.colliders(0).shapes[1];
  const auto own = [](surefoot::Command given) { return command::ToPlayer{0, given}; };
  const surefoot::Vec2 vector{1.5, -3};
  const std::pair<std::int32_t, surefoot::GameCommand> cases[] = {
      {SUREFOOT_COMMAND_KNOCKBACK, own(command::Knockback{vector, 0.25})},
      {SUREFOOT_COMMAND_FORCE_JUMP, own(command::ForceJump{2})},
      {SUREFOOT_COMMAND_TELEPORT, own(command::Teleport{vector, true})},
      {SUREFOOT_COMMAND_RESIZE, own(command::Resize{{1.5, 0.5}})},
      {SUREFOOT_COMMAND_FLIP_GRAVITY, own(command::FlipGravity{})},
      {SUREFOOT_COMMAND_APPLY_MODIFIER, own(command::ApplyModifier{0, 0.25})},
      {SUREFOOT_COMMAND_LOCK_INPUT, own(command::LockInput{0.25})},
      {SUREFOOT_COMMAND_VETO, own(command::Veto{9})},
      {SUREFOOT_COMMAND_SET_RESPAWN_POINT, own(command::SetRespawnPoint{vector})},
      {SUREFOOT_COMMAND_RESPAWN, own(command::Respawn{})},
      {SUREFOOT_COMMAND_LAUNCH, own(command::Launch{2, false, true})},
      {SUREFOOT_COMMAND_REFILL, own(command::Refill{})},
      {SUREFOOT_COMMAND_SET_FACING, own(command::SetFacing{1, true})},
      {SUREFOOT_COMMAND_FREEZE, own(command::Freeze{0.25})},
      {SUREFOOT_COMMAND_SET_MASK, own(command::SetMask{9})},
      {SUREFOOT_COMMAND_LIFT, own(command::Lift{})},
      {SUREFOOT_COMMAND_SET_GRAVITY, own(command::SetGravity{surefoot::Gravity::up})},
      {SUREFOOT_COMMAND_SET_TILE, command::SetTile{0, 0, 2, 1, surefoot::tile::ladder}},
      {SUREFOOT_COMMAND_MOVE_PLATFORM, command::MovePlatform{0, 0, {30.25, -5}}},
      {SUREFOOT_COMMAND_TELEPORT_PLATFORM, command::TeleportPlatform{0, 0, {30.25, -5}}},
      {SUREFOOT_COMMAND_TURN_PLATFORM, command::TurnPlatform{0, 0, 2}},
      {SUREFOOT_COMMAND_RETUNE, command::Retune{0, twin.setup.players[0].tuning}},
      {SUREFOOT_COMMAND_SET_FLAG, command::SetFlag{"red", true}},
      {SUREFOOT_COMMAND_SET_ENABLED, command::SetEnabled{0, gate, true}},
      {SUREFOOT_COMMAND_KILL, command::Kill{0}},
      {SUREFOOT_COMMAND_RESTART, command::Restart{}}};
  for (const auto& [type, expected] : cases) {
    auto given = defaults(surefoot_command_defaults);
    given.type = type;
    given.bits = 9;
    given.direction = given.on = given.row = 1;
    given.column = 2;
    given.tile = SUREFOOT_TILE_LADDER;
    given.vector = {vector.x, vector.y};
    if (type == SUREFOOT_COMMAND_RESIZE) given.vector.y = 0.5;
    if (type > SUREFOOT_COMMAND_SET_TILE) given.vector = {30.25, -5};
    if (type == SUREFOOT_COMMAND_SET_ENABLED)
      given.collider = std::uint64_t{gate.generation} << 32U | gate.index;
    given.value = 2;
    given.seconds = 0.25;
    given.name = "red";
    given.tuning = tuning;
    ASSERT_OK(surefoot_game_apply(game, &given, recording)) << type;
    ASSERT_TRUE(record_command(twin, twin_game, expected)) << type;
    run(1, SUREFOOT_BUTTON_RIGHT, recording);
    record_step(twin, twin_game, surefoot::Input{.held = surefoot::button::right});
    ASSERT_EQ(bytes_of(recording), save(twin)) << type;
  }
}

TEST_F(CGame, ARecordingSurvivesARollbackAndReplaysToTheSameHash) {
  add_key_gate_and_goal();
  start();
  surefoot_recording* recording = record();
  run(10, SUREFOOT_BUTTON_RIGHT, recording);
  auto* snapshot = made<surefoot_game>([&](auto** out) { return surefoot_game_copy(game, out); });
  run(30, SUREFOOT_BUTTON_RIGHT, recording);
  ASSERT_OK(surefoot_game_assign(game, snapshot));
  EXPECT_NEAR(state().position.x, 3, 1e-9);
  EXPECT_TRUE(fails_with(step(0, recording), SUREFOOT_INVALID,
                         "at step 10, is not as it was at the recording's end, at step 40"));
  ASSERT_OK(surefoot_recording_rewind(recording, game));
  run(5, SUREFOOT_BUTTON_LEFT, recording);

  const std::vector<std::uint8_t> bytes = bytes_of(recording);
  auto* loaded = made<surefoot_recording>([&](auto** out) {
    return surefoot_recording_load(bytes.data(), bytes.size(), nullptr, nullptr, out);
  });
  EXPECT_OK(surefoot_recording_verify(loaded));
  auto info = sized<surefoot_recording_info>();
  ASSERT_OK(surefoot_recording_get_info(loaded, &info));
  EXPECT_EQ(info.steps, 15U);
  EXPECT_EQ(info.physics_version, surefoot_physics_version());
  surefoot_input input{};
  ASSERT_OK(surefoot_recording_get_input(loaded, 10, 0, &input));
  EXPECT_EQ(input.held, std::uint32_t{SUREFOOT_BUTTON_LEFT});

  auto* replay =
      made<surefoot_replay>([&](auto** out) { return surefoot_replay_create(loaded, out); });
  auto* shown =
      made<surefoot_game>([&](auto** out) { return surefoot_replay_view_game(replay, out); });
  for (int i = 0; i < 20; ++i) ASSERT_OK(surefoot_replay_step(replay));
  auto played = sized<surefoot_replay_info>();
  ASSERT_OK(surefoot_replay_get_info(replay, &played));
  EXPECT_EQ(played.steps_played, 15U);
  EXPECT_EQ(played.divergence, 0U);
  EXPECT_EQ(hash(shown), hash(game));
  EXPECT_TRUE(fails_with(surefoot_game_assign(shown, game), SUREFOOT_INVALID, "is a view"));
}

TEST_F(CGame, ARewindKeepsTheCommandsThatTheSnapshotHolds) {
  start();
  run(5);
  surefoot_recording* recording = record();
  auto jump = defaults(surefoot_command_defaults);
  jump.type = SUREFOOT_COMMAND_FORCE_JUMP;
  for (const bool from_bytes : {false, true}) {
    run(50, SUREFOOT_BUTTON_RIGHT, recording);
    jump.value = 10;
    ASSERT_OK(surefoot_game_apply(game, &jump, recording));
    auto* snapshot = made<surefoot_game>([&](auto** out) { return surefoot_game_copy(game, out); });
    std::vector<std::uint8_t> bytes(4096);
    std::size_t size = 0;
    ASSERT_OK(surefoot_game_save(game, bytes.data(), bytes.size(), &size));
    jump.value = 20;
    ASSERT_OK(surefoot_game_apply(game, &jump, recording));
    run(3, 0, recording);
    ASSERT_OK(from_bytes ? surefoot_game_load(game, bytes.data(), size)
                         : surefoot_game_assign(game, snapshot));
    ASSERT_OK(surefoot_recording_rewind(recording, game));
    run(1, 0, recording);
    EXPECT_EQ(events_of_type(SUREFOOT_EVENT_JUMP).at(0).event.value, 10);
  }
  EXPECT_OK(surefoot_recording_verify(recording));
  run(1);
  EXPECT_TRUE(fails_with(surefoot_recording_rewind(recording, game), SUREFOOT_INVALID,
                         "never passed through"));
}

TEST_F(CGame, SavedBytesBringBackTheMoment) {
  start();
  run(10, SUREFOOT_BUTTON_RIGHT);
  std::vector<std::uint8_t> bytes(4096);
  std::size_t size = 0;
  ASSERT_OK(surefoot_game_save(game, bytes.data(), bytes.size(), &size));
  const std::uint64_t before = hash(game);
  run(10, SUREFOOT_BUTTON_RIGHT);
  EXPECT_NE(surefoot_game_load(game, bytes.data(), size - 1), SUREFOOT_OK);
  EXPECT_NEAR(state().position.x, 4, 1e-9);
  ASSERT_OK(surefoot_game_load(game, bytes.data(), size));
  EXPECT_EQ(hash(game), before);
}

TEST_F(CGame, WhatAbortsInCppIsRefused) {
  start();
  const std::uint64_t before = hash(game);
  const surefoot_input inputs[2] = {};
  auto progress = sized<surefoot_progress>();
  surefoot_world* world = nullptr;
  surefoot_level* copy = nullptr;
  surefoot_character* other = nullptr;
  std::uint32_t marker = 0;
  std::int32_t on = 0;
  EXPECT_TRUE(fails_with(surefoot_game_step(game, inputs, nullptr, 2, nullptr), SUREFOOT_INVALID,
                         "but 2 were given"));
  EXPECT_TRUE(fails_with(surefoot_game_get_progress(game, 1, &progress), SUREFOOT_NOT_FOUND,
                         "no character 1"));
  EXPECT_TRUE(fails_with(surefoot_game_view_character(game, 1, &other), SUREFOOT_NOT_FOUND,
                         "no character 1"));
  EXPECT_TRUE(
      fails_with(surefoot_game_view_world(game, 1, &world), SUREFOOT_NOT_FOUND, "no level 1"));
  EXPECT_TRUE(
      fails_with(surefoot_game_copy_level(game, 1, &copy), SUREFOOT_NOT_FOUND, "no level 1"));
  EXPECT_TRUE(fails_with(surefoot_game_get_marker_state(game, 0, 0, &marker), SUREFOOT_NOT_FOUND,
                         "no marker 0"));
  EXPECT_TRUE(fails_with(surefoot_game_get_flag(game, "rde", &on), SUREFOOT_NOT_FOUND, "\"rde\""));
  EXPECT_TRUE(
      fails_with(surefoot_character_step(player, inputs, nullptr), SUREFOOT_INVALID, "is a view"));
  progress.struct_size = 0;
  EXPECT_TRUE(fails_with(surefoot_game_get_progress(game, 0, &progress), SUREFOOT_INVALID,
                         "struct_size of progress is 0"));
  EXPECT_EQ(hash(game), before);
}

TEST_F(CGame, AViewOutlivesItsGamesHandle) {
  start();
  run(10, SUREFOOT_BUTTON_RIGHT);
  ASSERT_OK(surefoot_destroy(std::exchange(game, nullptr)));
  EXPECT_NEAR(state().position.x, 3, 1e-9);
}

TEST_F(CGame, TheAnimatorAndTheCameraFollowAGamesPlayer) {
  start();
  const char* const clips[] = {nullptr, "walk"};
  auto style = defaults(surefoot_animation_style_defaults);
  style.clips = clips;
  style.clip_count = 2;
  auto* animator =
      made<surefoot_animator>([&](auto** out) { return surefoot_animator_create(&style, out); });
  const surefoot_input left{SUREFOOT_BUTTON_LEFT, 0, {}};
  run(1, left.held);
  ASSERT_OK(surefoot_animator_play(animator, SUREFOOT_PART_UPPER, "shoot", 1));
  ASSERT_OK(surefoot_animator_update(animator, player, &left));
  auto track = sized<surefoot_track>();
  ASSERT_OK(surefoot_animator_get_track(animator, SUREFOOT_PART_LOWER, &track));
  EXPECT_STREQ(track.clip, "walk");
  EXPECT_EQ(track.mirrored, 1);
  ASSERT_OK(surefoot_animator_get_track(animator, SUREFOOT_PART_UPPER, &track));
  EXPECT_STREQ(track.clip, "shoot");

  auto settings = defaults(surefoot_camera_settings_defaults);
  settings.ahead = 0;
  auto* camera = made<surefoot_camera>(
      [&](auto** out) { return surefoot_camera_create(&settings, 1, 0, out); });
  ASSERT_OK(surefoot_camera_set_view_size(camera, 16, 10));
  ASSERT_OK(surefoot_camera_follow(camera, player, 1, 0.01));
  surefoot_rect view{};
  ASSERT_OK(surefoot_camera_get_view(camera, &view, nullptr));
  EXPECT_NEAR(view.min.x, 1.9 - 8, 1e-9);
  EXPECT_NEAR(view.min.y, -1 - 5, 1e-9);
  const surefoot_rect bounds{{0, -20}, {40, 1}};
  ASSERT_OK(surefoot_camera_set_bounds(camera, &bounds));
  ASSERT_OK(surefoot_camera_snap(camera, player));
  ASSERT_OK(surefoot_camera_get_view(camera, &view, nullptr));
  EXPECT_EQ(view.min.x, 0);
  EXPECT_EQ(view.max.y, 1);
}

TEST_F(CGame, MeasuresWhatTheSettingsAskFor) {
  auto measured = sized<surefoot_measurements>();
  ASSERT_OK(surefoot_measure(tuning, 0, &measured));
  EXPECT_NEAR(measured.top_speed, 6, 1e-9);
  auto jump = sized<surefoot_measured_jump>();
  surefoot_vec2 arc[2] = {};
  std::size_t count = 0;
  ASSERT_OK(surefoot_measure_jump(tuning, SUREFOOT_TAKEOFF_FULL, &jump, arc, 2, &count));
  EXPECT_NEAR(jump.height, 2, 1e-6);
  // A fall of 2 under a gravity of 36 takes a third of a second.
  EXPECT_NEAR(jump.air_time, 2.0 / 3, 1.0 / 60);
  EXPECT_NEAR(arc[1].x, 0.1, 1e-9);
}

TEST_F(CGame, AValidatedSettingIsRefusedIfTheWholeWouldBeImpossible) {
  auto* copy = made<surefoot_tuning>([&](auto** out) { return surefoot_tuning_copy(tuning, out); });
  EXPECT_TRUE(fails_with(surefoot_tuning_set_validated(copy, "jump.min_height", 3),
                         SUREFOOT_INVALID, "jump.min_height"));
  double value = 0;
  ASSERT_OK(surefoot_tuning_get(copy, "jump.min_height", &value));
  EXPECT_TRUE(std::isnan(value));
  ASSERT_OK(surefoot_tuning_set(copy, "jump.min_height", 3));
  EXPECT_EQ(surefoot_tuning_validate(copy), SUREFOOT_INVALID);
  EXPECT_OK(surefoot_tuning_set_validated(copy, "jump.min_height", std::nan("")));
  EXPECT_EQ(surefoot_exact_sin_degrees(270), -1);
  EXPECT_EQ(surefoot_exact_cos_degrees(90), 0);
}

}  // namespace
