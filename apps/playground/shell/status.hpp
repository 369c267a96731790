#pragma once

#include <cstddef>
#include <filesystem>

#include "playground/panels/workbench.hpp"

namespace surefoot::playground {

/// Writes what the window shows and where its widgets are, for a script that drives it.
Status write_status(const std::filesystem::path& file, const Workbench& bench, std::size_t frame);

}  // namespace surefoot::playground
