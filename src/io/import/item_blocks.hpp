#pragma once

#include "io/import/rules.hpp"

namespace surefoot::io {

/// Whether the box is filled by solid cells.
bool is_inside_solid_cells(const SourceLevel& level, const Rect& box);

/// Turns guessed pickups into item blocks where they are drawn as a block's content: in a layer of
/// blocks, or inside a solid cell that can be hit from below.
void find_item_blocks(SourceLevel& level);

}  // namespace surefoot::io
