#include "playground/scenes/bot.hpp"

#include "playground/draw/plane.hpp"
#include "surefoot/motor/settings.hpp"

namespace surefoot::playground {
namespace {

// In tiles and seconds.
constexpr double following_distance = 2;
constexpr double out_of_sight = 22;
constexpr double patience = 2.5;

}  // namespace

Bot::Bot(const Game& game)
    : level_(game.progress().level),
      world_(game.world(level_)),
      character_(game.character()),
      surveyed_motor_(character_.motor()),
      last_ground_(character_.position()) {
  survey_.start({game, level_});
  rejoin(game);
}

void Bot::rejoin(const Game& game) {
  if (game.progress().level != level_) {
    level_ = game.progress().level;
    graph_.reset();
    errand_.reset();
    surveyed_motor_ = game.character().motor();
    static_cast<void>(character_.set_motor(surveyed_motor_));
    survey_.start({game, level_});
  }
  world_ = game.world(level_);
  character_.restore(game.character().state());
  last_ground_ = character_.position();
  stranded_steps_ = 0;
  pilot_.reset();
  if (graph_) pilot_.emplace(*graph_);

  const double tile = world_.settings().tile_size;
  const Vec2 behind = last_ground_ - Vec2{character_.facing() * 1.5 * tile, 0};
  const bool has_floor = world_.cast_ray(behind - Vec2{0, 0.1 * tile}, {0, 0.2 * tile}).has_value();
  // With no room there, it stays where the player is.
  static_cast<void>(character_.apply(world_, command::Teleport{has_floor ? behind : last_ground_}));
}

void Bot::keep_graph(const Game& game) {
  if (std::optional<Result<reach::NavGraph>> built = survey_.take()) {
    failure_ = *built ? "" : built->error().message;
    if (*built) {
      graph_ = **built;
      pilot_.emplace(**built);
      static_cast<void>(character_.set_motor(surveyed_motor_));
    }
  }
  // It keeps its old tuning until it has a graph for the new.
  const Motor& wanted = game.character().motor();
  if (survey_.busy() || wanted.moveset().tuning == surveyed_motor_.moveset().tuning) return;
  surveyed_motor_ = wanted;
  survey_.start({game, level_});
}

bool Bot::is_left_behind(const Game& game) {
  const CharacterState& state = character_.state();
  if (events_.has(EventType::respawn) || state.footing.crushed ||
      (state.motor.zones & kinds(Kind::hazard)) != 0) {
    return true;
  }
  if (errand_) return false;
  const double away =
      length(game.character().position() - state.position) / world_.settings().tile_size;
  const bool stuck =
      pilot_ && pilot_->status() == reach::PilotStatus::no_way && away > 3 * following_distance;
  stranded_steps_ = stuck ? stranded_steps_ + 1 : 0;
  return away > out_of_sight || stranded_steps_ > patience * game.step_rate();
}

void Bot::step(const Game& game) {
  const Events& news = game.events();
  const bool moved_on = news.has(EventType::warp_ended) || news.has(EventType::restart) ||
                        game.progress().level != level_;
  if (moved_on || (game.character().grounded() && is_left_behind(game))) return rejoin(game);
  keep_graph(game);
  if (game.character().grounded()) last_ground_ = game.character().position();
  Input input;
  if (pilot_) {
    pilot_->go_to(errand_.value_or(last_ground_), errand_ ? 0.25 : following_distance);
    input = pilot_->next(world_, character_);
  }
  world_ = game.world(level_);
  events_ = character_.step(world_, input);
}

Actor Bot::actor() const {
  return actor_of(character_, world_, events_);
}

std::span<const Vec2> Bot::planned_path() const {
  return pilot_ ? pilot_->planned_path() : std::span<const Vec2>{};
}

std::string Bot::activity() const {
  if (survey_.busy()) return "learning the level";
  if (!failure_.empty() || !pilot_) return "lost: " + failure_;
  if (pilot_->status() == reach::PilotStatus::no_way) return "as near as it can get";
  if (!errand_) return "following you";
  return pilot_->status() == reach::PilotStatus::arrived ? "there" : "on its way";
}

}  // namespace surefoot::playground
