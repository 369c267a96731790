#include "crowd_workload.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>
#include <random>
#include <string>

#include "surefoot/io/level_file.hpp"

namespace surefoot::bench {
namespace {

std::vector<Vec2> read_spawns() {
  std::ifstream file(SUREFOOT_SOURCE_DIR "/bench/data/crowd.spawns.csv");
  std::string header;
  std::getline(file, header);
  std::vector<Vec2> spawns;
  Vec2 at;
  for (char comma = 0; file >> at.x >> comma >> at.y;) spawns.push_back(at);
  return spawns;
}

}  // namespace

Crowd::Crowd(std::size_t characters, int copies, int step_count) : steps(step_count) {
  const TileGrid one =
      (*load_level(SUREFOOT_SOURCE_DIR "/bench/data/crowd.level.json")).level.grids.at(0);
  grid = {.width = one.width * copies, .height = one.height};
  for (int row = 0; row < grid.height; ++row) {
    for (int column = 0; column < grid.width; ++column) {
      const TileId tile = one.cells[row * one.width + column % one.width];
      const auto type = tile == 0
                            ? grid.types.end()
                            : std::find(grid.types.begin(), grid.types.end(), one.types[tile - 1]);
      grid.cells.push_back(tile == 0 ? tile : static_cast<TileId>(type - grid.types.begin() + 1));
    }
  }

  const std::vector<Vec2> listed = read_spawns();
  inputs.resize(characters * steps);
  std::mt19937 random(1);
  constexpr std::array<Buttons, 5> directions{button::left, button::left, button::right,
                                              button::right, 0};
  for (std::size_t i = 0; i < characters; ++i) {
    const auto copy = static_cast<double>(i % copies);
    spawns.push_back(listed.at(i % listed.size()) + Vec2{copy * one.width, 0});
    for (int step = 0; step < steps;) {
      const Buttons direction = directions[random() % directions.size()];
      const int end = std::min(steps, step + 20 + static_cast<int>(random() % 101));
      for (; step < end; ++step) {
        const Buttons jump = random() % 70 == 0 ? button::jump : 0;
        inputs[step * characters + i] = static_cast<std::uint8_t>(direction | jump);
      }
    }
  }
}

TileId Crowd::tile_at(int column, int row) const {
  const bool inside = column >= 0 && row >= 0 && column < grid.width && row < grid.height;
  return inside ? grid.cells[row * grid.width + column] : tile::empty;
}

std::vector<Shape> as_polygons(const Crowd& crowd) {
  std::vector<Shape> shapes;
  std::vector<TileId> left = crowd.grid.cells;
  const int width = crowd.grid.width;
  for (int row = 0; row < crowd.grid.height; ++row) {
    for (int column = 0; column < width; ++column) {
      const TileId tile = left[row * width + column];
      const Vec2 corner{static_cast<double>(column), static_cast<double>(row)};
      if (tile == tile::slope_up || tile == tile::slope_down) {
        shapes.push_back({crowd.grid.types[tile - 1].outlines[0]});
        for (Vec2& point : shapes.back().points) point = point + corner;
      }
      if (tile != tile::solid) continue;
      int across = 0;
      while (column + across < width && left[row * width + column + across] == tile) ++across;
      int down = 0;
      for (; row + down < crowd.grid.height; ++down) {
        const auto run = left.begin() + static_cast<std::ptrdiff_t>(row + down) * width + column;
        if (std::count(run, run + across, tile) != across) break;
        std::fill_n(run, across, tile::empty);
      }
      shapes.push_back({corners({corner, corner + Vec2{across * 1.0, down * 1.0}})});
    }
  }
  return shapes;
}

void furnish(World& world, const Crowd& crowd) {
  constexpr int sections = 50;
  const int width = crowd.grid.width;
  // The level's floating ledges are on every fourth row, from row 11 to row 51.
  const auto ledge_row = [](int index) { return 11 + index * 7 % 11 * 4; };
  const auto ground_under = [&](int column, int row) {
    while (row < crowd.grid.height && crowd.tile_at(column, row) != tile::solid) ++row;
    return Vec2{column + 0.5, static_cast<double>(row)};
  };
  constexpr std::array zone_kinds{Kind::trigger, Kind::water, Kind::hazard, Kind::ladder,
                                  Kind::wind};
  TileGrid planks{.width = width, .height = crowd.grid.height};
  planks.cells.resize(crowd.grid.cells.size());
  for (int i = 0; i < sections; ++i) {
    const int column = 2 + i * (width - 12) / sections;
    const double x = column;
    const double lane = ledge_row(i) - 2.75;
    Platform platform;
    platform.shape.points = corners({{0, 0}, {3, 0.5}});
    platform.shape.surface.kind = i % 2 == 0 ? Kind::solid : Kind::one_way;
    platform.path.waypoints = {{{x, lane}}, {{x + 6, lane}}};
    platform.path.speed = 3;
    *world.add_platform(platform);

    const Vec2 foot = ground_under(column + 4, ledge_row(i + 3));
    const Kind kind = zone_kinds[i % zone_kinds.size()];
    *world.add_shape({corners({foot - Vec2{1, 2}, foot + Vec2{1, 0}}),
                      {.kind = kind, .flow = {kind == Kind::wind ? 2.0 : 0, 0}}});
    for (const int offset : {1, 6}) {
      const Vec2 base = ground_under(column + offset, ledge_row(i + offset));
      *world.add_shape({{base + Vec2{-1, 0}, base + Vec2{-0.4, -0.4}, base + Vec2{0.4, -0.4},
                         base + Vec2{1, 0}}});
    }
    std::fill_n(planks.cells.begin() + (ledge_row(i + 5) + 2) * std::ptrdiff_t{width} + column, 4,
                tile::one_way);
  }
  *world.add_tiles(planks);
}

void report(benchmark::State& state, const Crowd& crowd, const Work& work) {
  const auto characters = static_cast<double>(crowd.spawns.size());
  const double character_steps = characters * crowd.steps;
  const double travelled = work.travelled / character_steps * 600;
  const double grounded = static_cast<double>(work.grounded_steps) / character_steps;
  state.counters["ns_per_character_step"] = {
      character_steps * 1e-9,
      benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
  state.counters["tiles_travelled"] = travelled;
  state.counters["grounded"] = grounded;

  const double slack = work.slack;
  const auto solid_at = [&](double x, double y) {
    return crowd.tile_at(static_cast<int>(std::floor(x)), static_cast<int>(std::floor(y))) ==
           tile::solid;
  };
  for (const Vec2 feet : work.ends) {
    for (const double x :
         {feet.x - Crowd::size.x / 2 + slack, feet.x + Crowd::size.x / 2 - slack}) {
      if (solid_at(x, feet.y - slack) || solid_at(x, feet.y - 1)) {
        return state.SkipWithError("a character ended inside a solid");
      }
    }
  }
  if (work.ends.size() != crowd.spawns.size() || travelled < 40 || travelled > 80 ||
      grounded < 0.35 || grounded > 0.85) {
    state.SkipWithError("the work done is not the standard amount");
  }
}

}  // namespace surefoot::bench
