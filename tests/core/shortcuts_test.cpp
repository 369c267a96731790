// Most steps skip the solver, and most skip the abilities. Neither may change the outcome.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "support/random_scene.hpp"
#include "surefoot/game/sync_test.hpp"
#include "surefoot/motor/presets.hpp"

namespace surefoot::testing {
namespace {

constexpr std::uint32_t seen = 1;
constexpr std::uint32_t unseen = 2;

/// The two ways may round a number differently.
void forgive_rounding(Vec2 expected, Vec2& actual) {
  if (std::abs(actual.x - expected.x) + std::abs(actual.y - expected.y) < 1e-8) actual = expected;
}

/// Moves every other band of five columns into a second grid of the same size.
void split_into_layers(Level& level) {
  TileGrid& first = level.grids[0];
  TileGrid second = first;
  for (std::size_t cell = 0; cell < first.cells.size(); ++cell) {
    (cell % first.width / 5 % 2 == 0 ? first : second).cells[cell] = tile::empty;
  }
  level.grids.push_back(second);
}

TEST(Shortcuts, GiveTheSolversOutcome) {
  int steps_on_slopes = 0;
  int steps_down_walls = 0;
  for (std::uint64_t seed = 1; seed <= 400; ++seed) {
    RandomScene scene = random_scene(seed);
    if (seed % 4 != 3) scene.level.platforms.clear();
    if (seed % 2 == 0) scene.level.shapes.resize(1);
    if (seed % 8 == 1) scene.level.grids.clear();
    if (seed % 3 == 0 && seed % 8 != 1) split_into_layers(scene.level);
    World open = *make_world(scene.level, scene.tuning.step_rate);
    // A platform over the whole room sends every step the long way, even one that is never met.
    const Rect cover{{-50, -50}, {100, 100}};
    const ColliderId platform = *open.add_platform({{corners(cover), {.layers = unseen}}});
    World covered = open;
    ASSERT_TRUE(open.teleport_platform(platform, {500, 500}));
    ASSERT_TRUE(covered.teleport_platform(platform, scene.room.min));

    const Motor motor = *Motor::make({scene.tuning}, 1, scene.tuning.step_rate);
    Character quick = *Character::spawn(open, motor, scene.spawns[0], seen);
    RandomPlayer player(seed);
    for (int step = 0; step < 1000; ++step) {
      Character thorough = quick;
      const Input input = player.next();
      const Events events = quick.step(open, input);
      const Events expected = thorough.step(covered, input);
      CharacterState state = quick.state();
      forgive_rounding(thorough.position(), state.position);
      forgive_rounding(thorough.state().motor.respawn_point, state.motor.respawn_point);
      ASSERT_TRUE(state == thorough.state()) << "seed " << seed << ", step " << step << ": "
                                             << *first_difference(state, thorough.state());
      ASSERT_TRUE(std::equal(events.begin(), events.end(), expected.begin(), expected.end()))
          << "seed " << seed << ", step " << step;
      steps_on_slopes += state.motor.contacts.ground_normal.x != 0 ? 1 : 0;
      steps_down_walls += state.motor.contacts.wall != 0 && !quick.grounded() ? 1 : 0;
    }
  }
  EXPECT_GT(steps_on_slopes, 10'000);
  EXPECT_GT(steps_down_walls, 10'000);
}

struct WallWatcher final : Ability {
  std::string_view name() const override { return "watcher"; }
  bool climbable(const Hit& wall, bool so_far) const override {
    seen = wall;
    return so_far;
  }

  mutable Hit seen;
};

TEST(Shortcuts, NameTheNearestCellOfAWallWhoseTilesDiffer) {
  TileGrid grid{.width = 10, .height = 30};
  grid.types = {{}, {{.tag = 7}}};
  grid.cells.resize(300);
  for (int row = 0; row < 30; ++row) grid.cells[row * 10 + 8] = row == 10 ? 2 : 1;
  World world = *World::make();
  *world.add_tiles(grid);
  Tuning tuning = *preset("nimble");
  tuning.body.width = 1;
  const auto watcher = std::make_shared<WallWatcher>();
  const Motor motor = *Motor::make({tuning, {}, {watcher}}, 1, 60);
  // The highest tile beside the body gives the surface, which rows 9 and 11 have.
  for (const auto& [feet, row] : {std::pair{11.1, 9}, std::pair{11.4, 11}}) {
    Character hero = *Character::spawn(world, motor, {7.5, feet});
    for (int step = 0; step < 2; ++step) hero.step(world, {});
    EXPECT_EQ(watcher->seen.surface.tag, 0U);
    EXPECT_EQ(watcher->seen.cell.row, row);
  }
}

}  // namespace
}  // namespace surefoot::testing
