#pragma once

#include <optional>
#include <span>
#include <vector>

#include "surefoot/base/result.hpp"
#include "surefoot/world/mechanism.hpp"
#include "world/piece.hpp"

namespace surefoot::detail {

inline constexpr double farthest_tiles = 1e6;

bool polygon_surrounds(std::span<const Vec2> points, Vec2 point);

/// Returns 1 if the inside lies to the right of each edge, as seen with y down, and -1 otherwise.
int winding_of(std::span<const Vec2> points);

// In these two, `winding` is 0 for a line, which has no back.
/// Returns the piece for an edge. A one-way edge has none unless it faces up.
std::optional<Piece> outline_piece(Vec2 a, Vec2 b, int winding, Kind kind, double touch);
/// Returns a one-way piece for an edge that is not level. Its `out_x` is the side that it faces.
std::optional<Piece> side_piece(Vec2 a, Vec2 b, int winding, double touch);

/// A shape cut into pieces, whose surface and collider are filled in when they are used.
struct Outline {
  std::vector<Piece> pieces;
  /// The polygon, if its pieces are only its edges and so do not cover its inside.
  std::vector<Vec2> interior;
  Rect bounds;
  /// The one-way edges that can hold a body under sideways gravity, as `side_piece` makes them.
  std::vector<Piece> sides;

  bool surrounds(Vec2 point) const {
    return meets(bounds, {point, point}) && polygon_surrounds(interior, point);
  }
};

/// `points` are in the frame whose y points down.
Result<Outline> make_outline(std::vector<Vec2> points, bool open, Kind kind, double tile_size);

Status check_point(Vec2 point, double tile_size);
Status check_surface(const Surface& surface, double tile_size);
Status check_mechanism(const Mechanism& mechanism, const Surface& surface, double tile_size);
/// Checks a time that a mechanism has, if it has it.
Status check_mechanism_time(const char* what, std::optional<double> seconds);

}  // namespace surefoot::detail
