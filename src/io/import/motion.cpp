#include "io/import/motion.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "io/import/mechanisms.hpp"
#include "io/import/structure.hpp"
#include "io/import/vocabulary.hpp"
#include "io/words.hpp"

namespace surefoot::io {
namespace {

constexpr std::string_view route_names =
    "path route track rail line waypoints points patrol target destination end endpoint to moveto";
constexpr std::string_view across_names =
    "dx movex distancex xdistance rangex xrange travelx deltax horizontaldistance";
constexpr std::string_view down_names =
    "dy movey distancey ydistance rangey yrange travely deltay verticaldistance";
constexpr std::string_view distance_names = "distance range travel movedistance traveldistance";
constexpr std::string_view axis_names = "direction axis dir orientation";
constexpr std::string_view speed_names = "speed velocity movespeed";
constexpr std::string_view duration_names = "duration time traveltime";
constexpr std::string_view forth_names = "offpos offsetpos offsetpositive";
constexpr std::string_view back_names = "offneg offsetneg offsetnegative";
constexpr std::string_view end_x_names = "endx targetx tox destx destinationx x2";
constexpr std::string_view end_y_names = "endy targety toy desty destinationy y2";

bool is_stated(const Item& item) {
  return item.property("surefoot") != nullptr;
}

/// Games count short distances and slow speeds in tiles, and the rest in pixels. A guess of tiles
/// is added to `why`.
double in_pixels(const Item& item, double amount, std::string& why) {
  constexpr double most_tiles = 12;
  const double tile = item.level->tile_size();
  if (amount == 0 || is_stated(item) || std::abs(amount) > std::min(most_tiles, tile - 1)) {
    return amount;
  }
  why += ", guessing that " + detail::brief_text(amount) + " counts tiles";
  return amount * tile;
}

/// Whether it goes by the manual's name, whose speed is in pixels and which moves only as told.
bool is_documented_platform(const Item& item) {
  const std::string& name = item.class_name().empty() ? item.layer->tags.name : item.class_name();
  return is_stated(item) || folded(name) == "movingplatform";
}

/// The property that gives a direction or an axis, such as "axis" or "startingDir".
const Property* direction_of(const Item& item) {
  if (const Property* axis = item.property(axis_names)) return axis;
  if (is_documented_platform(item)) return nullptr;
  return item.property_ending_in("dir direction");
}

bool is_upright(const Item& item) {
  const Property* flag = item.property("vertical isvertical");
  if (flag != nullptr && to_flag(flag->value).value_or(false)) return true;
  if (const Property* axis = direction_of(item); axis != nullptr && !axis->value.empty()) {
    const std::string direction = folded(axis->value);
    return direction == "y" || direction.starts_with('v') || direction.starts_with("up") ||
           direction == "down";
  }
  const std::string name = folded(item.class_name() + item.object->tags.name);
  return name.find("elevator") != name.npos || name.find("vert") != name.npos ||
         name.find("updown") != name.npos || name.ends_with("ud");
}

bool is_line(const Item& item) {
  return item.object->form == ObjectForm::line || item.object->form == ObjectForm::polygon;
}

double length_of(const std::vector<Vec2>& points) {
  double length = 0;
  for (std::size_t at = 1; at < points.size(); ++at) {
    const Vec2 step = points[at] - points[at - 1];
    length += std::sqrt(step.x * step.x + step.y * step.y);
  }
  return length;
}

}  // namespace

bool has_motion(const Item& item) {
  const std::vector<Property>& own = item.object->tags.properties;
  const Property* route = item.property("path route track rail");
  if (std::any_of(own.begin(), own.end(),
                  [](const Property& each) { return !each.points.empty(); }) ||
      (route != nullptr && route->is_reference && route->value != "0")) {
    return true;
  }
  const auto has = [&](std::string_view names) { return item.number(names).value_or(0) != 0; };
  if (has(across_names) || has(down_names) || has(forth_names) || has(back_names)) return true;
  // One of these numbers alone may as well be the reach of a lamp or a gun.
  if (has("changex") || has("changey")) {
    return item.property("boundaryleft boundaryright boundarytop boundarybottom") != nullptr;
  }
  return has(distance_names) && (has(speed_names) || has(duration_names) || direction_of(item) ||
                                 item.property("vertical isvertical"));
}

MotionFinder::MotionFinder(SourceLevel& level) {
  for_each_item(level, [&](const Item& item) {
    if (item.object == nullptr) return;
    by_id_.emplace(item.object->id, item);
    if (!item.object->tags.name.empty() && is_line(item))
      by_name_.emplace(item.object->tags.name, item);
    const Meaning meaning = item.decision().meaning;
    if (item.object->form == ObjectForm::line && spare_lines_.size() < 1000 &&
        (meaning == Meaning::ignore || meaning == Meaning::platform)) {
      spare_lines_.push_back(item);
    }
  });
}

MotionFinder::Route MotionFinder::along(const Item& line, Vec2 start, std::string why) {
  std::vector<Vec2> points = outline_of(*line.object, *line.layer);
  const bool closed = line.object->form == ObjectForm::polygon;
  const auto distance = [&](Vec2 point) { return length_of({start, point}); };
  if (!closed && distance(points.back()) < distance(points.front())) {
    std::reverse(points.begin(), points.end());
  }
  return {transformed(Affine::shift(-points[0]), points), std::move(why),
          closed ? PathMode::loop : PathMode::ping_pong, line.number("speed"), line.object};
}

MotionFinder::Route MotionFinder::by_reference(const Item& item, const Rect& box) const {
  const Property* named = item.property(route_names);
  for (const Property& property : item.object->tags.properties) {
    const std::string why = "the property " + in_quotes(property.name);
    if (!property.points.empty()) {
      // A point is a cell, and LDtk draws the route from the cell that holds the entity's pivot.
      const Vec2 cell = item.layer->art.cell_size;
      const Vec2 start{(std::floor(item.object->anchor.x / cell.x) + 0.5) * cell.x,
                       (std::floor(item.object->anchor.y / cell.y) + 0.5) * cell.y};
      Route route{transformed(Affine::shift(-start), property.points), why};
      property.used = true;
      if (property.points_loop) route.mode = PathMode::loop;
      if (route.offsets[0] != Vec2{}) route.offsets.insert(route.offsets.begin(), Vec2{});
      return route;
    }
    if (&property != named && !property.is_reference) continue;
    auto other = by_id_.find(property.value);
    if (other == by_id_.end() && (other = by_name_.find(property.value)) == by_name_.end())
      continue;
    property.used = true;
    if (other->second.decision().meaning == Meaning::lever) continue;
    if (is_line(other->second)) return along(other->second, middle_of(box), why);
    if (&property != named) continue;
    const Rect end = box_around(outline_of(*other->second.object, *other->second.layer));
    // The mark is for the corner or for the middle: whichever makes the way level or upright.
    const Vec2 by_corner = other->second.object->anchor - item.object->anchor;
    const bool straight = by_corner.x == 0 || by_corner.y == 0;
    return {.offsets = {{}, straight ? by_corner : middle_of(end) - middle_of(box)},
            .why = why,
            .object = other->second.object};
  }
  return {};
}

MotionFinder::Route MotionFinder::by_nearby_line(const Item& item, const Rect& box) const {
  const Vec2 slack = item.level->cell_size * 0.5;
  for (const Item& line : spare_lines_) {
    for (const Vec2 end : {line.object->points.front(), line.object->points.back()}) {
      const Vec2 place = end + line.layer->art.offset;
      if (meet({place - slack, place + slack}, box)) {
        return along(line, middle_of(box), "the line that starts at it");
      }
    }
  }
  return {};
}

/// Pixels per frame at 60 Hz, between boundaries that count up from the bottom of the map.
MotionFinder::Route MotionFinder::by_boundaries(const Item& item, const Rect& box) {
  const Vec2 change{item.number("changex").value_or(0), item.number("changey").value_or(0)};
  if (change == Vec2{}) return {};
  const double floor = item.level->bounds.max.y;
  const bool upright = std::abs(change.y) > std::abs(change.x);
  const auto room = [&](const char* name, double edge) {
    return item.number(name).value_or(edge) - edge;
  };
  Vec2 forth{room("boundaryright", box.max.x), 0};
  Vec2 back{room("boundaryleft", box.min.x), 0};
  if (upright) {
    forth = {0, -room("boundarytop", floor - box.min.y)};
    back = {0, -room("boundarybottom", floor - box.max.y)};
  }
  const double per_frame = upright ? change.y : change.x;
  if (per_frame < 0) std::swap(forth, back);
  return {{{}, forth, back},
          "its change and boundary properties",
          PathMode::loop,
          std::abs(per_frame) * 60};
}

MotionFinder::Route MotionFinder::by_distance(const Item& item) {
  std::string guesses;
  const auto distance = [&](std::string_view names) {
    const double farthest = 10'000 * item.level->tile_size();
    return in_pixels(item, item.number(names, -farthest, farthest).value_or(0), guesses);
  };
  Vec2 way{distance(across_names), distance(down_names)};
  const Vec2 from = item.object->anchor;
  if (way == Vec2{}) {
    way =
        Vec2{item.number(end_x_names).value_or(from.x), item.number(end_y_names).value_or(from.y)} -
        from;
  }
  const Property* axis = direction_of(item);
  const std::string direction = axis != nullptr ? folded(axis->value) : "";
  const bool upright = is_upright(item);
  const Vec2 unit = upright ? Vec2{0, direction == "down" ? 1.0 : -1.0}
                            : Vec2{direction == "left" ? -1.0 : 1.0, 0};
  if (way == Vec2{}) way = unit * distance(distance_names);
  if (way == Vec2{}) {
    const Vec2 ahead = upright ? Vec2{0, 1} : Vec2{1, 0};
    const Vec2 forth = ahead * distance(forth_names);
    const Vec2 back = ahead * -distance(back_names);
    if (forth == back) return {};
    return {{{}, forth, back}, "its offset properties" + guesses, PathMode::loop};
  }
  return {{{}, way}, "its distance properties" + guesses};
}

/// Back and forth as far as there is room, up to a few tiles each way.
MotionFinder::Route MotionFinder::by_free_room(const Item& item, const Rect& box) {
  constexpr int most_half_tiles = 8;
  const double step = item.level->tile_size() / 2;
  const bool upright =
      is_upright(item) || folded(item.class_name() + item.object->tags.name) == "lift";
  const auto reach = [&](Vec2 way) {
    // A rider needs two tiles over the platform.
    const Vec2 half = size_of(box) * 0.5 + Vec2{0, way.y < 0 ? 4 * step : 0};
    const Vec2 edge = middle_of(box) + Vec2{way.x * half.x, way.y * half.y};
    int steps = 0;
    for (; steps < most_half_tiles; ++steps) {
      const Vec2 ahead = edge + way * ((steps + 0.5) * step);
      if (!meet(item.level->bounds, {ahead, ahead}) || has_solid_cell(*item.level, ahead)) break;
    }
    return way * (steps * step);
  };
  const Vec2 forth = reach(upright ? Vec2{0, -1} : Vec2{1, 0});
  const Vec2 back = reach(upright ? Vec2{0, 1} : Vec2{-1, 0});
  if (forth == back) return {};
  const std::string why = "a guess from the room around it, as nothing gives its travel";
  if (forth == Vec2{} || back == Vec2{}) return {{{}, forth + back}, why};
  return {{{}, forth, back}, why, PathMode::loop};
}

void MotionFinder::read_pace(const Item& item, const Route& route, Motion& motion) {
  const double fastest = 1000 * item.level->tile_size();
  const double speed = std::abs(item.number(speed_names, -fastest, fastest).value_or(0));
  if (speed > 0) {
    motion.path.speed = is_documented_platform(item) ? speed : in_pixels(item, speed, motion.why);
  } else if (route.speed) {
    motion.path.speed = std::abs(*route.speed);
  } else if (const double time = item.number(duration_names).value_or(0); time > 0) {
    // Nobody waits two minutes for a platform, so that is milliseconds.
    motion.path.speed = length_of(route.offsets) / (time > 120 ? time / 1000 : time);
  }
  const Property* mode = item.property("mode");
  if (mode == nullptr || mode->value.empty()) return;
  const std::string word = folded(mode->value);
  if (word.starts_with("loop") || word.starts_with("cycl") || word.starts_with("circ")) {
    motion.path.mode = PathMode::loop;
  } else if (word == "once" || word == "oneshot" || word == "single") {
    motion.path.mode = PathMode::once;
  } else if (word == "pingpong" || word == "yoyo" || word == "backandforth") {
    motion.path.mode = PathMode::ping_pong;
  } else {
    item.warn_of(*mode, "ping_pong, loop or once");
  }
}

Motion MotionFinder::find(const Item& item, const Rect& box) const {
  const Rule* rule = item.decision().rule;
  if (rule != nullptr && rule->path && !rule->path->waypoints.empty())
    return {*rule->path, "its rule"};
  Route route = by_reference(item, box);
  if (route.offsets.empty()) route = by_boundaries(item, box);
  if (route.offsets.empty()) route = by_distance(item);
  if (route.offsets.empty() && item.decision().meaning == Meaning::platform)
    route = by_nearby_line(item, box);
  const bool guesses = route.offsets.empty() && item.decision().meaning == Meaning::platform &&
                       rule == nullptr && !item.decision().is_described &&
                       !is_documented_platform(item) && !is_told_to_turn(item);
  if (guesses) route = by_free_room(item, box);
  if (route.offsets.empty()) return {{.waypoints = {{}}}, ""};

  Motion motion;
  motion.why = route.why;
  motion.is_guessed = guesses;
  motion.route = route.object;
  motion.path.speed = 2 * item.level->tile_size();
  motion.path.mode = route.mode;
  read_pace(item, route, motion);
  if (rule != nullptr && rule->path && rule->json["speed"]) motion.path.speed = rule->path->speed;
  if (rule != nullptr && rule->path && rule->json["mode"]) motion.path.mode = rule->path->mode;
  const double pause = item.number("pause wait waittime", 0, 60'000).value_or(0);
  for (const Vec2 offset : route.offsets) {
    motion.path.waypoints.push_back({{offset.x, offset.y, 0}, pause > 120 ? pause / 1000 : pause});
  }
  return motion;
}

}  // namespace surefoot::io
