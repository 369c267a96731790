#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "surefoot/base/vec.hpp"

namespace surefoot::io {

/// In pixels, from the file's header. Empty if it is not an image that we can read.
std::optional<Vec2> image_size(const std::filesystem::path& file);

/// The strokes of a line of ASCII text, in a font 12 pixels high, from its top left.
std::vector<Rect> text_strokes(std::string_view text);

}  // namespace surefoot::io
