#pragma once

#include <gtest/gtest.h>

#include <memory>
#include <ostream>
#include <vector>

#include "jolt/shapes.hpp"
#include "surefoot/jolt/game3d.hpp"

namespace surefoot {

inline void PrintTo(const Vec3& v, std::ostream* out) {
  *out << "(" << v.x << ", " << v.y << ", " << v.z << ")";
}

}  // namespace surefoot

namespace surefoot::test3d {

/// An 80 kg capsule of 0.6 by 1.8 m, with instant steering at 5 m/s, and a 1 m jump under 20 m/s^2.
Tuning plain(double step_rate = 60);
Tuning acrobat();

class Scene {
 public:
  explicit Scene(const Level3d& level, const Tuning& tuning = plain());

  Events step(Buttons held = 0) { return game_->step({.held = held}); }
  void run(int steps, Buttons held = 0);
  /// Steps until the action comes, and returns false if it has not within ten seconds.
  bool reaches(Action action, Buttons held = 0);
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
