#pragma once

#include <memory>
#include <optional>

#include "playground/scenes/scene_2d.hpp"
#include "surefoot/game/recording.hpp"

namespace surefoot::playground {

class Bot;

/// A `Game`. Its ghost and its bot run in copies, so they never change the player's.
class KinematicScene final : public Scene2D {
 public:
  KinematicScene(std::vector<LoadedLevel> levels, const SceneRequest& request, Game game);
  ~KinematicScene() override;
  /// At the start of the recording. Players after the first follow it.
  static SceneResult replaying(const Recording& recording, const SceneRequest& request);

  double step_rate() const override { return game_.step_rate(); }
  void step(const Input& input) override;
  app::TraceRow row() const override { return app::trace_row(0, {}, game_); }
  Status set_tuning(const Tuning& tuning) override;
  void restart() override { game_ = start_; }
  Status place(Vec3 feet) override;
  Status apply(const GameCommand& command) override { return game_.apply(command); }
  std::vector<GameCommand> reactions() const override;
  std::any save() const override { return game_; }
  void restore(const std::any& snapshot) override { game_ = std::any_cast<const Game&>(snapshot); }

  Moment moment() const override;
  std::uint32_t level_index() const override { return game_.progress().level; }
  void show_step(const Input& input) override;
  void show_cut() override;

  const Game& game() const { return game_; }
  /// The inputs of all players for the game's next step, given the first's.
  std::vector<Input> inputs_with(const Game& game, const Input& input) const;

  /// The ghost takes the player's inputs under this tuning, and rejoins whenever both stand still.
  void set_ghost(const std::optional<Tuning>& tuning);

  /// Null until it is summoned.
  Bot* bot() const { return bot_.get(); }
  Bot& summon_bot();
  void dismiss_bot();

 private:
  void summon_ghost();
  void step_ghost(const Input& input);

  Game start_;
  Game game_;
  std::vector<std::string> abilities_;
  std::vector<Input> recorded_inputs_;
  std::optional<Tuning> ghost_tuning_;
  std::optional<Game> ghost_;
  int still_steps_ = 0;
  std::unique_ptr<Bot> bot_;
};

}  // namespace surefoot::playground
