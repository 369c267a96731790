#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "c/fixture.hpp"

/// A struct for a call to fill.
template <class T>
T sized() {
  T value{};
  value.struct_size = sizeof value;
  return value;
}

/// A struct as its _defaults function fills it.
template <class T>
T defaults(surefoot_status (*fill)(T*, std::size_t)) {
  T value;
  EXPECT_OK(fill(&value, sizeof value));
  return value;
}

inline std::vector<surefoot_vec2> corners_of(double x, double y, double width, double height) {
  return {{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}};
}

inline ::testing::AssertionResult fails_with(surefoot_status status, surefoot_status expected,
                                             const std::string& cause) {
  const std::string message = surefoot_last_error();
  if (status == expected && message.find(cause) != std::string::npos)
    return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << "status " << status << ": " << message;
}

/// A level with a floor from x = 0 to 40 whose top is at y = 0, and the spawn at x = 2. The player
/// is 1 by 1, steers at once, runs at 6 tiles a second, which is 0.1 a step, and jumps 2 high.
class CGame : public ::testing::Test {
 protected:
  void SetUp() override {
    ASSERT_OK(surefoot_tuning_create(nullptr, &tuning));
    for (const auto& [name, value] : plain_settings)
      ASSERT_OK(surefoot_tuning_set(tuning, name, value));
    ASSERT_OK(surefoot_moveset_create(tuning, &moveset));
    ASSERT_OK(surefoot_level_create("hall", 1, 2, 0, &level));
    add_box(0, 0, 40, 1);
    setup = defaults(surefoot_game_setup_defaults);
    setup.levels = &level;
    setup.level_count = 1;
    setup.players = &moveset;
    setup.player_count = 1;
  }

  void TearDown() override {
    for (void* handle : std::vector<void*>{game, level, moveset, tuning, player})
      EXPECT_OK(surefoot_destroy(handle));
    for (void* handle : others_) EXPECT_OK(surefoot_destroy(handle));
  }

  /// Returns the handle that a call makes, and destroys it at the end.
  template <class T>
  T* made(const std::function<surefoot_status(T**)>& make) {
    T* handle = nullptr;
    EXPECT_OK(make(&handle));
    others_.push_back(handle);
    return handle;
  }

  void add_box(double x, double y, double width, double height,
               const surefoot_material* material = nullptr) {
    const std::vector<surefoot_vec2> points = corners_of(x, y, width, height);
    auto piece = defaults(surefoot_piece_defaults);
    piece.points = points.data();
    piece.point_count = points.size();
    piece.material = material;
    ASSERT_OK(surefoot_level_add_piece(level, &piece, nullptr));
  }

  /// The marker is a tile across, with its top left at (x, y).
  std::uint32_t add_marker(std::int32_t kind, double x, double y, const char* sets = nullptr) {
    auto details = defaults(surefoot_marker_details_defaults);
    details.marker.kind = kind;
    details.marker.name = sets;
    details.marker.area = {{x, y}, {x + 1, y + 1}};
    details.sets = sets;
    std::uint32_t index = 0;
    EXPECT_OK(surefoot_level_add_marker(level, &details, &index));
    return index;
  }

  /// A key at x = 5 opens a gate at x = 10, behind which is the goal at x = 15.
  void add_key_gate_and_goal() {
    auto gate = defaults(surefoot_material_defaults);
    gate.unless = "red";
    add_box(10, -8, 1, 8, &gate);
    add_marker(SUREFOOT_MARKER_PICKUP, 5, -1, "red");
    add_marker(SUREFOOT_MARKER_GOAL, 15, -1);
  }

  void start() {
    ASSERT_OK(surefoot_game_create(&setup, &game));
    ASSERT_OK(surefoot_game_view_character(game, 0, &player));
  }

  surefoot_status step(std::uint32_t held = 0, surefoot_recording* recording = nullptr) {
    const surefoot_input input{held, 0, {}};
    return surefoot_game_step(game, &input, nullptr, 1, recording);
  }

  void run(int steps, std::uint32_t held = 0, surefoot_recording* recording = nullptr) {
    for (int i = 0; i < steps; ++i) ASSERT_OK(step(held, recording));
  }

  surefoot_state state(const surefoot_character* of = nullptr) const {
    surefoot_state now{};
    EXPECT_OK(surefoot_character_get_state(of != nullptr ? of : player, &now));
    return now;
  }

  std::vector<surefoot_event_details> events_of_type(std::int32_t type) const {
    std::vector events(64, sized<surefoot_event_details>());
    std::size_t count = 0;
    EXPECT_OK(surefoot_game_get_events(game, events.data(), events.size(), &count));
    events.resize(count);
    std::erase_if(events, [&](const auto& each) { return each.event.type != type; });
    return events;
  }

  static std::uint64_t hash(const surefoot_game* of) {
    std::uint64_t value = 0;
    EXPECT_OK(surefoot_game_hash(of, &value));
    return value;
  }

  static std::vector<std::uint8_t> bytes_of(const surefoot_recording* recording) {
    std::size_t size = 0;
    EXPECT_OK(surefoot_recording_save(recording, nullptr, 0, &size));
    std::vector<std::uint8_t> bytes(size);
    EXPECT_OK(surefoot_recording_save(recording, bytes.data(), size, &size));
    return bytes;
  }

  surefoot_recording* record() {
    return made<surefoot_recording>(
        [&](auto** out) { return surefoot_recording_create(game, out); });
  }

  surefoot_world* make_world() {
    return made<surefoot_world>(
        [&](auto** out) { return surefoot_level_create_world(level, 60, out); });
  }

  surefoot_character* spawn(surefoot_world* world, double x) {
    return made<surefoot_character>([&](auto** out) {
      return surefoot_character_spawn(world, moveset, x, 0, SUREFOOT_ALL_LAYERS, out);
    });
  }

  static constexpr std::pair<const char*, double> plain_settings[] = {{"body.width", 1},
                                                                      {"body.height", 1},
                                                                      {"run.speed", 6},
                                                                      {"jump.height", 2},
                                                                      {"fall.gravity", 36}};

  surefoot_tuning* tuning = nullptr;
  surefoot_moveset* moveset = nullptr;
  surefoot_level* level = nullptr;
  surefoot_game_setup setup{};
  surefoot_game* game = nullptr;
  surefoot_character* player = nullptr;

 private:
  std::vector<void*> others_;
};
