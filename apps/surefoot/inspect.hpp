#pragma once

#include "common/options.hpp"

namespace surefoot::app {

/// A map's names must not steer the terminal.
std::string printable(std::string text);

Result<Exit> inspect_3d(const LevelChoice& choice, bool json);

}  // namespace surefoot::app
