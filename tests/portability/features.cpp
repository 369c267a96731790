#include "features.hpp"

#include "game/fields.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>
#include <variant>
#include <vector>

#include "abilities/abilities.hpp"
#include "surefoot/motor/presets.hpp"
#include "surefoot/motor/settings.hpp"

namespace surefoot::portability {
namespace {

std::string label(std::string_view kind, std::string_view what) {
  return std::string(kind) + " " + std::string(what);
}

std::string label(std::string_view kind, std::size_t index) {
  return label(kind, std::to_string(index));
}

template <class Enum>
void add_names(Features& features, std::string_view kind, Enum first, Enum last) {
  for (int i = static_cast<int>(first); i <= static_cast<int>(last); ++i) {
    features.insert(label(kind, name(static_cast<Enum>(i))));
  }
}

void add_indices(Features& features, std::string_view kind, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) features.insert(label(kind, i));
}

enum class Holder : std::uint8_t { tile, shape, platform };

/// What a surface belongs to.
struct Piece {
  Holder holder;
  bool outlined;  ///< A tile that does not fill its cell.
  bool open;
};

using Change = std::function<void(GameSetup&)>;

Change on_surfaces(const std::function<void(Piece, Surface&)>& change) {
  return [=](GameSetup& setup) {
    for (Level& level : setup.levels) {
      for (TileGrid& grid : level.grids) {
        for (TileType& type : grid.types) {
          change({Holder::tile, !type.outlines.empty(), false}, type.surface);
        }
      }
      for (Shape& shape : level.shapes) change({Holder::shape, false, shape.open}, shape.surface);
      for (Platform& platform : level.platforms) {
        change({Holder::platform, false, platform.shape.open}, platform.shape.surface);
      }
    }
  };
}

/// Nothing meets a surface that is on no layer, and the ids stay as they were.
Change without(Kind kind, Piece which) {
  return on_surfaces([=](Piece piece, Surface& surface) {
    if (surface.kind == kind && piece.holder == which.holder && piece.outlined == which.outlined &&
        piece.open == which.open) {
      surface.layers = 0;
    }
  });
}

Change on_levels(const std::function<void(Level&)>& change) {
  return [=](GameSetup& setup) { std::ranges::for_each(setup.levels, change); };
}

Change on_markers(const std::function<void(Marker&)>& change) {
  return on_levels([=](Level& level) { std::ranges::for_each(level.markers, change); });
}

Change on_mechanisms(Holder holder, const std::function<void(Mechanism&)>& change) {
  return on_levels([=](Level& level) {
    if (holder == Holder::tile) {
      for (TileGrid& grid : level.grids) {
        for (TileType& type : grid.types) change(type.mechanism);
      }
    } else if (holder == Holder::shape) {
      for (Shape& shape : level.shapes) change(shape.mechanism);
    } else {
      for (Platform& platform : level.platforms) change(platform.shape.mechanism);
    }
  });
}

void add_mechanism_changes(std::map<std::string, Change>& changes) {
  changes["spring"] = on_surfaces([](Piece, Surface& surface) { surface.launch_height = 0; });
  changes["aimed spring"] = on_surfaces([](Piece, Surface& surface) { surface.launch = {}; });
  changes["fan"] = on_surfaces([](Piece, Surface& surface) { surface.push = {}; });
  changes["enemy"] =
      on_mechanisms(Holder::platform, [](Mechanism& each) { each.stomp_height.reset(); });
  for (const auto& [noun, holder] :
       {std::pair{"tile", Holder::tile}, std::pair{"shape", Holder::shape}}) {
    changes[label("gate", noun)] =
        on_mechanisms(holder, [](Mechanism& each) { each.unless.clear(); });
    changes[label("crumbling", noun)] =
        on_mechanisms(holder, [](Mechanism& each) { each.crumbles.reset(); });
    changes[label("returning", noun)] = on_mechanisms(holder, [](Mechanism& each) {
      if (each.crumbles) each.crumbles->returns.reset();
    });
    changes[label("breakable", noun)] =
        on_mechanisms(holder, [](Mechanism& each) { each.breaks = {}; });
  }
  changes["waiting platform"] = on_levels([](Level& level) {
    for (Platform& platform : level.platforms) {
      if (!platform.moves_when.empty()) platform.path.speed /= 2;
    }
  });
  changes["edges"] = on_levels([](Level& level) { level.edges = {}; });
  for (const auto& [noun, mode] :
       {std::pair{"toggle", SwitchMode::toggle}, std::pair{"hold", SwitchMode::hold}}) {
    changes[label(noun, "switch")] = on_markers([changed = mode](Marker& marker) {
      if (marker.mode == changed) marker.mode = SwitchMode::once;
    });
  }
  changes["timed switch"] = on_markers([](Marker& marker) {
    if (marker.kind == MarkerKind::flag_switch) marker.seconds.reset();
  });
  changes["key"] = on_markers([](Marker& marker) {
    if (marker.kind == MarkerKind::pickup) marker.sets.clear();
  });
  changes["refill"] = on_markers([](Marker& marker) { marker.refills = false; });
  changes["grant"] = on_markers([](Marker& marker) {
    if (!marker.seconds) marker.grants.clear();
  });
  changes["kept motion"] = on_markers([](Marker& marker) { marker.keeps_motion = false; });
}

void add_momentum_changes(std::map<std::string, Change>& changes) {
  const auto on_platforms = [](void (*change)(Platform&)) {
    return on_levels([=](Level& level) { std::ranges::for_each(level.platforms, change); });
  };
  changes["spin"] = on_platforms([](Platform& each) { each.spin_degrees_per_second /= 2; });
  changes["swing"] = on_platforms([](Platform& each) { each.swing_degrees = 0; });
  changes["easing"] = on_platforms([](Platform& each) { each.path.easing = 0; });
  changes["gravity zone"] = on_surfaces([](Piece, Surface& zone) { zone.gravity.reset(); });
  changes["layers on"] = on_surfaces([](Piece, Surface& zone) { zone.layers_on = 0; });
  changes["layers off"] = on_surfaces([](Piece, Surface& zone) { zone.layers_off = 0; });
}

Change on_setting(const Setting& setting) {
  return [&setting](GameSetup& setup) {
    for (Moveset& moveset : setup.players) {
      const SettingValue value = setting.get(moveset.tuning);
      if (!value) continue;
      const bool is_number =
          setting.type == SettingType::number || setting.type == SettingType::optional_number;
      Tuning changed = moveset.tuning;
      const double other = is_number ? *value * 0.6 : (*value > 0 ? *value - 1 : 1);
      if (set_setting(changed, setting.name, other) && validate(changed)) moveset.tuning = changed;
    }
  };
}

/// The changes that must each make a difference to some recording.
std::map<std::string, Change> all_changes() {
  std::map<std::string, Change> changes{
      {"grip", on_surfaces([](Piece, Surface& surface) { surface.grip = 1; })},
      {"conveyor", on_surfaces([](Piece, Surface& surface) { surface.conveyor = 0; })},
      {"bounce", on_surfaces([](Piece, Surface& surface) { surface.bounce = 0; })},
      {"flow", on_surfaces([](Piece, Surface& surface) { surface.flow = {}; })},
      {"marked wall", on_surfaces([](Piece, Surface& surface) { surface.climbable = false; })},
      {"ladder tile", without(Kind::ladder, {Holder::tile, false, false})},
      {"moving ladder", without(Kind::ladder, {Holder::platform, false, false})},
      {"water tile", without(Kind::water, {Holder::tile, false, false})},
      {"water polygon", without(Kind::water, {Holder::shape, false, false})},
      {"moving hazard", without(Kind::hazard, {Holder::platform, false, false})},
  };
  for (const Kind kind : {Kind::solid, Kind::one_way}) {
    changes[label(name(kind), "tile")] = without(kind, {Holder::tile, false, false});
    changes[label(name(kind), "slope tile")] = without(kind, {Holder::tile, true, false});
    changes[label(name(kind), "polygon")] = without(kind, {Holder::shape, false, false});
    changes[label(name(kind), "line")] = without(kind, {Holder::shape, false, true});
    changes[label(name(kind), "platform")] = without(kind, {Holder::platform, false, false});
    changes[label(name(kind), "moving line")] = without(kind, {Holder::platform, false, true});
  }
  add_mechanism_changes(changes);
  add_momentum_changes(changes);
  const Features rigid_only{"body.shape", "body.mass", "body.push_acceleration"};
  for (const Setting& setting : settings()) {
    if (setting.in_2d && !setting.group().empty() &&
        !rigid_only.contains(std::string(setting.name))) {
      changes[label("setting", setting.name)] = on_setting(setting);
    }
  }
  return changes;
}

/// Where each player is after each step.
std::vector<Vec2> trace_of(const Recording& recording) {
  std::vector<Vec2> trace;
  for (Replay replay = *Replay::make(recording); !replay.done();) {
    replay.step();
    for (std::size_t player = 0; player < replay.game().player_count(); ++player) {
      trace.push_back(replay.game().character(player).position());
    }
  }
  return trace;
}

bool makes_a_difference(const Recording& recording, std::span<const Vec2> trace,
                        const Change& change) {
  Recording changed = recording;
  change(changed.setup);
  if (changed.setup.levels == recording.setup.levels &&
      std::ranges::equal(changed.setup.players, recording.setup.players, {}, &Moveset::tuning,
                         &Moveset::tuning)) {
    return false;
  }
  Result<Replay> replay = Replay::make(std::move(changed));
  for (std::size_t next = 0; replay && !replay->done();) {
    replay->step();
    for (std::size_t player = 0; player < replay->game().player_count(); ++player) {
      if (replay->game().character(player).position() != trace[next++]) return true;
    }
  }
  return false;
}

void observe(const Event& event, Features& seen) {
  seen.insert(label("event", name(event.type)));
  if (event.type == EventType::jump) seen.insert(label("jump", name(event.jump_kind())));
  if (event.type == EventType::enter_zone) seen.insert(label("zone", name(event.zone())));
  if (event.type == EventType::custom) seen.insert(label("example event", event.tag - 1));
  if (event.type == EventType::death) {
    seen.insert(label("death by", name(death_cause(event))));
  }
}

Features observed(const Recording& recording) {
  Features seen;
  for (const Moveset& moveset : recording.setup.players) {
    for (const Preset& preset : presets()) {
      if (moveset.tuning == preset.tuning()) seen.insert(label("preset", preset.name));
    }
  }
  for (const TimedCommand& timed : recording.commands) {
    seen.insert(label("GameCommand", timed.command.index()));
    if (const auto* to_player = std::get_if<command::ToPlayer>(&timed.command)) {
      seen.insert(label("Command", to_player->command.index()));
    }
  }
  for (Replay replay = *Replay::make(recording); !replay.done();) {
    replay.step();
    for (std::size_t player = 0; player < replay.game().player_count(); ++player) {
      const Character& character = replay.game().character(player);
      seen.insert(label("action", name(character.action())));
      seen.insert(label("lean", character.state().motor.orientation.lean));
      for (const Event& event : replay.game().events(player)) observe(event, seen);
    }
  }
  return seen;
}

}  // namespace

