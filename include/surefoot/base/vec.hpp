#pragma once

namespace surefoot {

/// A point or a displacement in the world's own units.
struct Vec2 {
  double x = 0;
  double y = 0;

  friend constexpr bool operator==(Vec2, Vec2) = default;
  friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
  friend constexpr Vec2 operator*(Vec2 a, double scale) { return {a.x * scale, a.y * scale}; }
  friend constexpr Vec2& operator+=(Vec2& a, Vec2 b) { return a = a + b; }
  friend constexpr Vec2& operator-=(Vec2& a, Vec2 b) { return a = a - b; }
};

/// In 3D: metres, y up. Where 2D shares a type with 3D, z stays 0.
struct Vec3 {
  double x = 0;
  double y = 0;
  double z = 0;

  friend constexpr bool operator==(Vec3, Vec3) = default;
  friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
  friend constexpr Vec3 operator*(Vec3 a, double s) { return {a.x * s, a.y * s, a.z * s}; }
  friend constexpr Vec3& operator+=(Vec3& a, Vec3 b) { return a = a + b; }
  friend constexpr Vec3& operator-=(Vec3& a, Vec3 b) { return a = a - b; }
};

/// An axis-aligned box, from its least to its greatest coordinates.
struct Rect {
  Vec2 min{};
  Vec2 max{};

  friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

}  // namespace surefoot
