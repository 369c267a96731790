#include "playground/scene3d/shapes.hpp"

#include <cmath>
#include <numbers>

namespace surefoot::playground {
namespace {

constexpr int round_segments = 24;

/// `corner(turn, row)` gives the surface at an angle about y, for rows 0 to `rows`.
template <class Corner>
Triangles3d lathe(int rows, Corner corner) {
  Triangles3d out;
  for (int row = 0; row < rows; ++row) {
    for (int i = 0; i < round_segments; ++i) {
      const auto at = [&](int across, int up) {
        return corner(static_cast<float>(2 * std::numbers::pi * (i + across) / round_segments),
                      row + up);
      };
      out.insert(out.end(), {at(0, 0), at(1, 0), at(1, 1), at(0, 0), at(1, 1), at(0, 1)});
    }
  }
  return out;
}

}  // namespace

Triangles3d cube_triangles() {
  Triangles3d out;
  for (int axis = 0; axis < 3; ++axis) {
    for (const float side : {-1.0F, 1.0F}) {
      const auto at = [&](float u, float v) {
        Corner3d corner{glm::vec3(0), glm::vec3(0)};
        corner.normal[axis] = side;
        corner.position[axis] = side / 2;
        corner.position[(axis + 1) % 3] = u * side / 2;
        corner.position[(axis + 2) % 3] = v / 2;
        corner.across = {u, v, 0};
        return corner;
      };
      out.insert(out.end(), {at(-1, -1), at(1, -1), at(1, 1), at(-1, -1), at(1, 1), at(-1, 1)});
    }
  }
  return out;
}

Triangles3d ball_triangles() {
  constexpr int rows = round_segments / 2;
  return lathe(rows, [](float turn, int row) {
    const auto tilt = static_cast<float>(std::numbers::pi * row / rows);
    const glm::vec3 normal(std::sin(tilt) * std::sin(turn), -std::cos(tilt),
                           std::sin(tilt) * std::cos(turn));
    return Corner3d{normal / 2.0F, normal};
  });
}

Triangles3d tube_triangles() {
  return lathe(1, [](float turn, int row) {
    const glm::vec3 normal(std::sin(turn), 0, std::cos(turn));
    return Corner3d{(normal + glm::vec3(0, row == 0 ? -1 : 1, 0)) / 2.0F, normal};
  });
}

Triangles3d fixed_triangles(const Level3d& level) {
  Triangles3d out;
  const Triangles3d cube = cube_triangles();
  for (const Box3d& box : level.boxes) {
    if (box.mass > 0) continue;
    const glm::quat turn = to_glm(box.rotation);
    for (const Corner3d& corner : cube) {
      out.push_back({to_glm(box.center) + turn * (corner.position * to_glm(box.size)),
                     turn * corner.normal, corner.across});
    }
  }
  for (const Mesh3d& mesh : level.meshes) {
    for (const auto& triangle : mesh.triangles) {
      const auto at = [&](std::size_t i) { return to_glm(mesh.vertices[triangle[i]]); };
      const glm::vec3 normal = glm::cross(at(1) - at(0), at(2) - at(0));
      if (normal == glm::vec3(0)) continue;
      for (std::size_t i = 0; i < 3; ++i) out.push_back({at(i), glm::normalize(normal)});
    }
  }
  return out;
}

}  // namespace surefoot::playground
