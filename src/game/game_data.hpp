#pragma once

#include <memory>
#include <vector>

#include "surefoot/game/game.hpp"

namespace surefoot::detail {

inline constexpr std::size_t most_players = 256;

/// All of a game that never changes. Its copies share it.
struct GameData {
  GameSetup setup;
  double step_rate;
  Rules rules;
  std::uint64_t fingerprint = 0;
  std::vector<LevelColliders> colliders{};
  std::vector<World> first_worlds{};
};

/// A checksum of all that a snapshot leaves out and relies on.
std::uint64_t fingerprint(const GameSetup& setup, double step_rate);

using LevelMotors = std::shared_ptr<const std::vector<Motor>>;

/// Makes a motor for each level. Levels of one tile size share theirs.
Result<LevelMotors> make_motors(const GameData& data, const Moveset& moveset);

struct GameAccess {
  static const GameData& data(const Game& game) { return *game.data_; }
  static const std::shared_ptr<const GameData>& shared_data(const Game& game) { return game.data_; }
  static const GameState& state(const Game& game) { return *game.state_; }
  static GameState& state(Game& game) { return *game.state_; }
};

}  // namespace surefoot::detail
