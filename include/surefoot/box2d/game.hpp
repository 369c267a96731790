#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "surefoot/box2d/character.hpp"
#include "surefoot/box2d/level_bodies.hpp"
#include "surefoot/game/game.hpp"

namespace surefoot::detail::on_box2d {
struct GameData;
}

namespace surefoot::box2d {

/// Levels and their rules for one player on a rigid body, in a Box2D world of its own in which a
/// tile is a metre and crates fall as the player does. Entering a level or restarting puts its
/// crates and tiles back, and ends the life of what `character` and `bodies` returned.
class Game {
 public:
  /// Fails as `surefoot::Game::make` and `LevelBodies::make` do, or with more than one player, a
  /// logic or other characters.
  static Result<Game> make(GameSetup setup);

  Game(Game&& other) noexcept;
  Game& operator=(Game&& other) noexcept;
  ~Game();

  const Events& step(const Input& input);
  /// Fails, and changes nothing, as in `surefoot::Game`, or for a level that the player is not in.
  Status apply(const GameCommand& command);

  std::uint64_t step_number() const;
  double step_rate() const;

  const Character& character() const;
  const Progress& progress() const;
  const Events& events() const;  ///< Of the last step.
  double fade() const;
  /// Whether this pickup has been taken or this goal reached.
  bool is_collected(std::uint32_t level, std::uint32_t marker) const;
  /// These four are as in `surefoot::Game`.
  bool is_present(std::uint32_t level, std::uint32_t marker) const;
  bool is_pressed(std::uint32_t level, std::uint32_t marker) const;
  bool flag(std::string_view name) const;
  const Level& level(std::size_t level) const;

  const GameSetup& setup() const;
  /// Of the level that the player is in.
  const LevelBodies& bodies() const;

 private:
  explicit Game(std::unique_ptr<detail::on_box2d::GameData> data);

  std::unique_ptr<detail::on_box2d::GameData> data_;
};

}  // namespace surefoot::box2d
