#pragma once

#include "character/fields.hpp"
#include "game/mechanism_state.hpp"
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
  ADDED_FIELD(grants);
  ADDED_FIELD(grant_steps);
}

SUREFOOT_ENUM(Change::Type, gone, 0);

SUREFOOT_FIELDS(Change) {
  FIELD(type);
  FIELD(level);
  FIELD(key);
  FIELD(steps);
}

SUREFOOT_FIELDS(Input) {
  FIELD(held);
  if constexpr (requires { Visitor::reads; }) {
    // Most inputs are only buttons, and in a file one flag stands for the rest.
    bool buttons_only = value == Input{value.held};
    visitor.field(buttons_only);
    if (buttons_only) return;
  }
  FIELD(pressed);
  FIELD(stick);
  FIELD(look);
}

/// Stands in for an ability or a logic from when its name is read until it is looked up.
class NamedStandIn final : public Ability, public Logic {
 public:
  explicit NamedStandIn(std::string name) : name_(std::move(name)) {}
  std::string_view name() const override { return name_; }
  void step(LogicContext& /*context*/) const override {}

 private:
  std::string name_;
};

template <class Visitor, class Pointer>
void transfer_by_name(Visitor& visitor, Pointer& named) {
  std::string name(named ? named->name() : "");
  visitor.field(name);
  if constexpr (Visitor::reads) named = std::make_shared<NamedStandIn>(std::move(name));
}

SUREFOOT_FIELDS(std::shared_ptr<const Ability>) {
  transfer_by_name(visitor, value);
}

SUREFOOT_FIELDS(std::shared_ptr<const Logic>) {
  transfer_by_name(visitor, value);
}

SUREFOOT_FIELDS(Moveset) {
  FIELD(tuning);
  FIELD(modifiers);
  FIELD(abilities);
}

SUREFOOT_FIELDS(CharacterSetup) {
  FIELD(moveset);
  FIELD(level);
  FIELD(spawn);
  FIELD(tag);
  FIELD(layers);
  FIELD(mask);
}

SUREFOOT_FIELDS(GameSetup) {
  FIELD(levels);
  FIELD(players);
  FIELD(first_level);
  FIELD(step_rate);
  FIELD(rules);
  ADDED_FIELD(player_layers);
  ADDED_FIELD(characters);
  ADDED_FIELD(logic);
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

SUREFOOT_FIELDS(command::SetFlag) {
  FIELD(flag);
  FIELD(on);
}

SUREFOOT_FIELDS(command::SetEnabled) {
  FIELD(level);
  FIELD(collider);
  FIELD(enabled);
}

SUREFOOT_FIELDS(command::TurnPlatform) {
  FIELD(level);
  FIELD(platform);
  FIELD(degrees);
}

}  // namespace surefoot::detail
