#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <vector>

#include "surefoot/game/level3d.hpp"

namespace surefoot::playground {

inline glm::vec3 to_glm(Vec3 v) {
  return glm::dvec3(v.x, v.y, v.z);
}
inline glm::quat to_glm(const Rotation& q) {
  return glm::quat(glm::dquat(q.w, q.x, q.y, q.z));
}

struct Corner3d {
  glm::vec3 position;
  glm::vec3 normal;
  /// On a box's face, from -1 to 1 between its edges, so that they can be drawn.
  glm::vec3 across{0};
};

/// Three corners to a triangle.
using Triangles3d = std::vector<Corner3d>;

/// Both are a metre across, about the origin.
Triangles3d cube_triangles();
Triangles3d ball_triangles();
/// The side of an upright cylinder of the same size.
Triangles3d tube_triangles();

/// All that does not move.
Triangles3d fixed_triangles(const Level3d& level);

}  // namespace surefoot::playground
