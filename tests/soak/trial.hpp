#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace surefoot::testing {

/// How often each kind of situation came up.
using Tally = std::map<std::string, std::uint64_t, std::less<>>;

/// Plays one random scene and its mirror image. Returns the first property that fails, or nothing.
/// Every `sync_period` steps, the step is run by the sync test.
std::string run_trial(std::uint64_t seed, int sync_period, Tally& tally);

}  // namespace surefoot::testing
