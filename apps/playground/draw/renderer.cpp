#include "playground/draw/renderer.hpp"

#include <cstddef>

#include "playground/draw/gl.hpp"

namespace surefoot::playground {
namespace {

constexpr std::string_view canvas_vertex_shader = R"(
layout(location = 0) in vec2 pixel;
layout(location = 1) in vec2 source;
layout(location = 2) in vec4 paint;
uniform vec2 size;
out vec2 uv;
noperspective out vec4 tint;
void main() {
  uv = source;
  tint = paint;
  gl_Position = vec4(pixel.x / size.x * 2.0 - 1.0, 1.0 - pixel.y / size.y * 2.0, 0.0, 1.0);
})";

// Two programs, because a software renderer pays dearly for a texture that it does not need.
constexpr std::string_view canvas_plain_shader = R"(
noperspective in vec4 tint;
out vec4 color;
void main() { color = tint; })";

constexpr std::string_view canvas_image_shader = R"(
in vec2 uv;
noperspective in vec4 tint;
uniform sampler2D image;
out vec4 color;
void main() {
  vec4 texel = texture(image, uv);
  color = vec4(texel.rgb * texel.a, texel.a) * tint;
})";

const void* buffer_offset(std::size_t bytes) {
  return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr): OpenGL's way.
}

template <class Item>
void upload(GLenum target, const std::vector<Item>& items) {
  gl::BufferData(target, static_cast<GLsizeiptr>(items.size() * sizeof(Item)), items.data(),
                 GL_STREAM_DRAW);
}

}  // namespace

Result<std::unique_ptr<Renderer>> Renderer::make() {
  const Result<GLuint> plain = gl::make_program(canvas_vertex_shader, canvas_plain_shader);
  if (!plain) return plain.error();
  const Result<GLuint> textured = gl::make_program(canvas_vertex_shader, canvas_image_shader);
  if (!textured) return textured.error();
  return std::unique_ptr<Renderer>(new Renderer(*plain, *textured));
}

Renderer::Renderer(unsigned plain, unsigned textured) : plain_(plain), textured_(textured) {
  using Vertex = Canvas::Vertex;
  gl::GenVertexArrays(1, &vertex_array_);
  gl::GenBuffers(2, buffers_);
  gl::BindVertexArray(vertex_array_);
  gl::BindBuffer(GL_ARRAY_BUFFER, buffers_[0]);
  gl::BindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers_[1]);
  for (GLuint index = 0; index < 3; ++index) gl::EnableVertexAttribArray(index);
  constexpr GLsizei stride = sizeof(Vertex);
  gl::VertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, stride, buffer_offset(offsetof(Vertex, x)));
  gl::VertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, stride, buffer_offset(offsetof(Vertex, u)));
  gl::VertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride,
                          buffer_offset(offsetof(Vertex, r)));
  gl::BindVertexArray(0);
}

Renderer::~Renderer() {
  for (const Texture& texture : textures_) gl::DeleteTextures(1, &texture.name);
  gl::DeleteBuffers(2, buffers_);
  gl::DeleteVertexArrays(1, &vertex_array_);
  gl::DeleteProgram(plain_);
  gl::DeleteProgram(textured_);
}

unsigned Renderer::texture_of(const std::shared_ptr<const Image>& image) {
  for (const Texture& texture : textures_) {
    if (texture.image == image) return texture.name;
  }
  GLuint name = 0;
  gl::GenTextures(1, &name);
  gl::BindTexture(GL_TEXTURE_2D, name);
  gl::TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  gl::TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  gl::TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  gl::TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  gl::TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image->width, image->height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, image->pixels.data());
  textures_.push_back({image, name});
  return name;
}

void Renderer::draw(const Canvas& canvas, int width, int height) {
  std::erase_if(textures_, [](const Texture& texture) {
    const bool orphaned = texture.image.use_count() == 1;
    if (orphaned) gl::DeleteTextures(1, &texture.name);
    return orphaned;
  });
  gl::Disable(GL_DEPTH_TEST);
  gl::Disable(GL_CULL_FACE);
  gl::Enable(GL_BLEND);
  gl::BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  gl::ActiveTexture(GL_TEXTURE0);
  gl::BindVertexArray(vertex_array_);
  gl::BindBuffer(GL_ARRAY_BUFFER, buffers_[0]);
  upload(GL_ARRAY_BUFFER, canvas.vertices());
  upload(GL_ELEMENT_ARRAY_BUFFER, canvas.indices());
  for (const GLuint program : {plain_, textured_}) {
    gl::UseProgram(program);
    gl::Uniform2f(gl::GetUniformLocation(program, "size"), static_cast<float>(width),
                  static_cast<float>(height));
  }
  std::size_t begin = 0;
  for (const Canvas::Batch& batch : canvas.batches()) {
    gl::UseProgram(batch.image ? textured_ : plain_);
    if (batch.image) gl::BindTexture(GL_TEXTURE_2D, texture_of(batch.image));
    gl::DrawElements(GL_TRIANGLES, static_cast<GLsizei>(batch.end - begin), GL_UNSIGNED_INT,
                     buffer_offset(begin * sizeof(std::uint32_t)));
    begin = batch.end;
  }
  gl::BindVertexArray(0);
  gl::Disable(GL_BLEND);
}

}  // namespace surefoot::playground
