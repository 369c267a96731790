#pragma once

#include <memory>

#include "jolt/jolt.hpp"

namespace surefoot::detail::on_jolt {

/// A Jolt world for those who have none. Making one sets Jolt up, unless that has been done.
class OwnWorld {
 public:
  /// Object layers, and broad phase layers too.
  enum Layer : std::uint8_t {
    fixed,
    moving,
    crowd,  ///< Meets the others, but not itself.
  };

  /// With `threads` at 1 it uses only the caller's.
  OwnWorld(std::size_t fixed_bodies, std::size_t moving_bodies, int threads = 1);
  OwnWorld(const OwnWorld&) = delete;
  OwnWorld& operator=(const OwnWorld&) = delete;
  ~OwnWorld();

  JPH::PhysicsSystem& system() const;
  void update(double seconds, int collision_steps = 1);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace surefoot::detail::on_jolt
