#include "playground/shell/window.hpp"

#include <SDL.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>
#if __has_include(<imgui_impl_sdl2.h>)
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif

#include <cstdint>
#include <filesystem>
#include <utility>

#include "playground/draw/gl.hpp"
#include "playground/draw/plane.hpp"
#include "playground/panels/theme.hpp"
#include "playground/shell/keyboard.hpp"

namespace surefoot::playground {
namespace {

constexpr WindowSize usual_size{1280, 720};
constexpr float font_heights[] = {16, 24, 44};

/// Without any of these, Dear ImGui's own font is used.
constexpr const char* system_fonts[] = {
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
    "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
    "/usr/share/fonts/TTF/DejaVuSans.ttf",
    "/usr/share/fonts/truetype/liberation/LiberationSans-Regular.ttf",
    "/usr/share/fonts/truetype/noto/NotoSans-Regular.ttf",
    "/System/Library/Fonts/Supplemental/Arial.ttf",
    "C:/Windows/Fonts/segoeui.ttf",
    "/.fonts/DejaVuSans.ttf",  // The build for browsers carries this one with it.
};

ImFont* add_font(float pixels) {
  // Latin, Greek, Cyrillic and punctuation, for the names of users' files.
  static constexpr ImWchar letters[] = {0x20, 0x17F, 0x370, 0x4FF, 0x2010, 0x2027, 0};
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontConfig config;
  config.SizePixels = pixels;
  config.OversampleH = pixels > 30 ? 1 : 2;
  for (const char* file : system_fonts) {
    std::error_code missing;
    if (!std::filesystem::exists(file, missing)) continue;
    return atlas.AddFontFromFileTTF(file, pixels, &config, pixels > 60 ? nullptr : letters);
  }
  config.SizePixels = std::round(pixels * 0.85F);
  return atlas.AddFontDefault(&config);
}

Error no_window(std::string_view cause) {
  return {ErrorCode::not_found, std::string(cause) + " (" + SDL_GetError() + ")"};
}

WindowSize size_for_display() {
  SDL_Rect display{};
  if (SDL_GetDisplayUsableBounds(0, &display) != 0) return usual_size;
  const double room =
      std::min(display.w * 1.0 / usual_size.width, display.h * 1.0 / usual_size.height);
  const double factor = std::max(std::min(room, 1.0), room * 2 / 3);
  return {whole(usual_size.width * factor), whole(usual_size.height * factor)};
}

}  // namespace

Result<std::unique_ptr<Window>> Window::open(std::optional<WindowSize> size) {
  std::unique_ptr<Window> window(new Window);
  if (const Status created = window->create(size); !created) return created.error();
  return window;
}

Status Window::create(std::optional<WindowSize> size) {
  SDL_SetMainReady();
  SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
  SDL_SetHint("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1");
  SDL_SetHint("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
  SDL_SetHint("SDL_VIDEO_ALLOW_SCREENSAVER", "1");
  if (SDL_Init(SDL_INIT_VIDEO) != 0) return no_window("there is no display");
  // With no display SDL falls back on these, whose windows nobody can see.
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  if (driver == "offscreen" || driver == "dummy")
    return Error{ErrorCode::not_found, "there is no display"};

  SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, gl::is_es ? 0 : SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                      gl::is_es ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, gl::is_es ? 0 : 3);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
  for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
    SDL_GL_SetAttribute(channel, 8);
  }
  const WindowSize chosen = size.value_or(size_for_display());
  window_ = SDL_CreateWindow("Surefoot", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                             chosen.width, chosen.height,
                             SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  if (window_ == nullptr) return no_window("the display cannot open an OpenGL window");
  context_ = SDL_GL_CreateContext(window_);
  if (context_ == nullptr) {
    return no_window(gl::is_es ? "the browser has no WebGL 2" : "the display has no OpenGL 3.3");
  }
  SDL_GL_SetSwapInterval(1);
  if (Status loaded = gl::load(); !loaded) return loaded;
  Result<std::unique_ptr<Renderer>> renderer = Renderer::make();
  if (!renderer) return renderer.error();
  renderer_ = *std::move(renderer);

  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplSDL2_InitForOpenGL(window_, context_);
  ImGui_ImplOpenGL3_Init(gl::shader_version);
  panels_ready_ = true;
  take_text(false);
  return {};
}

Window::~Window() {
  if (panels_ready_) {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
  }
  renderer_.reset();
  if (context_ != nullptr) SDL_GL_DeleteContext(context_);
  if (window_ != nullptr) SDL_DestroyWindow(window_);
  SDL_Quit();
}

void Window::forward_to_panels(const SDL_Event& event) {
  ImGui_ImplSDL2_ProcessEvent(&event);
#if IMGUI_VERSION_NUM < 18700
  // This back end reads the modifiers as they are now. After a slow frame, they have been let go.
  if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
    ImGuiIO& io = ImGui::GetIO();
    io.KeyCtrl = (event.key.keysym.mod & KMOD_CTRL) != 0;
    io.KeyShift = (event.key.keysym.mod & KMOD_SHIFT) != 0;
    io.KeyAlt = (event.key.keysym.mod & KMOD_ALT) != 0;
  }
#endif
  if (event.type == SDL_MOUSEMOTION) pointer_ = {event.motion.x * 1.0, event.motion.y * 1.0};
  if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE)
    pointer_.reset();
}

