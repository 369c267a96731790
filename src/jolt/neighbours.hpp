#pragma once

#include "jolt/jolt.hpp"
#include "jolt/surroundings.hpp"
#include "surefoot/jolt/ability3d.hpp"
#include "surefoot/jolt/zones3d.hpp"

#include <Jolt/Core/STLLocalAllocator.h>

namespace surefoot::detail {

struct Zones3dAccess {
  static bool empty(const Zones3d& zones) { return zones.entries_.empty(); }
  static std::optional<ZoneMet3d> find(const Zones3d& zones, std::uint32_t body);
};

}  // namespace surefoot::detail

namespace surefoot::detail::on_jolt {

/// Jolt's capsule cannot be a sphere.
inline float capsule_half_axis(Capsule capsule) {
  return static_cast<float>(greater(capsule.height / 2 - capsule.radius, capsule.radius * 1e-4));
}

/// Which bodies a character meets.
struct Membership {
  JPH::PhysicsSystem* world = nullptr;
  JPH::ObjectLayer layer = 0;
  const JPH::BodyFilter* filter = nullptr;
  const JPH::Body* self = nullptr;
  const Zones3d* zones = nullptr;
  Kinds zone_kinds = 0;  ///< If there are any, it meets those zones instead of what is solid.
  bool meets_dynamic = true;
};

/// The bodies near a character, found with one visit to the broad phase.
class Neighbours final : public Surroundings {
 public:
  /// Those within `reach` of a capsule standing at `feet`, or of where a platform could push it in
  /// `seconds`.
  Neighbours(const Membership& member, Vec3 feet, Capsule capsule, Vec3 reach, double seconds = 0);

  /// From now on, each is where its velocity takes it in this time.
  void look_ahead(double seconds);
  bool any_dynamic() const { return any_dynamic_; }
  /// Calls `visit` with each dynamic body and the two corners of its bounds.
  template <class Visit>
  void each_dynamic(Visit visit) const {
    for (const Obstacle& obstacle : obstacles_) {
      if (obstacle.body->IsDynamic()) visit(*obstacle.body, obstacle.least, obstacle.most);
    }
  }
  /// The height of the highest point of the body that is touched.
  double top_of(const Touch& touch) const { return obstacles_[touch.obstacle].most.y; }

  std::optional<Hit3d> cast_ray(Vec3 from, Vec3 displacement) const;

  void touches(Vec3 feet, Capsule capsule, double margin, Touches& found) const override;
  bool is_far_from_all(Vec3 feet, Capsule capsule, double margin) const override;
  std::optional<Tread> look_down(Vec3 from, double distance) const override;
  Vec3 face_normal(const Touch& touch) const override;
  Vec3 velocity_at(const Touch& touch) const override;

 private:
  struct Obstacle {
    const JPH::Body* body;
    BodyPose pose;
    Vec3 least;  ///< The corners of its bounds.
    Vec3 most;
  };
  class Gatherer;

  void gather(const Membership& member, Vec3 center, Vec3 half);

  static constexpr std::size_t usual_count = 64;
  JPH::Array<Obstacle, JPH::STLLocalAllocator<Obstacle, usual_count>> obstacles_;
  bool any_dynamic_ = false;
};

}  // namespace surefoot::detail::on_jolt
