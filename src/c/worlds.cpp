#include <algorithm>
#include <cmath>
#include <vector>

#include "c/boundary.hpp"

using namespace surefoot;
using namespace surefoot::c;

namespace {

static_assert(SUREFOOT_KIND_ONE_WAY == to_c(Kind::one_way) &&
              SUREFOOT_KIND_LADDER == to_c(Kind::ladder) &&
              SUREFOOT_KIND_WATER == to_c(Kind::water) && SUREFOOT_KIND_WIND == to_c(Kind::wind) &&
              SUREFOOT_KIND_HAZARD == to_c(Kind::hazard) &&
              SUREFOOT_KIND_TRIGGER == to_c(Kind::trigger) &&
              SUREFOOT_BLOCKING_KINDS == blocking_kinds && SUREFOOT_ALL_KINDS == all_kinds);
static_assert(same(SUREFOOT_TILE_SOLID, tile::solid) &&
              same(SUREFOOT_TILE_ONE_WAY, tile::one_way) &&
              same(SUREFOOT_TILE_SLOPE_UP, tile::slope_up) &&
              same(SUREFOOT_TILE_SLOPE_DOWN, tile::slope_down) &&
              same(SUREFOOT_TILE_LADDER, tile::ladder) &&
              same(SUREFOOT_TILE_HAZARD, tile::hazard) && same(SUREFOOT_TILE_WATER, tile::water));
static_assert(same(SUREFOOT_PATH_LOOP, PathMode::loop) && same(SUREFOOT_PATH_ONCE, PathMode::once));

Surface surface_from(const surefoot_surface* surface) {
  if (surface == nullptr) return {};
  if (surface->layers == 0) {
    fail(SUREFOOT_INVALID,
         "nothing meets a surface with no layers; start from SUREFOOT_PLAIN_SURFACE");
  }
  return {.kind = need_kind(surface->kind, "a surface's kind"),
          .climbable = surface->climbable != 0,
          .tag = surface->tag,
          .layers = surface->layers,
          .grip = surface->grip,
          .conveyor = surface->conveyor,
          .bounce = surface->bounce,
          .flow = from_c(surface->flow)};
}

surefoot_surface surface_to_c(const Surface& surface) {
  return {.kind = to_c(surface.kind),
          .climbable = surface.climbable ? 1 : 0,
          .tag = surface.tag,
          .layers = surface.layers,
          .grip = surface.grip,
          .conveyor = surface.conveyor,
          .bounce = surface.bounce,
          .flow = to_c(surface.flow)};
}

std::vector<Vec2> points_from(const surefoot_vec2* first, size_t count) {
  const std::span<const surefoot_vec2> given = need_array(first, count, "points");
  std::vector<Vec2> points(given.size());
  std::ranges::transform(given, points.begin(), [](surefoot_vec2 point) { return from_c(point); });
  return points;
}

Shape shape_from(const surefoot_shape* shape) {
  const surefoot_shape& given = need(shape, "shape");
  return {points_from(given.points, given.point_count), surface_from(given.surface),
          given.open != 0};
}

Path path_from(const surefoot_path* given) {
  if (given == nullptr) return {};
  Path path{.speed = given->speed, .mode = need_enum(given->mode, PathMode::once, "a path's mode")};
  for (const auto& stop : need_array(given->waypoints, given->waypoint_count, "waypoints")) {
    path.waypoints.push_back({{stop.at.x, stop.at.y}, stop.pause});
  }
  return path;
}

TileGrid grid_from(const surefoot_tiles& tiles) {
  constexpr std::int64_t most_cells = 64'000'000;
  if (tiles.width < 0 || tiles.height < 0) fail(SUREFOOT_INVALID, "a grid's size is negative");
  const std::int64_t count = std::int64_t{tiles.width} * tiles.height;
  if (count > most_cells) fail(SUREFOOT_OVER_LIMIT, "a grid has at most 64 million cells");
  const auto cells = need_array(tiles.cells, static_cast<size_t>(count), "cells");
  TileGrid grid{tiles.width, tiles.height, {cells.begin(), cells.end()}, from_c(tiles.origin)};
  for (const auto& own : need_array(tiles.own_types, tiles.own_type_count, "own_types")) {
    TileType& type = grid.types.emplace_back(TileType{surface_from(&own.surface)});
    if (own.point_count > 0) type.outlines.push_back(points_from(own.points, own.point_count));
  }
  return grid;
}

Rect box_from(const surefoot_rect* box, const char* name) {
  const surefoot_rect& given = need(box, name);
  const Vec2 size = from_c(given.max) - from_c(given.min);
  if (!(size.x >= 0 && size.y >= 0 && std::isfinite(size.x + size.y))) {
    fail(SUREFOOT_INVALID, std::string(name) + " must be finite, with min no greater than max");
  }
  return {from_c(given.min), from_c(given.max)};
}

Filter filter_from(uint32_t kinds, uint32_t mask) {
  return {static_cast<Kinds>(kinds & all_kinds), mask};
}

void name_collider(Result<ColliderId> added, surefoot_collider* collider) {
  const ColliderId id = take(std::move(added));
  if (collider != nullptr) *collider = to_c(id);
}

}  // namespace

surefoot_status surefoot_world_create(double tile_size, double step_rate, int32_t y_up,
                                      const double* fall_limit, surefoot_world** world) {
  return guarded(__func__, [&] {
    WorldSettings settings{tile_size, step_rate, y_up != 0};
    if (fall_limit != nullptr) settings.fall_limit = *fall_limit;
    hand_out(world, std::make_shared<surefoot_world>(take(World::make(settings))));
  });
}

