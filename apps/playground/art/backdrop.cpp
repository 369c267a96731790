#include "playground/art/backdrop.hpp"

#include "playground/draw/plane.hpp"

namespace surefoot::playground {
namespace {

/// The backdrop has coordinates of its own, in which every view is this high.
constexpr double sky_height = 18;
constexpr Paint horizon = rgb(0x35708A);

struct Distance {
  const Easel& easel;
  double scroll;  ///< Its x at the left of the view.
  double drop;    ///< How far it has sunk as the view rose.

  double zoom() const { return extent(easel.view).y / sky_height; }
  double width() const { return extent(easel.view).x / zoom(); }
  Vec2 at(double x, double y) const { return easel.view.min + Vec2{x - scroll, y + drop} * zoom(); }

  /// Calls `draw` with the index and x of each thing of a row that may be in view.
  template <class Draw>
  void each(double spacing, double margin, const Draw& draw) const {
    for (int i = whole((scroll - margin) / spacing); i * spacing < scroll + width() + margin; ++i) {
      draw(i, i * spacing);
    }
  }
};

Distance distance_at(const Easel& easel, double nearness, double height) {
  return {easel, middle(easel.view).x * nearness - extent(easel.view).x / 2,
          std::clamp(height, -12.0, 30.0) * nearness * 0.6};
}

void draw_sky(const Easel& easel) {
  Canvas& canvas = easel.canvas;
  const Rect& view = easel.view;
  const double split = view.min.y + extent(view).y * 0.35;
  const double low = view.min.y + extent(view).y * 0.72;
  canvas.gradient({view.min, {view.max.x, split}}, rgb(0x0A0E2E), rgb(0x1A2A5C));
  canvas.gradient({{view.min.x, split}, {view.max.x, low}}, rgb(0x1A2A5C), horizon);
  canvas.box({{view.min.x, low}, view.max}, horizon);

  const Distance sky{easel, middle(view).x * 0.01, 0};
  sky.each(0.3, 0.5, [&](int i, double x) {
    const double y = noise(i, 1) * noise(i, 2) * 13;
    const double twinkle = 0.65 + 0.35 * std::sin(easel.time * (1 + 2 * noise(i, 3)) + i);
    canvas.circle(sky.at(x + noise(i, 4), y), (0.018 + 0.03 * noise(i, 5)) * sky.zoom(),
                  rgb(0xDCE8FF).as_light() * (twinkle * (1 - y / 13)));
  });
  const double zoom = sky.zoom();
  const Vec2 moon = view.min + Vec2{extent(view).x * 0.76, 3.6 * zoom};
  canvas.glow(moon, 6 * zoom, rgb(0x7FA6E0) * 0.5);
  canvas.circle(moon, 1.25 * zoom, rgb(0xDCE6EC));
  canvas.circle(moon + Vec2{-0.4, -0.3} * zoom, 0.28 * zoom, rgb(0xC6D3DF));
  canvas.circle(moon + Vec2{0.45, 0.35} * zoom, 0.36 * zoom, rgb(0xC6D3DF));
  canvas.circle(moon + Vec2{-0.25, 0.65} * zoom, 0.15 * zoom, rgb(0xC6D3DF));
}

double ridge(double x, double level, double swell) {
  return level + swell * (std::sin(x * 0.21 + level) + 0.5 * std::sin(x * 0.47 + level * 3) +
                          0.15 * std::sin(x * 1.3));
}

/// Only as far down as `hidden_below`, where nearer hills cover it.
void draw_hills(const Distance& far, double level, double swell, double hidden_below, Paint top,
                Paint bottom) {
  constexpr double span = 0.8;
  far.each(span, span, [&](int, double x) {
    const Vec2 left = far.at(x, ridge(x, level, swell));
    const Vec2 right = far.at(x + span, ridge(x + span, level, swell));
    far.easel.canvas.line(left, right, 0.05, top);
    far.easel.canvas.quad({left, right, far.at(x + span, hidden_below), far.at(x, hidden_below)},
                          {top, top, bottom, bottom});
  });
}

void draw_firs(const Distance& far, double level, double size, int seed, Paint paint) {
  far.each(size * 0.3, size, [&](int i, double x) {
    if (noise(i, seed) < 0.3) return;
    x += noise(i, seed, 1) * size * 0.25;
    const double tall = size * (0.6 + 0.6 * noise(i, seed, 2));
    const double ground = ridge(x, level, 0.6) + 0.3;
    for (int tier = 0; tier < 4; ++tier) {
      const double base = ground - tall * 0.2 * tier;
      const double half = tall * (0.24 - 0.047 * tier);
      far.easel.canvas.convex(
          {far.at(x - half, base), far.at(x, base - tall * 0.4), far.at(x + half, base)}, paint);
    }
  });
}

void draw_old_tree(const Distance& near, int i, double x) {
  Canvas& canvas = near.easel.canvas;
  constexpr Paint bark = rgb(0x11233F);
  const double zoom = near.zoom();
  const double crown = 3.5 + 4 * noise(i, 21);
  const double lean = noise(i, 22) * 2 - 1;
  const Vec2 fork = near.at(x + lean * 0.6, crown + 4);
  canvas.limb(near.at(x, 24), fork, 1.7 * zoom, 0.75 * zoom, bark);
  for (int bough = -2; bough <= 2; ++bough) {
    const double sway = 0.06 * std::sin(near.easel.time * 0.7 + i + bough);
    const Vec2 end = near.at(x + lean + bough * 1.45 + sway,
                             crown + 0.45 * bough * bough + noise(i, bough, 23) * 0.8);
    canvas.limb(fork + Vec2{0, 0.5 * std::abs(bough) * zoom}, end, 0.45 * zoom, 0.14 * zoom, bark);
    for (int clump = 0; clump < 3; ++clump) {
      const double size = (0.8 + 0.5 * noise(i, bough, clump)) * zoom;
      const Vec2 center = end + Vec2{(clump - 1) * 0.85, clump == 1 ? -0.55 : 0.05} * zoom;
      canvas.dome(center - Vec2{-0.05, 0.07} * zoom, {size * 1.2, size * 0.85}, rgb(0x1E4A62));
      canvas.dome(center, {size * 1.2, size * 0.85}, rgb(0x13304B));
      canvas.ellipse(center, {size * 1.2, size * 0.28}, rgb(0x13304B));
    }
  }
}

}  // namespace

void draw_backdrop(const Easel& easel, double height) {
  draw_sky(easel);
  draw_hills(distance_at(easel, 0.04, height), 9.6, 1.2, 17, rgb(0x27497A), horizon);
  const Distance far = distance_at(easel, 0.1, height);
  draw_firs(far, 12.2, 2.6, 7, rgb(0x224468));
  draw_hills(far, 12.2, 0.6, 18, rgb(0x224468), rgb(0x2A5C78));
  const Distance nearer = distance_at(easel, 0.2, height);
  draw_firs(nearer, 14.8, 4.4, 11, rgb(0x183352));
  draw_hills(nearer, 14.8, 0.6, 21, rgb(0x183352), rgb(0x122540));
  const Distance near = distance_at(easel, 0.42, height);
  near.each(13, 11, [&](int i, double x) { draw_old_tree(near, i, x + 5 * noise(i, 20)); });
}

void draw_atmosphere(const Easel& easel) {
  Canvas& canvas = easel.canvas;
  const Rect& view = easel.view;
  constexpr double spacing = 5;
  for (int y = whole(view.min.y / spacing) - 1; y * spacing < view.max.y + 2; ++y) {
    for (int x = whole(view.min.x / spacing) - 1; x * spacing < view.max.x + 2; ++x) {
      const double phase = easel.time * (0.25 + 0.3 * noise(x, y, 1)) + 50 * noise(x, y, 2);
      const double shine = std::sin(phase * 2.3);
      if (shine <= 0) continue;
      const Vec2 at{(x + noise(x, y, 3)) * spacing + 1.4 * std::sin(phase),
                    (y + noise(x, y, 4)) * spacing + 0.8 * std::sin(phase * 1.7)};
      canvas.glow(at, 0.4, rgb(0xB8F06A) * (0.45 * shine));
      canvas.circle(at, 0.035, rgb(0xF2FFC0).as_light() * shine);
    }
  }
  const Paint shade = ink::night * 0.4;
  const double edge = extent(view).x * 0.1;
  for (const auto& [outer, inner] :
       {std::pair{view.min.x, view.min.x + edge}, std::pair{view.max.x, view.max.x - edge}}) {
    canvas.quad(
        {{outer, view.min.y}, {inner, view.min.y}, {inner, view.max.y}, {outer, view.max.y}},
        {shade, {}, {}, shade});
  }
}

}  // namespace surefoot::playground
