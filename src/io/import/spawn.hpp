#pragma once

#include <optional>
#include <string>

#include "surefoot/game/level.hpp"

namespace surefoot::io {

struct SpawnChoice {
  Vec2 feet{};
  bool guessed = false;
  std::string note{};  ///< Empty if the mark was taken as it is.
};

/// Stands the default preset's body on the ground at the `mark` or, with none, at a safe place
/// within `bounds`. `world` is that of `level`.
SpawnChoice choose_spawn(const Level& level, const World& world, const Rect& bounds,
                         std::optional<Vec2> mark);

}  // namespace surefoot::io
