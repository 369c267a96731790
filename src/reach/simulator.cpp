#include "reach/simulator.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "world/piece.hpp"

namespace surefoot::reach::detail {
namespace {

using surefoot::detail::GameAccess;

/// Tiles below the level from which nothing is followed back.
constexpr double abyss = 48;

void save_logic(const surefoot::detail::GameState& state, Moment& moment) {
  moment.memory = state.memory;
  moment.others.clear();
  for (std::size_t i = state.player_count; i < state.actors.size(); ++i) {
    moment.others.push_back({state.characters[i].character.state(), state.actors[i].driven_input});
  }
}

void load_logic(const Moment& moment, surefoot::detail::GameState& state) {
  std::ranges::copy(moment.memory, state.memory.begin());
  for (std::size_t i = 0; i < moment.others.size(); ++i) {
    state.characters[state.player_count + i].character.restore(moment.others[i].body);
    state.actors[state.player_count + i].driven_input = moment.others[i].input;
  }
}

}  // namespace

Moment present_moment(const Course& course) {
  const Game& game = *course.game;
  Moment moment{game.character().state(), game.progress(), game.world(0).step_number()};
  if (course.gated) moment.collected = GameAccess::state(game).collected;
  moment.changes = GameAccess::state(game).changes.all();
  save_logic(GameAccess::state(game), moment);
  return moment;
}

std::vector<std::uint64_t> every_pickup(const Course& course) {
  std::vector<std::uint64_t> all = present_moment(course).collected;
  // The rules keep the layout of the set to themselves, so each bit is asked what it stands for.
  std::vector<std::uint64_t> one(all.size());
  for (std::size_t bit = 0; bit < 64 * one.size(); ++bit) {
    one[bit / 64] = std::uint64_t{1} << bit % 64;
    const auto is_this_pickup = [&](const Mark& mark) {
      return mark.kind == MarkerKind::pickup &&
             course.game->rules().is_collected(one, mark.level, mark.marker);
    };
    if (std::ranges::any_of(course.marks, is_this_pickup)) all[bit / 64] |= one[bit / 64];
    one[bit / 64] = 0;
  }
  return all;
}

void Trail::mark(std::uint32_t level, std::int64_t column, std::int64_t row) {
  const Corner corner{level, row >> 6, column >> 6};
  if (last_ == nullptr || last_->first != corner) last_ = &*squares_.try_emplace(corner).first;
  last_->second[row & 63] |= std::uint64_t{1} << (column & 63);
}

bool Trail::has(std::uint32_t level, std::int64_t column, std::int64_t row) const {
  const auto square = squares_.find({level, row >> 6, column >> 6});
  return square != squares_.end() && (square->second[row & 63] >> (column & 63) & 1) != 0;
}

void Trail::add(const Trail& other) {
  for (const auto& [corner, rows] : other.squares_) {
    std::array<std::uint64_t, 64>& own = squares_[corner];
    for (std::size_t row = 0; row < rows.size(); ++row) own[row] |= rows[row];
  }
}

Simulator::Simulator(const Course& played) : course(played), trodden(played.ledges.size()) {
  if (course.game) {
    game_ = surefoot::detail::search_game(*course.game, 0, true);
    first_collected_ = state().collected;
    return;
  }
  const Stage& stage = course.stages[0];
  state().actors.emplace_back();
  state().worlds.push_back(stage.world);
  state().characters.push_back(
      {*Character::spawn(*World::make(stage.world.settings()), stage.motor, {}), nullptr});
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
  state().actors[0].progress = moment.progress;
  state().actors[0].events.clear();
  state().characters[0].character.restore(moment.body);
  state().world_step = moment.step;
  state().collected = course.gated ? moment.collected : first_collected_;
  state().changes.all().assign(moment.changes.begin(), moment.changes.end());
  load_logic(moment, state());
  touched_.clear();
  dead_ = moment.progress.phase == Phase::dead;
  find_ledge();
}

void Simulator::save(Moment& moment) const {
  moment.body = body();
  moment.progress = progress();
  moment.step = state().world_step;
  if (course.gated) moment.collected = state().collected;
  moment.changes = state().changes.all();
  if (game_) save_logic(state(), moment);
}

Moment Simulator::moment() const {
  Moment now;
  save(now);
  return now;
}

void Simulator::step(Stroke stroke) {
  ++steps_run;
  if (game_) {
    surefoot::detail::step_search(*game_, stroke.input());
  } else {
    // A bot in a plain world has no game around it, so only its character steps.
    state().worlds[0].set_step_number(++state().world_step);
    state().actors[0].events =
        state().characters[0].character.step(state().worlds[0], stroke.input());
  }
  read_events();
  find_ledge();
  if (!course.game || dead_) return;
  const double scale = Trail::cells_per_tile / stage().tile;
  // Lifted a little, so that feet on the ground mark the cell above it.
  trail.mark(level(), cell_of(body().position.x * scale),
             cell_of(body().position.y * scale - 0.01));
}

void Simulator::read_events() {
  const Stage& here = stage();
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
      touched_.push_back(here.marker_spots[i]);
    }
  }
  for (const Event& event : events()) {
    switch (event.type) {
      case EventType::pickup:
      case EventType::goal:
        if (here.marker_spots[event.tag] != no_spot)
          touched_.push_back(here.marker_spots[event.tag]);
        break;
      case EventType::death:
        dead_ = true;
        break;
      case EventType::respawn:
      case EventType::crush:
      case EventType::embedded:
        dead_ = dead_ || !course.game;
        break;
      case EventType::enter_zone:
        dead_ = dead_ || (!course.game && event.zone() == Kind::hazard);
        break;
      case EventType::bounce:
        if (const Spot spot = course.ledge_at(level(), feet); spot != no_spot) trodden[spot] = true;
        break;
      default:
        break;
    }
  }
}

void Simulator::find_ledge() {
  ledge_ = no_spot;
  if (!body().motor.contacts.ground || dead_ || !playing()) return;
  const Spot spot = course.ledge_under(level(), body());
  if (spot == no_spot) return;
  trodden[spot] = true;
  if (!course.ledges[spot].swept) ledge_ = spot;
}

bool Simulator::still() const {
  const CharacterState& state = body();
  return playing() && state.position == state.previous && state.motor.velocity == Vec2{} &&
         state.motor.input_lock_left == 0;
}

}  // namespace surefoot::reach::detail
