#pragma once

#include <string>

#include "common/command.hpp"
#include "surefoot/jolt/recording3d.hpp"

namespace surefoot::app {

/// Opens the playground on a recording that was read from `file`.
Result<Exit> watch_recording(const std::string& file, Recording&& recording);
Result<Exit> watch_recording_3d(const std::string& file, Recording3d&& recording);

}  // namespace surefoot::app
