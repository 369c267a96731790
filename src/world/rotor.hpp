#pragma once

#include <optional>
#include <vector>

#include "surefoot/world/geometry.hpp"
#include "world/outline.hpp"

// Platforms that turn, in the frame whose y points down. Their pieces are made as they are needed.
namespace surefoot::detail {

/// No point of a platform may turn through more than this many tiles in a step. A faster edge could
/// pass through a body between two steps.
inline constexpr double longest_turn_tiles = 0.25;

/// A turn by an angle, clockwise with y down.
struct Rotation {
  explicit Rotation(double degrees) : cosine(cos_degrees(degrees)), sine(sin_degrees(degrees)) {}

  Vec2 operator()(Vec2 v) const { return {v.x * cosine - v.y * sine, v.x * sine + v.y * cosine}; }

  double cosine;
  double sine;
};

/// The shape of a platform that turns.
struct Rotor {
  std::vector<Vec2> points;  ///< Relative to the pivot.
  Vec2 pivot;                ///< Relative to the platform's position.
  double radius = 0;
  int winding = 0;  ///< As for `outline_piece`.

  /// Calls `visit(a, b)` for each edge, when the pivot is at `hub`.
  template <class Visit>
  void visit_edges(Vec2 hub, double degrees, Visit&& visit) const {
    const Rotation turn(degrees);
    Vec2 a = hub + turn(winding != 0 ? points.back() : points.front());
    for (std::size_t i = winding != 0 ? 0 : 1; i < points.size(); ++i) {
      const Vec2 b = hub + turn(points[i]);
      visit(a, b);
      a = b;
    }
  }
};

inline bool turns(const Platform& platform) {
  return platform.spin_degrees_per_second != 0 || platform.pivot;
}

/// Relative to the platform's position, in the world's own coordinates.
Vec2 pivot_of(const Platform& platform);

/// Fails on a spin that is too fast to sweep. `down` is -1 for a y-up world.
Result<Rotor> make_rotor(const Platform& platform, double down, double tile_size, double step_rate);

/// Refuses to turn this far in one step, if that is too fast to sweep.
Status check_turn(const Rotor& rotor, double degrees, double tile_size, double step_rate);

/// How far the platform's own spin or swing has turned it after this time.
double spun_degrees(const Platform& platform, double seconds);

}  // namespace surefoot::detail
