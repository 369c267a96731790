#pragma once

#include <cstdint>

#include "surefoot/game/recording.hpp"

namespace surefoot::portability {

/// Every bit of a playback: the hash and the events of each step, and the last snapshot's bytes.
/// Fails with the first step that differs from the recording.
Result<std::uint64_t> playback_digest(const Recording& recording);

/// The same for what a recording cannot hold, on its level and with its inputs: characters that
/// are solid to each other, a y-up world, `move_and_slide`, casts and overlaps.
std::uint64_t drill_digest(const Recording& recording);

}  // namespace surefoot::portability
