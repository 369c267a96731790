#pragma once

#include <string>
#include <vector>

#include "surefoot/game/level.hpp"
#include "surefoot/motor/tuning.hpp"

namespace surefoot::box2d {

/// These give a line for each thing in use that works only on the kinematic body.
std::vector<std::string> warnings(const Tuning& tuning);
std::vector<std::string> warnings(const Level& level);

}  // namespace surefoot::box2d
