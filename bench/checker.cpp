// Whole checks with nimble, traps and verified recordings included.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>

#include "reach/scenery.hpp"
#include "surefoot/io/files.hpp"
#include "surefoot/io/level_file.hpp"
#include "surefoot/motor/presets.hpp"
#include "surefoot/reach/check.hpp"

namespace surefoot::bench {
namespace {

void check_level(benchmark::State& state, const Level& level, const reach::CheckOptions& options,
                 const Tuning& tuning = *preset("nimble")) {
  reach::Report report;
  const std::clock_t start = std::clock();
  while (state.KeepRunning()) report = *reach::check(level, tuning, options);
  const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  if (report.ending != reach::Ending::ran_dry) state.SkipWithError("it did not fit in 1 GB");
  const auto reached = std::ranges::count_if(
      report.targets, [](const reach::Target& each) { return each.route.has_value(); });
  state.counters["processor_seconds"] = seconds / static_cast<double>(state.iterations());
  state.counters["steps"] = static_cast<double>(report.steps);
  state.counters["reached"] = static_cast<double>(reached);
  state.counters["targets"] = static_cast<double>(report.targets.size());
}

void check_sample(benchmark::State& state) {
  const char* folder = std::getenv("SUREFOOT_SAMPLE_LEVELS");
  if (folder == nullptr) return state.SkipWithError("SUREFOOT_SAMPLE_LEVELS is not set");
  const Result<std::vector<LoadedLevel>> levels =
      load_levels(path_from_text(folder) / "ldtk-samples" / "Typical_2D_platformer_example.ldtk");
  if (!levels) return state.SkipWithError(levels.error().message.c_str());
  check_level(state, levels->front().level, {{2}});
}

void check_cavern(benchmark::State& state, int threads) {
  check_level(state, reach_test::cavern(1, 256, 64), {{threads}});
}

/// Times only the second check, which has the moves of the first.
void check_cavern_again(benchmark::State& state, bool edits_level) {
  Level level = reach_test::cavern(1, 256, 64);
  Tuning tuning = *preset("nimble");
  const reach::Report first = *reach::check(level, tuning, {{1}});
  if (edits_level) {
    reach_test::add_box(level, {{100, 58}, {102, 60}});
  } else {
    tuning.jump.height = 3.2;
  }
  check_level(state, level, {.budget = {1}, .known_moves = first.known_moves}, tuning);
}

void once_by_the_clock(benchmark::internal::Benchmark* each) {
  each->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(1);
}

BENCHMARK(check_sample)->Name("check/ldtk_sample")->Apply(once_by_the_clock);
BENCHMARK_CAPTURE(check_cavern, one, 1)
    ->Name("check/cavern_256x64_1_thread")
    ->Apply(once_by_the_clock);
BENCHMARK_CAPTURE(check_cavern, two, 2)
    ->Name("check/cavern_256x64_2_threads")
    ->Apply(once_by_the_clock);
BENCHMARK_CAPTURE(check_cavern_again, edit, true)
    ->Name("check/cavern_256x64_after_an_edit")
    ->Apply(once_by_the_clock);
BENCHMARK_CAPTURE(check_cavern_again, slider, false)
    ->Name("check/cavern_256x64_after_a_slider")
    ->Apply(once_by_the_clock);

}  // namespace
}  // namespace surefoot::bench
