// The checker's long trials. With no argument, it runs them all.

#include <cstdio>
#include <functional>
#include <map>

#include "reach/trials.hpp"

namespace {

using namespace surefoot::reach_test;

/// Returns whether no more than `allowed` of them went wrong.
bool run_seeds(const char* title, std::uint32_t count, std::uint32_t allowed,
               const std::function<std::string(std::uint32_t)>& trial) {
  std::uint32_t wrong = 0;
  for (std::uint32_t seed = 0; seed < count; ++seed) {
    const std::string fault = trial(seed);
    if (fault.empty()) continue;
    ++wrong;
    std::printf("%s, seed %u: %s\n", title, seed, fault.c_str());
    std::fflush(stdout);
  }
  std::printf("%s: %u of %u right\n", title, count - wrong, count);
  return wrong <= allowed;
}

bool run_measured() {
  return run_seeds(
      "measured", static_cast<std::uint32_t>(presets_2d.size()) * 8, 0, [](std::uint32_t seed) {
        const std::string& preset = presets_2d[seed / 4 % presets_2d.size()];
        const std::string fault =
            measured_trial(preset, seed % 4 < 2, seed % 2 == 0 ? -0.15 : 0.15, seed);
        return fault.empty() ? fault : preset + (seed % 4 < 2 ? ", gap: " : ", wall: ") + fault;
      });
}

bool run_bots() {
  bool passed = true;
  for (const char* preset : {"nimble", "climber", "lantern"}) {
    for (const bool pushed : {false, true}) {
      const BotResults results = bot_trial(preset, pushed ? 2 : 1, 64, 28, 100, pushed);
      for (const std::string& failure : results.failures) std::printf("  %s\n", failure.c_str());
      std::printf("bots, %s%s: %d of 100 arrived; graph %.2f s, a step %.1f us, at worst %.1f ms\n",
                  preset, pushed ? ", pushed" : "", results.arrived, results.graph_seconds,
                  results.mean_step_seconds * 1e6, results.worst_step_seconds * 1e3);
      std::fflush(stdout);
      passed = passed && results.arrived >= 99;
    }
  }
  return passed;
}

}  // namespace

int main(int argc, char** argv) {
  const std::map<std::string, std::function<bool()>> trials{
      {"bots", run_bots},
      {"limits", [] { return run_seeds("limits", 48, 0, limit_trial); }},
      {"locks", [] { return run_seeds("locks", 200, 0, lock_trial); }},
      {"measured", run_measured},
      {"soft-locks", [] { return run_seeds("soft-locks", 50, 0, soft_lock_trial); }},
      {"solved", [] { return run_seeds("solved", 200, 2, solved_trial); }},
      {"traps", [] { return run_seeds("traps", 40, 0, trap_trial); }},
      {"windows", [] { return run_seeds("windows", 60, 0, window_trial); }}};
  if (argc > 2 || (argc == 2 && !trials.contains(argv[1]))) {
    std::fputs(
        "usage: surefoot-reach-trials "
        "[bots|limits|locks|measured|soft-locks|solved|traps|windows]\n",
        stderr);
    return 2;
  }
  bool passed = true;
  for (const auto& [name, trial] : trials) {
    if (argc == 1 || name == argv[1]) passed = trial() && passed;
  }
  return passed ? 0 : 1;
}
