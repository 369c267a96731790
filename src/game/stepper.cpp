#include "surefoot/game/stepper.hpp"

#include <algorithm>
#include <type_traits>

#include "game/game_data.hpp"

namespace surefoot {

static_assert(std::is_trivially_copyable_v<PlayerState>);

Stepper::Stepper(const Game& game, std::size_t player)
    : game_(game),
      player_(player),
      start_{game.character(player).state(), game.progress(player), game.world(0).step_number()},
      collected_(detail::GameAccess::collected(game)) {
  collected_.resize(std::max(collected_.size(), start_.collected.size()));
  std::copy_n(collected_.begin(), start_.collected.size(), start_.collected.begin());
  detail::GameAccess::players(game_)[player].doomed = false;
  // Driven platforms finish their moves and come to rest, so that every step finds them the same.
  for (World& each : detail::GameAccess::worlds(game_)) each.step(), each.step();
}

const World& Stepper::world(const PlayerState& state) {
  World& level = detail::GameAccess::worlds(game_)[state.progress.level];
  if (level.step_number() != state.step) level.set_step_number(state.step);
  return level;
}

Events Stepper::step(PlayerState& state, const Input& input) {
  auto& player = detail::GameAccess::players(game_)[player_];
  const Rules& rules = detail::GameAccess::data(game_).rules;
  if (player.progress.level != state.progress.level) {
    player.progress.level = state.progress.level;
    detail::take_level_motor(player);
  }
  player.character.restore(state.character);
  std::ranges::copy(state.collected, collected_.begin());

  Events events;
  ++state.step;
  const Orders orders = rules.before_step(state.progress, input, events);
  player.progress = state.progress;
  detail::follow_orders(rules, player, world(state), collected_, input, orders, events);

  state.character = player.character.state();
  state.progress = player.progress;
  std::copy_n(collected_.begin(), state.collected.size(), state.collected.begin());
  const std::vector<std::uint64_t>& at_start = detail::GameAccess::collected(game_);
  for (std::size_t i = state.collected.size(); i < at_start.size(); ++i)
    collected_[i] = at_start[i];
  return events;
}

}  // namespace surefoot
