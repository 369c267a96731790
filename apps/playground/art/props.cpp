#include "playground/art/props.hpp"

#include "playground/draw/plane.hpp"

namespace surefoot::playground {
namespace {

double flicker(double time, double seed) {
  return 0.92 + 0.05 * std::sin(time * 9 + seed) + 0.03 * std::sin(time * 23 + seed * 3);
}

void draw_flame(Canvas& canvas, Vec2 base, double size, double time, Paint paint) {
  const Vec2 tip = base + Vec2{0.12 * std::sin(time * 8 + base.x), -flicker(time, base.x)} * size;
  canvas.limb(base - Vec2{0, size * 0.25}, tip, size * 0.6, size * 0.08, paint);
  canvas.limb(base - Vec2{0, size * 0.22}, between(base, tip, 0.55), size * 0.32, size * 0.06,
              ink::white * 0.9);
}

}  // namespace

void draw_lantern(Canvas& canvas, Vec2 center, double size, double time, bool lit) {
  const auto at = [&](double x, double y) { return center + Vec2{x, y} * size; };
  const Paint frame = lit ? rgb(0x6B3A2A) : ink::stone * 0.9;
  if (lit) canvas.glow(center, size * 1.3, ink::flame * (0.55 * flicker(time, center.x)));
  canvas.ring(at(0, -0.46), size * 0.1, size * 0.04, lit ? ink::wood_light : frame);
  canvas.ellipse(center, Vec2{0.34, 0.35} * size, lit ? rgb(0xFF9436) : ink::stone_dark * 0.8);
  canvas.ellipse(center, Vec2{0.25, 0.34} * size, lit ? rgb(0xFFC25A) : ink::night * 0.3);
  if (lit) canvas.ellipse(center, Vec2{0.12, 0.3} * size, ink::flame_core);
  canvas.rounded({at(-0.18, -0.41), at(0.18, -0.28)}, size * 0.04, frame);
  canvas.rounded({at(-0.16, 0.29), at(0.16, 0.39)}, size * 0.04, frame);
  canvas.line(at(0, 0.38), at(0.04 * std::sin(time * 3), 0.56), size * 0.06,
              lit ? ink::thorn : frame);
}

void draw_checkpoint(const Easel& easel, Vec2 base, bool lit) {
  Canvas& canvas = easel.canvas;
  const auto at = [&](double x, double y) { return base + Vec2{x, -y}; };
  canvas.rounded({at(-0.36, 0.2), at(0.36, 0)}, 0.05, ink::stone_dark);
  canvas.convex({at(-0.18, 0.2), at(-0.11, 0.85), at(0.11, 0.85), at(0.18, 0.2)}, ink::stone);
  canvas.convex({at(-0.2, 0.8), at(-0.4, 1.05), at(0.4, 1.05), at(0.2, 0.8)}, ink::stone_light);
  if (!lit) return canvas.dome(at(0, 1.05), {0.2, 0.1}, ink::spirit * 0.35);
  canvas.glow(at(0, 1.3), 2.2, ink::spirit * (0.4 * flicker(easel.time, base.x)));
  draw_flame(canvas, at(0, 1.05), 0.65, easel.time, ink::spirit);
}

void draw_door(const Easel& easel, const Rect& area, bool open) {
  Canvas& canvas = easel.canvas;
  const double half = std::clamp(extent(area).x / 2, 0.55, 1.5);
  const Vec2 base = foot(area);
  const Vec2 spring = base - Vec2{0, std::clamp(extent(area).y, 1.8, 4.0) - half};
  const auto arch = [&](double radius, Paint paint) {
    canvas.circle(spring, radius, paint);
    canvas.box({spring - Vec2{radius, 0}, base + Vec2{radius, 0}}, paint);
  };
  arch(half + 0.32, ink::stone);
  for (int joint = 0; joint <= 5; ++joint) {
    const Vec2 out = rotated({-1, 0}, joint * pi / 5);
    canvas.line(spring + out * half, spring + out * (half + 0.32), 0.04, ink::stone_dark);
  }
  arch(half, open ? rgb(0x3B2A86) : ink::wood_dark);
  if (!open) return;
  const Vec2 heart = between(spring, base, 0.25);
  canvas.glow(heart, half * 3, rgb(0x9C7BFF) * 0.6);
  for (int mote = 0; mote < 14; ++mote) {
    const double life = fraction(easel.time * 0.35 + mote / 14.0);
    const Vec2 out = rotated({half * 0.9 * (1 - life), 0}, mote * 2.4 + life * 4);
    canvas.circle(heart + Vec2{out.x, out.y * 1.3}, 0.05,
                  rgb(0xE6DCFF).as_light() * std::sin(life * pi));
  }
}

void draw_shrine(const Easel& easel, Vec2 base, std::size_t lit, std::size_t lamps) {
  Canvas& canvas = easel.canvas;
  const auto at = [&](double x, double y) { return base + Vec2{x, -y}; };
  const bool awake = lit >= lamps;
  constexpr Paint lacquer = rgb(0xB5433C);
  constexpr Paint roof = rgb(0x4C6A86);
  for (const double side : {-1.0, 1.0}) {
    canvas.line(at(side * 1.15, 0), at(side * 1.05, 2.6), 0.24, lacquer);
    canvas.rounded(around(at(side * 1.15, 0.15), {0.22, 0.15}), 0.05, ink::stone);
    canvas.convex({at(side * 1.3, 2.5), at(side * 2.15, 2.85), at(side * 1.2, 2.9)}, roof);
  }
  canvas.line(at(-1.45, 2.15), at(1.45, 2.15), 0.16, lacquer);
  canvas.convex({at(-1.6, 2.55), at(-0.7, 3.35), at(0.7, 3.35), at(1.6, 2.55)}, roof);
  canvas.line(at(-0.85, 3.35), at(0.85, 3.35), 0.12, ink::stone_light);
  canvas.line(at(-1.55, 2.55), at(1.55, 2.55), 0.08, ink::wood_light);
  canvas.convex({at(-0.5, 0), at(-0.28, 0.5), at(0.28, 0.5), at(0.5, 0)}, ink::stone);
  canvas.convex({at(-0.3, 0.5), at(-0.55, 0.75), at(0.55, 0.75), at(0.3, 0.5)}, ink::stone_light);
  const std::size_t shown = std::min<std::size_t>(lamps, 7);
  for (std::size_t lamp = 0; lamp < shown; ++lamp) {
    const double x = (static_cast<double>(lamp) - static_cast<double>(shown - 1) / 2) * 0.29;
    draw_lantern(canvas, at(x, 1.88), 0.36, easel.time, (lamp + 1) * lamps <= lit * shown);
  }
  if (!awake) return;
  canvas.glow(at(0, 1.2), 3.6, ink::flame * (0.5 * flicker(easel.time, 0)));
  draw_flame(canvas, at(0, 0.75), 0.85, easel.time, ink::flame);
}

void draw_crate(Canvas& canvas, Vec2 center, Vec2 size, double angle, bool pinned) {
  const auto at = [&](double x, double y, double inset) {
    return center + rotated({x * (size.x / 2 - inset), y * (size.y / 2 - inset)}, angle);
  };
  const auto slab = [&](double inset, Paint paint) {
    canvas.convex({at(-1, -1, inset), at(1, -1, inset), at(1, 1, inset), at(-1, 1, inset)}, paint);
  };
  const double frame = std::min(size.x, size.y) * 0.13;
  slab(0, ink::wood_light);
  slab(frame, ink::wood);
  if (pinned) {
    canvas.circle(center, 0.2, ink::stone_dark);
    canvas.circle(center, 0.09, ink::stone_light);
  } else {
    canvas.line(at(-1, -1, frame), at(1, 1, frame), frame, ink::wood_dark);
    canvas.line(at(-1, 1, frame), at(1, -1, frame), frame, ink::wood_light);
  }
}

}  // namespace surefoot::playground
