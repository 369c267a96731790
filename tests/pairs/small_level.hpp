#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pairs/play.hpp"
#include "surefoot/motor/presets.hpp"

namespace surefoot::testing {

/// A rigid body comes this near to the kinematic one's place, in tiles.
inline constexpr double near_enough = 0.01;

/// A level for `nimble`, with heights measured upward. Its body is 0.8 by 1.5.
class SmallLevel : public ::testing::TestWithParam<BodyKind> {
 protected:
  static constexpr double dt = 1.0 / 60;

  /// The bottom row lies just under height 0, and the first column starts at x = 0.
  void tiles(const std::vector<std::string>& rows) {
    TileGrid grid{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
    for (const std::string& row : rows) {
      for (const char cell : row) {
        grid.cells.push_back(static_cast<TileId>(std::string_view(".#-/\\H^~").find(cell)));
      }
    }
    grid.origin = {0, 1.0 - grid.height};
    scene.level.grids.push_back(grid);
  }

  void box(Vec2 low, Vec2 high, const Surface& surface = {}) {
    polygon(corners({low, high}), surface);
  }

  void polygon(std::vector<Vec2> points, const Surface& surface = {}) {
    for (Vec2& point : points) point.y = -point.y;
    scene.level.shapes.push_back({points, surface});
  }

  void play_from(Vec2 spawn, const std::vector<Phase>& script) {
    scene.level.spawn = {spawn.x, -spawn.y};
    scene.level.fall_limit = 1000;
    scene.script = script;
    const Playback played = play(scene, GetParam());
    EXPECT_EQ(played.fault, "");
    moments = played.moments;
  }

  /// The actions from this step on, in order.
  std::string actions_from(std::size_t first = 1) const {
    std::string names(name(moments.at(first).action));
    for (std::size_t step = first + 1; step < moments.size(); ++step) {
      if (moments[step].action == moments[step - 1].action) continue;
      names += " " + std::string(name(moments[step].action));
    }
    return names;
  }

  std::string jumps() const {
    std::string names;
    for (const Moment& moment : moments) {
      if (const Event* event = moment.events.find(EventType::jump)) {
        names += (names.empty() ? "" : " ") + std::string(name(event->jump_kind()));
      }
    }
    return names;
  }

  double peak(std::size_t first = 0) const {
    double highest = moments.at(first).position.y;
    for (const Moment& moment : std::span(moments).subspan(first)) {
      highest = std::max(highest, moment.position.y);
    }
    return highest;
  }

  Vec3 at(std::size_t step) const { return moments.at(step).position; }
  Vec3 end() const { return moments.back().position; }

  ScriptedScene scene{.tuning = *preset("nimble")};
  Moments moments;
};

}  // namespace surefoot::testing
