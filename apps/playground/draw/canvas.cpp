#include "playground/draw/canvas.hpp"

#include <array>

#include "playground/draw/plane.hpp"

namespace surefoot::playground {
namespace {

std::uint8_t to_byte(float part) {
  return static_cast<std::uint8_t>(std::clamp(part * 255 + 0.5F, 0.0F, 255.0F));
}

bool is_inside(Vec2 point, Vec2 a, Vec2 b, Vec2 c, double winding) {
  return cross(b - a, point - a) * winding > 0 && cross(c - b, point - b) * winding > 0 &&
         cross(a - c, point - c) * winding >= 0 && point != a && point != c;
}

}  // namespace

Paint paint_of(Color color) {
  const auto part = [](std::uint8_t byte) { return static_cast<float>(byte) / 255; };
  return Paint{part(color.r), part(color.g), part(color.b), 1} * part(color.a);
}

void Canvas::clear() {
  set_view({}, 1);
  lights_.clear();
  vertices_.clear();
  indices_.clear();
  batches_.clear();
  texts_.clear();
}

void Canvas::set_view(Vec2 origin, double pixels_per_unit) {
  origin_ = origin;
  scale_ = pixels_per_unit;
}

std::uint32_t Canvas::add_vertex(Vec2 at, Paint paint, Vec2 uv) {
  Paint gain{1, 1, 1, 0};
  for (const Light& light : lights_) {
    const Vec2 away = (at - light.at) * (1 / light.radius);
    const double reach = 1 - (away.x * away.x + away.y * away.y);
    if (reach > 0) gain = gain + light.paint * (reach * reach * reach);
  }
  const Vec2 pixel = (at - origin_) * scale_;
  vertices_.push_back({static_cast<float>(pixel.x), static_cast<float>(pixel.y),
                       static_cast<float>(uv.x), static_cast<float>(uv.y),
                       to_byte(paint.r * gain.r), to_byte(paint.g * gain.g),
                       to_byte(paint.b * gain.b), to_byte(paint.a)});
  return static_cast<std::uint32_t>(vertices_.size() - 1);
}

void Canvas::add_triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c,
                          const std::shared_ptr<const Image>& image) {
  if (batches_.empty() || batches_.back().image != image) batches_.push_back({image});
  for (const std::uint32_t index : {a, b, c}) indices_.push_back(index);
  batches_.back().end = indices_.size();
}

void Canvas::quad(const Vec2 (&corners)[4], const Paint (&paints)[4]) {
  const std::uint32_t first = add_vertex(corners[0], paints[0]);
  for (int i = 1; i < 4; ++i) add_vertex(corners[i], paints[i]);
  add_triangle(first, first + 1, first + 2);
  add_triangle(first, first + 2, first + 3);
}

void Canvas::triangle(Vec2 a, Vec2 b, Vec2 c, Paint paint) {
  const std::uint32_t first = add_vertex(a, paint);
  add_vertex(b, paint);
  add_vertex(c, paint);
  add_triangle(first, first + 1, first + 2);
}

void Canvas::gradient(const Rect& box, Paint top, Paint bottom) {
  quad({box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}},
       {top, top, bottom, bottom});
}

void Canvas::fill(std::span<const Vec2> points, Paint paint) {
  const double winding = signed_area(points) < 0 ? -1 : 1;
  std::vector<Vec2>& left = scratch_;
  left.assign(points.begin(), points.end());
  // Clips ears. A whole lap without one means that what is left has no area.
  for (std::size_t at = 0, misses = 0; left.size() >= 3 && misses < left.size();) {
    at %= left.size();
    const Vec2 a = left[(at + left.size() - 1) % left.size()];
    const Vec2 b = left[at];
    const Vec2 c = left[(at + 1) % left.size()];
    const auto blocks = [&](Vec2 point) { return is_inside(point, a, b, c, winding); };
    if (cross(b - a, c - b) * winding < 0 || std::ranges::any_of(left, blocks)) {
      ++at;
      ++misses;
      continue;
    }
    triangle(a, b, c, paint);
    left.erase(left.begin() + static_cast<std::ptrdiff_t>(at));
    misses = 0;
  }
}

void Canvas::image(const std::shared_ptr<const Image>& image, const Rect& source, Vec2 corner,
                   Vec2 across, Vec2 down, Paint tint) {
  // A sliver inside the source, so that rounding never shows the next tile of the sheet.
  const Rect inner = grown(source, -0.02);
  const auto uv = [&](double x, double y) { return Vec2{x / image->width, y / image->height}; };
  const std::uint32_t first = add_vertex(corner, tint, uv(inner.min.x, inner.min.y));
  add_vertex(corner + across, tint, uv(inner.max.x, inner.min.y));
  add_vertex(corner + across + down, tint, uv(inner.max.x, inner.max.y));
  add_vertex(corner + down, tint, uv(inner.min.x, inner.max.y));
  add_triangle(first, first + 1, first + 2, image);
  add_triangle(first, first + 2, first + 3, image);
}

