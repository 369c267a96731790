#include "box2d/level_data.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <utility>

#include "box2d/convex_parts.hpp"

namespace surefoot::detail::on_box2d {

void LevelData::destroy(const LevelBody& made) const {
  for (const ColliderId shape : made.shapes) space->surfaces.erase(shape_key(shape));
  engine::destroy_body(made.body);
}

void LevelData::add(LevelBody& to, const Shape& shape, const auto& to_local, double density) const {
  // Nothing meets a shape that is on no layer.
  if (shape.surface.layers == 0) return;
  std::vector<Vec2> points(shape.points.size());
  std::ranges::transform(shape.points, points.begin(), to_local);
  const bool zone = shape.surface.kind > Kind::one_way;
  // Box2D 3 welds corners that are under four slops apart.
  for (const auto& part : convex_parts(points, shape.open, zone, 5 * engine::slop())) {
    const ColliderId id = box2d::collider_id(engine::add_shape(to.body, part, {density, zone}));
    to.shapes.push_back(id);
    space->surfaces[shape_key(id)] = shape.surface;
  }
}

void LevelData::add_fixed(LevelBody& to, const Shape& shape) const {
  add(to, shape, [&](Vec2 point) { return to_meters(point); });
}

LevelBody LevelData::make_fixed_body() const {
  return {engine::create_body(space->world, BodyType::fixed, {})};
}

LevelBody LevelData::make_plain_shapes() const {
  LevelBody made = make_fixed_body();
  // The world's shapes are the level's and those of its edges.
  const SharedArray<Slot>& slots = data().geometry->slots;
  for (std::uint32_t i = 0; i < slots.size(); ++i) {
    if (slots[i].role == Role::shape && !switched_shapes_.contains(i)) {
      add_fixed(made, slots[i].collider->source.shape);
    }
  }
  return made;
}

LevelBody LevelData::make_shape(std::uint32_t collider) const {
  LevelBody made = make_fixed_body();
  if (!data().switches.is_off(collider_key(collider))) {
    add_fixed(made, data().geometry->slots[collider].collider->source.shape);
  }
  return made;
}

LevelBody LevelData::make_rows(std::size_t grid, std::size_t band) const {
  const Grid& cells = grid_at(grid);
  const Rect row = cells.cells_box(0, cells.width, static_cast<int>(band));
  const double middle = (row.min.y + row.max.y) / 2;
  const Rect rows =
      grids_[grid].size() == 1 ? cells.bounds : Rect{{row.min.x, middle}, {row.max.x, middle}};
  LevelBody made = make_fixed_body();
  world->visit_shapes(rows, [&](ColliderId id, const Shape& shape) {
    if (id == colliders.grids[grid]) add_fixed(made, shape);
  });
  return made;
}

LevelBody LevelData::make_platform(std::size_t index) const {
  LevelBody made{engine::create_body(space->world, BodyType::kinematic, platform_position(index))};
  const ColliderId id = colliders.platforms[index];
  if (world->is_enabled(id)) {
    add(made, data().find(id)->collider->source.shape,
        [&](Vec2 point) { return flip_y(point, space->down()) * (1 / space->scale()); });
  }
  return made;
}

void LevelData::add_crate(const Crate& crate) {
  const Vec2 center = to_meters((crate.area.min + crate.area.max) * 0.5);
  const Vec2 half = (crate.area.max - crate.area.min) * (0.5 / space->scale()) -
                    Vec2{engine::skin(), engine::skin()};
  crates.push_back({engine::create_body(space->world, BodyType::dynamic, center)});
  add(crates.back(), {corners({-half, half})}, std::identity{}, crate.mass / (4 * half.x * half.y));
  if (!crate.pinned) return;
  engine::pin(space->world, plain_shapes_.body, crates.back().body);
  pinned_crates_.push_back(crates.size() - 1);
}

LevelData::LevelData(std::shared_ptr<SpaceData> home, const Level& level, World geometry,
                     LevelColliders ids)
    : space(std::move(home)),
      own_world(std::move(geometry)),
      colliders(std::move(ids)),
      area(bounds(level)) {
  off_.assign(data().switches.keys().begin(), data().switches.keys().end());
  for (std::size_t i = 0; i < level.shapes.size(); ++i) {
    const std::uint32_t collider = colliders.shapes[i].index;
    if (level.shapes[i].mechanism != Mechanism{}) switched_shapes_[collider] = make_shape(collider);
  }
  plain_shapes_ = make_plain_shapes();
  for (std::size_t i = 0; i < level.grids.size(); ++i) {
    const auto is_plain = [](const TileType& type) { return type.mechanism == Mechanism{}; };
    const bool plain = std::ranges::all_of(level.grids[i].types, is_plain);
    grids_.emplace_back(plain ? 1 : level.grids[i].height);
    for (std::size_t band = 0; band < grids_[i].size(); ++band)
      grids_[i][band] = make_rows(i, band);
  }
  for (std::size_t i = 0; i < level.platforms.size(); ++i) platforms.push_back(make_platform(i));
  for (const Crate& crate : level.crates) add_crate(crate);
}

LevelData::~LevelData() {
  for (const LevelBody& each : crates) destroy(each);
  for (const LevelBody& each : platforms) destroy(each);
  for (const std::vector<LevelBody>& bands : grids_) {
    for (const LevelBody& each : bands) destroy(each);
  }
  for (const auto& each : switched_shapes_) destroy(each.second);
  destroy(plain_shapes_);
}

void LevelData::drive_platforms() const {
  for (std::size_t i = 0; i < platforms.size(); ++i) {
    const PlatformPose pose = *world->platform(colliders.platforms[i]);
    // Starting each step from the timetable keeps rounding from building up.
    engine::set_position(platforms[i].body, to_meters(pose.previous));
    engine::set_velocity(platforms[i].body,
                         flip_y(pose.velocity, space->down()) * (1 / space->scale()));
  }
}

void LevelData::remake_row(std::size_t grid, int row) {
  const auto band = static_cast<std::size_t>(grids_[grid].size() == 1 ? 0 : row);
  destroy(grids_[grid][band]);
  grids_[grid][band] = make_rows(grid, band);
}

void LevelData::remake_shape(std::uint32_t collider) {
  const auto [own, is_new] = switched_shapes_.try_emplace(collider);
  if (is_new) {
    // The pivots go with the body that they were fixed to.
    destroy(plain_shapes_);
    plain_shapes_ = make_plain_shapes();
    for (const std::size_t crate : pinned_crates_) {
      engine::pin(space->world, plain_shapes_.body, crates[crate].body);
    }
  } else {
    destroy(own->second);
  }
  own->second = make_shape(collider);
}

void LevelData::follow_switches() {
  const std::span<const PartKey> off = data().switches.keys();
  if (std::ranges::equal(off, off_)) return;
  std::vector<PartKey> changed;
  std::ranges::set_symmetric_difference(off, off_, std::back_inserter(changed));
  off_.assign(off.begin(), off.end());

  for (const PartKey key : changed) {
    const ColliderId id = data().id_of(collider_of(key));
    const auto place_in = [&](const std::vector<ColliderId>& ids) {
      return static_cast<std::size_t>(std::ranges::find(ids, id) - ids.begin());
    };
    if (data().find(id)->role == Role::shape) {
      remake_shape(id.index);
    } else if (const std::size_t index = place_in(colliders.platforms); index < platforms.size()) {
      destroy(platforms[index]);
      platforms[index] = make_platform(index);
    } else if (const std::size_t grid = place_in(colliders.grids); grid < grids_.size()) {
      const PartKey first_cell = cell_key(grid_at(grid), 0, 0);
      if (key >= first_cell) {
        remake_row(grid, static_cast<int>((key - first_cell) / grid_at(grid).width));
        continue;
      }
      for (std::size_t row = 0; row < grids_[grid].size(); ++row) {
        remake_row(grid, static_cast<int>(row));
      }
    }
  }
}

}  // namespace surefoot::detail::on_box2d
