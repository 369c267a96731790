#include "game/game_data.hpp"

namespace surefoot::detail {
namespace {

/// Steps it with more actions forbidden, and leaves the game's own veto as it was.
Events step_with_veto(Character& character, const World& world, const Orders& orders) {
  if (orders.vetoed == 0) return character.step(world, orders.input);
  const Actions own = character.state().motor.vetoed;
  static_cast<void>(character.apply(world, command::Veto{own | orders.vetoed}));
  const Events events = character.step(world, orders.input);
  static_cast<void>(character.apply(world, command::Veto{own}));
  return events;
}

/// Stops it where it is, so that drawing has nothing to interpolate.
void hold_still(Character& character) {
  CharacterState state = character.state();
  state.previous = state.position;
  state.motor.velocity = {};
  character.restore(state);
}

Presence presence_of(const Character& character) {
  return {character.bounds(), character.position() - character.state().previous,
          character.grounded()};
}

}  // namespace

void place_player(GameAccess::Player& player, const World& world, Vec2 feet) {
  const CharacterState before = player.character.state();
  const Motor& motor = (*player.motors)[player.progress.level];
  const Result<Character> fresh = Character::spawn(world, motor, feet, before.mask);
  const Tuning::Body& body = motor.tuning().body;
  CharacterState state = fresh ? fresh->state()
                               : CharacterState{.position = feet,
                                                .previous = feet,
                                                .size = {body.width, body.height},
                                                .mask = before.mask,
                                                .motor = {.respawn_point = feet}};
  state.motor.held = before.motor.held;
  state.motor.vetoed = before.motor.vetoed;
  state.motor.facing = before.motor.facing;
  state.motor.modifier = before.motor.modifier;
  state.motor.modifier_left = before.motor.modifier_left;
  player.character.set_motor(motor);
  player.character.restore(state);
}

void follow_orders(const Rules& rules, GameAccess::Player& player, const World& world,
                   std::span<std::uint64_t> collected, const Input& input, const Orders& orders,
                   Events& events) {
  Character& character = player.character;
  if (orders.place) place_player(player, world, *orders.place);
  if (orders.frozen) hold_still(character);
  const Events body_events = orders.frozen ? Events{} : step_with_veto(character, world, orders);
  const std::optional<Vec2> respawn_point = rules.after_step(
      player.progress, collected, input, presence_of(character), body_events, events);
  if (respawn_point) {
    static_cast<void>(character.apply(world, command::SetRespawnPoint{*respawn_point}));
  }
  if (player.doomed) rules.kill(player.progress, DeathCause::command, events);
  player.doomed = false;
}

}  // namespace surefoot::detail
