#include <string>
#include <utility>
#include <variant>

#include "game/game_state.hpp"

namespace surefoot {
namespace {

Error no_such(const char* noun, std::uint32_t index) {
  return {ErrorCode::not_found, std::string("there is no ") + noun + " " + std::to_string(index)};
}

struct CommandRunner {
  const Game& game;
  detail::GameState& state;

  Status check_player(std::uint32_t index) const {
    return index < game.player_count() ? Status{} : no_such("player", index);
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
    if (Status status = check_player(order.player); !status) return status;
    Progress& progress = state.players[order.player].progress;
    Character& character = state.characters[order.player].character;
    Status applied = character.apply(game.world(progress.level), order.command);
    const auto* point = std::get_if<command::SetRespawnPoint>(&order.command);
    if (applied && point != nullptr) Rules::set_respawn_point(progress, point->position);
    return applied;
  }

  Status operator()(const command::SetTile& edit) const {
    const auto grid = find_collider(edit.level, &LevelColliders::grids, "grid", edit.grid);
    if (!grid) return grid.error();
    return state.worlds[edit.level].set_tile(*grid, edit.column, edit.row, edit.tile);
  }

  Status operator()(const command::MovePlatform& move) const {
    const auto id =
        find_collider(move.level, &LevelColliders::platforms, "platform", move.platform);
    if (!id) return id.error();
    return state.worlds[move.level].move_platform(*id, move.position);
  }

  Status operator()(const command::TeleportPlatform& move) const {
    const auto id =
        find_collider(move.level, &LevelColliders::platforms, "platform", move.platform);
    if (!id) return id.error();
    return state.worlds[move.level].teleport_platform(*id, move.position);
  }

  Status operator()(const command::Retune& retune) const {
    if (Status status = check_player(retune.player); !status) return status;
    detail::PlayerCharacter& player = state.characters[retune.player];
    Moveset moveset = player.character.motor().moveset();
    moveset.tuning = retune.tuning;
    if (!retune.modifiers.empty()) moveset.modifiers = retune.modifiers;
    Result<detail::LevelMotors> motors = make_motors(detail::GameAccess::data(game), moveset);
    if (!motors) return motors.error();
    player.motors = *std::move(motors);
    return player.character.set_motor((*player.motors)[game.progress(retune.player).level]);
  }

  Status operator()(const command::Kill& kill) const {
    if (Status status = check_player(kill.player); !status) return status;
    state.players[kill.player].kill_pending = true;
    return {};
  }

  Status operator()(const command::Restart& /*restart*/) const {
    for (detail::Player& player : state.players) game.rules().begin_restart(player.progress);
    return {};
  }
};

}  // namespace

Status Game::apply(const GameCommand& command) {
  Status applied = std::visit(CommandRunner{*this, *state_}, command);
  if (applied) state_->is_new = false;
  return applied;
}

}  // namespace surefoot
