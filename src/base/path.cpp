#include "surefoot/base/path.hpp"

#include <algorithm>
#include <cmath>

#include "base/exact_math.hpp"
#include "base/text.hpp"

namespace surefoot {

Result<Timetable> Timetable::make(const Path& path) {
  const std::vector<Waypoint>& points = path.waypoints;
  if (points.empty()) return detail::invalid("a path needs a waypoint");
  if (!std::isfinite(path.speed) || path.speed < 0) {
    return detail::invalid("a path's speed must be a finite number, 0 or more");
  }
  if (!(path.easing >= 0 && path.easing <= 1)) {
    return detail::invalid("a path's easing must be from 0 to 1, not " +
                           detail::brief_text(path.easing));
  }
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (!detail::finite(points[i].at) || !std::isfinite(points[i].pause) || points[i].pause < 0) {
      return detail::invalid("waypoint " + std::to_string(i) +
                             " needs a finite position and a pause of 0 or more");
    }
  }

  Timetable table;
  table.repeats_ = path.mode != PathMode::once;
  table.easing_ = path.easing;
  table.stops_.push_back({0, points[0].at});
  if (path.speed == 0 || points.size() == 1) return table;

  const auto travel = [&](const Waypoint& from, const Waypoint& to) {
    const double departure = table.duration() + from.pause;
    if (from.pause > 0) table.stops_.push_back({departure, from.at});
    table.stops_.push_back({departure + detail::length(to.at - from.at) / path.speed, to.at});
  };
  for (std::size_t i = 1; i < points.size(); ++i) travel(points[i - 1], points[i]);
  if (path.mode == PathMode::loop) travel(points.back(), points.front());
  if (path.mode == PathMode::ping_pong) {
    for (std::size_t i = points.size() - 1; i > 0; --i) travel(points[i], points[i - 1]);
  }
  if (!std::isfinite(table.duration())) return detail::invalid("a path is too long for its speed");
  return table;
}

Vec3 Timetable::position_at(double seconds) const {
  if (!(seconds > 0) || duration() == 0) return stops_.front().at;
  if (repeats_) seconds = std::fmod(seconds, duration());
  const auto next = std::upper_bound(stops_.begin(), stops_.end(), seconds,
                                     [](double time, const Stop& s) { return time < s.seconds; });
  if (next == stops_.end()) return stops_.back().at;
  const Stop& last = *(next - 1);
  double share = (seconds - last.seconds) / (next->seconds - last.seconds);
  if (easing_ != 0) share += easing_ * (share * share * (3 - 2 * share) - share);
  return last.at + (next->at - last.at) * share;
}

}  // namespace surefoot
