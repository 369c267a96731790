#include "playground/shell/interaction.hpp"

#include <SDL.h>
#include <imgui.h>

#include "playground/draw/plane.hpp"
#include "playground/scenes/scene_2d.hpp"
#include "playground/shell/keyboard.hpp"
#include "playground/shell/window.hpp"

namespace surefoot::playground {
namespace {

constexpr double stick_turn_rate = 200;  ///< Degrees a second at full tilt.
constexpr double slowest_speed = 1.0 / 16;

bool is_modifier(SDL_Scancode key) {
  return key >= SDL_SCANCODE_LCTRL && key <= SDL_SCANCODE_RGUI;
}

bool is_mouse(const SDL_Event& event) {
  return event.type >= SDL_MOUSEMOTION && event.type <= SDL_MOUSEWHEEL;
}

/// Enter should press the button in focus, and in Dear ImGui 1.86 only Space does.
SDL_Event as_space(SDL_Event event) {
  event.key.keysym.scancode = SDL_SCANCODE_SPACE;
  event.key.keysym.sym = SDLK_SPACE;
  return event;
}

bool is_on_scene(const SDL_Event& event, const Rect& scene_area) {
  // `WantCaptureMouse` is a frame old, and a click may come in the frame of the move before it.
  if (event.type != SDL_MOUSEBUTTONDOWN) return !ImGui::GetIO().WantCaptureMouse;
  const Vec2 at{event.button.x * 1.0, event.button.y * 1.0};
  return meet(scene_area, {at, at}) && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

}  // namespace

ControlReader Interaction::reader() const {
  return [this](Device device, std::string_view name) { return bench_.devices.read(device, name); };
}

bool Interaction::take_events(double seconds, const Rect& scene_area) {
  bool any = false;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    any = true;
    take(event, scene_area);
    // Dear ImGui 1.86 looks once a frame, and would miss a second click or key.
    if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) break;
    if (event.type == SDL_KEYDOWN && (bench_.menu_open || ImGui::GetIO().WantTextInput)) break;
  }
  const bool running = bench_.session.playback() == Playback::live && !bench_.menu_open;
  const Vec2 stick = read_action(bench_.keymap.bindings(), "look", reader());
  feed_game(running ? stick * (stick_turn_rate * seconds) : Vec2{});
  if (!running || !bench_.session.scene().captures_mouse()) capture_mouse(false);

  constexpr ImGuiConfigFlags navigation =
      ImGuiConfigFlags_NavEnableKeyboard | ImGuiConfigFlags_NavEnableGamepad;
  ImGui::GetIO().ConfigFlags =
      (bench_.menu_open ? navigation : 0) | (mouse_captured_ ? ImGuiConfigFlags_NoMouse : 0);
  return any;
}

void Interaction::take(const SDL_Event& event, const Rect& scene_area) {
  if (event.type == SDL_QUIT) bench_.quit = true;
  if (event.type == SDL_DROPFILE) {
    if (open_file(bench_, event.drop.file)) bench_.menu_open = false;
    return SDL_free(event.drop.file);
  }
  const bool is_key = event.type == SDL_KEYDOWN || event.type == SDL_KEYUP;
  if (is_key) modifiers_ = event.key.keysym.mod;
  if (take_rebinding(event)) return;
  if (event.type == SDL_CONTROLLERBUTTONDOWN &&
      event.cbutton.button == SDL_CONTROLLER_BUTTON_START) {
    bench_.menu_open = !bench_.menu_open;
  }
  const ImGuiIO& io = ImGui::GetIO();
  if (is_key && !io.WantTextInput && take_shortcut(event.key)) return;
  // The panels get keys only to type with, so the game still plays with a slider in hand.
  const bool panels_have_keys = io.WantTextInput || bench_.menu_open;
  if (event.type != SDL_KEYDOWN || panels_have_keys || is_modifier(event.key.keysym.scancode)) {
    const bool enter = is_key && event.key.keysym.scancode == SDL_SCANCODE_RETURN;
    const bool release = event.type == SDL_KEYUP;
    if (!enter || release || io.WantTextInput) bench_.window.forward_to_panels(event);
    if (enter && (release || !io.WantTextInput)) bench_.window.forward_to_panels(as_space(event));
  }
  if (is_mouse(event) && take_level_mouse(event, scene_area)) return;
  const bool for_game =
      is_mouse(event) ? mouse_captured_ || is_on_scene(event, scene_area) : !panels_have_keys;
  if (is_mouse(event) && for_game) take_mouse(event);
  bench_.devices.take(event, for_game, bench_.session.notices());
  if (event.type != SDL_MOUSEMOTION) feed_game();
}

