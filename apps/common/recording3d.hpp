#pragma once

#include <optional>
#include <string>

#include "surefoot/jolt/recording3d.hpp"

namespace surefoot::app {

/// Gives nothing if the file is not a 3D recording. It warns if other physics or another Jolt made
/// it.
Result<std::optional<Recording3d>> read_recording_3d(const std::string& file);
Status write_recording_3d(const std::string& file, const Recording3d& recording);

}  // namespace surefoot::app
