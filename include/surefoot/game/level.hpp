#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "surefoot/base/result.hpp"
#include "surefoot/base/vec.hpp"
#include "surefoot/world/geometry.hpp"
#include "surefoot/world/world.hpp"

namespace surefoot {

enum class MarkerKind : std::uint8_t {
  pickup,
  goal,
  checkpoint,
  door,   ///< Entered by pressing up.
  exit,   ///< A door that is entered by touching it.
  entry,  ///< Where a door leads: the middle of its bottom edge.
  label,  ///< Text to show, in `name`.
};

/// A place in a level that has a meaning but does not block.
struct Marker {
  MarkerKind kind = MarkerKind::pickup;
  std::string name{};
  Rect area{};
  std::string to_level{};          ///< For a door or exit. Empty means this level.
  std::string to_entry{};          ///< The name of a marker there. Empty means its spawn.
  bool needs_all_pickups = false;  ///< For a goal, door or exit.

  friend bool operator==(const Marker&, const Marker&) = default;
};

/// A loose box, for levels that are played on a rigid body.
struct Crate {
  Rect area{};
  double mass = 1;      ///< In kilograms, like `body.mass`: from 0.001 to a million.
  bool pinned = false;  ///< It turns about its middle, like a seesaw.

  friend bool operator==(const Crate&, const Crate&) = default;
};

/// A 2D level as plain data, with y pointing down.
struct Level {
  std::string name{};
  double tile_size = 1;
  Vec2 spawn{};  ///< The middle of the feet.
  /// Unset means a few tiles under the lowest geometry.
  std::optional<double> fall_limit{};
  std::vector<TileGrid> grids{};
  std::vector<Shape> shapes{};
  std::vector<Platform> platforms{};
  std::vector<Marker> markers{};
  std::vector<Crate> crates{};

  friend bool operator==(const Level&, const Level&) = default;
};

/// Around the spawn, the grids, shapes, markers and crates, and the platforms on their whole paths.
Rect bounds(const Level& level);

/// The level's own, or else four tiles under `bounds`.
double fall_limit(const Level& level);

/// The ids that a level's geometry got in a world, in the level's order.
struct LevelColliders {
  std::vector<ColliderId> grids{};
  std::vector<ColliderId> shapes{};
  std::vector<ColliderId> platforms{};
};

/// The level's geometry and fall limit, without its crates. A failure names the piece at fault.
Result<World> make_world(const Level& level, double step_rate, LevelColliders* ids = nullptr);

}  // namespace surefoot
