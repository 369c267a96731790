#include "support/stage.hpp"

#include <algorithm>
#include <string_view>

namespace surefoot::testing {

Tuning plain_tuning() {
  Tuning tuning;
  tuning.jump.height = 3;
  tuning.fall.max_speed = 25;
  return tuning;
}

std::string_view jump_in(const Events& events) {
  const Event* jump = events.find(EventType::jump);
  return jump != nullptr ? name(jump->jump_kind()) : "none";
}

std::vector<Variant> all_variants() {
  return {{},
          {.name = "mirrored", .mirrored = true},
          {.name = "far", .offset = {-987654.3, 876543.2}},
          {.name = "reversed", .reversed = true},
          {.name = "y_up", .y_up = true},
          {.name = "restored", .restored = true}};
}

std::ostream& operator<<(std::ostream& out, const Variant& variant) {
  return out << variant.name;
}

Stage::Stage(const Tuning& tuning, const Variant& variant)
    : moveset{tuning},
      world(*World::make({tuning.tile_size, tuning.step_rate, variant.y_up})),
      variant_(variant) {}

Vec2 Stage::direction(Vec2 vector) const {
  return {variant_.mirrored ? -vector.x : vector.x, variant_.y_up ? vector.y : -vector.y};
}

int Stage::add(std::function<ColliderId()> create) {
  ids_.push_back(characters.empty() ? ColliderId{} : create());
  pending_.push_back(std::move(create));
  return static_cast<int>(ids_.size()) - 1;
}

int Stage::shape(std::vector<Vec2> points, const Surface& surface, bool open) {
  for (Vec2& point : points) point = to_world(point);
  Shape made{points, surface, open};
  made.surface.conveyor = direction({surface.conveyor, 0}).x;
  made.surface.flow = direction(surface.flow);
  return add([this, made] { return *world.add_shape(made); });
}

int Stage::box(double left, double bottom, double right, double top, const Surface& surface) {
  return shape(corners({{left, bottom}, {right, top}}), surface);
}

int Stage::one_way(double left, double right, double height) {
  return shape({{left, height}, {right, height}}, {.kind = Kind::one_way});
}

int Stage::floor(const Surface& surface) {
  const double tile = world.settings().tile_size;
  return box(-1000 * tile, -tile, 1000 * tile, 0, surface);
}

int Stage::tiles(const std::vector<std::string>& rows, Vec2 corner) {
  const std::string_view legend = variant_.mirrored ? ".#-\\/H^~" : ".#-/\\H^~";
  TileGrid grid{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
  for (std::string row : rows) {
    if (variant_.mirrored) std::reverse(row.begin(), row.end());
    for (const char cell : row) grid.cells.push_back(static_cast<TileId>(legend.find(cell)));
  }
  const Vec2 extent{variant_.mirrored ? grid.width * 1.0 : 0, grid.height * 1.0};
  grid.origin = to_world(corner + extent * world.settings().tile_size);
  return add([this, grid] { return *world.add_tiles(grid); });
}

int Stage::platform(Vec2 size, const std::vector<Vec2>& path, double speed, const Surface& surface,
                    PathMode mode) {
  Platform made{{corners({{}, size}), surface}, {{}, speed, mode}};
  for (Vec2& point : made.shape.points) point = direction(point);
  for (const Vec2 point : path)
    made.path.waypoints.push_back({{to_world(point).x, to_world(point).y}});
  return add([this, made] { return *world.add_platform(made); });
}

void Stage::spawn(double x, double height) {
  for (std::size_t i = 0; i < pending_.size() && characters.empty(); ++i) {
    const std::size_t number = variant_.reversed ? pending_.size() - 1 - i : i;
    ids_[number] = pending_[number]();
  }
  const Motor motor = *Motor::make(moveset, world.settings().tile_size, world.settings().step_rate);
  Character added = *Character::spawn(world, motor, to_world({x, height}));
  CharacterState start = added.state();
  start.motor.facing = variant_.mirrored ? -1 : 1;
  added.restore(start);
  if (characters.empty()) apex = height;
  characters.push_back(added);
}

void Stage::throw_from(Vec2 position, Vec2 velocity) {
  spawn(position.x, position.y);
  ASSERT_TRUE(apply(command::Knockback{direction(velocity)}));
}

Buttons Stage::mirror(Buttons held) const {
  const Buttons sides = button::left | button::right;
  const bool one_side = (held & sides) != 0 && (held & sides) != sides;
  return variant_.mirrored && one_side ? held ^ sides : held;
}

const Events& Stage::step(Buttons held) {
  return step(Input{.held = held});
}

const Events& Stage::step(const Input& input) {
  std::vector<Input> inputs(characters.size());
  std::vector<Events> all(characters.size());
  inputs[0] = input;
  inputs[0].held = mirror(input.held);
  inputs[0].stick.x = direction(input.stick).x;
  if (variant_.restored) {
    const World saved_world = world;
    const std::vector<Character> saved = characters;
    step_all(world, characters, inputs, all);
    world = saved_world;
    for (std::size_t i = 0; i < saved.size(); ++i) characters[i].restore(saved[i].state());
  }
  step_all(world, characters, inputs, all);
  apex = std::max(apex, height());
  return events = all[0];
}

void Stage::run(int steps, Buttons held) {
  for (int i = 0; i < steps; ++i) step(held);
}

int Stage::run_until(EventType type, Buttons held, int most) {
  for (int i = 1; i <= most; ++i) {
    if (step(held).has(type)) return i;
  }
  return 0;
}

bool Stage::overlapping() const {
  const Character& first = characters.at(0);
  return world.overlap(first.bounds(), {},
                       {.kinds = kinds(Kind::solid), .ignore = first.state().collider}) > 0;
}

}  // namespace surefoot::testing
