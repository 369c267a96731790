#pragma once

#include <gtest/gtest.h>

#include "surefoot/game/recording.hpp"
#include "surefoot/game/sync_test.hpp"
#include "surefoot/motor/presets.hpp"

// A game on a floor whose top is at y = 0. Every step is also repeated from a copy and from the
// saved bytes.
namespace surefoot::mechanisms_test {

inline constexpr double eps = 1e-6;
inline constexpr Buttons left = button::left;
inline constexpr Buttons right = button::right;
inline constexpr Buttons jump = button::jump;

inline Rect area(double x, double y, double width = 1, double height = 1) {
  return {{x, y}, {x + width, y + height}};
}

inline Shape block(const Rect& box, const Surface& surface = {}, const Mechanism& mechanism = {}) {
  return {.points = corners(box), .surface = surface, .mechanism = mechanism};
}

/// A grid whose cells are all of one type.
inline TileGrid bricks(Vec2 origin, int width, int height, const Mechanism& mechanism) {
  return {.width = width,
          .height = height,
          .cells = std::vector<TileId>(static_cast<std::size_t>(width) * height, 1),
          .origin = origin,
          .types = {{.surface = {.tag = 7}, .mechanism = mechanism}}};
}

class Mechanisms : public ::testing::Test {
 protected:
  Level level{.shapes = {block(area(-50, 0, 100, 1))}};
  Tuning tuning = *preset("nimble");
  GameSetup setup;
  std::optional<Game> started;
  Recording recording;
  double highest = 0;  ///< The greatest height of the feet above y = 0.
  std::vector<Event> seen;

  void TearDown() override {
    if (!started) return;
    const Status verified = verify(*load_recording(save(recording), {}, setup.logic));
    EXPECT_TRUE(verified) << verified.error().message;
  }

  Game& game() {
    if (!started) {
      setup.levels.insert(setup.levels.begin(), level);
      setup.players = {{tuning}};
      started = *Game::make(setup);
      recording = start_recording(*started);
    }
    return *started;
  }

  void run(int steps, Buttons held = 0) {
    for (int i = 0; i < steps; ++i) {
      const Input input{.held = held};
      Game twin = game();
      const Status in_sync = sync_step(twin, {&input, 1});
      ASSERT_TRUE(in_sync) << in_sync.error().message;
      for (const Event& event : record_step(recording, game(), input)) seen.push_back(event);
      highest = std::max(highest, -feet().y);
    }
  }

  /// Returns the number of steps that it took, or 0 if the event did not come.
  int run_until(EventType type, Buttons held = 0, int most = 300) {
    for (int step = 1; step <= most; ++step) {
      run(1, held);
      if (game().events().has(type)) return step;
    }
    return 0;
  }

  void apply(const GameCommand& command) { *record_command(recording, game(), command); }
  void order(const Command& command) { apply(command::ToPlayer{0, command}); }
  Vec2 feet() { return game().character().position(); }
  const Event& event(EventType type) { return *game().events().find(type); }
  std::ptrdiff_t count(EventType type) const {
    return std::ranges::count(seen, type, &Event::type);
  }
  std::string refusal() const { return Game::make(level, tuning).error().message; }
};

}  // namespace surefoot::mechanisms_test
