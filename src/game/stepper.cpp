#include "surefoot/game/stepper.hpp"

#include <algorithm>
#include <type_traits>

#include "game/game_state.hpp"

namespace surefoot {

using detail::GameAccess;
using detail::GameState;

static_assert(std::is_trivially_copyable_v<PlayerState>);

namespace {

/// Each change takes two words. A word of 0 ends the list.
void pack_changes(const detail::Changes& changes, PlayerState& state) {
  state.mechanisms = {};
  std::size_t word = 0;
  for (const detail::Change& change : changes.all()) {
    if (word == state.mechanisms.size()) return;
    state.mechanisms[word++] = std::uint64_t{change.steps} << 32U |
                               std::uint64_t{change.level} << 4U |
                               static_cast<std::uint64_t>(change.type);
    state.mechanisms[word++] = change.key;
  }
}

void unpack_changes(const PlayerState& state, detail::Changes& changes) {
  changes.all().clear();
  for (std::size_t word = 0; word < state.mechanisms.size() && state.mechanisms[word] != 0;
       word += 2) {
    const std::uint64_t packed = state.mechanisms[word];
    changes.all().push_back({.type = static_cast<detail::Change::Type>(packed & 15U),
                             .level = static_cast<std::uint32_t>(packed) >> 4U,
                             .key = state.mechanisms[word + 1],
                             .steps = static_cast<std::uint32_t>(packed >> 32U)});
  }
}

void load_player(const PlayerState& player, const std::vector<std::uint64_t>& first_collected,
                 Game& game) {
  GameState& state = GameAccess::state(game);
  const Progress& before = state.actors[0].progress;
  const bool same_motor =
      before.level == player.progress.level && before.grants == player.progress.grants;
  state.characters[0].character.restore(player.character);
  state.actors[0].progress = player.progress;
  if (!same_motor) take_motor(GameAccess::data(game), state, 0);
  state.world_step = player.step;
  state.collected = first_collected;
  std::ranges::copy(player.collected, state.collected.begin());
  unpack_changes(player, state.changes);
}

}  // namespace

Stepper::Stepper(const Game& game, std::size_t player)
    : game_(game),
      start_{game.character(player).state(), game.progress(player), game.world(0).step_number()},
      first_collected_(GameAccess::state(game).collected) {
  game_ = detail::search_game(game, player, false);
  first_collected_.resize(std::max(first_collected_.size(), start_.collected.size()));
  std::copy_n(first_collected_.begin(), start_.collected.size(), start_.collected.begin());
  GameAccess::state(game_).collected = first_collected_;
  pack_changes(GameAccess::state(game).changes, start_);
}

const World& Stepper::world(const PlayerState& state) {
  load_player(state, first_collected_, game_);
  return detail::search_world(game_);
}

Events Stepper::step(PlayerState& state, const Input& input) {
  load_player(state, first_collected_, game_);
  detail::step_search(game_, input);

  const GameState& alone = GameAccess::state(game_);
  state.character = alone.characters[0].character.state();
  state.progress = alone.actors[0].progress;
  state.step = alone.world_step;
  std::copy_n(alone.collected.begin(), state.collected.size(), state.collected.begin());
  if (state.mechanisms[0] != 0 || !alone.changes.all().empty()) pack_changes(alone.changes, state);
  return alone.actors[0].events;
}

}  // namespace surefoot
