// The setup from which release 1 saved the "tour" files. It names no preset, so that a change to a
// preset leaves it alone.
#pragma once

#include <memory>
#include <string_view>

#include "surefoot/game/game.hpp"

namespace surefoot::compatibility {

/// Counts the steps on which its button is held, and adds up the sideways look.
class Counter : public Ability {
 public:
  std::string_view name() const override { return "counter"; }
  std::size_t memory_size() const override { return 2; }
  Buttons buttons() const override { return button::user(3); }
  void before(AbilityContext& context) const override {
    if ((context.input.held & buttons()) != 0) context.memory[0] += 1;
    context.memory[1] += context.input.look.x;
  }
};

inline Tuning tour_tuning(double run_speed) {
  Tuning tuning;
  tuning.run.speed = run_speed;
  tuning.jump.speed = 12;
  return tuning;
}

inline Moveset tour_moveset() {
  return {tour_tuning(6), {tour_tuning(3), tour_tuning(9)}, {std::make_shared<Counter>()}};
}

/// The players keep to a flat floor at y = 0. Every other kind of geometry hangs far above it.
inline Level meadow() {
  TileGrid floor{.width = 40, .height = 1, .cells = std::vector<TileId>(40, tile::solid)};
  TileGrid samples{.width = 3, .height = 3, .cells = {0, 1, 2, 3, 4, 5, 6, 7, 8}};
  samples.origin = {2, -30};
  samples.cell_size = {0.5, 2};
  samples.types.push_back({{.tag = 8, .grip = 0.125}, {{{0, 1}, {1, 0.5}, {1, 1}}}});
  const Surface odd{
      .climbable = true, .tag = 7, .layers = 5, .grip = 0.25, .conveyor = -2, .bounce = 0.5};
  const Shape slab{corners({{0, 0}, {3, 0.5}})};
  const Shape saw{corners({{0, 0}, {1, 1}}), {.kind = Kind::hazard}};
  return {.name = "meadow",
          .spawn = {2, 0},
          .fall_limit = 12.5,
          .grids = {floor, samples},
          .shapes = {{{{10, -20}, {14, -20}, {14, -24}, {12, -21}}, odd},
                     {{{16, -20}, {18, -21}, {20, -20}}, {.kind = Kind::one_way}, true},
                     {corners({{22, -24}, {26, -20}}), {.kind = Kind::wind, .flow = {3, -1}}},
                     {corners({{28, -24}, {29, -20}}), {.kind = Kind::trigger, .tag = 9}}},
          .platforms = {{slab, {{{{0, -10}, 0.25}, {{30, -10}}}, 1.5}},
                        {saw, {{{{0, -40}}, {{4, -40}, 0.5}, {{4, -43}}}, 3, PathMode::loop}},
                        {slab, {{{{10, -40}}, {{10, -46}}}, 2, PathMode::once}},
                        {slab, {{{{20, -40}}}}}},
          .markers = {{MarkerKind::pickup, "coin", {{4, -1}, {5, 0}}},
                      {MarkerKind::checkpoint, "post", {{6, -2}, {7, 0}}},
                      {MarkerKind::door, "cellar", {{30, -2}, {32, 0}}, "cave", "stairs"},
                      {MarkerKind::goal, "flag", {{38, -2}, {39, 0}}, "", "", true},
                      {MarkerKind::label, "Caf\xC3\xA9", {{0, -6}, {4, -5}}}},
          .crates = {{{{34, -21}, {35, -20}}, 2.5}, {{{36, -21}, {40, -20.5}}, 10, true}}};
}

inline Level cave() {
  return {.name = "cave",
          .tile_size = 16,
          .spawn = {32, 0},
          .shapes = {{corners({{0, 0}, {640, 16}})}},
          .markers = {{MarkerKind::entry, "stairs", {{64, -32}, {96, 0}}},
                      {MarkerKind::pickup, "gem", {{600, -16}, {616, 0}}},
                      {MarkerKind::exit, "out", {{624, -32}, {640, 0}}, "meadow"}}};
}

inline GameSetup tour_setup() {
  return {.levels = {cave(), meadow()},
          .players = {tour_moveset(), {tour_tuning(4)}, {tour_tuning(5)}},
          .first_level = 1,
          .step_rate = 50,
          .rules = {0.1, 0.2, 0.3, 0.16, 2, true}};
}

/// A character of the tour's first player, as the target of a character's snapshot.
inline Character tour_character() {
  return Game::make(tour_setup())->character(0);
}

}  // namespace surefoot::compatibility
