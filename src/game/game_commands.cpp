#include <string>
#include <utility>
#include <variant>

#include "game/game_data.hpp"

namespace surefoot {
namespace {

Error no_such(const char* noun, std::uint32_t index) {
  return {ErrorCode::not_found, std::string("there is no ") + noun + " " + std::to_string(index)};
}

struct CommandRunner {
  using Access = detail::GameAccess;

  Game& game;

  Result<Access::Player*> find_player(std::uint32_t index) const {
    if (index >= game.player_count()) return no_such("player", index);
    return &Access::players(game)[index];
  }

  Result<ColliderId> find_collider(std::uint32_t level,
                                   std::vector<ColliderId> LevelColliders::*list, const char* noun,
                                   std::uint32_t index) const {
    if (level >= game.setup().levels.size()) return no_such("level", level);
    const std::vector<ColliderId>& ids = game.colliders(level).*list;
    if (index >= ids.size()) return no_such(noun, index);
    return ids[index];
  }

  Status operator()(const command::ToPlayer& order) const {
    const auto player = find_player(order.player);
    if (!player) return player.error();
    Progress& progress = (*player)->progress;
    Status applied = (*player)->character.apply(game.world(progress.level), order.command);
    const auto* point = std::get_if<command::SetRespawnPoint>(&order.command);
    if (applied && point != nullptr) Rules::set_respawn_point(progress, point->position);
    return applied;
  }

  Status operator()(const command::SetTile& edit) const {
    const auto grid = find_collider(edit.level, &LevelColliders::grids, "grid", edit.grid);
    if (!grid) return grid.error();
    return Access::worlds(game)[edit.level].set_tile(*grid, edit.column, edit.row, edit.tile);
  }

  Status operator()(const command::MovePlatform& move) const {
    const auto id =
        find_collider(move.level, &LevelColliders::platforms, "platform", move.platform);
    if (!id) return id.error();
    return Access::worlds(game)[move.level].move_platform(*id, move.position);
  }

  Status operator()(const command::TeleportPlatform& move) const {
    const auto id =
        find_collider(move.level, &LevelColliders::platforms, "platform", move.platform);
    if (!id) return id.error();
    return Access::worlds(game)[move.level].teleport_platform(*id, move.position);
  }

  Status operator()(const command::Retune& retune) const {
    const auto found = find_player(retune.player);
    if (!found) return found.error();
    Access::Player& player = **found;
    Moveset moveset = player.character.motor().moveset();
    moveset.tuning = retune.tuning;
    if (!retune.modifiers.empty()) moveset.modifiers = retune.modifiers;
    Result<detail::LevelMotors> motors = detail::make_motors(Access::data(game), moveset);
    if (!motors) return motors.error();
    player.motors = *std::move(motors);
    return player.character.set_motor((*player.motors)[player.progress.level]);
  }

  Status operator()(const command::Kill& kill) const {
    const auto player = find_player(kill.player);
    if (!player) return player.error();
    (*player)->doomed = true;
    return {};
  }

  Status operator()(const command::Restart& /*restart*/) const {
    for (Access::Player& player : Access::players(game))
      game.rules().begin_restart(player.progress);
    return {};
  }
};

}  // namespace

Status Game::apply(const GameCommand& command) {
  Status applied = std::visit(CommandRunner{*this}, command);
  if (applied) is_new_ = false;
  return applied;
}

}  // namespace surefoot
