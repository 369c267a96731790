#pragma once

#include "game/game_state.hpp"
#include "game/rules_data.hpp"

// What a level's mechanisms do during a game's step. They change only the flags, `Changes` and the
// players' bodies. `update_world` then makes a world agree with those.
namespace surefoot::detail {

/// Prepares `data.mechanisms`, and makes room in the first worlds for all that may be switched off.
void prepare_mechanisms(GameData& data);

// mechanism_world.cpp
/// Switches the world's parts as the flags and changes say, unless that has been done.
void update_world(const GameData& data, GameState& state, std::uint32_t level);
/// Counts the time of the flags that platforms wait for. Call it before the worlds step.
void run_flag_clocks(const GameData& data, GameState& state);
/// Puts the level's waiting platforms where their flags have brought them during this step.
void place_waiting_platforms(const GameData& data, GameState& state, std::uint32_t level);
/// Refuses a command to move a platform that a flag moves.
Status check_not_waiting(const Level& level, std::uint32_t platform);

// mechanism_timers.cpp
/// Advances every timer by a step. A part does not come back while a body is in its place.
void run_mechanism_timers(const GameData& data, GameState& state);
/// Presses the switches that this body touches. Call it for each body that can, and then call
/// `release_switches`. `events` may be null.
void press_switches(const GameData& data, GameState& state, std::uint32_t level,
                    const Presence& body, Events* events);
/// Releases the switches that nothing has pressed, and turns off the flags whose time is up.
void release_switches(GameState& state);
/// Carries out the grants and refills of a pickup that a player has taken, and starts its return.
void use_pickup(const GameData& data, GameState& state, std::size_t player, std::uint32_t marker,
                CharacterState& body);
Status set_flag(const GameData& data, GameState& state, std::string_view name, bool on);

// mechanism_contacts.cpp
/// Stomps, breaks and starts to crumble what a player has met. It adds to the body's events, and
/// takes away the touch of an enemy that was stomped.
void meet_mechanisms(const GameData& data, GameState& state, std::size_t player, const Motor& motor,
                     CharacterState& body);
/// The mechanism of a whole collider or of a cell. A cell that is empty has none.
const Mechanism* mechanism_of(const WorldData& world, std::uint64_t key);
/// Whether the key names a shape, a platform or a cell, or with `whole`, any whole collider.
bool names_a_part(const WorldData& world, std::uint64_t key, bool whole);
/// Whether a character or a crate is where this part would be.
bool is_occupied(const GameData& data, const GameState& state, std::uint32_t level,
                 std::uint64_t key);

/// A time as a number of steps, which is at least one.
std::uint32_t mechanism_steps(double seconds, double step_rate);

}  // namespace surefoot::detail
