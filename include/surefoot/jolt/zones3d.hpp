#pragma once

#include <cstdint>
#include <vector>

#include "surefoot/base/result.hpp"
#include "surefoot/base/surface.hpp"

namespace JPH {
class BodyID;
class PhysicsSystem;
}  // namespace JPH

namespace surefoot {

namespace detail {
struct Zones3dAccess;
}

/// Says which sensors of your Jolt world are ladders, water, hazards and triggers. Give it to
/// characters in `Placement3d::zones`, and change it only between steps.
class Zones3d {
 public:
  /// The sensor may have any shape and may move, and must be on a layer that the characters meet.
  /// Zones of the same kind and tag count as one zone. Fails, and changes nothing, if the body is
  /// not a sensor in this world or is a zone already, or if the kind is none of the four.
  Status add(const JPH::PhysicsSystem& world, const JPH::BodyID& sensor, Kind kind,
             std::uint32_t tag = 0);
  /// Does nothing if the body is no zone.
  void remove(const JPH::BodyID& sensor);

 private:
  friend struct detail::Zones3dAccess;
  struct Entry {
    std::uint32_t body = 0;
    Kind kind = Kind::trigger;
    std::uint32_t tag = 0;
  };

  std::vector<Entry> entries_;  // Sorted by body.
};

}  // namespace surefoot
