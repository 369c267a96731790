#pragma once

#include <benchmark/benchmark.h>

#include <cstddef>
#include <cstdint>
#include <vector>

#include "surefoot/base/input.hpp"
#include "surefoot/game/level.hpp"

namespace surefoot::bench {

/// Many characters on one level, with their input made beforehand.
struct Crowd {
  static constexpr double step_rate = 60;
  static constexpr Vec2 size{0.8, 1.8};
  static constexpr double speed = 8;
  static constexpr double acceleration = 60;
  static constexpr double jump_speed = 14;
  static constexpr double gravity = 30;

  /// The standard level `copies` times side by side, with the characters spread over all of it.
  explicit Crowd(std::size_t characters = 1000, int copies = 1, int step_count = 600);

  Buttons held(int step, std::size_t character) const {
    return inputs[step * spawns.size() + character];
  }
  /// Outside the grid is empty.
  TileId tile_at(int column, int row) const;

  TileGrid grid;  ///< Of the standard tile types, with its corner at (0, 0) and cells of 1.
  std::vector<Vec2> spawns;
  int steps;
  std::vector<std::uint8_t> inputs;
};

/// The grid as merged boxes and triangles.
std::vector<Shape> as_polygons(const Crowd& crowd);

/// Adds what a game would to the crowd's world, spread evenly: 50 moving platforms, 50 zones, 100
/// polygons, and a second grid as large as the first.
void furnish(World& world, const Crowd& crowd);

/// What a controller did, to show that each did the same job.
struct Work {
  double travelled = 0;
  std::size_t grounded_steps = 0;
  std::vector<Vec2> ends{};  ///< The feet after the last step.
  double slack = 0.05;       ///< How far a body may have sunk into a solid, as rigid ones do.
};

/// Sets the counters, and fails the benchmark unless the work was about the standard amount and
/// nobody ended inside a solid.
void report(benchmark::State& state, const Crowd& crowd, const Work& work);

}  // namespace surefoot::bench
