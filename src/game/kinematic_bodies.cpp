// Runs the game's step on kinematic characters, for a whole game and for a search.
#include "character/body_step.hpp"
#include "game/solid_bodies.hpp"
#include "game/step_game.hpp"
#include "motor/step.hpp"

namespace surefoot::detail {
namespace {

/// A search may have a hundred levels, so it brings up to date only those that are in use.
void catch_up(const GameData& data, GameState& state, std::uint32_t level) {
  state.worlds[level].set_step_number(state.world_step);
  if (!data.has_mechanisms && !state.runs_logic) return;
  update_world(data, state, level);
  place_waiting_platforms(data, state, level);
}

template <bool ForSearch>
struct KinematicBodies {
  static constexpr bool restarts = !ForSearch;

  Game& game;
  const GameData& data = GameAccess::data(game);
  GameState& state = GameAccess::state(game);

  void restart() {
    std::ranges::copy(data.first_worlds, state.worlds.begin());
    for (std::size_t actor = 0; actor < state.actors.size(); ++actor) {
      body(actor) = {};
      if (actor < state.player_count) {
        place(actor, data.setup.levels[data.setup.first_level].spawn);
        continue;
      }
      const CharacterSetup& setup = data.setup.characters[actor - state.player_count];
      body(actor).mask = setup.mask;
      place(actor, setup.spawn);
    }
  }

  void step_worlds() {
    if constexpr (!ForSearch) {
      for (std::uint32_t each = 0; each < state.worlds.size(); ++each) {
        state.worlds[each].step();
        if (data.has_mechanisms) place_waiting_platforms(data, state, each);
      }
    }
  }

  void place(std::size_t actor, Vec2 feet) {
    const double old_tile_size = state.characters[actor].character.motor().tuning().tile_size;
    take_motor(data, state, actor);
    if constexpr (ForSearch) catch_up(data, state, level(actor));
    CharacterState& placed = body(actor);
    const CharacterState before = placed;
    placed = reborn(motor(actor), before.motor, feet);
    placed.mask = before.mask;
    if (!ForSearch && data.has_bodies) take_collider(data, state, actor);
    respawn(world(actor), MotorAccess::data(motor(actor)), placed);
    placed.motor.respawn_point = placed.position;
    if (!placed.motor.contacts.ground) placed.motor.action = Action::fall;
    if (!ForSearch && data.has_bodies) show_collider(state, actor);
    if (state.actors[actor].orders.keep_motion) {
      carry_motion_over(before.motor, motor(actor).tuning().tile_size / old_tile_size,
                        placed.motor);
    }
  }

  void move() {
    if (data.has_bodies) return ForSearch ? move_past_still_crates() : move_with_bodies();
    for (std::size_t actor = 0; actor < state.actors.size(); ++actor) follow_orders(actor);
  }

  void press_with_crates() {
    if (data.has_bodies) detail::press_with_crates(data, state);
  }

  Presence presence(std::size_t actor) {
    const CharacterState& moved = body(actor);
    return {bounds_of(moved), moved.position - moved.previous, moved.motor.contacts.ground};
  }

  void set_respawn_point(std::size_t actor, Vec2 feet) { body(actor).motor.respawn_point = feet; }

  CharacterState& body(std::size_t actor) {
    return CharacterAccess::state(state.characters[actor].character);
  }
  const Motor& motor(std::size_t actor) const { return motor_in_force(data, state, actor); }

  void run_logic(std::span<const Input> inputs) {
    LogicContext context(game, inputs, state.memory);
    data.setup.logic->step(context);
  }

  void take_changes() {
    for (std::size_t player = 0; player < state.player_count; ++player) {
      const Motor& held = state.characters[player].character.motor();
      if (&MotorAccess::data(held) != &MotorAccess::data(motor(player))) {
        take_motor(data, state, player);
      }
    }
    if constexpr (!ForSearch) {
      for (std::uint32_t each = 0; each < state.worlds.size(); ++each)
        update_world(data, state, each);
    }
  }

 private:
  void move_with_bodies() {
    for (std::size_t actor = 0; actor < state.actors.size(); ++actor) {
      if (state.actors[actor].orders.frozen) follow_orders(actor);
    }
    step_with_bodies(data, state);
  }

  /// In a search, nothing is pushed. To the player, the other characters are moving platforms.
  void move_past_still_crates() {
    for (std::size_t other = 1; other < state.actors.size(); ++other) show_collider(state, other);
    for (std::size_t other = 1; other < state.actors.size(); ++other) {
      follow_orders(other);
      WorldData& home = WorldAccess::data(state.worlds[level(other)]);
      if (Driven* own = own_body(home, body(other))) publish(home, *own, body(other), true);
    }
    follow_orders(0);
  }

  void follow_orders(std::size_t actor) {
    const Orders& orders = state.actors[actor].orders;
    CharacterState& moved = body(actor);
    if constexpr (ForSearch) catch_up(data, state, level(actor));
    if (orders.frozen) {
      // Drawing must have nothing to interpolate.
      moved.previous = moved.position;
      if (!orders.keep_motion) moved.motor.velocity = {};
      return;
    }
    const Motor& in_force = motor(actor);
    const Actions games_own_veto = moved.motor.vetoed;
    if ((orders.vetoed | orders.vetoed_at_door) != 0) {
      moved.motor.vetoed |= all_vetoes(orders, in_force.tuning(moved.motor));
    }
    step_character(world(actor), MotorAccess::data(in_force), moved, orders.input,
                   state.actors[actor].body_events);
    moved.motor.vetoed = games_own_veto;
  }

  std::uint32_t level(std::size_t actor) const { return state.actors[actor].progress.level; }
  const WorldData& world(std::size_t actor) {
    return WorldAccess::data(state.worlds[level(actor)]);
  }
};

}  // namespace

void take_motor(const GameData& data, GameState& state, std::size_t actor) {
  CharacterAccess::motor(state.characters[actor].character) = motor_in_force(data, state, actor);
}

void step_kinematic_game(Game& game, std::span<const Input> inputs) {
  KinematicBodies<false> bodies{game};
  step_game(bodies.data, bodies.state, bodies, inputs);
}

Game search_game(const Game& game, std::size_t player, bool with_logic) {
  Game alone = game;
  GameState& state = GameAccess::state(alone);
  if (GameAccess::data(game).has_bodies) hide_colliders(state, with_logic);
  const auto keep = [&](auto& list) {
    std::swap(list[0], list[player]);
    const auto players = static_cast<std::ptrdiff_t>(state.player_count);
    list.erase(list.begin() + 1, with_logic ? list.begin() + players : list.end());
  };
  keep(state.actors);
  keep(state.characters);
  state.player_count = 1;
  state.runs_logic = state.runs_logic && with_logic;
  state.actors[0] = {.progress = state.actors[0].progress};
  // A driven platform takes one step to finish its move and another to come to rest.
  for (World& world : state.worlds) {
    world.step();
    world.step();
  }
  return alone;
}

void step_search(Game& game, const Input& input) {
  KinematicBodies<true> bodies{game};
  step_game(bodies.data, bodies.state, bodies, {&input, 1});
}

const World& search_world(Game& game) {
  GameState& state = GameAccess::state(game);
  const std::uint32_t level = state.actors[0].progress.level;
  catch_up(GameAccess::data(game), state, level);
  return state.worlds[level];
}

}  // namespace surefoot::detail
