#include "playground/draw/gl.hpp"

#include <SDL_video.h>

#include <array>
#include <string>

namespace surefoot::playground::gl {
namespace {

using Log = std::array<char, 2048>;

Status attach(GLuint program, GLenum type, std::string_view source) {
  // In 2D, `noperspective` changes no pixel. It only saves a software renderer some work.
  const char* prelude = is_es ? "\nprecision highp float;\n#define noperspective\n" : "\n";
  const std::string whole = shader_version + (prelude + std::string(source));
  const char* text = whole.c_str();
  const GLuint shader = CreateShader(type);
  ShaderSource(shader, 1, &text, nullptr);
  CompileShader(shader);
  GLint compiled = 0;
  GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  Log log{};
  GetShaderInfoLog(shader, log.size(), nullptr, log.data());
  AttachShader(program, shader);
  DeleteShader(shader);
  if (compiled != 0) return {};
  return Error{ErrorCode::invalid, std::string("a shader did not compile: ") + log.data()};
}

}  // namespace

Status load() {
  std::string missing;
  const auto find = [&]<class Function>(Function& function, const char* name) {
    function = reinterpret_cast<Function>(SDL_GL_GetProcAddress(name));
    // OpenGL ES lacks this one, and only the 3D view calls it.
    const bool needed = !is_es || std::string_view(name) != "glDrawBuffer";
    if (function == nullptr && needed) missing = name;
  };
#define SUREFOOT_GL_FIND(name) find(name, "gl" #name);
  SUREFOOT_GL_FUNCTIONS(SUREFOOT_GL_FIND)
#undef SUREFOOT_GL_FIND
  if (missing.empty()) return {};
  return Error{ErrorCode::not_found, "this OpenGL has no " + missing};
}

Result<GLuint> make_program(std::string_view vertex, std::string_view fragment) {
  const GLuint program = CreateProgram();
  Status built = attach(program, GL_VERTEX_SHADER, vertex);
  if (built) built = attach(program, GL_FRAGMENT_SHADER, fragment);
  if (built) {
    LinkProgram(program);
    GLint linked = 0;
    GetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked != 0) return program;
    Log log{};
    GetProgramInfoLog(program, log.size(), nullptr, log.data());
    built = Error{ErrorCode::invalid, std::string("a shader did not link: ") + log.data()};
  }
  DeleteProgram(program);
  return built.error();
}

}  // namespace surefoot::playground::gl
