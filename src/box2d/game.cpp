#include "surefoot/box2d/game.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string>

#include "base/text.hpp"
#include "box2d/character_data.hpp"
#include "box2d/level_data.hpp"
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
  std::vector<Vec2> crate_centers{};  ///< These are as they were before the step.
};

struct GameData {
  explicit GameData(Game checked)
      : mirror(std::move(checked)),
        shared(&GameAccess::data(mirror)),
        state(GameAccess::state(mirror)) {}

  /// A kinematic game that never moves its own character. It keeps the rules, flags and motors, and
  /// the worlds that the mechanisms act on.
  Game mirror;
  const detail::GameData* shared;
  GameState& state;
  std::unique_ptr<Room> room{};

  const GameSetup& setup() const { return shared->setup; }
  Progress& progress() { return state.actors[0].progress; }
  box2d::Character& player() const { return room->character.value(); }
  box2d::LevelBodies& bodies() const { return room->bodies.value(); }
  LevelData& level() const { return Access::level(bodies()); }
  /// The motor for a level, without any grant.
  const Motor& own_motor(std::uint32_t index) const { return (*state.characters[0].motors)[index]; }
  box2d::Space& space() const { return room->space.value(); }
};

namespace {

Vec2 gravity_for(const Motor& motor) {
  return {0, motor.tuning().fall.gravity.value_or(0) / motor.tuning().tile_size};
}

/// Fails if the player's body would be too small for Box2D, with or without grants.
Status check_motors(const Game& game, const SpaceData& space) {
  const std::vector<Motor>& motors = *GameAccess::state(game).characters[0].motors;
  for (const Motor& motor : motors) {
    const Tuning& tuning = motor.tuning();
    const double scale = space.settings.tile_size / tuning.tile_size;
    Status fits = check_rigid_size(space, Vec2{tuning.body.width, tuning.body.height} * scale);
    if (!fits) return fits;
  }
  return {};
}

/// Builds a level as it is after `steps` steps. The character waits above it to be placed.
Result<std::unique_ptr<Room>> make_room(GameData& game, std::uint32_t index, std::uint64_t steps) {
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
  const Motor& motor = game.own_motor(index);
  room->world.set_gravity(gravity_for(motor));
  Result<box2d::LevelBodies> bodies = box2d::LevelBodies::make(*space, level, steps);
  if (!bodies) return bodies.error();
  Result<box2d::Character> character =
      box2d::Character::spawn(*space, motor, {level.spawn.x, area.min.y - tile});
  if (!character) return character.error();

  // From here on the bodies follow the game's world, where the mechanisms act.
  LevelData& made = Access::level(*bodies);
  made.world = &game.state.worlds[index];
  *made.world = game.shared->first_worlds[index];
  made.world->set_step_number(steps);
  update_world(*game.shared, game.state, index);
  place_waiting_platforms(*game.shared, game.state, index);
  made.follow_switches();
  for (std::size_t i = 0; i < made.platforms.size(); ++i) {
    engine::set_position(made.platforms[i].body, made.platform_position(i));
  }
  room->crate_centers.resize(level.crates.size());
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
    const double old_tile_size = game.space().settings().tile_size;
    if (game.room->level != game.progress().level) {
      game.room = *make_room(game, game.progress().level, game.state.world_step - 1);
    }
    CharacterData& character = Access::character(game.player());
    character.motor = motor(0);
    character.state = reborn(character.motor, before, feet);
    character.respawn();
    character.begin_life();
    if (!game.state.actors[0].orders.keep_motion) return;
    const double scale = game.space().settings().tile_size / old_tile_size;
    carry_motion_over(before, scale, character.state.motor);
    character.rest_body();
  }

  void move() {
    const Orders& orders = game.state.actors[0].orders;
    box2d::Character& player = game.player();
    Actions& vetoed = Access::character(player).state.motor.vetoed;
    const Actions games_own_veto = vetoed;
    vetoed |= all_vetoes(orders, player.motor().tuning(player.state().motor));
    player.set_frozen(orders.frozen);
    player.set_input(orders.input);
    const Vec2 velocity = player.velocity();
    for (std::size_t i = 0; i < game.room->crate_centers.size(); ++i) {
      game.room->crate_centers[i] = game.bodies().crate_pose(i).center;
    }
    game.bodies().step();
    if (!game.shared->mechanisms[game.room->level].waiting.empty()) {
      place_waiting_platforms(*game.shared, game.state, game.room->level);
      game.level().drive_platforms();
    }
    game.space().before_step();
    game.room->world.step(game.space());
    game.space().after_step();
    vetoed = games_own_veto;
    if (orders.frozen && orders.keep_motion) body(0).motor.velocity = velocity;
    game.state.actors[0].body_events = player.events();
    // The mechanisms look here, so that no block comes back on top of the player.
    game.state.characters[0].character.restore(player.state());
  }

