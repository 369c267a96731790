#pragma once

#include <filesystem>
#include <optional>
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

/// The window's main loop. It fails only if a picture or the status cannot be written.
Status run_shell(Window& window, Session& session, Keymap& keymap, const ShellOptions& options);

}  // namespace surefoot::playground
