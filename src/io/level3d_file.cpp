#include "surefoot/io/level3d_file.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <limits>

#include "base/space.hpp"
#include "base/text.hpp"
#include "io/formats.hpp"
#include "io/level3d.hpp"
#include "io/limits.hpp"
#include "io/native_level.hpp"
#include "io/sources.hpp"
#include "io/words.hpp"
#include "surefoot/io/files.hpp"
#include "surefoot/motor/events.hpp"

namespace surefoot {
namespace io {
namespace {

constexpr double air_density = 1.2;
constexpr double fall_room_metres = 20;

void require_at(const Status& status, const std::string& place) {
  if (!status) fail(place + ": " + status.error().message, status.error().code);
}

std::optional<double> number_if_given(Json json) {
  return json ? std::optional(json.number()) : std::nullopt;
}

Rotation read_rotation(Json holder) {
  return rotation_from_degrees(holder["rotation_degrees"].vec3({}));
}

void read_box(Json json, Level3dDraft& draft) {
  json.allow_keys({"name", "center", "size", "rotation_degrees", "mass", "density"});
  draft.add_box({.center = json["center"].vec3(),
                 .size = json["size"].vec3(),
                 .rotation = read_rotation(json),
                 .name = std::string(json["name"].text(""))},
                number_if_given(json["mass"]), number_if_given(json["density"]), json.place());
}

void read_platform_3d(Json json, Level3dDraft& draft) {
  json.allow_keys(
      {"name", "size", "speed", "mode", "path", "spin_degrees_per_second", "rotation_degrees"});
  const Platform3d platform{json["size"].vec3(), read_path(json, true),
                            json["spin_degrees_per_second"].number(0), read_rotation(json),
                            std::string(json["name"].text(""))};
  require_at(validate(platform), json.place());
  draft.loaded.level.platforms.push_back(platform);
}

Kind read_zone_kind(Json json) {
  for (const Kind kind : {Kind::ladder, Kind::water, Kind::hazard, Kind::trigger}) {
    if (folded(json.text()) == folded(name(kind))) return kind;
  }
  json.fail_expecting("ladder, water, hazard or trigger");
}

void read_zone_3d(Json json, Level3dDraft& draft) {
  json.allow_keys({"name", "kind", "center", "size", "rotation_degrees", "tag"});
  const double tag = json["tag"].number(0);
  if (!(tag >= 0 && tag <= std::numeric_limits<std::uint32_t>::max()) || tag != std::floor(tag)) {
    json["tag"].fail_expecting("a whole number from 0 to 4294967295");
  }
  const Zone3d zone{.kind = read_zone_kind(json["kind"]),
                    .center = json["center"].vec3(),
                    .size = json["size"].vec3(),
                    .rotation = read_rotation(json),
                    .tag = static_cast<std::uint32_t>(tag),
                    .name = std::string(json["name"].text(""))};
  require_at(validate_zone(zone), json.place());
  if (draft.loaded.level.zones.size() >= max_shapes) {
    json.fail("a level holds at most 1 million zones", ErrorCode::over_limit);
  }
  draft.loaded.level.zones.push_back(zone);
}

void read_scene(Json json, const std::filesystem::path& file, Level3dDraft& draft) {
  json.allow_keys({"file", "at", "rotation_degrees", "scale"});
  const ScenePlacement placement{json["at"].vec3({}), read_rotation(json), json["scale"].number(1)};
  if (placement.scale <= 0) json["scale"].fail("a scale must be above 0");
  const std::string_view name = json["file"].text();
  const std::filesystem::path scene =
      Sources(nullptr).find(file, name).value_or(Sources::literal(file, name));
  draft.report.files.push_back(scene);
  const Result<std::string> bytes = read_file(scene);
  if (!bytes) json["file"].fail(bytes.error().message, bytes.error().code);
  read_gltf(*bytes, scene, placement, draft);
}

void read_native_3d(Json root, const std::filesystem::path& file, Level3dDraft& draft) {
  read_header(root, level_3d_format);
  root.allow_keys({"format", "version", "name", "spawn", "spawn_yaw_degrees", "fall_limit", "boxes",
                   "platforms", "scenes", "zones"});
  Level3d& level = draft.loaded.level;
  level.name = root["name"].text(level.name);
  for (const Json box : root["boxes"].items()) read_box(box, draft);
  for (const Json platform : root["platforms"].items()) read_platform_3d(platform, draft);
  for (const Json zone : root["zones"].items()) read_zone_3d(zone, draft);
  for (const Json scene : root["scenes"].items()) read_scene(scene, file, draft);
  if (root["spawn"] || !root["scenes"]) {
    level.spawn = root["spawn"].vec3();
    draft.has_spawn = true;
  }
  level.spawn_yaw_degrees = root["spawn_yaw_degrees"].number(level.spawn_yaw_degrees);
}

/// The height of the triangle straight above or beneath the point.
std::optional<double> height_over(Vec3 point, Vec3 a, Vec3 b, Vec3 c) {
  const auto area = [](Vec3 p, Vec3 q, Vec3 r) { return detail::cross(q - p, r - p).y; };
  const double whole = area(a, b, c);
  if (whole == 0) return {};
  const double of_a = area(point, b, c) / whole;
  const double of_b = area(a, point, c) / whole;
  const double of_c = 1 - of_a - of_b;
  if (std::min({of_a, of_b, of_c}) < -1e-9) return {};
  return a.y * of_a + b.y * of_b + c.y * of_c;
}

/// On the largest floor, and on top of whatever leaves no room to stand there.
void guess_spawn(LoadedLevel3d& loaded, const std::string& file) {
  constexpr double headroom = 2;
  Level3d& level = loaded.level;
  const auto each_triangle = [&](auto visit) {
    for (const Mesh3d& mesh : level.meshes) {
      for (const auto& [a, b, c] : mesh.triangles) {
        visit(mesh.vertices[a], mesh.vertices[b], mesh.vertices[c]);
      }
    }
  };
  const Bounds3d extent = bounds(level);
  const Vec3 middle =
      detail::level_part(extent.min + extent.max) * 0.5 + detail::upward(extent.min.y);
  double best = 0;
  each_triangle([&](Vec3 a, Vec3 b, Vec3 c) {
    const Vec3 normal = detail::cross(b - a, c - a);
    const Vec3 center = (a + b + c) * (1.0 / 3);
    // Of floors alike in size, a low one near the middle wins, so that a room beats its roof.
    const double score = normal.y / (1 + 0.01 * detail::length(center - middle));
    if (normal.y < 0.8 * detail::length(normal) || score <= best) return;
    best = score;
    level.spawn = center;
  });
  if (best == 0) fail(file + ": there is no floor to start on, and no node named \"spawn\"");

  std::vector<std::pair<double, bool>> above;
  each_triangle([&](Vec3 a, Vec3 b, Vec3 c) {
    const std::optional<double> height = height_over(level.spawn, a, b, c);
    if (height && *height > level.spawn.y + 1e-3) {
      above.emplace_back(*height, detail::cross(b - a, c - a).y > 0);
    }
  });
  std::sort(above.begin(), above.end());
  for (const auto& [height, faces_up] : above) {
    if (!faces_up && height - level.spawn.y >= headroom) break;
    level.spawn.y = height;
  }
  loaded.spawn_guessed = true;
  loaded.guesses.emplace_back("the spawn is on the largest floor, as no node is named \"spawn\"");
}

LoadedLevel3d read_level_3d(std::string_view bytes, const std::filesystem::path& file,
                            LoadReport& report) {
  const std::string name = path_text(file);
  Level3dDraft draft{.report = report};
  Level3d& level = draft.loaded.level;
  level.name = path_text(file.stem().stem());
  std::optional<double> fall_limit;
  const bool binary = is_binary_gltf(bytes);
  const JsonDocument document(binary ? "{}" : decode_text(std::string(bytes), name), name);
  if (binary || is_gltf(document.root())) {
    read_gltf(bytes, file, {}, draft);
  } else {
    read_native_3d(document.root(), file, draft);
    fall_limit = number_if_given(document.root()["fall_limit"]);
  }
  if (!draft.has_spawn) guess_spawn(draft.loaded, name);
  level.fall_limit =
      fall_limit.value_or(std::min(bounds(level).min.y, level.spawn.y) - fall_room_metres);
  require_at(validate(level), name);
  return std::move(draft.loaded);
}

}  // namespace

bool is_glb_file(const std::filesystem::path& file) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored)) return false;
  char start[4] = {};
  std::ifstream(file, std::ios::binary).read(start, sizeof start);
  return is_binary_gltf({start, sizeof start});
}

