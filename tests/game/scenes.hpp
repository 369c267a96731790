#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "surefoot/game/game.hpp"
#include "surefoot/motor/presets.hpp"

namespace surefoot::game_test {

/// A level drawn in characters. Besides the cells of a level file: `C` checkpoint, `D` door, `E`
/// exit, and a digit for the entry of that name. Markers are in reading order.
Level drawn_level(std::initializer_list<std::string_view> rows, double tile_size = 1);

/// The first marker of this kind.
std::uint32_t marker_index(const Level& level, MarkerKind kind);
Marker& first_marker(Level& level, MarkerKind kind);

/// 8 tiles a second with instant steering, and a jump of 3 tiles.
Tuning plain_tuning();

Game game_of(const Level& level, const RuleSettings& rules = {});

struct Seen {
  std::uint64_t step;
  Event event;
};

/// The events of several steps.
struct Log {
  std::vector<Seen> seen{};

  std::size_t count(EventType type) const;
  /// The first of its type. There must be one.
  const Seen& first(EventType type) const;
};

Log hold(Game& game, Buttons held, int steps);
/// Stops after the step with that event, or fails the test after 1,000 steps.
Log hold_until(Game& game, Buttons held, EventType type);

/// Two levels with a lift, a driven platform, one-way floors, pickups, a hazard and doors.
GameSetup busy_setup(std::size_t players = 1);
/// Changes every few steps, the same for the same seed, and presses the user buttons too.
Input restless_input(std::uint64_t seed, std::uint64_t step);

}  // namespace surefoot::game_test
