// The symbols of springs, gates, fans, enemies, crates, and blocks that crumble or break.
#include <algorithm>
#include <cmath>

#include "io/symbols/pen.hpp"
#include "world/piece.hpp"

namespace surefoot::detail {
namespace {

constexpr Color spring_color{110, 236, 130};
constexpr Color fan_color{170, 235, 240};
constexpr Color sand_color{214, 180, 122};
constexpr Color brick_color{196, 104, 66};
constexpr Color enemy_color{232, 72, 111};
constexpr Color wood_color{176, 126, 78};

/// The box's frame, turned so that its top faces along the larger part of `way`.
Affine frame_facing(const Rect& box, Vec2 way) {
  double degrees = way.y > 0 ? 180 : 0;
  if (std::abs(way.x) > std::abs(way.y)) degrees = way.x > 0 ? 90 : -90;
  return frame_of(box) * Affine::shift({0.5, 0.5}) * Affine::turn(degrees) *
         Affine::shift({-0.5, -0.5});
}

bool is_breakable(const Mechanism& mechanism) {
  return mechanism.breaks != Breaks{};
}

void add_outline(const SymbolPen& pen, double width, Color color) {
  pen.line({{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}, width, color);
}

void add_keyhole(const SymbolPen& pen, Color color) {
  pen.disc({0.5, 0.5}, 0.4, symbol_dark);
  pen.disc({0.5, 0.5}, 0.34, color);
  pen.disc({0.5, 0.42}, 0.11, symbol_dark);
  pen.fill({{0.46, 0.46}, {0.54, 0.46}, {0.6, 0.72}, {0.4, 0.72}}, symbol_dark);
}

void add_cracks(const SymbolPen& pen) {
  const Color crack = darker(sand_color, 0.3);
  pen.line({{0.3, 0}, {0.42, 0.3}, {0.28, 0.55}, {0.45, 1}}, 0.06, crack);
  pen.line({{0.42, 0.3}, {0.68, 0.45}, {0.8, 0.1}}, 0.045, crack);
  pen.line({{0.68, 0.45}, {0.66, 0.72}, {1, 0.82}}, 0.045, crack);
  pen.line({{0.28, 0.55}, {0, 0.62}}, 0.04, crack);
}

/// An arrow at each side that it is broken from.
void add_bricks(const SymbolPen& pen, const Breaks& breaks) {
  const Color mortar = darker(brick_color, 0.35);
  add_outline(pen, 0.06, mortar);
  pen.line({{0, 0.5}, {1, 0.5}}, 0.05, mortar);
  pen.line({{0.33, 0}, {0.33, 0.5}}, 0.05, mortar);
  pen.line({{0.67, 0.5}, {0.67, 1}}, 0.05, mortar);
  if (breaks.head) pen.fill({{0.5, 0.62}, {0.68, 0.92}, {0.32, 0.92}}, symbol_light);
  if (breaks.land) pen.fill({{0.5, 0.38}, {0.32, 0.08}, {0.68, 0.08}}, symbol_light);
  if (!breaks.dash) return;
  pen.fill({{0.36, 0.5}, {0.08, 0.67}, {0.08, 0.33}}, symbol_light);
  pen.fill({{0.64, 0.5}, {0.92, 0.33}, {0.92, 0.67}}, symbol_light);
}

void add_spring(const SymbolPen& pen) {
  pen.line({{0.75, 0.25}, {0.25, 0.42}, {0.75, 0.58}, {0.25, 0.74}, {0.75, 0.88}}, 0.08,
           steel_color);
  pen.box({0.1, 0.84}, {0.9, 1}, darker(steel_color, 0.6));
  pen.box({0, 0}, {1, 0.28}, spring_color);
}

/// Arrows that point along a throw, above the spring's face.
void add_throw(const SymbolPen& pen, const Rect& box, Vec2 way, double seconds) {
  const Vec2 up = way * (1 / std::hypot(way.x, way.y));
  const Vec2 face = frame_facing(box, way)({0.5, 0});
  const SymbolPen arrows = pen.in({face, Vec2{-up.y, up.x} * pen.tile, -up * pen.tile});
  const double bob = 0.05 * std::sin(seconds * 6);
  arrows.chevron({0, -0.42 + bob}, 0.2, 0.08, spring_color);
  arrows.chevron({0, -0.68 + bob}, 0.2, 0.08, see_through(spring_color, 0.6));
}

void add_draught(const SymbolPen& pen, double seconds) {
  const double phase = seconds * 1.5 - std::floor(seconds * 1.5);
  pen.repeat([&](const SymbolPen& part) {
    for (const double offset : {0.25, 0.75}) {
      const double share = std::fmod(phase + offset, 1.0);
      part.chevron({0.5, 0.85 * (1 - share)}, 0.16, 0.06,
                   see_through(fan_color, 1.2 - 2 * std::abs(share - 0.5)));
    }
  });
}

void add_enemy(const SymbolPen& pen, double seconds) {
  const double stride = 0.06 * std::sin(seconds * 10);
  pen.oval({0.28 + stride, 0.91}, {0.18, 0.09}, darker(enemy_color, 0.5));
  pen.oval({0.72 - stride, 0.91}, {0.18, 0.09}, darker(enemy_color, 0.5));
  pen.oval({0.5, 0.86}, {0.5, 0.86}, enemy_color, 180);
  for (const double side : {-1.0, 1.0}) {
    pen.oval({0.5 + side * 0.17, 0.5}, {0.11, 0.13}, symbol_light);
    pen.oval({0.5 + side * 0.14, 0.53}, {0.05, 0.07}, symbol_dark);
    pen.line({{0.5 + side * 0.3, 0.3}, {0.5 + side * 0.06, 0.4}}, 0.06, symbol_dark);
  }
}

/// The box to draw a shape in. A line, and a one-way tile, are a plank hanging from their top.
Rect drawn_box(const Shape& shape, double tile) {
  constexpr double plank_depth = 0.35;
  Rect box = io::box_around(shape.points);
  const bool plank =
      shape.surface.kind == Kind::one_way && shape.points.size() == 4 && !is_spring(shape.surface);
  if (plank || box.max.y == box.min.y) box.max.y = box.min.y + plank_depth * tile;
  if (box.max.x == box.min.x) box.max.x += plank_depth * tile;
  return box;
}

void add_body(Symbol& symbol, const Shape& shape, const Rect& box, double tile, Color color) {
  const bool is_line = shape.open || shape.points.size() < 3;
  const bool as_drawn = box == io::box_around(shape.points);
  symbol.strokes.push_back(
      {as_drawn ? shape.points : corners(box), color, as_drawn && is_line ? 0.2 * tile : 0, true});
}

}  // namespace

bool symbol_replaces(const Surface& surface, const Mechanism& mechanism) {
  const bool blocks = (kinds(surface.kind) & blocking_kinds) != 0;
  return is_spring(surface) || mechanism.stomp_height || (blocks && mechanism != Mechanism{});
}

bool has_symbol(const Surface& surface, const Mechanism& mechanism) {
  return is_spring(surface) || surface.push != Vec2{} || mechanism != Mechanism{};
}

Symbol symbol_of(const Shape& shape, const SymbolStyle& style, std::string_view moves_when) {
  const Surface& surface = shape.surface;
  const Mechanism& mechanism = shape.mechanism;
  const double tile = style.tile_size;
  const Rect box = drawn_box(shape, tile);
  const std::string_view flag = flag_of(mechanism.when, mechanism.unless);
  Symbol symbol{
      .name = flag.empty() ? "" : "gate", .color = style.flags(flag), .has_flag_color = true};
  const SymbolPen pen{symbol, frame_of(box), tile};
  if (style.absent) {
    const bool returns = mechanism.crumbles && mechanism.crumbles->returns;
    if (!flag.empty() || returns) {
      add_dashed_outline(pen, see_through(flag.empty() ? sand_color : symbol.color, 0.7));
    }
    return symbol;
  }

  const bool blocks = (kinds(surface.kind) & blocking_kinds) != 0;
  const double smaller_side = std::min({io::size_of(box).x, io::size_of(box).y, tile});
  const SymbolPen badge =
      pen.in(frame_of(square_at(io::middle_of(box), std::max(smaller_side, 0.6 * tile))));
  if (mechanism.stomp_height) {
    symbol = {"enemy", enemy_color};
    add_enemy(pen, style.seconds);
  } else if (is_spring(surface)) {
    symbol = {"spring", spring_color};
    const Vec2 way = surface.launch == Vec2{} ? Vec2{0, -1} : surface.launch;
    pen.in(frame_facing(box, way)).repeat(add_spring, false);
    add_throw(pen, box, way, style.seconds);
  } else if (mechanism.crumbles) {
    symbol = {"crumbles", sand_color};
    add_body(symbol, shape, box, tile, sand_color);
    pen.repeat(add_cracks);
    add_outline(pen, 0.04, darker(sand_color, 0.5));
  } else if (is_breakable(mechanism)) {
    symbol = {"breaks", brick_color};
    add_body(symbol, shape, box, tile, brick_color);
    pen.repeat([&](const SymbolPen& part) { add_bricks(part, mechanism.breaks); });
  } else if (!flag.empty() && blocks) {
    add_body(symbol, shape, box, tile, darker(symbol.color, 0.35));
    pen.repeat(
        [&](const SymbolPen& part) {
          for (const double x : {0.3, 0.7})
            part.line({{x, 0}, {x, 1}}, 0.08, darker(symbol.color, 0.8));
        },
        false);
    add_keyhole(badge, symbol.color);
  }
  if (surface.push != Vec2{}) {
    symbol.name = "fan";
    symbol.color = fan_color;
    symbol.has_flag_color = false;
    add_body(symbol, shape, box, tile, see_through(fan_color, 0.1));
    add_draught(pen.in(frame_facing(box, surface.push)), style.seconds);
  }
  if (!flag.empty()) add_outline(pen, 0.09, style.flags(flag));
  if (!moves_when.empty()) {
    if (symbol.name.empty()) symbol.name = "waits for a flag";
    add_outline(pen, 0.07, style.flags(moves_when));
    badge.disc({0.5, 0.5}, 0.42, style.flags(moves_when));
    badge.fill({{0.38, 0.28}, {0.74, 0.5}, {0.38, 0.72}}, symbol_dark);
  }
  return symbol;
}

Symbol crate_symbol(const Rect& area, const SymbolStyle& style) {
  Symbol symbol{"pushable crate", wood_color};
  symbol.strokes.push_back({corners(area), wood_color, 0, true});
  const SymbolPen pen{symbol, frame_of(area), style.tile_size};
  const Color grain = darker(wood_color, 0.5);
  for (const double y : {0.2, 0.8}) pen.line({{0.06, y}, {0.94, y}}, 0.04, grain);
  pen.line({{0.04, 0.04}, {0.96, 0.04}, {0.96, 0.96}, {0.04, 0.96}, {0.04, 0.04}}, 0.08, grain);
  pen.box({0.3, 0.45}, {0.7, 0.55}, symbol_light);
  pen.fill({{0.14, 0.5}, {0.36, 0.32}, {0.36, 0.68}}, symbol_light);
  pen.fill({{0.86, 0.5}, {0.64, 0.68}, {0.64, 0.32}}, symbol_light);
  return symbol;
}

void visit_symbol_cells(const TileGrid& grid, double tile_size, const Rect& view,
                        const std::function<void(const Shape&)>& visit) {
  std::vector<bool> shown{false};
  for (const TileType& type : grid.types) shown.push_back(has_symbol(type.surface, type.mechanism));
  if (std::ranges::count(shown, true) == 0) return;
  const Vec2 size = grid.cell_size == Vec2{} ? Vec2{tile_size, tile_size} : grid.cell_size;
  const auto index = [](double cells, int count) {
    return cells > 0 ? static_cast<int>(std::min<double>(cells, count)) : 0;
  };
  const Vec2 first = view.min - grid.origin;
  const Vec2 last = view.max - grid.origin;
  for (int row = index(first.y / size.y, grid.height);
       row < index(last.y / size.y + 1, grid.height); ++row) {
    for (int column = index(first.x / size.x, grid.width);
         column < index(last.x / size.x + 1, grid.width); ++column) {
      const std::size_t at = static_cast<std::size_t>(row) * grid.width + column;
      const std::size_t id = at < grid.cells.size() ? grid.cells[at] : 0;
      if (id >= shown.size() || !shown[id]) continue;
      const TileType& type = grid.types[id - 1];
      const Affine cell = Affine::shift(grid.origin) * Affine::stretch(size) *
                          Affine::shift({column * 1.0, row * 1.0});
      const auto visit_outline = [&](const std::vector<Vec2>& outline) {
        visit({.points = io::transformed(cell, outline),
               .surface = type.surface,
               .mechanism = type.mechanism});
      };
      if (type.outlines.empty()) visit_outline(corners({{0, 0}, {1, 1}}));
      std::ranges::for_each(type.outlines, visit_outline);
    }
  }
}

}  // namespace surefoot::detail
