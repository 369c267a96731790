#include <algorithm>
#include <cmath>

#include "io/formats.hpp"
#include "io/mechanism_keys.hpp"
#include "io/native_level.hpp"
#include "io/plane.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::io {

JsonValue finite_json(double value) {
  if (!std::isfinite(value)) fail("the level cannot be written: a number in it is not finite");
  return value;
}

JsonValue point_json(Vec2 point) {
  return JsonArray().add(finite_json(point.x)).add(finite_json(point.y));
}

namespace {

JsonValue points_json(const std::vector<Vec2>& points) {
  return json_array(points, JsonLayout::one_line, point_json);
}

JsonObject surface_json(const Surface& surface, const Mechanism& mechanism) {
  JsonObject json;
  json.add("kind", kind_names[static_cast<std::size_t>(surface.kind)]);
  if (surface.climbable) json.add("climbable", true);
  if (surface.tag != 0) json.add("tag", surface.tag);
  if (surface.layers != 1) json.add("layers", surface.layers);
  if (surface.grip != 1) json.add("grip", finite_json(surface.grip));
  if (surface.conveyor != 0) json.add("conveyor", finite_json(surface.conveyor));
  if (surface.bounce != 0) json.add("bounce", finite_json(surface.bounce));
  if (surface.flow != Vec2{}) json.add("flow", point_json(surface.flow));
  write_surface_mechanism(surface, mechanism, json);
  return json;
}

void add_area(JsonObject& json, const Rect& area) {
  if (area.min + size_of(area) == area.max) {
    json.add("at", point_json(area.min));
    json.add("size", point_json(size_of(area)));
  } else {
    json.add("area", points_json({area.min, area.max}));
  }
}

/// The nth character that a legend may use: free ASCII first, then printable Unicode.
std::string legend_character(std::size_t number) {
  constexpr std::string_view free = "ABCDEFIJKLMNOQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  if (number < free.size()) return {free[number]};
  const auto code = static_cast<char32_t>(0x20000 + number - free.size());
  return path_text(std::filesystem::path(std::u32string{code}));
}

/// A grid's keys go into an object of its own, or into the file if it is the only grid.
template <class Owner>
void add_grid(Owner& owner, const TileGrid& grid) {
  const auto width = static_cast<std::size_t>(grid.width);
  if (grid.width < 0 || grid.height < 0 ||
      grid.cells.size() != width * static_cast<std::size_t>(grid.height) ||
      std::any_of(grid.cells.begin(), grid.cells.end(),
                  [&](TileId id) { return id > grid.types.size(); })) {
    fail("the level cannot be written: a grid's cells do not match its size and types");
  }
  const std::vector<TileType> standard = standard_tile_types();
  std::vector<std::string> characters{"."};
  JsonObject legend(JsonLayout::indented);
  for (const TileType& type : grid.types) {
    const auto same = std::find(standard.begin(), standard.end(), type);
    if (same != standard.end()) {
      characters.emplace_back(1, standard_cell_characters[1 + (same - standard.begin())]);
      continue;
    }
    characters.push_back(legend_character(legend.size()));
    JsonObject entry = surface_json(type.surface, type.mechanism);
    if (!type.outlines.empty()) {
      entry.add("outlines", json_array(type.outlines, JsonLayout::one_line, points_json));
    }
    legend.add(characters.back(), entry);
  }
  JsonArray rows(JsonLayout::indented);
  for (std::size_t first = 0; first < grid.cells.size(); first += width) {
    std::string row;
    for (std::size_t at = first; at < first + width; ++at) row += characters[grid.cells[at]];
    rows.add(row);
  }
  owner.add("origin", point_json(grid.origin));
  if (grid.cell_size != Vec2{}) owner.add("cell_size", point_json(grid.cell_size));
  if (!legend.empty()) owner.add("legend", legend);
  owner.add("rows", rows);
}

JsonValue grid_json(const TileGrid& grid) {
  JsonObject json(JsonLayout::indented);
  add_grid(json, grid);
  return json;
}

void add_outline(JsonObject& json, const Shape& shape) {
  json.add("points", points_json(shape.points));
  if (shape.open) json.add("open", true);
}

JsonValue shape_json(const Shape& shape) {
  JsonObject json = surface_json(shape.surface, shape.mechanism);
  add_outline(json, shape);
  return json;
}

JsonValue waypoint_json(const Waypoint& waypoint) {
  JsonObject json;
  json.add("at", point_json({waypoint.at.x, waypoint.at.y}));
  if (waypoint.pause != 0) json.add("pause", finite_json(waypoint.pause));
  return json;
}

JsonValue platform_json(const Platform& platform) {
  JsonObject json = surface_json(platform.shape.surface, platform.shape.mechanism);
  const Rect box = box_around(platform.shape.points);
  if (!platform.shape.open && platform.shape.points == corners({{}, box.max})) {
    json.add("size", point_json(box.max));
  } else {
    add_outline(json, platform.shape);
  }
  json.add("speed", finite_json(platform.path.speed));
  json.add("mode", path_mode_names[static_cast<std::size_t>(platform.path.mode)]);
  json.add("path", json_array(platform.path.waypoints, JsonLayout::one_line, waypoint_json));
  write_platform_motion(platform, box.min, json);
  if (!platform.moves_when.empty())
    json.add("moves_when", JsonValue(platform.moves_when).since_version(2));
  return json;
}

JsonValue marker_json(const Marker& marker) {
  JsonObject json;
  const JsonValue kind = marker_kind_names[static_cast<std::size_t>(marker.kind)];
  json.add("kind", kind.since_version(marker.kind == MarkerKind::flag_switch ? 2 : 1));
  json.add("name", marker.name);
  add_area(json, marker.area);
  if (!marker.to_level.empty()) json.add("to_level", marker.to_level);
  if (!marker.to_entry.empty()) json.add("to_entry", marker.to_entry);
  if (marker.needs_all_pickups) json.add("needs_all_pickups", true);
  write_marker_mechanism(marker, json);
  return json;
}

JsonValue crate_json(const Crate& crate) {
  JsonObject json;
  add_area(json, crate.area);
  json.add("mass", finite_json(crate.mass));
  if (crate.pinned) json.add("pinned", true);
  if (crate.pushable) json.add("pushable", JsonValue(true).since_version(2));
  return json;
}

/// An empty list is left out.
template <class Item>
void add_list(JsonFileWriter& file, std::string_view key, const std::vector<Item>& items,
              JsonValue (*convert)(const Item&)) {
  if (!items.empty()) file.add(key, json_array(items, JsonLayout::indented, convert));
}

std::string level_text(const Level& level) {
  JsonFileWriter file(level_format);
  file.add("name", level.name);
  file.add("tile_size", finite_json(level.tile_size));
  file.add("spawn", point_json(level.spawn));
  if (level.fall_limit) file.add("fall_limit", finite_json(*level.fall_limit));
  if (level.edges != Edges{}) file.add("edges", edges_json(level.edges));
  if (level.grids.size() == 1) {
    add_grid(file, level.grids[0]);
  } else {
    add_list(file, "grids", level.grids, grid_json);
  }
  add_list(file, "shapes", level.shapes, shape_json);
  add_list(file, "platforms", level.platforms, platform_json);
  add_list(file, "markers", level.markers, marker_json);
  add_list(file, "crates", level.crates, crate_json);
  return file.text();
}

}  // namespace
}  // namespace surefoot::io

namespace surefoot {

Result<std::string> format_level(const Level& level) {
  return io::guarded(level.name, [&] { return io::level_text(level); });
}

}  // namespace surefoot
