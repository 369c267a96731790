#pragma once

#include <cmath>
#include <span>

#include "surefoot/character/character.hpp"
#include "surefoot/character/measure.hpp"

namespace surefoot::detail {

/// Where tunings are measured: worlds of a few boxes, with the floor's top at y = 0.
struct TestGround {
  /// In tiles. It is well inside the limit on coordinates.
  static constexpr double extent = 100'000;

  Motor motor;

  const Tuning& tuning() const { return motor.tuning(); }
  double far() const { return extent * tuning().tile_size; }
  int steps(double seconds) const {
    return static_cast<int>(std::lround(seconds * tuning().step_rate));
  }
  int patience() const { return steps(60); }

  World world(std::span<const Rect> boxes) const;
  World level_floor() const;
  /// On the ground and at rest, with wall moves vetoed.
  Character stand(const World& world, double x) const;
  /// Holds the buttons until the speed is steady, and returns the speed of each step. The floor is
  /// a treadmill: a runner who nears its end is put back at x = 0, and `skipped` gains the way.
  std::vector<double> hold(const World& world, Character& character, Buttons held,
                           double* skipped = nullptr) const;
};

void move_across(Character& character, double x);

MeasuredLimit widest_gap(const TestGround& ground, const MeasuredJump& jump);
MeasuredLimit highest_ledge(const TestGround& ground, const MeasuredJump& jump);

}  // namespace surefoot::detail
