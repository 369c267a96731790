#pragma once

#include <cstdint>
#include <vector>

#include "game/game_data.hpp"
#include "game/mechanism_state.hpp"

namespace surefoot::detail {

/// What the game knows of a player or of a character that the logic drives, whatever its body is.
struct Actor {
  Progress progress{};        ///< A character that is not a player uses only its level.
  bool kill_pending = false;  ///< A `command::Kill` waits for the next step.
  Input driven_input{};       ///< What the logic makes it hold, if it is not a player.
  Events events{};

  // These pass between the phases of one step, and are not saved.
  Orders orders{};
  Events body_events{};
  Actions own_veto = 0;  ///< What was vetoed before the orders added theirs.
};

/// An actor's kinematic body.
struct ActorBody {
  Character character;  ///< Its motor suits the level that it is in and the grants that it holds.
  LevelMotors motors;
};

/// All of a game that changes. A copy is a snapshot, and assigning one state to another of the same
/// game allocates nothing.
struct GameState {
  std::uint64_t step_number = 0;
  std::uint64_t world_step = 0;  ///< The worlds' own step number, which a restart sets back.
  bool is_new = true;            ///< It has not stepped, taken a command or been loaded.
  std::size_t player_count = 0;
  std::vector<Actor> actors{};  ///< The players come first.
  /// A bit for each flag, and then one for each pickup and goal.
  std::vector<std::uint64_t> collected{};
  Changes changes{};
  bool runs_logic = false;
  std::vector<double> memory{};  ///< The logic's.

  // A game on Box2D keeps these two as mirrors of the bodies that Box2D holds.
  std::vector<World> worlds{};
  std::vector<ActorBody> characters{};
};

/// The motor for the level that an actor is in and the grants that it holds.
inline const Motor& motor_in_force(const GameData& data, const GameState& state,
                                   std::size_t actor) {
  const Progress& progress = state.actors[actor].progress;
  return (
      *state.characters[actor].motors)[progress.grants * data.colliders.size() + progress.level];
}

/// Gives an actor's character its `motor_in_force`.
void take_motor(const GameData& data, GameState& state, std::size_t actor);

/// Runs `step_game` on kinematic characters.
void step_kinematic_game(Game& game, std::span<const Input> inputs);

/// Gives the game as a search sees it: one player alone, with driven platforms at rest. Without
/// `with_logic`, the logic and the characters that it drives are left out.
Game search_game(const Game& game, std::size_t player, bool with_logic);

/// Runs `step_game` on a `search_game`, whose state may be set freely between steps. Nothing
/// restarts, and only the worlds that characters are in are kept up to date.
void step_search(Game& game, const Input& input);

/// Brings the world that a search's player is in to the state's moment, and returns it.
const World& search_world(Game& game);

}  // namespace surefoot::detail
