#include "surefoot/game/game.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "base/text.hpp"
#include "game/edges.hpp"
#include "game/fields.hpp"
#include "game/mechanisms.hpp"
#include "game/solid_bodies.hpp"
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
  if (setup.characters.size() > detail::most_other_characters) {
    return Error{ErrorCode::over_limit, "a game has at most 1,024 characters besides its players"};
  }
  if (setup.logic && (setup.logic->memory_size() > detail::most_logic_memory ||
                      setup.logic->searched_size() > setup.logic->memory_size())) {
    return Error{ErrorCode::over_limit,
                 "a logic keeps at most 65,536 numbers, and searches no more than it keeps"};
  }
  std::vector<std::optional<Level>> with_goals;
  for (const Level& level : setup.levels) with_goals.push_back(detail::with_goal_edges(level));
  // The rules see the goals of the edges as markers, and the setup stays as it was given.
  const auto swap_levels = [&] {
    for (std::size_t i = 0; i < with_goals.size(); ++i) {
      if (std::optional<Level>& level = with_goals[i]) std::swap(*level, setup.levels[i]);
    }
  };
  swap_levels();
  const Result<Rules> rules = Rules::make(setup.levels, step_rate, setup.rules);
  swap_levels();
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
  data.with_goal_edges = std::move(with_goals);
  if (Status status = prepare_bodies(data); !status) return status.error();
  prepare_mechanisms(data);
  return std::make_shared<const GameData>(std::move(data));
}

Game::Tally tally(const Game& game, MarkerKind kind) {
  Game::Tally count;
  for (std::uint32_t level = 0; level < game.setup().levels.size(); ++level) {
    const std::vector<Marker>& markers = game.level(level).markers;
    for (std::uint32_t marker = 0; marker < markers.size(); ++marker) {
      if (markers[marker].kind != kind || markers[marker].returns) continue;
      ++count.total;
      count.collected += game.is_collected(level, marker) ? 1 : 0;
    }
  }
  return count;
}

Status add_actor(const GameData& data, detail::GameState& state, const CharacterSetup& setup,
                 bool is_player) {
  if (setup.level >= state.worlds.size())
    return detail::invalid("there is no level " + std::to_string(setup.level));
  // Actors of one moveset share their motors.
  const auto alike = std::find_if(
      state.characters.begin() + static_cast<std::ptrdiff_t>(is_player ? 0 : state.player_count),
      state.characters.end(),
      [&](const detail::ActorBody& body) { return (*body.motors)[0].moveset() == setup.moveset; });
  const Result<detail::LevelMotors> motors =
      alike != state.characters.end() ? alike->motors : make_motors(data, setup.moveset, is_player);
  if (!motors) return motors.error();
  const Result<Character> character =
      Character::spawn(state.worlds[setup.level], (**motors)[setup.level], setup.spawn, setup.mask);
  if (!character) return detail::in_level(data.setup.levels, setup.level, character.error());
  state.actors.push_back({.progress = {.level = setup.level}});
  state.characters.push_back({*character, *motors});
  return {};
}

template <class Items>
const auto& checked_item(const Items& items, std::size_t index) {
  detail::expect(index < items.size(), "no such player or level");
  return items[index];
}

}  // namespace

Game::Game(std::shared_ptr<const GameData> data)
    : data_(std::move(data)), state_(std::make_unique<detail::GameState>()) {
  state_->worlds = data_->first_worlds;
  state_->collected.resize(data_->rules.collected_words());
  state_->player_count = data_->setup.players.size();
  state_->runs_logic = data_->setup.logic != nullptr;
  if (state_->runs_logic) state_->memory.resize(data_->setup.logic->memory_size());
  if (data_->has_mechanisms || state_->runs_logic)
    state_->changes.all().reserve(data_->most_changes);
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
    const CharacterSetup player{given.players[i], level, given.levels[level].spawn};
    const Status added = add_actor(**data, *game.state_, player, true);
    if (!added) return of_player(given, i, added.error());
  }
  for (std::size_t i = 0; i < given.characters.size(); ++i) {
    const Status added = add_actor(**data, *game.state_, given.characters[i], false);
    if (added) continue;
    return Error{added.error().code,
                 "character " + std::to_string(i) + ": " + added.error().message};
  }
  const Status placed = (*data)->has_bodies ? spread_out(**data, *game.state_) : Status{};
  if (!placed) return placed.error();
  return game;
}

Result<Game> Game::make(const Level& level, const Tuning& tuning) {
  return make({.levels = {level}, .players = {{.tuning = tuning}}});
}

void Game::step(std::span<const Input> inputs) {
  detail::expect(inputs.size() == player_count(), "a game's step needs an input for each player");
  detail::step_kinematic_game(*this, inputs);
}

const Events& Game::step(const Input& input) {
  step({&input, 1});
  return events();
}

std::uint64_t Game::step_number() const {
  return state_->step_number;
}

std::size_t Game::player_count() const {
  return state_->player_count;
}

std::size_t Game::character_count() const {
  return state_->actors.size();
}

double Game::step_rate() const {
  return data_->step_rate;
}

const Character& Game::character(std::size_t player) const {
  return checked_item(state_->characters, player).character;
}

const Progress& Game::progress(std::size_t player) const {
  return checked_item(state_->actors, player).progress;
}

const Events& Game::events(std::size_t player) const {
  return checked_item(state_->actors, player).events;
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
  const std::optional<Level>& with_goals = checked_item(data_->with_goal_edges, level);
  return with_goals ? *with_goals : data_->setup.levels[level];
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

bool Game::is_present(std::uint32_t level, std::uint32_t marker) const {
  const detail::RulesData& rules = detail::RulesAccess::data(data_->rules);
  return checked_item(checked_item(rules.levels, level).markers, marker)
      .condition.holds(state_->collected);
}

bool Game::is_pressed(std::uint32_t level, std::uint32_t marker) const {
  return state_->changes.find({detail::Change::Type::switch_pressed, level, marker}) != nullptr;
}

bool Game::flag(std::string_view name) const {
  const std::uint32_t slot = detail::RulesAccess::data(data_->rules).flag_slot(name);
  return slot != no_marker && detail::has_slot(state_->collected, slot);
}

std::span<const double> Game::memory() const {
  return state_->memory;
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
  for (std::size_t i = 0; i < character_count(); ++i) {
    hasher.add(surefoot::hash(character(i).state()));
    hash_fields(hasher, progress(i));
    hasher.add(state_->actors[i].kill_pending);
    if (i >= player_count()) hash_fields(hasher, state_->actors[i].driven_input);
  }
  for (const std::uint64_t word : state_->collected) hasher.add(word);
  for (const detail::Change& change : state_->changes.all()) hash_fields(hasher, change);
  for (const double number : state_->memory) hasher.add(number);
  return hasher.value();
}

}  // namespace surefoot
