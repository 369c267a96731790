#pragma once

#include "character/fields.hpp"
#include "surefoot/game/game.hpp"

// The fields of the types in surefoot/game.
namespace surefoot::detail {

SUREFOOT_ENUM(MarkerKind, flag_switch, 7);
SUREFOOT_ENUM(SwitchMode, hold, 0);
SUREFOOT_ENUM(Edge, goal, 0);
SUREFOOT_ENUM(Phase, restarting, 4);
SUREFOOT_ENUM(DeathCause, command, 4);

SUREFOOT_FIELDS(Grant) {
  FIELD(setting);
  FIELD(value);
}

SUREFOOT_FIELDS(Edges) {
  FIELD(left);
  FIELD(right);
  FIELD(top);
  FIELD(bottom);
  FIELD(area);
}

SUREFOOT_FIELDS(Marker) {
  FIELD(kind);
  FIELD(name);
  FIELD(area);
  FIELD(to_level);
  FIELD(to_entry);
  FIELD(needs_all_pickups);
  ADDED_FIELD(when);
  ADDED_FIELD(unless);
  ADDED_FIELD(sets);
  ADDED_FIELD(mode);
  ADDED_FIELD(seconds);
  ADDED_FIELD(grants);
  ADDED_FIELD(refills);
  ADDED_FIELD(returns);
  ADDED_FIELD(keeps_motion);
}

SUREFOOT_FIELDS(Crate) {
  FIELD(area);
  FIELD(mass);
  FIELD(pinned);
  ADDED_FIELD(pushable);
}

SUREFOOT_FIELDS(Level) {
  FIELD(name);
  FIELD(tile_size);
  FIELD(spawn);
  FIELD(fall_limit);
  FIELD(grids);
  FIELD(shapes);
  FIELD(platforms);
  FIELD(markers);
  FIELD(crates);
  ADDED_FIELD(edges);
}

SUREFOOT_FIELDS(RuleSettings) {
  FIELD(death_time);
  FIELD(warp_time);
  FIELD(restart_time);
  FIELD(fade_in_time);
  FIELD(warp_braking_rate);
  FIELD(restart_at_goal);
}

SUREFOOT_FIELDS(Progress) {
  FIELD(level);
  FIELD(checkpoint);
  FIELD(door);
  FIELD(steps_left);
  FIELD(phase);
  FIELD(up_held);
  FIELD(has_own_point);
  FIELD(own_point);
  FIELD(drift);
}

SUREFOOT_FIELDS(Moveset) {
  FIELD(tuning);
  FIELD(modifiers);
  FIELD(abilities);
}

SUREFOOT_FIELDS(GameSetup) {
  FIELD(levels);
  FIELD(players);
  FIELD(first_level);
  FIELD(step_rate);
  FIELD(rules);
}

template <>
inline constexpr std::size_t alternatives_in_version_1<GameCommand> = 7;

SUREFOOT_FIELDS(command::ToPlayer) {
  FIELD(player);
  FIELD(command);
}

SUREFOOT_FIELDS(command::SetTile) {
  FIELD(level);
  FIELD(grid);
  FIELD(column);
  FIELD(row);
  FIELD(tile);
}

SUREFOOT_FIELDS(command::MovePlatform) {
  FIELD(level);
  FIELD(platform);
  FIELD(position);
}

SUREFOOT_FIELDS(command::TeleportPlatform) {
  FIELD(level);
  FIELD(platform);
  FIELD(position);
}

SUREFOOT_FIELDS(command::Retune) {
  FIELD(player);
  FIELD(tuning);
  FIELD(modifiers);
}

SUREFOOT_FIELDS(command::Kill) {
  FIELD(player);
}

SUREFOOT_FIELDS(command::Restart) {}

}  // namespace surefoot::detail
