// The parts of `Session` that replay recordings and make them.
#include <fmt/format.h>

#include "common/physics3d.hpp"
#include "common/recording3d.hpp"
#include "playground/scenes/kinematic_scene.hpp"
#include "playground/session/session.hpp"

namespace surefoot::playground {
namespace {

std::vector<Input> first_player_inputs(const Recording& recording) {
  std::vector<Input> inputs;
  for (std::size_t i = 0; i < recording.inputs.size(); i += recording.setup.players.size()) {
    inputs.push_back(recording.inputs[i]);
  }
  return inputs;
}

/// Gives the timeline a 3D recording's steps, and says whether they will play as they were made.
Status load_steps_3d(const Recording3d& recording, Timeline& timeline) {
  std::vector<TimedCommand> commands;
  for (const auto& [step, command] : recording.commands) {
    if (const auto* retune = std::get_if<command::Retune>(&command)) {
      commands.push_back({step, *retune});
    } else if (std::holds_alternative<command::Restart>(command)) {
      commands.push_back({step, command::Restart{}});
    } else {
      return Error{ErrorCode::invalid,
                   "the window cannot repeat this recording's commands; use replay --verify"};
    }
  }
  timeline.load(recording.inputs, commands);
  const Result<std::size_t> divergence = app::physics_3d()->replay(recording, {});
  if (!divergence) return divergence.error();
  if (*divergence == 0) return {};
  return Error{ErrorCode::invalid, fmt::format("the recording diverges at step {}", *divergence)};
}

}  // namespace

void Session::replay_source() {
  if (source_.recording) {
    timeline_->load(first_player_inputs(*source_.recording), source_.recording->commands);
    playback_ = Playback::replaying;
    notices_.check(verify(*source_.recording));
  } else if (source_.recording_3d) {
    playback_ = Playback::replaying;
    notices_.check(load_steps_3d(*source_.recording_3d, *timeline_));
  }
}

Status Session::watch(const Recording& route) {
  if (Status loaded = load(source_, editor_, false); !loaded) return loaded;
  timeline_->load(first_player_inputs(route), route.commands);
  playback_ = Playback::replaying;
  return {};
}

Result<Recording> Session::recording() const {
  const KinematicScene* scene = kinematic();
  if (scene == nullptr) {
    return Error{ErrorCode::invalid,
                 "only a kinematic 2D level or a 3D one can be saved as a recording"};
  }
  Game game = std::any_cast<Game>(timeline_->start());
  Recording recording = start_recording(game);
  auto command = timeline_->commands().begin();
  for (std::size_t step = 0;; ++step) {
    for (; command != timeline_->commands().end() && command->step == step; ++command) {
      if (const Status done = record_command(recording, game, command->command); !done)
        return done.error();
    }
    if (step == timeline_->length()) return recording;
    record_step(recording, game, scene->inputs_with(game, timeline_->inputs()[step]));
  }
}

Status Session::save_recording(const std::string& file) const {
  if (editor_.tuning().dimensions == 3) {
    const Result<Recording3d> run = scene_->recording_3d(*timeline_);
    return run ? app::write_recording_3d(file, *run) : run.error();
  }
  const Result<Recording> run = recording();
  return run ? app::write_recording(file, *run) : run.error();
}

}  // namespace surefoot::playground
