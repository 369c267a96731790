#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/stage.hpp"
#include "surefoot/game/level.hpp"

namespace surefoot::testing {

/// Cells as in a level file.
inline Level level_of(const std::vector<std::string>& rows) {
  Level level;
  TileGrid grid{.width = static_cast<int>(rows[0].size()), .height = static_cast<int>(rows.size())};
  for (int row = 0; row < grid.height; ++row) {
    for (int column = 0; column < grid.width; ++column) {
      const char cell = rows[row][column];
      const std::size_t id = std::string_view(".#-/\\H^~").find(cell);
      grid.cells.push_back(id == std::string_view::npos ? tile::empty : static_cast<TileId>(id));
      const Rect area{{1.0 * column, 1.0 * row}, {column + 1.0, row + 1.0}};
      if (cell == 'P') level.spawn = {column + 0.5, row + 1.0};
      if (cell == '*') level.markers.push_back({MarkerKind::pickup, "coin", area});
      if (cell == 'G') level.markers.push_back({MarkerKind::goal, "goal", area});
    }
  }
  level.grids.push_back(grid);
  return level;
}

}  // namespace surefoot::testing
