#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "surefoot/base/path.hpp"
#include "surefoot/base/result.hpp"
#include "surefoot/game/level3d.hpp"
#include "surefoot/jolt/zones3d.hpp"

namespace JPH {
class BodyID;
class PhysicsSystem;
}  // namespace JPH

namespace surefoot {

/// Gives your kinematic body the velocity that takes it along the timetable during step number
/// `step`, counted from 0. Call it before the characters' `before_step`. It keeps no state, so it
/// needs no saving. Any other kind of body is left alone.
void drive_platform(JPH::PhysicsSystem& world, const JPH::BodyID& body, const Timetable& timetable,
                    std::uint64_t step, double step_rate, double spin_degrees_per_second = 0);

/// Your `JPH::ObjectLayer`s.
struct LevelLayers3d {
  std::uint32_t fixed = 0;
  std::uint32_t moving = 1;  ///< For crates and platforms.
};

/// The bodies of a level in your world, which is in metres and must outlive them.
class LevelBodies3d {
 public:
  /// Fails, and adds nothing, if the level is not valid or the world is full.
  static Result<LevelBodies3d> make(JPH::PhysicsSystem& world, const Level3d& level,
                                    LevelLayers3d layers = {});

  LevelBodies3d(LevelBodies3d&& other) noexcept = default;
  LevelBodies3d& operator=(LevelBodies3d&& other) noexcept;
  ~LevelBodies3d();  ///< Removes and destroys the bodies.

  /// `drive_platform` for each.
  void drive_platforms(std::uint64_t step, double step_rate) const;

  /// By their indices in the level. One out of range is a mistake, and aborts.
  JPH::BodyID box(std::size_t index) const;
  JPH::BodyID platform(std::size_t index) const;
  /// The level's zones, for `Placement3d::zones`. You may add your own. It stays where it is when
  /// these bodies are moved.
  Zones3d& zones() const { return *zones_; }

 private:
  struct Route {
    Timetable timetable;
    double spin;
  };

  explicit LevelBodies3d(JPH::PhysicsSystem& world) : world_(&world) {}

  JPH::PhysicsSystem* world_;
  std::vector<std::uint32_t> bodies_;  // The platforms, the boxes, the meshes, then the zones.
  std::vector<Route> routes_;
  std::unique_ptr<Zones3d> zones_ = std::make_unique<Zones3d>();
};

}  // namespace surefoot
