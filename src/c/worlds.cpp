#include <algorithm>
#include <array>
#include <vector>

#include "c/geometry.hpp"
#include "c/handles.hpp"

using namespace surefoot;
using namespace surefoot::c;

namespace {

std::optional<Hit> cast(const World& world, const surefoot_rect* box, double dx, double dy,
                        const Filter& filter) {
  const Rect from = box_from(box, "box");
  const Vec2 way = need_vector(dx, dy, "the displacement");
  return from.min == from.max ? world.cast_ray(from.min, way, filter)
                              : world.cast_box(from, way, filter);
}

void refuse_mechanism(bool has_one) {
  if (has_one)
    fail(SUREFOOT_INVALID,
         "only a game runs flags, stomps, and ground that crumbles or breaks; add this to a level");
}

surefoot_platform_pose pose_to_c(const PlatformPose& pose) {
  return {to_c(pose.position), to_c(pose.previous), to_c(pose.velocity)};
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
    name_collider(find(world)->write().add_tiles(grid_from(need(tiles, "tiles"))), collider);
  });
}

surefoot_status surefoot_world_add_shape(surefoot_world* world, const surefoot_shape* shape,
                                         surefoot_collider* collider) {
  return guarded(__func__, [&] {
    name_collider(find(world)->write().add_shape(shape_from(shape)), collider);
  });
}

surefoot_status surefoot_world_add_platform(surefoot_world* world, const surefoot_shape* shape,
                                            const surefoot_path* path,
                                            surefoot_collider* collider) {
  return guarded(__func__, [&] {
    name_collider(find(world)->write().add_platform({shape_from(shape), path_from(path)}),
                  collider);
  });
}

surefoot_status surefoot_world_add_tile_map(surefoot_world* world, const surefoot_tile_map* map,
                                            surefoot_collider* collider) {
  return guarded(__func__, [&] {
    const TileGrid grid = grid_from(need_sized(map, "map"));
    for (const TileType& type : grid.types) refuse_mechanism(type.mechanism != Mechanism{});
    name_collider(find(world)->write().add_tiles(grid), collider);
  });
}

surefoot_status surefoot_world_add_piece(surefoot_world* world, const surefoot_piece* piece,
                                         surefoot_collider* collider) {
  return guarded(__func__, [&] {
    const auto found = find(world);
    const auto made = piece_from(need_sized(piece, "piece"));
    if (const auto* shape = std::get_if<Shape>(&made)) {
      refuse_mechanism(shape->mechanism != Mechanism{});
      return name_collider(found->write().add_shape(*shape), collider);
    }
    const auto& platform = std::get<Platform>(made);
    refuse_mechanism(platform.shape.mechanism != Mechanism{} || !platform.moves_when.empty());
    name_collider(found->write().add_platform(platform), collider);
  });
}

surefoot_status surefoot_world_add_crate(surefoot_world* world, const surefoot_rect* area,
                                         const surefoot_surface* surface,
                                         surefoot_collider* collider) {
  return guarded(__func__, [&] {
    name_collider(find(world)->write().add_crate(box_from(area, "area"), surface_from(surface)),
                  collider);
  });
}

surefoot_status surefoot_world_set_enabled(surefoot_world* world, surefoot_collider collider,
                                           int32_t enabled) {
  return guarded(__func__, [&] {
    check(find(world)->write().set_enabled(collider_from(collider), enabled != 0));
  });
}

surefoot_status surefoot_world_is_enabled(const surefoot_world* world, surefoot_collider collider,
                                          int32_t column, int32_t row, int32_t* enabled) {
  return guarded(__func__, [&] {
    const auto found = find(world);
    const World& now = found->read();
    const ColliderId id = collider_from(collider);
    if (!now.contains(id)) fail(SUREFOOT_STALE_HANDLE, "the collider is not in this world");
    const bool whole = column == -1 && row == -1;
    if (!whole) take(now.tile(id, column, row));
    need(enabled, "enabled") =
        flag_to_c(whole ? now.is_enabled(id) : now.is_enabled(id, column, row));
  });
}

surefoot_status surefoot_world_remove(surefoot_world* world, surefoot_collider collider) {
  return guarded(__func__, [&] { check(find(world)->write().remove(collider_from(collider))); });
}

surefoot_status surefoot_world_set_tile(surefoot_world* world, surefoot_collider grid,
                                        int32_t column, int32_t row, uint16_t tile) {
  return guarded(__func__, [&] {
    check(find(world)->write().set_tile(collider_from(grid), column, row, tile));
  });
}

surefoot_status surefoot_world_get_tile(const surefoot_world* world, surefoot_collider grid,
                                        int32_t column, int32_t row, uint16_t* tile) {
  return guarded(__func__, [&] {
    need(tile, "tile") = take(find(world)->read().tile(collider_from(grid), column, row));
  });
}

surefoot_status surefoot_world_move_platform(surefoot_world* world, surefoot_collider platform,
                                             double x, double y) {
  return guarded(__func__, [&] {
    check(find(world)->write().move_platform(collider_from(platform), {x, y}));
  });
}

surefoot_status surefoot_world_teleport_platform(surefoot_world* world, surefoot_collider platform,
                                                 double x, double y) {
  return guarded(__func__, [&] {
    check(find(world)->write().teleport_platform(collider_from(platform), {x, y}));
  });
}

