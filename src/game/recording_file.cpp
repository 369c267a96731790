// The bytes of a recording.
#include <algorithm>
#include <string>
#include <utility>

#include "game/recording_fields.hpp"
#include "serial/reader.hpp"
#include "serial/writer.hpp"
#include "surefoot/game/recording.hpp"

namespace surefoot {
namespace detail {

SUREFOOT_FIELDS(TimedCommand) {
  FIELD(step);
  FIELD(command);
}

namespace {

/// Inputs are stored player by player, since that is how they repeat.
void transfer_inputs(Writer& writer, const Recording& recording) {
  const std::size_t players = recording.setup.players.size();
  std::vector<Input> by_player;
  for (std::size_t player = 0; player < players; ++player) {
    for (std::size_t i = player; i < recording.inputs.size(); i += players) {
      by_player.push_back(recording.inputs[i]);
    }
  }
  writer.runs("inputs", by_player);
}

void transfer_inputs(Reader& reader, Recording& recording) {
  const std::size_t players = recording.setup.players.size();
  const std::size_t steps = recording.steps();
  std::vector<Input> by_player;
  reader.runs("inputs", by_player);
  if (players == 0 || by_player.size() % players != 0 || by_player.size() / players != steps) {
    return reader.fail("it does not have an input for each player and step");
  }
  recording.inputs.resize(by_player.size());
  for (std::size_t i = 0; i < by_player.size(); ++i) {
    recording.inputs[i % steps * players + i / steps] = by_player[i];
  }
}

}  // namespace

void look_up_abilities(Reader& reader, Moveset& moveset,
                       std::span<const std::shared_ptr<const Ability>> known) {
  for (std::shared_ptr<const Ability>& ability : moveset.abilities) {
    const auto found = std::ranges::find_if(
        known, [&](const auto& each) { return each && each->name() == ability->name(); });
    if (found == known.end()) {
      return reader.fail("it needs the ability \"" + std::string(ability->name().substr(0, 80)) +
                             "\", which this program lacks",
                         ErrorCode::not_found);
    }
    ability = *found;
  }
}

namespace {

void look_up_logic(Reader& reader, GameSetup& setup, const std::shared_ptr<const Logic>& known) {
  if (!setup.logic) return;
  if (!known || known->name() != setup.logic->name()) {
    return reader.fail("it needs the logic \"" + std::string(setup.logic->name().substr(0, 80)) +
                           "\", which this program lacks",
                       ErrorCode::not_found);
  }
  setup.logic = known;
}

}  // namespace

SUREFOOT_FIELDS(Recording) {
  FIELD(physics);
  if constexpr (Visitor::reads) {
    visitor.physics = value.physics;
    visitor.skips_unknown_settings = value.physics > physics_version();
  }
  FIELD(setup);
  FIELD(start);
  visitor.list(value.hashes, [&](auto& hash) { visitor.word(hash); });
  transfer_inputs(visitor, value);
  FIELD(commands);
}

}  // namespace detail

Bytes save(const Recording& recording) {
  detail::Writer writer;
  writer.field(recording);
  return writer.seal(detail::recording_file);
}

Result<Recording> load_recording(std::span<const std::uint8_t> bytes,
                                 std::span<const std::shared_ptr<const Ability>> abilities) {
  return load_recording(bytes, abilities, nullptr);
}

Result<Recording> load_recording(std::span<const std::uint8_t> bytes,
                                 std::span<const std::shared_ptr<const Ability>> abilities,
                                 const std::shared_ptr<const Logic>& logic) {
  Result<detail::Reader> reader = detail::Reader::open(detail::recording_file, bytes);
  if (!reader) return reader.error();
  Recording recording;
  reader->field(recording);
  for (Moveset& moveset : recording.setup.players)
    detail::look_up_abilities(*reader, moveset, abilities);
  for (CharacterSetup& other : recording.setup.characters)
    detail::look_up_abilities(*reader, other.moveset, abilities);
  detail::look_up_logic(*reader, recording.setup, logic);
  if (const Status read = reader->finish(); !read) return read.error();
  return recording;
}

}  // namespace surefoot
