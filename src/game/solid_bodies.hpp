#pragma once

#include "game/game_state.hpp"

// Crates, and characters with colliders, in a game. A player has a collider in every level, and all
// but one of them are absent, so that no step adds to a world.
namespace surefoot::detail {

/// Adds the characters' colliders to the first worlds, if the game has any use for them.
Status prepare_bodies(GameData& data);

/// Gives an actor its collider in the level that it is in, and takes it out of the others. Call it
/// before finding the actor a place.
void take_collider(const GameData& data, GameState& state, std::size_t actor);

/// Makes an actor's collider appear where the actor is.
void show_collider(GameState& state, std::size_t actor);

/// Finds each actor of a new game a place that no other has. Fails if there is none nearby.
Status spread_out(const GameData& data, GameState& state);

/// Steps the crates and the actors that are not frozen, by their orders.
void step_with_bodies(const GameData& data, GameState& state);

/// Takes the colliders of the players out of a search, and those of the others too unless it is
/// `with_logic`.
void hide_colliders(GameState& state, bool with_logic);

/// Lets crates press the switches that must be held.
void press_with_crates(const GameData& data, GameState& state);

}  // namespace surefoot::detail
