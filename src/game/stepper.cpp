#include "surefoot/game/stepper.hpp"

#include <algorithm>
#include <type_traits>

#include "game/game_state.hpp"

namespace surefoot {

using detail::GameAccess;
using detail::GameState;

static_assert(std::is_trivially_copyable_v<PlayerState>);

Stepper::Stepper(const Game& game, std::size_t player)
    : game_(game),
      start_{game.character(player).state(), game.progress(player), game.world(0).step_number()},
      first_collected_(GameAccess::state(game).collected) {
  first_collected_.resize(std::max(first_collected_.size(), start_.collected.size()));
  std::copy_n(first_collected_.begin(), start_.collected.size(), start_.collected.begin());
  GameState& alone = GameAccess::state(game_);
  alone = search_state(alone, player);
  alone.collected = first_collected_;
}

const World& Stepper::world(const PlayerState& state) {
  GameState& alone = GameAccess::state(game_);
  alone.players[0].progress = state.progress;
  alone.world_step = state.step;
  return search_world(alone);
}

Events Stepper::step(PlayerState& state, const Input& input) {
  GameState& alone = GameAccess::state(game_);
  alone.characters[0].character.restore(state.character);
  alone.players[0].progress = state.progress;
  alone.world_step = state.step;
  alone.collected = first_collected_;
  std::ranges::copy(state.collected, alone.collected.begin());

  step_search(GameAccess::data(game_), alone, input);

  state.character = alone.characters[0].character.state();
  state.progress = alone.players[0].progress;
  state.step = alone.world_step;
  std::copy_n(alone.collected.begin(), state.collected.size(), state.collected.begin());
  return alone.players[0].events;
}

}  // namespace surefoot
