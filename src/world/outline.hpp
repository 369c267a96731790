#pragma once

#include <span>
#include <vector>

#include "surefoot/base/result.hpp"
#include "surefoot/world/mechanism.hpp"
#include "world/piece.hpp"

namespace surefoot::detail {

inline constexpr double farthest_tiles = 1e6;

/// A shape cut into pieces, whose surface and collider are filled in when they are used.
struct Outline {
  std::vector<Piece> pieces;
  /// The polygon, if its pieces are only its edges and so do not cover its inside.
  std::vector<Vec2> interior;
  Rect bounds;

  bool surrounds(Vec2 point) const;
};

/// `points` are in the frame whose y points down.
Result<Outline> make_outline(std::vector<Vec2> points, bool open, Kind kind, double tile_size);

Status check_point(Vec2 point, double tile_size);
Status check_surface(const Surface& surface, double tile_size);
Status check_mechanism(const Mechanism& mechanism, const Surface& surface, double tile_size);
/// Checks a time that a mechanism has, if it has it.
Status check_mechanism_time(const char* what, std::optional<double> seconds);

}  // namespace surefoot::detail
