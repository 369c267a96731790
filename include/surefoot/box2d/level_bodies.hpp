#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "surefoot/box2d/space.hpp"
#include "surefoot/game/commands.hpp"
#include "surefoot/game/level.hpp"

namespace surefoot::detail::on_box2d {
struct LevelData;
}

namespace surefoot::box2d {

struct CratePose {
  Vec2 center{};
  double angle = 0;  ///< In degrees, from the x axis toward the y axis.
};

/// A level's tiles, shapes, platforms and crates as bodies in your world, which it owns: destroy it
/// before the world. Characters know their surfaces without `surface_of`. In a y-up space, the
/// level's y is negated for Box2D; the calls here all use the level's own coordinates.
class LevelBodies {
 public:
  /// Fails on bad geometry, a crate with no mass or size, or anything over 20 km from Box2D's
  /// origin, where its numbers are too coarse.
  static Result<LevelBodies> make(Space& space, const Level& level, std::uint64_t step_number = 0);

  LevelBodies(LevelBodies&& other) noexcept;
  LevelBodies& operator=(LevelBodies&& other) noexcept;
  ~LevelBodies();

  /// Gives the platforms their velocities. Call it once per step, ahead of `Space::before_step`.
  void step();

  /// They do as in a `Game`, and ignore `level`.
  Status apply(const command::SetTile& edit);
  Status apply(const command::MovePlatform& move);
  Status apply(const command::TeleportPlatform& move);

  /// The same geometry without the crates, for drawing and for the platforms' poses.
  const World& world() const;
  const LevelColliders& colliders() const;

  /// These take an index into the level's `crates`. One out of range is a mistake, and aborts.
  BodyRef crate(std::size_t index) const;
  CratePose crate_pose(std::size_t index) const;

 private:
  friend struct detail::on_box2d::Access;
  explicit LevelBodies(std::unique_ptr<detail::on_box2d::LevelData> data);

  std::unique_ptr<detail::on_box2d::LevelData> data_;
};

}  // namespace surefoot::box2d
