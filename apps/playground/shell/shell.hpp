#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "playground/panels/workbench.hpp"
#include "playground/shell/window.hpp"

namespace surefoot::playground {

struct ShellOptions {
  std::optional<std::vector<Input>> script{};
  std::filesystem::path screenshot{};
  std::filesystem::path frames{};
  std::filesystem::path status{};
  std::optional<double> fps{};
  std::optional<Panel> panel{};
  bool menu = false;
  std::filesystem::path data_folder{};  ///< Keeps the list of recent files, unless it is empty.

  /// Then time is the frames' and not the clock's, and the window closes with the script's end.
  bool saves_pictures() const { return !screenshot.empty() || !frames.empty(); }
};

/// The playground frame by frame, for a caller that owns the main loop, as a web page does.
class LiveShell {
 public:
  virtual ~LiveShell() = default;

  /// Takes the events, runs the steps that are due, and draws if anything has changed.
  virtual Status run_frame() = 0;
  /// Has the next frames drawn, after a change that came with no event.
  virtual void wake() = 0;
  virtual Workbench& bench() = 0;
  /// The text of the status file.
  virtual std::string status() const = 0;
};

/// The arguments must outlive it.
std::unique_ptr<LiveShell> open_shell(Window& window, Session& session, Keymap& keymap,
                                      const ShellOptions& options);

/// The window's main loop. It fails only if a picture or the status cannot be written.
Status run_shell(Window& window, Session& session, Keymap& keymap, const ShellOptions& options);

}  // namespace surefoot::playground
