#pragma once

#include <string>

#include "common/command.hpp"
#include "surefoot/game/recording.hpp"

namespace surefoot::app {

/// Opens the playground on a recording that was read from `file`.
Result<Exit> watch_recording(const std::string& file, Recording&& recording);

}  // namespace surefoot::app
