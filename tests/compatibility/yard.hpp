#pragma once

#include <gtest/gtest.h>

#include "surefoot/base/input.hpp"
#include "surefoot/game/level.hpp"
#include "surefoot/motor/presets.hpp"

namespace surefoot::compatibility {

/// A floor with a pickup at x = 3, a goal at 8 and a door back to the spawn at 11.
inline Level yard() {
  return {.name = "yard",
          .spawn = {1, 0},
          .grids = {{.width = 12, .height = 1, .cells = std::vector<TileId>(12, tile::solid)}},
          .platforms = {{.shape = {corners({{0, 0}, {1, 0.5}})}, .path = {{{{0, -20}}}}}},
          .markers = {{.kind = MarkerKind::pickup, .name = "coin", .area = {{3, -1}, {4, 0}}},
                      {.kind = MarkerKind::goal, .name = "flag", .area = {{8, -1}, {9, 0}}},
                      {.kind = MarkerKind::door, .name = "back", .area = {{11, -2}, {12, 0}}}}};
}

inline const Input run_right{.held = button::right};

}  // namespace surefoot::compatibility
