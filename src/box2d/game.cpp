#include "surefoot/box2d/game.hpp"

#include <algorithm>
#include <string>

#include "base/text.hpp"
#include "box2d/character_data.hpp"
#include "game/rules_data.hpp"
#include "game/step_game.hpp"

namespace surefoot::detail::on_box2d {

/// One level in a Box2D world, which outlives the members after it.
struct Room {
  engine::OwnWorld world;
  std::optional<box2d::Space> space;
  std::optional<box2d::LevelBodies> bodies;
  std::optional<box2d::Character> character;
  std::uint32_t level = 0;
};

struct GameData {
  std::shared_ptr<const detail::GameData> shared;
  Moveset moveset;
  std::unique_ptr<Room> room{};
  GameState state{};

  const GameSetup& setup() const { return shared->setup; }
  Progress& progress() { return state.actors[0].progress; }
  box2d::Character& player() const { return room->character.value(); }
  box2d::LevelBodies& bodies() const { return room->bodies.value(); }
  box2d::Space& space() const { return room->space.value(); }
};

namespace {

Vec2 gravity_for(const Motor& motor) {
  return {0, motor.tuning().fall.gravity.value_or(0) / motor.tuning().tile_size};
}

/// Builds a level as it is after `steps` steps. The character waits above it to be placed.
Result<std::unique_ptr<Room>> make_room(const GameData& game, std::uint32_t index,
                                        std::uint64_t steps) {
  const Level& level = game.setup().levels[index];
  const double tile = level.tile_size;
  const Rect area = bounds(level);
  const Vec2 middle = (area.min + area.max) * (0.5 / tile);
  auto room = std::make_unique<Room>();
  room->level = index;
  Result<box2d::Space> space = box2d::Space::make(
      room->world.get(), {.units_per_meter = tile,
                          .tile_size = tile,
                          .step_rate = game.shared->step_rate,
                          .y_up = false,
                          .origin = Vec2{std::floor(middle.x), std::floor(middle.y)} * tile,
                          .fall_limit = fall_limit(level)});
  if (!space) return space.error();
  const Result<Motor> motor = Motor::make(game.moveset, tile, game.shared->step_rate);
  if (!motor) return motor.error();
  room->world.set_gravity(gravity_for(*motor));
  Result<box2d::LevelBodies> bodies = box2d::LevelBodies::make(*space, level, steps);
  if (!bodies) return bodies.error();
  Result<box2d::Character> character =
      box2d::Character::spawn(*space, *motor, {level.spawn.x, area.min.y - tile});
  if (!character) return character.error();
  room->space = *std::move(space);
  room->bodies = *std::move(bodies);
  room->character = *std::move(character);
  return room;
}

/// Runs the game's step on a Box2D world. Its one player's index is always 0.
struct RoomBodies {
  static constexpr bool restarts = true;

  GameData& game;

  // Every level was built once when the game was made, so `make_room` cannot fail here.
  void restart() {
    const std::uint32_t level = game.setup().first_level;
    game.room = *make_room(game, level, 0);
    place(0, game.setup().levels[level].spawn);
  }

  /// Box2D moves the platforms together with the character, in `move`.
  void step_worlds() {}

  void place(std::size_t /*player*/, Vec2 feet) {
    const MotorState before = game.player().state().motor;
    if (game.room->level != game.progress().level) {
      game.room = *make_room(game, game.progress().level, game.state.world_step - 1);
    }
    CharacterData& character = Access::character(game.player());
    character.state = reborn(character.motor, before, feet);
    character.respawn();
    character.begin_life();
  }

  void move() {
    const Orders& orders = game.state.actors[0].orders;
    box2d::Character& player = game.player();
    Actions& vetoed = Access::character(player).state.motor.vetoed;
    const Actions games_own_veto = vetoed;
    vetoed |= all_vetoes(orders, player.motor().tuning(player.state().motor));
    player.set_frozen(orders.frozen);
    player.set_input(orders.input);
    game.bodies().step();
    game.space().before_step();
    game.room->world.step(game.space());
    game.space().after_step();
    vetoed = games_own_veto;
    game.state.actors[0].body_events = player.events();
  }

  Presence presence(std::size_t /*player*/) const {
    const box2d::Character& player = game.player();
    return {player.bounds(), player.position() - player.state().previous, player.grounded()};
  }

  CharacterState& body(std::size_t /*player*/) { return Access::character(game.player()).state; }
  const Motor& motor(std::size_t /*player*/) const { return game.player().motor(); }

  // `Game::make` refuses what would need these two.
  void run_logic(std::span<const Input> /*inputs*/) {}
  void take_changes() {}