surefoot_status surefoot_world_get_platform(const surefoot_world* world, surefoot_collider platform,
                                            surefoot_platform_pose* pose) {
  return guarded(__func__, [&] {
    need(pose, "pose") = pose_to_c(take(find(world)->read().platform(collider_from(platform))));
  });
}

surefoot_status surefoot_world_turn_platform(surefoot_world* world, surefoot_collider platform,
                                             double degrees) {
  return guarded(__func__, [&] {
    check(find(world)->write().turn_platform(collider_from(platform), degrees));
  });
}

surefoot_status surefoot_world_get_platform_details(const surefoot_world* world,
                                                    surefoot_collider platform,
                                                    surefoot_platform_details* details) {
  return guarded(__func__, [&] {
    const PlatformPose now = take(find(world)->read().platform(collider_from(platform)));
    need_sized(details, "details") = {sizeof *details, pose_to_c(now), now.degrees,
                                      now.previous_degrees, to_c(now.pivot)};
  });
}

surefoot_status surefoot_world_get_body(const surefoot_world* world, surefoot_collider body,
                                        surefoot_body_pose* pose) {
  return guarded(__func__, [&] {
    const BodyPose now = take(find(world)->read().body(collider_from(body)));
    need_sized(pose, "pose") = {sizeof *pose,    flag_to_c(now.present), to_c(now.bounds),
                                to_c(now.moved), to_c(now.holder),       to_c(now.load)};
  });
}

surefoot_status surefoot_world_get_info(const surefoot_world* world, surefoot_world_info* info) {
  return guarded(__func__, [&] {
    const auto found = find(world);
    const WorldSettings& settings = found->read().settings();
    need_sized(info, "info") = {sizeof *info, flag_to_c(settings.y_up), settings.tile_size,
                                settings.step_rate, found->read().step_number()};
  });
}

surefoot_status surefoot_world_set_step_number(surefoot_world* world, uint64_t step_number) {
  return guarded(__func__, [&] { find(world)->write().set_step_number(step_number); });
}

surefoot_status surefoot_world_step(surefoot_world* world) {
  return guarded(__func__, [&] { find(world)->write().step(); });
}

surefoot_status surefoot_world_cast(const surefoot_world* world, const surefoot_rect* box,
                                    double dx, double dy, uint32_t kinds, uint32_t mask,
                                    surefoot_hit* hit) {
  return guarded(__func__, [&] {
    const std::optional<Hit> met =
        cast(find(world)->read(), box, dx, dy, {kinds_from(kinds), mask});
    need(hit, "hit") = to_c(met).hit;
  });
}

surefoot_status surefoot_world_cast_details(const surefoot_world* world, const surefoot_rect* box,
                                            double dx, double dy, uint32_t kinds, uint32_t mask,
                                            surefoot_collider ignore,
                                            surefoot_hit_details* details) {
  return guarded(__func__, [&] {
    const Filter filter{kinds_from(kinds), mask, collider_from(ignore)};
    need_sized(details, "details") = to_c(cast(find(world)->read(), box, dx, dy, filter));
  });
}

surefoot_status surefoot_world_overlap(const surefoot_world* world, const surefoot_rect* box,
                                       uint32_t kinds, uint32_t mask, surefoot_overlap* found,
                                       size_t capacity, size_t* count) {
  return guarded(__func__, [&] {
    const auto searched = find(world);
    const Rect area = box_from(box, "box");
    const std::span<surefoot_overlap> out = need_array(found, capacity, "found");
    const Filter filter{kinds_from(kinds), mask};
    const size_t total = searched->read().overlap(area, {}, filter);
    need(count, "count") = total;
    // A short list stays on the stack, so that the usual query allocates nothing.
    std::array<Overlap, 16> few;
    const size_t kept = std::min(total, out.size());
    std::vector<Overlap> many(kept > few.size() ? kept : 0);
    const std::span<Overlap> overlaps = many.empty() ? std::span(few).first(kept) : std::span(many);
    if (!overlaps.empty()) searched->read().overlap(area, overlaps, filter);
    std::ranges::transform(overlaps, out.begin(), [](const Overlap& each) {
      return surefoot_overlap{to_c(each.collider), to_c(each.surface)};
    });
  });
}

surefoot_status surefoot_world_visit_shapes(const surefoot_world* world, const surefoot_rect* area,
                                            surefoot_shape_visitor visit, void* context) {
  return guarded(__func__, [&] {
    // A copy, so that the visitor may change or destroy the world.
    const World still = find(world)->read();
    if (visit == nullptr) fail(SUREFOOT_INVALID, "visit is null");
    std::vector<surefoot_vec2> points;
    still.visit_shapes(box_from(area, "area"), [&](ColliderId id, const Shape& shape) {
      points.resize(shape.points.size());
      std::ranges::transform(shape.points, points.begin(), [](Vec2 point) { return to_c(point); });
      const surefoot_surface surface = to_c(shape.surface);
      const surefoot_shape seen{points.data(), points.size(), &surface, shape.open ? 1 : 0};
      visit(context, to_c(id), &seen);
    });
  });
}
