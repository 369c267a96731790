#pragma once

#define GL_GLEXT_PROTOTYPES
#include <SDL_opengl.h>

#include <string_view>

#include "surefoot/base/result.hpp"

// OpenGL 3.3, found at run time so that no system needs a loader library: `gl::Clear` is `glClear`.
// clang-format off
#define SUREFOOT_GL_FUNCTIONS(F) \
  F(ActiveTexture) F(AttachShader) F(BindBuffer) F(BindFramebuffer) F(BindTexture) \
  F(BindVertexArray) F(BlendFunc) F(BufferData) F(CheckFramebufferStatus) F(Clear) F(ClearColor) \
  F(CompileShader) F(CreateProgram) F(CreateShader) F(CullFace) F(DeleteBuffers) \
  F(DeleteFramebuffers) F(DeleteProgram) F(DeleteShader) F(DeleteTextures) F(DeleteVertexArrays) \
  F(DepthFunc) F(DepthMask) F(Disable) F(DrawArrays) F(DrawBuffer) F(DrawElements) F(Enable) \
  F(EnableVertexAttribArray) F(FramebufferTexture2D) F(GenBuffers) F(GenFramebuffers) \
  F(GenTextures) F(GenVertexArrays) F(GetIntegerv) F(GetProgramInfoLog) F(GetProgramiv) \
  F(GetShaderInfoLog) F(GetShaderiv) F(GetUniformLocation) F(LinkProgram) F(PolygonOffset) \
  F(ReadBuffer) F(ReadPixels) F(ShaderSource) F(TexImage2D) F(TexParameterfv) F(TexParameteri) \
  F(Uniform1f) F(Uniform1i) F(Uniform2f) F(Uniform3f) F(Uniform3fv) F(Uniform4f) F(Uniform4fv) \
  F(UniformMatrix3fv) F(UniformMatrix4fv) F(UseProgram) F(VertexAttribPointer) F(Viewport)
// clang-format on

namespace surefoot::playground::gl {

// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares a name.
#define SUREFOOT_GL_DECLARE(name) inline decltype(&::gl##name) name = nullptr;
SUREFOOT_GL_FUNCTIONS(SUREFOOT_GL_DECLARE)
#undef SUREFOOT_GL_DECLARE

#ifdef __EMSCRIPTEN__
/// WebGL 2 is OpenGL ES 3.0, which has all that the 2D scenes need.
inline constexpr bool is_es = true;
#else
inline constexpr bool is_es = false;
#endif
inline constexpr const char* shader_version = is_es ? "#version 300 es" : "#version 330 core";

/// Call it once a context is current. Fails with the name of a function that is missing.
Status load();

/// Compiles and links sources that leave out the "#version" line. Fails with the driver's log.
Result<GLuint> make_program(std::string_view vertex, std::string_view fragment);

}  // namespace surefoot::playground::gl
