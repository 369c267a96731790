#include "surefoot/box2d/game.hpp"

#include <algorithm>
#include <string>

#include "base/text.hpp"
#include "box2d/character_data.hpp"
#include "game/rules_data.hpp"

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
  GameSetup setup;
  Rules rules;
  double step_rate;
  Moveset moveset;
  std::unique_ptr<Room> room{};
  std::vector<std::uint64_t> collected{};
  Progress progress{};
  Events events{};
  std::uint64_t step_number = 0;
  std::uint64_t level_steps = 0;  ///< Since the last restart.
  bool doomed = false;

  box2d::Character& player() const { return room->character.value(); }
  box2d::LevelBodies& bodies() const { return room->bodies.value(); }
  box2d::Space& space() const { return room->space.value(); }
};

namespace {

Vec2 gravity_for(const Motor& motor) {
  return {0, motor.tuning().fall.gravity.value_or(0) / motor.tuning().tile_size};
}

/// The character waits above the level for `put_player`.
Result<std::unique_ptr<Room>> make_room(const GameData& game, std::uint32_t index) {
  const Level& level = game.setup.levels[index];
  const double tile = level.tile_size;
  const Rect area = bounds(level);
  const Vec2 middle = (area.min + area.max) * (0.5 / tile);
  auto room = std::make_unique<Room>();
  room->level = index;
  Result<box2d::Space> space = box2d::Space::make(
      room->world.get(), {.units_per_meter = tile,
                          .tile_size = tile,
                          .step_rate = game.step_rate,
                          .y_up = false,
                          .origin = Vec2{std::floor(middle.x), std::floor(middle.y)} * tile,
                          .fall_limit = fall_limit(level)});
  if (!space) return space.error();
  const Result<Motor> motor = Motor::make(game.moveset, tile, game.step_rate);
  if (!motor) return motor.error();
  room->world.set_gravity(gravity_for(*motor));
  Result<box2d::LevelBodies> bodies = box2d::LevelBodies::make(*space, level, game.level_steps);
  if (!bodies) return bodies.error();
  Result<box2d::Character> character =
      box2d::Character::spawn(*space, *motor, {level.spawn.x, area.min.y - tile});
  if (!character) return character.error();
  room->space = *std::move(space);
  room->bodies = *std::move(bodies);
  room->character = *std::move(character);
  return room;
}

/// At rest, as at a spawn, but with what the game has set.
void put_player(GameData& game, Vec2 feet) {
  const MotorState before = game.player().state().motor;
  // Every level was built once in `make`, so this cannot fail.
  if (game.room->level != game.progress.level) game.room = *make_room(game, game.progress.level);
  CharacterData& c = Access::character(game.player());
  c.state = reborn(c.motor, before, feet);
  c.respawn();
  c.begin_life();
}

void restart(GameData& game) {
  const std::uint32_t level = game.setup.first_level;
  game.level_steps = 0;
  game.room = *make_room(game, level);
  game.progress = game.rules.restarted(level);
  game.doomed = false;
  std::ranges::fill(game.collected, 0);
  put_player(game, game.setup.levels[level].spawn);
  game.events.add({EventType::restart, 0, 0, 0, {}, {}});
}

void step_room(GameData& game, const Orders& orders) {
  box2d::Character& player = game.player();
  Actions& vetoed = Access::character(player).state.motor.vetoed;
  const Actions own = vetoed;
  vetoed |= orders.vetoed;
  player.set_frozen(orders.frozen);
  player.set_input(orders.input);
  game.bodies().step();
  game.space().before_step();
  game.room->world.step(game.space());
  game.space().after_step();
  vetoed = own;
  ++game.level_steps;
}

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
    if (applied && point != nullptr) Rules::set_respawn_point(game.progress, point->position);
    return applied;
  }

  Status operator()(const command::Retune& retune) const {
    if (Status status = check_player(retune.player); !status) return status;
    Moveset moveset = game.moveset;
    moveset.tuning = retune.tuning;
    if (!retune.modifiers.empty()) moveset.modifiers = retune.modifiers;
    const Result<Motor> motor =
        Motor::make(moveset, game.space().settings().tile_size, game.step_rate);
    if (!motor) return motor.error();
    if (Status status = game.player().set_motor(*motor); !status) return status;
    game.room->world.set_gravity(gravity_for(*motor));
    game.moveset = std::move(moveset);
    return {};
  }

  Status operator()(const command::Kill& kill) const {
    if (Status status = check_player(kill.player); !status) return status;
    game.doomed = true;
    return {};
  }

  Status operator()(const command::Restart& /*restart*/) const {
    game.rules.begin_restart(game.progress);
    return {};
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
  const Result<surefoot::Game> checked = surefoot::Game::make(setup);
  if (!checked) return checked.error();
  const Moveset moveset = setup.players[0];
  auto data = std::make_unique<GameData>(
      GameData{std::move(setup), checked->rules(), checked->step_rate(), moveset});
  const std::vector<Level>& levels = data->setup.levels;
  const std::uint32_t first = data->setup.first_level;
  for (std::uint32_t i = 0; i < levels.size(); ++i) {
    Result<std::unique_ptr<Room>> room = make_room(*data, i);
    if (!room) return detail::in_level(levels, i, room.error());
    if (i == first) data->room = *std::move(room);
  }
  data->collected.resize(data->rules.collected_words());
  data->progress.level = first;
  put_player(*data, levels[first].spawn);
  return Game(std::move(data));
}

const Events& Game::step(const Input& input) {
  GameData& game = *data_;
  ++game.step_number;
  game.events.clear();
  if (game.rules.restart_due(game.progress)) {
    restart(game);
    return game.events;
  }
  const Orders orders = game.rules.before_step(game.progress, input, game.events);
  if (orders.place) put_player(game, *orders.place);
  step_room(game, orders);

  Character& player = game.player();
  const Presence presence{player.bounds(), player.position() - player.state().previous,
                          player.grounded()};
  const std::optional<Vec2> respawn_point = game.rules.after_step(
      game.progress, game.collected, input, presence, player.events(), game.events);
  if (respawn_point) static_cast<void>(player.apply(command::SetRespawnPoint{*respawn_point}));
  if (game.doomed) game.rules.kill(game.progress, DeathCause::command, game.events);
  game.doomed = false;
  if (game.setup.rules.restart_at_goal && game.events.has(EventType::goal)) {
    game.rules.begin_restart(game.progress);
  }
  return game.events;
}

Status Game::apply(const GameCommand& command) {
  return std::visit(RoomCommands{*data_}, command);
}

std::uint64_t Game::step_number() const {
  return data_->step_number;
}

double Game::step_rate() const {
  return data_->step_rate;
}

const Character& Game::character() const {
  return data_->player();
}

const Progress& Game::progress() const {
  return data_->progress;
}

const Events& Game::events() const {
  return data_->events;
}

double Game::fade() const {
  return data_->rules.fade(data_->progress);
}

bool Game::is_collected(std::uint32_t level, std::uint32_t marker) const {
  return data_->rules.is_collected(data_->collected, level, marker);
}

const GameSetup& Game::setup() const {
  return data_->setup;
}

const LevelBodies& Game::bodies() const {
  return data_->bodies();
}

}  // namespace surefoot::box2d
