#include <algorithm>
#include <array>

#include "world/view.hpp"
#include "world/visit.hpp"

namespace surefoot {
namespace detail {
namespace {

bool usable(const Rect& box) {
  return finite(box.max - box.min) && box.min.x <= box.max.x && box.min.y <= box.max.y;
}

/// Runs `query` on the world as the filter shows it.
template <class Query>
auto with_view(const WorldData& world, const Filter& filter, Query&& query) {
  View view(world, world.down, filter.mask, filter.kinds);
  if (world.find(filter.ignore) != nullptr) view.self = filter.ignore.index;
  return query(view);
}

void draw_tiles(const WorldData& world, const Grid& grid, const Rect& area,
                const std::function<void(ColliderId, const Shape&)>& draw) {
  Shape shape;
  const auto draw_in = [&](const Rect& box, std::span<const Vec2> outline) {
    shape.points.clear();
    for (const Vec2 point : outline) {
      shape.points.push_back({box.min.x + point.x * (box.max.x - box.min.x),
                              (box.min.y + point.y * (box.max.y - box.min.y)) * world.down});
    }
    draw(world.id_of(grid.collider), shape);
  };
  static constexpr std::array<Vec2, 4> whole{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
  visit_present_runs(world.switches, grid, grid.span_of(area),
                     [&](TileId tile, int first, int end, int row) {
                       const TileType& type = grid.type(tile).source;
                       shape.surface = type.surface;
                       shape.mechanism = type.mechanism;
                       if (type.outlines.empty()) {
                         const std::size_t count = type.surface.kind == Kind::one_way ? 2 : 4;
                         draw_in(grid.cells_box(first, end, row), std::span(whole).first(count));
                       }
                       for (const std::vector<Vec2>& outline : type.outlines) {
                         for (int column = first; column < end; ++column) {
                           draw_in(grid.cells_box(column, column + 1, row), outline);
                         }
                       }
                     });
}

}  // namespace
}  // namespace detail

std::optional<Hit> World::cast_ray(Vec2 from, Vec2 displacement, const Filter& filter) const {
  using namespace detail;
  if (!finite(from + displacement)) return {};
  return with_view(*data_, filter, [&](View& view) {
    const SweepHit touch =
        view.cast_ray(flip_y(from, data_->down), flip_y(displacement, data_->down));
    return touch ? std::optional(view.to_hit(touch)) : std::nullopt;
  });
}

std::optional<Hit> World::cast_box(const Rect& box, Vec2 displacement, const Filter& filter) const {
  using namespace detail;
  if (!usable(box) || !finite(box.max + displacement)) return {};
  return with_view(*data_, filter, [&](View& view) {
    const SweepHit touch =
        view.sweep(box_of(flip_y(box, data_->down)), flip_y(displacement, data_->down));
    return touch ? std::optional(view.to_hit(touch)) : std::nullopt;
  });
}

std::size_t World::overlap(const Rect& box, std::span<Overlap> found, const Filter& filter) const {
  using namespace detail;
  if (!usable(box)) return 0;
  // A surface's address tells tile types apart. They are taken in order, a batch at a time, which
  // drops repeats without allocating.
  using Key = std::pair<std::uint32_t, const Surface*>;
  const auto before = [](const Key& a, const Key& b) {
    return a.first != b.first ? a.first < b.first : std::less{}(a.second, b.second);
  };
  return with_view(*data_, filter, [&](View& view) {
    std::array<Key, 128> batch{};
    std::size_t total = 0;
    for (Key done{0, nullptr};; done = batch.back()) {
      Key* end = batch.data();
      Key* const limit = batch.data() + batch.size();
      const auto collect = [&](const Piece& piece) {
        const Key key{piece.collider, piece.surface};
        Key* place = std::lower_bound(batch.data(), end, key, before);
        if (piece.kind != piece.surface->kind || !before(done, key) || place == limit ||
            (place != end && *place == key)) {
          return;
        }
        if (end != limit) ++end;
        std::move_backward(place, end - 1, end);
        *place = key;
      };
      view.visit_overlapping(box_of(flip_y(box, data_->down)), filter.kinds, PieceVisitor(collect));
      for (const Key* key = batch.data(); key != end; ++key, ++total) {
        if (total < found.size()) found[total] = {data_->id_of(key->first), *key->second};
      }
      if (end != limit) return total;
    }
  });
}

void World::visit_shapes(const Rect& area,
                         const std::function<void(ColliderId, const Shape&)>& draw) const {
  using namespace detail;
  if (!usable(area)) return;
  const WorldData& world = *data_;
  const Rect stored = flip_y(area, world.down);
  visit_grids(world, stored, [&](const Grid& grid) { draw_tiles(world, grid, stored, draw); });

  std::vector<std::uint32_t> colliders;
  const auto collect = [&](SpatialIndex::Item item) { colliders.push_back(item.collider); };
  world.geometry->pieces.query(stored, collect);
  world.geometry->interiors.query(stored, collect);
  visit_platforms(world, stored, [&](std::uint32_t collider) { colliders.push_back(collider); });
  std::sort(colliders.begin(), colliders.end());
  colliders.erase(std::unique(colliders.begin(), colliders.end()), colliders.end());
  for (const std::uint32_t collider : colliders) {
    if (world.switches.is_off(collider_key(collider))) continue;
    const Slot& slot = world.geometry->slots[collider];
    Shape shape = slot.collider->source.shape;
    const Vec2 at = flip_y(world.pose_of(slot).position, world.down);
    for (Vec2& point : shape.points) point = point + at;
    if (const std::optional<Rotor>& rotor = slot.collider->rotor) {
      const WorldData::Turn turn = world.turn_of(slot);
      const Rotation rotation(turn.degrees);
      for (std::size_t i = 0; i < shape.points.size(); ++i) {
        shape.points[i] = flip_y(turn.hub + rotation(rotor->points[i]), world.down);
      }
    }
    if (slot.role == Role::character) {
      if (world.driven[slot.place].body.absent) continue;
      shape.points = corners(flip_y(world.driven[slot.place].character_box(), world.down));
    }
    draw(world.id_of(collider), shape);
  }
}

}  // namespace surefoot
