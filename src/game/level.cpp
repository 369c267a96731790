#include "surefoot/game/level.hpp"

#include <string>
#include <utility>

#include "base/exact_math.hpp"

namespace surefoot {
namespace {

constexpr double fall_margin_tiles = 4;

void grow(Rect& box, Vec2 point) {
  box.min = {detail::lesser(point.x, box.min.x), detail::lesser(point.y, box.min.y)};
  box.max = {detail::greater(point.x, box.max.x), detail::greater(point.y, box.max.y)};
}

void grow(Rect& box, const Shape& shape, Vec2 offset) {
  for (const Vec2 point : shape.points) grow(box, point + offset);
}

template <class Piece, class Add>
Status add_pieces(const char* noun, const std::vector<Piece>& pieces, std::vector<ColliderId>& ids,
                  Add add) {
  for (const Piece& piece : pieces) {
    const Result<ColliderId> id = add(piece);
    if (!id) {
      return Error{id.error().code, std::string(noun) + " " + std::to_string(ids.size()) + ": " +
                                        id.error().message};
    }
    ids.push_back(*id);
  }
  return {};
}

}  // namespace

Rect bounds(const Level& level) {
  Rect box{level.spawn, level.spawn};
  for (const TileGrid& grid : level.grids) {
    const Vec2 cell{grid.cell_size.x != 0 ? grid.cell_size.x : level.tile_size,
                    grid.cell_size.y != 0 ? grid.cell_size.y : level.tile_size};
    grow(box, grid.origin);
    grow(box, grid.origin + Vec2{cell.x * grid.width, cell.y * grid.height});
  }
  for (const Shape& shape : level.shapes) grow(box, shape, {});
  for (const Platform& platform : level.platforms) {
    if (platform.path.waypoints.empty()) grow(box, platform.shape, {});
    for (const Waypoint& stop : platform.path.waypoints) {
      grow(box, platform.shape, {stop.at.x, stop.at.y});
    }
  }
  for (const Marker& marker : level.markers) grow(box, marker.area.min), grow(box, marker.area.max);
  for (const Crate& crate : level.crates) grow(box, crate.area.min), grow(box, crate.area.max);
  return box;
}

double fall_limit(const Level& level) {
  if (level.fall_limit) return *level.fall_limit;
  return bounds(level).max.y + fall_margin_tiles * level.tile_size;
}

Result<World> make_world(const Level& level, double step_rate, LevelColliders* ids) {
  Result<World> world = World::make(
      {.tile_size = level.tile_size, .step_rate = step_rate, .fall_limit = fall_limit(level)});
  if (!world) return world;

  LevelColliders added;
  Status status = add_pieces("grid", level.grids, added.grids,
                             [&](const TileGrid& grid) { return world->add_tiles(grid); });
  if (!status) return status.error();
  status = add_pieces("shape", level.shapes, added.shapes,
                      [&](const Shape& shape) { return world->add_shape(shape); });
  if (!status) return status.error();
  status = add_pieces("platform", level.platforms, added.platforms,
                      [&](const Platform& platform) { return world->add_platform(platform); });
  if (!status) return status.error();

  if (ids != nullptr) *ids = std::move(added);
  return world;
}

}  // namespace surefoot
