#include "surefoot/game/snapshot.hpp"

#include <cmath>
#include <string>
#include <utility>

#include "base/text.hpp"
#include "character/state_fields.hpp"
#include "game/game_data.hpp"
#include "game/setup_fields.hpp"
#include "game/world_snapshot.hpp"
#include "surefoot/game/recording.hpp"
#include "surefoot/motor/settings.hpp"
#include "world/outline.hpp"

namespace surefoot {
namespace detail {
namespace {

constexpr Action last_of(Action /*any*/) {
  return Action::custom;
}
constexpr JumpKind last_of(JumpKind /*any*/) {
  return JumpKind::forced;
}
constexpr Kind last_of(Kind /*any*/) {
  return Kind::trigger;
}
constexpr Phase last_of(Phase /*any*/) {
  return Phase::restarting;
}

template <class Archive>
auto field_visitor(Archive& a) {
  return [&a](const char* /*name*/, auto& field) {
    if constexpr (std::is_enum_v<std::remove_reference_t<decltype(field)>>) {
      a.choice(field, last_of(field));
    } else {
      a.field(field);
    }
  };
}

/// A file with a right checksum may still hold a state that no run could reach.
void check_state(Reader& reader, const CharacterState& state, double tile_size) {
  const auto check = [&](bool good, std::string_view name) {
    if (!good) reader.fail(std::string(name) + " is out of range");
  };
  const double largest = 1e9 * std::max(tile_size, 1.0);
  visit_fields(state, [&](std::string_view name, auto value) {
    if constexpr (std::is_floating_point_v<decltype(value)>) {
      check(name == "memory" || std::abs(static_cast<double>(value)) <= largest, name);
    } else if constexpr (std::is_same_v<decltype(value), std::int8_t>) {
      check(value >= -1 && value <= 1, name);
    }
  });
  for (const Vec2 size : {state.size, state.motor.asked_size}) {
    check(std::min(size.x, size.y) >= 0 && std::max(size.x, size.y) <= 101 * tile_size, "size");
  }
  check(state.size.x > 0 && state.size.y > 0, "size");
  check(state.motor.facing != 0, "motor.facing");
  check(state.motor.down != 0, "motor.down");
  check(state.zones.count <= ZoneMemory::capacity, "zones.count");
}

CharacterState read_state(Reader& reader, double tile_size) {
  CharacterState state;
  visit_fields(state, field_visitor(reader));
  check_state(reader, state, tile_size);
  return state;
}

void write_abilities(Writer& writer, const Moveset& moveset) {
  writer.list(moveset.abilities, [&](const auto& ability) {
    writer.field(std::string(ability ? ability->name() : ""));
    writer.field(ability ? ability->memory_size() : 0);
  });
}

/// Of all that gives a state's numbers their meaning.
std::uint64_t motor_fingerprint(const Motor& motor) {
  Writer writer;
  writer.field(motor.tuning().tile_size);
  writer.field(motor.tuning().step_rate);
  write_abilities(writer, motor.moveset());
  return checksum(writer.bytes());
}

Progress read_progress(Reader& reader, const GameSetup& setup) {
  Progress progress;
  visit_progress(field_visitor(reader), progress);
  const bool has_level = progress.level < setup.levels.size();
  const std::size_t markers = has_level ? setup.levels[progress.level].markers.size() : 0;
  const bool door_may_be_none = progress.phase != Phase::warping;
  if (!has_level || !(progress.checkpoint < markers || progress.checkpoint == no_marker) ||
      !(progress.door < markers || (progress.door == no_marker && door_may_be_none)) ||
      !(std::abs(progress.drift) <= 1)) {
    reader.fail("a player's progress is out of range");
  } else if (!check_point(progress.own_point, setup.levels[progress.level].tile_size)) {
    reader.fail("a player's respawn point is out of range");
  }
  return progress;
}

void write_player(Writer& writer, const GameAccess::Player& player) {
  transfer_tunings(writer, player.character.motor().moveset());
  visit_progress(field_visitor(writer), player.progress);
  writer.field(player.doomed);
  visit_fields(player.character.state(), field_visitor(writer));
}

void read_player(Reader& reader, const GameData& data, GameAccess::Player& player, bool strict) {
  const Moveset& present = player.character.motor().moveset();
  Moveset saved{.abilities = present.abilities};
  transfer_tunings(reader, saved, strict);
  if (reader.ok() && (saved.tuning != present.tuning || saved.modifiers != present.modifiers)) {
    const Result<LevelMotors> motors = make_motors(data, saved);
    require(reader, motors);
    if (motors) player.motors = *motors;
  }
  player.progress = read_progress(reader, data.setup);
  reader.field(player.doomed);
  if (!reader.ok()) return;
  take_level_motor(player);
  player.character.restore(read_state(reader, data.setup.levels[player.progress.level].tile_size));
  player.events.clear();
}

}  // namespace

std::uint64_t fingerprint(const GameSetup& setup, double step_rate) {
  Writer writer;
  writer.list(setup.levels, [&](const Level& level) { transfer(writer, level); });
  writer.list(setup.players, [&](const Moveset& moveset) { write_abilities(writer, moveset); });
  writer.field(setup.first_level);
  writer.field(step_rate);
  transfer(writer, setup.rules);
  return checksum(writer.bytes());
}

}  // namespace detail

Bytes save(const Character& character) {
  detail::Writer writer;
  writer.field(detail::motor_fingerprint(character.motor()));
  detail::visit_fields(character.state(), detail::field_visitor(writer));
  return seal(detail::character_file, writer.bytes());
}

Status load(Character& character, std::span<const std::uint8_t> bytes) {
  const auto fields = unseal(detail::character_file, bytes);
  if (!fields) return fields.error();
  detail::Reader reader(*fields);
  std::uint64_t saved_for = 0;
  reader.field(saved_for);
  if (saved_for != detail::motor_fingerprint(character.motor())) {
    return detail::invalid(
        "the snapshot is of a character with another tile size, step rate or abilities");
  }
  const CharacterState state = detail::read_state(reader, character.motor().tuning().tile_size);
  Status read = reader.finish(detail::character_file);
  if (read) character.restore(state);
  return read;
}

Bytes save(const Game& game) {
  using Access = detail::GameAccess;
  const detail::GameData& data = Access::data(game);
  detail::Writer writer;
  writer.field(data.fingerprint);
  writer.field(physics_version());
  writer.field(game.step_number());
  writer.field(game.world(0).step_number());
  for (std::size_t level = 0; level < data.first_worlds.size(); ++level) {
    write_changes(writer, game.world(level), data.first_worlds[level], data.colliders[level]);
  }
  for (const Access::Player& player : Access::players(game)) detail::write_player(writer, player);
  for (const std::uint64_t word : Access::collected(game)) writer.field(word);
  return seal(detail::game_file, writer.bytes());
}

Status load(Game& game, std::span<const std::uint8_t> bytes) {
  using Access = detail::GameAccess;
  const auto fields = unseal(detail::game_file, bytes);
  if (!fields) return fields.error();
  const detail::GameData& data = Access::data(game);
  detail::Reader reader(*fields);
  std::uint64_t saved_for = 0;
  reader.field(saved_for);
  if (saved_for != data.fingerprint) {
    return detail::invalid(
        "the snapshot is of a game with other levels, rules, players or abilities");
  }

  Game loaded = game;
  std::uint32_t physics = 0;
  std::uint64_t world_step = 0;
  reader.field(physics);
  reader.field(Access::step_number(loaded));
  reader.field(world_step);
  for (std::size_t level = 0; level < data.first_worlds.size(); ++level) {
    World& world = Access::worlds(loaded)[level] = data.first_worlds[level];
    world.set_step_number(world_step);
    read_changes(reader, world, data.colliders[level]);
  }
  for (Access::Player& player : Access::players(loaded)) {
    detail::read_player(reader, data, player, physics == physics_version());
  }
  for (std::uint64_t& word : Access::collected(loaded)) reader.field(word);
  Access::is_new(loaded) = false;

  Status read = reader.finish(detail::game_file);
  if (read) game = std::move(loaded);
  return read;
}

}  // namespace surefoot
