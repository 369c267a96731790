#pragma once

#include <array>
#include <optional>
#include <string>

#include "playground/session/keymap.hpp"
#include "playground/session/session.hpp"

namespace surefoot::playground {

class Checker;
class Devices;
class Window;

inline constexpr std::array<const char*, 5> panel_names{"Tune", "Feel", "View", "Check", "Input"};
enum class Panel : std::uint8_t { tune, feel, view, check, input };

/// A place in the bindings that waits for a press. An index past the end adds a binding.
struct Rebinding {
  std::size_t action = 0;
  std::size_t binding = 0;
  std::size_t control = 0;

  friend bool operator==(const Rebinding&, const Rebinding&) = default;
};

/// What the panels show and change.
struct Workbench {
  Session& session;
  Keymap& keymap;
  Window& window;
  Devices& devices;
  Checker& checker;

  bool tools_open = false;
  bool menu_open = false;
  bool quit = false;
  Panel panel = Panel::tune;
  Overlays overlays{};
  bool explain_refusals = true;
  bool show_controls = true;
  float volume = 0.7F;
  float look_sensitivity = 0.12F;  ///< Degrees to a count of the mouse.

  std::string search{};
  bool only_changed = false;
  std::string tuning_error{};
  std::string tuning_file{};
  std::string recording_file = "run.sfrec";
  std::string file_to_open{};
  std::string ghost{};  ///< Empty, `previous_ghost` or a preset's name.
  std::optional<Rebinding> rebinding{};
  std::vector<std::pair<std::uint32_t, Vec2>> watched_route{};  ///< Levels and places.

  /// Of `felt`, which `refresh_feel` keeps up with the editor.
  std::optional<Tuning> felt{};
  JumpArcs arcs{};
  JumpArcs previous_arcs{};
  std::optional<std::vector<Figure>> figures{};
};

inline constexpr std::string_view previous_ghost = "the previous tuning";

void refresh_feel(Workbench& bench);
void save_tuning(Workbench& bench);
/// Anything that the playground can open. Returns whether it did.
bool open_file(Workbench& bench, const std::string& name);

/// Draws the bars and the side panel if they are open, and returns what is left for the scene.
Rect draw_tools(Workbench& bench);
void draw_menu(Workbench& bench);
/// The scene's own text, notices and the line of controls.
void draw_captions(Workbench& bench, const Canvas& canvas, const Rect& area, bool scripted);

/// What the checker found and the bot plans, while their panel is open.
void draw_check_overlay(Workbench& bench, Canvas& canvas, double scale);
/// If the checker's panel is open, sends the bot to what is under this point of the scene.
void send_bot(Workbench& bench, Vec2 pixel);

void draw_tune_panel(Workbench& bench);
void draw_feel_panel(Workbench& bench);
void draw_view_panel(Workbench& bench);
void draw_check_panel(Workbench& bench);
void draw_input_panel(Workbench& bench);
void draw_timeline(Workbench& bench);

struct Control;
/// Gives the waiting binding this control, if it is of a kind that fits there.
void finish_rebinding(Workbench& bench, const Control& control);

}  // namespace surefoot::playground
