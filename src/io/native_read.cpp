#include <algorithm>
#include <map>

#include "io/cells.hpp"
#include "io/formats.hpp"
#include "io/limits.hpp"
#include "io/mechanism_keys.hpp"
#include "io/native_level.hpp"
#include "io/plane.hpp"
#include "io/words.hpp"

namespace surefoot::io {
namespace {

/// What one character of "rows" stands for.
struct CellMeaning {
  TileId tile = tile::empty;
  std::optional<Marker> marker{};
  bool spawn = false;
  bool known = false;
};

/// The bytes of the UTF-8 character that starts the text.
std::string_view first_character(std::string_view text) {
  std::size_t length = 1;
  while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80) {
    ++length;
  }
  return text.substr(0, length);
}

struct Legend {
  std::vector<TileType> types = standard_tile_types();
  std::array<CellMeaning, 128> ascii{};
  std::map<std::string_view, CellMeaning> others{};

  Legend() {
    for (std::size_t id = 0; id < standard_cell_characters.size(); ++id) {
      define(standard_cell_characters.substr(id, 1), {.tile = static_cast<TileId>(id)});
    }
    define(" ", {});
    define("P", {.spawn = true});
    define("*", {.marker = Marker{.kind = MarkerKind::pickup}});
    define("G", {.marker = Marker{.kind = MarkerKind::goal}});
  }

  CellMeaning& operator[](std::string_view character) {
    const auto first = static_cast<unsigned char>(character[0]);
    return first < ascii.size() ? ascii[first] : others[character];
  }
  void define(std::string_view character, CellMeaning meaning) {
    meaning.known = true;
    (*this)[character] = std::move(meaning);
  }
};

double at_least_zero(Json value, double fallback) {
  const double number = value.number(fallback);
  if (number < 0) value.fail("this cannot be negative");
  return number;
}

Marker read_marker_facts(Json json, Json kind, double tile_size) {
  Marker marker{.kind = static_cast<MarkerKind>(kind.choice(marker_kind_names)),
                .name = json["name"].scalar_text(),
                .to_level = json["to_level"].scalar_text(),
                .to_entry = json["to_entry"].scalar_text(),
                .needs_all_pickups = json["needs_all_pickups"].flag(false)};
  try {
    read_marker_mechanism(json, tile_size, marker);
    if (marker.kind == MarkerKind::flag_switch && marker.sets.empty()) {
      json["sets"].fail_expecting("the name of the flag that the switch turns on");
    }
  } catch (const Failure& failure) {
    if (marker.name.empty()) throw;
    fail(failure.error.message + " (in the marker " + in_quotes(marker.name) + ")",
         failure.error.code);
  }
  return marker;
}

/// Fails on a mechanism's key that neither the entry's marker nor its tile would read.
void check_legend_keys(Json entry, bool is_spawn) {
  const bool has_tile = entry["kind"] || !entry["marker"];
  const bool has_marker = entry["marker"] && !is_spawn;
  for (const Json member : entry.members()) {
    const bool of_tile = std::ranges::count(surface_mechanism_keys, member.key()) > 0;
    const bool of_marker = std::ranges::count(marker_mechanism_keys, member.key()) > 0;
    if ((of_tile && has_tile) || (of_marker && has_marker)) continue;
    if (of_marker) member.fail("a spawn cannot have this key");
    if (of_tile) member.fail(R"(this key is for a surface; give the entry a "kind" too)");
  }
}

class NativeReader {
 public:
  LoadedLevel read(Json root, std::string default_name) {
    read_header(root, level_format);
    root.allow_keys({"format", "version", "name", "tile_size", "origin", "cell_size", "rows",
                     "legend", "grids", "shapes", "platforms", "markers", "crates", "spawn",
                     "fall_limit", "edges"});
    level().name = root["name"] ? root["name"].scalar_text() : std::move(default_name);
    level().tile_size = root["tile_size"].number(1);
    if (const Result<World> world = World::make({.tile_size = level().tile_size}); !world) {
      root["tile_size"].fail(world.error().message);
    }
    has_spawn_key_ = static_cast<bool>(root["spawn"]);
    for (const char* list : {"grids", "shapes", "platforms", "markers", "crates"}) {
      reserve_pieces(root[list].size(), root[list]);
    }
    if (root["grids"].size() > max_layers)
      root["grids"].fail("over the limit of 50,000 grids", ErrorCode::over_limit);
    if (root["rows"]) read_grid(root);
    for (const Json grid : root["grids"].items()) {
      grid.allow_keys({"origin", "cell_size", "rows", "legend"});
      read_grid(grid);
    }
    for (const Json shape : root["shapes"].items()) read_shape(shape);
    for (const Json platform : root["platforms"].items()) read_platform(platform);
    for (const Json marker : root["markers"].items()) read_marker(marker);
    for (const Json crate : root["crates"].items()) read_crate(crate);
    if (has_spawn_key_) {
      level().spawn = within_limit(root["spawn"].vec2(), root["spawn"]);
    } else if (!spawn_seen_) {
      root["spawn"].fail(R"(the level has no spawn; give "spawn": [x, y], or a P in "rows")");
    }
    if (const Json limit = root["fall_limit"]) level().fall_limit = limit.number();
    read_edges(root["edges"], level().edges);
    if (const Json area = root["edges"]["area"])
      level().edges.area = read_corners(area, level().tile_size);
    if (const Result<World> world = make_world(level(), 60); !world) {
      root.fail(world.error().message, world.error().code);
    }
    add_cell_markers();
    loaded_.bounds = bounds(level());
    return std::move(loaded_);
  }

