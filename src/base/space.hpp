#pragma once

#include "base/exact_math.hpp"

// Vector arithmetic in three dimensions, with y up.
namespace surefoot::detail {

inline double dot(Vec3 a, Vec3 b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}
inline Vec3 cross(Vec3 a, Vec3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline Vec3 level_part(Vec3 v) {
  return {v.x, 0, v.z};
}
inline Vec3 upward(double height) {
  return {0, height, 0};
}
inline double greatest_part(Vec3 v) {
  return greater(greater(std::abs(v.x), std::abs(v.y)), std::abs(v.z));
}

/// Shortened to `most` if it is longer.
inline Vec3 limited(Vec3 v, double most) {
  const double size = length(v);
  return size > most ? v * (most / size) : v;
}

/// Zero stays zero.
inline Vec3 direction_of(Vec3 v) {
  const double size = length(v);
  return size > 0 ? v * (1 / size) : v;
}

}  // namespace surefoot::detail
