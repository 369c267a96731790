#pragma once

#include "serial/reader.hpp"
#include "serial/writer.hpp"
#include "surefoot/game/level.hpp"

namespace surefoot::detail {

/// Writes what commands have changed in a level's world since it was `first`: cells and platforms.
void write_changes(Writer& writer, const World& world, const World& first,
                   const LevelColliders& ids);
/// Makes those changes to a copy of the first world.
void read_changes(Reader& reader, World& world, const LevelColliders& ids);

}  // namespace surefoot::detail
