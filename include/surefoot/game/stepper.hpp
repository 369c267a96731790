#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "surefoot/game/game.hpp"

namespace surefoot {

/// One moment of one player, small and trivially copyable, for searches and predictions.
struct PlayerState {
  CharacterState character{};
  Progress progress{};
  std::uint64_t step = 0;  ///< The step number of the worlds.
  /// The first 128 of the game's flags, pickups and goals, in that order. Any others stay as they
  /// were when the `Stepper` was made, so one that was still there is reported on every step that
  /// touches it.
  std::array<std::uint64_t, 2> collected{};
  /// The running timers, pressed switches and missing blocks, in a form that only the library
  /// reads. It holds 32 of them. Past that, broken blocks come back.
  std::array<std::uint64_t, 64> mechanisms{};

  friend bool operator==(const PlayerState&, const PlayerState&) = default;
};

/// Runs the very step of `Game` on `PlayerState`s, in any order, without allocating. Give each
/// thread its own. Tiles and driven platforms stay as they were in the game, and nothing restarts.
/// Your `Logic` does not run, and the characters that it drives are left out.
class Stepper {
 public:
  explicit Stepper(const Game& game, std::size_t player = 0);

  /// Where the game's player was.
  const PlayerState& start() const { return start_; }

  Events step(PlayerState& state, const Input& input);

  /// The level that the state is in, at its moment. It lasts until the next call of either kind.
  const World& world(const PlayerState& state);

 private:
  Game game_;
  PlayerState start_;
  std::vector<std::uint64_t> first_collected_;
};

}  // namespace surefoot
