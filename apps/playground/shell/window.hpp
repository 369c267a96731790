#pragma once

#include <imgui.h>

#include <memory>
#include <optional>
#include <string>

#include "playground/draw/renderer.hpp"
#include "surefoot/base/result.hpp"
#include "surefoot/io/image.hpp"

struct SDL_Window;
union SDL_Event;

namespace surefoot::playground {

struct WindowSize {
  int width = 0;
  int height = 0;
};

/// An SDL window with an OpenGL 3.3 context and Dear ImGui. Places are in ImGui's units, of which
/// one is `density()` pixels.
class Window {
 public:
  /// With no size, it suits the display. Fails with `ErrorCode::not_found` if there is no display
  /// or it has no OpenGL 3.3.
  static Result<std::unique_ptr<Window>> open(std::optional<WindowSize> size);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  void forward_to_panels(const SDL_Event& event);
  /// Turns the system's text input on or off. Left on during play, it would show an input method's
  /// candidates or a menu of accents, and swallow the keys.
  void take_text(bool wanted);
  void begin_frame();
  /// Sets the viewport to this part of the window, with all of the window cleared.
  void begin_scene(const Rect& area);
  void draw(const Canvas& canvas, const Rect& area);
  void draw_panels();
  /// Between `draw_panels` and `present`.
  Image capture() const;
  void present();

  Vec2 size() const { return size_; }
  double density() const { return density_; }
  /// How much larger than at 1280x720 text and panels are.
  float scale() const { return scale_; }
  /// The sharpest for text of this height.
  ImFont* font(float height) const;
  /// For drawing an image in a panel. Hold the image until the frame has been drawn.
  ImTextureID texture(const std::shared_ptr<const Image>& image);
  bool minimised() const;
  double refresh_rate() const;
  void set_title(const std::string& title);
  void toggle_fullscreen();

 private:
  Window() = default;
  Status create(std::optional<WindowSize> size);
  void rescale(float scale, double density);

  SDL_Window* window_ = nullptr;
  void* context_ = nullptr;
  bool panels_ready_ = false;
  std::unique_ptr<Renderer> renderer_;
  Vec2 size_{};
  std::optional<Vec2> pointer_;
  double density_ = 1;
  float scale_ = 0;
  ImFont* fonts_[3] = {};
  std::string title_;
};

}  // namespace surefoot::playground
