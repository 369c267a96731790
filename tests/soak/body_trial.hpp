#pragma once

#include <cstdint>
#include <string>

#include "soak/trial.hpp"

namespace surefoot::testing {

/// Fills the random room of this seed with crates and characters that push, shove, lift and throw,
/// and checks each step. Returns what went wrong, or nothing.
std::string run_body_trial(const RandomScene& scene, std::uint64_t seed, int sync_period,
                           Tally& tally);

}  // namespace surefoot::testing
