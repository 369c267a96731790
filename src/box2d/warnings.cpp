#include "surefoot/box2d/warnings.hpp"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "surefoot/motor/settings.hpp"

namespace surefoot::box2d {
namespace {

using Use = std::pair<const char*, bool>;

std::vector<std::string> lines_for(std::initializer_list<Use> uses) {
  std::vector<std::string> lines;
  for (const auto& [name, used] : uses) {
    if (used) lines.push_back(std::string(name) + " has no effect on Box2D");
  }
  return lines;
}

template <class Test>
bool any_surface(const Level& level, const Test& test) {
  const auto in_grid = [&](const TileGrid& grid) {
    return std::ranges::any_of(grid.types, test, &TileType::surface);
  };
  const auto in_platform = [&](const Platform& platform) { return test(platform.shape.surface); };
  return std::ranges::any_of(level.grids, in_grid) ||
         std::ranges::any_of(level.shapes, test, &Shape::surface) ||
         std::ranges::any_of(level.platforms, in_platform);
}

}  // namespace

std::vector<std::string> warnings(const Tuning& tuning) {
  return lines_for({{"slope.along_surface", tuning.slope.along_surface},
                    {"slope.launch", tuning.slope.launch},
                    {"slope.jump_along_normal", tuning.slope.jump_along_normal},
                    {"slope.wall_speed", tuning.slope.wall_speed.has_value()},
                    {"ladder.through_floors", tuning.ladder.through_floors}});
}

std::vector<std::string> warnings(const Level& level) {
  const auto spins = [](const Platform& platform) { return platform.spin_degrees_per_second != 0; };
  const auto has_gravity = [](const Surface& zone) { return zone.gravity.has_value(); };
  const auto switches = [](const Surface& zone) { return (zone.layers_on | zone.layers_off) != 0; };
  Tuning granted;
  for (const Marker& marker : level.markers) {
    for (const Grant& grant : marker.grants) {
      // `Game::make` reports a grant that is wrong.
      if (grant.value.value_or(0) != 0)
        static_cast<void>(set_setting(granted, grant.setting, grant.value));
    }
  }
  std::vector<std::string> lines =
      lines_for({{"a platform's spin", std::ranges::any_of(level.platforms, spins)},
                 {"a zone's gravity", any_surface(level, has_gravity)},
                 {"a zone's layers_on or layers_off", any_surface(level, switches)}});
  for (const std::string& line : warnings(granted)) lines.push_back("a grant of " + line);
  return lines;
}

}  // namespace surefoot::box2d
