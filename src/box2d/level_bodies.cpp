#include "surefoot/box2d/level_bodies.hpp"

#include <cmath>
#include <numbers>
#include <string>

#include "base/text.hpp"
#include "box2d/level_data.hpp"

namespace surefoot::detail::on_box2d {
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

  return LevelBodies(std::make_unique<LevelData>(home, level, *std::move(world), std::move(ids)));
}

void LevelBodies::step() {
  data_->world->step();
  // A crate that fell for ever would leave the range of Box2D's numbers.
  const WorldSettings& settings = data_->world->settings();
  const double abyss = detail::greater(settings.fall_limit.value_or(0), data_->area.max.y) +
                       100 * settings.tile_size;
  for (std::size_t i = 0; i < data_->crates.size(); ++i) {
    if (crate_pose(i).center.y > abyss) engine::disable_body(crate(i));
  }
  data_->drive_platforms();
}

Status LevelBodies::apply(const command::SetTile& edit) {
  if (edit.grid >= data_->colliders.grids.size()) return missing("grid", edit.grid);
  Status status =
      data_->world->set_tile(data_->colliders.grids[edit.grid], edit.column, edit.row, edit.tile);
  if (!status) return status;
  data_->remake_row(edit.grid, edit.row);
  return {};
}

Status LevelBodies::apply(const command::MovePlatform& move) {
  if (Status status = check_move(*data_, move.platform, move.position); !status) return status;
  return data_->world->move_platform(data_->colliders.platforms[move.platform], move.position);
}

Status LevelBodies::apply(const command::TeleportPlatform& move) {
  if (Status status = check_move(*data_, move.platform, move.position); !status) return status;
  Status status =
      data_->world->teleport_platform(data_->colliders.platforms[move.platform], move.position);
  if (!status) return status;
  engine::set_position(data_->platforms[move.platform].body,
                       data_->platform_position(move.platform));
  return {};
}

const World& LevelBodies::world() const {
  return *data_->world;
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
