#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "soak/script.hpp"

namespace surefoot::testing {

/// How often each kind of situation came up.
using Tally = std::map<std::string, std::uint64_t, std::less<>>;

/// Plays one random scene and its mirror image. Returns the first property that fails, or nothing.
/// Every `sync_period` steps, the step is run by the sync test. If `played` is given, the trial
/// is written down in that empty script.
std::string run_trial(std::uint64_t seed, int sync_period, Tally& tally, Script* played = nullptr);

/// Does the same for a trial that was written down.
std::string run_trial(const Script& script, int sync_period, Tally& tally,
                      Script* played = nullptr);

}  // namespace surefoot::testing
