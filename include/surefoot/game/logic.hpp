#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "surefoot/base/input.hpp"
#include "surefoot/base/result.hpp"
#include "surefoot/game/commands.hpp"

namespace surefoot {

class Game;

/// What your logic sees and may change at the end of a step.
class LogicContext {
 public:
  LogicContext(Game& running, std::span<const Input> step_inputs, std::span<double> own_memory)
      : game(running), inputs(step_inputs), memory(own_memory), running_(running) {}

  const Game& game;               ///< Its events are those of this step.
  std::span<const Input> inputs;  ///< There is one for each player.
  std::span<double> memory;       ///< These are zero at first, and after a restart.

  /// As `Game::apply`. It is not recorded, because a replay runs your logic again.
  Status apply(const GameCommand& command);
  /// As `command::SetFlag`, without making a string.
  Status set_flag(std::string_view flag, bool on);
  /// Sets what a character that is not a player holds from the next step on. `character` is as for
  /// `Game::character`. Any other index is a mistake, and aborts.
  void drive(std::size_t character, const Input& input);

 private:
  Game& running_;
};

/// Your own part of a game: health, scores, enemies. Copies of a game and threads share it, so keep
/// all that changes in `LogicContext::memory`. That is saved, hashed, recorded and rolled back.
class Logic {
 public:
  virtual ~Logic() = default;

  /// A recording holds this name in place of the logic.
  virtual std::string_view name() const = 0;
  /// How many numbers it keeps, up to 65,536.
  virtual std::size_t memory_size() const { return 0; }
  /// How many of the first of those decide where a player can go. The checker tells states apart by
  /// them, so leave out scores and clocks.
  virtual std::size_t searched_size() const { return 0; }

  /// Runs last in every step, after the characters have moved and the rules have judged them.
  virtual void step(LogicContext& context) const = 0;
};

}  // namespace surefoot
