#pragma once

#include <any>
#include <cstddef>
#include <span>
#include <vector>

#include "playground/scene.hpp"
#include "surefoot/game/recording.hpp"

namespace surefoot::playground {

/// Everything that was done to a scene, so that any moment of it can be had again. A moment is
/// after so many steps, and after the commands given then.
class Timeline {
 public:
  /// The scene must outlive it. It is put at `place`, if there is one and there is room.
  Timeline(Scene& scene, const Tuning& tuning, std::optional<Vec3> place = {});

  /// Each of these forgets whatever came after the present moment.
  void play(const Input& input);
  Status apply(const GameCommand& command);
  /// Adds steps to come, and stays at the present moment, from which the commands' steps count.
  void load(std::span<const Input> inputs, std::span<const TimedCommand> commands);

  /// Repeats the next step. There must be one.
  void replay();
  void seek(std::size_t step);

  std::size_t now() const { return now_; }
  std::size_t length() const { return inputs_.size(); }
  bool placed() const { return place_.has_value(); }
  /// The one in force at the present moment.
  const Tuning& tuning() const;
  /// Of the present moment.
  app::TraceRow row() const;

  const std::vector<Input>& inputs() const { return inputs_; }
  const std::vector<TimedCommand>& commands() const { return commands_; }
  /// Empty if the scene has no snapshots.
  const std::any& start() const { return keyframes_.front(); }
  /// From the start, or this many steps back, to the present moment.
  std::span<const Vec3> positions(std::size_t most) const { return lately(positions_, most); }
  std::span<const Vec3> velocities(std::size_t most) const { return lately(velocities_, most); }

 private:
  std::span<const Vec3> lately(const std::vector<Vec3>& samples, std::size_t most) const;
  void forget_future();
  void sample();
  void repeat_commands();

  Scene& scene_;
  Tuning first_tuning_;
  std::optional<Vec3> place_;
  std::size_t now_ = 0;
  std::size_t commands_done_ = 0;
  std::vector<Input> inputs_;
  std::vector<TimedCommand> commands_;
  std::vector<Vec3> positions_;
  std::vector<Vec3> velocities_;
  std::vector<std::any> keyframes_;  ///< Evenly spaced, each before its moment's commands.
};

}  // namespace surefoot::playground
