#pragma once

#include <memory>
#include <vector>

#include "playground/draw/canvas.hpp"
#include "surefoot/base/result.hpp"

namespace surefoot::playground {

/// Shows a canvas with OpenGL. It must not outlive the context.
class Renderer {
 public:
  static Result<std::unique_ptr<Renderer>> make();
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  ~Renderer();

  /// Into the present viewport, which is this many pixels.
  void draw(const Canvas& canvas, int width, int height);
  /// The OpenGL name of the image's texture, which lasts while anything else holds the image.
  unsigned texture_of(const std::shared_ptr<const Image>& image);

 private:
  struct Texture {
    std::shared_ptr<const Image> image;
    unsigned name;
  };

  Renderer(unsigned plain, unsigned textured);

  unsigned plain_;
  unsigned textured_;
  unsigned vertex_array_ = 0;
  unsigned buffers_[2] = {};
  std::vector<Texture> textures_;
};

}  // namespace surefoot::playground
