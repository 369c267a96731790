#include "reach/simulator.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "game/mechanisms.hpp"
#include "game/solid_bodies.hpp"
#include "world/piece.hpp"

namespace surefoot::reach::detail {
namespace {

using surefoot::detail::GameAccess;

/// Tiles below the level from which nothing is followed back.
constexpr double abyss = 48;

/// A block or enemy that is gone matters within this many tiles.
constexpr double removal_tiles = 5;

}  // namespace

Moment present_moment(const Terrain& terrain) {
  const Game& game = *terrain.game;
  const surefoot::detail::GameState& state = GameAccess::state(game);
  Moment moment{game.character().state(), game.progress(), game.world(0).step_number()};
  if (terrain.keeps_collected) moment.collected = state.collected;
  moment.changes = state.changes.all();
  if (terrain.has_states) update_world_state(terrain, state, moment.world);
  if (terrain.copies_game) moment.game = std::make_shared<const Game>(game);
  return moment;
}

std::size_t moment_bytes(const Terrain& terrain) {
  constexpr std::size_t per_actor = 4096;
  constexpr std::size_t per_world = 4096;
  std::size_t bytes = sizeof(Moment);
  if (terrain.keeps_collected) bytes += 64 + terrain.state_bits.size() * sizeof(std::uint64_t);
  if (!terrain.copies_game) return bytes;
  return bytes + terrain.game->character_count() * per_actor + terrain.maps.size() * per_world +
         terrain.game->memory().size_bytes();
}

void VisitedCells::mark(std::uint32_t level, std::int64_t column, std::int64_t row) {
  const Corner corner{level, row >> 6, column >> 6};
  if (last_ == nullptr || last_->first != corner) last_ = &*squares_.try_emplace(corner).first;
  last_->second[row & 63] |= std::uint64_t{1} << (column & 63);
}

bool VisitedCells::has(std::uint32_t level, std::int64_t column, std::int64_t row) const {
  const auto square = squares_.find({level, row >> 6, column >> 6});
  return square != squares_.end() && (square->second[row & 63] >> (column & 63) & 1) != 0;
}

void VisitedCells::add(const VisitedCells& other) {
  for (const auto& [corner, rows] : other.squares_) {
    std::array<std::uint64_t, 64>& own = squares_[corner];
    for (std::size_t row = 0; row < rows.size(); ++row) own[row] |= rows[row];
  }
}

Simulator::Simulator(const Terrain& played)
    : terrain(played), visited_ledges(played.ledges.size()) {
  if (terrain.game) {
    game_ = terrain.copies_game ? *terrain.game
                                : surefoot::detail::search_game(*terrain.game, 0, false);
    inputs_.resize(game_->player_count());
    first_collected_ = state().collected;
    return;
  }
  const LevelMap& map = terrain.maps[0];
  state().actors.emplace_back();
  state().worlds.push_back(map.world);
  state().characters.push_back(
      {*Character::spawn(*World::make(map.world.settings()), map.motor, {}), nullptr});
}

void Simulator::follow(const World& world, const Motor& motor) {
  state().worlds[0] = world;
  surefoot::detail::expect(static_cast<bool>(state().characters[0].character.set_motor(motor)),
                           "the motor does not suit the world");
}

const Motor& Simulator::motor() const {
  return game_ ? motor_in_force(GameAccess::data(*game_), state(), 0)
               : state().characters[0].character.motor();
}

void Simulator::load(const Moment& moment) {
  if (moment.game && moment.game != unchanged_copy_) {
    *game_ = *moment.game;
    unchanged_copy_ = moment.game;
  }
  state().actors[0].progress = moment.progress;
  state().actors[0].events.clear();
  state().characters[0].character.restore(moment.body);
  state().world_step = moment.step;
  state().collected = terrain.keeps_collected ? moment.collected : first_collected_;
  state().changes.all().assign(moment.changes.begin(), moment.changes.end());
  world_ = moment.world;
  touched_.clear();
  dead_ = moment.progress.phase == Phase::dead;
  find_ledge();
}

void Simulator::save(Moment& moment) const {
  moment.body = body();
  moment.progress = progress();
  moment.step = state().world_step;
  if (terrain.keeps_collected) {
    moment.collected = state().collected;
    // A goal that was passed on the way must still show where it can be reached from.
    for (std::size_t word = 0; word < terrain.goal_bits.size(); ++word)
      moment.collected[word] &= ~terrain.goal_bits[word] | first_collected_[word];
  }
  moment.changes = state().changes.all();
  moment.world = world_;
  if (terrain.copies_game)
    moment.game = unchanged_copy_ ? unchanged_copy_ : std::make_shared<const Game>(*game_);
}

Moment Simulator::moment() const {
  Moment now;
  save(now);
  return now;
}

/// With nothing but sleeping crates around, the player steps alone, which is several times cheaper.
void Simulator::step_copied_game(const Input& input) {
  using namespace surefoot::detail;
  const GameData& data = GameAccess::data(*game_);
  const bool is_alone =
      !data.setup.logic && state().actors.size() == 1 && data.setup.player_layers == 0;
  if (is_alone) {
    for (std::uint32_t each = 0; each < state().worlds.size(); ++each)
      update_world(data, state(), each);
    if (playing() && are_crates_asleep(terrain, state())) return step_search(*game_, input);
    // Steps alone have left the other worlds and the player's collider behind.
    for (World& each : state().worlds) each.set_step_number(state().world_step);
    if (!is_carrying()) take_collider(data, state(), 0);
    take_motor(data, state(), 0);
  }
  unchanged_copy_.reset();
  inputs_[0] = input;
  game_->step(inputs_);
}

void Simulator::step(StepInput input) {
  ++steps_run;
  if (terrain.copies_game) {
    step_copied_game(input.to_input());
  } else if (game_) {
    surefoot::detail::step_search(*game_, input.to_input());
  } else {
    // A bot in a plain world has no game around it, so only its character steps.
    state().worlds[0].set_step_number(++state().world_step);
    state().actors[0].events =
        state().characters[0].character.step(state().worlds[0], input.to_input());
  }
  const StateId state_before = world_.id;
  if (terrain.has_states) update_world_state(terrain, state(), world_);
  read_events(state_before);
  find_ledge();
  if (!terrain.game || dead_) return;
  const double scale = VisitedCells::cells_per_tile / map().tile;
  // Lifted a little, so that feet on the ground mark the cell above it.
  visited_cells.mark(level(), cell_of(body().position.x * scale),
                     cell_of(body().position.y * scale - 0.01));
}

void Simulator::touch(std::uint32_t marker, StateId state_before) {
  const Spot spot = map().marker_spots[marker];
  if (spot == no_spot) return;
  touched_.push_back({spot, terrain.mark(spot).depends_on_state() ? state_before : 0});
  world_.has_finished = world_.has_finished || terrain.is_goal(spot);
}

void Simulator::read_events(StateId state_before) {
  const LevelMap& here = map();
  const Vec2 feet = body().position;
  const double depth = here.down > 0 ? feet.y - here.bounds.max.y : here.bounds.min.y - feet.y;
  dead_ = depth > abyss * here.tile;
  touched_.clear();
  // A pile of pickups has more events than a step holds.
  for (std::size_t i = 0; game_ && events().overflowed() && i < here.marker_spots.size(); ++i) {
    const auto marker = static_cast<std::uint32_t>(i);
    const auto is_its_event = [&](const Event& event) {
      return (event.type == EventType::pickup || event.type == EventType::goal) &&
             event.tag == marker;
    };
    if (here.marker_spots[i] != no_spot && game_->is_collected(level(), marker) &&
        std::ranges::none_of(events(), is_its_event) &&
        overlaps(game_->level(level()).markers[i].area,
                 surefoot::detail::swept(game_->character().bounds(), body().previous - feet))) {
      touch(marker, state_before);
    }
  }
  for (const Event& event : events()) {
    switch (event.type) {
      case EventType::pickup:
      case EventType::goal:
      case EventType::switch_pressed:
      case EventType::warp_started:
        touch(event.tag, state_before);
        break;
      case EventType::death:
        dead_ = true;
        break;
      case EventType::respawn:
      case EventType::crush:
      case EventType::embedded:
        dead_ = dead_ || !terrain.game;
        break;
      case EventType::enter_zone:
        dead_ = dead_ || (!terrain.game && event.zone() == Kind::hazard);
        break;
      case EventType::bounce:
        if (const Spot spot = terrain.ledge_at(level(), feet); spot != no_spot)
          visited_ledges[spot] = true;
        break;
      default:
        break;
    }
  }
  if (!dead_) return;
  // Deaths differ in where they lead.
  const StateId respawn = mix(mix(world_.id, level()), progress().checkpoint);
  touched_.push_back({terrain.death(), game_ ? respawn : 0});
}

int Simulator::removed_nearby() const {
  if (state().changes.all().empty()) return 0;
  return removed_parts_near(state(), removal_tiles * map().tile);
}

bool Simulator::is_anything_crumbling() const {
  using surefoot::detail::Change;
  return std::ranges::count(state().changes.all(), Change::Type::crumbling, &Change::type) > 0;
}

bool Simulator::is_carrying() const {
  if (!terrain.pushes_crates || !body().collider) return false;
  const Result<BodyPose> pose = game_->world(level()).body(body().collider);
  return pose && pose->load;
}

void Simulator::find_ledge() {
  ledge_ = no_spot;
  if (!body().motor.contacts.ground || dead_ || !playing()) return;
  const Spot spot = terrain.ledge_under(level(), body());
  if (spot == no_spot) return;
  visited_ledges[spot] = true;
  if (!terrain.ledges[spot].unsafe) ledge_ = spot;
}

bool Simulator::still() const {
  const CharacterState& state = body();
  return playing() && state.position == state.previous && state.motor.velocity == Vec2{} &&
         state.motor.input_lock_left == 0;
}

}  // namespace surefoot::reach::detail
