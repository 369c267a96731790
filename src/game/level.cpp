#include "surefoot/game/level.hpp"

#include <string>
#include <utility>

#include "base/exact_math.hpp"
#include "game/edges.hpp"
#include "world/world_data.hpp"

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

void grow(Rect& box, const Platform& platform, Vec2 offset) {
  if (!detail::turns(platform)) return grow(box, platform.shape, offset);
  const Vec2 pivot = detail::pivot_of(platform);
  for (const Vec2 point : platform.shape.points) {
    const double radius = detail::length(point - pivot);
    grow(box, offset + pivot - Vec2{radius, radius});
    grow(box, offset + pivot + Vec2{radius, radius});
  }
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

/// A platform that waits for a flag stands at the start of its path, for the game to move.
Result<ColliderId> add_level_platform(World& world, const Platform& platform) {
  if (platform.moves_when.empty() || platform.path.waypoints.empty())
    return world.add_platform(platform);
  if (const Result<Timetable> route = Timetable::make(platform.path); !route) return route.error();
  for (const Waypoint& stop : platform.path.waypoints) {
    const Status near = detail::check_point({stop.at.x, stop.at.y}, world.settings().tile_size);
    if (!near) return near.error();
  }
  Platform waiting = platform;
  waiting.path.waypoints.resize(1);
  if (detail::turns(platform)) {
    const WorldSettings& settings = world.settings();
    const auto rotor = detail::make_rotor(platform, 1, settings.tile_size, settings.step_rate);
    if (!rotor) return rotor.error();
    waiting.pivot = rotor->pivot;
    waiting.spin_degrees_per_second = 0;
    waiting.swing_degrees = 0;
  }
  return world.add_platform(waiting);
}

void hide_what_waits_for_a_flag(const Level& level, const LevelColliders& ids,
                                detail::Switches& switches) {
  const auto hide = [&](const Mechanism& mechanism, detail::PartKey key) {
    if (!mechanism.when.empty()) switches.add_unsorted(key);
  };
  for (std::size_t i = 0; i < level.grids.size(); ++i) {
    TileId tile = 0;
    for (const TileType& type : level.grids[i].types)
      hide(type.mechanism, detail::tile_type_key(ids.grids[i].index, ++tile));
  }
  for (std::size_t i = 0; i < level.shapes.size(); ++i)
    hide(level.shapes[i].mechanism, detail::collider_key(ids.shapes[i].index));
  for (std::size_t i = 0; i < level.platforms.size(); ++i)
    hide(level.platforms[i].shape.mechanism, detail::collider_key(ids.platforms[i].index));
  switches.sort();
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
    if (platform.path.waypoints.empty()) grow(box, platform, {});
    for (const Waypoint& stop : platform.path.waypoints) {
      grow(box, platform, {stop.at.x, stop.at.y});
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
  status = add_pieces("platform", level.platforms, added.platforms, [&](const Platform& platform) {
    return add_level_platform(*world, platform);
  });
  if (!status) return status.error();
  std::vector<ColliderId> edges;
  status = add_pieces("edge", detail::edge_shapes(level), edges,
                      [&](const Shape& shape) { return world->add_shape(shape); });
  if (!status) return status.error();

  status = add_pieces("crate", level.crates, added.crates, [&](const Crate& crate) {
    return crate.pushable ? world->add_crate(crate.area) : Result<ColliderId>(ColliderId{});
  });
  if (!status) return status.error();

  hide_what_waits_for_a_flag(level, added, detail::WorldAccess::data(*world).switches);
  if (ids != nullptr) *ids = std::move(added);
  return world;
}

}  // namespace surefoot
