#pragma once

#include <algorithm>
#include <concepts>
#include <span>
#include <utility>

#include "game/game_state.hpp"
#include "motor/make_event.hpp"

// The order of a game's step. `Game`, `Stepper`, the checker and `box2d::Game` all run it.
namespace surefoot::detail {

/// What a game's step needs of the worlds and bodies that it runs on.
template <class T>
concept GameBodies = requires(T bodies, std::size_t player, Vec2 feet) {
  /// Whether the game may restart. A search never does.
  { T::restarts } -> std::convertible_to<bool>;
  /// Puts the worlds back as they began, and the bodies at rest at the first spawn.
  bodies.restart();
  bodies.step_worlds();
  /// Puts a body at rest there, in the level that its player's progress names.
  bodies.place(player, feet);
  /// Steps each body by its player's orders, and fills that player's `body_events`.
  bodies.move();
  { bodies.presence(player) } -> std::same_as<Presence>;
  bodies.set_respawn_point(player, feet);
};

/// All that the orders forbid to a body with this tuning.
inline Actions all_vetoes(const Orders& orders, const Tuning& tuning) {
  return orders.vetoed | (tuning.jump.blocked_at_doors ? orders.vetoed_at_door : 0);
}

template <GameBodies Bodies>
void restart_game(const GameData& data, GameState& state, Bodies& bodies) {
  state.world_step = 0;
  std::ranges::fill(state.collected, 0);
  for (Player& player : state.players) {
    player.progress = data.rules.restarted(data.setup.first_level);
    player.kill_pending = false;
    player.events.clear();
    player.events.add(make_event(EventType::restart));
  }
  bodies.restart();
}

template <GameBodies Bodies>
void step_game(const GameData& data, GameState& state, Bodies& bodies,
               std::span<const Input> inputs) {
  const Rules& rules = data.rules;
  ++state.step_number;
  state.is_new = false;
  if (Bodies::restarts && rules.restart_due(state.players[0].progress)) {
    return restart_game(data, state, bodies);
  }

  // The world moves first.
  ++state.world_step;
  bodies.step_worlds();

  // The rules say what each body is to do: play, wait, or appear somewhere.
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    Player& player = state.players[i];
    player.events.clear();
    player.body_events.clear();
    player.orders = rules.before_step(player.progress, inputs[i], player.events);
    if (player.orders.place) bodies.place(i, *player.orders.place);
  }

  // The bodies move.
  bodies.move();

  // The rules judge where the bodies went.
  bool reached_goal = false;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    Player& player = state.players[i];
    const std::optional<Vec2> respawn_point =
        rules.after_step(player.progress, state.collected, inputs[i], bodies.presence(i),
                         player.body_events, player.events);
    if (respawn_point) bodies.set_respawn_point(i, *respawn_point);
    if (std::exchange(player.kill_pending, false)) {
      rules.kill(player.progress, DeathCause::command, player.events);
    }
    reached_goal = reached_goal || (Bodies::restarts && data.setup.rules.restart_at_goal &&
                                    player.events.has(EventType::goal));
  }
  if (!reached_goal) return;
  for (Player& player : state.players) rules.begin_restart(player.progress);
}

}  // namespace surefoot::detail
