#pragma once

#include <filesystem>
#include <iosfwd>
#include <optional>
#include <string_view>
#include <vector>

#include "surefoot/base/vec.hpp"
#include "surefoot/io/image.hpp"

namespace surefoot::io {

/// In pixels, from the file's header. Empty if it is not an image that we can read.
std::optional<Vec2> image_size(std::istream& stream);

/// `file` names the image in errors.
Result<Image> decode_image(std::string_view bytes, const std::filesystem::path& file);

/// Clears the pixels of the colour that stands for no colour, if there is one.
Result<Image> without_color(Result<Image> image, std::optional<Color> transparent);

/// The strokes of a line of ASCII text, in a font 12 pixels high, from its top left.
std::vector<Rect> text_strokes(std::string_view text);

}  // namespace surefoot::io
