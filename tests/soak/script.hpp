#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "support/random_scene.hpp"
#include "surefoot/game/recording.hpp"

namespace surefoot::testing {

/// All that one trial was given, as data that does not depend on the random generator.
struct Script {
  RandomScene scene{};
  std::vector<Input> inputs{};           ///< Step by step, one for each spawn.
  std::vector<TimedCommand> commands{};  ///< At most one before each step.
  std::vector<std::uint32_t> trace{};    ///< A hash of the characters after each step.
};

/// A script is stored in the form of a recording, which keeps tunings by setting name. Markers hold
/// the room and the spawns, and the trace takes the place of the game's hashes. A trial is not a
/// `Game`, so `verify` does not apply to these files.
Bytes save_script(const Script& script);
Result<Script> load_script(std::span<const std::uint8_t> bytes);

}  // namespace surefoot::testing