Features all_features() {
  Features features;
  for (const Preset& preset : presets()) {
    if (preset.tuning().dimensions == 2) features.insert(label("preset", preset.name));
  }
  add_names(features, "action", Action::idle, detail::EnumRange<Action>::last);
  add_names(features, "event", EventType::jump, detail::EnumRange<EventType>::last);
  add_names(features, "jump", JumpKind::ground, detail::EnumRange<JumpKind>::last);
  add_names(features, "zone", Kind::ladder, detail::EnumRange<Kind>::last);
  add_names(features, "death by", DeathCause::hazard, detail::EnumRange<DeathCause>::last);
  add_indices(features, "GameCommand", std::variant_size_v<GameCommand>);
  add_indices(features, "Command", std::variant_size_v<Command>);
  add_indices(features, "lean", 4);
  add_indices(features, "example event", example::tag::power);
  for (const auto& [feature, change] : all_changes()) features.insert(feature);
  return features;
}

std::size_t strike_covered(const Recording& recording, Features& missing) {
  const Features seen = observed(recording);
  const std::vector<Vec2> trace = trace_of(recording);
  const std::map<std::string, Change> changes = all_changes();
  return std::erase_if(missing, [&](const std::string& feature) {
    const auto change = changes.find(feature);
    return change == changes.end() ? seen.contains(feature)
                                   : makes_a_difference(recording, trace, change->second);
  });
}

}  // namespace surefoot::portability