 private:
  /// Kept small until the whole file is known to be good.
  struct CellMarker {
    std::size_t pattern;
    Rect area;
  };

  Level& level() { return loaded_.level; }

  void reserve_pieces(std::size_t count, Json place) {
    pieces_ += count;
    if (pieces_ > max_shapes) {
      place.fail("the level is over the limit of 1 million shapes", ErrorCode::over_limit);
    }
  }

  Vec2 within_limit(Vec2 point, Json place) {
    if (!is_within_limit(point, level().tile_size)) {
      place.fail(past_coordinate_limit, ErrorCode::over_limit);
    }
    return point;
  }

  std::vector<Vec2> read_points(Json list) {
    std::vector<Vec2> points;
    for (const Json point : list.items()) points.push_back(within_limit(point.vec2(), point));
    return points;
  }

  static Vec2 read_size(Json size) {
    const Vec2 value = size.vec2();
    if (value.x < 0 || value.y < 0) size.fail("a size cannot be negative");
    return value;
  }

  /// From "at" and "size", or from the two corners in "area".
  Rect read_area(Json json) {
    if (json["area"]) return read_corners(json["area"], level().tile_size);
    const Vec2 at = within_limit(json["at"].vec2(), json["at"]);
    const Vec2 size = json["size"] ? read_size(json["size"]) : Vec2{1, 1} * level().tile_size;
    return {at, within_limit(at + size, json["size"])};
  }

  Shape read_outline(Json json, Vec2 box_corner) {
    Shape shape{.surface = read_surface(json), .open = json["open"].flag(false)};
    read_surface_mechanism(json, shape.surface, shape.mechanism);
    if (json["points"] && (json["size"] || json["at"])) {
      json.fail(R"(give "points" or a box with a "size", not both)");
    }
    if (json["size"]) {
      shape.points =
          corners({box_corner, within_limit(box_corner + read_size(json["size"]), json["size"])});
    } else if (json["points"]) {
      shape.points = read_points(json["points"]);
    } else {
      json.fail(R"(this needs "points" or a "size")");
    }
    if (const Status fit = check_shape(shape, level().tile_size); !fit) {
      json.fail(fit.error().message, fit.error().code);
    }
    return shape;
  }

