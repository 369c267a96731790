#pragma once

#include <vector>

#include "io/art_layers.hpp"
#include "io/json.hpp"

namespace surefoot::io {

/// The pieces that draw `tile` on an entity, as its definition's "tileRenderMode" says. `pivot`
/// goes from (0, 0) to (1, 1) over the entity's `box`.
std::vector<ArtPiece> entity_pieces(const Sprite& tile, const Rect& box, Vec2 pivot,
                                    Json definition);

}  // namespace surefoot::io
