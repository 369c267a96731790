#include "box2d/yard.hpp"

#include <algorithm>
#include <numbers>

namespace surefoot::testing {

std::vector<Layout> all_layouts() {
  constexpr Vec2 far{1900.3, -1400.7};
  return {{},
          {.name = "mirrored", .mirrored = true},
          {.name = "far", .offset = far},
          {.name = "reordered", .reversed = true},
          {.name = "pixels_y_down", .y_up = false, .tile_size = 32, .units_per_meter = 50},
          {.name = "capsule", .capsule = true},
          {"everything", true, far, true, false, 16, 15, true}};
}

std::ostream& operator<<(std::ostream& out, const Layout& layout) {
  return out << layout.name;
}

INSTANTIATE_TEST_SUITE_P(Box2D, RigidScene, ::testing::ValuesIn(all_layouts()),
                         ::testing::PrintToStringParamName());

Yard::Yard(const Layout& layout, const Tuning& tuning)
    : layout_(layout),
      moveset{tuning},
      physics(to_meters_vector({0, -50})),
      space(*box2d::Space::make(physics.world, {.units_per_meter = layout.units_per_meter,
                                                .tile_size = layout.tile_size,
                                                .step_rate = tuning.step_rate,
                                                .y_up = layout.y_up,
                                                .surface_of = [this](box2d::ShapeRef shape) {
                                                  const ColliderId asked =
                                                      box2d::collider_id(shape);
                                                  for (const auto& [id, surface] : surfaces_) {
                                                    if (id == asked) return surface;
                                                  }
                                                  return Surface{};
                                                }})) {
  if (layout.capsule) moveset.tuning.body.shape = BodyShape::capsule;
}

int Yard::add(std::function<box2d::BodyRef()> create) {
  bodies_.push_back(characters.empty() ? box2d::BodyRef{} : create());
  if (characters.empty()) pending_.push_back(std::move(create));
  return static_cast<int>(bodies_.size()) - 1;
}

int Yard::add_polygon(b2BodyType type, Vec2 origin, std::vector<Vec2> local, const Surface& surface,
                      const user::Look& look) {
  for (Vec2& point : local) point = to_meters_vector(point);
  return add([=, this] {
    const box2d::BodyRef made = physics.add_body(type, to_meters(origin));
    const box2d::ShapeRef shape = user::add_shape(made, local, look);
    if (surface != Surface{}) surfaces_.emplace_back(box2d::collider_id(shape), surface);
    return made;
  });
}

int Yard::shape(std::vector<Vec2> points, const Surface& surface, const user::Look& look) {
  const Vec2 origin = points.front();
  for (Vec2& point : points) point = point - origin;
  return add_polygon(b2_staticBody, origin, std::move(points), surface, look);
}

int Yard::box(double left, double bottom, double right, double top, const Surface& surface,
              const user::Look& look) {
  return shape(corners({{left, bottom}, {right, top}}), surface, look);
}

int Yard::loop(std::vector<Vec2> points) {
  for (Vec2& point : points) point = to_meters_vector(point);
  if (layout_.mirrored == layout_.y_up) std::ranges::reverse(points);
  return add([=, this] {
    const box2d::BodyRef made = physics.add_body(b2_staticBody, to_meters({}));
    user::add_loop(made, points);
    return made;
  });
}

int Yard::ball(Vec2 center, double radius, double mass) {
  const double meters = radius * meters_per_tile();
  return add([=, this] {
    const box2d::BodyRef made =
        physics.add_body(mass > 0 ? b2_dynamicBody : b2_staticBody, to_meters(center));
    user::add_circle(made, meters, {mass / (std::numbers::pi * meters * meters)});
    return made;
  });
}

int Yard::crate(Vec2 center, Vec2 size, double mass, const Surface& surface) {
  const double area = size.x * size.y * meters_per_tile() * meters_per_tile();
  return add_polygon(b2_dynamicBody, center, corners({size * -0.5, size * 0.5}), surface,
                     {mass / area});
}

int Yard::platform(Vec2 center, Vec2 size, const Surface& surface) {
  return add_polygon(b2_kinematicBody, center, corners({size * -0.5, size * 0.5}), surface, {});
}

box2d::Character& Yard::spawn(double x, double height, const std::optional<b2Filter>& filter) {
  for (std::size_t i = 0; i < pending_.size(); ++i) {
    const std::size_t next = layout_.reversed ? pending_.size() - 1 - i : i;
    bodies_[next] = pending_[next]();
  }
  pending_.clear();
  const Motor motor = *Motor::make(moveset, layout_.tile_size, space.settings().step_rate);
  characters.push_back(*box2d::Character::spawn(space, motor, to_units({x, height}), filter));
  apex = this->height();
  return characters.back();
}

const Events& Yard::step(Buttons held) {
  constexpr Buttons across = button::left | button::right;
  const bool one_way = (held & across) != 0 && (held & across) != across;
  character().set_input({.held = layout_.mirrored && one_way ? held ^ across : held});
  space.before_step();
  physics.step(space);
  space.after_step();
  apex = std::max(apex, height());
  return character().events();
}

void Yard::run(int steps, Buttons held) {
  for (int i = 0; i < steps; ++i) step(held);
}

int Yard::run_until(EventType type, Buttons held, int most) {
  for (int i = 1; i <= most; ++i) {
    if (step(held).has(type)) return i;
  }
  return 0;
}

Vec2 Yard::position_of(int number) const {
  return from_units(user::position(body(number)) * layout_.units_per_meter);
}

Vec2 Yard::velocity_of(int number) const {
  return turned(user::velocity(body(number))) * (1 / meters_per_tile());
}

double Yard::angle_of(int number) const {
  const Vec2 signs = turned({1, 1});
  return user::angle(body(number)) * signs.x * signs.y * 180 / std::numbers::pi;
}

void Yard::drive(int number, Vec2 velocity, double spin) const {
  const Vec2 signs = turned({1, 1});
  user::set_velocity(body(number), to_meters_vector(velocity), spin * signs.x * signs.y);
}

Vec2 Yard::turned(Vec2 direction) const {
  return {layout_.mirrored ? -direction.x : direction.x, layout_.y_up ? direction.y : -direction.y};
}

Vec2 Yard::from_units(Vec2 point) const {
  return turned(point * (1 / layout_.tile_size) - layout_.offset);
}

}  // namespace surefoot::testing
