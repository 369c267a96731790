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
  /// The game's first 128 pickups and goals. Any others stay as they were when the `Stepper` was
  /// made, so one that was still there is reported on every step that touches it.
  std::array<std::uint64_t, 2> collected{};

  friend bool operator==(const PlayerState&, const PlayerState&) = default;
};

/// Runs the very step of `Game` on `PlayerState`s, in any order, without allocating. Give each
/// thread its own. Tiles and driven platforms stay as they were in the game, and nothing restarts.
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
