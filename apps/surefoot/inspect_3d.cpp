#include "inspect_3d.hpp"

#include <fmt/format.h>

#include "common/level3d.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::app {
namespace {

struct Counts3d {
  explicit Counts3d(const Level3d& level) : platforms(level.platforms.size()) {
    for (const Box3d& box : level.boxes) ++(box.mass > 0 ? crates : boxes);
    for (const Mesh3d& mesh : level.meshes) triangles += mesh.triangles.size();
  }

  std::size_t boxes = 0;
  std::size_t crates = 0;
  std::size_t triangles = 0;
  std::size_t platforms;
};

std::string triple_json(Vec3 v) {
  return fmt::format("[{}, {}, {}]", v.x, v.y, v.z);
}

std::string quoted_list(std::vector<std::string> texts) {
  for (std::string& text : texts) text = json_quoted(text);
  return fmt::format("[{}]", fmt::join(texts, ", "));
}

void print_json_3d(const LoadedLevel3d& loaded, const LoadReport& report) {
  const Level3d& level = loaded.level;
  const Counts3d counts(level);
  const Bounds3d extent = bounds(level);
  fmt::print(R"({{
  "levels": [
    {{
      "name": {},
      "dimensions": 3,
      "tile_size": 1,
      "bounds": [{}, {}],
      "spawn": {},
      "spawn_guessed": {},
      "counts": {{"solid": {}, "one_way": 0, "ladder": 0, "hazard": 0, "water": 0, "platform": {}, "pickup": 0, "goal": 0, "crate": {}, "triangle": {}}},
      "layers": [],
      "guesses": {}
    }}
  ],
  "warnings": {}
}}
)",
             json_quoted(level.name), triple_json(extent.min), triple_json(extent.max),
             triple_json(level.spawn), loaded.spawn_guessed, counts.boxes + level.meshes.size(),
             counts.platforms, counts.crates, counts.triangles, quoted_list(loaded.guesses),
             quoted_list(report.warnings));
}

void print_text_3d(const LoadedLevel3d& loaded) {
  const Level3d& level = loaded.level;
  const Counts3d counts(level);
  const Bounds3d extent = bounds(level);
  const Vec3 size = extent.max - extent.min;
  fmt::print("{}: 3D, {:g} x {:g} x {:g} m\n", printable(level.name), size.x, size.y, size.z);
  fmt::print("  spawn    {:g}, {:g}, {:g}{}\n", level.spawn.x, level.spawn.y, level.spawn.z,
             loaded.spawn_guessed ? " (guessed)" : "");
  fmt::print("  holds    {} box, {} mesh, {} triangle, {} crate, {} platform\n", counts.boxes,
             level.meshes.size(), counts.triangles, counts.crates, counts.platforms);
  if (!loaded.guesses.empty()) fmt::print("  guesses\n");
  for (const std::string& guess : loaded.guesses) fmt::print("    {}\n", printable(guess));
}

}  // namespace

Result<Exit> inspect_3d(const LevelChoice& choice, bool json) {
  LoadReport report;
  const Result<LoadedLevel3d> loaded = load_3d(choice, &report);
  for (const std::string& warning : report.warnings) warn(warning);
  if (!loaded) return loaded.error();
  if (json) {
    print_json_3d(*loaded, report);
  } else {
    print_text_3d(*loaded);
  }
  return Exit::done;
}

}  // namespace surefoot::app
