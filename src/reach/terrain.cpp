#include "reach/terrain.hpp"

#include <numbers>

#include "game/game_state.hpp"
#include "world/world_data.hpp"

namespace surefoot::reach::detail {
namespace {

using surefoot::detail::GameAccess;

/// Each crate multiplies the states to search, and each level adds to the cost of a copied game.
constexpr std::ptrdiff_t most_pushed_crates = 6;
constexpr std::size_t most_levels_with_pushing = 8;

const Platform* platform_with(const Game& game, std::size_t level, ColliderId collider) {
  const std::vector<ColliderId>& ids = game.colliders(level).platforms;
  const auto id = std::ranges::find(ids, collider);
  if (id == ids.end()) return nullptr;
  return &game.level(level).platforms[static_cast<std::size_t>(id - ids.begin())];
}

bool boosts(const Shape& shape) {
  const Surface& surface = shape.surface;
  return surface.launch_height > 0 || surface.launch != Vec2{} || surface.bounce > 0 ||
         surface.push != Vec2{} || surface.flow != Vec2{} || surface.gravity ||
         shape.mechanism.stomp_height;
}

/// `shape` is all that the platform covers, at any angle.
std::optional<MovingPlatform> moving_platform_of(const Platform& platform, const Rect& shape,
                                                 ColliderId collider, double tile) {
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
  MovingPlatform moving{collider, timetable, platform.shape.surface.kind, shape, sweeps,
                        envelope, repeats};
  const double lap =
      platform.swing_degrees > 0 ? 2 * std::numbers::pi * platform.swing_degrees : 360;
  if (spin != 0) moving.turn_seconds = lap / spin;
  return moving;
}

const MovingPlatform* platform_named(const LevelMap& map, ColliderId collider) {
  for (const MovingPlatform& moving : map.platforms) {
    if (moving.collider == collider) return &moving;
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

Vec2 MovingPlatform::position(double seconds) const {
  const Vec3 at = timetable.position_at(seconds);
  return {at.x, at.y};
}

bool MovingPlatform::passes(const Rect& box) const {
  return overlaps(envelope, box) &&
         std::ranges::any_of(sweeps, [&](const Rect& sweep) { return overlaps(sweep, box); });
}

Terrain::Terrain(const Game& played, BudgetMeter& meter) : game(played), rate(played.step_rate()) {
  const GameSetup& setup = played.setup();
  const std::vector<Motor>& motors = *GameAccess::state(played).characters[0].motors;
  std::ptrdiff_t crates = 0;
  for (std::uint32_t level = 0; level < setup.levels.size(); ++level) {
    add_map(played.world(level), motors[level], bounds(played.level(level)));
    find_parts(level);
    crates += std::ranges::count_if(setup.levels[level].crates, &Crate::pushable);
  }
  const bool has_others = setup.logic || !setup.characters.empty();
  const bool crates_are_few =
      crates <= most_pushed_crates && setup.levels.size() <= most_levels_with_pushing;
  pushes_crates = crates > 0 && (crates_are_few || has_others);
  holds_crates_still = crates > 0 && !pushes_crates;
  copies_game = pushes_crates || has_others;
  keeps_collected = copies_game || GameAccess::data(played).has_mechanisms;
  choose_state_bits();
  list_marks();
  for (std::uint32_t level = 0; level < maps.size(); ++level) find_ledges(*this, level, meter);
  for (std::size_t i = 0; i < marks.size(); ++i) {
    maps[marks[i].level].marker_spots[marks[i].marker] = target_spot(i);
  }
}

Terrain::Terrain(const World& world, const Motor& motor, const Rect& area, BudgetMeter& meter)
    : rate(world.settings().step_rate) {
  add_map(world, motor, area);
  find_ledges(*this, 0, meter);
}

void Terrain::find_parts(std::uint32_t level) {
  LevelMap& map = maps[level];
  const auto note = [&](const Shape& shape, const Rect& area, bool moves) {
    const Mechanism& mechanism = shape.mechanism;
    if (boosts(shape)) map.boosters.push_back(area);
    if (mechanism == Mechanism{}) return;
    map.parts.push_back({area, shape.surface.kind,
                         rules().condition(mechanism.when, mechanism.unless), moves,
                         mechanism.crumbles.has_value(), mechanism.breaks.land,
                         mechanism.crumbles && mechanism.crumbles->returns});
  };
  const World whole = fixed_world(
      level, [](const Condition&) { return true; }, true);
  whole.visit_shapes(grown(map.bounds, map.tile), [&](ColliderId, const Shape& shape) {
    Rect area{shape.points[0], shape.points[0]};
    for (const Vec2 point : shape.points) area = joined(area, point);
    note(shape, area, false);
  });
  for (MovingPlatform& moving : map.platforms) {
    const Platform* source = platform_with(*game, level, moving.collider);
    if (source == nullptr) continue;
    note(source->shape, moving.envelope, true);
    moving.flag = rules().flag_slot(source->moves_when);
    if (moving.flag != no_marker)
      map.parts.push_back({moving.envelope, moving.kind, {.when = moving.flag}, true});
  }
  for (const Marker& marker : game->level(level).markers) {
    if (marker.refills) map.boosters.push_back(marker.area);
  }
}

/// A flag counts only if something reads it, and a pickup only if taking it uses up a timed grant.
void Terrain::choose_state_bits() {
  using surefoot::detail::set_slot;
  state_bits.resize(game->rules().collected_words());
  goal_bits = state_bits;
  const auto note = [&](const Condition& condition) {
    for (const std::uint32_t flag : {condition.when, condition.unless}) {
      if (flag != no_marker) set_slot(state_bits, flag, true);
    }
  };
  for (std::uint32_t flag = 0; game->setup().logic && flag < rules().flags.size(); ++flag) {
    note({.when = flag});
  }
  for (std::uint32_t level = 0; level < maps.size(); ++level) {
    for (const Part& part : maps[level].parts) note(part.condition);
    for (const surefoot::detail::MarkerRule& rule : rules().levels[level].markers) {
      note(rule.condition);
      keeps_collected = keeps_collected || rule.gated;
      if (rule.kind == MarkerKind::goal) set_slot(goal_bits, rule.slot, true);
      if (rule.grant != no_marker && rule.steps > 0 && rule.return_steps == 0)
        set_slot(state_bits, rule.slot, true);
    }
  }
  has_states = copies_game || !rules().grant_sets.empty() ||
               std::ranges::any_of(state_bits, [](std::uint64_t word) { return word != 0; });
}

void Terrain::list_marks() {
  std::vector<Mark> others;
  for (std::uint32_t level = 0; level < maps.size(); ++level) {
    const std::vector<Marker>& markers = game->level(level).markers;
    maps[level].marker_spots.assign(markers.size(), no_spot);
    for (std::uint32_t i = 0; i < markers.size(); ++i) {
      Mark mark{level, i, markers[i].kind, markers[i].area};
      const surefoot::detail::MarkerRule& rule = rule_of(mark);
      mark.is_trigger =
          rule.grant != no_marker ||
          (rule.sets != no_marker && surefoot::detail::has_slot(state_bits, rule.sets));
      const bool counts =
          mark.kind == MarkerKind::goal || (mark.kind == MarkerKind::pickup && !markers[i].returns);
      if (counts && !game->is_collected(level, i)) {
        marks.push_back(mark);
      } else if (!counts && (mark.is_trigger || mark.is_door())) {
        others.push_back(mark);
      }
    }
  }
  target_count = marks.size();
  marks.insert(marks.end(), others.begin(), others.end());
}

const Motor& Terrain::motor_with(std::uint32_t grants) const {
  if (!game) return maps[0].motor;
  return (*GameAccess::state(*game).characters[0].motors)[grants * maps.size()];
}

World Terrain::fixed_world(std::uint32_t level,
                           const std::function<bool(const Condition&)>& has_gate,
                           bool has_removable_parts) const {
  using namespace surefoot::detail;
  World world = maps[level].world;
  for (const MovingPlatform& moving : maps[level].platforms)
    static_cast<void>(world.remove(moving.collider));
  if (!game) return world;

  Switches& off = WorldAccess::data(world).switches;
  off.clear();
  for (const Gate& gate : GameAccess::data(*game).mechanisms[level].gates) {
    if (!has_gate(gate.condition)) off.add_unsorted(gate.key);
  }
  for (const Change& change : GameAccess::state(*game).changes.all()) {
    if (change.type == Change::Type::disabled && change.level == level)
      off.add_unsorted(change.key);
  }
  const auto note = [&](const Mechanism& mechanism, PartKey key) {
    const bool can_go =
        mechanism.crumbles || mechanism.breaks != Breaks{} || mechanism.stomp_height;
    if (can_go && !has_removable_parts) off.add_unsorted(key);
  };
  const Level& source = game->level(level);
  const LevelColliders& ids = game->colliders(level);
  for (std::size_t i = 0; i < source.grids.size(); ++i) {
    for (std::size_t type = 0; type < source.grids[i].types.size(); ++type) {
      note(source.grids[i].types[type].mechanism,
           tile_type_key(ids.grids[i].index, static_cast<TileId>(type + 1)));
    }
  }
  for (std::size_t i = 0; i < source.shapes.size(); ++i)
    note(source.shapes[i].mechanism, collider_key(ids.shapes[i].index));
  for (std::size_t i = 0; i < source.platforms.size(); ++i)
    note(source.platforms[i].shape.mechanism, collider_key(ids.platforms[i].index));
  off.sort();
  return world;
}

void Terrain::add_map(const World& world, const Motor& motor, const Rect& area) {
  const WorldSettings& settings = world.settings();
  const Tuning::Body& body = motor.tuning().body;
  LevelMap map{world,
               motor,
               area,
               settings.tile_size,
               settings.y_up ? -1.0 : 1.0,
               {body.width, body.height}};
  const surefoot::detail::WorldData& data = surefoot::detail::WorldAccess::data(world);
  for (std::uint32_t i = 0; i < data.geometry->slots.size(); ++i) {
    const surefoot::detail::Slot& slot = data.geometry->slots[i];
    if (slot.role == surefoot::detail::Role::character) {
      static_cast<void>(map.world.remove(data.id_of(i)));
    } else if (slot.role == surefoot::detail::Role::on_path ||
               slot.role == surefoot::detail::Role::driven) {
      const Rect shape = surefoot::detail::flip_y(slot.collider->outline.bounds, data.down);
      // The world holds a platform that waits for a flag without its path.
      const Platform* source = game ? platform_with(*game, maps.size(), data.id_of(i)) : nullptr;
      if (source == nullptr || source->moves_when.empty()) source = &slot.collider->source;
      const std::optional<MovingPlatform> moving =
          moving_platform_of(*source, shape, data.id_of(i), map.tile);
      if (moving) map.platforms.push_back(*moving);
    }
  }
  maps.push_back(std::move(map));
}

std::uint32_t Terrain::level_of(Spot spot) const {
  return is_ledge(spot) ? ledges[spot].level : mark(spot).level;
}

Spot Terrain::ledge_at(std::uint32_t level, Vec2 feet) const {
  const LevelMap& map = maps[level];
  const auto column = map.ledges_by_column.find(cell_of(feet.x / map.tile));
  if (column == map.ledges_by_column.end()) return no_spot;
  // The line is sampled, so it may end short of the true edge and cut the corner of a step.
  const double slack = 0.15 * map.tile;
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

Spot Terrain::ledge_under(std::uint32_t level, const CharacterState& body) const {
  const LevelMap& map = maps[level];
  const bool upright = body.motor.down == map.down && body.motor.orientation.turn == 0;
  if (!body.motor.contacts.ground || !upright) return no_spot;
  const MovingPlatform* moving = platform_named(map, body.motor.contacts.ground_collider);
  return moving != nullptr ? moving->ledge : ledge_at(level, body.position);
}

Vec2 Terrain::offset_of(const Ledge& ledge, std::uint64_t step) const {
  if (!ledge.platform) return {};
  return platform_named(maps[ledge.level], ledge.platform)
      ->position(static_cast<double>(step) / rate);
}

double Terrain::distance_to(Spot spot, Vec2 feet, Vec2 size, std::uint64_t step) const {
  if (!is_ledge(spot)) {
    return distance(body_box(feet, size, maps[mark(spot).level].down), mark(spot).area);
  }
  const Vec2 relative = feet - offset_of(ledges[spot], step);
  return length(ledges[spot].point_at(relative.x) - relative);
}

bool crumbles_for_good(const Terrain& terrain, std::uint32_t level, Vec2 point) {
  const LevelMap& map = terrain.maps[level];
  return std::ranges::any_of(map.parts, [&](const Part& part) {
    return part.crumbles && !part.returns && contains(grown(part.area, map.tile / 50), point);
  });
}

Rect Terrain::extent_of(Spot spot) const {
  if (!is_ledge(spot)) return mark(spot).area;
  const Ledge& ledge = ledges[spot];
  return ledge.platform ? platform_named(maps[ledge.level], ledge.platform)->envelope
                        : ledge.bounds;
}

}  // namespace surefoot::reach::detail
