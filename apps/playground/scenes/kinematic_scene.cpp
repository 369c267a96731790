#include "playground/scenes/kinematic_scene.hpp"

#include "abilities/abilities.hpp"
#include "playground/scenes/bot.hpp"
#include "surefoot/motor/settings.hpp"

namespace surefoot::playground {
namespace {

constexpr std::size_t ghost_id = 1000;
constexpr std::size_t bot_id = 1001;
constexpr double ghost_rest_seconds = 0.8;
constexpr int highest_lift_in_tiles = 6;

Actor player_of(const Game& game, std::size_t player) {
  return actor_of(game.character(player), game.world(game.progress(player).level),
                  game.events(player));
}

Status retune(Game& game, const Tuning& tuning, const std::vector<std::string>& abilities) {
  const Result<Moveset> moveset = make_moveset(tuning, abilities);
  if (!moveset) return moveset.error();
  return game.apply(command::Retune{0, tuning, moveset->modifiers});
}

}  // namespace

SceneResult make_kinematic_scene(const SceneRequest& request, LoadReport& report) {
  Result<std::vector<LoadedLevel>> levels = load_levels(request, report);
  if (!levels) return levels.error();
  Result<GameSetup> setup = make_setup(*levels, request);
  if (!setup) return setup.error();
  Result<Game> game = Game::make(*std::move(setup));
  if (!game) return app::at(request.level.file, game.error());
  return {std::make_unique<KinematicScene>(*std::move(levels), request, *std::move(game))};
}

KinematicScene::KinematicScene(std::vector<LoadedLevel> levels, const SceneRequest& request,
                               Game game)
    : Scene2D(std::move(levels), request.preset),
      start_(game),
      game_(std::move(game)),
      abilities_(request.abilities) {}

KinematicScene::~KinematicScene() = default;

SceneResult KinematicScene::replaying(const Recording& recording, const SceneRequest& request) {
  Result<Game> game = Game::make(recording.setup);
  if (!game) return game.error();
  if (!recording.start.empty()) {
    if (const Status loaded = load(*game, recording.start); !loaded) return loaded.error();
  }
  std::vector<LoadedLevel> levels;
  levels.reserve(recording.setup.levels.size());
  for (const Level& level : recording.setup.levels) {
    levels.push_back({.level = level, .bounds = bounds(level)});
  }
  auto scene = std::make_unique<KinematicScene>(std::move(levels), request, *std::move(game));
  if (recording.setup.players.size() > 1) scene->recorded_inputs_ = recording.inputs;
  return {std::move(scene)};
}

std::vector<Input> KinematicScene::inputs_with(const Game& game, const Input& input) const {
  std::vector<Input> inputs(game.player_count());
  const auto played = static_cast<std::size_t>(game.step_number() - start_.step_number());
  const std::size_t first = played * inputs.size();
  for (std::size_t i = 1; i < inputs.size() && first + i < recorded_inputs_.size(); ++i) {
    inputs[i] = recorded_inputs_[first + i];
  }
  inputs[0] = input;
  return inputs;
}

void KinematicScene::step(const Input& input) {
  game_.step(inputs_with(game_, input));
}

Status KinematicScene::set_tuning(const Tuning& tuning) {
  return retune(game_, tuning, abilities_);
}

Status KinematicScene::place(Vec3 feet) {
  const double tile = game_.level(game_.progress().level).tile_size;
  Status placed;
  for (int lift = 0; lift <= highest_lift_in_tiles * 2; ++lift) {
    const command::Teleport teleport{{feet.x, feet.y - lift * tile / 2}};
    placed = game_.apply(command::ToPlayer{0, teleport});
    if (placed) break;
  }
  return placed;
}

std::vector<GameCommand> KinematicScene::reactions() const {
  std::vector<GameCommand> commands;
  for (const Event& event : game_.events()) {
    if (std::optional<GameCommand> command = example::reaction(game_, 0, event)) {
      commands.push_back(*std::move(command));
    }
  }
  return commands;
}

Moment KinematicScene::moment() const {
  const std::uint32_t level = game_.progress().level;
  Moment now{.level = level,
             .player = player_of(game_, 0),
             .progress = game_.progress(),
             .fade = game_.fade(),
             .world = &game_.world(level),
             .colliders = &game_.colliders(level)};
  now.flag = [this](std::string_view name) { return game_.flag(name); };
  for (const ColliderId id : now.colliders->platforms)
    now.platforms.push_back(*now.world->platform(id));
  for (const ColliderId id : now.colliders->crates) {
    const Result<BodyPose> crate = now.world->body(id);
    CratePose& pose = now.crates.emplace_back();
    pose.shown = crate && crate->present;
    if (!pose.shown) continue;
    pose.center = (crate->bounds.min + crate->bounds.max) * 0.5;
    pose.previous = pose.center - crate->moved;
  }
  for (std::uint32_t marker = 0; marker < game_.level(level).markers.size(); ++marker) {
    now.collected.push_back(game_.is_collected(level, marker));
  }
  for (std::size_t other = 1; other < game_.character_count(); ++other) {
    if (game_.progress(other).level != level) continue;
    now.extras.push_back({other, Role::companion, player_of(game_, other)});
  }
  if (ghost_ && ghost_->progress().level == level) {
    now.extras.push_back({ghost_id, Role::ghost, player_of(*ghost_, 0)});
  }
  if (bot_ && bot_->level() == level)
    now.extras.push_back({bot_id, Role::companion, bot_->actor()});
  return now;
}

void KinematicScene::show_step(const Input& input) {
  step_ghost(input);
  if (bot_) bot_->step(game_);
  Scene2D::show_step(input);
}

void KinematicScene::show_cut() {
  summon_ghost();
  if (bot_) bot_->rejoin(game_);
  Scene2D::show_cut();
}

Bot& KinematicScene::summon_bot() {
  if (!bot_) bot_ = std::make_unique<Bot>(game_);
  return *bot_;
}

void KinematicScene::dismiss_bot() {
  bot_.reset();
}

void KinematicScene::set_ghost(const std::optional<Tuning>& tuning) {
  if (tuning == ghost_tuning_) return;
  ghost_tuning_ = tuning;
  summon_ghost();
}

void KinematicScene::summon_ghost() {
  ghost_.reset();
  still_steps_ = 0;
  if (!ghost_tuning_) return;
  Game ghost = game_;
  if (retune(ghost, *ghost_tuning_, abilities_)) ghost_ = std::move(ghost);
}

void KinematicScene::step_ghost(const Input& input) {
  if (!ghost_) return;
  ghost_->step(inputs_with(*ghost_, input));
  for (const Event& event : Events(ghost_->events())) {
    const std::optional<GameCommand> command = example::reaction(*ghost_, 0, event);
    if (command && !ghost_->apply(*command)) return summon_ghost();
  }
  const bool still =
      input == Input{} && game_.character().grounded() && ghost_->character().grounded();
  still_steps_ = still ? still_steps_ + 1 : 0;
  const Events& events = game_.events();
  if (still_steps_ > ghost_rest_seconds * step_rate() || events.has(EventType::respawn) ||
      events.has(EventType::warp_ended) || events.has(EventType::restart)) {
    summon_ghost();
  }
}

}  // namespace surefoot::playground
