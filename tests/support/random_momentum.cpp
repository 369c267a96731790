#include "support/random_momentum.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "surefoot/base/trigonometry.hpp"
#include "surefoot/motor/presets.hpp"

namespace surefoot::testing {
namespace {

Vec2 point_in(const Rect& room, Random& random) {
  const double x = random.between(room.min.x, room.max.x);
  return {x, random.between(room.min.y, room.max.y)};
}

/// A part of a circle, as a line.
Shape random_curve(Vec2 center, Random& random) {
  const double radius = random.between(2.5, 7);
  const double stride = std::array{6.0, 11.25, 15.0, 45.0}[random.below(4)];
  const double first = 90.0 * random.below(4);
  const int corners = static_cast<int>(90 * (1 + random.below(3)) / stride);
  Shape curve{.open = true};
  for (int i = 0; i <= corners; ++i) {
    const double degrees = first + stride * i;
    curve.points.push_back(center +
                           Vec2{exact_cos_degrees(degrees), exact_sin_degrees(degrees)} * radius);
  }
  return curve;
}

/// Empties the room of all that is fixed, and puts a closed pipe round the first spawn.
void leave_only_a_pipe(RandomScene& scene, Random& random) {
  Level& level = scene.level;
  std::ranges::fill(level.grids[0].cells, tile::empty);
  level.shapes.resize(1);
  const Vec2 center = (scene.room.min + scene.room.max) * 0.5;
  const double radius = random.between(3, 7);
  const int corners = std::array{8, 24, 32, 60}[random.below(4)];
  Shape& pipe = level.shapes.emplace_back(Shape{.open = true});
  for (int i = 0; i <= corners; ++i) {
    const double degrees = 360.0 * (i + 0.5) / corners;
    pipe.points.push_back(center +
                          Vec2{exact_sin_degrees(degrees), exact_cos_degrees(degrees)} * radius);
  }
  level.spawn = center;
  scene.spawns = {center};
  scene.solid_characters = false;
  scene.tuning.slope.wall_speed = random.between(0, 6);
}

void make_it_turn(Platform& platform, double step_rate, Random& random) {
  const std::vector<Vec2>& points = platform.shape.points;
  platform.pivot = random.chance(0.5) ? points[0] : (points[0] + points[points.size() / 2]) * 0.5;
  double radius = 1;
  for (const Vec2 point : points) {
    radius = std::max(
        radius, std::abs(point.x - platform.pivot->x) + std::abs(point.y - platform.pivot->y));
  }
  const double fastest = 14 * step_rate / radius;
  platform.spin_degrees_per_second =
      random.between(-1, 1) * (random.chance(0.2) ? fastest : std::min(fastest, 45.0));
  if (random.chance(0.4)) platform.swing_degrees = random.between(5, 100);
  if (random.chance(0.6)) platform.path.waypoints.resize(1);
}

void turn_surface(Surface& surface) {
  for (Vec2* vector : {&surface.flow, &surface.launch, &surface.push}) *vector = turned(*vector, 1);
}

void turn_shape(Shape& shape) {
  for (Vec2& point : shape.points) point = turned(point, 1);
  turn_surface(shape.surface);
}

/// The grid's cells are one unit across.
void turn_grid(TileGrid& grid) {
  const TileGrid old = grid;
  grid.origin = {old.origin.y, -old.origin.x - old.width};
  std::swap(grid.width, grid.height);
  for (int row = 0; row < old.height; ++row) {
    for (int column = 0; column < old.width; ++column) {
      grid.cells[(old.width - 1 - column) * grid.width + row] = old.cells[row * old.width + column];
    }
  }
  for (TileType& type : grid.types) {
    turn_surface(type.surface);
    for (std::vector<Vec2>& outline : type.outlines) {
      for (Vec2& point : outline) point = {point.y, 1 - point.x};
    }
  }
}

}  // namespace

bool is_momentum_setting(std::string_view name) {
  constexpr std::string_view whole_groups[] = {"slope.", "running_jump.", "fall.apex_", "dash.low_",
                                               "dash.wall_"};
  constexpr std::string_view names[] = {"run.automatic",
                                        "run.sprint_acceleration",
                                        "run.air_overspeed_braking",
                                        "run.air_speed_from_takeoff",
                                        "jump.side_boost",
                                        "jump.min_time",
                                        "dash.shared_count",
                                        "dash.refill_time",
                                        "dash.up_end_factor",
                                        "dash.jump_speed",
                                        "wall.slide_wear_time",
                                        "wall.climb_jump_cost",
                                        "ladder.through_floors",
                                        "slide.braking",
                                        "slide.reverse_braking",
                                        "slide.downhill_factor",
                                        "slide.uphill_factor",
                                        "slide.rolls",
                                        "slide.speed",
                                        "slide.time",
                                        "slide.charge_speed",
                                        "slide.max_charge_speed"};
  return std::ranges::count(names, name) > 0 ||
         std::ranges::any_of(whole_groups,
                             [&](std::string_view group) { return name.starts_with(group); });
}

Tuning random_momentum_tuning(Random& random) {
  for (;;) {
    const Tuning usual = random_tuning(random);
    const char* name = std::array{"comet", "comet", "summit", "hopper"}[random.below(4)];
    Tuning tuning = random.chance(0.5) ? usual : rescaled(*preset(name), 1);
    tuning.body.width = usual.body.width;
    tuning.body.height = usual.body.height;
    tuning.step_rate = usual.step_rate;
    const double share = random.between(0, 0.6);
    for (const Setting& setting : settings()) {
      if (setting.in_2d && is_momentum_setting(setting.name) && random.chance(share)) {
        randomise_setting(random, tuning, setting);
      }
    }
    if (tuning.slope.wall_speed && random.chance(0.7))
      tuning.slope.wall_speed = random.between(0, 6);
    if (validate(tuning)) return tuning;
  }
}

void add_curves_and_spins(RandomScene& scene, Random& random) {
  Level& level = scene.level;
  for (Platform& platform : level.platforms) {
    if (random.chance(0.5)) platform.path.easing = random.between(0, 1);
    if (random.chance(0.7)) make_it_turn(platform, scene.tuning.step_rate, random);
  }
  for (int i = random.below(4); i > 0; --i) {
    level.shapes.push_back(random_curve(point_in(scene.room, random), random));
  }
}

void add_gravity_zones(RandomScene& scene, Random& random) {
  for (int i = 1 + random.below(3); i > 0; --i) {
    const Vec2 corner = point_in(scene.room, random);
    const double width = random.between(1, 8);
    const Vec2 half{width, random.between(1, 6)};
    const Surface zone{.kind = Kind::trigger, .gravity = static_cast<Gravity>(random.below(4))};
    scene.level.shapes.push_back({corners({corner - half, corner + half}), zone});
  }
}

RandomScene random_momentum_scene(std::uint64_t seed, bool with_zones) {
  Random random(seed ^ 0x100B5U);
  for (;;) {
    RandomScene scene = random_scene(random.bits());
    scene.tuning = random_momentum_tuning(random);
    add_curves_and_spins(scene, random);
    if (random.chance(0.15)) leave_only_a_pipe(scene, random);
    if (with_zones) add_gravity_zones(scene, random);
    const World world = *make_world(scene.level, scene.tuning.step_rate);
    const Tuning::Body& body = scene.tuning.body;
    const auto has_room = [&](Vec2 feet) {
      const Rect box{feet - Vec2{body.width / 2, body.height}, feet + Vec2{body.width / 2, 0}};
      return world.overlap(box, {}, {.kinds = kinds(Kind::solid)}) == 0;
    };
    if (std::ranges::all_of(scene.spawns, has_room)) return scene;
  }
}

Vec2 turned(Vec2 vector, int quarters) {
  for (int i = 0; i < quarters; ++i) vector = {vector.y, -vector.x};
  return vector;
}

Level turned(Level level, int quarters) {
  for (int i = 0; i < quarters; ++i) {
    std::ranges::for_each(level.grids, turn_grid);
    std::ranges::for_each(level.shapes, turn_shape);
    for (Platform& platform : level.platforms) {
      turn_shape(platform.shape);
      if (platform.pivot) platform.pivot = turned(*platform.pivot, 1);
      for (Waypoint& stop : platform.path.waypoints) stop.at = {stop.at.y, -stop.at.x};
    }
    level.spawn = turned(level.spawn, 1);
  }
  return level;
}

}  // namespace surefoot::testing
