#include "world/outline.hpp"

#include <algorithm>
#include <numeric>

#include "base/text.hpp"
#include "serial/base_fields.hpp"

namespace surefoot::detail {
namespace {

constexpr double highest_launch_tiles = 1000;

Rect box_around(Vec2 a, Vec2 b) {
  return joined({a, a}, {b, b});
}

std::string point_text(Vec2 point) {
  return "(" + brief_text(point.x) + ", " + brief_text(point.y) + ")";
}

/// Positive if the inside lies to the right of each edge, as seen with y down.
double doubled_area(std::span<const Vec2> points) {
  double sum = 0;
  for (std::size_t i = 2; i < points.size(); ++i) {
    sum += cross(points[i - 1] - points[0], points[i] - points[0]);
  }
  return sum;
}

bool straddles(Vec2 a, Vec2 b, Vec2 c, Vec2 d, double touch) {
  const double slack = touch * length(b - a);
  const double first = cross(b - a, c - a);
  const double second = cross(b - a, d - a);
  return lesser(first, second) < -slack && greater(first, second) > slack;
}

Status check_simple(std::span<const Vec2> points, double touch) {
  const auto next = [&](std::size_t i) { return points[(i + 1) % points.size()]; };
  // Sweeping along the axis on which the edges overlap less keeps combs and zigzags quick.
  Vec2 travel;
  Rect all{points[0], points[0]};
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Rect edge = box_around(points[i], next(i));
    travel = travel + (edge.max - edge.min);
    all = joined(all, edge);
  }
  const Vec2 extent = all.max - all.min;
  const double Vec2::*axis = travel.x * extent.y <= travel.y * extent.x ? &Vec2::x : &Vec2::y;
  const auto start = [&](std::size_t i) { return lesser(points[i].*axis, next(i).*axis); };
  std::vector<std::size_t> order(points.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::stable_sort(order.begin(), order.end(),
                   [&](std::size_t a, std::size_t b) { return start(a) < start(b); });

  std::size_t budget = 4'000'000 + 200 * points.size();
  for (auto i = order.begin(); i != order.end(); ++i) {
    const Vec2 a = points[*i];
    const Vec2 b = next(*i);
    for (auto j = i + 1; j != order.end() && start(*j) <= greater(a.*axis, b.*axis); ++j) {
      if (--budget == 0) {
        return Error{ErrorCode::over_limit, "the polygon is too tangled to check; split it"};
      }
      if (straddles(a, b, points[*j], next(*j), touch) &&
          straddles(points[*j], next(*j), a, b, touch)) {
        return invalid("the polygon crosses itself: the edges from points " +
                       std::to_string(std::min(*i, *j)) + " and " +
                       std::to_string(std::max(*i, *j)) + " meet");
      }
    }
  }
  return {};
}

Piece edge_piece(Vec2 a, Vec2 b, Kind kind, double touch) {
  const Rect box = box_around(a, b);
  Piece piece{box.min.x, box.min.y, box.max.x, box.max.y, 0,     0, 0, 0,
              nullptr,   0,         kind,      0,         false, 0, 0};
  const Vec2 along = a.x < b.x ? b - a : a - b;
  // An edge that is level or upright to within rounding is taken as exactly so.
  if (along.x > touches::straight_edge * touch &&
      std::abs(along.y) > touches::straight_edge * touch) {
    piece.normal_x = along.y / length(along);
    piece.normal_y = -along.x / length(along);
    piece.cut = Piece::cut_above | Piece::cut_below;
  }
  return piece;
}

/// `winding` is 1 or -1 for a polygon, and 0 for a line, which has no back.
void add_edges(Outline& outline, std::span<const Vec2> points, int winding, Kind kind,
               double touch) {
  for (std::size_t i = 0; i + (winding == 0 ? 1 : 0) < points.size(); ++i) {
    const Vec2 a = points[i];
    const Vec2 b = points[(i + 1) % points.size()];
    if (const auto piece = outline_piece(a, b, winding, kind, touch))
      outline.pieces.push_back(*piece);
    if (kind != Kind::one_way) continue;
    if (const auto side = side_piece(a, b, winding, touch)) outline.sides.push_back(*side);
  }
}

/// An upright rectangle or right triangle is a single piece.
bool add_whole(Outline& outline, std::span<const Vec2> points, Kind kind, double touch) {
  const Rect& box = outline.bounds;
  const auto corner_index = [&](Vec2 p) {
    const bool at_corner =
        (p.x == box.min.x || p.x == box.max.x) && (p.y == box.min.y || p.y == box.max.y);
    return at_corner ? (p.x == box.max.x ? 1U : 0U) + (p.y == box.max.y ? 2U : 0U) : 4U;
  };
  unsigned taken = 0;
  for (const Vec2 point : points) taken |= 1U << corner_index(point);
  if (points.size() > 4 || taken > 15) return false;
  const bool falls_right = taken == 0b1101 || taken == 0b1011;
  Piece piece = falls_right
                    ? edge_piece(box.min, box.max, kind, touch)
                    : edge_piece({box.min.x, box.max.y}, {box.max.x, box.min.y}, kind, touch);
  const bool has_floor = (taken & 0b1100U) == 0b1100U;
  if (taken == 15) {
    piece.cut = 0;
  } else if (piece.cut != 0 && has_floor) {
    piece.cut = Piece::cut_above;
  } else if (piece.cut != 0) {
    piece.cut = Piece::cut_below;
  }
  outline.pieces.push_back(piece);
  return true;
}

}  // namespace

int winding_of(std::span<const Vec2> points) {
  return sign(doubled_area(points));
}

std::optional<Piece> outline_piece(Vec2 a, Vec2 b, int winding, Kind kind, double touch) {
  Piece piece = edge_piece(a, b, kind, touch);
  const bool upright = piece.right - piece.left <= touches::straight_edge * touch;
  const int out_y = upright ? 0 : -winding * sign(b.x - a.x);
  if (kind == Kind::one_way) return !upright && out_y <= 0 ? std::optional(piece) : std::nullopt;
  piece.out_x = static_cast<std::int8_t>(upright ? winding * sign(b.y - a.y) : 0);
  piece.out_y = static_cast<std::int8_t>(out_y);
  return piece;
}

std::optional<Piece> side_piece(Vec2 a, Vec2 b, int winding, double touch) {
  Piece piece = edge_piece(a, b, Kind::one_way, touch);
  if (piece.bottom - piece.top <= touches::straight_edge * touch) return {};
  piece.out_x = static_cast<std::int8_t>(winding * sign(b.y - a.y));
  return piece;
}

bool polygon_surrounds(std::span<const Vec2> points, Vec2 point) {
  if (points.empty()) return false;
  bool inside = false;
  Vec2 a = points.back();
  for (const Vec2 b : points) {
    if ((a.y > point.y) != (b.y > point.y) && (cross(b - a, point - a) > 0) == (b.y > a.y)) {
      inside = !inside;
    }
    a = b;
  }
  return inside;
}

Status check_point(Vec2 point, double tile_size) {
  if (!finite(point)) return invalid("a coordinate is not a finite number");
  if (greater(std::abs(point.x), std::abs(point.y)) > farthest_tiles * tile_size) {
    return Error{ErrorCode::over_limit,
                 point_text(point) + " is more than 1 million tiles from the origin"};
  }
  return {};
}

Status check_surface(const Surface& surface, double tile_size) {
  const double fastest = 10'000 * tile_size;
  if (surface.kind > EnumRange<Kind>::last) return invalid("a surface is of no known kind");
  if (!(surface.grip >= 0 && surface.grip <= 100)) return invalid("grip must be from 0 to 100");
  if (!(surface.bounce >= 0 && surface.bounce <= 10)) return invalid("bounce must be from 0 to 10");
  if (!(std::abs(surface.conveyor) <= fastest && length(surface.flow) <= fastest)) {
    return invalid("a conveyor or flow must be a finite speed of at most 10,000 tiles a second");
  }
  if (!(surface.launch_height >= 0 && surface.launch_height <= highest_launch_tiles * tile_size)) {
    return invalid("launch_height must be from 0 to 1,000 tiles, not " +
                   brief_text(surface.launch_height));
  }
  if (!(length(surface.launch) <= fastest)) {
    return invalid("launch must be a finite speed of at most 10,000 tiles a second");
  }
  if (surface.gravity > EnumRange<Gravity>::last) return invalid("gravity has no known direction");
  const bool changes_body = surface.gravity || (surface.layers_on | surface.layers_off) != 0;
  if (changes_body && surface.kind <= Kind::one_way) {
    return invalid("only a zone can have gravity, layers_on or layers_off");
  }
  if (!(length(surface.push) <= 100 * fastest)) {
    return invalid(
        "push must be a finite acceleration of at most 1 million tiles a second squared");
  }
  return {};
}

Status check_mechanism_time(const char* what, std::optional<double> seconds) {
  if (!seconds || (*seconds >= 0 && *seconds <= 3600)) return {};
  return invalid(std::string(what) + " must be from 0 to 3,600 seconds, not " +
                 brief_text(*seconds));
}

Status check_mechanism(const Mechanism& mechanism, const Surface& surface, double tile_size) {
  if (const std::optional<double>& height = mechanism.stomp_height) {
    if (surface.kind != Kind::hazard) return invalid("only a hazard can have a stomp_height");
    if (!(*height >= 0 && *height <= highest_launch_tiles * tile_size)) {
      return invalid("stomp_height must be from 0 to 1,000 tiles, not " + brief_text(*height));
    }
  }
  if (!mechanism.crumbles) return {};
  const Status after = check_mechanism_time("crumbles.after", mechanism.crumbles->after);
  return after ? check_mechanism_time("crumbles.returns", mechanism.crumbles->returns) : after;
}

Result<Outline> make_outline(std::vector<Vec2> points, bool open, Kind kind, double tile_size) {
  const double touch = touch_share * tile_size;
  for (const Vec2 point : points) {
    if (Status status = check_point(point, tile_size); !status) return status.error();
  }
  const bool is_line = open || points.size() == 2;
  const auto same = [&](Vec2 a, Vec2 b) { return length(a - b) <= touch; };
  points.erase(std::unique(points.begin(), points.end(), same), points.end());
  if (!is_line && points.size() > 1 && same(points.front(), points.back())) points.pop_back();
  if (points.size() < (is_line ? 2U : 3U)) {
    return invalid("the shape is degenerate: a line needs 2 different points and a polygon 3");
  }

  Outline outline;
  outline.bounds = {points[0], points[0]};
  for (const Vec2 point : points) outline.bounds = joined(outline.bounds, {point, point});
  int winding = 0;
  if (!is_line) {
    if (Status status = check_simple(points, touch); !status) return status.error();
    const double area = doubled_area(points);
    if (std::abs(area) <= touch * length(outline.bounds.max - outline.bounds.min)) {
      return invalid("the polygon is degenerate: it has no area");
    }
    winding = sign(area);
  }
  if (kind == Kind::ladder && !is_line) add_edges(outline, points, winding, Kind::one_way, touch);
  if (is_line || kind == Kind::one_way || !add_whole(outline, points, kind, touch)) {
    add_edges(outline, points, winding, kind, touch);
    if (!is_line && kind != Kind::one_way) outline.interior = std::move(points);
  }
  return outline;
}

}  // namespace surefoot::detail
