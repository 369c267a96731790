#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <span>

#include "surefoot/base/vec.hpp"

// Geometry for drawing. None of it reaches the simulation.
namespace surefoot::playground {

inline constexpr double pi = std::numbers::pi;

inline double length(Vec2 v) {
  return std::sqrt(v.x * v.x + v.y * v.y);
}
inline double cross(Vec2 a, Vec2 b) {
  return a.x * b.y - a.y * b.x;
}
inline Vec2 unit(Vec2 v) {
  const double size = length(v);
  return size > 0 ? v * (1 / size) : Vec2{};
}
/// A quarter turn anticlockwise as drawn: from right to up.
inline Vec2 turned(Vec2 v) {
  return {v.y, -v.x};
}
inline Vec2 rotated(Vec2 v, double radians) {
  const double c = std::cos(radians);
  const double s = std::sin(radians);
  return {v.x * c - v.y * s, v.x * s + v.y * c};
}
inline Vec2 between(Vec2 from, Vec2 to, double share) {
  return from + (to - from) * share;
}
inline double clamp01(double value) {
  return std::clamp(value, 0.0, 1.0);
}
inline double fraction(double value) {
  return value - std::floor(value);
}
/// The share of a gap that closes in this time, at any frame rate.
inline double easing(double rate, double seconds) {
  return 1 - std::exp(-rate * seconds);
}
inline int whole(double value) {
  return static_cast<int>(std::floor(std::clamp(value, -1e9, 1e9)));
}

inline Vec2 middle(const Rect& box) {
  return between(box.min, box.max, 0.5);
}
inline Vec2 foot(const Rect& box) {
  return {middle(box).x, box.max.y};
}
inline Vec2 extent(const Rect& box) {
  return box.max - box.min;
}
inline Rect scaled(const Rect& box, double factor) {
  return {box.min * factor, box.max * factor};
}
inline Rect grown(const Rect& box, double margin) {
  return {box.min - Vec2{margin, margin}, box.max + Vec2{margin, margin}};
}
inline Rect around(Vec2 center, Vec2 half) {
  return {center - half, center + half};
}
inline Rect joined(const Rect& a, const Rect& b) {
  return {{std::min(a.min.x, b.min.x), std::min(a.min.y, b.min.y)},
          {std::max(a.max.x, b.max.x), std::max(a.max.y, b.max.y)}};
}
inline Rect common(const Rect& a, const Rect& b) {
  return {{std::max(a.min.x, b.min.x), std::max(a.min.y, b.min.y)},
          {std::min(a.max.x, b.max.x), std::min(a.max.y, b.max.y)}};
}
inline bool meet(const Rect& a, const Rect& b) {
  return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}
inline Rect box_of(std::span<const Vec2> points) {
  Rect box = points.empty() ? Rect{} : Rect{points[0], points[0]};
  for (const Vec2 point : points) box = joined(box, {point, point});
  return box;
}
/// Positive if the points go clockwise as drawn.
inline double signed_area(std::span<const Vec2> points) {
  double twice = 0;
  for (std::size_t i = 2; i < points.size(); ++i) {
    twice += cross(points[i - 1] - points[0], points[i] - points[0]);
  }
  return twice / 2;
}

/// From 0 to 1, and always the same for the same arguments: scenery needs no memory.
inline double noise(int a, int b = 0, int c = 0) {
  std::uint32_t bits = static_cast<std::uint32_t>(a) * 0x9E3779B1U +
                       static_cast<std::uint32_t>(b) * 0x85EBCA77U +
                       static_cast<std::uint32_t>(c) * 0xC2B2AE3DU + 0x1234567U;
  bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
  bits = (bits ^ (bits >> 12U)) * 0x297A2D39U;
  return (bits ^ (bits >> 15U)) / 4294967296.0;
}

}  // namespace surefoot::playground
