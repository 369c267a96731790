#include <fmt/format.h>

#include "common/level3d.hpp"
#include "common/physics3d.hpp"
#include "common/recording3d.hpp"
#include "simulate.hpp"

namespace surefoot::app {

Result<Exit> simulate_3d(const Simulation& asked, std::span<const Input> inputs) {
  const Result<LoadedLevel3d> loaded = load_3d(asked.level);
  if (!loaded) return loaded.error();
  const Result<Tuning> tuning = asked.tuning.tuning(3);
  if (!tuning) return tuning.error();
  if (const Status suits = check_plugin_suits_3d(); !suits) return suits.error();
  const Result<Moveset> moves = moveset_3d(*tuning, asked.tuning.abilities);
  if (!moves) return moves.error();
  const Result<std::unique_ptr<Game3d>> started = start_3d(asked.level, loaded->level, *moves);
  if (!started) return started.error();
  Game3d& game = **started;
  if (!asked.record.empty()) {
    const Physics3d physics = *physics_3d();
    // The recording is saved before any trace is printed, so a closed pipe cannot lose it.
    const Bytes start = game.save();
    Recording3d recording = physics.start_recording(game, loaded->level, *moves);
    for (const Input& input : inputs) physics.record_step(recording, game, input);
    if (const Status saved = write_recording_3d(asked.record, recording); !saved) {
      return saved.error();
    }
    if (const Status restored = game.load(start); !restored) return restored.error();
  }

  TracePrinter trace(asked.trace);
  trace.print(trace_row(game, {}, {}));
  for (const Input& input : inputs) {
    const Bytes before = asked.sync_test ? game.save() : Bytes{};
    trace.print(trace_row(game, input, game.step(input)));
    if (!asked.sync_test) continue;
    const std::uint64_t first = game.hash();
    if (const Status restored = game.load(before); !restored) return restored.error();
    game.step(input);
    if (game.hash() == first) continue;
    fmt::print(stderr, "surefoot: step {} differs when repeated\n", game.step_number());
    return Exit::check_failed;
  }
  return Exit::done;
}

}  // namespace surefoot::app
