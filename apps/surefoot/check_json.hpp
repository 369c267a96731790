#pragma once

#include <string>
#include <vector>

#include "common/json.hpp"
#include "stages.hpp"

namespace surefoot::app {

/// The names of the recordings that were saved, in the order of the report's lists. Without
/// `--replays` each is empty.
struct ReplayFiles {
  std::vector<std::string> targets{};
  std::vector<std::string> traps{};
  std::vector<std::string> sequence_breaks{};
};

/// What `check --json` prints.
JsonValue check_json(const StagesReport& found, const ReplayFiles& files, const std::string& tuning,
                     bool passed);

}  // namespace surefoot::app
