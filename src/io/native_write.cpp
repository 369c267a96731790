#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "io/native_level.hpp"
#include "io/plane.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::io {
namespace {

using Members = std::vector<std::string>;

std::string finite_text(double value) {
  if (!std::isfinite(value)) fail("the level cannot be written: a number in it is not finite");
  return detail::number_text(value);
}

std::string point_text(Vec2 point) {
  return "[" + finite_text(point.x) + ", " + finite_text(point.y) + "]";
}

std::string points_text(const std::vector<Vec2>& points) {
  Members parts(points.size());
  std::transform(points.begin(), points.end(), parts.begin(), point_text);
  return json_list('[', parts);
}

void put(Members& members, std::string_view key, const std::string& json) {
  members.push_back(json_quoted(key) + ": " + json);
}

Members surface_members(const Surface& surface) {
  Members members;
  put(members, "kind", json_quoted(kind_names[static_cast<std::size_t>(surface.kind)]));
  if (surface.climbable) put(members, "climbable", "true");
  if (surface.tag != 0) put(members, "tag", std::to_string(surface.tag));
  if (surface.layers != 1) put(members, "layers", std::to_string(surface.layers));
  if (surface.grip != 1) put(members, "grip", finite_text(surface.grip));
  if (surface.conveyor != 0) put(members, "conveyor", finite_text(surface.conveyor));
  if (surface.bounce != 0) put(members, "bounce", finite_text(surface.bounce));
  if (surface.flow != Vec2{}) put(members, "flow", point_text(surface.flow));
  return members;
}

void put_area(Members& members, const Rect& area) {
  if (area.min + size_of(area) == area.max) {
    put(members, "at", point_text(area.min));
    put(members, "size", point_text(size_of(area)));
  } else {
    put(members, "area", points_text({area.min, area.max}));
  }
}

/// The nth character that a legend may use: free ASCII first, then printable Unicode.
std::string legend_character(std::size_t number) {
  constexpr std::string_view free = "ABCDEFIJKLMNOQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  if (number < free.size()) return {free[number]};
  const auto code = static_cast<char32_t>(0x20000 + number - free.size());
  return path_text(std::filesystem::path(std::u32string{code}));
}

void put_grid(Members& members, const TileGrid& grid, std::size_t indent) {
  const auto width = static_cast<std::size_t>(grid.width);
  if (grid.width < 0 || grid.height < 0 ||
      grid.cells.size() != width * static_cast<std::size_t>(grid.height) ||
      std::any_of(grid.cells.begin(), grid.cells.end(),
                  [&](TileId id) { return id > grid.types.size(); })) {
    fail("the level cannot be written: a grid's cells do not match its size and types");
  }
  const std::vector<TileType> standard = standard_tile_types();
  std::vector<std::string> characters{"."};
  Members legend;
  for (const TileType& type : grid.types) {
    const auto same = std::find(standard.begin(), standard.end(), type);
    if (same != standard.end()) {
      characters.emplace_back(1, standard_cell_characters[1 + (same - standard.begin())]);
      continue;
    }
    characters.push_back(legend_character(legend.size()));
    Members entry = surface_members(type.surface);
    Members outlines(type.outlines.size());
    std::transform(type.outlines.begin(), type.outlines.end(), outlines.begin(), points_text);
    if (!outlines.empty()) put(entry, "outlines", json_list('[', outlines));
    put(legend, characters.back(), json_list('{', entry));
  }
  Members rows;
  for (std::size_t first = 0; first < grid.cells.size(); first += width) {
    std::string row;
    for (std::size_t at = first; at < first + width; ++at) row += characters[grid.cells[at]];
    rows.push_back(json_quoted(row));
  }
  put(members, "origin", point_text(grid.origin));
  if (grid.cell_size != Vec2{}) put(members, "cell_size", point_text(grid.cell_size));
  if (!legend.empty()) put(members, "legend", json_list('{', legend, indent));
  put(members, "rows", json_list('[', rows, indent));
}

std::string grid_text(const TileGrid& grid) {
  Members members;
  put_grid(members, grid, 6);
  return json_list('{', members, 4);
}

Members shape_members(const Shape& shape) {
  Members members = surface_members(shape.surface);
  put(members, "points", points_text(shape.points));
  if (shape.open) put(members, "open", "true");
  return members;
}

std::string shape_text(const Shape& shape) {
  return json_list('{', shape_members(shape));
}

std::string platform_text(const Platform& platform) {
  Members members = shape_members(platform.shape);
  const Rect box = box_around(platform.shape.points);
  if (!platform.shape.open && platform.shape.points == corners({{}, box.max})) {
    members.pop_back();
    put(members, "size", point_text(box.max));
  }
  put(members, "speed", finite_text(platform.path.speed));
  put(members, "mode", json_quoted(path_mode_names[static_cast<std::size_t>(platform.path.mode)]));
  Members stops;
  for (const Waypoint& waypoint : platform.path.waypoints) {
    Members stop;
    put(stop, "at", point_text({waypoint.at.x, waypoint.at.y}));
    if (waypoint.pause != 0) put(stop, "pause", finite_text(waypoint.pause));
    stops.push_back(json_list('{', stop));
  }
  put(members, "path", json_list('[', stops));
  return json_list('{', members);
}

std::string marker_text(const Marker& marker) {
  Members members;
  put(members, "kind", json_quoted(marker_kind_names[static_cast<std::size_t>(marker.kind)]));
  put(members, "name", json_quoted(marker.name));
  put_area(members, marker.area);
  if (!marker.to_level.empty()) put(members, "to_level", json_quoted(marker.to_level));
  if (!marker.to_entry.empty()) put(members, "to_entry", json_quoted(marker.to_entry));
  if (marker.needs_all_pickups) put(members, "needs_all_pickups", "true");
  return json_list('{', members);
}

std::string crate_text(const Crate& crate) {
  Members members;
  put_area(members, crate.area);
  put(members, "mass", finite_text(crate.mass));
  if (crate.pinned) put(members, "pinned", "true");
  return json_list('{', members);
}

template <class Item>
void put_each(Members& members, std::string_view key, const std::vector<Item>& items,
              std::string (*text_of)(const Item&)) {
  if (items.empty()) return;
  Members texts(items.size());
  std::transform(items.begin(), items.end(), texts.begin(), text_of);
  put(members, key, json_list('[', texts, 2));
}

std::string level_text(const Level& level) {
  Members top{R"("format": "surefoot-level")", R"("version": 1)"};
  put(top, "name", json_quoted(level.name));
  put(top, "tile_size", finite_text(level.tile_size));
  put(top, "spawn", point_text(level.spawn));
  if (level.fall_limit) put(top, "fall_limit", finite_text(*level.fall_limit));
  if (level.grids.size() == 1) {
    put_grid(top, level.grids[0], 2);
  } else {
    put_each(top, "grids", level.grids, grid_text);
  }
  put_each(top, "shapes", level.shapes, shape_text);
  put_each(top, "platforms", level.platforms, platform_text);
  put_each(top, "markers", level.markers, marker_text);
  put_each(top, "crates", level.crates, crate_text);
  return json_list('{', top, 0) + "\n";
}

}  // namespace
}  // namespace surefoot::io

namespace surefoot {

Result<std::string> format_level(const Level& level) {
  return io::guarded(level.name, [&] { return io::level_text(level); });
}

}  // namespace surefoot
