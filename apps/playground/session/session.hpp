#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "playground/scene.hpp"
#include "playground/session/file_watch.hpp"
#include "playground/session/notices.hpp"
#include "playground/session/rooms.hpp"
#include "playground/session/rules_editor.hpp"
#include "playground/session/timeline.hpp"
#include "playground/session/tuning_editor.hpp"
#include "surefoot/base/clock.hpp"

namespace surefoot::playground {

class KinematicScene;
class Scene2D;

/// What is being played: a room, a level file or a recording.
struct Source {
  const Room* room = nullptr;
  app::LevelChoice level{};  ///< For a recording, `file` is its name.
  std::shared_ptr<const Recording> recording{};
  bool box2d = false;
  std::vector<std::string> abilities{};
  std::shared_ptr<const Recording3d> recording_3d{};

  bool is_recording() const { return recording || recording_3d; }
};

enum class Playback : std::uint8_t { live, paused, replaying, rewinding };

/// The playground without its window: a scene, its tuning and timeline, and the files behind them.
/// A change that fails leaves everything as it was.
class Session {
 public:
  /// `drafts` is as for `TuningEditor`. Without a preset or file in `tuning`, a room has its own,
  /// and a 2D level has the character that is saved beside it, if there is one.
  static Result<std::unique_ptr<Session>> make(Source source, const app::TuningOptions& tuning,
                                               const std::filesystem::path& drafts = {});

  Status open_room(const Room& room);
  /// A level, tuning, rules file or recording, told apart by its content.
  Status open_file(const std::filesystem::path& file);
  /// One of `load_report().levels`. An empty name means the level that the file starts with.
  Status open_level(const std::string& name);
  Status choose_preset(std::string_view name);
  /// Call a few times a second: it loads again what has been saved since. True if there was any.
  bool reload_changes();

  /// Plays the player's map with this text as its rules, and saves them. If only the saving fails,
  /// the change stays, and the error stands in the notices under "rules".
  Status change_rules(const std::string& text);
  Status undo_rules();
  Status redo_rules();
  /// Tries again to save, over whatever the file now holds.
  Status save_rules();
  /// Goes back to the rules in the file.
  Status discard_rules();
  const RulesEditor& rules() const { return rules_; }

  /// Where the character of this level is saved. Empty unless it is a 2D level from a file.
  std::filesystem::path character_file() const;
  bool uses_character_file() const;
  Status save_character();

  /// Moves the character's feet to this place of a 2D level, if there is room.
  Status put_character(Vec2 feet);

  /// Runs the steps that this much real time holds, and returns the game time that passed. In
  /// live play `next_input` is asked once a step.
  double advance(double seconds, const std::function<Input()>& next_input);
  double alpha() const { return playback_ == Playback::paused ? 1 : clock_.alpha(); }
  /// One step: that which the timeline has next, or else a new one.
  void single_step(const Input& input);
  void seek(std::size_t step);
  void restart();
  /// Starts the level afresh and replays this run of it.
  Status watch(const Recording& route);
  /// The whole timeline. Only a kinematic scene has one.
  Result<Recording> recording() const;
  /// Writes that, or the timeline of a 3D scene, to a file.
  Status save_recording(const std::string& file) const;

  Playback playback() const { return playback_; }
  void set_playback(Playback playback) { playback_ = playback; }
  double speed = 1;
  /// Called after each step that is watched.
  std::vector<std::function<void(const app::TraceRow&)>> on_step;

  const Source& source() const { return source_; }
  std::string title() const;
  Scene& scene() const { return *scene_; }
  KinematicScene* kinematic() const;
  /// Null in 3D.
  Scene2D* flat() const;
  const LoadReport& load_report() const { return report_; }
  /// Goes up whenever the scene and timeline are replaced. Any call that opens or steps may do
  /// that, so hold no reference to either across one.
  int generation() const { return generation_; }
  /// A new scene of the present source, at its start.
  SceneResult fresh_scene() const;
  const Timeline& timeline() const { return *timeline_; }
  TuningEditor& editor() { return editor_; }
  const TuningEditor& editor() const { return editor_; }
  Notices& notices() { return notices_; }

  struct RefusedPress {
    std::size_t step;
    std::string reason;
  };
  /// The latest first.
  const std::deque<RefusedPress>& refusals() const { return refusals_; }

  struct Finish {
    double seconds;  ///< From the start or the last restart to the goal.
    double age;
  };
  /// From a goal to the next restart, which in a room comes by itself after `finish_seconds`.
  std::optional<Finish> finish() const;
  static constexpr double finish_seconds = 5;

 private:
  Session(TuningEditor editor, std::filesystem::path drafts);

  Result<TuningEditor> editor_for(const Source& source, app::TuningOptions options) const;
  Status load(Source source, TuningEditor editor, bool keep_place, std::optional<Vec3> place = {});
  void take_report(LoadReport report, bool same_level);
  /// If the source is a recording, gives its steps to the timeline and starts them.
  void replay_source();
  Status open_present_map();
  Status play_rules(const std::string& text);
  Status write_rules(bool replace);
  Status open(Source source);
  Status open_tuning(const app::TuningOptions& options);
  void follow_editor();
  void play(const Input& input);
  void run_step(const std::function<Input()>& next_input);
  void show_step();

  std::filesystem::path drafts_;
  Source source_;
  TuningEditor editor_;
  std::unique_ptr<Scene> scene_;
  std::unique_ptr<Timeline> timeline_;
  std::optional<Tuning> refused_tuning_;
  int generation_ = 0;
  Playback playback_ = Playback::live;
  FixedClock clock_{60};
  FileWatch level_watch_;
  FileWatch tuning_watch_;
  LoadReport report_;
  RulesEditor rules_;
  Notices notices_;
  std::deque<RefusedPress> refusals_;
  std::size_t run_start_ = 0;
  std::optional<std::size_t> finish_step_;
};

}  // namespace surefoot::playground
