#pragma once

#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "box2d/user_world.hpp"
#include "support/stage.hpp"
#include "surefoot/box2d/character.hpp"

namespace surefoot::testing {

/// One of the ways to build a Box2D scene that must not change its outcome.
struct Layout {
  const char* name = "plain";
  bool mirrored = false;
  Vec2 offset{};          ///< In tiles.
  bool reversed = false;  ///< The bodies are created last first.
  bool y_up = true;
  double tile_size = 1;
  double units_per_meter = 1;
  bool capsule = false;
};

std::vector<Layout> all_layouts();
std::ostream& operator<<(std::ostream& out, const Layout& layout);

/// A user's Box2D world with characters in it, in a scene's own coordinates: tiles, with heights
/// measured upward. Loose bodies fall at 50 tiles/s^2.
class Yard {
 public:
  explicit Yard(const Layout& layout = {}, const Tuning& tuning = plain_tuning());

  // Bodies are created at the first `spawn`, or at once after it. Each returns a number for `body`.
  int shape(std::vector<Vec2> points, const Surface& surface = {}, const user::Look& look = {});
  int box(double left, double bottom, double right, double top, const Surface& surface = {},
          const user::Look& look = {});
  int floor() { return box(-100, -1, 100, 0); }
  int loop(std::vector<Vec2> points);
  int ball(Vec2 center, double radius, double mass);
  int crate(Vec2 center, Vec2 size, double mass, const Surface& surface = {});
  int platform(Vec2 center, Vec2 size, const Surface& surface = {});
  box2d::BodyRef body(int number) const { return bodies_.at(number); }

  box2d::Character& spawn(double x, double height, const std::optional<b2Filter>& filter = {});
  const Events& step(Buttons held = 0);
  void run(int steps, Buttons held = 0);
  /// The number of the step on which the event comes, counting from 1, or 0 if it does not.
  int run_until(EventType type, Buttons held = 0, int most = 600);

  box2d::Character& character() { return characters.at(0); }
  Vec2 position(std::size_t index = 0) const { return from_units(characters.at(index).position()); }
  double x() const { return position().x; }
  double height() const { return position().y; }
  Vec2 velocity() const { return from_units_vector(characters.at(0).velocity()); }
  bool grounded() const { return characters.at(0).grounded(); }
  const Contacts& contacts() const { return characters.at(0).state().motor.contacts; }

  Vec2 position_of(int number) const;
  Vec2 velocity_of(int number) const;
  double angle_of(int number) const;  ///< Anticlockwise, in degrees.
  void drive(int number, Vec2 velocity, double spin = 0) const;

  Vec2 turned(Vec2 direction) const;  ///< Either way.
  Vec2 to_units(Vec2 point) const { return (turned(point) + layout_.offset) * layout_.tile_size; }
  Vec2 from_units(Vec2 point) const;
  Vec2 from_units_vector(Vec2 vector) const { return turned(vector) * (1 / layout_.tile_size); }
  Vec2 to_meters(Vec2 point) const { return to_units(point) * (1 / layout_.units_per_meter); }
  Vec2 to_meters_vector(Vec2 vector) const { return turned(vector) * meters_per_tile(); }
  double meters_per_tile() const { return layout_.tile_size / layout_.units_per_meter; }

 private:
  int add(std::function<box2d::BodyRef()> create);
  int add_polygon(b2BodyType type, Vec2 origin, std::vector<Vec2> local, const Surface& surface,
                  const user::Look& look);

  Layout layout_;
  std::vector<std::function<box2d::BodyRef()>> pending_;
  std::vector<box2d::BodyRef> bodies_;
  std::vector<std::pair<ColliderId, Surface>> surfaces_;

 public:
  Moveset moveset;
  user::Physics physics;
  box2d::Space space;
  std::vector<box2d::Character> characters;  ///< The first gets the input.
  double apex = 0;                           ///< The greatest height since `spawn`.
};

/// Runs once for each layout.
class RigidScene : public ::testing::TestWithParam<Layout> {
 protected:
  static constexpr double eps = 0.01;
  static constexpr double dt = 1.0 / 60;
};

}  // namespace surefoot::testing
