#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "box2d/space_data.hpp"
#include "surefoot/game/level.hpp"
#include "world/world_data.hpp"

// A level's Box2D bodies mirror a `World`, which says where its platforms are and which of its
// parts are switched off.
namespace surefoot::detail::on_box2d {

/// A body that the level made, with the shapes whose surfaces the space knows.
struct LevelBody {
  BodyRef body{};
  std::vector<ColliderId> shapes{};
};

struct LevelData {
  LevelData(std::shared_ptr<SpaceData> home, const Level& level, World geometry,
            LevelColliders ids);
  LevelData(const LevelData&) = delete;
  LevelData& operator=(const LevelData&) = delete;
  ~LevelData();

  std::shared_ptr<SpaceData> space;
  World own_world;
  World* world = &own_world;  ///< A game points this at its own world of the same level.
  LevelColliders colliders;
  Rect area;
  std::vector<LevelBody> platforms;
  std::vector<LevelBody> crates;

  Vec2 to_meters(Vec2 point) const { return space->to_meters(flip_y(point, space->down())); }
  Vec2 platform_position(std::size_t index) const {
    return to_meters(world->platform(colliders.platforms[index])->position);
  }

  /// Gives the platforms the velocities of the world's last step.
  void drive_platforms() const;
  /// Rebuilds the bodies of whatever has been switched on or off since the last call.
  void follow_switches();
  /// Rebuilds the body that holds this row of a grid.
  void remake_row(std::size_t grid, int row);

 private:
  void destroy(const LevelBody& made) const;
  /// `to_local` takes the shape's points to the body's coordinates.
  void add(LevelBody& to, const Shape& shape, const auto& to_local, double density = 0) const;
  void add_fixed(LevelBody& to, const Shape& shape) const;
  LevelBody make_fixed_body() const;
  LevelBody make_plain_shapes() const;
  LevelBody make_shape(std::uint32_t collider) const;
  LevelBody make_rows(std::size_t grid, std::size_t band) const;
  LevelBody make_platform(std::size_t index) const;
  void add_crate(const Crate& crate);
  void remake_shape(std::uint32_t collider);
  const WorldData& data() const { return WorldAccess::data(*world); }
  const Grid& grid_at(std::size_t index) const {
    return *(*data().grids)[data().find(colliders.grids[index])->place];
  }

  LevelBody plain_shapes_;  ///< All the shapes that have no body of their own.
  std::map<std::uint32_t, LevelBody> switched_shapes_;
  /// A grid with mechanisms has a body for each row, so that a change rebuilds little. Any other
  /// has one body.
  std::vector<std::vector<LevelBody>> grids_;
  std::vector<std::size_t> pinned_crates_;
  std::vector<PartKey> off_;
};

}  // namespace surefoot::detail::on_box2d
