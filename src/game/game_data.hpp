#pragma once

#include <memory>
#include <span>
#include <vector>

#include "surefoot/game/game.hpp"

namespace surefoot::detail {

/// What the copies of a game share.
struct GameData {
  GameSetup setup;
  double step_rate;
  Rules rules;
  std::vector<LevelColliders> colliders{};
  std::vector<World> first_worlds{};
};

using LevelMotors = std::shared_ptr<const std::vector<Motor>>;

/// A motor for each level. Levels of one tile size share theirs.
Result<LevelMotors> make_motors(const GameData& data, const Moveset& moveset);

struct GameAccess {
  using Player = Game::Player;

  static const GameData& data(const Game& game) { return *game.data_; }
  static auto& worlds(auto& game) { return game.worlds_; }
  static auto& players(auto& game) { return game.players_; }
  static auto& collected(auto& game) { return game.collected_; }
  static auto& step_number(auto& game) { return game.step_number_; }
};

/// The first half of a player's step. It may change the player's level.
Orders begin_player_step(const Rules& rules, GameAccess::Player& player, const Input& input,
                         Events& events);
/// The second half, in the world of that level, which has stepped.
void end_player_step(const Rules& rules, GameAccess::Player& player, const World& world,
                     std::span<std::uint64_t> collected, const Input& input, const Orders& orders,
                     Events& events);

/// Calls `visit(name, field)` for each field, in the order of the serialised form.
template <class AnyProgress, class Visit>
void visit_progress(AnyProgress& progress, Visit&& visit) {
  visit("level", progress.level);
  visit("checkpoint", progress.checkpoint);
  visit("door", progress.door);
  visit("steps_left", progress.steps_left);
  visit("phase", progress.phase);
  visit("up_held", progress.up_held);
  visit("drift", progress.drift);
}

}  // namespace surefoot::detail
