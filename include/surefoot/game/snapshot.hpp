#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "surefoot/game/game.hpp"

// Within one process a snapshot is a copy. These are for files and networks: written field by
// field, versioned and checksummed, and the same on every machine. A load that fails gives the
// cause and leaves its target untouched.
namespace surefoot {

using Bytes = std::vector<std::uint8_t>;

/// The state, with that of your abilities. Load it into a character of the same moveset.
Bytes save(const Character& character);
Status load(Character& character, std::span<const std::uint8_t> bytes);

/// The geometry and the moment. Ids stay valid. Load it into a world of the same tile size and step
/// rate, or into a new one to which nothing has been added.
Bytes save(const World& world);
Status load(World& world, std::span<const std::uint8_t> bytes);

/// Worlds, players, live tuning and pickups. Load it into a game of the same setup.
Bytes save(const Game& game);
Status load(Game& game, std::span<const std::uint8_t> bytes);

}  // namespace surefoot
