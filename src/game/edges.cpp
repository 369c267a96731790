// Turns a level's edges into walls, hazards and goals.
#include "game/edges.hpp"

#include <array>

#include "base/exact_math.hpp"
#include "world/outline.hpp"

namespace surefoot::detail {
namespace {

/// An edge reaches this many tiles past the level's corners, so that no jump goes round it.
constexpr double edge_overhang_tiles = 1000;
/// A goal lies this many tiles inside its edge, so that a wall of tiles at the edge does not hide
/// it.
constexpr double goal_depth_tiles = 0.01;

/// A level of shapes alone has its top edge this many tiles above the highest of them.
constexpr double headroom_tiles = 8;

Rect area_within_edges(const Level& level) {
  if (level.edges.area) return *level.edges.area;
  Rect area = bounds(level);
  if (level.grids.empty()) area.min.y -= headroom_tiles * level.tile_size;
  return area;
}

struct EdgeArea {
  Edge edge;
  const char* name;
  Rect area;
};

/// Each area runs along its edge, from `inside` within the level to `outside` beyond it.
std::array<EdgeArea, 4> edge_areas(const Level& level, double inside, double outside,
                                   double overhang) {
  const Edges& edges = level.edges;
  const auto [least, most] = area_within_edges(level);
  const Vec2 from = least - Vec2{overhang, overhang};
  const Vec2 to = most + Vec2{overhang, overhang};
  return {{{edges.left, "left edge", {{least.x - outside, from.y}, {least.x + inside, to.y}}},
           {edges.right, "right edge", {{most.x - inside, from.y}, {most.x + outside, to.y}}},
           {edges.top, "top edge", {{from.x, least.y - outside}, {to.x, least.y + inside}}},
           {edges.bottom, "bottom edge", {{from.x, most.y - inside}, {to.x, most.y + outside}}}}};
}

}  // namespace

std::vector<Shape> edge_shapes(const Level& level) {
  std::vector<Shape> shapes;
  if (level.edges == Edges{}) return shapes;
  const double overhang = edge_overhang_tiles * level.tile_size;
  for (const auto& [edge, name, area] : edge_areas(level, 0, overhang, overhang)) {
    if (edge == Edge::wall) shapes.push_back({corners(area)});
    if (edge == Edge::death) shapes.push_back({corners(area), {.kind = Kind::hazard}});
  }
  return shapes;
}

std::optional<Level> with_goal_edges(const Level& level) {
  std::optional<Level> played;
  if (level.edges == Edges{}) return played;
  // A goal is a marker, which cameras and pictures take in, so it stays near the level.
  const double tile = level.tile_size;
  for (const auto& [edge, name, area] : edge_areas(level, goal_depth_tiles * tile, tile, 0)) {
    if (edge != Edge::goal) continue;
    if (!played) {
      played = level;
      played->edges.area = area_within_edges(level);
      played->fall_limit = fall_limit(level);
    }
    played->markers.push_back({.kind = MarkerKind::goal, .name = name, .area = area});
  }
  return played;
}

Rect area_that_counts(const Level& level, const Marker& marker) {
  if (marker.kind != MarkerKind::goal || level.edges == Edges{}) return marker.area;
  const double tile = level.tile_size;
  const double overhang = edge_overhang_tiles * tile;
  const std::array shown = edge_areas(level, goal_depth_tiles * tile, tile, 0);
  const std::array whole = edge_areas(level, goal_depth_tiles * tile, tile, overhang);
  for (std::size_t i = 0; i < shown.size(); ++i) {
    if (shown[i].edge != Edge::goal || shown[i].area != marker.area) continue;
    Rect area = whole[i].area;
    // A body that falls past a side's goal has missed it.
    area.max.y = marker.area.max.y;
    return area;
  }
  return marker.area;
}

}  // namespace surefoot::detail