void Canvas::convex(std::span<const Vec2> points, Paint paint) {
  const auto count = static_cast<std::uint32_t>(points.size());
  if (count < 3) return;
  const double half_pixel = (signed_area(points) < 0 ? -0.5 : 0.5) * pixel_size();
  const auto first = static_cast<std::uint32_t>(vertices_.size());
  Vec2 before = turned(unit(points[0] - points[count - 1]));
  for (std::uint32_t i = 0; i < count; ++i) {
    const Vec2 after = turned(unit(points[(i + 1) % count] - points[i]));
    const Vec2 mean = (before + after) * 0.5;
    const Vec2 out = mean * (half_pixel / std::max(mean.x * mean.x + mean.y * mean.y, 0.25));
    add_vertex(points[i] - out, paint);
    add_vertex(points[i] + out, {});
    before = after;
  }
  for (std::uint32_t i = 0; i < count; ++i) {
    const std::uint32_t here = first + 2 * i;
    const std::uint32_t next = first + 2 * ((i + 1) % count);
    if (i > 0 && i + 1 < count) add_triangle(first, here, next);
    add_triangle(here, here + 1, next + 1);
    add_triangle(here, next + 1, next);
  }
}

void Canvas::convex(std::initializer_list<Vec2> points, Paint paint) {
  convex(std::span(points.begin(), points.size()), paint);
}

int Canvas::segments(double radius) const {
  return std::clamp(whole(2 * std::sqrt(std::abs(radius) * scale_)) * 2 + 2, 6, 48);
}

void Canvas::add_arc(Vec2 middle, Vec2 radii, double from, double to, int count) {
  for (int i = 0; i <= count; ++i) {
    const double angle = from + (to - from) * i / count;
    scratch_.push_back(middle + Vec2{radii.x * std::cos(angle), radii.y * std::sin(angle)});
  }
}

void Canvas::ellipse(Vec2 middle, Vec2 radii, Paint paint) {
  scratch_.clear();
  add_arc(middle, radii, 0, 2 * pi, segments(std::max(radii.x, radii.y)));
  scratch_.pop_back();
  convex(scratch_, paint);
}

void Canvas::dome(Vec2 base, Vec2 radii, Paint paint) {
  scratch_.clear();
  add_arc(base, radii, pi, 2 * pi, segments(radii.x) / 2);
  convex(scratch_, paint);
}

void Canvas::rounded(const Rect& box, double radius, Paint paint) {
  radius = std::min({radius, extent(box).x * 0.49, extent(box).y * 0.49});
  const Rect inner = grown(box, -radius);
  const std::array<Vec2, 4> centers{
      {inner.max, {inner.min.x, inner.max.y}, inner.min, {inner.max.x, inner.min.y}}};
  scratch_.clear();
  double angle = 0;
  for (const Vec2 center : centers) {
    add_arc(center, {radius, radius}, angle, angle + pi / 2, segments(radius) / 4);
    angle += pi / 2;
  }
  convex(scratch_, paint);
}

void Canvas::limb(Vec2 from, Vec2 to, double from_width, double to_width, Paint paint) {
  const double angle = std::atan2(to.y - from.y, to.x - from.x);
  const int count = segments(std::max(from_width, to_width) / 2) / 2;
  scratch_.clear();
  add_arc(to, Vec2{to_width, to_width} * 0.5, angle - pi / 2, angle + pi / 2, count);
  add_arc(from, Vec2{from_width, from_width} * 0.5, angle + pi / 2, angle + pi * 1.5, count);
  convex(scratch_, paint);
}

void Canvas::line(Vec2 from, Vec2 to, double width, Paint paint) {
  const Vec2 side = turned(unit(to - from)) * (std::max(width, pixel_size()) / 2);
  convex({from + side, to + side, to - side, from - side}, paint);
}

void Canvas::path(std::span<const Vec2> points, double width, Paint paint, bool closed) {
  for (std::size_t i = 1; i < points.size(); ++i) line(points[i - 1], points[i], width, paint);
  if (closed && points.size() > 2) line(points.back(), points.front(), width, paint);
}

void Canvas::outline(const Rect& box, double width, Paint paint) {
  const std::array<Vec2, 4> points{
      {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}};
  path(points, width, paint, true);
}

void Canvas::ring(Vec2 middle, double radius, double width, Paint paint) {
  scratch_.clear();
  add_arc(middle, {radius, radius}, 0, 2 * pi, segments(radius));
  path(scratch_, width, paint);
}

void Canvas::glow(Vec2 middle, double radius, Paint paint) {
  constexpr std::array<double, 4> reach{0.2, 0.42, 0.7, 1};
  constexpr std::array<double, 4> strength{0.62, 0.28, 0.07, 0};
  const std::uint32_t spokes = radius * scale_ > 30 ? 20 : 8;
  const std::uint32_t center = add_vertex(middle, paint.as_light());
  for (std::uint32_t spoke = 0; spoke < spokes; ++spoke) {
    const Vec2 out = rotated({radius, 0}, 2 * pi * spoke / spokes);
    for (std::size_t i = 0; i < reach.size(); ++i) {
      add_vertex(middle + out * reach[i], paint.as_light() * strength[i]);
    }
    const std::uint32_t here = center + 1 + 4 * spoke;
    const std::uint32_t next = center + 1 + 4 * ((spoke + 1) % spokes);
    add_triangle(center, here, next);
    for (std::uint32_t i = 0; i < 3; ++i) {
      add_triangle(here + i, here + i + 1, next + i + 1);
      add_triangle(here + i, next + i + 1, next + i);
    }
  }
}

void Canvas::text(Vec2 at, std::string text, Paint paint, TextStyle style) {
  texts_.push_back({(at - origin_) * scale_, std::move(text), paint, style, scale_});
}

}  // namespace surefoot::playground
