#pragma once

#include "playground/scene.hpp"
#include "playground/scene3d/painter.hpp"
#include "surefoot/jolt/game3d.hpp"

namespace surefoot::playground {

/// What one frame of a 3D scene shows.
struct Sight3d {
  const Level3d& level;
  const Game3d& game;
  const Frame& frame;
  View3d view;
  Camera3d camera;
  bool third_person;
  std::optional<Vec3> hook;  ///< Of the example grapple.
};

/// The labels, the crosshair and the designer's overlays, flat on top of the picture.
void draw_marks(const Sight3d& sight, Canvas& canvas);

}  // namespace surefoot::playground
