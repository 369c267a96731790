#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "surefoot/game/recording.hpp"

namespace surefoot::portability {

/// A line of hashes.txt.
struct Pin {
  std::string file{};
  std::uint64_t playback = 0;
  std::uint64_t drill = 0;
};

/// Empty if the list cannot be read to its end.
std::vector<Pin> read_pins(const std::string& folder);
Result<Recording> read_recording(const std::string& folder, const Pin& pin);

/// Plays the recording, and fails with the first way in which it differs from its pin.
Status compare(const Recording& recording, const Pin& pin);

inline constexpr const char* how_to_pin =
    "If results changed on purpose, raise physics_version() and run: ./dev portability --pin\n"
    "If it has risen since the last release already, run: ./dev portability --pin --amend";

}  // namespace surefoot::portability
