#include "compatibility/contents.hpp"

#include <sstream>
#include <variant>
#include <vector>

#include "compatibility/stored.hpp"
#include "compatibility/text.hpp"
#include "surefoot/motor/settings.hpp"

namespace surefoot::compatibility {
namespace {

/// No stored world has an id past these.
constexpr std::uint32_t most_colliders = 32;
constexpr std::uint32_t most_generations = 3;

/// Lists the settings that release 1 had.
const std::vector<const Setting*>& first_settings() {
  static const std::vector<const Setting*> found = [] {
    std::vector<const Setting*> rows;
    std::istringstream names(stored_text("setting_names.txt"));
    for (std::string name; names >> name;) rows.push_back(*find_setting(name));
    return rows;
  }();
  return found;
}

void write(Text& text, const Tuning& tuning) {
  std::vector<SettingValue> values;
  for (const Setting* setting : first_settings()) values.push_back(setting->get(tuning));
  text.line("tuning", values);
}

void write(Text& text, const Moveset& moveset) {
  write(text, moveset.tuning);
  for (const Tuning& modifier : moveset.modifiers) write(text, modifier);
  for (const auto& ability : moveset.abilities) text.line("ability", ability->name());
}

void write(Text& text, const Level& level) {
  text.line("level", level.name, level.tile_size, level.spawn, level.fall_limit);
  for (const TileGrid& grid : level.grids) {
    text.line("grid", grid.width, grid.height, grid.origin, grid.cell_size, grid.cells);
    for (const TileType& type : grid.types) text.line("tile type", type.surface, type.outlines);
  }
  for (const Shape& shape : level.shapes) {
    text.line("shape", shape.points, shape.surface, shape.open);
  }
  for (const Platform& platform : level.platforms) {
    const Shape& shape = platform.shape;
    text.line("platform", shape.points, shape.surface, shape.open, platform.path);
  }
  for (const Marker& marker : level.markers) {
    text.line("marker", marker.kind, marker.name, marker.area, marker.to_level, marker.to_entry,
              marker.needs_all_pickups);
  }
  for (const Crate& crate : level.crates) text.line("crate", crate.area, crate.mass, crate.pinned);
}

void write(Text& text, const MotorState& motor) {
  text.line("motor", motor.velocity, motor.held, motor.vetoed, motor.action, motor.facing,
            motor.down, motor.zones, motor.ability, motor.modifier, motor.crouched,
            motor.jump_forced);
  const Contacts& contacts = motor.contacts;
  text.line("contacts", contacts.ground, contacts.one_way, contacts.ceiling, contacts.wall,
            contacts.ground_tag, contacts.ground_collider, contacts.ground_normal,
            contacts.ground_velocity, contacts.grip, contacts.bounce);
  text.jump_and_dash(motor.jump, motor.dash);
  const WallState& wall = motor.wall;
  text.line("wall", wall.side, wall.jump_side, wall.climbable, wall.ledge_side, wall.away_steps,
            wall.hang_steps, wall.lock_left, wall.regrab_left, wall.stamina_used);
  text.line("timers", motor.knockback_left, motor.input_lock_left, motor.retention_left,
            motor.lift_left, motor.modifier_left);
  text.line("speeds", motor.sprint_blend, motor.launch_speed, motor.retained_speed, motor.lift);
  text.line("requests", motor.asked_size, motor.respawn_point);
}

void write(Text& text, const Character& character) {
  const CharacterState& state = character.state();
  text.line("character", state.position, state.previous, state.size, state.mask, state.collider);
  const Footing& footing = state.footing;
  text.line("footing", footing.carrier, footing.revision, footing.dropped, footing.embedded,
            footing.crushed);
  write(text, state.motor);
  text.line("zones", state.flow, state.zones.count, state.zones.kinds, state.zones.tags);
  text.line("memory", state.memory);
  text.line("character hash", hash(state));
}

void write_colliders(Text& text, const World& world) {
  text.line("moment", world.step_number(), world.hash());
  for (std::uint32_t index = 0; index < most_colliders; ++index) {
    for (std::uint32_t generation = 1; generation <= most_generations; ++generation) {
      const ColliderId id{index, generation};
      if (const Result<PlatformPose> pose = world.platform(id)) {
        text.line("moving collider", id, pose->position, pose->previous, pose->velocity);
      } else if (world.contains(id)) {
        text.line("fixed collider", id);
      }
    }
  }
}

void write(Text& text, const World& world) {
  const WorldSettings& settings = world.settings();
  text.line("world", settings.tile_size, settings.step_rate, settings.y_up, settings.fall_limit);
  write_colliders(text, world);

  // Pending moves, paths and free ids show only in what happens next.
  World later = world;
  later.step();
  write_colliders(text, later);
  text.line("next id", *later.add_shape({corners({{0, 0}, {1, 1}})}));
}

void write(Text& text, const Command& any) {
  text.line("character command", any.index());
  if (const auto* knockback = std::get_if<command::Knockback>(&any)) {
    text.line("knockback", knockback->velocity, knockback->lock_seconds);
  } else if (const auto* jump = std::get_if<command::ForceJump>(&any)) {
    text.line("force jump", jump->speed);
  } else if (const auto* teleport = std::get_if<command::Teleport>(&any)) {
    text.line("teleport", teleport->position, teleport->keep_velocity);
  } else if (const auto* resize = std::get_if<command::Resize>(&any)) {
    text.line("resize", resize->size);
  } else if (const auto* modifier = std::get_if<command::ApplyModifier>(&any)) {
    text.line("apply modifier", modifier->index, modifier->seconds);
  } else if (const auto* lock = std::get_if<command::LockInput>(&any)) {
    text.line("lock input", lock->seconds);
  } else if (const auto* veto = std::get_if<command::Veto>(&any)) {
    text.line("veto", veto->actions);
  } else if (const auto* point = std::get_if<command::SetRespawnPoint>(&any)) {
    text.line("set respawn point", point->position);
  }
}

void write(Text& text, const TimedCommand& timed) {
  const GameCommand& any = timed.command;
  text.line("game command", timed.step, any.index());
  if (const auto* to_player = std::get_if<command::ToPlayer>(&any)) {
    text.line("to player", to_player->player);
    write(text, to_player->command);
  } else if (const auto* edit = std::get_if<command::SetTile>(&any)) {
    text.line("set tile", edit->level, edit->grid, edit->column, edit->row, edit->tile);
  } else if (const auto* move = std::get_if<command::MovePlatform>(&any)) {
    text.line("move platform", move->level, move->platform, move->position);
  } else if (const auto* teleport = std::get_if<command::TeleportPlatform>(&any)) {
    text.line("teleport platform", teleport->level, teleport->platform, teleport->position);
  } else if (const auto* retune = std::get_if<command::Retune>(&any)) {
    text.line("retune", retune->player);
    write(text, Moveset{retune->tuning, retune->modifiers});
  } else if (const auto* kill = std::get_if<command::Kill>(&any)) {
    text.line("kill", kill->player);
  }
}

void write(Text& text, const Game& game) {
  text.line("game", game.step_number(), game.step_rate(), game.hash());
  for (std::uint32_t level = 0; level < game.setup().levels.size(); ++level) {
    write(text, game.world(level));
    for (std::uint32_t marker = 0; marker < game.level(level).markers.size(); ++marker) {
      if (game.is_collected(level, marker)) text.line("collected", marker);
    }
  }
  for (std::size_t player = 0; player < game.player_count(); ++player) {
    const Progress& progress = game.progress(player);
    text.line("progress", progress.level, progress.checkpoint, progress.door, progress.steps_left,
              progress.phase, progress.up_held, progress.has_own_point, progress.own_point,
              progress.drift);
    write(text, game.character(player).motor().moveset());
    write(text, game.character(player));
  }
}

void write(Text& text, const Recording& recording) {
  const GameSetup& setup = recording.setup;
  const RuleSettings& rules = setup.rules;
  text.line("recording", recording.physics, setup.first_level, setup.step_rate);
  text.line("rules", rules.death_time, rules.warp_time, rules.restart_time, rules.fade_in_time,
            rules.warp_braking_rate, rules.restart_at_goal);
  for (const Level& level : setup.levels) write(text, level);
  for (const Moveset& moveset : setup.players) write(text, moveset);
  if (!recording.start.empty()) write(text, Replay::make(recording)->game());

  // An input is listed when it differs from the same player's on the step before.
  const std::size_t players = setup.players.size();
  for (std::size_t i = 0; i < recording.inputs.size(); ++i) {
    const Input& input = recording.inputs[i];
    if (i >= players && input == recording.inputs[i - players]) continue;
    text.line("input", i / players, i % players, input.held, input.pressed, input.stick,
              input.look);
  }
  for (const TimedCommand& timed : recording.commands) write(text, timed);
  text.line("step hashes", recording.hashes);
}

template <class Value>
std::string written(const Value& value) {
  Text text;
  write(text, value);
  return text.str();
}

}  // namespace

std::string contents(const Tuning& tuning) {
  return written(tuning);
}

std::string contents(const Level& level) {
  return written(level);
}

std::string contents(const Character& character) {
  return written(character);
}

std::string contents(const World& world) {
  return written(world);
}

std::string contents(const Game& game) {
  return written(game);
}

std::string contents(const Recording& recording) {
  return written(recording);
}

std::uint64_t text_hash(const std::string& text) {
  std::uint64_t value = 0xCBF29CE484222325U;
  for (const char letter : text)
    value = (value ^ static_cast<std::uint8_t>(letter)) * 0x100000001B3U;
  return value;
}

}  // namespace surefoot::compatibility
