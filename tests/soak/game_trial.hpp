#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <utility>

#include "soak/trial.hpp"

namespace surefoot::testing {

/// Plays one random `Game` whose levels hold every mechanism. Returns the first property that
/// fails, or nothing. Every `sync_period` steps, the step is also run by the sync test.
std::string run_game_trial(std::uint64_t seed, int sync_period, Tally& tally);

/// What a run of games must have met, each with its least share of the steps.
std::span<const std::pair<const char*, double>> least_game_shares();

}  // namespace surefoot::testing
