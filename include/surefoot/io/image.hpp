#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "surefoot/base/result.hpp"

namespace surefoot {

/// Alpha is not premultiplied.
struct Color {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 255;

  friend constexpr bool operator==(Color, Color) = default;
};

struct Image {
  int width = 0;
  int height = 0;
  std::vector<Color> pixels{};  ///< Row by row, the top row first.
};

/// Reads PNG, JPEG, BMP, GIF or TGA. Fails past 64 million pixels.
Result<Image> load_image(const std::filesystem::path& file);

/// Writes as `write_file` does.
Status save_png(const std::filesystem::path& file, const Image& image);

}  // namespace surefoot
