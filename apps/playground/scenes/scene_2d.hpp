#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "playground/scene.hpp"
#include "playground/scenes/moment.hpp"

namespace surefoot::playground {

class Stage;

/// The request's level, then those that its doors lead to.
Result<std::vector<LoadedLevel>> load_levels(const SceneRequest& request, LoadReport& report);

/// The tuning with these example abilities.
Result<Moveset> make_moveset(const Tuning& tuning, const std::vector<std::string>& abilities);

/// A game of these levels, with the request's tuning and first level.
Result<GameSetup> make_setup(const std::vector<LoadedLevel>& levels, const SceneRequest& request);

/// A 2D scene on any kind of body. It says how things stand, and is drawn as the rest are.
class Scene2D : public Scene {
 public:
  ~Scene2D() override;

  virtual Moment moment() const = 0;
  /// Of the level that the player is in, among `levels()`.
  virtual std::uint32_t level_index() const { return 0; }

  app::TraceRow row() const override;
  void show_step(const Input& input) override;
  void show_cut() override;
  void animate(const Frame& frame) override;
  void draw(const Frame& frame, Canvas& canvas) override;
  std::vector<Figure> figures(const Tuning& tuning) const override;
  JumpArcs arcs(const Tuning& tuning) const override;

  /// The place in the level under a pixel of the last frame.
  Vec2 point_at(Vec2 pixel) const;
  /// Makes the canvas's units those of the level, as in the last frame.
  void use_level_units(Canvas& canvas) const;
  /// Whether the map brings its own pictures.
  bool has_art() const;
  /// The level that the player is in.
  const LoadedLevel& loaded() const;
  const std::vector<LoadedLevel>& levels() const;
  /// The part of the level that the last frame showed.
  Rect view() const;
  /// One of the images of the level in view. Null if it cannot be read.
  std::shared_ptr<const Image> image(int index);
  std::string level_name() const override;

 protected:
  Scene2D(std::vector<LoadedLevel> levels, const std::string& preset);

  Stage& stage() { return *stage_; }

 private:
  std::unique_ptr<Stage> stage_;
};

}  // namespace surefoot::playground
