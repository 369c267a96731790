#pragma once

#include "playground/panels/workbench.hpp"
#include "playground/shell/devices.hpp"

namespace surefoot::playground {

/// Gives each of the window's events to the game, the panels or a shortcut.
class Interaction {
 public:
  explicit Interaction(Workbench& bench) : bench_(bench) {}

  /// Once a frame. Returns whether there were any.
  bool take_events(double seconds, const Rect& scene_area);
  /// Once a step.
  Input take_input();
  Vec2 pending_look() const { return pending_look_; }

 private:
  void take(const SDL_Event& event, const Rect& scene_area);
  bool take_rebinding(const SDL_Event& event);
  bool take_shortcut(const SDL_KeyboardEvent& key);
  bool take_command_key(const SDL_Keysym& key);
  void take_mouse(const SDL_Event& event);
  bool take_level_mouse(const SDL_Event& event, const Rect& scene_area);
  void feed_game(Vec2 look = {});
  void capture_mouse(bool captured);
  ControlReader reader() const;

  Workbench& bench_;
  InputLatch latch_;
  Buttons held_ = 0;
  Vec2 pending_look_{};
  bool restart_held_ = false;
  /// As of the event in hand. SDL's own state may be that of a later event in the queue.
  Uint16 modifiers_ = KMOD_NONE;
  bool mouse_captured_ = false;
  bool panning_ = false;
  bool paused_before_rewind_ = false;
};

}  // namespace surefoot::playground
