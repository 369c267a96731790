#include "reach/course.hpp"

#include <numbers>

#include "game/game_state.hpp"
#include "world/world_data.hpp"

namespace surefoot::reach::detail {
namespace {

/// `shape` is all that the platform covers, at any angle.
std::optional<Track> track_of(const Platform& platform, const Rect& shape, ColliderId collider,
                              double tile) {
  Path path = platform.path;
  if (path.waypoints.empty()) path.waypoints.emplace_back();
  const Timetable timetable = *Timetable::make(path);
  const double spin = std::abs(platform.spin_degrees_per_second);
  if (timetable.duration() == 0 && spin == 0) return {};

  const std::vector<Waypoint>& stops = path.waypoints;
  const std::size_t legs =
      std::max<std::size_t>(stops.size() - (path.mode == PathMode::loop ? 0 : 1), 1);
  std::vector<Rect> sweeps;
  for (std::size_t i = 0; i < legs; ++i) {
    const Vec3 start = stops[i].at, end = stops[(i + 1) % stops.size()].at;
    const Vec2 from{start.x, start.y}, travel{end.x - start.x, end.y - start.y};
    // One box is exact for a level or upright leg, and a slanted one needs a chain of them.
    const double slant = std::min(std::abs(travel.x), std::abs(travel.y)) / tile;
    const int pieces = static_cast<int>(std::min(2 * slant, 255.0)) + 1;
    for (int piece = 0; piece < pieces; ++piece) {
      sweeps.push_back(joined(shifted(shape, from + travel * (1.0 * piece / pieces)),
                              shifted(shape, from + travel * ((piece + 1.0) / pieces))));
    }
  }
  Rect envelope = sweeps[0];
  for (const Rect& sweep : sweeps) envelope = joined(envelope, sweep);
  const bool repeats = platform.path.mode != PathMode::once;
  Track track{collider, timetable, platform.shape.surface.kind, shape, sweeps, envelope, repeats};
  const double lap =
      platform.swing_degrees > 0 ? 2 * std::numbers::pi * platform.swing_degrees : 360;
  if (spin != 0) track.turn_seconds = lap / spin;
  return track;
}

const Track* track_named(const Stage& stage, ColliderId collider) {
  for (const Track& track : stage.tracks) {
    if (track.collider == collider) return &track;
  }
  return nullptr;
}

}  // namespace

Vec2 Ledge::point_at(double x) const {
  const auto after = std::ranges::upper_bound(line, x, {}, &Vec2::x);
  if (after == line.begin()) return line.front();
  if (after == line.end()) return line.back();
  const Vec2 before = *(after - 1);
  return before + (*after - before) * ((x - before.x) / (after->x - before.x));
}

Vec2 Track::position(double seconds) const {
  const Vec3 at = timetable.position_at(seconds);
  return {at.x, at.y};
}

bool Track::passes(const Rect& box) const {
  return overlaps(envelope, box) &&
         std::ranges::any_of(sweeps, [&](const Rect& sweep) { return overlaps(sweep, box); });
}

Course::Course(const Game& played, Meter& meter) : game(played), rate(played.step_rate()) {
  const std::vector<Motor>& motors =
      *surefoot::detail::GameAccess::state(played).characters[0].motors;
  for (std::uint32_t level = 0; level < played.setup().levels.size(); ++level) {
    add_stage(played.world(level), motors[level], bounds(played.level(level)), meter);
  }
  for (std::uint32_t level = 0; level < played.setup().levels.size(); ++level) {
    const std::vector<Marker>& markers = played.level(level).markers;
    stages[level].marker_spots.assign(markers.size(), no_spot);
    for (std::uint32_t i = 0; i < markers.size(); ++i) {
      const Marker& marker = markers[i];
      gated = gated || marker.needs_all_pickups ||
              surefoot::detail::GameAccess::data(played).has_mechanisms;
      if (marker.kind != MarkerKind::pickup && marker.kind != MarkerKind::goal) continue;
      if (played.is_collected(level, i) || marker.returns) continue;
      stages[level].marker_spots[i] = target_spot(marks.size());
      marks.push_back({level, i, marker.kind, marker.area});
    }
  }
}

Course::Course(const World& world, const Motor& motor, const Rect& area, Meter& meter)
    : rate(world.settings().step_rate) {
  add_stage(world, motor, area, meter);
}

void Course::add_stage(const World& world, const Motor& motor, const Rect& area, Meter& meter) {
  const WorldSettings& settings = world.settings();
  const Tuning::Body& body = motor.tuning().body;
  Stage stage{world,
              motor,
              area,
              settings.tile_size,
              settings.y_up ? -1.0 : 1.0,
              {body.width, body.height}};
  const surefoot::detail::WorldData& data = surefoot::detail::WorldAccess::data(world);
  for (std::uint32_t i = 0; i < data.geometry->slots.size(); ++i) {
    const surefoot::detail::Slot& slot = data.geometry->slots[i];
    if (slot.role == surefoot::detail::Role::character) {
      static_cast<void>(stage.world.remove(data.id_of(i)));
    } else if (slot.role == surefoot::detail::Role::on_path ||
               slot.role == surefoot::detail::Role::driven) {
      const Rect shape = surefoot::detail::flip_y(slot.collider->outline.bounds, data.down);
      const std::optional<Track> track =
          track_of(slot.collider->source, shape, data.id_of(i), stage.tile);
      if (track) stage.tracks.push_back(*track);
    }
  }
  stages.push_back(std::move(stage));
  find_ledges(*this, static_cast<std::uint32_t>(stages.size() - 1), meter);
}

std::uint32_t Course::level_of(Spot spot) const {
  return is_ledge(spot) ? ledges[spot].level : mark(spot).level;
}

Spot Course::ledge_at(std::uint32_t level, Vec2 feet) const {
  const Stage& stage = stages[level];
  const auto column = stage.ledges_by_column.find(cell_of(feet.x / stage.tile));
  if (column == stage.ledges_by_column.end()) return no_spot;
  // The line is sampled, so it may end short of the true edge and cut the corner of a step.
  const double slack = 0.15 * stage.tile;
  Spot found = no_spot;
  double least = slack;
  for (const Spot spot : column->second) {
    const Ledge& ledge = ledges[spot];
    const double outside =
        std::max({ledge.bounds.min.x - feet.x, feet.x - ledge.bounds.max.x, 0.0});
    if (outside >= least || !contains(grown(ledge.bounds, 2 * slack), feet)) continue;
    if (ledge.bounds.max.y - ledge.bounds.min.y > slack) {
      const auto [low, high] =
          std::minmax({ledge.point_at(feet.x - slack).y, ledge.point_at(feet.x).y,
                       ledge.point_at(feet.x + slack).y});
      if (feet.y < low - slack || feet.y > high + slack) continue;
    } else if (feet.y < ledge.bounds.min.y - slack / 4 || feet.y > ledge.bounds.max.y + slack / 4) {
      continue;
    }
    found = spot;
    least = outside;
  }
  return found;
}

Spot Course::ledge_under(std::uint32_t level, const CharacterState& body) const {
  const Stage& stage = stages[level];
  const bool upright = body.motor.down == stage.down && body.motor.orientation.turn == 0;
  if (!body.motor.contacts.ground || !upright) return no_spot;
  const Track* track = track_named(stage, body.motor.contacts.ground_collider);
  return track != nullptr ? track->ledge : ledge_at(level, body.position);
}

Vec2 Course::offset_of(const Ledge& ledge, std::uint64_t step) const {
  if (!ledge.platform) return {};
  return track_named(stages[ledge.level], ledge.platform)
      ->position(static_cast<double>(step) / rate);
}

double Course::distance_to(Spot spot, Vec2 feet, Vec2 size, std::uint64_t step) const {
  if (!is_ledge(spot)) {
    return distance(body_box(feet, size, stages[mark(spot).level].down), mark(spot).area);
  }
  const Vec2 relative = feet - offset_of(ledges[spot], step);
  return length(ledges[spot].point_at(relative.x) - relative);
}

Rect Course::extent_of(Spot spot) const {
  if (!is_ledge(spot)) return mark(spot).area;
  const Ledge& ledge = ledges[spot];
  return ledge.platform ? track_named(stages[ledge.level], ledge.platform)->envelope : ledge.bounds;
}

}  // namespace surefoot::reach::detail
