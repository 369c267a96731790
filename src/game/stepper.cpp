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
  // Driven platforms finish their moves and come to rest, so that every step finds them the same.
  for (World& each : detail::GameAccess::worlds(game_)) each.step(), each.step();
}

const World& Stepper::world(const PlayerState& state) {
  World& level = detail::GameAccess::worlds(game_)[state.progress.level];
  if (level.step_number() != state.step) level.set_step_number(state.step);
  return level;
}

Events Stepper::step(PlayerState& state, const Input& input) {
  const Rules& rules = detail::GameAccess::data(game_).rules;
  const std::vector<Motor>& motors = *detail::GameAccess::players(game_)[player_].motors;
  const std::size_t remembered = state.collected.size();
  std::copy_n(state.collected.begin(), remembered, collected_.begin());

  Events events;
  ++state.step;
  const Orders orders = rules.before_step(state.progress, input, events);
  const detail::PlayerView player{world(state), motors[state.progress.level], state.character,
                                  state.progress};
  detail::follow_orders(rules, player, collected_, input, orders, events);

  std::copy_n(collected_.begin(), remembered, state.collected.begin());
  const std::vector<std::uint64_t>& at_start = detail::GameAccess::collected(game_);
  for (std::size_t i = remembered; i < at_start.size(); ++i) collected_[i] = at_start[i];
  return events;
}

}  // namespace surefoot