void Window::rescale(float scale, double density) {
  scale_ = scale;
  density_ = density;
  apply_theme(scale);
#if IMGUI_VERSION_NUM >= 19200
  // From 1.92, a font is drawn sharply at any size.
  if (fonts_[0] == nullptr) std::ranges::fill(fonts_, add_font(font_heights[0]));
  ImGui::GetStyle().FontScaleMain = scale;
#else
  ImGui::GetIO().Fonts->Clear();
  for (std::size_t i = 0; i < std::size(fonts_); ++i) {
    fonts_[i] = add_font(std::round(font_heights[i] * scale * static_cast<float>(density)));
  }
  ImGui::GetIO().FontGlobalScale = static_cast<float>(1 / density);
  ImGui_ImplOpenGL3_DestroyDeviceObjects();
#endif
}

ImFont* Window::font(float height) const {
  std::size_t best = 0;
  while (best + 1 < std::size(fonts_) && height > font_heights[best] * scale_ * 1.1F) ++best;
  return fonts_[best];
}

void Window::begin_frame() {
  WindowSize units;
  WindowSize pixels;
  SDL_GetWindowSize(window_, &units.width, &units.height);
  SDL_GL_GetDrawableSize(window_, &pixels.width, &pixels.height);
  size_ = {std::max(units.width, 1) * 1.0, std::max(units.height, 1) * 1.0};
  const double density = std::max(pixels.width, 1) / size_.x;
  const double room = std::min(size_.x / usual_size.width, size_.y / usual_size.height);
  const auto scale =
      static_cast<float>(std::clamp(std::round(std::pow(room, 0.75) * 8) / 8, 0.75, 4.0));
  if (scale != scale_ || std::abs(density - density_) > 0.01) rescale(scale, density);
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  // The back end asks for the pointer's place on the desktop, which X11 leaves stale when the
  // pointer is warped, as it is by a remote desktop.
  if (pointer_) {
    const ImVec2 at{static_cast<float>(pointer_->x), static_cast<float>(pointer_->y)};
#if IMGUI_VERSION_NUM >= 18700
    ImGui::GetIO().AddMousePosEvent(at.x, at.y);
#else
    ImGui::GetIO().MousePos = at;
#endif
  }
#if IMGUI_VERSION_NUM < 18700
  // This back end looks for Ctrl+A and the like where a US keyboard has those letters.
  for (const auto& [key, letter] : {std::pair{ImGuiKey_A, 'a'},
                                    {ImGuiKey_C, 'c'},
                                    {ImGuiKey_V, 'v'},
                                    {ImGuiKey_X, 'x'},
                                    {ImGuiKey_Y, 'y'},
                                    {ImGuiKey_Z, 'z'}}) {
    ImGui::GetIO().KeyMap[key] = shortcut_key(letter);
  }
#endif
  ImGui::NewFrame();
}

void Window::begin_scene(const Rect& area) {
  const Rect pixels = scaled(area, density_);
  gl::Disable(GL_SCISSOR_TEST);
  gl::DepthMask(GL_TRUE);
  gl::ClearColor(0.03F, 0.035F, 0.08F, 1);
  gl::Clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  gl::Viewport(whole(pixels.min.x), whole(size_.y * density_ - pixels.max.y),
               whole(extent(pixels).x), whole(extent(pixels).y));
}

void Window::draw(const Canvas& canvas, const Rect& area) {
  const Vec2 pixels = extent(scaled(area, density_));
  renderer_->draw(canvas, whole(pixels.x), whole(pixels.y));
}

ImTextureID Window::texture(const std::shared_ptr<const Image>& image) {
  // It is a pointer in Dear ImGui 1.86 and a number in 1.92, and only this cast gives either.
  return (ImTextureID) static_cast<std::uintptr_t>(renderer_->texture_of(image));  // NOLINT
}

void Window::take_text(bool wanted) {
  if (wanted == (SDL_IsTextInputActive() == SDL_TRUE)) return;
  if (wanted) {
    SDL_StartTextInput();
  } else {
    SDL_StopTextInput();
  }
}

void Window::draw_panels() {
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

Image Window::capture() const {
  Image image;
  SDL_GL_GetDrawableSize(window_, &image.width, &image.height);
  std::vector<Color> upturned(static_cast<std::size_t>(image.width) * image.height);
  gl::ReadPixels(0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE, upturned.data());
  for (auto end = upturned.end(); end != upturned.begin(); end -= image.width) {
    image.pixels.insert(image.pixels.end(), end - image.width, end);
  }
  for (Color& pixel : image.pixels) pixel.a = 255;
  return image;
}

void Window::present() {
  SDL_GL_SwapWindow(window_);
}

bool Window::minimised() const {
  return (SDL_GetWindowFlags(window_) & SDL_WINDOW_MINIMIZED) != 0;
}

double Window::refresh_rate() const {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_), &mode);
  return mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}

void Window::set_title(const std::string& title) {
  if (title != title_) SDL_SetWindowTitle(window_, title.c_str());
  title_ = title;
}

void Window::toggle_fullscreen() {
  const bool full = (SDL_GetWindowFlags(window_) & SDL_WINDOW_FULLSCREEN) != 0;
  SDL_SetWindowFullscreen(window_, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

}  // namespace surefoot::playground
