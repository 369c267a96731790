#pragma once

#include <optional>

#include "base/near_walls.hpp"
#include "surefoot/base/contacts.hpp"
#include "world/world_data.hpp"

// Most moves cross open air, or follow one floor, slope or wall. A look at the nearby cells
// settles these, with the solver's outcome and without the cost of starting it.
namespace surefoot::detail {

/// A box that falls the way that the world does, has room where it is, and stands on nothing that
/// moves. Only contacts and hits are in the coordinates of the world; elsewhere y points down. Each
/// call settles the move and returns true, or changes nothing.
struct Shortcuts {
  const WorldData& world;
  Box box;
  std::uint32_t mask;
  double facing;

  /// Walks along the level ground of `contacts`.
  bool walk(double distance, Contacts& contacts);
  /// Walks along the sloped ground of `contacts`.
  bool walk_slope(double distance, Contacts& contacts);
  /// Moves through the air, with nothing within `margin` to either side.
  bool fly(Vec2 displacement, double margin);
  /// Slides up or down a wall of tiles that the box touches and is pushed into.
  bool slide(Vec2 displacement);
  /// Casts through empty space, or straight across into a wall of tiles. It does not move the box.
  bool cast(Vec2 displacement, std::optional<Hit>& hit) const;
  /// Finds the walls of tiles within `reach` of either side, unless anything else is there.
  SUREFOOT_NOINLINE std::optional<NearWalls> look_beside(double reach) const;
};

}  // namespace surefoot::detail
