#include "playground/scene3d/painter.hpp"

#include <cstddef>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <string>

#include "playground/scene3d/shaders.hpp"

namespace surefoot::playground {
namespace {

constexpr GLsizei shadow_pixels = 2048;
constexpr float shadow_metres = 72;

glm::vec3 toward_sun() {
  return glm::normalize(glm::vec3(0.5F, 0.8F, 0.33F));
}

void set_uniform(GLuint program, const char* name, const glm::vec3& value) {
  gl::Uniform3fv(gl::GetUniformLocation(program, name), 1, glm::value_ptr(value));
}

void set_uniform(GLuint program, const char* name, const glm::mat4& value) {
  gl::UniformMatrix4fv(gl::GetUniformLocation(program, name), 1, GL_FALSE, glm::value_ptr(value));
}

/// Covers what lies ahead, and moves by whole pixels so that shadows do not shimmer.
glm::mat4 sun_view(const Camera3d& camera) {
  constexpr float half = shadow_metres / 2;
  constexpr float pixel = shadow_metres / shadow_pixels;
  const glm::mat4 facing = glm::lookAt(toward_sun(), glm::vec3(0), glm::vec3(0, 1, 0));
  const glm::vec3 focus(facing * glm::vec4(camera.eye + camera.forward * (half / 2), 1));
  const glm::vec3 at = glm::round(focus / pixel) * pixel;
  return glm::ortho(at.x - half, at.x + half, at.y - half, at.y + half, -at.z - 100, -at.z + 100) *
         facing;
}

}  // namespace

Status Painter3d::prepare(const Level3d& level) {
  const std::string daylight(shader3d::daylight);
  const Result<GLuint> programs[] = {
      gl::make_program(shader3d::solid_vertex, daylight + std::string(shader3d::solid_fragment)),
      gl::make_program(shader3d::solid_vertex, shader3d::depth_fragment),
      gl::make_program(shader3d::sky_vertex, daylight + std::string(shader3d::sky_fragment))};
  for (const Result<GLuint>& program : programs) {
    if (!program) return program.error();
  }
  lit_ = *programs[0];
  depth_ = *programs[1];
  sky_ = *programs[2];
  upload(Form3d::level, fixed_triangles(level));
  upload(Form3d::cube, cube_triangles());
  upload(Form3d::ball, ball_triangles());
  upload(Form3d::tube, tube_triangles());

  gl::GenTextures(1, &shadow_map_);
  gl::BindTexture(GL_TEXTURE_2D, shadow_map_);
  gl::TexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, shadow_pixels, shadow_pixels, 0,
                 GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, nullptr);
  gl::TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  gl::TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
  gl::TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  gl::GenFramebuffers(1, &shadow_target_);
  return {};
}

Painter3d::~Painter3d() {
  if (lit_ == 0) return;
  for (const GLuint program : {lit_, depth_, sky_}) gl::DeleteProgram(program);
  for (const Buffer& buffer : buffers_) {
    gl::DeleteVertexArrays(1, &buffer.array);
    gl::DeleteBuffers(1, &buffer.corners);
  }
  gl::DeleteFramebuffers(1, &shadow_target_);
  gl::DeleteTextures(1, &shadow_map_);
}

void Painter3d::upload(Form3d form, const Triangles3d& triangles) {
  Buffer& buffer = buffers_[static_cast<std::size_t>(form)];
  buffer.count = static_cast<GLsizei>(triangles.size());
  gl::GenVertexArrays(1, &buffer.array);
  gl::GenBuffers(1, &buffer.corners);
  gl::BindVertexArray(buffer.array);
  gl::BindBuffer(GL_ARRAY_BUFFER, buffer.corners);
  gl::BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(triangles.size() * sizeof(Corner3d)),
                 triangles.data(), GL_STATIC_DRAW);
  for (const GLuint attribute : {0U, 1U, 2U}) {
    gl::EnableVertexAttribArray(attribute);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
    const auto* offset = reinterpret_cast<const void*>(attribute * sizeof(glm::vec3));
    gl::VertexAttribPointer(attribute, 3, GL_FLOAT, GL_FALSE, sizeof(Corner3d), offset);
  }
}

