#pragma once

#include <cstdint>
#include <optional>

#include "surefoot/game/recording.hpp"

namespace surefoot::portability {

/// Four random players in two random rooms, while the game sends random commands. Empty if one of
/// them has no room at a spawn.
std::optional<Recording> record_random_game(std::uint64_t seed);

}  // namespace surefoot::portability
