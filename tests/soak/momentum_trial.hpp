#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <utility>

#include "soak/trial.hpp"

namespace surefoot::testing {

/// Plays a room with curves, turning platforms and a tuning that may have momentum. In half of the
/// rooms, zones and commands change the gravity. In the others, each step is also taken in the same
/// room turned by a quarter, and must come out turned. Returns what went wrong, or an empty string.
std::string run_momentum_trial(std::uint64_t seed, int sync_period, Tally& tally);

/// What a run must have met, as shares of its steps.
std::span<const std::pair<const char*, double>> least_momentum_shares();

}  // namespace surefoot::testing
