#include "surefoot/game/game.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "base/text.hpp"
#include "game/fields.hpp"
#include "game/game_state.hpp"
#include "game/rules_data.hpp"
#include "serial/hash.hpp"

namespace surefoot {
namespace {

using detail::GameData;

Error of_player(const GameSetup& setup, std::size_t player, Error error) {
  if (setup.players.size() > 1) {
    error.message = "player " + std::to_string(player) + ": " + error.message;
  }
  return error;
}

Result<std::shared_ptr<const GameData>> prepare_game(GameSetup setup) {
  if (setup.players.empty() || setup.players.size() > detail::most_players) {
    return detail::invalid("a game needs from 1 to 256 players");
  }
  const double step_rate = setup.step_rate.value_or(setup.players[0].tuning.step_rate);
  const Result<Rules> rules = Rules::make(setup.levels, step_rate, setup.rules);
  if (!rules) return rules.error();
  if (setup.first_level >= setup.levels.size()) {
    return detail::invalid("there is no level " + std::to_string(setup.first_level) +
                           " to start in");
  }

  GameData data{std::move(setup), step_rate, *rules};
  const std::vector<Level>& levels = data.setup.levels;
  data.fingerprint = detail::fingerprint(data.setup, step_rate);
  data.colliders.resize(levels.size());
  for (std::size_t i = 0; i < levels.size(); ++i) {
    Result<World> world = make_world(levels[i], step_rate, &data.colliders[i]);
    if (!world) return detail::in_level(levels, i, world.error());
    data.first_worlds.push_back(*std::move(world));
  }
  return std::make_shared<const GameData>(std::move(data));
}

Game::Tally tally(const Game& game, MarkerKind kind) {
  Game::Tally count;
  const std::vector<Level>& levels = game.setup().levels;
  for (std::uint32_t level = 0; level < levels.size(); ++level) {
    for (std::uint32_t marker = 0; marker < levels[level].markers.size(); ++marker) {
      if (levels[level].markers[marker].kind != kind) continue;
      ++count.total;
      count.collected += game.is_collected(level, marker) ? 1 : 0;
    }
  }
  return count;
}

template <class Items>
const auto& checked_item(const Items& items, std::size_t index) {
  detail::expect(index < items.size(), "no such player or level");
  return items[index];
}

}  // namespace

Result<detail::LevelMotors> detail::make_motors(const GameData& data, const Moveset& moveset) {
  if (moveset.tuning.dimensions != 2) return invalid("the tuning is for 3D, and a game is 2D");
  std::vector<Motor> motors;
  for (const Level& level : data.setup.levels) {
    const auto known = std::ranges::find_if(
        motors, [&](const Motor& motor) { return motor.tuning().tile_size == level.tile_size; });
    const Result<Motor> motor =
        known != motors.end() ? *known : Motor::make(moveset, level.tile_size, data.step_rate);
    if (!motor) return motor.error();
    motors.push_back(*motor);
  }
  return std::make_shared<const std::vector<Motor>>(std::move(motors));
}

Game::Game(std::shared_ptr<const GameData> data)
    : data_(std::move(data)), state_(std::make_unique<detail::GameState>()) {
  state_->worlds = data_->first_worlds;
  state_->collected.resize(data_->rules.collected_words());
}

Game::Game(const Game& other)
    : data_(other.data_), state_(std::make_unique<detail::GameState>(*other.state_)) {}
Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;
Game::~Game() = default;

Game& Game::operator=(const Game& other) {
  if (!state_) return *this = Game(other);
  if (this == &other) return *this;
  data_ = other.data_;
  *state_ = *other.state_;
  return *this;
}

Result<Game> Game::make(GameSetup setup) {
  const Result<std::shared_ptr<const GameData>> data = prepare_game(std::move(setup));
  if (!data) return data.error();
  Game game(*data);
  const GameSetup& given = game.setup();
  const std::uint32_t level = given.first_level;
  for (std::size_t i = 0; i < given.players.size(); ++i) {
    const Result<detail::LevelMotors> motors = detail::make_motors(**data, given.players[i]);
    if (!motors) return of_player(given, i, motors.error());
    const Result<Character> character =
        Character::spawn(game.world(level), (**motors)[level], given.levels[level].spawn);
    if (!character) {
      return of_player(given, i, detail::in_level(given.levels, level, character.error()));
    }
    game.state_->players.push_back({.progress = {.level = level}});
    game.state_->characters.push_back({*character, *motors});
  }
  return game;
}

Result<Game> Game::make(const Level& level, const Tuning& tuning) {
  return make({.levels = {level}, .players = {{.tuning = tuning}}});
}

void Game::step(std::span<const Input> inputs) {
  detail::expect(inputs.size() == player_count(), "a game's step needs an input for each player");
  step_kinematic_game(*data_, *state_, inputs);
}

const Events& Game::step(const Input& input) {
  step({&input, 1});
  return events();
}

std::uint64_t Game::step_number() const {
  return state_->step_number;
}

std::size_t Game::player_count() const {
  return state_->players.size();
}

double Game::step_rate() const {
  return data_->step_rate;
}

const Character& Game::character(std::size_t player) const {
  return checked_item(state_->characters, player).character;
}

const Progress& Game::progress(std::size_t player) const {
  return checked_item(state_->players, player).progress;
}

const Events& Game::events(std::size_t player) const {
  return checked_item(state_->players, player).events;
}

double Game::fade(std::size_t player) const {
  return data_->rules.fade(progress(player));
}

const GameSetup& Game::setup() const {
  return data_->setup;
}

const Rules& Game::rules() const {
  return data_->rules;
}

const Level& Game::level(std::size_t level) const {
  return checked_item(data_->setup.levels, level);
}

const World& Game::world(std::size_t level) const {
  return checked_item(state_->worlds, level);
}

const LevelColliders& Game::colliders(std::size_t level) const {
  return checked_item(data_->colliders, level);
}

bool Game::is_collected(std::uint32_t level, std::uint32_t marker) const {
  return data_->rules.is_collected(state_->collected, level, marker);
}

bool Game::is_open(std::uint32_t level, std::uint32_t marker) const {
  return data_->rules.pickups_missing(state_->collected, level, marker) == 0;
}

Game::Tally Game::pickups() const {
  return tally(*this, MarkerKind::pickup);
}

Game::Tally Game::goals() const {
  return tally(*this, MarkerKind::goal);
}

std::uint64_t Game::hash() const {
  detail::Hasher hasher;
  hasher.add(state_->step_number);
  for (const World& world : state_->worlds) hasher.add(world.hash());
  for (std::size_t i = 0; i < player_count(); ++i) {
    hasher.add(surefoot::hash(character(i).state()));
    hash_fields(hasher, progress(i));
    hasher.add(state_->players[i].kill_pending);
  }
  for (const std::uint64_t word : state_->collected) hasher.add(word);
  return hasher.value();
}

}  // namespace surefoot
