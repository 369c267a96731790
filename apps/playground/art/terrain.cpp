#include "playground/art/terrain.hpp"

#include "playground/art/surfaces.hpp"
#include "playground/draw/plane.hpp"

namespace surefoot::playground {
namespace {

constexpr int tallest_cave = 16;
constexpr int thinnest_roof = 4;
constexpr int side_margin = 4;
constexpr int height_margin = tallest_cave + thinnest_roof + 2;
constexpr int shade_reach = 3;
/// A grid of tiny cells would otherwise ask for millions of them.
constexpr int most_cells_across = 400;

const std::vector<Vec2> whole_cell{{0, 0}, {1, 0}, {1, 1}, {0, 1}};

}  // namespace

Terrain::Terrain(const Easel& easel, const TileGrid& grid, double tile_size,
                 const std::function<TileId(int, int)>& tile_at)
    : easel_(easel),
      origin_(grid.origin * (1 / tile_size)),
      cell_size_(grid.cell_size == Vec2{} ? Vec2{1, 1} : grid.cell_size * (1 / tile_size)) {
  const Rect seen = grown(easel.view, 1);
  left_ = std::max(0, whole((seen.min.x - origin_.x) / cell_size_.x));
  top_ = std::max(0, whole((seen.min.y - origin_.y) / cell_size_.y));
  right_ = std::min(
      {grid.width, whole((seen.max.x - origin_.x) / cell_size_.x) + 1, left_ + most_cells_across});
  bottom_ = std::min(
      {grid.height, whole((seen.max.y - origin_.y) / cell_size_.y) + 1, top_ + most_cells_across});
  if (left_ >= right_ || top_ >= bottom_) {
    bottom_ = top_;
    return;
  }
  const Rect shown = grown(easel.view, -0.01);
  for (int y = top_ - height_margin; y < bottom_ + height_margin; ++y) {
    for (int x = left_ - side_margin; x < right_ + side_margin; ++x) {
      const int column = std::clamp(x, 0, grid.width - 1);
      const int row = std::clamp(y, 0, grid.height - 1);
      // Where the view ends with the grid, the ground seems to go on.
      const Vec2 edge = corner(std::clamp(x, 0, grid.width), std::clamp(y, 0, grid.height));
      const bool in_the_open = (column != x && edge.x > shown.min.x && edge.x < shown.max.x) ||
                               (row != y && edge.y > shown.min.y && edge.y < shown.max.y);
      const TileId id = in_the_open ? tile::empty : tile_at(column, row);
      Cell& cell = cells_.emplace_back();
      if (id == tile::empty || id > grid.types.size()) continue;
      cell.type = &grid.types[id - 1U];
      cell.solid = cell.type->surface.kind == Kind::solid;
      cell.full = cell.solid && cell.type->outlines.empty();
    }
  }
  find_caves();
}

std::size_t Terrain::index(int x, int y) const {
  const int row = y - top_ + height_margin;
  const int offset = row * (right_ - left_ + 2 * side_margin) + x - left_ + side_margin;
  return static_cast<std::size_t>(offset);
}

Vec2 Terrain::corner(int x, int y) const {
  return origin_ + Vec2{x * cell_size_.x, y * cell_size_.y};
}

template <class Draw>
void Terrain::each_cell(const Draw& draw) const {
  for (int y = top_; y < bottom_; ++y) {
    for (int x = left_; x < right_; ++x) draw(x, y);
  }
}

void Terrain::find_caves() {
  for (int x = left_ - side_margin; x < right_ + side_margin; ++x) {
    int roof = 0;
    int gap = 0;
    for (int y = top_ - height_margin; y < bottom_ + height_margin; ++y) {
      if (!at(x, y).full) {
        ++gap;
        continue;
      }
      const bool cave = roof >= thinnest_roof && gap <= tallest_cave;
      for (int back = 1; cave && back <= gap; ++back) cells_[index(x, y - back)].cave = true;
      // A ledge inside a cave is under the same roof.
      roof = gap == 0 || cave ? roof + 1 : 1;
      gap = 0;
    }
  }
}

double Terrain::depth(int x, int y) const {
  double nearest = shade_reach * shade_reach;
  for (int dy = -shade_reach; dy < shade_reach; ++dy) {
    for (int dx = -shade_reach; dx < shade_reach; ++dx) {
      const Cell& cell = at(x + dx, y + dy);
      if (cell.full) continue;
      const double slack = cell.solid ? 0.4 : 0;
      const double across = (dx < 0 ? -dx - 1 : dx) + slack;
      const double down = (dy < 0 ? -dy - 1 : dy) + slack;
      nearest = std::min(nearest, across * across + down * down);
    }
  }
  return std::pow(nearest / (shade_reach * shade_reach), 0.35);
}

bool Terrain::covers(int x, int y, Vec2 side) const {
  const Cell& cell = at(x, y);
  if (cell.full || !cell.solid) return cell.full;
  const Vec2 center = Vec2{0.5, 0.5} + side * 0.5;
  const Vec2 half = turned(side) * 0.5;
  return std::ranges::any_of(cell.type->outlines, [&](const std::vector<Vec2>& points) {
    return std::ranges::count(points, center + half) > 0 &&
           std::ranges::count(points, center - half) > 0;
  });
}

std::vector<Vec2> Terrain::outline(int x, int y, const std::vector<Vec2>& within_cell) const {
  std::vector<Vec2> points = within_cell;
  for (Vec2& point : points) {
    point = corner(x, y) + Vec2{point.x * cell_size_.x, point.y * cell_size_.y};
  }
  return points;
}

bool Terrain::is_deep_cave(int x, int y) const {
  // The air under a narrow rock is no cave.
  for (const int way : {-1, 1}) {
    for (int far = 0; far < side_margin && !at(x + way * far, y).full; ++far) {
      if (!at(x + way * far, y).cave) return false;
    }
  }
  return at(x, y).cave;
}

void Terrain::draw_caves() const {
  Canvas& canvas = easel_.canvas;
  const auto shade = [&](int x, int y) {
    return mix(rgb(0x161B33), rgb(0x1C2544), 0.5 + 0.5 * std::sin(x * 0.7 + 2 * std::sin(y * 0.5)));
  };
  each_cell([&](int x, int y) {
    const TileType* type = at(x, y).type;
    if (type != nullptr && type->surface.kind == Kind::water) {
      const bool open_above = at(x, y - 1).type == nullptr;
      canvas.gradient(box(x, y), open_above ? Paint{} : rgb(0x10213C), rgb(0x10213C));
    } else if (is_deep_cave(x, y)) {
      canvas.quad({corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)},
                  {shade(x, y), shade(x + 1, y), shade(x + 1, y + 1), shade(x, y + 1)});
    }
  });
  each_cell([&](int x, int y) {
    if (!is_deep_cave(x, y)) return;
    const double luck = noise(x, y, 91);
    const Vec2 center = middle(box(x, y));
    for (const int way : {-1, 1}) {
      if (!at(x, y + way).full || at(x, y - way).full || luck > 0.45) continue;
      const Vec2 base = center + Vec2{0, way * cell_size_.y / 2};
      canvas.convex(
          {base - Vec2{0.45, 0}, base + Vec2{0.45, 0}, base - Vec2{0, way * (0.8 + 3 * luck)}},
          rgb(0x252D50));
    }
    if (luck < 0.95) return;
    const Paint gleam = mix(ink::spirit, rgb(0xB58CFF), noise(x, y, 92));
    canvas.convex({center - Vec2{0.08, 0}, center - Vec2{0, 0.17}, center + Vec2{0.08, 0},
                   center + Vec2{0, 0.17}},
                  gleam * (0.4 + 0.2 * std::sin(easel_.time * 2 + x)));
  });
}

