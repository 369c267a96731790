#include <string>
#include <utility>
#include <variant>

#include "base/text.hpp"
#include "game/mechanisms.hpp"
#include "world/world_data.hpp"

namespace surefoot {
namespace {

Error no_such(const char* noun, std::uint32_t index) {
  return {ErrorCode::not_found, std::string("there is no ") + noun + " " + std::to_string(index)};
}

struct CommandRunner {
  const Game& game;
  detail::GameState& state;
  const detail::GameData& data = detail::GameAccess::data(game);

  Status check_player(std::uint32_t index) const {
    return index < game.character_count() ? Status{} : no_such("player", index);
  }

  Result<ColliderId> find_collider(std::uint32_t level,
                                   std::vector<ColliderId> LevelColliders::*list, const char* noun,
                                   std::uint32_t index) const {
    if (level >= game.setup().levels.size()) return no_such("level", level);
    const std::vector<ColliderId>& ids = game.colliders(level).*list;
    if (index >= ids.size()) return no_such(noun, index);
    return ids[index];
  }

  Result<ColliderId> find_movable_platform(std::uint32_t level, std::uint32_t index) const {
    Result<ColliderId> id = find_collider(level, &LevelColliders::platforms, "platform", index);
    if (!id) return id;
    const Status free = detail::check_not_waiting(game.level(level), index);
    return free ? id : free.error();
  }

  Status operator()(const command::ToPlayer& order) const {
    if (Status status = check_player(order.player); !status) return status;
    Progress& progress = state.actors[order.player].progress;
    Character& character = state.characters[order.player].character;
    Status applied = character.apply(state.worlds[progress.level], order.command);
    const auto* point = std::get_if<command::SetRespawnPoint>(&order.command);
    if (applied && point != nullptr) Rules::set_respawn_point(progress, point->position);
    return applied;
  }

  Status operator()(const command::SetTile& edit) const {
    const auto grid = find_collider(edit.level, &LevelColliders::grids, "grid", edit.grid);
    if (!grid) return grid.error();
    Status set = state.worlds[edit.level].set_tile(*grid, edit.column, edit.row, edit.tile);
    if (!set || !data.mechanisms[edit.level].has_removable_parts) return set;
    // The new tile is whole, whatever had happened to the old one.
    const detail::WorldData& world = detail::WorldAccess::data(state.worlds[edit.level]);
    const detail::PartKey cell =
        detail::cell_key(*(*world.grids)[world.find(*grid)->place], edit.column, edit.row);
    state.changes.erase({detail::Change::Type::crumbling, edit.level, cell});
    state.changes.erase({detail::Change::Type::gone, edit.level, cell});
    update_world(data, state, edit.level);
    return {};
  }

  Status operator()(const command::MovePlatform& move) const {
    const auto id = find_movable_platform(move.level, move.platform);
    if (!id) return id.error();
    return state.worlds[move.level].move_platform(*id, move.position);
  }

  Status operator()(const command::TeleportPlatform& move) const {
    const auto id = find_movable_platform(move.level, move.platform);
    if (!id) return id.error();
    return state.worlds[move.level].teleport_platform(*id, move.position);
  }

  Status operator()(const command::TurnPlatform& turn) const {
    const auto id = find_movable_platform(turn.level, turn.platform);
    if (!id) return id.error();
    return state.worlds[turn.level].turn_platform(*id, turn.degrees);
  }

  Status operator()(const command::Retune& retune) const {
    if (Status status = check_player(retune.player); !status) return status;
    detail::ActorBody& player = state.characters[retune.player];
    Moveset moveset = (*player.motors)[0].moveset();
    moveset.tuning = retune.tuning;
    if (!retune.modifiers.empty()) moveset.modifiers = retune.modifiers;
    Result<detail::LevelMotors> motors =
        make_motors(data, moveset, retune.player < game.player_count());
    if (!motors) return motors.error();
    player.motors = *std::move(motors);
    return player.character.set_motor(motor_in_force(data, state, retune.player));
  }

  Status operator()(const command::Kill& kill) const {
    if (kill.player >= game.player_count()) return no_such("player", kill.player);
    state.actors[kill.player].kill_pending = true;
    return {};
  }

  Status operator()(const command::Restart& /*restart*/) const {
    for (std::size_t i = 0; i < game.player_count(); ++i)
      game.rules().begin_restart(state.actors[i].progress);
    return {};
  }

  Status operator()(const command::SetFlag& order) const {
    return change_flag(order.flag, order.on);
  }

  Status operator()(const command::SetEnabled& order) const {
    if (order.level >= state.worlds.size()) return no_such("level", order.level);
    if (!state.worlds[order.level].contains(order.collider)) {
      return Error{ErrorCode::stale_handle,
                   "the id names no collider of level " + std::to_string(order.level)};
    }
    const detail::Change off{detail::Change::Type::disabled, order.level,
                             detail::collider_key(order.collider.index)};
    if (order.enabled) {
      state.changes.erase(off);
    } else {
      state.changes.set(off);
    }
    update_world(data, state, order.level);
    return {};
  }

  Status change_flag(std::string_view name, bool on) const {
    Status changed = set_flag(data, state, name, on);
    for (std::uint32_t level = 0; level < state.worlds.size(); ++level)
      update_world(data, state, level);
    return changed;
  }
};

}  // namespace

Status Game::apply(const GameCommand& command) {
  Status applied = std::visit(CommandRunner{*this, *state_}, command);
  if (applied) state_->is_new = false;
  return applied;
}

Status LogicContext::apply(const GameCommand& command) {
  return running_.apply(command);
}

Status LogicContext::set_flag(std::string_view flag, bool on) {
  return CommandRunner{running_, detail::GameAccess::state(running_)}.change_flag(flag, on);
}

void LogicContext::drive(std::size_t character, const Input& input) {
  detail::expect(character >= game.player_count() && character < game.character_count(),
                 "only a character that is not a player can be driven");
  detail::GameAccess::state(running_).actors[character].driven_input = input;
}

}  // namespace surefoot
