#pragma once

#include <map>
#include <string>
#include <vector>

#include "io/import/rules.hpp"
#include "surefoot/io/level_file.hpp"

namespace surefoot::io {

/// One level as geometry, in its own coordinates, before its spawn is settled.
struct BuiltLevel {
  SourceLevel* source = nullptr;
  Level level{};
  std::vector<ArtLayer> art{};  ///< From back to front.
  LevelCounts counts{};
  std::optional<Vec2> spawn{};
  double spawn_height =
      0;  ///< Of its mark, which tells how large the map expects the player to be.
  std::vector<std::string> notes{};  ///< Guesses other than meanings.
  /// For each door whose destination is in the project, the index of that level.
  std::map<std::size_t, std::size_t> door_levels{};
};

/// Builds each level of a project whose meanings are decided, and links their doors.
std::vector<BuiltLevel> build_levels(SourceProject& project, const RuleSet& rules);

}  // namespace surefoot::io
