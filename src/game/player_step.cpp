#include "character/kinematic_body.hpp"
#include "game/game_data.hpp"

namespace surefoot::detail {

void take_level_motor(GameAccess::Player& player) {
  const CharacterState state = player.character.state();
  player.character = CharacterAccess::unplaced((*player.motors)[player.progress.level]);
  player.character.restore(state);
}

void place_player(const PlayerView& player, Vec2 feet) {
  CharacterState& state = player.state;
  state = reborn(player.motor, state.motor, feet);
  respawn(WorldAccess::data(player.world), MotorAccess::data(player.motor), state);
  state.motor.respawn_point = state.position;
  if (!state.motor.contacts.ground) state.motor.action = Action::fall;
}

void follow_orders(const Rules& rules, const PlayerView& player, std::span<std::uint64_t> collected,
                   const Input& input, const Orders& orders, Events& events) {
  CharacterState& state = player.state;
  Events body_events;
  if (orders.place) place_player(player, *orders.place);
  if (orders.frozen) {
    // Drawing must have nothing to interpolate.
    state.previous = state.position;
    state.motor.velocity = {};
  } else {
    const Actions games_own_veto = state.motor.vetoed;
    state.motor.vetoed |= orders.vetoed;
    step_character(WorldAccess::data(player.world), MotorAccess::data(player.motor), state,
                   orders.input, body_events);
    state.motor.vetoed = games_own_veto;
  }
  const Presence body{bounds_of(state), state.position - state.previous,
                      state.motor.contacts.ground};
  const std::optional<Vec2> respawn_point =
      rules.after_step(player.progress, collected, input, body, body_events, events);
  if (respawn_point) state.motor.respawn_point = *respawn_point;
}

}  // namespace surefoot::detail
