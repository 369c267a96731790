// Runs the game's step on kinematic characters, for a whole game and for a search.
#include "character/kinematic_body.hpp"
#include "game/step_game.hpp"

namespace surefoot::detail {
namespace {

template <bool ForSearch>
struct KinematicBodies {
  static constexpr bool restarts = !ForSearch;

  const GameData& data;
  GameState& state;

  void restart() {
    std::ranges::copy(data.first_worlds, state.worlds.begin());
    for (std::size_t player = 0; player < state.players.size(); ++player) {
      body(player) = {};
      place(player, data.setup.levels[data.setup.first_level].spawn);
    }
  }

  void step_worlds() {
    // A search may have a hundred levels, so `world` brings up to date only the one in use.
    if constexpr (!ForSearch) {
      for (World& each : state.worlds) each.step();
    }
  }

  void place(std::size_t player, Vec2 feet) {
    if constexpr (!ForSearch) take_level_motor(state, player);
    CharacterState& placed = body(player);
    placed = reborn(motor(player), placed.motor, feet);
    respawn(world(player), MotorAccess::data(motor(player)), placed);
    placed.motor.respawn_point = placed.position;
    if (!placed.motor.contacts.ground) placed.motor.action = Action::fall;
  }

  void move() {
    for (std::size_t player = 0; player < state.players.size(); ++player) follow_orders(player);
  }

  Presence presence(std::size_t player) {
    const CharacterState& moved = body(player);
    return {bounds_of(moved), moved.position - moved.previous, moved.motor.contacts.ground};
  }

  void set_respawn_point(std::size_t player, Vec2 feet) { body(player).motor.respawn_point = feet; }

 private:
  void follow_orders(std::size_t player) {
    const Orders& orders = state.players[player].orders;
    CharacterState& moved = body(player);
    if (orders.frozen) {
      // Drawing must have nothing to interpolate.
      moved.previous = moved.position;
      moved.motor.velocity = {};
      return;
    }
    const Actions games_own_veto = moved.motor.vetoed;
    moved.motor.vetoed |= all_vetoes(orders, motor(player).tuning(moved.motor));
    step_character(world(player), MotorAccess::data(motor(player)), moved, orders.input,
                   state.players[player].body_events);
    moved.motor.vetoed = games_own_veto;
  }

  std::uint32_t level(std::size_t player) const { return state.players[player].progress.level; }
  CharacterState& body(std::size_t player) {
    return CharacterAccess::state(state.characters[player].character);
  }
  const Motor& motor(std::size_t player) const {
    return (*state.characters[player].motors)[level(player)];
  }
  const WorldData& world(std::size_t player) {
    return WorldAccess::data(ForSearch ? search_world(state) : state.worlds[level(player)]);
  }
};

}  // namespace

void take_level_motor(GameState& state, std::size_t player) {
  PlayerCharacter& body = state.characters[player];
  CharacterAccess::motor(body.character) = (*body.motors)[state.players[player].progress.level];
}

void step_kinematic_game(const GameData& data, GameState& state, std::span<const Input> inputs) {
  KinematicBodies<false> bodies{data, state};
  step_game(data, state, bodies, inputs);
}

GameState search_state(const GameState& state, std::size_t player) {
  GameState alone = state;
  alone.players = {{.progress = state.players[player].progress}};
  alone.characters = {state.characters[player]};
  // A driven platform takes one step to finish its move and another to come to rest.
  for (World& world : alone.worlds) {
    world.step();
    world.step();
  }
  return alone;
}

void step_search(const GameData& data, GameState& state, const Input& input) {
  KinematicBodies<true> bodies{data, state};
  step_game(data, state, bodies, {&input, 1});
}

const World& search_world(GameState& state) {
  World& world = state.worlds[state.players[0].progress.level];
  WorldAccess::data(world).step = state.world_step;
  return world;
}

}  // namespace surefoot::detail
