#include "surefoot/game/recording.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "base/text.hpp"
#include "game/game_state.hpp"

namespace surefoot {
namespace {

std::uint32_t step_hash(const Game& game) {
  return static_cast<std::uint32_t>(game.hash());
}

Status check_shape(const Recording& recording) {
  const std::vector<TimedCommand>& commands = recording.commands;
  if (recording.inputs.size() != recording.steps() * recording.setup.players.size()) {
    return detail::invalid("a recording needs an input for each player and step");
  }
  if (!std::ranges::is_sorted(commands, {}, &TimedCommand::step) ||
      (!commands.empty() && commands.back().step > recording.steps())) {
    return detail::invalid("a recording's commands must be in order and within its steps");
  }
  return {};
}

}  // namespace

std::uint32_t physics_version() {
  return 2;
}

Recording start_recording(const Game& game) {
  Recording recording{.setup = game.setup()};
  if (!detail::GameAccess::state(game).is_new) recording.start = save(game);
  return recording;
}

void record_step(Recording& recording, Game& game, std::span<const Input> inputs) {
  game.step(inputs);
  recording.inputs.insert(recording.inputs.end(), inputs.begin(), inputs.end());
  recording.hashes.push_back(step_hash(game));
}

const Events& record_step(Recording& recording, Game& game, const Input& input) {
  record_step(recording, game, {&input, 1});
  return game.events();
}

Status record_command(Recording& recording, Game& game, const GameCommand& command) {
  Status applied = game.apply(command);
  if (applied) recording.commands.push_back({recording.steps(), command});
  return applied;
}

void truncate(Recording& recording, std::size_t steps) {
  if (steps > recording.steps()) return;
  recording.hashes.resize(steps);
  recording.inputs.resize(steps * recording.setup.players.size());
  std::erase_if(recording.commands, [&](const TimedCommand& timed) { return timed.step >= steps; });
}

Replay::Replay(std::shared_ptr<const Recording> recording, Game game)
    : recording_(std::move(recording)), game_(std::move(game)) {}

Result<Replay> Replay::make(Recording recording) {
  if (const Status shaped = check_shape(recording); !shaped) return shaped.error();
  Result<Game> game = Game::make(recording.setup);
  if (!game) return game.error();
  if (!recording.start.empty()) {
    if (const Status loaded = load(*game, recording.start); !loaded) return loaded.error();
  }
  return Replay(std::make_shared<const Recording>(std::move(recording)), *std::move(game));
}

bool Replay::done() const {
  return played_ == recording_->steps();
}

void Replay::step() {
  if (done()) return;
  const std::vector<TimedCommand>& commands = recording_->commands;
  bool faithful = true;
  for (; next_command_ < commands.size() && commands[next_command_].step == played_;
       ++next_command_) {
    // Only commands that worked were recorded.
    if (!game_.apply(commands[next_command_].command)) faithful = false;
  }
  ++played_;
  game_.step(inputs());
  faithful = faithful && step_hash(game_) == recording_->hashes[played_ - 1];
  if (!faithful && !divergence_) divergence_ = played_;
}

std::span<const Input> Replay::inputs() const {
  if (played_ == 0) return {};
  const std::size_t players = game_.player_count();
  return std::span(recording_->inputs).subspan((played_ - 1) * players, players);
}

Status verify(const Recording& recording) {
  Result<Replay> replay = Replay::make(recording);
  if (!replay) return replay.error();
  while (!replay->done() && !replay->divergence()) replay->step();
  const std::optional<std::size_t> step = replay->divergence();
  if (!step) return {};
  std::string message = "the recording diverges at step " + std::to_string(*step);
  if (recording.physics != physics_version()) {
    message += "; it was made with physics version " + std::to_string(recording.physics) +
               ", and this is " + std::to_string(physics_version());
  }
  return detail::invalid(message);
}

}  // namespace surefoot
