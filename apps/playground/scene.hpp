#pragma once

#include <any>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/options.hpp"
#include "common/trace.hpp"
#include "surefoot/jolt/recording3d.hpp"

namespace surefoot::playground {

class Canvas;
class Timeline;

/// Which of the designer's aids to draw over the level.
struct Overlays {
  bool collision = false;
  bool contacts = false;
  bool timers = false;
  bool trail = false;
  bool arcs = false;
  bool whole_level = false;
  double zoom = 1;
  /// In 2D, the place in the level to show instead of following the player.
  std::optional<Vec2> look_at{};
};

/// The paths of running jumps over flat ground, in tiles (metres in 3D): x ahead, y up.
struct JumpArcs {
  std::vector<Vec2> full{};
  std::vector<Vec2> shortest{};
};

/// A measured result, such as "Jump height" and "3.30 tiles".
struct Figure {
  std::string name{};
  std::string value{};
};

/// One picture of a scene.
struct Frame {
  double seconds = 0;  ///< Game time since the last frame: less in slow motion, 0 while paused.
  double alpha = 1;    ///< Between the last two steps, as `FixedClock::alpha`.
  int width = 0;       ///< Of the part of the window that the panels leave, in pixels.
  int height = 0;
  double scale = 1;  ///< Pixels to a point of text.
  Vec2 look{};       ///< The turn that no step has taken yet, in degrees.
  Overlays overlays{};
  std::span<const Vec3> trail{};  ///< The feet over the last seconds, oldest first.
  const JumpArcs* arcs = nullptr;
};

/// A running level, as the window sees it. The window supplies the clock, input, tuning panel,
/// timeline, sounds and reloading. A scene is made and stepped without OpenGL: only `draw` has it.
class Scene {
 public:
  virtual ~Scene() = default;

  virtual double step_rate() const = 0;
  /// The same steps from the same state must give the same result: the timeline repeats them.
  virtual void step(const Input& input) = 0;
  /// The player now, with the events of the last step. The caller fills in `step` and `inputs`.
  virtual app::TraceRow row() const = 0;

  /// Live tuning. A new step rate comes with a new scene instead.
  virtual Status set_tuning(const Tuning& tuning) = 0;
  /// Puts everything back as the level has it, at once. The tuning stays.
  virtual void restart() = 0;
  /// Moves the feet here after a reload, if there is room.
  virtual Status place(Vec3 feet) = 0;
  /// Where a scene has several levels, the one that a reload should start in.
  virtual std::string level_name() const { return {}; }
  /// As given, it knows `Retune` and `Restart`.
  virtual Status apply(const GameCommand& command);
  /// What the game does about the last step's events. The timeline applies and records them.
  virtual std::vector<GameCommand> reactions() const { return {}; }

  /// Without snapshots, the timeline goes back by restarting and repeating every step.
  virtual std::any save() const { return {}; }
  virtual void restore(const std::any& /*snapshot*/) {}

  /// The whole timeline of a 3D scene.
  virtual Result<Recording3d> recording_3d(const Timeline& timeline) const;

  /// After each step that is watched, and not those that the timeline skips over.
  virtual void show_step(const Input& /*input*/) {}
  /// After the timeline has jumped.
  virtual void show_cut() {}
  /// Once a frame, drawn or not: cameras and particles.
  virtual void animate(const Frame& /*frame*/) {}
  /// The viewport is set and cleared, depth too. Draw with `gl`, and on `canvas`, which goes on
  /// top.
  virtual void draw(const Frame& frame, Canvas& canvas) = 0;

  /// If so, a click hides the pointer, and its motion becomes `Input::look`.
  virtual bool captures_mouse() const { return false; }
  /// Switches of its own for the View panel, such as a third-person camera.
  struct Option {
    const char* name;
    bool* value;
  };
  virtual std::vector<Option> options() { return {}; }
  /// The switch that V and --third-person set, if it has one.
  virtual bool* third_person() { return nullptr; }

  /// What this tuning really does. They are asked for again whenever it changes.
  virtual std::vector<Figure> figures(const Tuning& /*tuning*/) const { return {}; }
  virtual JumpArcs arcs(const Tuning& /*tuning*/) const { return {}; }
};

/// What a scene is made from.
struct SceneRequest {
  app::LevelChoice level{};
  std::string_view text{};  ///< Of a shipped level, which `level.file` then only names.
  Tuning tuning{};
  std::string preset{};  ///< Whose animations and camera to use.
  std::vector<std::string> abilities{};
  std::string start_level{};                  ///< A `level_name()`. Any other means the first.
  const Recording3d* recording_3d = nullptr;  ///< If set, it has the level and the start.
};

/// Each lists in `report` its warnings and the files to watch, after a failure too.
using SceneResult = Result<std::unique_ptr<Scene>>;
SceneResult make_kinematic_scene(const SceneRequest& request, LoadReport& report);
SceneResult make_stack_scene(const SceneRequest& request, LoadReport& report);
SceneResult make_box2d_scene(const SceneRequest& request, LoadReport& report);  // HAS_BOX2D
SceneResult make_3d_scene(const SceneRequest& request, LoadReport& report);     // HAS_JOLT

}  // namespace surefoot::playground
