#pragma once

#include <optional>
#include <string>
#include <vector>

#include "surefoot/io/level_file.hpp"
#include "surefoot/reach/check.hpp"

namespace surefoot::playground {

/// What lies between a target that was not found and the nearest place that was reached.
struct Miss {
  Rect body{};  ///< The character at that place.
  Vec2 from{};  ///< The ends of the shortest line from the body to the target.
  Vec2 to{};
  /// The cells on that line that block or hurt. If there are none, those that the body is too large
  /// to pass between.
  std::vector<Rect> blockers{};
  /// Rows of the level's map: those of the blockers, then ignored or doubtful objects nearby.
  std::vector<std::size_t> rows{};
  std::string text{};
};

/// Nothing if the target was reached, waits for pickups or a flag, or is in a level that was never
/// entered. `loaded` is the target's level.
std::optional<Miss> explain_miss(const Game& game, const LoadedLevel& loaded,
                                 const reach::Target& target);

}  // namespace surefoot::playground
