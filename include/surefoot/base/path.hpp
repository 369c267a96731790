#pragma once

#include <cstdint>
#include <vector>

#include "surefoot/base/result.hpp"
#include "surefoot/base/vec.hpp"

namespace surefoot {

struct Waypoint {
  Vec3 at{};         ///< In 2D, leave z out.
  double pause = 0;  ///< Seconds to wait here, at the start too.

  friend bool operator==(const Waypoint&, const Waypoint&) = default;
};

enum class PathMode : std::uint8_t { ping_pong, loop, once };

/// A route for a platform. It starts at the first waypoint.
struct Path {
  std::vector<Waypoint> waypoints{};
  double speed = 0;  ///< Units per second.
  PathMode mode = PathMode::ping_pong;
  /// From 0, for a steady speed, to 1, for slowing to rest at each waypoint. `speed` is the mean.
  double easing = 0;

  friend bool operator==(const Path&, const Path&) = default;
};

/// A path as a pure function of time.
class Timetable {
 public:
  /// Fails with no waypoint, a negative speed or pause, a number that is not finite, or an easing
  /// outside 0 to 1.
  static Result<Timetable> make(const Path& path);

  Vec3 position_at(double seconds) const;

  /// Seconds until the motion repeats or, for `once`, ends. 0 if it never moves.
  double duration() const { return stops_.back().seconds; }

 private:
  struct Stop {
    double seconds;
    Vec3 at;
  };

  Timetable() = default;

  std::vector<Stop> stops_;
  bool repeats_ = false;
  double easing_ = 0;
};

}  // namespace surefoot
