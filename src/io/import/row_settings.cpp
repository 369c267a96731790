#include "io/import/row_settings.hpp"

#include "io/formats.hpp"
#include "io/import/surfaces.hpp"

namespace surefoot::io {
namespace {

/// How far the first leg of a path leads.
Vec2 travel_of(const Path& path) {
  if (path.waypoints.size() < 2) return {};
  const Vec3 way = path.waypoints[1].at - path.waypoints[0].at;
  return {way.x, way.y};
}

}  // namespace

std::string travel_text(const Path& path) {
  return JsonValue(travel_of(path)).text() + JsonValue(path.speed).text();
}

std::vector<detail::RowSetting> settings_of(const Item& item) {
  const Meaning meaning = item.decision().meaning;
  const double tile = item.level->tile_size();
  const double far = 100 * tile;
  const Surface surface = surface_of(item);
  std::vector<detail::RowSetting> settings;
  if (item.object != nullptr && item.object->path) {
    const Path& path = *item.object->path;
    const double speed = path.speed > 0 ? path.speed : 2 * tile;
    settings = {{"travel_x", "Travel right (pixels)", travel_of(path).x, -far, far},
                {"travel_y", "Travel down (pixels)", travel_of(path).y, -far, far},
                {"speed", "Speed (pixels a second)", speed, 1, far}};
  }
  if (meaning == Meaning::platform) {
    settings.push_back({"one_way", "One-way", surface.kind == Kind::one_way});
  } else if (meaning == Meaning::solid || meaning == Meaning::one_way) {
    settings.push_back({"grip", "Grip (ice is 0.1)", surface.grip, 0, 10});
    settings.push_back({"conveyor", "Conveyor (pixels a second)", surface.conveyor, -far, far});
    settings.push_back({"bounce", "Bounce (share of speed)", surface.bounce, 0, 2});
    if (meaning == Meaning::solid)
      settings.push_back({"climbable", "Climbable", surface.climbable});
  } else if (meaning == Meaning::water || meaning == Meaning::wind) {
    settings.push_back({"flow_x", "Flow right (pixels a second)", surface.flow.x, -far, far});
    settings.push_back({"flow_y", "Flow down (pixels a second)", surface.flow.y, -far, far});
  }
  return settings;
}

}  // namespace surefoot::io

namespace surefoot::detail {

std::vector<std::string_view> row_meanings(const MapRow& row) {
  std::vector<std::string_view> names{"ignore",     "solid", "one_way", "hazard",
                                      "ladder",     "water", "pickup",  "goal",
                                      "checkpoint", "spawn", "wind",    "trigger"};
  if (row.of_objects) {
    names.insert(names.end(), {"platform", "crate", "door", "exit", "entry", "label"});
  }
  return names;
}

}  // namespace surefoot::detail
