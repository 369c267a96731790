#include "playground/session/places.hpp"

#include <cmath>

#include "playground/draw/plane.hpp"

namespace surefoot::playground {
namespace {

// Lengths are in tiles.
constexpr double search_spacing = 0.125;
constexpr int search_steps = 24;
constexpr int sideways_steps = 6;
constexpr double longest_drop = 3;

}  // namespace

Rect cell_at(const Level& level, Vec2 point) {
  const Vec2 origin = level.grids.empty() ? Vec2{} : level.grids.front().origin;
  const Vec2 tiles = (point - origin) * (1 / level.tile_size);
  const Vec2 corner = origin + Vec2{std::floor(tiles.x), std::floor(tiles.y)} * level.tile_size;
  return {corner, corner + Vec2{level.tile_size, level.tile_size}};
}

Vec2 standing_place(const World& world, Vec2 point, Vec2 size) {
  const double tile = world.settings().tile_size;
  const double spacing = search_spacing * tile;
  const Vec2 start{std::round(point.x / spacing) * spacing,
                   std::round(point.y / spacing) * spacing};
  std::optional<Vec2> best;
  for (int down = -search_steps; down <= search_steps; ++down) {
    for (int across = -sideways_steps; across <= sideways_steps; ++across) {
      const Vec2 feet = start + Vec2{across * spacing, down * spacing};
      if (best && length(feet - start) >= length(*best - start)) continue;
      if (world.overlap(body_at(feet, size), {}, {.kinds = kinds(Kind::solid)}) == 0) best = feet;
    }
  }
  if (!best) return point;
  const Vec2 drop{0, longest_drop * tile};
  const std::optional<Hit> ground = world.cast_box(body_at(*best, size), drop);
  return ground ? *best + drop * ground->fraction : *best;
}

}  // namespace surefoot::playground
