// What a world's storage costs: an edit while copies are alive, and platforms that are far away.
#include <benchmark/benchmark.h>

#include <array>
#include <cmath>
#include <ctime>
#include <random>
#include <vector>

#include "surefoot/character/character.hpp"
#include "surefoot/motor/presets.hpp"

namespace surefoot::bench {
namespace {

double cpu_ns_since(std::clock_t start) {
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC * 1e9;
}

/// Planks of 3 tiles by 1, as thick on the ground in a large world as in a small one.
class PlankField {
 public:
  explicit PlankField(std::size_t count) : place_(0, 6 * std::sqrt(static_cast<double>(count))) {
    ids.resize(count);
    for (ColliderId& id : ids) id = add();
  }

  ColliderId add() {
    const Vec2 corner{place_(dice_), place_(dice_)};
    return *world.add_shape({corners({corner, corner + Vec2{3, 1}})});
  }
  ColliderId& any() { return ids[dice_() % ids.size()]; }

  World world = *World::make();
  std::vector<ColliderId> ids;

 private:
  std::mt19937 dice_{1};
  std::uniform_real_distribution<double> place_;
};

enum class Edit : std::uint8_t { add_and_remove, replace_any, switch_any };

/// Each step makes one edit at a random place, and saves the world over the oldest of 8 copies.
void edit_world(benchmark::State& state, Edit edit, std::size_t shapes) {
  PlankField field(shapes);
  std::vector<World> saves(8, field.world);
  ColliderId newest = field.add();
  std::size_t step = 0;
  const std::clock_t start = std::clock();
  while (state.KeepRunning()) {
    ColliderId& chosen = edit == Edit::add_and_remove ? newest : field.any();
    const Status done = edit == Edit::switch_any ? field.world.set_enabled(newest, true)
                                                 : field.world.remove(chosen);
    if (edit == Edit::switch_any) {
      newest = chosen;
      static_cast<void>(field.world.set_enabled(newest, false));
    } else {
      chosen = field.add();
    }
    if (!done) state.SkipWithError("the shape was lost");
    saves[++step % saves.size()] = field.world;
  }
  state.counters["cpu_ns"] = cpu_ns_since(start) / static_cast<double>(state.iterations());
}

enum class Routes : std::uint8_t { overhead, same_lane };

/// A floor of 2,048 tiles, and platforms whose routes span it. The characters keep to its first
/// 64 tiles. The platforms set out from the far end, and during the benchmark none comes that far.
World far_platform_world(Routes routes, int platforms) {
  constexpr int width = 2048;
  World world = *World::make();
  const auto solid = [](int column, int row) { return row == 63 || column == 0 || column == 64; };
  *world.add_tiles(width, 64, solid);
  for (int i = 0; i < platforms; ++i) {
    // An overhead route comes down to the floor at its far end, so the box around it holds all.
    const double near_y = routes == Routes::overhead ? i % 20 : 59 + i % 4;
    const Path path{{{{width - 4.0 * i, 59.0 + i % 4}}, {{0, near_y}}}, 2 + i * 0.03};
    *world.add_platform({{corners({{0, 0}, {3, 0.5}})}, path});
  }
  return world;
}

/// The world's own step counts too. With `jumps`, every step is at a random moment.
void far_platforms(benchmark::State& state, Routes routes, int platforms, bool jumps) {
  constexpr std::size_t count = 4;
  constexpr std::uint64_t steps = 3600;
  World world = far_platform_world(routes, platforms);
  const Motor motor = *Motor::make({*preset("nimble")}, 1, 60);
  std::vector<Character> spawned;
  spawned.reserve(count);
  for (std::size_t i = 0; i < count; ++i) {
    spawned.push_back(*Character::spawn(world, motor, {20.0 + static_cast<double>(i % 24), 63}));
  }
  std::vector<Character> characters;
  const std::clock_t start = std::clock();
  while (state.KeepRunning()) {
    characters = spawned;
    std::minstd_rand dice(1);
    for (std::uint64_t step = 0; step < steps; ++step) {
      world.set_step_number(jumps ? dice() % steps : step);
      std::uint64_t phase = step;
      for (Character& character : characters) {
        phase += 37;
        const Buttons way = phase % 180 < 90 ? button::left : button::right;
        character.step(world, {.held = way | (phase % 70 < 20 ? button::jump : 0)});
      }
    }
  }
  state.counters["ns_per_character_step"] =
      cpu_ns_since(start) / static_cast<double>(state.iterations() * steps * count);
}

using benchmark::RegisterBenchmark;

// clang-format off
[[maybe_unused]] const std::array storage_benchmarks{
  RegisterBenchmark("edit/add_1k", edit_world, Edit::add_and_remove, 1'000),
  RegisterBenchmark("edit/add_100k", edit_world, Edit::add_and_remove, 100'000),
  RegisterBenchmark("edit/replace_1k", edit_world, Edit::replace_any, 1'000),
  RegisterBenchmark("edit/replace_100k", edit_world, Edit::replace_any, 100'000),
  RegisterBenchmark("edit/switch_1k", edit_world, Edit::switch_any, 1'000),
  RegisterBenchmark("edit/switch_100k", edit_world, Edit::switch_any, 100'000),
  RegisterBenchmark("far_platforms/none", far_platforms, Routes::overhead, 0, false),
  RegisterBenchmark("far_platforms/one", far_platforms, Routes::overhead, 1, false),
  RegisterBenchmark("far_platforms/overhead", far_platforms, Routes::overhead, 200, false),
  RegisterBenchmark("far_platforms/overhead_jumping", far_platforms, Routes::overhead, 200, true),
  RegisterBenchmark("far_platforms/same_lane", far_platforms, Routes::same_lane, 200, false),
  RegisterBenchmark("far_platforms/same_lane_jumping", far_platforms, Routes::same_lane, 200, true),
};
// clang-format on

}  // namespace
}  // namespace surefoot::bench
