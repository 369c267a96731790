// Random rooms that come to an exact tie, which rounding must not decide.
#include <gtest/gtest.h>

#include "soak/trial.hpp"

namespace surefoot::testing {
namespace {

TEST(Properties, HoldAtExactTies) {
  const std::pair<std::uint64_t, const char*> rooms[] = {
      {109905, "dropping through a one-way line with a slight bend"},
      {120647, "two solid characters rising at one speed"},
      {5480, "standing on a solid character that stops"},
      {103855, "squeezed against a slope of 45 degrees"},
      {226672, "wedged in a vault"},
      {256667, "running against a platform at its own speed"},
      {300728, "a tip that grazes the head where the ground bends"},
      {509680, "standing on the joint between a conveyor and a slope"},
  };
  for (const auto& [seed, tie] : rooms) {
    Tally tally;
    EXPECT_EQ(run_trial(seed, 100, tally), "") << tie;
  }
}

}  // namespace
}  // namespace surefoot::testing
