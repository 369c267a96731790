#pragma once

#include <vector>

#include "playground/draw/canvas.hpp"

namespace surefoot::playground {

/// Dust, sparks and ripples, in tiles. The same calls always give the same picture.
class Particles {
 public:
  void dust(Vec2 at, Vec2 drift, int count, Paint paint);
  void sparks(Vec2 at, int count, double speed, Paint paint);
  void ripple(Vec2 at, double radius, Paint paint);

  void advance(double seconds);
  void draw(Canvas& canvas) const;
  void clear() { particles_.clear(); }

 private:
  enum class Type : std::uint8_t { dust, spark, ripple };
  struct Particle {
    Type type;
    Vec2 at;
    Vec2 velocity;
    double size;
    double lifetime;
    Paint paint;
    double age = 0;
  };

  double chance();

  std::vector<Particle> particles_;
  int draws_ = 0;
};

}  // namespace surefoot::playground
