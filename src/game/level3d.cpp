#include "surefoot/game/level3d.hpp"

#include <algorithm>
#include <optional>

#include "base/exact_math.hpp"
#include "base/space.hpp"
#include "base/text.hpp"

namespace surefoot {
namespace {

constexpr double farthest_metres = 5000;
constexpr double least_metres = 0.001;
constexpr double least_kilograms = 1e-6;
constexpr double most_kilograms = 1e9;
constexpr double fastest_platform = 200;
constexpr double fastest_spin_degrees = 1800;

Rotation then_turned(const Rotation& b, const Rotation& a) {
  return {
      a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
      a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
}

std::string triple_text(Vec3 v) {
  return "[" + detail::brief_text(v.x) + ", " + detail::brief_text(v.y) + ", " +
         detail::brief_text(v.z) + "]";
}

Status check_near_origin(const char* what, Vec3 point) {
  if (detail::finite(point) && detail::greatest_part(point) <= farthest_metres) return {};
  return Error{ErrorCode::over_limit,
               std::string(what) + " must be within 5 km of the origin, not " + triple_text(point)};
}

Status check_solid_box(Vec3 size, const Rotation& q) {
  if (!detail::finite(size) || std::min({size.x, size.y, size.z}) < least_metres ||
      detail::greatest_part(size) > 2 * farthest_metres) {
    return detail::invalid("each part of a size must be from 0.001 to 10000 m, not " +
                           triple_text(size));
  }
  if (std::abs(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w - 1) < 1e-3) return {};
  return detail::invalid("a rotation must be a quaternion of unit length");
}

template <class Part>
Status validate_each(const char* list, const std::vector<Part>& parts,
                     Status (*check)(const Part&) = validate) {
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (const Status status = check(parts[i]); !status) {
      return Error{status.error().code,
                   list + ("[" + std::to_string(i) + "]: ") + status.error().message};
    }
  }
  return {};
}

}  // namespace

Rotation rotation_from_degrees(Vec3 degrees) {
  const Vec3 half = degrees * 0.5;
  const Rotation roll{0, 0, detail::sin_degrees(half.z), detail::cos_degrees(half.z)};
  const Rotation pitch{detail::sin_degrees(half.x), 0, 0, detail::cos_degrees(half.x)};
  const Rotation yaw{0, detail::sin_degrees(half.y), 0, detail::cos_degrees(half.y)};
  return then_turned(then_turned(roll, pitch), yaw);
}

Vec3 rotated(const Rotation& rotation, Vec3 vector) {
  const Vec3 axis{rotation.x, rotation.y, rotation.z};
  const Vec3 twice = detail::cross(axis, vector) * 2;
  return vector + twice * rotation.w + detail::cross(axis, twice);
}

Status validate(const Box3d& box) {
  if (box.mass != 0 && !(box.mass >= least_kilograms && box.mass <= most_kilograms)) {
    return detail::invalid("a crate's mass must be from 1e-6 to 1e9 kg, not " +
                           detail::brief_text(box.mass));
  }
  if (Status status = check_solid_box(box.size, box.rotation); !status) return status;
  return check_near_origin("a centre", box.center);
}

Status validate(const Mesh3d& mesh) {
  for (const Vec3& vertex : mesh.vertices) {
    if (Status status = check_near_origin("a vertex", vertex); !status) return status;
  }
  for (const auto& triangle : mesh.triangles) {
    const std::uint32_t last = *std::max_element(triangle.begin(), triangle.end());
    if (last >= mesh.vertices.size()) {
      return detail::invalid("a triangle uses vertex " + std::to_string(last) + " of " +
                             std::to_string(mesh.vertices.size()));
    }
  }
  return {};
}

Status validate(const Platform3d& platform) {
  if (Status status = check_solid_box(platform.size, platform.rotation); !status) return status;
  if (const Result<Timetable> table = Timetable::make(platform.path); !table) return table.error();
  for (const Waypoint& point : platform.path.waypoints) {
    if (Status status = check_near_origin("a waypoint", point.at); !status) return status;
  }
  if (platform.path.speed > fastest_platform) {
    return detail::invalid("a platform's speed must be at most 200 m/s");
  }
  if (std::abs(platform.spin_degrees_per_second) <= fastest_spin_degrees) return {};
  return detail::invalid("a platform's spin must be at most 1800 degrees a second");
}

Status validate_zone(const Zone3d& zone) {
  constexpr Kind allowed[] = {Kind::ladder, Kind::water, Kind::hazard, Kind::trigger};
  if (std::ranges::find(allowed, zone.kind) == std::end(allowed)) {
    return detail::invalid("a 3D zone's kind must be ladder, water, hazard or trigger");
  }
  if (Status status = check_solid_box(zone.size, zone.rotation); !status) return status;
  return check_near_origin("a centre", zone.center);
}

Status validate(const Level3d& level) {
  if (!std::isfinite(level.spawn_yaw_degrees) || !(level.fall_limit <= level.spawn.y)) {
    return detail::invalid("the spawn needs a finite yaw, and must not be beneath the fall limit");
  }
  Status status = check_near_origin("the spawn", level.spawn);
  if (status) status = validate_each("boxes", level.boxes);
  if (status) status = validate_each("meshes", level.meshes);
  if (status) status = validate_each("platforms", level.platforms);
  if (status) status = validate_each("zones", level.zones, validate_zone);
  return status;
}

Bounds3d bounds(const Level3d& level) {
  std::optional<Bounds3d> all;
  const auto add = [&](Vec3 p) {
    const auto [low, high] = all.value_or(Bounds3d{p, p});
    all = {{std::min(low.x, p.x), std::min(low.y, p.y), std::min(low.z, p.z)},
           {std::max(high.x, p.x), std::max(high.y, p.y), std::max(high.z, p.z)}};
  };
  const auto add_box = [&](Vec3 center, Vec3 size, const Rotation& rotation) {
    for (unsigned corner = 0; corner < 8; ++corner) {
      const auto side = [&](unsigned bit) { return (corner & bit) != 0 ? 0.5 : -0.5; };
      add(center + rotated(rotation, {size.x * side(1), size.y * side(2), size.z * side(4)}));
    }
  };
  for (const Box3d& box : level.boxes) add_box(box.center, box.size, box.rotation);
  for (const Zone3d& zone : level.zones) add_box(zone.center, zone.size, zone.rotation);
  for (const Mesh3d& mesh : level.meshes) {
    for (const Vec3& vertex : mesh.vertices) add(vertex);
  }
  for (const Platform3d& platform : level.platforms) {
    for (const Waypoint& point : platform.path.waypoints) {
      add_box(point.at, platform.size, platform.rotation);
    }
  }
  return all.value_or(Bounds3d{level.spawn, level.spawn});
}

}  // namespace surefoot
