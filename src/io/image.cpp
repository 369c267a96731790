#include "io/image.hpp"

#include <array>
#include <cstring>
#include <istream>
#include <memory>

// Static, so that they cannot clash with a game's own copy of stb.
#define STB_IMAGE_STATIC
#define STB_IMAGE_WRITE_STATIC
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#define STBI_NO_STDIO
#define STBI_WRITE_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_HDR
#define STBI_NO_PSD
#define STBI_NO_PIC
#define STBI_NO_PNM
#include <stb_easy_font.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include "io/limits.hpp"
#include "surefoot/io/files.hpp"
#include "surefoot/io/image.hpp"

namespace surefoot::io {

std::optional<Vec2> image_size(std::istream& stream) {
  const stbi_io_callbacks callbacks{
      [](void* source, char* bytes, int count) {
        return static_cast<int>(static_cast<std::istream*>(source)->read(bytes, count).gcount());
      },
      [](void* source, int count) {
        static_cast<std::istream*>(source)->seekg(count, std::ios::cur);
      },
      [](void* source) { return static_cast<std::istream*>(source)->good() ? 0 : 1; }};
  int width = 0;
  int height = 0;
  if (stbi_info_from_callbacks(&callbacks, &stream, &width, &height, nullptr) == 0) return {};
  return Vec2{static_cast<double>(width), std::abs(static_cast<double>(height))};
}

std::vector<Rect> text_strokes(std::string_view text) {
  std::string ascii;
  for (const char c : text.substr(0, 400)) {
    if ((static_cast<unsigned char>(c) & 0xC0U) != 0x80) ascii += c >= ' ' && c <= '~' ? c : '?';
  }
  // Each stroke is four corners of four floats: x, y, z and a colour.
  using Quad = std::array<float, 16>;
  std::vector<Quad> quads(ascii.size() * 16 + 1);
  const int count = stb_easy_font_print(0, 0, ascii.data(), nullptr, quads.data(),
                                        static_cast<int>(quads.size() * sizeof(Quad)));
  quads.resize(static_cast<std::size_t>(count));
  std::vector<Rect> strokes;
  strokes.reserve(quads.size());
  for (const Quad& quad : quads) strokes.push_back({{quad[0], quad[1]}, {quad[8], quad[9]}});
  return strokes;
}

}  // namespace surefoot::io

namespace surefoot {

static_assert(sizeof(Color) == 4);

Result<Image> load_image(const std::filesystem::path& file) {
  const Result<std::string> bytes = read_file(file);
  if (!bytes) return bytes.error();
  return io::decode_image(*bytes, file);
}

Result<Image> io::without_color(Result<Image> image, std::optional<Color> transparent) {
  if (!image || !transparent) return image;
  for (Color& pixel : image->pixels) {
    if (pixel.r == transparent->r && pixel.g == transparent->g && pixel.b == transparent->b)
      pixel.a = 0;
  }
  return image;
}

Result<Image> io::decode_image(std::string_view bytes, const std::filesystem::path& file) {
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto size = static_cast<int>(bytes.size());
  Image image;
  if (stbi_info_from_memory(data, size, &image.width, &image.height, nullptr) != 0 &&
      std::abs(static_cast<double>(image.width) * image.height) > io::max_pixels) {
    return Error{ErrorCode::over_limit, path_text(file) + ": over the limit of 64 million pixels"};
  }
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_memory(data, size, &image.width, &image.height, nullptr, 4), stbi_image_free);
  if (!pixels || image.width <= 0 || image.height <= 0) {
    return Error{ErrorCode::invalid,
                 path_text(file) + ": it is damaged, or not a PNG, JPEG, BMP, GIF or TGA image"};
  }
  image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
  std::memcpy(static_cast<void*>(image.pixels.data()), pixels.get(), image.pixels.size() * 4);
  return image;
}

Status save_png(const std::filesystem::path& file, const Image& image) {
  std::string bytes;
  const auto append = [](void* target, void* data, int count) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(data), count);
  };
  if (image.width <= 0 || image.height <= 0 || image.pixels.size() > io::max_pixels ||
      image.pixels.size() != static_cast<std::size_t>(image.width) * image.height ||
      stbi_write_png_to_func(append, &bytes, image.width, image.height, 4, image.pixels.data(),
                             0) == 0) {
    return Error{ErrorCode::invalid,
                 path_text(file) + ": cannot write it: the image is empty, too large or ragged"};
  }
  return write_file(file, bytes);
}

}  // namespace surefoot