void Painter3d::draw_solids(GLuint program, std::span<const Solid3d> solids, Pass pass) const {
  for (const Solid3d& solid : solids) {
    if (solid.shadow_only && pass != Pass::shadows) continue;
    if ((solid.opacity < 1) != (pass == Pass::translucent)) continue;
    gl::Uniform1f(gl::GetUniformLocation(program, "opacity"), solid.opacity);
    const glm::mat3 rotation = glm::mat3_cast(solid.rotation);
    gl::UniformMatrix3fv(gl::GetUniformLocation(program, "rotation"), 1, GL_FALSE,
                         glm::value_ptr(rotation));
    set_uniform(program, "center", solid.center);
    set_uniform(program, "size", solid.size);
    set_uniform(program, "color", solid.color);
    gl::Uniform1i(gl::GetUniformLocation(program, "finish"), static_cast<int>(solid.finish));
    const Buffer& buffer = buffers_[static_cast<std::size_t>(solid.form)];
    gl::BindVertexArray(buffer.array);
    gl::DrawArrays(GL_TRIANGLES, 0, buffer.count);
  }
}

void Painter3d::draw_shadows(const glm::mat4& to_sun, std::span<const Solid3d> solids) const {
  GLint viewport[4] = {};
  GLint target = 0;
  gl::GetIntegerv(GL_VIEWPORT, viewport);
  gl::GetIntegerv(GL_FRAMEBUFFER_BINDING, &target);
  gl::BindFramebuffer(GL_FRAMEBUFFER, shadow_target_);
  gl::FramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, shadow_map_, 0);
  gl::DrawBuffer(GL_NONE);
  gl::ReadBuffer(GL_NONE);
  gl::Viewport(0, 0, shadow_pixels, shadow_pixels);
  gl::Clear(GL_DEPTH_BUFFER_BIT);
  gl::UseProgram(depth_);
  set_uniform(depth_, "to_clip", to_sun);
  draw_solids(depth_, solids, Pass::shadows);
  gl::BindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(target));
  gl::Viewport(viewport[0], viewport[1], viewport[2], viewport[3]);
}

void Painter3d::draw(const Camera3d& camera, std::span<const Solid3d> solids,
                     float floor_normal) const {
  gl::Disable(GL_BLEND);
  gl::Disable(GL_CULL_FACE);
  gl::Enable(GL_DEPTH_TEST);
  gl::DepthFunc(GL_LEQUAL);
  const glm::mat4 to_sun = sun_view(camera);
  draw_shadows(to_sun, solids);

  gl::UseProgram(lit_);
  gl::ActiveTexture(GL_TEXTURE0);
  gl::BindTexture(GL_TEXTURE_2D, shadow_map_);
  set_uniform(lit_, "to_clip", camera.to_clip);
  set_uniform(lit_, "to_sun", to_sun);
  set_uniform(lit_, "eye", camera.eye);
  set_uniform(lit_, "sun", toward_sun());
  gl::Uniform1f(gl::GetUniformLocation(lit_, "floor_normal"), floor_normal);
  draw_solids(lit_, solids, Pass::opaque);

  gl::UseProgram(sky_);
  set_uniform(sky_, "from_clip", glm::inverse(glm::translate(camera.to_clip, camera.eye)));
  set_uniform(sky_, "sun", toward_sun());
  gl::BindVertexArray(buffers_[static_cast<std::size_t>(Form3d::cube)].array);
  gl::DrawArrays(GL_TRIANGLES, 0, 3);

  gl::UseProgram(lit_);
  gl::Enable(GL_BLEND);
  gl::BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  draw_solids(lit_, solids, Pass::translucent);
  gl::Disable(GL_BLEND);
  gl::Disable(GL_DEPTH_TEST);
}

}  // namespace surefoot::playground
