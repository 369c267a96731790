#pragma once

#include <cstddef>
#include <string>

#include "playground/panels/workbench.hpp"

namespace surefoot::playground {

/// What the window shows and where its widgets are, as JSON for a script that drives it.
std::string status_text(const Workbench& bench, std::size_t frame);

}  // namespace surefoot::playground
