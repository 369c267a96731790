#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "surefoot/io/files.hpp"
#include "surefoot/io/level_file.hpp"

namespace surefoot::io_test {

/// A file of tests/io/data.
std::filesystem::path fixture(std::string_view name);
std::string fixture_text(std::string_view name);

/// A temporary folder that holds a copy of the Tiled fixtures.
class Folder {
 public:
  Folder();
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;
  ~Folder();

  std::filesystem::path operator/(std::string_view name) const {
    return path_ / path_from_text(name);
  }
  std::filesystem::path write(std::string_view name, std::string_view text) const;

 private:
  std::filesystem::path path_;
};

/// Loads a level from the text, beside the Tiled fixtures.
Result<LoadedLevel> load_text(std::string_view text, LoadReport* report = nullptr);

/// The level that the file opens with, then those that its doors lead to.
std::vector<Level> levels_to_play(const std::filesystem::path& file);

/// Every `from` becomes `to`. There must be one.
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// A TMX map of 8 by 6 tiles of 16 pixels. `tiles` goes into its tileset, whose first gid is 1.
std::string tmx(std::string_view layers, std::string_view tiles = "");
/// A layer whose bottom rows are given, as digits for gids and dots for none.
std::string tile_layer(std::string_view name, std::initializer_list<std::string_view> rows,
                       std::string_view properties = "");
std::string object_layer(std::string_view name, std::string_view objects);
std::string property(std::string_view name, std::string_view value);

/// Base64 of the gids, after "zlib", "gzip", "zstd" or no compression.
std::string packed(const std::vector<std::uint32_t>& gids, std::string_view compression);

/// What lies at a point: "solid", "ladder+water", or "" for air.
std::string kinds_at(const Level& level, Vec2 point);
/// The y of the first floor under the point, or -1.
double floor_under(const Level& level, Vec2 point);
Rect box_of(const Shape& shape);
const Marker& only_marker(const Level& level, MarkerKind kind);
std::vector<Sprite> sprites_of(const Art& art,
                               const ArtView& view = {{{-1e4, -1e4}, {1e4, 1e4}}, 0, false});

testing::AssertionResult mentions(const std::string& text,
                                  std::initializer_list<std::string_view> parts);
testing::AssertionResult mentions(const std::vector<std::string>& lines,
                                  std::initializer_list<std::string_view> parts);

template <class T>
testing::AssertionResult fails_with(const T& result,
                                    std::initializer_list<std::string_view> parts) {
  if (result) return testing::AssertionFailure() << "it did not fail";
  return mentions(result.error().message, parts);
}

}  // namespace surefoot::io_test