  Presence presence(std::size_t /*player*/) const {
    const box2d::Character& player = game.player();
    return {player.bounds(), player.position() - player.state().previous, player.grounded()};
  }

  CharacterState& body(std::size_t /*player*/) { return Access::character(game.player()).state; }
  const Motor& motor(std::size_t /*player*/) const {
    return motor_in_force(*game.shared, game.state, 0);
  }

  /// `Game::make` refuses a logic.
  void run_logic(std::span<const Input> /*inputs*/) {}

  void press_with_crates() {
    const std::vector<Crate>& crates = game.setup().levels[game.room->level].crates;
    for (std::size_t i = 0; i < crates.size(); ++i) {
      const box2d::CratePose pose = game.bodies().crate_pose(i);
      const Vec2 half = (crates[i].area.max - crates[i].area.min) * 0.5;
      const double along = std::abs(std::cos(pose.angle * std::numbers::pi / 180));
      const double across = std::abs(std::sin(pose.angle * std::numbers::pi / 180));
      const Vec2 reach{half.x * along + half.y * across, half.x * across + half.y * along};
      const Presence crate{{pose.center - reach, pose.center + reach},
                           pose.center - game.room->crate_centers[i]};
      press_switches(*game.shared, game.state, game.room->level, crate, nullptr);
    }
  }

  void take_changes() {
    // The player is still in the old room on the step in which it leaves for another level.
    if (game.progress().level == game.room->level)
      Access::character(game.player()).motor = motor(0);
    update_world(*game.shared, game.state, game.room->level);
    game.level().follow_switches();
  }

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
    Game retuned = game.mirror;
    if (Status status = retuned.apply(retune); !status) return status;
    if (Status status = check_motors(retuned, *Access::data(game.space())); !status) return status;
    game.state.characters = GameAccess::state(retuned).characters;
    RoomBodies{game}.take_changes();
    game.room->world.set_gravity(gravity_for(game.own_motor(game.room->level)));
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

  Status operator()(const command::SetFlag& order) const { return through_mirror(order); }
  Status operator()(const command::SetEnabled& order) const { return through_mirror(order); }

  Status through_mirror(const GameCommand& command) const {
    Status applied = game.mirror.apply(command);
    game.level().follow_switches();
    return applied;
  }

  Status check_level(std::uint32_t level) const {
    if (level == game.room->level) return {};
    return Error{ErrorCode::not_found, "the player is not in level " + std::to_string(level)};
  }

  Status operator()(const command::SetTile& edit) const {
    Status status = check_level(edit.level);
    // The mirror makes the cell whole if it had broken, so it goes first.
    if (status) status = through_mirror(edit);
    return status ? game.bodies().apply(edit) : status;
  }

  Status operator()(const command::TurnPlatform& /*turn*/) const {
    return invalid("a level's platforms do not turn on Box2D");
  }

  /// Moves or teleports a platform.
  Status operator()(const auto& move) const {
    Status status = check_level(move.level);
    if (status) status = check_not_waiting(game.setup().levels[move.level], move.platform);
    return status ? game.bodies().apply(move) : status;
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
  if (setup.logic || !setup.characters.empty()) {
    return detail::invalid("a game on Box2D cannot have a logic or other characters");
  }
  // The kinematic game makes the same checks, the room at the spawn among them.
  Result<surefoot::Game> checked = surefoot::Game::make(std::move(setup));
  if (!checked) return checked.error();
  auto data = std::make_unique<GameData>(*std::move(checked));
  const std::vector<Level>& levels = data->setup().levels;
  const std::uint32_t first = data->setup().first_level;
  for (std::uint32_t i = 0; i < levels.size(); ++i) {
    Result<std::unique_ptr<Room>> room = make_room(*data, i, 0);
    if (!room) return detail::in_level(levels, i, room.error());
    if (i == first) data->room = *std::move(room);
  }
  const Status fits = check_motors(data->mirror, *Access::data(data->space()));
  if (!fits) return fits.error();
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

bool Game::is_present(std::uint32_t level, std::uint32_t marker) const {
  return data_->mirror.is_present(level, marker);
}

bool Game::is_pressed(std::uint32_t level, std::uint32_t marker) const {
  return data_->mirror.is_pressed(level, marker);
}

bool Game::flag(std::string_view name) const {
  return data_->mirror.flag(name);
}

const Level& Game::level(std::size_t level) const {
  return data_->mirror.level(level);
}

const GameSetup& Game::setup() const {
  return data_->setup();
}

const LevelBodies& Game::bodies() const {
  return data_->bodies();
}

}  // namespace surefoot::box2d
