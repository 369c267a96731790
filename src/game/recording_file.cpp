#include <algorithm>
#include <string>
#include <utility>
#include <variant>

#include "game/setup_fields.hpp"
#include "surefoot/game/recording.hpp"

namespace surefoot {
namespace {

using detail::Field;

/// A variant's index is what the file holds, so a new command goes at the end of its list.
template <std::size_t Index = 0, class Variant>
bool become_alternative(Variant& variant, std::size_t index) {
  if constexpr (Index < std::variant_size_v<Variant>) {
    if (index != Index) return become_alternative<Index + 1>(variant, index);
    variant.template emplace<Index>();
    return true;
  } else {
    return false;
  }
}

template <class Archive>
class RecordingFields {
 public:
  template <class T>
  using Of = Field<Archive, T>;

  RecordingFields(Archive& archive, std::span<const std::shared_ptr<const Ability>> known)
      : a(archive), known_abilities_(known) {}

  void operator()(Of<Recording>& recording) {
    a.field(recording.physics);
    // Other physics may have had other settings, and the recording must still open.
    strict_ = recording.physics == physics_version();
    (*this)(recording.setup);
    a.field(recording.start);
    a.list(recording.hashes, [&](auto& hash) { a.word(hash); });
    inputs(recording);
    a.list(recording.commands, [&](auto& timed) {
      a.field(timed.step);
      alternative(timed.command);
    });
  }

  void operator()(Of<GameSetup>& setup) {
    a.list(setup.levels, [&](auto& level) { transfer(a, level); });
    a.list(setup.players, [&](auto& moveset) {
      transfer_tunings(a, moveset, strict_);
      a.list(moveset.abilities, [&](auto& each) { ability(each); });
    });
    a.field(setup.first_level);
    a.field(setup.step_rate);
    transfer(a, setup.rules);
  }

  void operator()(Of<Input>& input) {
    bool buttons_only = input == Input{input.held};
    a.field(input.held), a.field(buttons_only);
    if (!buttons_only) a.field(input.pressed), transfer(a, input.stick), transfer(a, input.look);
  }

  // clang-format off
  void operator()(Of<command::Knockback>& c) { transfer(a, c.velocity), a.field(c.lock_seconds); }
  void operator()(Of<command::ForceJump>& c) { a.field(c.speed); }
  void operator()(Of<command::Teleport>& c) { transfer(a, c.position), a.field(c.keep_velocity); }
  void operator()(Of<command::Resize>& c) { transfer(a, c.size); }
  void operator()(Of<command::FlipGravity>& /*c*/) {}
  void operator()(Of<command::ApplyModifier>& c) { a.field(c.index), a.field(c.seconds); }
  void operator()(Of<command::LockInput>& c) { a.field(c.seconds); }
  void operator()(Of<command::Veto>& c) { a.field(c.actions); }
  void operator()(Of<command::SetRespawnPoint>& c) { transfer(a, c.position); }
  void operator()(Of<command::Respawn>& /*c*/) {}

  void operator()(Of<command::ToPlayer>& c) { a.field(c.player), alternative(c.command); }
  void operator()(Of<command::MovePlatform>& c) { platform(c); }
  void operator()(Of<command::TeleportPlatform>& c) { platform(c); }
  void operator()(Of<command::Kill>& c) { a.field(c.player); }
  void operator()(Of<command::Restart>& /*c*/) {}
  // clang-format on
  void operator()(Of<command::Retune>& c) { a.field(c.player), transfer_tunings(a, c, strict_); }
  void operator()(Of<command::SetTile>& c) {
    a.field(c.level), a.field(c.grid), a.field(c.column), a.field(c.row), a.field(c.tile);
  }

 private:
  void platform(auto& move) {
    a.field(move.level), a.field(move.platform), transfer(a, move.position);
  }

  void alternative(auto& variant) {
    std::size_t index = variant.index();
    a.field(index);
    if constexpr (Archive::reads) {
      if (!become_alternative(variant, index)) return a.fail("a command is unknown");
    }
    std::visit(*this, variant);
  }

  void ability(Of<std::shared_ptr<const Ability>>& each) {
    std::string name(each ? each->name() : "");
    a.field(name);
    if constexpr (Archive::reads) {
      const auto found = std::ranges::find_if(
          known_abilities_, [&](const auto& known) { return known && known->name() == name; });
      if (found != known_abilities_.end()) {
        each = *found;
      } else {
        a.fail("it needs the ability \"" + name.substr(0, 80) + "\", which this program lacks",
               ErrorCode::not_found);
      }
    }
  }

  /// Player by player, since that is how inputs repeat.
  void inputs(Of<Recording>& recording) {
    const std::size_t players = recording.setup.players.size();
    std::vector<Input> by_player;
    if constexpr (!Archive::reads) {
      for (std::size_t player = 0; player < players; ++player) {
        for (std::size_t i = player; i < recording.inputs.size(); i += players) {
          by_player.push_back(recording.inputs[i]);
        }
      }
    }
    a.runs(by_player, *this);
    if constexpr (Archive::reads) {
      const std::size_t steps = recording.steps();
      if (players == 0 || by_player.size() % players != 0 || by_player.size() / players != steps) {
        return a.fail("it does not have an input for each player and step");
      }
      recording.inputs.resize(by_player.size());
      for (std::size_t i = 0; i < by_player.size(); ++i) {
        recording.inputs[i % steps * players + i / steps] = by_player[i];
      }
    }
  }

  Archive& a;
  std::span<const std::shared_ptr<const Ability>> known_abilities_;
  bool strict_ = true;
};

}  // namespace

Bytes save(const Recording& recording) {
  detail::Writer writer;
  RecordingFields(writer, {})(recording);
  return seal(detail::recording_file, writer.bytes());
}

Result<Recording> load_recording(std::span<const std::uint8_t> bytes,
                                 std::span<const std::shared_ptr<const Ability>> abilities) {
  const auto fields = unseal(detail::recording_file, bytes);
  if (!fields) return fields.error();
  detail::Reader reader(*fields);
  Recording recording;
  RecordingFields(reader, abilities)(recording);
  if (const Status read = reader.finish(detail::recording_file); !read) return read.error();
  return recording;
}

}  // namespace surefoot
