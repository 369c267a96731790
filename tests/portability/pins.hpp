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

inline constexpr const char* how_to_pin =
    "If the physics or a preset was changed on purpose, run: ./dev portability --pin";

}  // namespace surefoot::portability
