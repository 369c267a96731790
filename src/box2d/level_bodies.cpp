#include "surefoot/box2d/level_bodies.hpp"

#include <algorithm>
#include <numbers>
#include <string>

#include "base/text.hpp"
#include "box2d/convex_parts.hpp"
#include "box2d/space_data.hpp"
#include "world/piece.hpp"

namespace surefoot::detail::on_box2d {

/// A body that the level made, with the shapes whose surfaces the space knows.
struct LevelBody {
  BodyRef body{};
  std::vector<ColliderId> shapes{};
};

struct LevelData {
  LevelData(std::shared_ptr<SpaceData> home, World geometry, LevelColliders ids, const Rect& extent)
      : space(std::move(home)),
        world(std::move(geometry)),
        colliders(std::move(ids)),
        area(extent) {}
  LevelData(const LevelData&) = delete;
  LevelData& operator=(const LevelData&) = delete;
  ~LevelData() {
    for (const std::vector<LevelBody>* list : {&crates, &platforms, &grids, &fixed}) {
      for (const LevelBody& each : *list) destroy(each);
    }
  }

  std::shared_ptr<SpaceData> space;
  World world;
  LevelColliders colliders;
  Rect area;
  std::vector<LevelBody> fixed;  ///< One, with the level's shapes and the seesaws' pivots.
  std::vector<LevelBody> grids;
  std::vector<LevelBody> platforms;
  std::vector<LevelBody> crates;

  Vec2 to_meters(Vec2 point) const { return space->to_meters(flip_y(point, space->down())); }
  Vec2 platform_position(std::size_t index) const {
    return to_meters(world.platform(colliders.platforms[index])->position);
  }

  void destroy(const LevelBody& made) const {
    for (const ColliderId shape : made.shapes) space->surfaces.erase(shape_key(shape));
    engine::destroy_body(made.body);
  }

