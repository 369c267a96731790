#pragma once

#include "io/import/rules.hpp"

namespace surefoot::io {

/// Marks as doubtful the tiles and values that only their layer made solid, where their use
/// suggests that the game's code tells them apart: planks, spikes, and unnamed values.
void doubt_unnamed_tiles(SourceProject& project);

}  // namespace surefoot::io
