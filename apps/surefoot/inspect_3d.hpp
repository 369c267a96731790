#pragma once

#include "common/options.hpp"

namespace surefoot::app {

Result<Exit> inspect_3d(const LevelChoice& choice, bool json);

}  // namespace surefoot::app
