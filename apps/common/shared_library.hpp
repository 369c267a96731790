#pragma once

#include <filesystem>

#include "surefoot/base/result.hpp"

namespace surefoot::app {

/// Loads a shared library for good, and returns one of its symbols, or null if it has none of that
/// name. An error has the system's reason, which names the file.
Result<void*> load_symbol(const std::filesystem::path& library, const char* name);

}  // namespace surefoot::app
