#pragma once

#include "game/bytes.hpp"
#include "surefoot/game/level.hpp"

namespace surefoot::detail {

/// What commands have changed in a level's world since it was `first`: cells and platforms.
void write_changes(Writer& writer, const World& world, const World& first,
                   const LevelColliders& ids);
/// Makes those changes to a copy of the first world.
void read_changes(Reader& reader, World& world, const LevelColliders& ids);

/// Fails the reader with the cause, if there is one.
template <class Outcome>
void require(Reader& reader, const Outcome& outcome) {
  if (!outcome) reader.fail(outcome.error().message, outcome.error().code);
}

}  // namespace surefoot::detail
