#pragma once

#include <array>
#include <optional>
#include <string>

#include "playground/browser.hpp"
#include "playground/panels/level_view.hpp"
#include "playground/session/disk.hpp"
#include "playground/session/keymap.hpp"
#include "playground/session/session.hpp"

namespace surefoot::playground {

class Checker;
class Devices;
class Window;

inline constexpr std::array panel_names{"Level", "Character", "Check", "Tune",
                                        "Feel",  "View",      "Input"};
enum class Panel : std::uint8_t { level, character, check, tune, feel, view, input };
/// What --panel calls it.
std::string panel_option(Panel panel);

/// The menu's page for choosing a file.
struct FilePicker {
  bool open = false;
  std::filesystem::path folder{};
  std::vector<FolderEntry> entries{};
  std::string typed{};
};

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
  Browser* browser = nullptr;  ///< Null in the native window.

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
  std::string tuning_file{};
  std::string recording_file = "run.sfrec";
  FilePicker picker{};
  RecentFiles recent{};
  LevelView level{};
  bool character_in_frames = false;
  bool character_save_due = false;
  std::optional<Vec2> pointer{};  ///< In the scene's pixels, while it is over the scene.
  std::string ghost{};            ///< Empty, `previous_ghost` or a preset's name.
  std::optional<Rebinding> rebinding{};
  std::vector<std::pair<std::uint32_t, Vec2>> watched_route{};  ///< Levels and places.

  /// Of `felt`, which `refresh_feel` keeps up with the editor.
  std::optional<Tuning> felt{};
  JumpArcs arcs{};
  JumpArcs previous_arcs{};
  std::optional<std::vector<Figure>> figures{};

  bool shows(Panel which) const { return tools_open && panel == which; }
  /// The files are copies that a browser keeps, and not those on the user's disk.
  bool works_on_copies() const { return browser != nullptr && !browser->reaches_disk(); }
};

inline constexpr std::string_view previous_ghost = "the previous tuning";

void refresh_feel(Workbench& bench);
void save_tuning(Workbench& bench);
/// Tells the user that a file has been saved. If it is only the browser's copy, it is downloaded.
void hand_over(Workbench& bench, const std::filesystem::path& file);
/// Offers the browser's copy of a file that saves itself, in the line of the last item if it fits.
void draw_download_button(Workbench& bench, const std::filesystem::path& file);
/// Anything that the playground can open. Returns whether it did.
bool open_file(Workbench& bench, const std::string& name);

/// Takes back or makes again the last change of the panel that is open: to the rules in the Level
/// panel, and otherwise to the tuning.
void undo(Workbench& bench);
void redo(Workbench& bench);
/// Opens the menu at its page of files.
void open_picker(Workbench& bench);

/// Draws the bars and the side panel if they are open, and returns what is left for the scene.
Rect draw_tools(Workbench& bench);
void draw_menu(Workbench& bench);
/// The scene's own text, notices and the line of controls.
void draw_captions(Workbench& bench, const Canvas& canvas, const Rect& area, bool scripted);

/// What the checker found and the bot plans, while their panel is open.
void draw_check_overlay(Workbench& bench, Canvas& canvas, double scale);
/// If the checker's panel is open, sends the bot to what is under this point of the scene.
void send_bot(Workbench& bench, Vec2 pixel);

/// Lights the cells of the rows that are pointed at and picked, while the Level panel is open.
void draw_level_overlay(Workbench& bench, Canvas& canvas, double scale);
/// Uses the Level panel's tool on this point of the scene. With `add`, a pick joins the others.
void click_level(Workbench& bench, Vec2 pixel, bool add);
/// Opens the Level panel at one of its rows.
void show_row(Workbench& bench, std::size_t row);
/// Takes what one of the edits in map_rows.hpp gave.
void change_rules(Workbench& bench, const Result<std::string>& text);
/// Returns the new rules, if a row was changed.
std::optional<Result<std::string>> draw_level_rows(Workbench& bench);
/// Marks what stood in the way of each target that the checker missed. The canvas is in the level's
/// units, of which `point` make a point of text.
void draw_misses(const Workbench& bench, Canvas& canvas, double point);

/// What the tuning editor has to say of the last change, at the bottom of a panel. The first gives
/// the room that it needs.
float remark_height(const Workbench& bench);
void draw_remark(const Workbench& bench);
void draw_whole_level_switch(Workbench& bench);
/// A list of the project's levels, if it has several.
void draw_level_picker(Workbench& bench);

void draw_level_panel(Workbench& bench);
void draw_character_panel(Workbench& bench);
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
