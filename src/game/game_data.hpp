#pragma once

#include <memory>
#include <span>
#include <vector>

#include "surefoot/game/game.hpp"

namespace surefoot::detail {

inline constexpr std::size_t most_players = 256;

/// What the copies of a game share.
struct GameData {
  GameSetup setup;
  double step_rate;
  Rules rules;
  std::uint64_t fingerprint = 0;
  std::vector<LevelColliders> colliders{};
  std::vector<World> first_worlds{};
};

/// Of all that a snapshot leaves out and relies on.
std::uint64_t fingerprint(const GameSetup& setup, double step_rate);

using LevelMotors = std::shared_ptr<const std::vector<Motor>>;

/// A motor for each level. Levels of one tile size share theirs.
Result<LevelMotors> make_motors(const GameData& data, const Moveset& moveset);

struct GameAccess {
  using Player = Game::Player;

  static const GameData& data(const Game& game) { return *game.data_; }
  /// True until it has stepped, taken a command or been loaded.
  static auto& is_new(auto& game) { return game.is_new_; }
  static auto& worlds(auto& game) { return game.worlds_; }
  static auto& players(auto& game) { return game.players_; }
  static auto& collected(auto& game) { return game.collected_; }
  static auto& step_number(auto& game) { return game.step_number_; }
};

/// Gives the character the motor for the player's level, which may be of another tile size.
void take_level_motor(GameAccess::Player& player);

/// A player of a `Game` or a `Stepper`, with the world and motor of the level that it is in.
struct PlayerView {
  const World& world;
  const Motor& motor;
  CharacterState& state;
  Progress& progress;
};

/// Puts the body at rest there.
void place_player(const PlayerView& player, Vec2 feet);

/// The rest of a player's step after `Rules::before_step`, in a world that has stepped.
void follow_orders(const Rules& rules, const PlayerView& player, std::span<std::uint64_t> collected,
                   const Input& input, const Orders& orders, Events& events);

/// Calls `visit(name, field...)` for each field, in the order of the serialised form.
template <class Visit, class... Each>
void visit_progress(Visit&& visit, Each&... progress) {
  visit("level", progress.level...);
  visit("checkpoint", progress.checkpoint...);
  visit("door", progress.door...);
  visit("steps_left", progress.steps_left...);
  visit("phase", progress.phase...);
  visit("up_held", progress.up_held...);
  visit("has_own_point", progress.has_own_point...);
  visit("own_point.x", progress.own_point.x...);
  visit("own_point.y", progress.own_point.y...);
  visit("drift", progress.drift...);
}

}  // namespace surefoot::detail
