#pragma once

#include <string>

#include "surefoot/motor/tuning.hpp"

namespace surefoot::app {

/// A C++ header whose `make_tuning()` returns exactly this tuning, for a game that reads no files.
std::string tuning_as_cpp(const Tuning& tuning);

}  // namespace surefoot::app
