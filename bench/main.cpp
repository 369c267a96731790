// Runs the benchmarks, then prints each target as a ratio of two results from this same run.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdio>
#include <map>
#include <string>
#include <vector>

namespace {

/// The time of `slower` over the time of `faster` should be from `least` to `most`; 0 is no bound.
/// "name:counter" compares a counter instead.
struct Target {
  const char* what;
  const char* slower;
  const char* faster;
  double least;
  double most;
};

// clang-format off
constexpr Target targets[] = {
  {"Box2D / bare loop (a fair baseline)", "crowd/box2d", "crowd/bare_loop", 60, 110},
  {"Box2D / Surefoot", "crowd/box2d", "crowd/surefoot", 30, 0},
  {"Surefoot / bare loop", "crowd/surefoot", "crowd/bare_loop", 0, 0},
  {"Box2D / Surefoot with nimble", "crowd/box2d", "crowd/surefoot_nimble", 22, 0},
  {"Box2D / Surefoot in a game's level", "crowd/box2d", "crowd/surefoot_game_level", 16, 0},
  {"the same, with an idle ability", "crowd/surefoot_game_level_ability", "crowd/surefoot_game_level", 0, 1.3},
  {"Box2D / Surefoot on polygons", "crowd/box2d", "crowd/surefoot_polygons", 6, 0},
  {"ten times the characters", "crowd/surefoot_10x_characters", "crowd/surefoot", 0, 1.3},
  {"ten times the level", "crowd/surefoot_10x_level", "crowd/surefoot", 0, 1.3},
  {"one thread / two threads", "crowd/surefoot_100k_1_thread", "crowd/surefoot_100k_2_threads", 1.7, 0},
  {"adding among 100 times the shapes", "edit/add_100k:cpu_ns", "edit/add_1k:cpu_ns", 0, 3},
  {"switching among 100 times the shapes", "edit/switch_100k:cpu_ns", "edit/switch_1k:cpu_ns", 0, 3},
  {"replacing any of 100 times the shapes", "edit/replace_100k:cpu_ns", "edit/replace_1k:cpu_ns", 0, 0},
  {"one far platform / none", "far_platforms/one", "far_platforms/none", 0, 0},
  {"200 far platforms overhead / one", "far_platforms/overhead", "far_platforms/one", 0, 2},
  {"the same, at random moments", "far_platforms/overhead_jumping", "far_platforms/one", 0, 2},
  {"200 far platforms in the same lane / one", "far_platforms/same_lane", "far_platforms/one", 0, 0},
  {"the same, at random moments", "far_platforms/same_lane_jumping", "far_platforms/one", 0, 0},
  {"checker: one thread / two threads", "check/cavern_256x64_1_thread", "check/cavern_256x64_2_threads", 1.7, 0},
  {"Surefoot 3D / Jolt's Character", "crowd3d/surefoot", "crowd3d/jolt_character", 0, 1.1},
  {"the same on a triangle mesh", "crowd3d_mesh/surefoot", "crowd3d_mesh/jolt_character", 0, 0},
  {"ten times the cells, TMX: time", "load/tmx_10x:least_cpu_ms", "load/tmx:least_cpu_ms", 0, 12},
  {"ten times the cells, TMX: memory", "load/tmx_10x:peak_mb", "load/tmx:peak_mb", 0, 12},
  {"ten times the cells, Tiled JSON: time", "load/tiled_json_10x:least_cpu_ms", "load/tiled_json:least_cpu_ms", 0, 12},
  {"ten times the cells, Tiled JSON: memory", "load/tiled_json_10x:peak_mb", "load/tiled_json:peak_mb", 0, 12},
  {"ten times the cells, LDtk: time", "load/ldtk_10x:least_cpu_ms", "load/ldtk:least_cpu_ms", 0, 12},
  {"ten times the cells, LDtk: memory", "load/ldtk_10x:peak_mb", "load/ldtk:peak_mb", 0, 12},
  {"ten times the cells, native: time", "load/native_10x:least_cpu_ms", "load/native:least_cpu_ms", 0, 12},
  {"ten times the cells, native: memory", "load/native_10x:peak_mb", "load/native:peak_mb", 0, 12},
};
// clang-format on

/// Passes everything on to the usual reporter, and keeps each benchmark's results.
class Recorder : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& context) override { return display_->ReportContext(context); }
  void Finalize() override { display_->Finalize(); }

  void ReportRuns(const std::vector<Run>& runs) override {
    // The library computes this counter as an inverted rate, and would print it as seconds.
    std::vector<Run> shown = runs;
    for (Run& run : shown) {
      const auto per_step = run.counters.find("ns_per_character_step");
      if (per_step != run.counters.end()) per_step->second.flags = benchmark::Counter::kDefaults;
    }
    display_->ReportRuns(shown);
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration || run.counters.empty()) continue;
      const auto per_step = run.counters.find("ns_per_character_step");
      const std::string& name = run.run_name.function_name;
      times_[name].push_back(per_step != run.counters.end() ? per_step->second.value
                                                            : run.GetAdjustedRealTime());
      labels_[name] = run.report_label;
      for (const auto& [counter, value] : run.counters)
        times_[name + ":" + counter].push_back(value);
    }
  }

  /// Of the repetitions; 0 if it did not run.
  double median(const char* name) {
    std::vector<double>& times = times_[name];
    std::sort(times.begin(), times.end());
    return times.empty() ? 0 : times[times.size() / 2];
  }

  bool threads_agree() {
    const std::string& one = labels_["crowd/surefoot_100k_1_thread"];
    const std::string& two = labels_["crowd/surefoot_100k_2_threads"];
    return one.empty() || two.empty() || one == two;
  }

 private:
  benchmark::BenchmarkReporter* display_ = benchmark::CreateDefaultDisplayReporter();
  std::map<std::string, std::vector<double>> times_;
  std::map<std::string, std::string> labels_;
};

void print_ratio(const Target& target, double ratio) {
  std::fprintf(stderr, "%-42s %7.2f", target.what, ratio);
  if (target.least > 0) std::fprintf(stderr, "  at least %g", target.least);
  if (target.most > 0) std::fprintf(stderr, "  at most %g", target.most);
  const bool missed = ratio < target.least || (target.most > 0 && ratio > target.most);
  std::fputs(missed ? "  MISSED\n" : "\n", stderr);
}

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  Recorder recorder;
  benchmark::RunSpecifiedBenchmarks(&recorder);
  benchmark::Shutdown();
  for (const Target& target : targets) {
    const double slower = recorder.median(target.slower);
    const double faster = recorder.median(target.faster);
    if (slower > 0 && faster > 0) print_ratio(target, slower / faster);
  }
  if (recorder.threads_agree()) return 0;
  std::fputs("One thread and two gave different hashes.\n", stderr);
  return 1;
}
