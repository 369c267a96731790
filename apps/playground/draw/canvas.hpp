#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "surefoot/base/vec.hpp"
#include "surefoot/io/image.hpp"

namespace surefoot::playground {

/// A colour whose alpha is premultiplied, so one with no alpha adds light.
struct Paint {
  float r = 0;
  float g = 0;
  float b = 0;
  float a = 0;

  /// The same, this much less opaque or bright.
  constexpr Paint operator*(double opacity) const {
    const auto k = static_cast<float>(opacity);
    return {r * k, g * k, b * k, a * k};
  }
  constexpr Paint operator+(Paint o) const { return {r + o.r, g + o.g, b + o.b, a + o.a}; }
  constexpr Paint as_light() const { return {r, g, b, 0}; }
};

/// From 0xRRGGBB.
constexpr Paint rgb(std::uint32_t hex) {
  const auto part = [hex](int shift) { return static_cast<float>((hex >> shift) & 255U) / 255; };
  return {part(16), part(8), part(0), 1};
}
constexpr Paint mix(Paint from, Paint to, double share) {
  return from * (1 - share) + to * share;
}
Paint paint_of(Color color);

struct Light {
  Vec2 at{};
  double radius = 1;
  Paint paint{};
};

/// Collects a frame's 2D triangles and text. It needs no window: `Renderer` shows it. Places and
/// widths are in the units of `set_view`, and edges are smoothed unless said otherwise.
class Canvas {
 public:
  struct Vertex {
    float x, y, u, v;
    std::uint8_t r, g, b, a;
  };
  /// A run of indices with one image or none.
  struct Batch {
    std::shared_ptr<const Image> image{};
    std::size_t end = 0;
  };
  enum class TextStyle : std::uint8_t { sign, tag };
  struct Text {
    Vec2 pixel{};  ///< The middle of its bottom edge.
    std::string text{};
    Paint paint{};
    TextStyle style = TextStyle::tag;
    double unit = 1;  ///< Pixels to a unit when it was written: a sign grows with the level.
  };

  /// Empties it, and goes back to pixels as the unit.
  void clear();
  /// `origin` is the place at the top left pixel.
  void set_view(Vec2 origin, double pixels_per_unit);
  double pixel_size() const { return 1 / scale_; }
  /// They brighten whatever is drawn while they are set.
  void set_lights(std::vector<Light> lights) { lights_ = std::move(lights); }

  /// With hard edges, so that neighbours meet without a seam. The corners go round.
  void quad(const Vec2 (&corners)[4], const Paint (&paints)[4]);
  void triangle(Vec2 a, Vec2 b, Vec2 c, Paint paint);
  void box(const Rect& box, Paint paint) { gradient(box, paint, paint); }
  void gradient(const Rect& box, Paint top, Paint bottom);
  /// Any simple polygon, with hard edges.
  void fill(std::span<const Vec2> points, Paint paint);
  /// `source` is in the image's pixels.
  void image(const std::shared_ptr<const Image>& image, const Rect& source, Vec2 corner,
             Vec2 across, Vec2 down, Paint tint);

  /// A convex polygon.
  void convex(std::span<const Vec2> points, Paint paint);
  void convex(std::initializer_list<Vec2> points, Paint paint);
  void ellipse(Vec2 middle, Vec2 radii, Paint paint);
  void circle(Vec2 middle, double radius, Paint paint) { ellipse(middle, {radius, radius}, paint); }
  /// The upper half of an ellipse.
  void dome(Vec2 base, Vec2 radii, Paint paint);
  void rounded(const Rect& box, double radius, Paint paint);
  /// A line with round ends, whose width may change along it.
  void limb(Vec2 from, Vec2 to, double from_width, double to_width, Paint paint);
  void line(Vec2 from, Vec2 to, double width, Paint paint);
  void path(std::span<const Vec2> points, double width, Paint paint, bool closed = false);
  void outline(const Rect& box, double width, Paint paint);
  void ring(Vec2 middle, double radius, double width, Paint paint);
  /// Light that fades away from the middle.
  void glow(Vec2 middle, double radius, Paint paint);

  void text(Vec2 at, std::string text, Paint paint, TextStyle style = TextStyle::tag);

  const std::vector<Vertex>& vertices() const { return vertices_; }
  const std::vector<std::uint32_t>& indices() const { return indices_; }
  const std::vector<Batch>& batches() const { return batches_; }
  const std::vector<Text>& texts() const { return texts_; }

 private:
  std::uint32_t add_vertex(Vec2 at, Paint paint, Vec2 uv = {});
  void add_triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c,
                    const std::shared_ptr<const Image>& image = {});
  int segments(double radius) const;
  void add_arc(Vec2 middle, Vec2 radii, double from, double to, int count);

  Vec2 origin_{};
  double scale_ = 1;
  std::vector<Light> lights_;
  std::vector<Vertex> vertices_;
  std::vector<std::uint32_t> indices_;
  std::vector<Batch> batches_;
  std::vector<Text> texts_;
  std::vector<Vec2> scratch_;
};

}  // namespace surefoot::playground