surefoot_status surefoot_world_add_tiles(surefoot_world* world, const surefoot_tiles* tiles,
                                         surefoot_collider* collider) {
  return guarded(__func__, [&] {
    name_collider(find(world)->value.add_tiles(grid_from(need(tiles, "tiles"))), collider);
  });
}

surefoot_status surefoot_world_add_shape(surefoot_world* world, const surefoot_shape* shape,
                                         surefoot_collider* collider) {
  return guarded(__func__,
                 [&] { name_collider(find(world)->value.add_shape(shape_from(shape)), collider); });
}

surefoot_status surefoot_world_add_platform(surefoot_world* world, const surefoot_shape* shape,
                                            const surefoot_path* path,
                                            surefoot_collider* collider) {
  return guarded(__func__, [&] {
    name_collider(find(world)->value.add_platform({shape_from(shape), path_from(path)}), collider);
  });
}

surefoot_status surefoot_world_remove(surefoot_world* world, surefoot_collider collider) {
  return guarded(__func__, [&] { check(find(world)->value.remove(collider_from(collider))); });
}

surefoot_status surefoot_world_set_tile(surefoot_world* world, surefoot_collider grid,
                                        int32_t column, int32_t row, uint16_t tile) {
  return guarded(__func__, [&] {
    check(find(world)->value.set_tile(collider_from(grid), column, row, tile));
  });
}

surefoot_status surefoot_world_get_tile(const surefoot_world* world, surefoot_collider grid,
                                        int32_t column, int32_t row, uint16_t* tile) {
  return guarded(__func__, [&] {
    need(tile, "tile") = take(find(world)->value.tile(collider_from(grid), column, row));
  });
}

surefoot_status surefoot_world_move_platform(surefoot_world* world, surefoot_collider platform,
                                             double x, double y) {
  return guarded(__func__, [&] {
    check(find(world)->value.move_platform(collider_from(platform), {x, y}));
  });
}

surefoot_status surefoot_world_teleport_platform(surefoot_world* world, surefoot_collider platform,
                                                 double x, double y) {
  return guarded(__func__, [&] {
    check(find(world)->value.teleport_platform(collider_from(platform), {x, y}));
  });
}

surefoot_status surefoot_world_get_platform(const surefoot_world* world, surefoot_collider platform,
                                            surefoot_platform_pose* pose) {
  return guarded(__func__, [&] {
    const PlatformPose now = take(find(world)->value.platform(collider_from(platform)));
    need(pose, "pose") = {to_c(now.position), to_c(now.previous), to_c(now.velocity)};
  });
}

surefoot_status surefoot_world_step(surefoot_world* world) {
  return guarded(__func__, [&] { find(world)->value.step(); });
}

surefoot_status surefoot_world_cast(const surefoot_world* world, const surefoot_rect* box,
                                    double dx, double dy, uint32_t kinds, uint32_t mask,
                                    surefoot_hit* hit) {
  return guarded(__func__, [&] {
    const auto found = find(world);
    const Rect from = box_from(box, "box");
    if (!std::isfinite(dx + dy)) fail(SUREFOOT_INVALID, "the displacement must be finite");
    const Filter filter = filter_from(kinds, mask);
    const Hit met = (from.min == from.max ? found->value.cast_ray(from.min, {dx, dy}, filter)
                                          : found->value.cast_box(from, {dx, dy}, filter))
                        .value_or(Hit{.fraction = 1});
    need(hit, "hit") = {to_c(met.collider), met.fraction, to_c(met.normal), to_c(met.velocity),
                        surface_to_c(met.surface)};
  });
}

surefoot_status surefoot_world_overlap(const surefoot_world* world, const surefoot_rect* box,
                                       uint32_t kinds, uint32_t mask, surefoot_overlap* found,
                                       size_t capacity, size_t* count) {
  return guarded(__func__, [&] {
    const auto searched = find(world);
    const Rect area = box_from(box, "box");
    const std::span<surefoot_overlap> out = need_array(found, capacity, "found");
    const Filter filter = filter_from(kinds, mask);
    const size_t total = searched->value.overlap(area, {}, filter);
    need(count, "count") = total;
    std::vector<Overlap> overlaps(std::min(total, out.size()));
    if (!overlaps.empty()) searched->value.overlap(area, overlaps, filter);
    std::ranges::transform(overlaps, out.begin(), [](const Overlap& each) {
      return surefoot_overlap{to_c(each.collider), surface_to_c(each.surface)};
    });
  });
}

surefoot_status surefoot_world_visit_shapes(const surefoot_world* world, const surefoot_rect* area,
                                            surefoot_shape_visitor visit, void* context) {
  return guarded(__func__, [&] {
    // A copy, so that the visitor may change or destroy the world.
    const World still = find(world)->value;
    if (visit == nullptr) fail(SUREFOOT_INVALID, "visit is null");
    std::vector<surefoot_vec2> points;
    still.visit_shapes(box_from(area, "area"), [&](ColliderId id, const Shape& shape) {
      points.resize(shape.points.size());
      std::ranges::transform(shape.points, points.begin(), [](Vec2 point) { return to_c(point); });
      const surefoot_surface surface = surface_to_c(shape.surface);
      const surefoot_shape seen{points.data(), points.size(), &surface, shape.open ? 1 : 0};
      visit(context, to_c(id), &seen);
    });
  });
}
