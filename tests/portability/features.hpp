#pragma once

#include <set>
#include <string>

#include "surefoot/game/recording.hpp"

namespace surefoot::portability {

using Features = std::set<std::string>;

/// All that the recordings must cover: every 2D preset, action, event, jump, zone, command and
/// example ability, every setting of the kinematic body, and every kind of geometry and mechanism.
Features all_features();

/// Takes what this recording covers out of `missing`, and returns how many that was. A setting or
/// a kind of geometry is covered only if the playback changes when it is changed or taken away.
std::size_t strike_covered(const Recording& recording, Features& missing);

}  // namespace surefoot::portability
