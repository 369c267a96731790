#pragma once

#include <algorithm>
#include <concepts>
#include <span>
#include <utility>

#include "game/mechanisms.hpp"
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
  { bodies.body(player) } -> std::same_as<CharacterState&>;
  { bodies.motor(player) } -> std::same_as<const Motor&>;
  bodies.run_logic(std::span<const Input>{});
  /// Makes the worlds agree with the flags and changes, and the motors with the grants.
  bodies.take_changes();
};

/// All that the orders forbid to a body with this tuning.
inline Actions all_vetoes(const Orders& orders, const Tuning& tuning) {
  return orders.vetoed | (tuning.jump.blocked_at_doors ? orders.vetoed_at_door : 0);
}

template <GameBodies Bodies>
void restart_game(const GameData& data, GameState& state, Bodies& bodies) {
  state.world_step = 0;
  std::ranges::fill(state.collected, 0);
  std::ranges::fill(state.memory, 0);
  state.changes.all().clear();
  for (std::size_t i = 0; i < state.actors.size(); ++i) {
    Actor& actor = state.actors[i];
    if (i < state.player_count) actor.progress = data.rules.restarted(data.setup.first_level);
    actor.kill_pending = false;
    actor.driven_input = {};
    actor.orders = {};
    actor.events.clear();
    actor.events.add(make_event(EventType::restart));
  }
  bodies.restart();
}

/// Says what each body is to do: play, wait, or appear somewhere.
template <GameBodies Bodies>
void give_orders(const GameData& data, GameState& state, Bodies& bodies,
                 std::span<const Input> inputs) {
  for (std::size_t i = 0; i < state.actors.size(); ++i) {
    Actor& actor = state.actors[i];
    actor.events.clear();
    actor.body_events.clear();
    if (i < inputs.size()) {
      actor.orders = data.rules.before_step(actor.progress, inputs[i], actor.events);
    } else {
      actor.orders = {.input = actor.driven_input};
      actor.driven_input.pressed = 0;
    }
    if (actor.orders.place) bodies.place(i, *actor.orders.place);
  }
}

/// Judges where one player went.
template <GameBodies Bodies>
void judge_player(const GameData& data, GameState& state, Bodies& bodies, std::size_t i,
                  const Input& input) {
  Actor& player = state.actors[i];
  const Presence presence = bodies.presence(i);
  const bool meets_mechanisms = data.has_mechanisms && player.progress.phase == Phase::playing;
  if (meets_mechanisms) {
    meet_mechanisms(data, state, i, bodies.motor(i), bodies.body(i));
    press_switches(data, state, player.progress.level, presence, &player.body_events);
  }
  TakenPickups taken;
  const std::optional<Vec2> respawn_point =
      judge_step(data.rules, player.progress, state.collected, input, presence, player.body_events,
                 player.events, taken);
  for (const std::uint32_t marker : std::span(taken.markers).first(taken.count)) {
    use_pickup(data, state, i, marker, bodies.body(i));
  }
  if (respawn_point) bodies.set_respawn_point(i, *respawn_point);
  if (std::exchange(player.kill_pending, false)) {
    data.rules.kill(player.progress, DeathCause::command, player.events);
  }
}

template <GameBodies Bodies>
void step_game(const GameData& data, GameState& state, Bodies& bodies,
               std::span<const Input> inputs) {
  ++state.step_number;
  state.is_new = false;
  if (Bodies::restarts && data.rules.restart_due(state.actors[0].progress)) {
    return restart_game(data, state, bodies);
  }

  // The world moves first.
  ++state.world_step;
  if (data.has_mechanisms) run_flag_clocks(data, state);
  bodies.step_worlds();

  // The bodies move.
  give_orders(data, state, bodies, inputs);
  bodies.move();

  // The mechanisms and the rules judge where they went.
  if (data.has_mechanisms) run_mechanism_timers(data, state);
  const std::span players = std::span(state.actors).first(inputs.size());
  for (std::size_t i = 0; i < players.size(); ++i) judge_player(data, state, bodies, i, inputs[i]);
  for (Actor& other : std::span(state.actors).subspan(players.size())) {
    for (const Event& event : other.body_events) other.events.add(event);
  }
  if (data.has_mechanisms) {
    if constexpr (requires { bodies.press_with_crates(); }) bodies.press_with_crates();
    release_switches(state);
    bodies.take_changes();
  }
  const auto is_at_goal = [](const Actor& player) { return player.events.has(EventType::goal); };
  if (Bodies::restarts && data.setup.rules.restart_at_goal &&
      std::ranges::any_of(players, is_at_goal)) {
    for (Actor& player : players) data.rules.begin_restart(player.progress);
  }

  // The user's logic has the last word. It changes the game only by commands.
  if (state.runs_logic) bodies.run_logic(inputs);
}

}  // namespace surefoot::detail
