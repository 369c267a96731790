#include "fixtures.hpp"

#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <random>
#include <stdexcept>

#include "io/native_level.hpp"
#include "io/plane.hpp"

namespace surefoot::io_test {

std::filesystem::path fixture(std::string_view name) {
  return path_from_text(SUREFOOT_SOURCE_DIR "/tests/io/data") / path_from_text(name);
}

std::string fixture_text(std::string_view name) {
  std::string text = *read_file(fixture(name));
  std::erase(text, '\r');
  return text;
}

Folder::Folder()
    : path_(std::filesystem::temp_directory_path() /
            ("surefoot-test-" + std::to_string(std::random_device{}()))) {
  std::filesystem::copy(fixture("tiled"), path_);
}

Folder::~Folder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path Folder::write(std::string_view name, std::string_view text) const {
  EXPECT_TRUE(write_file(*this / name, text));
  return *this / name;
}

Result<LoadedLevel> load_text(std::string_view text, LoadReport* report) {
  const Folder folder;
  return load_level(folder.write("test.map", text), {}, report);
}

std::vector<Level> levels_to_play(const std::filesystem::path& file) {
  std::vector<Level> levels{load_level(file)->level};
  for (std::size_t index = 0; index < levels.size(); ++index) {
    const std::vector<Marker> markers = levels[index].markers;
    for (const Marker& door : markers) {
      const auto is_target = [&](const Level& level) { return level.name == door.to_level; };
      if (door.to_level.empty() || std::any_of(levels.begin(), levels.end(), is_target)) continue;
      levels.push_back(load_level(file, {.level = door.to_level})->level);
    }
  }
  return levels;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  EXPECT_NE(text.find(from), std::string::npos) << from;
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string tmx(std::string_view layers, std::string_view tiles) {
  return R"(<map orientation="orthogonal" width="8" height="6" tilewidth="16" tileheight="16">)"
         "\n"
         R"(<tileset firstgid="1" name="set" tilewidth="16" tileheight="16">)" +
         std::string(tiles) + "</tileset>\n" + std::string(layers) + "</map>";
}

std::string tile_layer(std::string_view name, std::initializer_list<std::string_view> rows,
                       std::string_view properties) {
  std::string cells(8 * (6 - rows.size()), '.');
  for (const std::string_view row : rows) cells += row;
  std::string text = "<layer name=\"" + std::string(name) + "\">" + std::string(properties) +
                     R"(<data encoding="csv">)";
  for (const char cell : cells) text.append(1, cell == '.' ? '0' : cell).append(",");
  text.pop_back();
  return text + "</data></layer>\n";
}

std::string object_layer(std::string_view name, std::string_view objects) {
  return "<objectgroup name=\"" + std::string(name) + "\">" + std::string(objects) +
         "</objectgroup>\n";
}

std::string property(std::string_view name, std::string_view value) {
  return "<properties><property name=\"" + std::string(name) + "\" value=\"" + std::string(value) +
         "\"/></properties>";
}

std::string packed(const std::vector<std::uint32_t>& gids, std::string_view compression) {
  std::vector<unsigned char> bytes;
  for (const std::uint32_t gid : gids) {
    for (unsigned shift = 0; shift < 32; shift += 8)
      bytes.push_back(static_cast<unsigned char>(gid >> shift));
  }
  std::vector<unsigned char> small(bytes.size() + 1024);
  if (compression == "zstd") {
    small.resize(ZSTD_compress(small.data(), small.size(), bytes.data(), bytes.size(), 1));
  } else if (!compression.empty()) {
    z_stream stream{};
    deflateInit2(&stream, 1, Z_DEFLATED, compression == "gzip" ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
    stream.next_in = bytes.data();
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = small.data();
    stream.avail_out = static_cast<uInt>(small.size());
    EXPECT_EQ(deflate(&stream, Z_FINISH), Z_STREAM_END);
    small.resize(stream.total_out);
    deflateEnd(&stream);
  } else {
    small = bytes;
  }
  const std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t bit = 0; bit < small.size() * 8; bit += 6) {
    const unsigned pair =
        small[bit / 8] * 256U + (bit / 8 + 1 < small.size() ? small[bit / 8 + 1] : 0);
    text += digits[pair >> (10 - bit % 8) & 63U];
  }
  return text + std::string((4 - text.size() % 4) % 4, '=');
}

std::string kinds_at(const Level& level, Vec2 point) {
  const World world = *make_world(level, 60);
  const Vec2 speck = Vec2{1, 1} * (level.tile_size / 200);
  std::string names;
  for (std::size_t kind = 0; kind < io::kind_names.size(); ++kind) {
    if (world.overlap({point - speck, point + speck}, {}, {kinds(static_cast<Kind>(kind))}) == 0)
      continue;
    names.append(names.empty() ? "" : "+").append(io::kind_names[kind]);
  }
  return names;
}

double floor_under(const Level& level, Vec2 point) {
  const double depth = 1024 * level.tile_size;
  const std::optional<Hit> hit = make_world(level, 60)->cast_ray(point, {0, depth});
  return hit ? point.y + depth * hit->fraction : -1;
}

Rect box_of(const Shape& shape) {
  return io::box_around(shape.points);
}

const Marker& only_marker(const Level& level, MarkerKind kind) {
  const auto is_of_kind = [&](const Marker& marker) { return marker.kind == kind; };
  if (std::count_if(level.markers.begin(), level.markers.end(), is_of_kind) != 1) {
    throw std::runtime_error("there is not exactly one marker of that kind");
  }
  return *std::find_if(level.markers.begin(), level.markers.end(), is_of_kind);
}

std::vector<Sprite> sprites_of(const Art& art, const ArtView& view) {
  std::vector<Sprite> sprites;
  visit_sprites(art, view, [&](const Sprite& sprite) { sprites.push_back(sprite); });
  return sprites;
}

testing::AssertionResult mentions(const std::string& text,
                                  std::initializer_list<std::string_view> parts) {
  for (const std::string_view part : parts) {
    if (text.find(part) != std::string::npos) continue;
    return testing::AssertionFailure() << "no \"" << part << "\" in: " << text;
  }
  return testing::AssertionSuccess();
}

testing::AssertionResult mentions(const std::vector<std::string>& lines,
                                  std::initializer_list<std::string_view> parts) {
  for (const std::string& line : lines) {
    if (mentions(line, parts)) return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << "no line fits among " << testing::PrintToString(lines);
}

}  // namespace surefoot::io_test
