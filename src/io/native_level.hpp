#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/formats.hpp"
#include "surefoot/io/level_file.hpp"

namespace surefoot::io {

/// In the order of their enums.
inline constexpr std::array<std::string_view, 7> kind_names{"solid", "one_way", "ladder", "water",
                                                            "wind",  "hazard",  "trigger"};
inline constexpr std::array<std::string_view, 8> marker_kind_names{
    "pickup", "goal", "checkpoint", "door", "exit", "entry", "label", "switch"};
inline constexpr std::array<std::string_view, 3> path_mode_names{"ping_pong", "loop", "once"};
/// The characters of `standard_tile_types()`, by id.
inline constexpr std::string_view standard_cell_characters = ".#-/\\H^~";
inline constexpr std::array<std::string_view, 8> surface_keys{
    "kind", "climbable", "tag", "layers", "grip", "conveyor", "bounce", "flow"};

LoadedLevel read_native_level(Json root, std::string default_name);

/// Reads the members named in `surface_keys`.
Surface read_surface(Json json);

/// Reads [[left, top], [right, bottom]].
Rect read_corners(Json area, double tile_size);

/// Reads a list of polygons or segments within the unit square.
std::vector<std::vector<Vec2>> read_cell_outlines(Json list);

/// Reads "path", "speed" and "mode". Points have three numbers if `three_d`.
Path read_path(Json platform, bool three_d = false);

/// These refuse a number that would be written as null, because the file would not read back the
/// same.
JsonValue finite_json(double value);
JsonValue point_json(Vec2 point);

void add_to_counts(LevelCounts& counts, Kind kind, std::size_t amount = 1);
void add_to_counts(LevelCounts& counts, MarkerKind kind, std::size_t amount = 1);

}  // namespace surefoot::io
