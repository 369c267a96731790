#include "jolt/shapes.hpp"

#include <cmath>
#include <numbers>

namespace surefoot::test3d {

double radians(double degrees) {
  return degrees * std::numbers::pi / 180;
}

double distance(Vec3 a, Vec3 b) {
  return std::hypot(a.x - b.x, a.y - b.y, a.z - b.z);
}

Box3d block(Vec3 least, Vec3 most) {
  return {(least + most) * 0.5, most - least};
}

Box3d ground() {
  return block({-100, -1, -100}, {100, 0, 100});
}

Box3d ramp(Vec3 foot, double degrees, double length) {
  const Rotation tilt = rotation_from_degrees({degrees, 0, 0});
  return {foot + rotated(tilt, {0, -0.5, -length / 2}), {100, 1, length}, tilt};
}

Box3d wall(Vec3 from, Vec3 to) {
  const Vec3 along = to - from;
  const Rotation turn = rotation_from_degrees({0, std::atan2(-along.x, -along.z) / radians(1), 0});
  return {(from + to) * 0.5 + rotated(turn, {-0.25, 2, 0}), {0.5, 4, distance(from, to)}, turn};
}

std::vector<Box3d> stairs(int count, double rise, double run) {
  std::vector<Box3d> boxes{ground()};
  for (int i = 0; i < count; ++i) {
    const double far = i + 1 == count ? -30 : -run * (i + 1);
    boxes.push_back(block({-20, 0, far}, {20, rise * (i + 1), -run * i}));
  }
  return boxes;
}

Platform3d shuttle(Vec3 size, Vec3 from, Vec3 to, double speed) {
  return {size, {{{from}, {to}}, speed}};
}

Level3d meshed(Level3d level) {
  constexpr std::uint32_t quads[6][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                         {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
  Mesh3d mesh;
  for (const Box3d& box : level.boxes) {
    if (box.mass > 0) continue;
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (unsigned corner = 0; corner < 8; ++corner) {
      const auto side = [&](unsigned bit) { return (corner & bit) != 0 ? 0.5 : -0.5; };
      const Vec3 local{box.size.x * side(1), box.size.y * side(2), box.size.z * side(4)};
      mesh.vertices.push_back(box.center + rotated(box.rotation, local));
    }
    for (const auto& [a, b, c, d] : quads) {
      mesh.triangles.push_back({first + a, first + b, first + c});
      mesh.triangles.push_back({first + a, first + c, first + d});
    }
  }
  std::erase_if(level.boxes, [](const Box3d& box) { return box.mass == 0; });
  level.meshes.push_back(mesh);
  level.name = "meshed";
  return level;
}

std::vector<Level3d> both_forms(const Level3d& level) {
  return {level, meshed(level)};
}

}  // namespace surefoot::test3d
