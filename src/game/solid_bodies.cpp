#include "game/solid_bodies.hpp"

#include <algorithm>
#include <string>

#include "character/body_step.hpp"
#include "game/step_game.hpp"

namespace surefoot::detail {
namespace {

CharacterState& state_of(GameState& state, std::size_t actor) {
  return CharacterAccess::state(state.characters[actor].character);
}

WorldData& world_of(GameState& state, std::size_t actor) {
  return WorldAccess::data(state.worlds[state.actors[actor].progress.level]);
}

void hide(Driven* body) {
  if (body == nullptr) return;
  body->body.absent = true;
  body->body.order = {};
}

/// The actors that play in one level.
class LevelCast final : public Participants {
 public:
  LevelCast(const GameData& game_data, GameState& game_state, std::uint32_t level)
      : data_(game_data), state_(game_state), level_(level) {}

  std::size_t size() const override { return state_.actors.size(); }
  std::optional<Participant> at(std::size_t index) const override {
    Actor& actor = state_.actors[index];
    if (actor.progress.level != level_ || actor.orders.frozen) return {};
    return Participant{&MotorAccess::data(motor_in_force(data_, state_, index)),
                       &state_of(state_, index), &actor.orders.input, &actor.body_events};
  }

 private:
  const GameData& data_;
  GameState& state_;
  std::uint32_t level_;
};

}  // namespace

Status prepare_bodies(GameData& data) {
  const GameSetup& setup = data.setup;
  const auto has_crates = [](const Level& level) {
    return std::ranges::any_of(level.crates, &Crate::pushable);
  };
  const auto has_collider = [](const CharacterSetup& other) {
    return other.layers != 0 || other.tag != 0;
  };
  data.has_bodies = setup.player_layers != 0 || std::ranges::any_of(setup.levels, has_crates) ||
                    std::ranges::any_of(setup.characters, has_collider);
  if (!data.has_bodies) return {};

  for (std::uint32_t level = 0; level < setup.levels.size(); ++level) {
    WorldData& world = WorldAccess::data(data.first_worlds[level]);
    std::vector<ColliderId>& ids = data.actor_colliders.emplace_back();
    for (std::size_t actor = 0; actor < setup.players.size() + setup.characters.size(); ++actor) {
      Surface surface{.layers = setup.player_layers};
      if (actor >= setup.players.size()) {
        const CharacterSetup& other = setup.characters[actor - setup.players.size()];
        if (other.level != level || !has_collider(other)) {
          ids.emplace_back();
          continue;
        }
        surface = other.layers != 0 ? Surface{.tag = other.tag, .layers = other.layers}
                                    : Surface{.kind = Kind::trigger, .tag = other.tag};
      }
      const Result<ColliderId> id = world.add_body({}, surface);
      if (!id) return in_level(setup.levels, level, id.error());
      hide(world.find_body(*id));
      ids.push_back(*id);
    }
  }
  return {};
}

void take_collider(const GameData& data, GameState& state, std::size_t actor) {
  for (std::size_t level = 0; level < state.worlds.size(); ++level) {
    hide(WorldAccess::data(state.worlds[level]).find_body(data.actor_colliders[level][actor]));
  }
  state_of(state, actor).collider = data.actor_colliders[state.actors[actor].progress.level][actor];
}

void show_collider(GameState& state, std::size_t actor) {
  WorldData& world = world_of(state, actor);
  if (Driven* body = own_body(world, state_of(state, actor))) {
    body->body.absent = false;
    publish(world, *body, state_of(state, actor), false);
  }
}

Status spread_out(const GameData& data, GameState& state) {
  for (std::size_t actor = 0; actor < state.actors.size(); ++actor) {
    take_collider(data, state, actor);
    CharacterState& placed = state_of(state, actor);
    respawn(world_of(state, actor), MotorAccess::data(motor_in_force(data, state, actor)), placed);
    if (placed.footing.embedded) {
      Error error = no_room(placed.position);
      error.message =
          "character " + std::to_string(actor) + ", counting the players: " + error.message;
      return error;
    }
    placed.motor.respawn_point = placed.position;
    if (!placed.motor.contacts.ground) placed.motor.action = Action::fall;
    show_collider(state, actor);
  }
  return {};
}

void step_with_bodies(const GameData& data, GameState& state) {
  for (std::size_t i = 0; i < state.actors.size(); ++i) {
    Actor& actor = state.actors[i];
    CharacterState& moved = state_of(state, i);
    // One that is dead or on its way to another level is in nobody's way.
    if (Driven* body = own_body(world_of(state, i), moved)) body->body.absent = actor.orders.frozen;
    actor.own_veto = moved.motor.vetoed;
    moved.motor.vetoed |=
        all_vetoes(actor.orders, motor_in_force(data, state, i).tuning(moved.motor));
  }
  for (std::uint32_t level = 0; level < state.worlds.size(); ++level) {
    const LevelCast cast(data, state, level);
    BodyStep(WorldAccess::data(state.worlds[level]), cast).run();
  }
  for (std::size_t i = 0; i < state.actors.size(); ++i) {
    state_of(state, i).motor.vetoed = state.actors[i].own_veto;
  }
}

void hide_colliders(GameState& state, bool with_logic) {
  for (std::size_t actor = 0; actor < (with_logic ? state.player_count : state.actors.size());
       ++actor) {
    hide(own_body(world_of(state, actor), state_of(state, actor)));
  }
}

void press_with_crates(const GameData& data, GameState& state) {
  for (std::uint32_t level = 0; level < state.worlds.size(); ++level) {
    const WorldData& world = WorldAccess::data(state.worlds[level]);
    for (const ColliderId id : data.colliders[level].crates) {
      const Driven* crate = world.find_body(id);
      if (crate == nullptr || !is_present(world, *crate)) continue;
      const Presence presence{crate->character_box(), crate->position - crate->previous,
                              crate->body.crate.contacts.ground};
      press_switches(data, state, level, presence, nullptr);
    }
  }
}

}  // namespace surefoot::detail
