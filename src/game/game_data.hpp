#pragma once

#include <memory>
#include <vector>

#include "game/rules_data.hpp"
#include "surefoot/game/game.hpp"

namespace surefoot::detail {

inline constexpr std::size_t most_players = 256;
inline constexpr std::size_t most_other_characters = 1024;
inline constexpr std::size_t most_logic_memory = 65'536;

/// A part of a world that exists only under a condition. Its key is a `PartKey`.
struct Gate {
  std::uint64_t key = 0;
  Condition condition{};
};

/// A platform that travels only while a flag is on.
struct WaitingPlatform {
  ColliderId id;
  std::uint32_t flag;
  Timetable timetable;
  std::uint32_t index = 0;  ///< In the level's list.
};

struct LevelMechanisms {
  std::vector<Gate> gates{};
  std::vector<WaitingPlatform> waiting{};
  bool has_removable_parts = false;  ///< Something can crumble, break or be stomped.
};

/// All of a game that never changes. Its copies share it.
struct GameData {
  GameSetup setup;
  double step_rate;
  Rules rules;
  std::uint64_t fingerprint = 0;
  std::vector<LevelColliders> colliders{};
  std::vector<World> first_worlds{};
  /// For each level that has a goal edge, the level with that goal's marker.
  std::vector<std::optional<Level>> with_goal_edges{};

  /// Whether any level has a pushable crate, or any character a collider.
  bool has_bodies = false;
  /// If so, this holds each actor's collider in each level. An id may name nothing.
  std::vector<std::vector<ColliderId>> actor_colliders{};

  bool has_mechanisms = false;
  std::vector<LevelMechanisms> mechanisms{};
  std::vector<std::uint32_t> clock_flags{};  ///< The flags that platforms wait for.
  std::size_t most_changes = 0;
};

/// A checksum of all that a snapshot leaves out and relies on.
std::uint64_t fingerprint(const GameSetup& setup, double step_rate);

using LevelMotors = std::shared_ptr<const std::vector<Motor>>;

/// Makes a motor for each level, and then the same again for each set of grants that could be held.
/// Levels of one tile size share theirs.
Result<LevelMotors> make_motors(const GameData& data, const Moveset& moveset, bool takes_grants);

struct GameAccess {
  static const GameData& data(const Game& game) { return *game.data_; }
  static const std::shared_ptr<const GameData>& shared_data(const Game& game) { return game.data_; }
  static const GameState& state(const Game& game) { return *game.state_; }
  static GameState& state(Game& game) { return *game.state_; }
};

}  // namespace surefoot::detail