  void set_respawn_point(std::size_t /*player*/, Vec2 feet) {
    static_cast<void>(game.player().apply(command::SetRespawnPoint{feet}));
  }
};

struct RoomCommands {
  GameData& game;

  static Status check_player(std::uint32_t player) {
    if (player == 0) return {};
    return Error{ErrorCode::not_found, "there is no player " + std::to_string(player)};
  }

  Status operator()(const command::ToPlayer& order) const {
    if (Status status = check_player(order.player); !status) return status;
    Status applied = game.player().apply(order.command);
    const auto* point = std::get_if<command::SetRespawnPoint>(&order.command);
    if (applied && point != nullptr) Rules::set_respawn_point(game.progress(), point->position);
    return applied;
  }

  Status operator()(const command::Retune& retune) const {
    if (Status status = check_player(retune.player); !status) return status;
    Moveset moveset = game.moveset;
    moveset.tuning = retune.tuning;
    if (!retune.modifiers.empty()) moveset.modifiers = retune.modifiers;
    const Result<Motor> motor =
        Motor::make(moveset, game.space().settings().tile_size, game.shared->step_rate);
    if (!motor) return motor.error();
    if (Status status = game.player().set_motor(*motor); !status) return status;
    game.room->world.set_gravity(gravity_for(*motor));
    game.moveset = std::move(moveset);
    return {};
  }

  Status operator()(const command::Kill& kill) const {
    if (Status status = check_player(kill.player); !status) return status;
    game.state.actors[0].kill_pending = true;
    return {};
  }

  Status operator()(const command::Restart& /*restart*/) const {
    game.shared->rules.begin_restart(game.progress());
    return {};
  }

  Status operator()(const command::SetFlag& /*order*/) const {
    return invalid("a game on Box2D has no flags");
  }
  Status operator()(const command::SetEnabled& /*order*/) const {
    return invalid("a game on Box2D cannot switch a collider off");
  }

  Status operator()(const auto& edit) const {
    if (edit.level == game.room->level) return game.bodies().apply(edit);
    return Error{ErrorCode::not_found, "the player is not in level " + std::to_string(edit.level)};
  }
};

}  // namespace
}  // namespace surefoot::detail::on_box2d

namespace surefoot::box2d {

using namespace detail::on_box2d;

Game::Game(std::unique_ptr<GameData> data) : data_(std::move(data)) {}
Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;
Game::~Game() = default;

Result<Game> Game::make(GameSetup setup) {
  if (setup.players.size() != 1) return detail::invalid("a game on Box2D has one player");
  // The kinematic game makes the same checks, the room at the spawn among them.
  const Result<surefoot::Game> checked = surefoot::Game::make(std::move(setup));
  if (!checked) return checked.error();
  if (detail::GameAccess::data(*checked).has_mechanisms || checked->setup().logic ||
      checked->character_count() > 1) {
    return detail::invalid("a game on Box2D has no mechanisms, logic or other characters");
  }
  auto data = std::make_unique<GameData>(
      GameData{detail::GameAccess::shared_data(*checked), checked->setup().players[0]});
  const std::vector<Level>& levels = data->setup().levels;
  const std::uint32_t first = data->setup().first_level;
  for (std::uint32_t i = 0; i < levels.size(); ++i) {
    Result<std::unique_ptr<Room>> room = make_room(*data, i, 0);
    if (!room) return detail::in_level(levels, i, room.error());
    if (i == first) data->room = *std::move(room);
  }
  data->state = detail::GameAccess::state(*checked);
  data->state.worlds.clear();
  data->state.characters.clear();
  RoomBodies{*data}.place(0, levels[first].spawn);
  return Game(std::move(data));
}

const Events& Game::step(const Input& input) {
  RoomBodies bodies{*data_};
  step_game(*data_->shared, data_->state, bodies, {&input, 1});
  return events();
}

Status Game::apply(const GameCommand& command) {
  return std::visit(RoomCommands{*data_}, command);
}

std::uint64_t Game::step_number() const {
  return data_->state.step_number;
}

double Game::step_rate() const {
  return data_->shared->step_rate;
}

const Character& Game::character() const {
  return data_->player();
}

const Progress& Game::progress() const {
  return data_->progress();
}

const Events& Game::events() const {
  return data_->state.actors[0].events;
}

double Game::fade() const {
  return data_->shared->rules.fade(progress());
}

bool Game::is_collected(std::uint32_t level, std::uint32_t marker) const {
  return data_->shared->rules.is_collected(data_->state.collected, level, marker);
}

const GameSetup& Game::setup() const {
  return data_->setup();
}

const LevelBodies& Game::bodies() const {
  return data_->bodies();
}

}  // namespace surefoot::box2d
