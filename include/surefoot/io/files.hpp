#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "surefoot/base/result.hpp"

namespace surefoot {

/// The file's bytes. Fails, naming the file, if it cannot be read or is larger than 256 MB.
Result<std::string> read_file(const std::filesystem::path& file);

/// Writes a temporary file and renames it, so that a failure leaves the old content whole. A
/// symbolic link is followed, permissions are kept, and missing folders are made. A read-only file
/// is refused.
Status write_file(const std::filesystem::path& file, std::string_view bytes);

/// Between paths and UTF-8, on every system and in every locale.
std::filesystem::path path_from_text(std::string_view utf8);
std::string path_text(const std::filesystem::path& path);

/// The text as a JSON string, with its quotes. Bytes that are not UTF-8 become U+FFFD.
std::string json_quoted(std::string_view text);

}  // namespace surefoot