bool Interaction::take_rebinding(const SDL_Event& event) {
  const std::optional<Control> control = pressed_control(event);
  if (!bench_.rebinding || !control) return false;
  const bool on_a_panel = control->device == Device::mouse && ImGui::GetIO().WantCaptureMouse;
  if (control->name == "Escape" || on_a_panel) {
    bench_.rebinding.reset();
    return !on_a_panel;
  }
  finish_rebinding(bench_, *control);
  return true;
}

bool Interaction::take_command_key(const SDL_Keysym& key) {
  const bool shift = (key.mod & KMOD_SHIFT) != 0;
  const auto is = [&](char letter) { return key.scancode == shortcut_key(letter); };
  if (is('s') && bench_.panel == Panel::level) {
    bench_.session.notices().check(bench_.session.save_rules());
  } else if (is('s') && bench_.panel == Panel::character) {
    bench_.character_save_due = true;
  } else if (is('s')) {
    save_tuning(bench_);
  } else if (is('o')) {
    open_picker(bench_);
  } else if (is('y') || (is('z') && shift)) {
    redo(bench_);
  } else if (is('z')) {
    undo(bench_);
  } else {
    return false;
  }
  return true;
}

bool Interaction::take_shortcut(const SDL_KeyboardEvent& key) {
  Session& session = bench_.session;
  const SDL_Scancode code = key.keysym.scancode;
  if (key.type == SDL_KEYUP) {
    if (code == SDL_SCANCODE_BACKSPACE && session.playback() == Playback::rewinding) {
      session.set_playback(paused_before_rewind_ ? Playback::paused : Playback::live);
    }
    return false;
  }
  const bool repeats = code == shortcut_key(',') || code == shortcut_key('.');
  if (key.repeat != 0 && !repeats) return !bench_.menu_open;
  if (code == SDL_SCANCODE_ESCAPE && !bench_.menu_open && bench_.shows(Panel::level) &&
      bench_.level.tool != LevelTool::pick) {
    bench_.level.tool = LevelTool::pick;
    return true;
  }
  if (code == SDL_SCANCODE_ESCAPE) {
    bench_.menu_open = !bench_.menu_open && !mouse_captured_;
    capture_mouse(false);
    return true;
  }
  if (bench_.menu_open) return false;
  // Ctrl may be a control of the game too, so these wait until the tools are open and it is at
  // rest.
  const bool moving =
      (held_ & (button::left | button::right | button::up | button::forward)) != 0 ||
      !session.scene().row().grounded;
  if ((key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && bench_.tools_open && !mouse_captured_ &&
      (!moving || session.playback() != Playback::live) && take_command_key(key.keysym)) {
    return true;
  }
  if (bench_.keymap.uses_key(SDL_GetScancodeName(code))) return false;

  Overlays& shown = bench_.overlays;
  const std::pair<SDL_Scancode, bool*> switches[] = {
      {SDL_SCANCODE_TAB, &bench_.tools_open}, {SDL_SCANCODE_F1, &shown.collision},
      {SDL_SCANCODE_F2, &shown.contacts},     {SDL_SCANCODE_F3, &shown.timers},
      {SDL_SCANCODE_F4, &shown.arcs},         {SDL_SCANCODE_F5, &shown.trail},
      {shortcut_key('m'), &shown.whole_level}};
  for (const auto& [each, value] : switches) {
    if (each == code) *value = !*value;
  }
  if (bool* third_person = session.scene().third_person();
      third_person != nullptr && code == shortcut_key('v')) {
    *third_person = !*third_person;
  }
  const bool paused = session.playback() == Playback::paused;
  if (code == SDL_SCANCODE_TAB) {
    capture_mouse(false);
  } else if (code == SDL_SCANCODE_F11) {
    bench_.window.toggle_fullscreen();
  } else if (code == SDL_SCANCODE_RETURN || code == SDL_SCANCODE_PAUSE) {
    session.set_playback(paused ? Playback::live : Playback::paused);
  } else if (code == SDL_SCANCODE_BACKSPACE) {
    paused_before_rewind_ = paused;
    session.set_playback(Playback::rewinding);
  } else if (code == shortcut_key(',')) {
    session.set_playback(Playback::paused);
    if (session.timeline().now() > 0) session.seek(session.timeline().now() - 1);
  } else if (code == shortcut_key('.')) {
    session.set_playback(Playback::paused);
    session.single_step(take_input());
  } else if (code == shortcut_key('-') || code == SDL_SCANCODE_KP_MINUS) {
    session.speed = std::max(session.speed / 2, slowest_speed);
  } else if (code == shortcut_key('=') || code == SDL_SCANCODE_KP_PLUS ||
             key.keysym.sym == SDLK_PLUS) {
    session.speed = std::min(session.speed * 2, 1.0);
  } else if (code == shortcut_key('m')) {
    shown.look_at.reset();
  }
  return false;
}

/// While the Level or the Check panel is open, the mouse works on the level and not in the game.
bool Interaction::take_level_mouse(const SDL_Event& event, const Rect& scene_area) {
  const Scene2D* scene = bench_.session.flat();
  const double density = bench_.window.density();
  if (event.type == SDL_MOUSEBUTTONUP) panning_ = false;
  if (scene == nullptr || (!bench_.shows(Panel::level) && !bench_.shows(Panel::check)))
    return false;
  if (event.type == SDL_MOUSEMOTION && panning_) {
    const Vec2 drag = Vec2{event.motion.xrel * 1.0, event.motion.yrel * 1.0} * density;
    bench_.overlays.look_at = bench_.overlays.look_at.value_or(middle(scene->view())) -
                              (scene->point_at(drag) - scene->point_at({}));
    return true;
  }
  if (event.type != SDL_MOUSEBUTTONDOWN || !is_on_scene(event, scene_area)) return false;
  const Vec2 pixel = (Vec2{event.button.x * 1.0, event.button.y * 1.0} - scene_area.min) * density;
  if (event.button.button != SDL_BUTTON_LEFT) {
    panning_ = true;
  } else if (bench_.panel == Panel::level) {
    click_level(bench_, pixel, (modifiers_ & (KMOD_CTRL | KMOD_GUI)) != 0);
  } else {
    send_bot(bench_, pixel);
  }
  return true;
}

void Interaction::take_mouse(const SDL_Event& event) {
  if (event.type == SDL_MOUSEMOTION && mouse_captured_) {
    feed_game(Vec2{event.motion.xrel * 1.0, event.motion.yrel * -1.0} * bench_.look_sensitivity);
  } else if (event.type == SDL_MOUSEWHEEL) {
    bench_.overlays.zoom =
        std::clamp(bench_.overlays.zoom * std::pow(1.15, event.wheel.y), 0.2, 4.0);
  } else if (event.type == SDL_MOUSEBUTTONDOWN && bench_.session.scene().captures_mouse()) {
    capture_mouse(true);
  }
}

void Interaction::feed_game(Vec2 look) {
  Session& session = bench_.session;
  const Bindings& bindings = bench_.keymap.bindings();
  Input input = read_input(bindings, reader(), session.editor().tuning().dimensions);
  const bool pressed = (input.held & ~held_) != 0 || length(input.stick) > 0.5;
  if (pressed && session.playback() == Playback::replaying) session.set_playback(Playback::live);
  // The camera comes back to the character when that is played.
  if ((input.held & (button::left | button::right | button::jump)) != 0 ||
      std::abs(input.stick.x) > 0.5) {
    bench_.overlays.look_at.reset();
  }
  // A tap while time stands still is not saved up for later.
  if (session.playback() != Playback::live) latch_ = {};
  held_ = input.held;
  input.look = look;
  pending_look_ = session.playback() == Playback::live ? pending_look_ + look : Vec2{};
  latch_.feed(input);

  const bool restart = read_action(bindings, "restart", reader()).x > 0;
  if (restart && !restart_held_) session.restart();
  restart_held_ = restart;
}

Input Interaction::take_input() {
  pending_look_ = {};
  return latch_.take();
}

void Interaction::capture_mouse(bool captured) {
  if (captured != mouse_captured_) SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
  mouse_captured_ = captured;
}

}  // namespace surefoot::playground
