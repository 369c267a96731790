// Trials that come to an exact tie, which rounding must not decide. Each was found from a seed and
// is stored as data by `surefoot-soak --save`, so that the random generator is free to change.
#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <iterator>

#include "soak/trial.hpp"

namespace surefoot::testing {
namespace {

constexpr int sync_period = 100;

struct CloseCall {
  const char* file;
  const char* tie;
  /// For how many steps the characters still move exactly as they did when the trial was stored.
  std::ptrdiff_t steps_as_stored;
};

/// A correction to the physics may lower a count, and the trial may then miss its tie. Check that
/// it still fails without the code that settles the tie, or else store a trial that does.
constexpr CloseCall close_calls[] = {
    {"bent-one-way", "dropping through a one-way line with a slight bend", 403},
    {"rising-together", "two solid characters rising at one speed", 20},
    {"solid-carrier-stops", "standing on a solid character that stops", 15},
    {"squeezed-on-slope", "squeezed against a slope of 45 degrees", 353},
    {"vault", "wedged in a vault", 118},
    {"platform-at-run-speed", "running against a platform at its own speed", 430},
    {"grazing-tip", "a tip that grazes the head where the ground bends", 213},
    {"conveyor-joint", "standing on the joint between a conveyor and a slope", 171},
};

Script stored_script(const std::string& name) {
  std::ifstream file(SUREFOOT_SOURCE_DIR "/tests/soak/scenes/" + name + ".sfrec", std::ios::binary);
  return *load_script(Bytes{std::istreambuf_iterator<char>(file), {}});
}

TEST(Properties, HoldAtExactTies) {
  for (const CloseCall& call : close_calls) {
    SCOPED_TRACE(call.tie);
    const Script script = stored_script(call.file);
    Tally tally;
    Script played;
    EXPECT_EQ(run_trial(script, sync_period, tally, &played), "");
    const auto parting = std::ranges::mismatch(script.trace, played.trace).in1;
    EXPECT_EQ(parting - script.trace.begin(), call.steps_as_stored);
  }
}

TEST(Properties, ASavedTrialPlaysAsItsSeedDid) {
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    SCOPED_TRACE(seed);
    Tally seeded_tally;
    Script seeded;
    const std::string outcome = run_trial(seed, sync_period, seeded_tally, &seeded);
    Tally tally;
    Script played;
    EXPECT_EQ(run_trial(*load_script(save_script(seeded)), sync_period, tally, &played), outcome);
    EXPECT_EQ(played.trace, seeded.trace);
    EXPECT_EQ(tally, seeded_tally);
  }
}

}  // namespace
}  // namespace surefoot::testing
