#pragma once

#include <array>

#include "playground/art/particles.hpp"
#include "playground/art/poses.hpp"
#include "playground/scenes/moment.hpp"
#include "surefoot/game/animation.hpp"

namespace surefoot::playground {

/// The animated figure of a character. Its legs follow the animator's lower track, and its torso
/// and arms the upper.
class Hero {
 public:
  Hero(const AnimationStyle& style, Role role) : animator_(style), role_(role) {}

  /// After each step: chooses clips and kicks up dust.
  void step(const Actor& actor, const Input& input, double tile_size, Particles& particles);
  /// Each frame.
  void animate(const Actor& actor, double tile_size, double alpha, double seconds);
  /// The next frame takes its pose at once.
  void cut() { cut_ = true; }
  void draw(Canvas& canvas) const;

  /// As of the last `animate`, in tiles.
  Vec2 feet() const { return feet_; }
  Vec2 chest() const { return place({0, 0.45}); }

 private:
  /// From body heights, forward and up from the feet, to tiles.
  Vec2 place(Vec2 local) const;
  Vec2 on_torso(Vec2 from_hip) const;
  Paint dyed(Paint paint) const;
  void raise_dust(const Actor& actor, double tile_size, Particles& particles);
  void take_place(const Actor& actor, double tile_size, double alpha, double seconds);
  void trail_scarf(double seconds);
  void draw_leg(Canvas& canvas, Vec2 foot, double shade) const;
  void draw_arm(Canvas& canvas, Vec2 hand, double shade) const;
  void draw_head(Canvas& canvas) const;

  Animator animator_;
  Role role_;
  LegPose legs_{};
  TorsoPose torso_{};
  Vec2 feet_{};
  Vec2 size_{1, 1};  ///< Tiles to a body height, across and up. Negative mirrors.
  double sink_ = 0;
  double tilt_ = 0;  ///< In radians, clockwise as drawn.
  double stride_ = 0;
  double stretch_ = 0;
  double time_ = 0;
  double dust_due_ = 0;
  bool dash_spent_ = false;
  bool cut_ = true;
  std::array<Vec2, 7> scarf_{};
};

}  // namespace surefoot::playground
