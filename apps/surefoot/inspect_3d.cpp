#include "inspect_3d.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/json.hpp"
#include "common/level3d.hpp"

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

std::size_t zone_count(const Level3d& level, Kind kind) {
  return static_cast<std::size_t>(std::ranges::count(level.zones, kind, &Zone3d::kind));
}

JsonValue counts_json_3d(const Level3d& level) {
  const Counts3d counts(level);
  JsonObject json;
  json.add("solid", counts.boxes + level.meshes.size());
  // Scripts find the keys of a 2D level's counts here too.
  json.add("one_way", 0);
  for (const Kind kind : {Kind::ladder, Kind::hazard, Kind::water}) {
    json.add(name(kind), zone_count(level, kind));
  }
  json.add("platform", counts.platforms);
  for (const char* key : {"pickup", "goal"}) json.add(key, 0);
  json.add("crate", counts.crates);
  json.add("triangle", counts.triangles);
  json.add("trigger", zone_count(level, Kind::trigger));
  return json;
}

JsonValue level_json_3d(const LoadedLevel3d& loaded) {
  const Level3d& level = loaded.level;
  const Bounds3d extent = bounds(level);
  JsonObject json(JsonLayout::indented);
  json.add("name", level.name);
  json.add("dimensions", 3);
  json.add("tile_size", 1);
  json.add("bounds", JsonArray().add(extent.min).add(extent.max));
  json.add("spawn", level.spawn);
  json.add("spawn_guessed", loaded.spawn_guessed);
  json.add("counts", counts_json_3d(level));
  json.add("layers", JsonArray());
  json.add("guesses", json_array(loaded.guesses, JsonLayout::one_line));
  return json;
}

void print_json_3d(const LoadedLevel3d& loaded, const LoadReport& report) {
  JsonObject json(JsonLayout::indented);
  json.add("levels", JsonArray(JsonLayout::indented).add(level_json_3d(loaded)));
  json.add("warnings", json_array(report.warnings, JsonLayout::one_line));
  print_json(stdout, json);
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
  if (!level.zones.empty()) {
    fmt::print("  zones    {} ladder, {} water, {} hazard, {} trigger\n",
               zone_count(level, Kind::ladder), zone_count(level, Kind::water),
               zone_count(level, Kind::hazard), zone_count(level, Kind::trigger));
  }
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
