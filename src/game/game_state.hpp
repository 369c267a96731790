#pragma once

#include <cstdint>
#include <vector>

#include "game/game_data.hpp"

namespace surefoot::detail {

/// What the rules know of a player, whatever its body is.
struct Player {
  Progress progress{};
  bool kill_pending = false;  ///< A `command::Kill` waits for the next step.
  Events events{};

  // These two pass between the phases of one step, and are not saved.
  Orders orders{};
  Events body_events{};
};

/// A player's kinematic body.
struct PlayerCharacter {
  Character character;  ///< Its motor suits the level that it is in.
  LevelMotors motors;
};

/// All of a game that changes. A copy is a snapshot, and assigning one state to another of the same
/// game allocates nothing.
struct GameState {
  std::uint64_t step_number = 0;
  std::uint64_t world_step = 0;  ///< The worlds' own step number, which a restart sets back.
  bool is_new = true;            ///< It has not stepped, taken a command or been loaded.
  std::vector<Player> players{};
  std::vector<std::uint64_t> collected{};

  // A game on Box2D leaves these two empty, because Box2D holds its bodies.
  std::vector<World> worlds{};
  std::vector<PlayerCharacter> characters{};
};

/// Gives a player's character the motor for its level, which may have another tile size.
void take_level_motor(GameState& state, std::size_t player);

/// Runs `step_game` on kinematic characters.
void step_kinematic_game(const GameData& data, GameState& state, std::span<const Input> inputs);

/// Gives the game as a search sees it: one player alone, with driven platforms at rest.
GameState search_state(const GameState& state, std::size_t player);

/// Runs `step_game` on a `search_state`, whose player and step number may be set freely between
/// steps. Nothing restarts, and only the world that the player is in is kept up to date.
void step_search(const GameData& data, GameState& state, const Input& input);

/// Brings the world that a search's player is in to the state's moment, and returns it.
const World& search_world(GameState& state);

}  // namespace surefoot::detail
