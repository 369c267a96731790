#pragma once

#include <vector>

#include "surefoot/game/level3d.hpp"

// Pieces to build test levels from.
namespace surefoot::test3d {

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

}  // namespace surefoot::test3d
