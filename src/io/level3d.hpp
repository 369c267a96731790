#pragma once

#include <optional>

#include "io/json.hpp"
#include "surefoot/io/level3d_file.hpp"

namespace surefoot::io {

inline constexpr std::size_t max_triangles = 4'000'000;

/// Where a glTF scene goes in the level.
struct ScenePlacement {
  Vec3 at{};
  Rotation rotation{};
  double scale = 1;
};

/// A level while its files are read. Each call throws a `Failure`, with `place` before its cause.
struct Level3dDraft {
  LoadedLevel3d loaded{};
  LoadReport& report;
  bool has_spawn = false;
  std::size_t triangles = 0;

  /// With a mass or a density, it is a crate.
  void add_box(Box3d box, std::optional<double> mass, std::optional<double> density,
               const std::string& place);
  void add_mesh(Mesh3d mesh, const std::string& place);
  /// Counts them against the limit before they take any memory.
  void expect_triangles(std::size_t count, const std::string& place);
};

inline bool is_binary_gltf(std::string_view bytes) {
  return bytes.starts_with("glTF");
}
/// Reads only its first bytes.
bool is_glb_file(const std::filesystem::path& file);
inline bool is_gltf(Json root) {
  return root.is_object() && root["asset"].is_object() && !root["format"];
}

/// Adds the file's scene. Throws a `Failure`.
void read_gltf(std::string_view bytes, const std::filesystem::path& file,
               const ScenePlacement& placement, Level3dDraft& draft);

}  // namespace surefoot::io
