#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/formats.hpp"
#include "surefoot/io/level_file.hpp"

// The keys that version 2 of level files and rules files added: springs, flags, switches and the
// like. A map's properties are turned into JSON, and read by the same functions.
namespace surefoot::io {

/// In the order of their enums.
inline constexpr std::array<std::string_view, 3> switch_mode_names{"once", "toggle", "hold"};
inline constexpr std::array<std::string_view, 4> gravity_names{"down", "up", "left", "right"};

inline constexpr std::array<std::string_view, 11> surface_mechanism_keys{
    "launch_height", "launch",       "push",    "when",      "unless",    "crumbles",
    "breaks",        "stomp_height", "gravity", "layers_on", "layers_off"};
inline constexpr std::array<std::string_view, 4> motion_keys{"spin_degrees_per_second", "pivot",
                                                             "swing_degrees", "easing"};
inline constexpr std::array<std::string_view, 9> marker_mechanism_keys{
    "when", "unless", "sets", "mode", "seconds", "grants", "refills", "returns", "keeps_motion"};

/// The keys of all these lists.
std::vector<std::string_view> joined_keys(
    std::initializer_list<std::span<const std::string_view>> lists);

/// Empty if the value is missing.
std::string read_flag_name(Json value);

/// Reads those of `surface_mechanism_keys` that are given. The surface's kind must be set.
void read_surface_mechanism(Json json, Surface& surface, Mechanism& mechanism);

/// Reads those of `marker_mechanism_keys` that are given. The marker's kind must be set. Lengths
/// in grants are checked against `tile_size`.
void read_marker_mechanism(Json json, double tile_size, Marker& marker);

/// Reads those of `motion_keys` that are given. `top_left` is that of the platform's shape.
void read_platform_motion(Json json, Vec2 top_left, Platform& platform);
void write_platform_motion(const Platform& platform, Vec2 top_left, JsonObject& json);

/// Changes the sides that `json` names.
void read_edges(Json json, Edges& edges);

void write_surface_mechanism(const Surface& surface, const Mechanism& mechanism, JsonObject& json);
void write_marker_mechanism(const Marker& marker, JsonObject& json);
JsonValue edges_json(const Edges& edges);

/// A line for each flag that these levels read and none of them sets.
std::vector<std::string> unset_flag_warnings(std::span<const LoadedLevel> levels);

}  // namespace surefoot::io
