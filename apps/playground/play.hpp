#pragma once

#include <optional>
#include <string>

#include "common/command.hpp"
#include "common/options.hpp"
#include "surefoot/jolt/recording3d.hpp"

namespace surefoot::playground {

/// What `surefoot play` was asked for.
struct PlayOptions {
  app::LevelChoice level{};
  app::TuningOptions tuning{};
  std::string room{};
  std::string body{};
  std::string bindings{};
  std::string inputs{};
  std::string screenshot{};
  std::string frames{};
  std::string record{};
  std::string status{};
  std::string size{};
  std::string panel{};
  std::optional<double> fps{};
  bool trace = false;
  bool third_person = false;
  std::optional<Recording> recording{};       ///< To watch. `level.file` then names it.
  std::optional<Recording3d> recording_3d{};  ///< The same in 3D.

  void declare(app::Arguments& arguments);
};

/// If the level's name ends in ".sfrec", reads that recording into the options.
Status read_recording_named(PlayOptions& options);

// What the options ask of the session and of the shell. Each fails on one that makes no sense.
struct Source;
struct ShellOptions;
Result<Source> source_of(const PlayOptions& options);
Result<ShellOptions> shell_options(const PlayOptions& options);

/// Runs the playground until it is closed. With no display, it plays a script without a window.
Result<app::Exit> play(const PlayOptions& options);

}  // namespace surefoot::playground
