#include "support/random_scene.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "support/random_momentum.hpp"
#include "surefoot/motor/presets.hpp"

namespace surefoot::testing {
namespace {

constexpr int room_columns = 24;
constexpr int room_rows = 16;
constexpr TileId gentle_low = 8;
constexpr TileId gentle_high = 9;
constexpr TileId tile_type_count = 16;

/// Half the time, a multiple of a quarter.
double coordinate(Random& random, double low, double high) {
  const double value = random.between(low, high);
  return random.chance(0.5) ? std::round(value * 4) / 4 : value;
}

Vec2 somewhere(Random& random) {
  const double x = coordinate(random, 0, room_columns);
  return {x, coordinate(random, 3, room_rows)};
}

Surface random_surface(Random& random, Kind kind) {
  Surface surface{.kind = kind, .climbable = random.chance(0.5)};
  surface.tag = static_cast<std::uint32_t>(random.below(4));
  if (random.chance(0.1)) surface.grip = random.between(0, 1.5);
  if (random.chance(0.1)) surface.conveyor = coordinate(random, -8, 8);
  if (random.chance(0.05)) surface.bounce = random.between(0, 1.1);
  if (kind == Kind::wind) surface.flow = {coordinate(random, -9, 9), coordinate(random, -9, 9)};
  return surface;
}

TileGrid random_grid(Random& random) {
  TileGrid grid{room_columns, room_rows,
                std::vector<TileId>(std::size_t{room_columns} * room_rows)};
  grid.types.insert(grid.types.end(), {{.outlines = {{{0, 1}, {1, 0.5}, {1, 1}}}},
                                       {.outlines = {{{0, 0.5}, {1, 0}, {1, 1}, {0, 1}}}},
                                       {.outlines = {{{0, 0}, {1, 0}, {1, 1}}}},
                                       {.outlines = {{{0, 0}, {1, 0}, {0, 1}}}},
                                       {.outlines = {{{0.5, 1}, {1, 0}, {1, 1}}}},
                                       {.outlines = {{{0, 0.75}, {1, 0.75}, {1, 1}, {0, 1}}}},
                                       {{.kind = Kind::one_way}, {{{0, 1}, {1, 0}}}},
                                       {{.kind = Kind::one_way}, {{{0, 0}, {1, 1}}}},
                                       {random_surface(random, Kind::solid)}});
  const auto put = [&](int column, int row, int id) {
    if (column >= 0 && column < room_columns && row >= 0 && row < room_rows) {
      grid.cells[row * room_columns + column] = static_cast<TileId>(id);
    }
  };
  for (int column = 0, top = room_rows - 2; column < room_columns; ++column) {
    const int choice = random.below(8);
    for (int row = top; row < room_rows; ++row) put(column, row, tile::solid);
    if (choice == 0 && top > 10) put(column, --top, tile::slope_up);
    if (choice == 1 && top < room_rows - 1) put(column, top++, tile::slope_down);
    if (choice == 2 && top > 10) {
      put(column++, top - 1, gentle_low);
      for (int row = top; row < room_rows; ++row) put(column, row, tile::solid);
      put(column, --top, gentle_high);
    }
    if (choice == 3) top = std::clamp(top + random.below(5) - 2, 10, room_rows - 1);
  }
  for (int patch = random.below(16); patch > 0; --patch) {
    const int id = random.chance(0.3) ? tile::one_way : 1 + random.below(tile_type_count);
    const int column = random.below(room_columns);
    const int row = random.below(room_rows);
    const int across = id == tile::ladder ? 0 : random.below(2);
    const int down = across == 0 ? 1 : random.below(3) - 1;
    for (int i = random.below(5); i >= 0; --i) put(column + i * across, row + i * down, id);
  }
  return grid;
}

Shape random_shape(Random& random, Vec2 at, double one_way_share) {
  Kind kind = random.chance(one_way_share) ? Kind::one_way : Kind::solid;
  if (random.chance(0.15)) kind = static_cast<Kind>(2 + random.below(5));
  Shape shape{.surface = random_surface(random, kind)};
  const int form = random.below(4);
  if (form == 0) {
    shape.open = true;
    for (int i = 2 + random.below(3); i > 0; --i) {
      shape.points.push_back(at);
      at =
          at + Vec2{coordinate(random, 0.3, 3), random.chance(0.3) ? 0 : coordinate(random, -2, 2)};
    }
  } else if (form == 1) {
    // Points at rising angles about a centre make a simple polygon, often a concave one.
    constexpr std::array<Vec2, 8> spokes{
        {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    for (std::size_t i = 0; i < spokes.size(); i += 1 + random.below(2)) {
      shape.points.push_back(at + spokes[i] * coordinate(random, 0.3, 2));
    }
  } else {
    shape.points = corners({at, at + Vec2{coordinate(random, 0.3, 5), coordinate(random, 0.2, 3)}});
    if (random.chance(0.3)) shape.points.erase(shape.points.begin() + random.below(4));
  }
  return shape;
}

Platform random_platform(Random& random) {
  Platform platform{random_shape(random, {}, 0.35)};
  platform.path.speed = coordinate(random, 0.5, random.chance(0.2) ? 40 : 6);
  platform.path.mode = random.chance(0.7) ? PathMode::ping_pong : PathMode::loop;
  Vec2 at = somewhere(random);
  for (int i = 2 + random.below(2); i > 0; --i) {
    platform.path.waypoints.push_back({{at.x, at.y}, random.chance(0.3) ? 0.25 : 0});
    const Vec2 next = somewhere(random);
    const int axes = random.below(3);
    at = {axes == 0 ? at.x : next.x, axes == 1 ? at.y : next.y};
  }
  return platform;
}

template <class Change>
void for_each_point(Level& level, Change&& change) {
  for (Shape& shape : level.shapes) std::for_each(shape.points.begin(), shape.points.end(), change);
  for (Platform& platform : level.platforms) {
    for (Waypoint& waypoint : platform.path.waypoints) {
      Vec2 at{waypoint.at.x, waypoint.at.y};
      change(at);
      waypoint.at = {at.x, at.y};
    }
  }
}

}  // namespace

std::uint64_t Random::bits() {
  std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15U;
  mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
  mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
  return mixed ^ (mixed >> 31U);
}

double Random::between(double low, double high) {
  return low + (high - low) * (static_cast<double>(bits() >> 11U) * 0x1p-53);
}

void randomise_setting(Random& random, Tuning& tuning, const Setting& setting) {
  SettingValue value = coordinate(random, std::max(setting.min, 0.0), setting.slider_max);
  if (setting.type == SettingType::integer) value = random.below(3);
  if (setting.type == SettingType::flag || setting.type == SettingType::choice) {
    value = random.below(static_cast<int>(setting.max) + 1);
  }
  if (setting.type == SettingType::optional_number && random.chance(0.2)) value.reset();
  // Rounding may leave the range; the setting then keeps its value.
  static_cast<void>(set_setting(tuning, setting.name, value));
}

Tuning random_tuning(Random& random) {
  for (;;) {
    Tuning tuning = rescaled(presets()[random.chance(0.4) ? 0 : random.below(6)].tuning(), 1);
    const double share = random.between(0, 0.5);
    for (const Setting& setting : settings()) {
      if (setting.in_2d && !setting.group().empty() && !is_momentum_setting(setting.name) &&
          random.chance(share)) {
        randomise_setting(random, tuning, setting);
      }
    }
    tuning.body.width = coordinate(random, 0.3, 1.6);
    tuning.body.height = coordinate(random, 0.5, 2.2);
    tuning.run.both_directions = BothDirections::cancel;
    tuning.step_rate = std::array{30.0, 50.0, 60.0, 60.0, 144.0}[random.below(5)];
    if (random.chance(0.05)) tuning.run.speed = random.between(30, 400);
    if (validate(tuning)) return tuning;
  }
}

RandomScene random_scene(std::uint64_t seed) {
  Random random(seed);
  for (;;) {
    RandomScene scene{.level = {}, .tuning = random_tuning(random), .room = {}, .spawns = {}};
    Level& level = scene.level;
    level.grids = {random_grid(random)};
    scene.room = {{0, 0}, {room_columns, room_rows}};
    level.shapes = {{corners(scene.room), {}, true}};
    level.shapes[0].points.push_back({});
    for (int i = random.below(12); i > 0; --i) {
      level.shapes.push_back(random_shape(random, somewhere(random), 0.4));
    }
    for (int i = random.below(6); i > 0; --i) level.platforms.push_back(random_platform(random));

    const Vec2 offset = random.chance(0.2) ? Vec2{654'321, -765'432} : Vec2{-12, -8};
    for_each_point(level, [&](Vec2& point) { point = point + offset; });
    level.grids[0].origin = offset;
    scene.room = {offset, scene.room.max + offset};
    scene.solid_characters = random.chance(0.15);

    const World world = *make_world(level, scene.tuning.step_rate);
    const std::size_t wanted = scene.solid_characters ? 3 : 1;
    const Tuning::Body& body = scene.tuning.body;
    for (int attempt = 0; attempt < 40 && scene.spawns.size() < wanted; ++attempt) {
      const double x = coordinate(random, 1, room_columns - 1);
      const Vec2 at = offset + Vec2{x, coordinate(random, 3, room_rows - 1)};
      const bool apart = std::all_of(scene.spawns.begin(), scene.spawns.end(), [&](Vec2 other) {
        return std::abs(other.x - at.x) >= body.width || std::abs(other.y - at.y) >= body.height;
      });
      const Rect box{at - Vec2{body.width / 2, body.height}, at + Vec2{body.width / 2, 0}};
      if (apart && world.overlap(box, {}, {.kinds = kinds(Kind::solid)}) == 0) {
        scene.spawns.push_back(at);
      }
    }
    if (scene.spawns.size() < wanted) continue;
    level.spawn = scene.spawns[0];
    return scene;
  }
}

RandomScene mirrored(RandomScene scene) {
  const auto flip = [](Vec2& point) { point.x = -point.x; };
  const auto flip_surface = [&](Surface& surface) {
    surface.conveyor = -surface.conveyor;
    flip(surface.flow);
  };
  Level& level = scene.level;
  for_each_point(level, flip);
  std::for_each(scene.spawns.begin(), scene.spawns.end(), flip);
  flip(level.spawn);
  scene.room = {{-scene.room.max.x, scene.room.min.y}, {-scene.room.min.x, scene.room.max.y}};
  for (Shape& shape : level.shapes) flip_surface(shape.surface);
  for (Platform& platform : level.platforms) {
    std::for_each(platform.shape.points.begin(), platform.shape.points.end(), flip);
    flip_surface(platform.shape.surface);
  }
  TileGrid& grid = level.grids[0];
  grid.origin.x = -grid.origin.x - grid.width;
  for (auto row = grid.cells.begin(); row != grid.cells.end(); row += grid.width) {
    std::reverse(row, row + grid.width);
  }
  for (TileType& type : grid.types) {
    flip_surface(type.surface);
    for (std::vector<Vec2>& outline : type.outlines) {
      for (Vec2& point : outline) point.x = 1 - point.x;
    }
  }
  return scene;
}

Input mirrored(Input input) {
  const Buttons sides = button::left | button::right;
  if ((input.held & sides) != 0 && (input.held & sides) != sides) input.held ^= sides;
  input.stick.x = -input.stick.x;
  return input;
}

Input RandomPlayer::next() {
  if (steps_left_-- <= 0) {
    steps_left_ = random_.below(50);
    input_ = {};
    if (random_.chance(0.15)) return input_;
    if (random_.chance(0.15)) input_.stick = {random_.between(-1, 1), random_.between(-1, 1)};
    for (const Buttons bit : {button::left, button::right}) {
      if (random_.chance(0.45)) input_.held |= bit;
    }
    for (const Buttons bit : {button::up, button::down, button::run, button::slide, button::grab}) {
      if (random_.chance(0.2)) input_.held |= bit;
    }
  }
  if (input_ != Input{} && random_.chance(0.08)) input_.held ^= button::jump;
  input_.held &= ~button::dash;
  if (input_ != Input{} && random_.chance(0.02)) input_.held |= button::dash;
  return input_;
}

}  // namespace surefoot::testing
