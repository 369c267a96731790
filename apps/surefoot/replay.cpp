#include "replay.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <utility>

#include "commands.hpp"
#include "common/level3d.hpp"
#include "common/options.hpp"
#include "common/physics3d.hpp"
#include "common/plugin.hpp"
#include "common/recording3d.hpp"
#include "common/trace.hpp"

namespace surefoot::app {
namespace {

class ReplayCommand final : public Subcommand {
 public:
  std::string name() const override { return "replay"; }
  std::string summary() const override { return "Play a recording back"; }

  void declare(Arguments& arguments) override {
    arguments.push_back({"FILE", &file_, "A recording", true});
    arguments.push_back(
        {"--verify", &verify_, "Check every step's hash without a window, and print the trace"});
    declare_plugin(arguments);
    arguments.push_back({"--player N", &player_, "Whose trace to print (default 0)"});
    arguments.push_back({"--explain", &style_.explain, "Say why a press was refused"});
    arguments.push_back({"--json", &style_.json, "Print JSON in place of CSV"});
  }

  Result<Exit> run() override {
    if (!verify_ && (player_ || style_.explain || style_.json)) {
      return Error{ErrorCode::invalid, "--player, --explain and --json need --verify"};
    }
    Result<std::optional<Recording3d>> in_3d = read_recording_3d(file_);
    if (!in_3d) return in_3d.error();
    if (std::optional<Recording3d>& found = *in_3d) {
      return verify_ ? print_and_verify_3d(*found) : watch_recording_3d(file_, *std::move(found));
    }
    Result<Recording> recording = read_recording(file_);
    if (!recording) return recording.error();
    if (recording->physics != physics_version()) {
      warn(fmt::format(
          "{} was made with physics version {}, and this is {}: it may play differently", file_,
          recording->physics, physics_version()));
    }
    return verify_ ? print_and_verify(*std::move(recording))
                   : watch_recording(file_, *std::move(recording));
  }

 private:
  Result<Exit> print_and_verify(Recording recording) const {
    const auto player = static_cast<std::size_t>(player_.value_or(0));
    if (player >= recording.setup.players.size()) {
      return Error{ErrorCode::invalid,
                   fmt::format("--player {}: the players of {} are 0 to {}", player_.value_or(0),
                               file_, recording.setup.players.size() - 1)};
    }
    Result<Replay> replay = Replay::make(std::move(recording));
    if (!replay) return at(file_, replay.error());
    print_trace(*replay, player);
    return report(replay->divergence().value_or(0), replay->steps_played());
  }

  Result<Exit> print_and_verify_3d(const Recording3d& recording) const {
    if (player_.value_or(0) != 0) {
      return Error{ErrorCode::invalid,
                   fmt::format("--player {}: {} is 3D, and has only player 0", *player_, file_)};
    }
    TraceStyle style = style_;
    style.dimensions = 3;
    std::optional<TracePrinter> trace;
    const auto print = [&](const Game3d& game, const Input& input, const Events& events) {
      if (!trace) trace.emplace(style);
      trace->print(trace_row(game, input, events));
    };
    const Result<std::size_t> divergence = physics_3d()->replay(recording, print);
    trace.reset();
    if (!divergence) return at(file_, divergence.error());
    return report(*divergence, recording.inputs.size());
  }

  /// `divergence` is the first step that differs, or 0.
  Exit report(std::size_t divergence, std::size_t steps) const {
    std::fflush(stdout);
    if (divergence != 0) {
      fmt::print(stderr, "surefoot: {}: diverges at step {} of {}\n", file_, divergence, steps);
      return Exit::check_failed;
    }
    fmt::print(stderr, "{}: all {} steps verified\n", file_, steps);
    return Exit::done;
  }

  void print_trace(Replay& replay, std::size_t player) const {
    TracePrinter trace(style_);
    trace.print(trace_row(0, {}, replay.game(), player));
    while (!replay.done()) {
      replay.step();
      trace.print(trace_row(replay.steps_played(), replay.inputs()[player], replay.game(), player));
    }
  }

  std::string file_;
  bool verify_ = false;
  std::optional<int> player_;
  TraceStyle style_;
};

}  // namespace

#ifndef SUREFOOT_HAS_PLAYGROUND
Result<Exit> watch_recording(const std::string& /*file*/, Recording&& /*recording*/) {
  return Error{ErrorCode::not_found,
               "this program was built without the playground; --verify needs no window"};
}

Result<Exit> watch_recording_3d(const std::string& file, Recording3d&& /*recording*/) {
  return watch_recording(file, {});
}
#endif

std::unique_ptr<Subcommand> replay_command() {
  return std::make_unique<ReplayCommand>();
}

}  // namespace surefoot::app
