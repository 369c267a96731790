#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "surefoot/character/character.hpp"
#include "surefoot/motor/presets.hpp"
#include "surefoot/motor/settings.hpp"

namespace surefoot::testing {

/// Box 0.75 x 1.5, 8 tiles/s, gravity 50, a jump of 3, and nothing else.
Tuning plain_tuning();

/// The name of the kind of jump among the events, or "none".
std::string_view jump_in(const Events& events);

/// One of the ways to build a scene that must not change its outcome.
struct Variant {
  const char* name = "plain";
  bool mirrored = false;
  Vec2 offset{};
  bool reversed = false;  ///< The shapes are created last first.
  bool y_up = false;
  bool restored = false;  ///< Every step runs twice, with a restore between.
};

std::vector<Variant> all_variants();
std::ostream& operator<<(std::ostream& out, const Variant& variant);

/// A world and one character, in a scene's own coordinates: heights are measured upward, whatever
/// the variant does to them.
class Stage {
 public:
  explicit Stage(const Tuning& tuning = plain_tuning(), const Variant& variant = {});

  // Geometry is created at `spawn`, or at once after it. Each call returns a number for `id`.
  int box(double left, double bottom, double right, double top, const Surface& surface = {});
  int shape(std::vector<Vec2> points, const Surface& surface = {}, bool open = false);
  int one_way(double left, double right, double height);
  int floor(const Surface& surface = {});  ///< 2,000 tiles wide, with its top at 0.
  /// Cells as in a level file. `corner` is the bottom left.
  int tiles(const std::vector<std::string>& rows, Vec2 corner);
  /// The box starts at the path's first point, with its bottom left there.
  int platform(Vec2 size, const std::vector<Vec2>& path, double speed, const Surface& surface = {},
               PathMode mode = PathMode::ping_pong);
  ColliderId id(int number) const { return ids_.at(number); }

  void spawn(double x, double height);
  /// Spawns in mid-air at this velocity.
  void throw_from(Vec2 position, Vec2 velocity);
  Status apply(const Command& command) { return character().apply(world, command); }

  const Events& step(Buttons held = 0);
  const Events& step(const Input& input);
  void run(int steps, Buttons held = 0);
  /// The number of the step on which the event comes, counting from 1, or 0 if it does not.
  int run_until(EventType type, Buttons held = 0, int most = 2000);

  Vec2 position() const { return from_world(characters.at(0).position()); }
  Vec2 velocity() const { return direction(characters.at(0).velocity()); }
  double x() const { return position().x; }
  double height() const { return position().y; }
  bool grounded() const { return characters.at(0).grounded(); }
  Action action() const { return characters.at(0).action(); }
  int facing() const { return characters.at(0).facing() * (variant_.mirrored ? -1 : 1); }
  const MotorState& state() const { return characters.at(0).state().motor; }
  Character& character() { return characters.at(0); }
  bool overlapping() const;

  Vec2 to_world(Vec2 point) const { return direction(point) + variant_.offset; }
  Vec2 from_world(Vec2 point) const { return direction(point - variant_.offset); }
  /// Converts a velocity or normal, either way.
  Vec2 direction(Vec2 vector) const;

  Moveset moveset;
  World world;
  std::vector<Character> characters;  ///< The first gets the input.
  Events events;
  double apex = 0;  ///< The greatest height since `spawn`.

 private:
  int add(std::function<ColliderId()> create);
  Buttons mirror(Buttons held) const;

  Variant variant_;
  std::vector<std::function<ColliderId()>> pending_;
  std::vector<ColliderId> ids_;
};

/// Runs once for each variant.
class Scene : public ::testing::TestWithParam<Variant> {
 protected:
  static constexpr double eps = 0.001;
  static constexpr double dt = 1.0 / 60;
};

}  // namespace surefoot::testing