  void read_shape(Json json) {
    json.allow_keys({"points", "open", "at", "size"}, shape_keys_);
    const Vec2 at = json["size"] && !json["points"] ? json["at"].vec2() : Vec2{};
    level().shapes.push_back(read_outline(json, within_limit(at, json["at"])));
    add_to_counts(loaded_.counts, level().shapes.back().surface.kind);
  }

  void read_platform(Json json) {
    json.allow_keys({"points", "open", "size", "speed", "mode", "path", "moves_when"},
                    platform_keys_);
    Platform& platform = level().platforms.emplace_back(
        Platform{read_outline(json, {}), read_path(json), read_flag_name(json["moves_when"])});
    read_platform_motion(json, box_around(platform.shape.points).min, platform);
    for (const Waypoint& stop : platform.path.waypoints) {
      within_limit({stop.at.x, stop.at.y}, json["path"]);
    }
    ++loaded_.counts.platform;
  }

  void read_marker(Json json) {
    json.allow_keys(
        {"kind", "name", "at", "size", "area", "to_level", "to_entry", "needs_all_pickups"},
        marker_mechanism_keys);
    Marker marker = read_marker_facts(json, json["kind"], level().tile_size);
    marker.area = read_area(json);
    add_marker(std::move(marker), static_cast<bool>(json["name"]));
  }

  void add_marker(Marker marker, bool named) {
    const auto kind = static_cast<std::size_t>(marker.kind);
    const std::size_t number = ++markers_of_kind_[kind];
    if (!named) marker.name = std::string(marker_kind_names[kind]) + std::to_string(number);
    add_to_counts(loaded_.counts, marker.kind);
    level().markers.push_back(std::move(marker));
  }

  void add_cell_markers() {
    for (const CellMarker& cell : cell_markers_) {
      Marker marker = marker_patterns_[cell.pattern];
      marker.area = cell.area;
      const bool named = !marker.name.empty();
      add_marker(std::move(marker), named);
    }
  }

  void read_crate(Json json) {
    json.allow_keys({"at", "size", "area", "mass", "pinned", "pushable"});
    const Crate crate{read_area(json), json["mass"].number(1), json["pinned"].flag(false),
                      json["pushable"].flag(false)};
    if (crate.mass <= 0) json["mass"].fail("a mass must be more than 0");
    if (size_of(crate.area).x <= 0 || size_of(crate.area).y <= 0) json.fail("a crate needs a size");
    level().crates.push_back(crate);
    ++loaded_.counts.crate;
  }

