#pragma once

#include <cstdint>
#include <cstdlib>
#include <span>

#include "abilities/abilities.hpp"
#include "surefoot/game/game.hpp"
#include "surefoot/motor/presets.hpp"

// What the recording and snapshot fuzzers and their seeds share.
namespace surefoot::fuzz {

/// The player stands on the crumbling ground and touches the markers at once, so that even an early
/// snapshot holds every kind of timer.
inline void add_sample_mechanisms(Level& hall) {
  const Rect start{{2, 2}, {3, 3}};
  TileGrid& grid = hall.grids[0];
  grid.types.push_back({.mechanism = {.crumbles = Crumbling{0.2, 0.2}, .breaks = {.dash = true}}});
  grid.cells[3 * 6 + 2] = static_cast<TileId>(grid.types.size());
  hall.shapes.push_back(
      {corners({{4, -1}, {5, 0}}), {.launch_height = 2}, false, {.unless = "red"}});
  hall.shapes.push_back({corners({{1, 0}, {2, 2}}), {.kind = Kind::wind, .push = {0, -30}}});
  hall.shapes.push_back(
      {corners({{2, 5}, {3, 6}}), {.kind = Kind::hazard}, false, {.stomp_height = 3}});
  hall.platforms.push_back({{corners({{0, 0}, {1, 0.25}})}, {{{{0, -2}}, {{2, -2}}}, 2}, "red"});
  hall.markers.push_back({.kind = MarkerKind::flag_switch,
                          .area = start,
                          .sets = "red",
                          .mode = SwitchMode::hold,
                          .seconds = 0.3});
  hall.markers.push_back({.area = start,
                          .sets = "blue",
                          .seconds = 0.5,
                          .grants = {{"air_jump.count", 2}},
                          .refills = true,
                          .returns = 0.4});
  hall.edges.right = Edge::wall;
}

/// Two small levels with a little of everything, and a player with every example ability.
inline Game sample_game() {
  Level hall{.name = "hall", .spawn = {2.5, 3}};
  hall.grids.push_back(
      {6, 4, {1, 0, 0, 0, 0, 5, 1, 2, 0, 0, 0, 5, 1, 7, 0, 0, 3, 5, 1, 1, 1, 1, 1, 6}});
  hall.shapes.push_back({{{-3, 4}, {-1, 2}, {0, 4}, {-1, 5}}, {.conveyor = 1}});
  const Shape plank{corners({{0, 0}, {1, 0.25}})};
  hall.platforms = {{plank, {{{{2, 0}, 0.1}, {{3, 1}}}, 2}}, {plank, {{{{3, -2}}}}}};
  hall.markers = {{MarkerKind::pickup, "power", {{3, 2}, {4, 3}}},
                  {MarkerKind::checkpoint, "", {{1, 2}, {2, 3}}},
                  {MarkerKind::door, "", {{2, 2}, {3, 3}}, "cave"},
                  {MarkerKind::goal, "", {{4, 1}, {5, 2}}, "", "", true}};
  add_sample_mechanisms(hall);
  Level cave{.name = "cave", .tile_size = 16};
  cave.shapes.push_back({corners({{-32, 0}, {32, 8}})});
  cave.markers = {{MarkerKind::exit, "", {{16, -16}, {32, 0}}, "hall", "power"}};

  Moveset moveset{*preset("nimble")};
  for (const example::Entry& entry : example::entries()) {
    if (!example::add_ability(moveset, entry.name)) std::abort();
  }
  return *Game::make({{hall, cave}, {moveset}, 0, {}, {.warp_time = 0.05}});
}

/// Goes through all the buttons.
inline Input sample_input(std::uint64_t step) {
  return {.held = static_cast<Buttons>((step / 3 + 1) * 0x9E3779B97F4A7C15U >> 40U)};
}

}  // namespace surefoot::fuzz
