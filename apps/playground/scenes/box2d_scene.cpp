#include <cmath>
#include <numbers>

#include "abilities/abilities.hpp"
#include "common/options.hpp"
#include "playground/scenes/scene_2d.hpp"
#include "surefoot/box2d/game.hpp"
#include "surefoot/box2d/warnings.hpp"

namespace surefoot::playground {
namespace {

/// It has no snapshots, so the timeline goes back by playing it again from the start.
class Box2DScene final : public Scene2D {
 public:
  Box2DScene(std::vector<LoadedLevel> levels, const SceneRequest& request, box2d::Game game)
      : Scene2D(std::move(levels), request.preset),
        setup_(game.setup()),
        game_(std::move(game)),
        abilities_(request.abilities) {
    setup_.step_rate = game_.step_rate();
    for (const std::string& line : box2d::warnings(setup_.players[0].tuning)) app::warn(line);
    for (const Level& level : setup_.levels) {
      for (const std::string& line : box2d::warnings(level)) app::warn(line);
    }
  }

  double step_rate() const override { return game_.step_rate(); }

  void step(const Input& input) override {
    const std::uint32_t level = game_.progress().level;
    previous_crates_.resize(this_level().crates.size());
    for (std::size_t i = 0; i < previous_crates_.size(); ++i) {
      previous_crates_[i] = game_.bodies().crate_pose(i);
    }
    const bool restarted = game_.step(input).has(EventType::restart);
    if (restarted || game_.progress().level != level) previous_crates_.clear();
  }

  Status set_tuning(const Tuning& tuning) override {
    Result<Moveset> moveset = make_moveset(tuning, abilities_);
    if (!moveset) return moveset.error();
    Status status = game_.apply(command::Retune{0, tuning, moveset->modifiers});
    if (!status) return status;
    setup_.players[0].tuning = tuning;
    if (!moveset->modifiers.empty()) setup_.players[0].modifiers = moveset->modifiers;
    return status;
  }

  void restart() override {
    // The tuning may have grown the body too big for the spawn; then the first one has to do.
    Result<box2d::Game> fresh = box2d::Game::make(setup_);
    game_ = fresh ? *std::move(fresh) : *box2d::Game::make(game_.setup());
    previous_crates_.clear();
  }

  Status place(Vec3 feet) override {
    constexpr int most_half_tiles = 12;
    Status placed;
    for (int lift = 0; lift <= most_half_tiles; ++lift) {
      const command::Teleport teleport{{feet.x, feet.y - lift * this_level().tile_size / 2}};
      placed = game_.apply(command::ToPlayer{0, teleport});
      if (placed) break;
    }
    return placed;
  }

  Status apply(const GameCommand& command) override { return game_.apply(command); }

  std::vector<GameCommand> reactions() const override {
    std::vector<GameCommand> commands;
    for (const Event& event : game_.events()) {
      auto command = example::reaction(this_level(), game_.character().motor(), 0, event);
      if (command) commands.push_back(*std::move(command));
    }
    return commands;
  }

  std::uint32_t level_index() const override { return game_.progress().level; }

  Moment moment() const override {
    const box2d::Character& player = game_.character();
    const CharacterState& state = player.state();
    const box2d::LevelBodies& bodies = game_.bodies();
    Moment now{.level = game_.progress().level,
               .player = {&player.motor(), &state.motor, &state.memory, state.position,
                          state.previous, state.size, player.ground_distance(), game_.events()},
               .progress = game_.progress(),
               .fade = game_.fade(),
               .has_rigid_crates = true,
               .world = &bodies.world(),
               .colliders = &bodies.colliders()};
    for (const ColliderId id : bodies.colliders().platforms) {
      const PlatformPose pose = *bodies.world().platform(id);
      now.platforms.push_back({pose.position, pose.previous, pose.velocity});
    }
    for (std::size_t i = 0; i < this_level().crates.size(); ++i) {
      const box2d::CratePose pose = bodies.crate_pose(i);
      const box2d::CratePose before = i < previous_crates_.size() ? previous_crates_[i] : pose;
      const double earlier = pose.angle - std::remainder(pose.angle - before.angle, 360);
      constexpr double radians = std::numbers::pi / 180;
      now.crates.push_back({pose.center, before.center, pose.angle * radians, earlier * radians});
    }
    now.flag = [this](std::string_view name) { return game_.flag(name); };
    for (std::uint32_t marker = 0; marker < this_level().markers.size(); ++marker) {
      now.collected.push_back(game_.is_collected(now.level, marker));
    }
    return now;
  }

 private:
  const Level& this_level() const { return setup_.levels[game_.progress().level]; }

  GameSetup setup_;  ///< With the live tuning.
  box2d::Game game_;
  std::vector<std::string> abilities_;
  std::vector<box2d::CratePose> previous_crates_;
};

}  // namespace

SceneResult make_box2d_scene(const SceneRequest& request, LoadReport& report) {
  Result<std::vector<LoadedLevel>> levels = load_levels(request, report);
  if (!levels) return levels.error();
  Result<GameSetup> setup = make_setup(*levels, request);
  if (!setup) return setup.error();
  Result<box2d::Game> game = box2d::Game::make(*std::move(setup));
  if (!game) return app::at(request.level.file, game.error());
  return {std::make_unique<Box2DScene>(*std::move(levels), request, *std::move(game))};
}

}  // namespace surefoot::playground
