#include "playground/art/surfaces.hpp"

#include <vector>

#include "playground/draw/plane.hpp"

namespace surefoot::playground {
namespace {

bool is_icy(const Surface& surface) {
  return surface.grip < 0.5;
}

bool is_plain(const Surface& surface) {
  return !is_icy(surface) && surface.conveyor == 0 && surface.bounce == 0;
}

/// Calls `draw` with a seed and a point at each multiple of `spacing` along x that is in view.
template <class Draw>
void along(const Easel& easel, Vec2 a, Vec2 b, double spacing, const Draw& draw) {
  if (a.x > b.x) std::swap(a, b);
  const double end = std::min(b.x, easel.view.max.x + 1);
  for (int i = whole(std::max(a.x, easel.view.min.x - 1) / spacing); (i + 0.5) * spacing < end;
       ++i) {
    const double x = (i + 0.5) * spacing;
    if (x < a.x) continue;
    const Vec2 at = between(a, b, (x - a.x) / (b.x - a.x));
    draw(i * 31 + whole(at.y) * 1009, at);
  }
}

void draw_band(Canvas& canvas, Vec2 a, Vec2 b, double from, double to, Paint paint) {
  canvas.quad({a + Vec2{0, from}, b + Vec2{0, from}, b + Vec2{0, to}, a + Vec2{0, to}},
              {paint, paint, paint, paint});
}

void draw_plant(const Easel& easel, int seed, Vec2 at) {
  Canvas& canvas = easel.canvas;
  const double kind = noise(seed, 40);
  const double sway = 0.05 * std::sin(easel.time * 1.6 + at.x);
  if (kind < 0.07) {
    for (const double side : {-0.12, 0.14}) {
      const Vec2 top = at + Vec2{side * 1.3, side < 0 ? -0.32 : -0.19};
      canvas.line(at + Vec2{side, 0.03}, top, 0.06, rgb(0xB8D8E0));
      canvas.dome(top, Vec2{0.17, 0.14} * (side < 0 ? 1 : 0.7), ink::spirit);
    }
    canvas.glow(at - Vec2{0, 0.3}, 0.9, ink::spirit * 0.22);
  } else if (kind < 0.2) {
    const Vec2 top = at + Vec2{sway, -0.32 - 0.25 * noise(seed, 41)};
    canvas.line(at, top, 0.035, ink::grass);
    canvas.circle(top, 0.08, kind < 0.14 ? rgb(0xC9A2F5) : rgb(0xE8EEFF));
    canvas.circle(top, 0.03, ink::flame);
  } else if (kind < 0.32) {
    for (int frond = -2; frond <= 2; ++frond) {
      const Vec2 tip = at + rotated({0, -0.68 + 0.1 * std::abs(frond)}, frond * 0.45 + sway);
      const Vec2 waist = between(at, tip, 0.6);
      const Vec2 side = turned(tip - at) * 0.13;
      canvas.convex({at, waist + side, tip, waist - side},
                    frond % 2 == 0 ? ink::grass_dark : rgb(0x257560));
    }
  }
}

void draw_turf(const Easel& easel, Vec2 a, Vec2 b) {
  Canvas& canvas = easel.canvas;
  along(easel, a, b, 1, [&](int seed, Vec2 at) { draw_plant(easel, seed, at); });
  along(easel, a, b, 1.0 / 3, [&](int seed, Vec2 at) {
    canvas.ellipse(at + Vec2{0, 0.22}, {0.18, 0.1 + 0.12 * noise(seed)}, ink::grass_dark);
  });
  draw_band(canvas, a, b, 0, 0.19, ink::grass);
  along(easel, a, b, 0.125, [&](int seed, Vec2 at) {
    const double tall = 0.08 + 0.24 * noise(seed, 1) * noise(seed, 2);
    const double lean = noise(seed, 3) - 0.5 + 0.35 * std::sin(easel.time * 1.8 + at.x * 0.9);
    canvas.convex({at + Vec2{-0.05, 0.05}, at + Vec2{lean * tall, -tall}, at + Vec2{0.05, 0.05}},
                  mix(ink::grass, ink::grass_light, noise(seed, 4)));
  });
  canvas.limb(a + Vec2{0, 0.03}, b + Vec2{0, 0.03}, 0.08, 0.08, ink::grass_light);
}

void draw_special_top(const Easel& easel, Vec2 a, Vec2 b, const Surface& surface) {
  Canvas& canvas = easel.canvas;
  if (surface.bounce > 0) {
    const Vec2 down{0, 0.22};
    canvas.limb(a + down, b + down, 0.46, 0.46, rgb(0xC95BD0));
    along(easel, a, b, 0.5, [&](int seed, Vec2 at) {
      canvas.ellipse(at + Vec2{0, 0.14 + 0.15 * noise(seed)}, {0.11, 0.07}, rgb(0xFCE3FF));
    });
  } else if (surface.conveyor != 0) {
    draw_band(canvas, a, b, 0, 0.34, ink::stone_dark);
    const double way = surface.conveyor > 0 ? 1 : -1;
    const Vec2 shift{fraction(easel.time * surface.conveyor * 2) / 2, 0};
    along(easel, a - shift, b - shift, 0.5, [&](int, Vec2 at) {
      at = at + shift;
      canvas.convex(
          {at + Vec2{-0.08 * way, 0.08}, at + Vec2{0.09 * way, 0.18}, at + Vec2{-0.08 * way, 0.28}},
          ink::flame);
    });
    canvas.line(a, b, 0.05, ink::stone_light);
  } else {
    draw_band(canvas, a, b, 0, 0.25, ink::ice * 0.8);
    along(easel, a, b, 0.25, [&](int seed, Vec2 at) {
      canvas.convex(
          {at + Vec2{-0.11, 0.24}, at + Vec2{0.11, 0.24}, at + Vec2{0, 0.32 + 0.35 * noise(seed)}},
          ink::ice * 0.7);
    });
    canvas.line(a, b, 0.06, ink::white);
  }
}

void draw_roots(const Easel& easel, Vec2 a, Vec2 b) {
  along(easel, a, b, 0.5, [&](int seed, Vec2 at) {
    if (noise(seed, 50) > 0.3) return;
    const double sway = 0.07 * std::sin(easel.time * 1.2 + at.x * 2);
    const Vec2 tip = at + Vec2{sway, 0.25 + 0.9 * noise(seed, 51) * noise(seed, 52)};
    easel.canvas.convex({at - Vec2{0.05, 0}, at + Vec2{0.05, 0}, tip}, ink::grass_dark);
    easel.canvas.ellipse(between(at, tip, 0.6) + Vec2{0.05, 0}, {0.08, 0.045}, ink::grass_dark);
  });
}

void draw_vines(const Easel& easel, Vec2 a, Vec2 b) {
  if (a.y > b.y) std::swap(a, b);
  easel.canvas.line(a, b, 0.09, ink::grass_dark);
  const double end = std::min(b.y, easel.view.max.y);
  for (int i = whole(std::max(a.y, easel.view.min.y) * 4); (i + 0.5) / 4 < end; ++i) {
    const Vec2 at = between(a, b, ((i + 0.5) / 4 - a.y) / (b.y - a.y));
    easel.canvas.ellipse(at + Vec2{i % 2 == 0 ? 0.1 : -0.1, 0}, {0.14, 0.09},
                         mix(ink::grass, ink::grass_light, noise(i)));
  }
}

void draw_ladder(const Easel& easel, const Rect& box) {
  const double inset = extent(box).x * 0.2;
  const Rect seen = common(box, grown(easel.view, 1));
  for (int i = whole(seen.min.y * 3 + 0.5); (i + 0.3) / 3 < seen.max.y; ++i) {
    const double y = (i + 0.3) / 3;
    easel.canvas.line({box.min.x + inset, y}, {box.max.x - inset, y}, 0.08, ink::wood_light);
  }
  for (const double x : {box.min.x + inset, box.max.x - inset}) {
    easel.canvas.box({{x - 0.05, box.min.y}, {x + 0.05, box.max.y}}, ink::wood);
  }
}

void draw_water(const Easel& easel, const Rect& box, bool open_above) {
  Canvas& canvas = easel.canvas;
  constexpr Paint body = ink::water * 0.45;
  const Rect seen = common(box, grown(easel.view, 1));
  const auto top = [&](double x) {
    const double wave = std::sin(x * 2.4 + easel.time * 2.2) + std::sin(x * 4.1 - easel.time * 1.5);
    return Vec2{x, box.min.y + 0.07 + 0.03 * wave};
  };
  if (!open_above) canvas.box(box, body);
  for (int i = 0; open_above && seen.min.x + i * 0.25 < seen.max.x; ++i) {
    const Vec2 left = top(seen.min.x + i * 0.25);
    const Vec2 right = top(std::min(left.x + 0.25, seen.max.x));
    const Paint shallow = body + ink::spirit.as_light() * 0.15;
    canvas.quad({left, right, {right.x, box.max.y}, {left.x, box.max.y}},
                {shallow, shallow, body, body});
    canvas.line(left, right, 0.06, ink::ice * 0.8);
  }
  const double luck = noise(whole(box.min.x), whole(box.min.y), 60);
  if (luck < 0.2 && !open_above) {
    const double rise = fraction(easel.time * 0.4 + luck * 40);
    canvas.ring({box.min.x + extent(box).x * luck * 5, box.max.y - rise * extent(box).y}, 0.06,
                0.02, ink::ice * (0.5 * std::sin(rise * pi)));
  }
}

void draw_wind(const Easel& easel, const Rect& box, Vec2 flow) {
  const Rect seen = common(box, grown(easel.view, 1));
  easel.canvas.box(box, ink::ice.as_light() * 0.03);
  for (int y = whole(seen.min.y); y < seen.max.y; ++y) {
    for (int x = whole(seen.min.x); x < seen.max.x; ++x) {
      const double phase = fraction(easel.time * 1.3 + noise(x, y, 70));
      const Vec2 at = Vec2{x + noise(x, y, 71), y + noise(x, y, 72)} + unit(flow) * (phase * 2 - 1);
      easel.canvas.line(at, at + unit(flow) * 0.6, 0.035,
                        ink::ice.as_light() * (0.4 * std::sin(phase * pi)));
    }
  }
}

void draw_thorns(const Easel& easel, const Rect& box, Vec2 root) {
  const Rect seen = common(box, grown(easel.view, 1));
  const bool upright = root.x == 0;
  const double breadth = upright ? extent(seen).x : extent(seen).y;
  const double depth = upright ? extent(seen).y : extent(seen).x;
  const Vec2 side = turned(root);
  const Vec2 base = middle(seen) + root * (depth / 2);
  const int count = std::max(1, whole(breadth * 3 + 0.5));
  for (int i = 0; i < count; ++i) {
    const Vec2 at = base + side * (breadth * ((i + 0.5) / count - 0.5));
    const double luck = noise(whole(at.x * 3), whole(at.y * 3), 80);
    const Vec2 tip =
        at - root * (depth * (0.7 + 0.3 * luck)) + side * (0.3 * fraction(luck * 9) - 0.15);
    const Vec2 left = at - side * 0.2;
    const Vec2 right = at + side * 0.2;
    easel.canvas.convex({left, tip, right}, rgb(0x5B2247));
    easel.canvas.convex({between(left, tip, 0.45), tip, between(right, tip, 0.45)}, ink::thorn);
  }
}

void draw_saw(const Easel& easel, const Rect& box) {
  const Vec2 center = middle(box);
  const double radius = std::max(extent(box).x, extent(box).y) * 0.62;
  for (int tooth = 0; tooth < 10; ++tooth) {
    const Vec2 out = rotated({radius, 0}, easel.time * 5 + tooth * pi / 5);
    easel.canvas.convex({center + turned(out) * 0.45, center + out, center - turned(out) * 0.45},
                        ink::thorn);
  }
  easel.canvas.circle(center, radius * 0.58, rgb(0x5B2247));
  easel.canvas.circle(center, radius * 0.16, ink::thorn);
}

/// Calls `draw` with each edge, going clockwise; a line's edges go to the right.
template <class Draw>
void each_edge(std::span<const Vec2> points, bool open, const Draw& draw) {
  open = open || points.size() == 2;
  const bool reversed = signed_area(points) < 0;
  for (std::size_t i = 0; i + (open ? 1 : 0) < points.size(); ++i) {
    Vec2 a = points[i];
    Vec2 b = points[(i + 1) % points.size()];
    if (open ? a.x > b.x : reversed) std::swap(a, b);
    draw(a, b);
  }
}

bool is_box(std::span<const Vec2> points) {
  const Vec2 size = extent(box_of(points));
  return points.size() == 4 && std::abs(signed_area(points)) > size.x * size.y * 0.999;
}

}  // namespace

Paint body_paint(const Surface& surface) {
  return is_icy(surface) ? rgb(0x3F5F8F) : ink::earth;
}

void draw_face(const Easel& easel, Vec2 a, Vec2 b, const Surface& surface) {
  const Vec2 normal = turned(unit(b - a));
  if (normal.y < -0.6) {
    if (is_plain(surface)) return draw_turf(easel, a, b);
    return draw_special_top(easel, a, b, surface);
  }
  if (normal.y > 0.6) draw_roots(easel, a, b);
  const Vec2 inward = normal * -0.03;
  easel.canvas.line(a + inward, b + inward, 0.08, normal.y > 0.6 ? ink::earth : ink::earth_rim);
  if (surface.climbable && std::abs(normal.y) <= 0.6) draw_vines(easel, a, b);
}

void draw_plank(const Easel& easel, Vec2 left, Vec2 right, const Surface& surface) {
  Canvas& canvas = easel.canvas;
  canvas.line(left + Vec2{0, 0.13}, right + Vec2{0, 0.13}, 0.26, ink::wood);
  canvas.line(left + Vec2{0, 0.25}, right + Vec2{0, 0.25}, 0.05, ink::wood_dark);
  canvas.line(left + Vec2{0, 0.03}, right + Vec2{0, 0.03}, 0.07, ink::wood_light);
  const int boards = std::clamp(whole(length(right - left) + 0.5), 1, 200);
  for (int i = 0; i < boards; ++i) {
    const Vec2 joint = between(left, right, (i + 0.5) / boards);
    canvas.line(joint + Vec2{0, 0.06}, joint + Vec2{0, 0.25}, 0.035, ink::wood_dark);
  }
  if (!is_plain(surface)) draw_special_top(easel, left, right, surface);
}

void draw_zone(const Easel& easel, const Rect& box, const Surface& surface, bool open_above,
               Vec2 root) {
  if (!meet(box, grown(easel.view, 1))) return;
  if (surface.kind == Kind::ladder) draw_ladder(easel, box);
  if (surface.kind == Kind::water) draw_water(easel, box, open_above);
  if (surface.kind == Kind::hazard) draw_thorns(easel, box, root);
  if (surface.kind == Kind::trigger) {
    easel.canvas.gradient(box, {},
                          rgb(0xB58CFF).as_light() * (0.25 + 0.05 * std::sin(easel.time * 3)));
  }
  if (surface.kind == Kind::wind || surface.flow != Vec2{}) draw_wind(easel, box, surface.flow);
}

void draw_shape(const Easel& easel, std::span<const Vec2> points, bool open,
                const Surface& surface) {
  const bool line = open || points.size() == 2;
  if (surface.kind == Kind::solid) {
    if (!line) easel.canvas.fill(points, mix(body_paint(surface), ink::deep_earth, 0.25));
    each_edge(points, open, [&](Vec2 a, Vec2 b) { draw_face(easel, a, b, surface); });
  } else if (surface.kind == Kind::one_way) {
    if (!line) easel.canvas.fill(points, ink::wood_dark * 0.5);
    each_edge(points, open, [&](Vec2 a, Vec2 b) {
      if (b.x > a.x) draw_plank(easel, a, b, surface);
    });
  } else if (is_box(points) || surface.kind == Kind::ladder) {
    draw_zone(easel, box_of(points), surface, true);
  } else {
    const Paint paint = surface.kind == Kind::hazard ? ink::thorn : ink::water;
    if (!line) easel.canvas.fill(points, paint * 0.45);
    easel.canvas.path(points, 0.08, paint, !line);
  }
}

void draw_platform(const Easel& easel, std::span<const Vec2> points, bool open,
                   const Surface& surface) {
  Canvas& canvas = easel.canvas;
  const Rect box = box_of(points);
  if (surface.kind == Kind::hazard && extent(box).x < 2 * extent(box).y &&
      extent(box).y < 2 * extent(box).x) {
    return draw_saw(easel, box);
  }
  if (surface.kind != Kind::solid) return draw_shape(easel, points, open, surface);
  if (is_box(points)) {
    canvas.rounded(box, 0.1, ink::stone_dark);
    canvas.rounded({box.min, box.max - Vec2{0, 0.1}}, 0.1, ink::stone);
  } else {
    if (!open) canvas.fill(points, ink::stone);
    canvas.path(points, 0.08, ink::stone_dark, !open);
  }
  each_edge(points, open, [&](Vec2 a, Vec2 b) {
    if (b.x <= a.x) return;
    canvas.line(a + Vec2{0.04, 0.04}, b + Vec2{-0.04, 0.04}, 0.08, ink::stone_light);
    if (!is_plain(surface)) draw_special_top(easel, a, b, surface);
  });
  const Vec2 rune = middle(box);
  canvas.convex(
      {rune - Vec2{0.2, 0}, rune - Vec2{0, 0.12}, rune + Vec2{0.2, 0}, rune + Vec2{0, 0.12}},
      ink::spirit);
  canvas.glow(rune, 0.9, ink::spirit * 0.3);
}

}  // namespace surefoot::playground
