#pragma once

#include <cstddef>

namespace surefoot::io {

inline constexpr std::size_t max_file_bytes = std::size_t{256} << 20U;
inline constexpr std::size_t max_nesting = 64;
inline constexpr std::size_t max_references = 16;
inline constexpr std::size_t max_cells = 64'000'000;
inline constexpr std::size_t max_shapes = 1'000'000;
inline constexpr std::size_t max_points = 8'000'000;
inline constexpr std::size_t max_properties = 1'000'000;
inline constexpr std::size_t max_distinct_tiles = 250'000;
inline constexpr std::size_t max_layers = 50'000;
inline constexpr std::size_t max_levels = 10'000;
inline constexpr std::size_t max_pixels = 64'000'000;
inline constexpr std::size_t max_script_steps = 2'000'000;
inline constexpr int max_tiles_from_origin = 1'000'000;

}  // namespace surefoot::io
