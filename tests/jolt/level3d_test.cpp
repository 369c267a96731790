#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <random>
#include <string>

#include "surefoot/io/level3d_file.hpp"

namespace surefoot {
namespace {

std::string level_with(const std::string& members) {
  return R"({"format": "surefoot-level-3d", "version": 1, "spawn": [0, 0, 0],)"
         "\n" +
         members + "}";
}

void expect_near_3d(Vec3 actual, Vec3 expected) {
  EXPECT_LT(std::hypot(actual.x - expected.x, actual.y - expected.y, actual.z - expected.z), 1e-6)
      << actual.x << ", " << actual.y << ", " << actual.z;
}

void expect_refused_3d(const std::string& bytes, const std::string& words) {
  const Result<LoadedLevel3d> loaded = parse_level3d(bytes, "bad");
  ASSERT_FALSE(loaded) << words;
  EXPECT_TRUE(loaded.error().message.starts_with("bad")) << loaded.error().message;
  EXPECT_NE(loaded.error().message.find(words), std::string::npos) << loaded.error().message;
}

TEST(Level3dFile, ReadsBoxesCratesAndPlatforms) {
  LoadReport report;
  const Level3d level = parse_level3d(level_with(R"("boxes": [
      {"center": [0, -0.5, 0], "size": [40, 1, 40]},
      {"center": [2, 1, 0], "size": [1, 2, 3], "density": 100, "rotation_degrees": [30, 90, 0]},
      {"center": [5, 1, 0], "size": [2, 2, 2], "mass": 1}],
    "platforms": [{"size": [4, 0.5, 4], "speed": 2, "spin_degrees_per_second": 9, "mode": "loop",
                   "path": [{"at": [0, 1, -8], "pause": 0.2}, {"at": [0, -5, -8]}]}])"),
                                      "room.json", &report)
                            ->level;
  EXPECT_EQ(level.boxes[0].mass, 0);
  EXPECT_EQ(level.boxes[1].mass, 600);
  expect_near_3d(rotated(level.boxes[1].rotation, {0, 0, -1}), {-std::sqrt(0.75), 0.5, 0});
  const Platform3d lift{{4, 0.5, 4}, {{{{0, 1, -8}, 0.2}, {{0, -5, -8}}}, 2, PathMode::loop}, 9};
  EXPECT_EQ(level.platforms, std::vector{lift});
  EXPECT_EQ(level.fall_limit, -25.25);
  ASSERT_EQ(report.warnings.size(), 1U);
  EXPECT_NE(report.warnings[0].find("boxes[2]: this crate is lighter than air"), std::string::npos);
}

TEST(Level3dFile, NamesWhatIsWrong) {
  const auto box = [](const std::string& rest) {
    return level_with(R"("boxes": [{"center": [0, 0, 0], )" + rest + "}]");
  };
  expect_refused_3d(box(R"("size": [1, 0, 1])"), "bad:2: boxes[0]: each part of a size");
  expect_refused_3d(box(R"("size": [1, 1, 1], "mass": 0)"), "mass must be above 0");
  expect_refused_3d(box(R"("size": [1, 1, 1], "mass": -3)"), "mass must be above 0");
  expect_refused_3d(box(R"("size": [1, 1, 1], "density": -3)"), "density must be above 0");
  expect_refused_3d(box(R"("size": [1, 1, 1], "mass": 1, "density": 1)"), "not both");
  expect_refused_3d(box(R"("size": [1, 1, 1], "mas": 1)"), "\"mass\"");
  expect_refused_3d(level_with(R"("boxes": [{"center": [6000, 0, 0], "size": [1, 1, 1]}])"),
                    "5 km");
  expect_refused_3d(level_with(R"("platforms": [{"size": [1, 1, 1]}])"), "needs a waypoint");
  expect_refused_3d(level_with(R"("scenes": [{"file": "absent.glb"}])"), "absent.glb");
  expect_refused_3d(level_with(R"("fall_limit": 5)"), "fall limit");
  expect_refused_3d(R"({"format": "surefoot-level-3d", "version": 1})", "spawn");
}

#ifdef SUREFOOT_HAS_GLTF

void append_word(std::string& bytes, std::uint32_t word, int size = 4) {
  for (int i = 0; i < size; ++i) bytes += static_cast<char>(word >> (8 * i));
}

/// A square from (-1, 0, -1) to (1, 0, 1) and a peak over it, then the indices of the square.
std::string square_buffer() {
  std::string bytes;
  for (const int number : {-1, 0, -1, -1, 0, 1, 1, 0, 1, 1, 0, -1, 0, 2, 0}) {
    append_word(bytes, std::bit_cast<std::uint32_t>(static_cast<float>(number)));
  }
  for (const std::uint32_t index : {0, 1, 2, 0, 2, 3}) append_word(bytes, index, 2);
  return bytes;
}

std::string square_json(const std::string& nodes) {
  return R"({"asset": {"version": "2.0"}, "buffers": [{"byteLength": 72}],
    "bufferViews": [{"buffer": 0, "byteLength": 60}, {"buffer": 0, "byteOffset": 60, "byteLength": 12}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 5, "type": "VEC3"},
                  {"bufferView": 1, "componentType": 5123, "count": 6, "type": "SCALAR"}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
    "nodes": [)" +
         nodes + "]}";
}

std::string as_glb(std::string json) {
  json.resize((json.size() + 3) / 4 * 4, ' ');
  const std::string buffer = square_buffer();
  std::string bytes = "glTF";
  append_word(bytes, 2);
  append_word(bytes, static_cast<std::uint32_t>(28 + json.size() + buffer.size()));
  append_word(bytes, static_cast<std::uint32_t>(json.size()));
  bytes += "JSON" + json;
  append_word(bytes, static_cast<std::uint32_t>(buffer.size()));
  return bytes + std::string("BIN\0", 4) + buffer;
}

std::string with_replaced(std::string text, const std::string& from, const std::string& to) {
  return text.replace(text.find(from), from.size(), to);
}

TEST(Gltf, AppliesNodeTransforms) {
  const LoadedLevel3d loaded = *parse_level3d(as_glb(square_json(R"(
    {"translation": [10, 1, 0], "rotation": [0, 0.70710678, 0, 0.70710678], "children": [1, 2, 3]},
    {"mesh": 0, "scale": [-2, 1, 3]},
    {"name": "PlayerSpawn", "mesh": 0, "matrix": [1,0,0,0, 0,1,0,0, 0,0,1,0, 1,0,0,1]},
    {"mesh": 0, "scale": [0.5, 0.5, 1], "extras": {"density": 10}})")));
  const Level3d& level = loaded.level;
  ASSERT_EQ(level.meshes.size(), 1U);
  expect_near_3d(level.meshes[0].vertices[0], {7, 1, -2});
  // The mirror would have turned the floor over.
  EXPECT_EQ(level.meshes[0].triangles[0], (std::array<std::uint32_t, 3>{0, 2, 1}));
  expect_near_3d(level.spawn, {10, 1, -1});
  EXPECT_EQ(level.spawn_yaw_degrees, 90);
  EXPECT_FALSE(loaded.spawn_guessed);
  ASSERT_EQ(level.boxes.size(), 1U);
  expect_near_3d(level.boxes[0].center, {10, 1.5, 0});
  expect_near_3d(rotated(level.boxes[0].rotation, level.boxes[0].size), {2, 1, -1});
  EXPECT_NEAR(level.boxes[0].mass, 20, 1e-9);
}

TEST(Gltf, ReadsFansStripsAndSparseAccessors) {
  const std::string json = square_json(R"({"mesh": 0})");
  const auto mesh_of = [](const std::string& text) {
    return parse_level3d(as_glb(text))->level.meshes.at(0);
  };
  using Triangle = std::array<std::uint32_t, 3>;
  EXPECT_EQ(mesh_of(with_replaced(json, R"("indices": 1)", R"("mode": 6)")).triangles,
            (std::vector<Triangle>{{1, 2, 0}, {2, 3, 0}, {3, 4, 0}}));
  EXPECT_EQ(mesh_of(with_replaced(json, R"("indices": 1)", R"("mode": 5)")).triangles,
            (std::vector<Triangle>{{0, 1, 2}, {1, 3, 2}, {2, 3, 4}}));
  const Mesh3d sparse =
      mesh_of(with_replaced(json, R"("count": 5,)", R"("count": 5, "sparse": {"count": 1,
      "indices": {"bufferView": 1, "byteOffset": 10, "componentType": 5123},
      "values": {"bufferView": 0, "byteOffset": 48}},)"));
  EXPECT_EQ(sparse.vertices[3], (Vec3{0, 2, 0}));
}

TEST(Gltf, GuessesASpawnWithRoomToStand) {
  const auto spawn_under = [](const std::string& other) {
    const LoadedLevel3d loaded = *parse_level3d(
        as_glb(square_json(R"({"mesh": 0, "scale": [9, 1, 9]}, {"mesh": 0, )" + other + "}")));
    EXPECT_TRUE(loaded.spawn_guessed);
    return loaded.level.spawn.y;
  };
  EXPECT_NEAR(spawn_under(R"("scale": [8, -1, 8], "translation": [0, 3, 0])"), 0, 1e-9);
  EXPECT_NEAR(spawn_under(R"("scale": [8, 1, 8], "translation": [0, 1, 0])"), 1, 1e-9);
}

TEST(Gltf, NamesWhatIsWrong) {
  const std::string json = square_json(R"({"mesh": 0})");
  const auto changed = [&](const std::string& from, const std::string& to) {
    return as_glb(with_replaced(json, from, to));
  };
  expect_refused_3d(as_glb(json).substr(0, 200), "cut short");
  expect_refused_3d(changed(R"("count": 5)", R"("count": 6)"), "past the end of its buffer");
  expect_refused_3d(changed(R"("count": 5)", R"("count": 3)"), "past its 3 vertices");
  expect_refused_3d(changed(R"("indices": 1)", R"("indices": 7)"), "indices");
  expect_refused_3d(changed(R"("mesh": 0)", R"("mesh": 4)"), "meshes[4]");
  expect_refused_3d(changed(R"("mesh": 0}])", R"("children": [0]}], "scenes": [{"nodes": [0]}])"),
                    "its own ancestor");
  expect_refused_3d(changed(R"("mesh": 0)", R"("mesh": 0, "extras": {"mass": 0})"), "above 0");
  expect_refused_3d(changed(R"("mesh": 0)", R"("mesh": 0, "scale": [1e30, 1, 1])"), "5 km");
  expect_refused_3d(changed(R"("mesh": 0)", R"("name": "empty")"), "no floor");
  expect_refused_3d(changed("2.0", "1.0"), "only glTF 2");
  expect_refused_3d(changed("{", R"({"extensionsRequired": ["KHR_draco_mesh_compression"],)"),
                    "without compression");
  expect_refused_3d(with_replaced(json, "72", R"(72, "uri": "absent.bin")"), "absent.bin");
}

TEST(Gltf, DamageNeverCrashes) {
  const std::string whole =
      as_glb(square_json(R"({"children": [1]}, {"mesh": 0, "scale": [1, 2, 3]})"));
  std::mt19937 random(1);
  int refused = 0;
  for (int trial = 0; trial < 4000; ++trial) {
    std::string bytes = whole;
    for (int i = 0; i <= trial % 3; ++i) {
      char& byte = bytes[random() % bytes.size()];
      byte =
          byte >= '0' && byte <= '9' ? "0123456789-"[random() % 11] : static_cast<char>(random());
    }
    const Result<LoadedLevel3d> loaded = parse_level3d(bytes);
    refused += loaded ? 0 : 1;
    ASSERT_TRUE(loaded ? static_cast<bool>(validate(loaded->level))
                       : !loaded.error().message.empty());
  }
  EXPECT_GT(refused, 1000);
}

#endif

}  // namespace
}  // namespace surefoot
