#include "surefoot/game/snapshot.hpp"

#include <cmath>
#include <string>
#include <utility>

#include "base/text.hpp"
#include "game/fields.hpp"
#include "game/mechanisms.hpp"
#include "game/world_snapshot.hpp"
#include "serial/leaves.hpp"
#include "surefoot/game/recording.hpp"
#include "surefoot/motor/settings.hpp"
#include "world/world_data.hpp"

namespace surefoot {
namespace detail {
namespace {

/// A file with a right checksum may still hold a state that no run could reach.
void check_state(Reader& reader, const CharacterState& state, double tile_size) {
  const auto check = [&](bool good, std::string_view name) {
    if (!good) reader.fail(std::string(name) + " is out of range");
  };
  const double largest = 1e9 * std::max(tile_size, 1.0);
  for_each_leaf(state, [&](const FieldPath& path, auto value) {
    bool good = true;
    if constexpr (std::is_floating_point_v<decltype(value)>) {
      // The numbers that users' abilities keep may be anything.
      const bool is_memory = path.parent != nullptr && path.parent->name == "memory";
      const bool is_energy = path.name == "landing_energy" && std::isfinite(value);
      good = is_memory || is_energy || std::abs(static_cast<double>(value)) <= largest;
    } else if constexpr (std::is_same_v<decltype(value), std::int8_t>) {
      good = value >= -1 && value <= 1;
    }
    if (!good) check(false, path.text());
  });
  for (const Vec2 size : {state.size, state.motor.asked_size}) {
    check(std::min(size.x, size.y) >= 0 && std::max(size.x, size.y) <= 101 * tile_size, "size");
  }
  check(state.size.x > 0 && state.size.y > 0, "size");
  check(state.motor.facing != 0, "motor.facing");
  check(state.motor.down != 0, "motor.down");
  const Orientation& orientation = state.motor.orientation;
  check(orientation.turn < 4 && orientation.lean < 4 && orientation.outside <= enum_count<Gravity>,
        "motor.orientation");
  check(state.zones.count <= ZoneMemory::capacity, "zones.count");
}

CharacterState read_state(Reader& reader, double tile_size) {
  CharacterState state;
  reader.field(state);
  check_state(reader, state, tile_size);
  return state;
}

void write_abilities(Writer& writer, const Moveset& moveset) {
  writer.list(moveset.abilities, [&](const auto& ability) {
    writer.field(std::string(ability ? ability->name() : ""));
    writer.field(ability ? ability->memory_size() : 0);
  });
}

/// A checksum of all that gives a state's numbers their meaning.
std::uint64_t motor_fingerprint(const Motor& motor) {
  Writer writer;
  writer.field(motor.tuning().tile_size);
  writer.field(motor.tuning().step_rate);
  write_abilities(writer, motor.moveset());
  return writer.fingerprint();
}

Progress read_progress(Reader& reader, const GameData& data, bool is_player) {
  const GameSetup& setup = data.setup;
  const RulesData& rules = RulesAccess::data(data.rules);
  Progress progress;
  reader.field(progress);
  const bool has_level = progress.level < setup.levels.size();
  const std::size_t markers = has_level ? rules.levels[progress.level].markers.size() : 0;
  const bool door_may_be_none = progress.phase != Phase::warping;
  if (!has_level || !(progress.checkpoint < markers || progress.checkpoint == no_marker) ||
      !(progress.door < markers || (progress.door == no_marker && door_may_be_none)) ||
      progress.grants >= (is_player ? 1U << rules.grant_sets.size() : 1U) ||
      !(std::abs(progress.drift) <= 1)) {
    reader.fail("a player's progress is out of range");
  } else if (!check_point(progress.own_point, setup.levels[progress.level].tile_size)) {
    reader.fail("a player's respawn point is out of range");
  }
  return progress;
}

void write_player(Writer& writer, const GameState& state, std::size_t player) {
  const Character& character = state.characters[player].character;
  // This is the moveset without the grants.
  const Moveset& moveset = (*state.characters[player].motors)[0].moveset();
  writer.field(moveset.tuning);
  writer.field(moveset.modifiers);
  writer.field(state.actors[player].progress);
  writer.field(state.actors[player].kill_pending);
  writer.field(character.state());
  if (player >= state.player_count) writer.field(state.actors[player].driven_input);
}

void read_player(Reader& reader, const GameData& data, GameState& state, std::size_t index) {
  Actor& player = state.actors[index];
  ActorBody& body = state.characters[index];
  const bool is_player = index < state.player_count;
  const Moveset& present = (*body.motors)[0].moveset();
  Moveset saved{.abilities = present.abilities};
  reader.field(saved.tuning);
  reader.field(saved.modifiers);
  if (reader.ok() && (saved.tuning != present.tuning || saved.modifiers != present.modifiers)) {
    const Result<LevelMotors> motors = make_motors(data, saved, is_player);
    reader.require(motors);
    if (motors) body.motors = *motors;
  }
  player.progress = read_progress(reader, data, is_player);
  reader.field(player.kill_pending);
  if (!reader.ok()) return;
  take_motor(data, state, index);
  body.character.restore(read_state(reader, data.setup.levels[player.progress.level].tile_size));
  player.events.clear();
  if (is_player) return;
  player.driven_input = {};
  reader.field(player.driven_input);
}

constexpr FieldTag changes_tag{"Game", "changes"};
constexpr FieldTag memory_tag{"Game", "memory"};

bool names_something(const GameData& data, const GameState& state, const Change& change) {
  const RulesData& rules = RulesAccess::data(data.rules);
  if (change.level >= state.worlds.size()) return false;
  switch (change.type) {
    case Change::Type::none:
      return false;
    case Change::Type::flag_clock:
    case Change::Type::flag_timeout:
    case Change::Type::pickup_return:
      return change.key < rules.slots;
    case Change::Type::switch_pressed:
      return change.key < rules.levels[change.level].markers.size();
    default:
      return names_a_part(WorldAccess::data(state.worlds[change.level]), change.key,
                          change.type == Change::Type::disabled);
  }
}

void read_mechanisms(Reader& reader, const GameData& data, GameState& state) {
  std::vector<Change> changes;
  reader.added(changes_tag, changes, std::vector<Change>{});
  state.changes.all().clear();
  for (const Change& change : changes) {
    const std::vector<Change>& read = state.changes.all();
    if (!names_something(data, state, change) ||
        (!read.empty() && read.back().identity() >= change.identity())) {
      return reader.fail("a mechanism's state is out of range");
    }
    state.changes.all().push_back(change);
  }
  const std::size_t size = state.memory.size();
  reader.added(memory_tag, state.memory, std::vector<double>{});
  if (state.memory.size() != size) reader.fail("its logic keeps another amount of memory");
  if (!reader.ok()) return;
  for (std::uint32_t level = 0; level < state.worlds.size(); ++level)
    update_world(data, state, level);
}

}  // namespace

std::uint64_t fingerprint(const GameSetup& setup, double step_rate) {
  Writer writer;
  writer.field(setup.levels);
  writer.list(setup.players, [&](const Moveset& moveset) { write_abilities(writer, moveset); });
  writer.field(setup.first_level);
  writer.field(step_rate);
  writer.field(setup.rules);
  visit_added_fields(writer, setup);
  return writer.fingerprint();
}

}  // namespace detail

Bytes save(const Character& character) {
  detail::Writer writer;
  writer.field(detail::motor_fingerprint(character.motor()));
  writer.field(character.state());
  return writer.seal(detail::character_file);
}

Status load(Character& character, std::span<const std::uint8_t> bytes) {
  Result<detail::Reader> reader = detail::Reader::open(detail::character_file, bytes);
  if (!reader) return reader.error();
  std::uint64_t saved_for = 0;
  reader->field(saved_for);
  if (saved_for != detail::motor_fingerprint(character.motor())) {
    return detail::invalid(
        "the snapshot is of a character with another tile size, step rate or abilities");
  }
  const CharacterState state = detail::read_state(*reader, character.motor().tuning().tile_size);
  Status read = reader->finish();
  if (read) character.restore(state);
  return read;
}

Bytes save(const Game& game) {
  const detail::GameData& data = detail::GameAccess::data(game);
  const detail::GameState& state = detail::GameAccess::state(game);
  detail::Writer writer;
  writer.field(data.fingerprint);
  writer.field(physics_version());
  writer.field(state.step_number);
  writer.field(state.world_step);
  for (std::size_t level = 0; level < state.worlds.size(); ++level) {
    write_changes(writer, state.worlds[level], data.first_worlds[level], data.colliders[level]);
  }
  for (std::size_t i = 0; i < state.actors.size(); ++i) detail::write_player(writer, state, i);
  for (const std::uint64_t word : state.collected) writer.field(word);
  writer.added(detail::changes_tag, state.changes.all(), std::vector<detail::Change>{});
  writer.added(detail::memory_tag, state.memory, std::vector<double>{});
  return writer.seal(detail::game_file);
}

Status load(Game& game, std::span<const std::uint8_t> bytes) {
  Result<detail::Reader> opened = detail::Reader::open(detail::game_file, bytes);
  if (!opened) return opened.error();
  detail::Reader& reader = *opened;
  const detail::GameData& data = detail::GameAccess::data(game);
  std::uint64_t saved_for = 0;
  reader.field(saved_for);
  if (saved_for != data.fingerprint) {
    return detail::invalid(
        "the snapshot is of a game with other levels, rules, players or abilities");
  }

  detail::GameState state = detail::GameAccess::state(game);
  std::uint32_t physics = 0;
  reader.field(physics);
  reader.physics = physics;
  reader.skips_unknown_settings = physics > physics_version();
  reader.field(state.step_number);
  reader.field(state.world_step);
  for (std::size_t level = 0; level < state.worlds.size(); ++level) {
    World& world = state.worlds[level] = data.first_worlds[level];
    world.set_step_number(state.world_step);
    read_changes(reader, world, data.colliders[level]);
  }
  for (std::size_t i = 0; i < state.actors.size(); ++i) {
    detail::read_player(reader, data, state, i);
  }
  for (std::uint64_t& word : state.collected) reader.field(word);
  detail::read_mechanisms(reader, data, state);
  state.is_new = false;

  Status read = reader.finish();
  if (read) detail::GameAccess::state(game) = std::move(state);
  return read;
}

}  // namespace surefoot