void Terrain::draw_earth(int x, int y) const {
  const Cell& cell = at(x, y);
  Canvas& canvas = easel_.canvas;
  const Paint body = body_paint(cell.type->surface);
  for (const std::vector<Vec2>& points : cell.type->outlines) {
    canvas.fill(outline(x, y, points), mix(body, ink::deep_earth, 0.15));
  }
  if (!cell.full) return;
  const auto shade = [&](int cx, int cy) { return mix(body, ink::deep_earth, depth(cx, cy)); };
  const Paint paints[4] = {shade(x, y), shade(x + 1, y), shade(x + 1, y + 1), shade(x, y + 1)};
  canvas.quad({corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)}, paints);
  if (noise(x, y, 1) < 0.45) return;
  const Paint here = mix(paints[0], paints[2], 0.5);
  const Vec2 center = corner(x, y) + Vec2{(0.35 + 0.3 * noise(x, y, 2)) * cell_size_.x,
                                          (0.35 + 0.4 * noise(x, y, 3)) * cell_size_.y};
  const double size = (0.1 + 0.2 * noise(x, y, 4)) * std::min(cell_size_.x, cell_size_.y);
  const Rect pebble = around(center, {size, size * 0.62});
  canvas.rounded({pebble.min, pebble.max + Vec2{0, 0.04}}, size * 0.5, mix(here, ink::night, 0.35));
  canvas.rounded(pebble, size * 0.5, here + here.as_light() * 0.22);
}