void Level3dDraft::add_box(Box3d box, std::optional<double> mass, std::optional<double> density,
                           const std::string& place) {
  if (loaded.level.boxes.size() >= max_shapes) {
    fail(place + ": a level holds at most 1 million boxes", ErrorCode::over_limit);
  }
  require_at(validate(box), place);
  if (mass && density) fail(place + ": give a mass or a density, not both");
  const double volume = box.size.x * box.size.y * box.size.z;
  if (const std::optional<double> given = mass ? mass : density) {
    if (!(*given > 0)) {
      fail(place + ": a " + (mass ? "mass" : "density") + " must be above 0, not " +
           detail::brief_text(*given) + "; leave it out for a fixed box");
    }
    box.mass = mass ? *given : *given * volume;
    require_at(validate(box), place);
    if (box.mass < air_density * volume) {
      report.warnings.push_back(place + ": this crate is lighter than air, at " +
                                detail::brief_text(box.mass / volume) +
                                " kg/m^3; a wooden crate is about 150");
    }
  }
  loaded.level.boxes.push_back(std::move(box));
}

void Level3dDraft::add_mesh(Mesh3d mesh, const std::string& place) {
  require_at(validate(mesh), place);
  loaded.level.meshes.push_back(std::move(mesh));
}

void Level3dDraft::expect_triangles(std::size_t count, const std::string& place) {
  if (count > max_triangles - triangles) {
    fail(place + ": a level holds at most 4 million triangles", ErrorCode::over_limit);
  }
  triangles += count;
}

#ifndef SUREFOOT_HAS_GLTF
void read_gltf(std::string_view /*bytes*/, const std::filesystem::path& file,
               const ScenePlacement& /*placement*/, Level3dDraft& /*draft*/) {
  fail(path_text(file) + ": this is glTF, and Surefoot was built without tinygltf",
       ErrorCode::not_found);
}
#endif

}  // namespace io

Result<LoadedLevel3d> parse_level3d(std::string_view bytes, const std::filesystem::path& file,
                                    LoadReport* report) {
  LoadReport unread;
  return io::guarded(path_text(file), [&] {
    return io::read_level_3d(bytes, file, report != nullptr ? *report : unread);
  });
}

Result<LoadedLevel3d> load_level3d(const std::filesystem::path& file, LoadReport* report) {
  if (report != nullptr) report->files.push_back(file);
  const Result<std::string> bytes = read_file(file);
  if (!bytes) return bytes.error();
  return parse_level3d(*bytes, file, report);
}

}  // namespace surefoot