  /// `to_local` takes the shape's points to the body's coordinates.
  void add(LevelBody& to, const Shape& shape, const auto& to_local, double density = 0) const {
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

  LevelBody make_grid(std::size_t index) const {
    LevelBody made{engine::create_body(space->world, BodyType::fixed, {})};
    world.visit_shapes(area, [&](ColliderId id, const Shape& shape) {
      if (id != colliders.grids[index]) return;
      add(made, shape, [&](Vec2 point) { return to_meters(point); });
    });
    return made;
  }

  void add_platform(std::size_t index, const Shape& shape) {
    platforms.push_back(
        {engine::create_body(space->world, BodyType::kinematic, platform_position(index))});
    add(platforms.back(), shape,
        [&](Vec2 point) { return flip_y(point, space->down()) * (1 / space->scale()); });
  }

  void add_crate(const Crate& crate) {
    const Vec2 center = to_meters((crate.area.min + crate.area.max) * 0.5);
    const Vec2 half = (crate.area.max - crate.area.min) * (0.5 / space->scale()) -
                      Vec2{engine::skin(), engine::skin()};
    crates.push_back({engine::create_body(space->world, BodyType::dynamic, center)});
    add(crates.back(), {corners({-half, half})}, std::identity{},
        crate.mass / (4 * half.x * half.y));
    if (crate.pinned) engine::pin(space->world, fixed.front().body, crates.back().body);
  }
};

namespace {

Status check_crates(const SpaceData& space, const Level& level) {
  for (std::size_t i = 0; i < level.crates.size(); ++i) {
    const Crate& crate = level.crates[i];
    const Vec2 size = crate.area.max - crate.area.min;
    const std::string place = "crate " + std::to_string(i) + ": ";
    if (!(crate.mass >= 1e-3 && crate.mass <= 1e6)) {
      return invalid(place + "its mass must be from 0.001 to 1e+06, not " + brief_text(crate.mass));
    }
    const double least_size = detail::on_box2d::slops::least_crate_size * space.slop;
    if (!(size.x >= least_size && size.y >= least_size)) {
      return invalid(place + "on Box2D it must be at least " + brief_text(least_size) + " across");
    }
  }
  return {};
}

Error missing(const char* noun, std::uint32_t index) {
  return {ErrorCode::not_found, std::string("there is no ") + noun + " " + std::to_string(index)};
}

Status check_move(const LevelData& level, std::uint32_t platform, Vec2 position) {
  if (platform >= level.platforms.size()) return missing("platform", platform);
  return level.space->check_reach(flip_y(position, level.space->down()));
}

}  // namespace
}  // namespace surefoot::detail::on_box2d

namespace surefoot::box2d {

using namespace detail::on_box2d;

LevelBodies::LevelBodies(std::unique_ptr<LevelData> data) : data_(std::move(data)) {}
LevelBodies::LevelBodies(LevelBodies&& other) noexcept = default;
LevelBodies& LevelBodies::operator=(LevelBodies&& other) noexcept = default;
LevelBodies::~LevelBodies() = default;

Result<LevelBodies> LevelBodies::make(Space& space, const Level& level, std::uint64_t step_number) {
  const std::shared_ptr<SpaceData>& home = Access::data(space);
  LevelColliders ids;
  Result<World> world = make_world(level, home->settings.step_rate, &ids);
  if (!world) return world.error();
  world->set_step_number(step_number);
  if (Status status = check_crates(*home, level); !status) return status.error();
  const Rect area = bounds(level);
  for (const Vec2 corner : {area.min, area.max}) {
    const Status near_enough = home->check_reach(detail::flip_y(corner, home->down()));
    if (!near_enough) return near_enough.error();
  }

  auto data = std::make_unique<LevelData>(home, *std::move(world), std::move(ids), area);
  data->fixed.push_back({engine::create_body(home->world, BodyType::fixed, {})});
  for (const Shape& shape : level.shapes) {
    data->add(data->fixed.front(), shape, [&](Vec2 point) { return data->to_meters(point); });
  }
  for (std::size_t i = 0; i < level.grids.size(); ++i) data->grids.push_back(data->make_grid(i));
  for (std::size_t i = 0; i < level.platforms.size(); ++i) {
    data->add_platform(i, level.platforms[i].shape);
  }
  for (const Crate& crate : level.crates) data->add_crate(crate);
  return LevelBodies(std::move(data));
}

void LevelBodies::step() {
  data_->world.step();
  // A crate that fell for ever would leave the range of Box2D's numbers.
  const WorldSettings& settings = data_->world.settings();
  const double abyss = detail::greater(settings.fall_limit.value_or(0), data_->area.max.y) +
                       100 * settings.tile_size;
  for (std::size_t i = 0; i < data_->crates.size(); ++i) {
    if (crate_pose(i).center.y > abyss) engine::disable_body(crate(i));
  }
  for (std::size_t i = 0; i < data_->platforms.size(); ++i) {
    const BodyRef body = data_->platforms[i].body;
    const PlatformPose pose = *data_->world.platform(data_->colliders.platforms[i]);
    // Starting each step from the timetable keeps rounding from building up.
    engine::set_position(body, data_->to_meters(pose.previous));
    engine::set_velocity(
        body, detail::flip_y(pose.velocity, data_->space->down()) * (1 / data_->space->scale()));
  }
}

Status LevelBodies::apply(const command::SetTile& edit) {
  if (edit.grid >= data_->grids.size()) return missing("grid", edit.grid);
  Status status =
      data_->world.set_tile(data_->colliders.grids[edit.grid], edit.column, edit.row, edit.tile);
  if (!status) return status;
  data_->destroy(data_->grids[edit.grid]);
  data_->grids[edit.grid] = data_->make_grid(edit.grid);
  return {};
}

Status LevelBodies::apply(const command::MovePlatform& move) {
  if (Status status = check_move(*data_, move.platform, move.position); !status) return status;
  return data_->world.move_platform(data_->colliders.platforms[move.platform], move.position);
}

Status LevelBodies::apply(const command::TeleportPlatform& move) {
  if (Status status = check_move(*data_, move.platform, move.position); !status) return status;
  Status status =
      data_->world.teleport_platform(data_->colliders.platforms[move.platform], move.position);
  if (!status) return status;
  engine::set_position(data_->platforms[move.platform].body,
                       data_->platform_position(move.platform));
  return {};
}

const World& LevelBodies::world() const {
  return data_->world;
}

const LevelColliders& LevelBodies::colliders() const {
  return data_->colliders;
}

BodyRef LevelBodies::crate(std::size_t index) const {
  detail::expect(index < data_->crates.size(), "no such crate");
  return data_->crates[index].body;
}

CratePose LevelBodies::crate_pose(std::size_t index) const {
  const Pose pose = engine::motion(crate(index)).pose;
  const double down = data_->space->down();
  return {detail::flip_y(data_->space->from_meters(pose.position), down),
          std::atan2(pose.axis.y * down, pose.axis.x) * (180 / std::numbers::pi)};
}

}  // namespace surefoot::box2d
