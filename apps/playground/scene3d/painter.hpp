#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "playground/draw/gl.hpp"
#include "playground/scene3d/shapes.hpp"

namespace surefoot::playground {

enum class Form3d : std::uint8_t { level, cube, ball, tube };

/// How a surface is marked. The shader knows these by number.
enum class Finish3d : std::uint8_t { smooth, terrain, crate, platform };

struct Solid3d {
  Form3d form = Form3d::cube;
  Finish3d finish = Finish3d::smooth;
  glm::vec3 center{0};
  glm::quat rotation{1, 0, 0, 0};
  glm::vec3 size{1};
  glm::vec3 color{1};
  bool shadow_only = false;
  float opacity = 1;  ///< Below 1 it is seen through, and casts no shadow.
};

struct Camera3d {
  glm::vec3 eye{0};
  glm::vec3 forward{0, 0, -1};
  glm::mat4 to_clip{1};
};

/// Draws solids in sunlight, with shadows and a grid of metres. It needs a current context.
class Painter3d {
 public:
  /// Fails with the driver's log.
  Status prepare(const Level3d& level);
  Painter3d() = default;
  Painter3d(const Painter3d&) = delete;
  Painter3d& operator=(const Painter3d&) = delete;
  ~Painter3d();

  /// Terrain whose normal has less than `floor_normal` upward is tinted as too steep.
  void draw(const Camera3d& camera, std::span<const Solid3d> solids, float floor_normal) const;

 private:
  struct Buffer {
    GLuint array = 0;
    GLuint corners = 0;
    GLsizei count = 0;
  };

  enum class Pass : std::uint8_t { shadows, opaque, translucent };

  void upload(Form3d form, const Triangles3d& triangles);
  void draw_solids(GLuint program, std::span<const Solid3d> solids, Pass pass) const;
  void draw_shadows(const glm::mat4& to_sun, std::span<const Solid3d> solids) const;

  std::array<Buffer, 4> buffers_{};
  GLuint lit_ = 0;
  GLuint depth_ = 0;
  GLuint sky_ = 0;
  GLuint shadow_map_ = 0;
  GLuint shadow_target_ = 0;
};

}  // namespace surefoot::playground
