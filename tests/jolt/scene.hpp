#pragma once

#include <gtest/gtest.h>

#include <memory>
#include <ostream>
#include <vector>

#include "surefoot/jolt/game3d.hpp"

namespace surefoot {

inline void PrintTo(const Vec3& v, std::ostream* out) {
  *out << "(" << v.x << ", " << v.y << ", " << v.z << ")";
}

}  // namespace surefoot

namespace surefoot::test3d {

/// An 80 kg capsule of 0.6 by 1.8 m, with instant steering at 5 m/s, and a 1 m jump under 20 m/s^2.
Tuning plain(double step_rate = 60);

Box3d block(Vec3 least, Vec3 most);
/// 200 m square, with its top at 0.
Box3d ground();
/// Rises toward -z from a level edge through `foot`. Its face is `length` long.
Box3d ramp(Vec3 foot, double degrees, double length);
/// 0.5 m thick and 4 m high, with its face along the line and the body on its right.
Box3d wall(Vec3 from, Vec3 to);
/// Each step is 40 m wide. They rise toward -z from z = 0 to a landing.
std::vector<Box3d> stairs(int count, double rise, double run);
/// Back and forth between two centres.
Platform3d shuttle(Vec3 size, Vec3 from, Vec3 to, double speed);

/// The same level with its fixed boxes as one triangle mesh.
Level3d meshed(Level3d level);
/// The level as it is, and meshed.
std::vector<Level3d> both_forms(const Level3d& level);

double distance(Vec3 a, Vec3 b);
double radians(double degrees);

class Scene {
 public:
  explicit Scene(const Level3d& level, const Tuning& tuning = plain());

  Events step(Buttons held = 0) { return game_->step({.held = held}); }
  void run(int steps, Buttons held = 0);
  /// Holds jump until it lands, and gives the greatest height above the take-off.
  double jump(Buttons held = 0);

  const Character3dState& now() const { return game_->state(); }
  Vec3 feet() const { return now().position; }
  bool grounded() const { return now().ground.on; }
  Vec3 box(std::size_t index) const { return game_->box(index, 1).center; }
  Vec3 platform(std::size_t index = 0) const { return game_->platform(index, 1).center; }
  Game3d* operator->() const { return game_.get(); }

 private:
  std::unique_ptr<Game3d> game_;
};

}  // namespace surefoot::test3d
