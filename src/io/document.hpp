#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "io/json.hpp"
#include "io/sources.hpp"

namespace surefoot::io {

/// Reads JSON or, if that is what the file holds, Tiled's XML. XML is translated into the shape of
/// Tiled's JSON, so that one reader serves both.
std::unique_ptr<JsonDocument> read_document(Sources& sources, const std::filesystem::path& file);

}  // namespace surefoot::io
