#include "soak/director.hpp"

#include <algorithm>
#include <cmath>

namespace surefoot::testing {
namespace {

constexpr std::size_t steps_per_trial = 1500;

}  // namespace

RandomDirector::RandomDirector(std::uint64_t seed, const RandomScene& scene)
    : grid_(scene.level.grids[0]), random_(~seed) {
  for (std::size_t i = 0; i < scene.spawns.size(); ++i) players_.emplace_back(random_.bits());
}

std::size_t RandomDirector::steps() const {
  return steps_per_trial;
}

std::optional<GameCommand> RandomDirector::command(std::size_t /*step*/, const Character& first) {
  if (!random_.chance(0.01)) return {};
  const double scale = random_.chance(0.2) ? 3000 : 25;
  const Vec2 kick{random_.between(-scale, scale), random_.between(-scale, scale)};
  const Vec2 size{random_.between(0.3, 1.6), random_.between(0.5, 2.2)};
  const int column = random_.below(grid_.width);
  const int row = random_.below(grid_.height);
  const Vec2 at = grid_.origin + Vec2{1 + column * 0.75, 3 + row * 0.75};
  switch (random_.below(7)) {
    case 0:
    case 1:
      return command::ToPlayer{0, command::Knockback{kick, 0.2}};
    case 2:
      return command::ToPlayer{0, command::Resize{size}};
    case 3:
      return command::ToPlayer{0, command::Teleport{at}};
    case 4:
      return command::ToPlayer{0, command::ForceJump{std::abs(kick.y)}};
    case 5:
      if (first.state().motor.down > 0 && !random_.chance(0.3)) return {};
      return command::ToPlayer{0, command::FlipGravity{}};
    default:
      return command::SetTile{0, 0, column, row, static_cast<TileId>(random_.below(5))};
  }
}

Input RandomDirector::input(std::size_t /*step*/, std::size_t player) {
  return players_[player].next();
}

std::size_t ScriptedDirector::steps() const {
  return script_.trace.size();
}

std::optional<GameCommand> ScriptedDirector::command(std::size_t step, const Character& /*first*/) {
  const auto due = std::ranges::find(script_.commands, step, &TimedCommand::step);
  if (due == script_.commands.end()) return {};
  return due->command;
}

Input ScriptedDirector::input(std::size_t step, std::size_t player) {
  return script_.inputs.at(step * script_.scene.spawns.size() + player);
}

}  // namespace surefoot::testing
