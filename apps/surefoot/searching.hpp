#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "common/doubts.hpp"
#include "common/options.hpp"
#include "surefoot/reach/check.hpp"

// What `check` and `compare` share.
namespace surefoot::app {

struct SearchOptions {
  std::optional<int> threads{};
  std::optional<double> seconds{};
  std::optional<int> megabytes{};
  std::optional<double> resolution{};
  bool targets_only = false;
  bool suggests = false;
  std::size_t bytes_used = 0;  ///< Of the memory budget, by the reports of earlier searches.

  void declare(Arguments& arguments);

  /// Shows a progress bar on a terminal. Ctrl-C ends this search and any later one early. The
  /// recordings have no setups.
  Result<reach::Report> search(const Game& game, std::string_view title = {}) const;
};

/// The 2D levels that the options name, stage by stage. A 3D level is refused.
Result<std::vector<std::vector<LoadedLevel>>> load_for_search(const LevelChoice& choice,
                                                              LoadReport& report);

/// Such as "the search ran out of time".
std::string ending_text(reach::Ending ending);

/// All that is known of why a target was not found.
std::string miss_text(const reach::Target& target, std::span<const LoadedLevel> levels);

std::string area_text(const reach::Trap& trap, std::span<const LoadedLevel> levels);
std::string steps_text(int steps);
std::string_view kind_text(const reach::Target& target);

/// One level with what the report says of it.
Status save_check_picture(const std::filesystem::path& file, const reach::Report& report,
                          std::span<const LoadedLevel> levels, std::uint32_t level);

}  // namespace surefoot::app
