#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "soak/script.hpp"

namespace surefoot::testing {

/// Decides what a trial's players press, and what its game does to them. Steps count from 0.
class Director {
 public:
  virtual ~Director() = default;
  virtual std::size_t steps() const = 0;
  /// Returns the command that comes before this step: a tile edit, or one for the first character.
  virtual std::optional<GameCommand> command(std::size_t step, const Character& first) = 0;
  virtual Input input(std::size_t step, std::size_t player) = 0;
};

class RandomDirector : public Director {
 public:
  /// The scene must outlive the director.
  RandomDirector(std::uint64_t seed, const RandomScene& scene);
  std::size_t steps() const override;
  std::optional<GameCommand> command(std::size_t step, const Character& first) override;
  Input input(std::size_t step, std::size_t player) override;

 private:
  const TileGrid& grid_;
  Random random_;
  std::vector<RandomPlayer> players_;
};

class ScriptedDirector : public Director {
 public:
  /// The script must outlive the director.
  explicit ScriptedDirector(const Script& script) : script_(script) {}
  std::size_t steps() const override;
  std::optional<GameCommand> command(std::size_t step, const Character& first) override;
  Input input(std::size_t step, std::size_t player) override;

 private:
  const Script& script_;
};

}  // namespace surefoot::testing
