#pragma once

#include <optional>
#include <span>
#include <string>

#include "playground/scenes/background.hpp"
#include "playground/scenes/moment.hpp"
#include "surefoot/game/game.hpp"
#include "surefoot/reach/navigation.hpp"

namespace surefoot::playground {

/// A character that a pilot plays with the player's tuning. It follows the player or goes where it
/// is sent, in a copy of the world, so it changes nothing in the game.
class Bot {
 public:
  explicit Bot(const Game& game);

  /// After each of the game's steps.
  void step(const Game& game);
  /// Puts it beside the player.
  void rejoin(const Game& game);
  void send(Vec2 feet) { errand_ = feet; }
  void follow() { errand_.reset(); }
  /// Until it knows its way about, it stands still. This waits for that.
  void learn_level() const { survey_.wait(); }

  Actor actor() const;
  std::uint32_t level() const { return level_; }
  const std::optional<Vec2>& errand() const { return errand_; }
  std::span<const Vec2> planned_path() const;
  /// For people.
  std::string activity() const;

 private:
  void keep_graph(const Game& game);
  bool is_left_behind(const Game& game);

  std::uint32_t level_;
  World world_;
  Character character_;
  Events events_{};
  Motor surveyed_motor_;
  Background<LevelSurvey> survey_;
  std::optional<reach::NavGraph> graph_;
  std::optional<reach::Pilot> pilot_;
  std::string failure_;
  std::optional<Vec2> errand_;
  Vec2 last_ground_;  ///< Of the player.
  int stranded_steps_ = 0;
};

}  // namespace surefoot::playground
