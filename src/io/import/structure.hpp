#pragma once

#include <set>
#include <span>

#include "io/import/source_map.hpp"

// What the arrangement of a layer's cells says about it.
namespace surefoot::io {

/// The stamp's number, or 0.
std::uint32_t cell_at(const SourceLayer& layer, int x, int y);

/// The stamp at a point of the level, or null.
const Stamp* stamp_at(const SourceLayer& layer, Vec2 point);

/// Whether some layer has a cell at the point that is plainly solid.
bool has_solid_cell(const SourceLevel& level, Vec2 point);

/// The share of cells that have another right under them: high for ground, low for planks.
double stacked_share(const SourceLayer& layer);

/// How much the layer looks like something to walk on: cells with air above and a neighbour beside.
/// 0 for one that fills the level, as a backdrop does.
std::size_t walkable_cells(const SourceLayer& layer, const SourceLevel& level);

/// The share of the layer's upper surface that lies at one of the boxes, or at a colliding cell of
/// one of the `others`.
double covered_share(const SourceLayer& layer, std::span<const Rect> boxes,
                     std::span<const SourceLayer* const> others);

/// For a layer that paints its air too: the tiles of its bottom row, other than the commonest one
/// inside it. There are none if the layer leaves gaps, or if those tiles fill most of it.
std::set<const SourceTile*> floor_tiles_of_full_layer(const SourceLayer& layer,
                                                      const SourceLevel& level);

/// For each stamp, how many more of its cells have a neighbour on the right than on the left.
std::vector<int> rightward_leanings(const SourceLayer& layer);

}  // namespace surefoot::io
