#pragma once

#include <filesystem>

#include "io/import/source_map.hpp"

namespace surefoot::io {

/// Adds every level of an LDtk project, or the one of an .ldtkl file, to `project`.
void read_ldtk(Json root, const std::filesystem::path& file, SourceProject& project);

}  // namespace surefoot::io