void Terrain::draw_faces(int x, int y, bool tops) const {
  const TileType& type = *at(x, y).type;
  const auto draw_edges = [&](const std::vector<Vec2>& points) {
    const bool reversed = signed_area(points) < 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
      Vec2 a = points[i];
      Vec2 b = points[(i + 1) % points.size()];
      if (reversed) std::swap(a, b);
      if ((b.x > a.x) != tops) continue;
      const Vec2 normal = turned(unit(b - a));
      const bool on_border =
          (a.x == b.x && (a.x == 0 || a.x == 1)) || (a.y == b.y && (a.y == 0 || a.y == 1));
      const int next_x = x + whole(normal.x + 0.5);
      const int next_y = y + whole(normal.y + 0.5);
      if (on_border && covers(next_x, next_y, -normal)) continue;
      const std::vector<Vec2> ends = outline(x, y, {a, b});
      const TileType* beyond = on_border ? at(next_x, next_y).type : nullptr;
      if (beyond != nullptr &&
          (beyond->surface.kind == Kind::hazard || beyond->surface.kind == Kind::solid)) {
        easel_.canvas.line(ends[0], ends[1], 0.06, ink::earth);
      } else {
        draw_face(easel_, ends[0], ends[1], type.surface);
      }
    }
  };
  if (type.outlines.empty()) draw_edges(whole_cell);
  for (const std::vector<Vec2>& points : type.outlines) draw_edges(points);
}

void Terrain::draw_fixture(int x, int y) const {
  const TileType& type = *at(x, y).type;
  if (type.surface.kind == Kind::one_way) {
    if (type.outlines.empty()) draw_plank(easel_, corner(x, y), corner(x + 1, y), type.surface);
    for (const std::vector<Vec2>& points : type.outlines) {
      draw_shape(easel_, outline(x, y, points), false, type.surface);
    }
    return;
  }
  Vec2 root{0, 1};
  for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, -1}, Vec2{0, 1}}) {
    if (at(x + whole(way.x), y + whole(way.y)).full) root = way;
  }
  const Rect area = type.outlines.empty() ? box(x, y) : box_of(outline(x, y, type.outlines[0]));
  draw_zone(easel_, area, type.surface, true, root);
}

void Terrain::draw_ground() const {
  each_cell([&](int x, int y) {
    const Cell& cell = at(x, y);
    if (cell.solid) {
      draw_earth(x, y);
    } else if (cell.type != nullptr && cell.type->surface.kind != Kind::water) {
      draw_fixture(x, y);
    }
  });
  for (const bool tops : {false, true}) {
    each_cell([&](int x, int y) {
      if (at(x, y).solid) draw_faces(x, y, tops);
    });
  }
}

void Terrain::draw_water() const {
  const auto is_water = [&](int x, int y) {
    return at(x, y).type != nullptr && at(x, y).type->surface.kind == Kind::water;
  };
  each_cell([&](int x, int y) {
    if (!is_water(x, y)) return;
    const bool open_above = !is_water(x, y - 1) && !at(x, y - 1).full;
    draw_zone(easel_, box(x, y), at(x, y).type->surface, open_above);
  });
}

}  // namespace surefoot::playground
