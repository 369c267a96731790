#include "character/kinematic_body.hpp"
#include "game/game_data.hpp"

namespace surefoot::detail {
namespace {

/// Steps it with more actions forbidden, and leaves the game's own veto as it was.
Events step_with_veto(Character& character, const World& world, const Orders& orders) {
  if (orders.vetoed == 0) return character.step(world, orders.input);
  Actions& vetoed = CharacterAccess::state(character).motor.vetoed;
  const Actions own = vetoed;
  vetoed |= orders.vetoed;
  const Events events = character.step(world, orders.input);
  vetoed = own;
  return events;
}

/// Stops it where it is, so that drawing has nothing to interpolate.
void hold_still(Character& character) {
  CharacterState& state = CharacterAccess::state(character);
  state.previous = state.position;
  state.motor.velocity = {};
}

Presence presence_of(const Character& character) {
  return {character.bounds(), character.position() - character.state().previous,
          character.grounded()};
}

}  // namespace

void take_level_motor(GameAccess::Player& player) {
  player.character = CharacterAccess::unplaced((*player.motors)[player.progress.level]);
}

void place_player(GameAccess::Player& player, const World& world, Vec2 feet) {
  const MotorState before = player.character.state().motor;
  take_level_motor(player);
  const Motor& motor = player.character.motor();
  const Tuning::Body& body = motor.tuning(before).body;
  CharacterState& state = CharacterAccess::state(player.character);
  state.size = {body.width, body.height};
  state.motor = {.held = before.held,
                 .vetoed = before.vetoed,
                 .facing = before.facing,
                 .modifier = before.modifier,
                 .modifier_left = before.modifier_left,
                 .respawn_point = feet};
  respawn(WorldAccess::data(world), MotorAccess::data(motor), state);
  state.motor.respawn_point = state.position;
  if (!state.motor.contacts.ground) state.motor.action = Action::fall;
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