  Legend read_legend(Json json) {
    Legend legend;
    if (json.size() > 60'000) json.fail("over the limit of 60,000 entries", ErrorCode::over_limit);
    for (const Json entry : json.members()) {
      if (entry.key().empty() || first_character(entry.key()) != entry.key()) {
        entry.fail("a key of the legend is one character");
      }
      CellMeaning meaning;
      entry.allow_keys({"outlines", "marker", "name", "to_level", "to_entry", "needs_all_pickups"},
                       entry["marker"] ? legend_marker_keys_ : shape_keys_);
      if (folded(entry["marker"].text("")) == "spawn") {
        meaning.spawn = true;
      } else if (entry["marker"]) {
        meaning.marker = read_marker_facts(entry, entry["marker"], level().tile_size);
        const Marker& marker = *meaning.marker;
        if (marker.name.size() + marker.to_level.size() + marker.to_entry.size() > 1000) {
          entry.fail("its names are over the limit of 1,000 bytes", ErrorCode::over_limit);
        }
      }
      check_legend_keys(entry, meaning.spawn);
      if (entry["kind"] || !entry["marker"]) {
        TileType& type = legend.types.emplace_back(
            TileType{read_surface(entry), read_cell_outlines(entry["outlines"])});
        read_surface_mechanism(entry, type.surface, type.mechanism);
        const Shape cell{corners({{}, Vec2{1, 1} * level().tile_size}),
                         legend.types.back().surface};
        if (const Status fit = check_shape(cell, level().tile_size); !fit) {
          entry.fail(fit.error().message);
        }
        meaning.tile = static_cast<TileId>(legend.types.size());
      }
      legend.define(entry.key(), std::move(meaning));
    }
    return legend;
  }

  void read_grid(Json json) {
    Legend legend = read_legend(json["legend"]);
    const Vec2 given_size = json["cell_size"] ? read_size(json["cell_size"]) : Vec2{};
    const Vec2 size = given_size == Vec2{} ? Vec2{1, 1} * level().tile_size : given_size;
    if (size.x <= 0 || size.y <= 0) json["cell_size"].fail("a cell needs a width and a height");
    const Vec2 origin = within_limit(json["origin"].vec2({}), json["origin"]);
    const Affine to_level = Affine::shift(origin) * Affine::stretch(size);
    Cells cells;
    CellBox extent;
    std::size_t non_empty = 0;
    std::map<const CellMeaning*, std::size_t> patterns;
    int y = 0;
    for (const Json row : json["rows"].items()) {
      int x = 0;
      for (std::string_view rest = row.text(); !rest.empty(); ++x) {
        const std::string_view character = first_character(rest);
        rest.remove_prefix(character.size());
        const CellMeaning& meaning = legend[character];
        if (!meaning.known) {
          row.fail("unknown cell " + in_quotes(character) + " in column " + std::to_string(x + 1) +
                   R"(; use one of # - / \ H ^ ~ * G P . or add it to "legend")");
        }
        if (meaning.tile != tile::empty) {
          cells.add(x, y, meaning.tile);
          add_to_counts(loaded_.counts, legend.types[meaning.tile - 1U].surface.kind);
        }
        non_empty += meaning.tile != tile::empty || meaning.marker || meaning.spawn ? 1 : 0;
        if (!meaning.marker && !meaning.spawn) continue;
        const Rect area{to_level({x + 0.0, y + 0.0}), to_level({x + 1.0, y + 1.0})};
        if (meaning.spawn) note_spawn(area, row);
        if (!meaning.marker) continue;
        reserve_pieces(1, row);
        const auto [pattern, fresh] = patterns.emplace(&meaning, marker_patterns_.size());
        if (fresh) marker_patterns_.push_back(*meaning.marker);
        cell_markers_.push_back({pattern->second, area});
      }
      if (x > 0) extent = {0, 0, std::max(extent.right, x - 1), y};
      within_limit(to_level({x + 0.0, ++y + 0.0}), row);
    }
    cells_ += static_cast<std::size_t>(extent.width() * extent.height());
    if (cells_ > max_cells) {
      json["rows"].fail("the level is over the limit of 64 million cells", ErrorCode::over_limit);
    }
    cells.finish();
    add_grids(cells, {.origin = origin, .cell_size = size, .types = legend.types}, extent);
    loaded_.layers.push_back(
        {json["format"] ? "rows" : "grid" + std::to_string(++grids_), non_empty});
  }

  void add_grids(const Cells& cells, const TileGrid& pattern, const CellBox& extent) {
    std::vector<TileId> same(pattern.types.size() + 1);
    for (std::size_t id = 0; id < same.size(); ++id) same[id] = static_cast<TileId>(id);
    for (TileGrid& grid : make_grids(cells, same, pattern, extent)) {
      if (grid.cell_size == Vec2{1, 1} * level().tile_size) grid.cell_size = {};
      level().grids.push_back(std::move(grid));
    }
  }

  void note_spawn(const Rect& cell, Json row) {
    if (spawn_seen_ && !has_spawn_key_) row.fail("a second P: a level has one spawn");
    spawn_seen_ = true;
    level().spawn = feet_of(cell);
  }

  std::vector<std::string_view> shape_keys_ = joined_keys({surface_keys, surface_mechanism_keys});
  const std::vector<std::string_view> platform_keys_ = joined_keys({shape_keys_, motion_keys});
  std::vector<std::string_view> legend_marker_keys_ =
      joined_keys({shape_keys_, marker_mechanism_keys});
  LoadedLevel loaded_;
  std::vector<Marker> marker_patterns_;
  std::vector<CellMarker> cell_markers_;
  std::array<std::size_t, marker_kind_names.size()> markers_of_kind_{};
  std::size_t pieces_ = 0;
  std::size_t cells_ = 0;
  std::size_t grids_ = 0;
  bool has_spawn_key_ = false;
  bool spawn_seen_ = false;
};

}  // namespace

LoadedLevel read_native_level(Json root, std::string default_name) {
  return NativeReader().read(root, std::move(default_name));
}

Surface read_surface(Json json) {
  Surface surface;
  if (json["kind"]) surface.kind = static_cast<Kind>(json["kind"].choice(kind_names));
  surface.climbable = json["climbable"].flag(false);
  surface.tag = static_cast<std::uint32_t>(json["tag"].integer(0, UINT32_MAX, 0));
  surface.layers = static_cast<std::uint32_t>(json["layers"].integer(0, UINT32_MAX, 1));
  surface.grip = at_least_zero(json["grip"], 1);
  surface.conveyor = json["conveyor"].number(0);
  surface.bounce = at_least_zero(json["bounce"], 0);
  surface.flow = json["flow"].vec2({});
  return surface;
}

Rect read_corners(Json area, double tile_size) {
  if (area.size() != 2) area.fail("expected two corners, [[left, top], [right, bottom]]");
  std::vector<Vec2> points;
  for (const Json point : area.items()) {
    if (!is_within_limit(points.emplace_back(point.vec2()), tile_size)) {
      point.fail(past_coordinate_limit, ErrorCode::over_limit);
    }
  }
  return box_around(points);
}

std::vector<std::vector<Vec2>> read_cell_outlines(Json list) {
  std::vector<std::vector<Vec2>> outlines;
  for (const Json outline : list.items()) {
    Shape shape;
    for (const Json point : outline.items()) shape.points.push_back(point.vec2());
    const Rect box = box_around(shape.points);
    if (box.min.x < 0 || box.min.y < 0 || box.max.x > 1 || box.max.y > 1) {
      outline.fail("a cell's outline lies between [0, 0] and [1, 1]");
    }
    if (const Status fit = check_shape(shape, 1); !fit) outline.fail(fit.error().message);
    outlines.push_back(std::move(shape.points));
  }
  return outlines;
}

Path read_path(Json platform, bool three_d) {
  Path path{.speed = at_least_zero(platform["speed"], 0)};
  if (platform["mode"]) path.mode = static_cast<PathMode>(platform["mode"].choice(path_mode_names));
  for (const Json stop : platform["path"].items()) {
    Waypoint& waypoint = path.waypoints.emplace_back();
    if (!stop.is_array()) {
      stop.allow_keys({"at", "pause"});
      waypoint.pause = at_least_zero(stop["pause"], 0);
    }
    const Json at = stop.is_array() ? stop : stop["at"];
    waypoint.at = three_d ? at.vec3() : Vec3{at.vec2().x, at.vec2().y, 0};
  }
  if (path.waypoints.size() > 1 && !platform["speed"]) {
    platform["speed"].fail("this is missing; a platform with a path needs a speed");
  }
  if (!path.waypoints.empty()) {
    if (const Result<Timetable> made = Timetable::make(path); !made) {
      platform["path"].fail(made.error().message);
    }
  }
  return path;
}

void add_to_counts(LevelCounts& counts, Kind kind, std::size_t amount) {
  if (kind == Kind::solid) counts.solid += amount;
  if (kind == Kind::one_way) counts.one_way += amount;
  if (kind == Kind::ladder) counts.ladder += amount;
  if (kind == Kind::water) counts.water += amount;
  if (kind == Kind::hazard) counts.hazard += amount;
}

void add_to_counts(LevelCounts& counts, MarkerKind kind, std::size_t amount) {
  if (kind == MarkerKind::pickup) counts.pickup += amount;
  if (kind == MarkerKind::goal) counts.goal += amount;
  if (kind == MarkerKind::checkpoint) counts.checkpoint += amount;
  if (kind == MarkerKind::door || kind == MarkerKind::exit) counts.door += amount;
}

}  // namespace surefoot::io
