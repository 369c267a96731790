#pragma once

#include <cmath>
#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "playground/draw/plane.hpp"
#include "surefoot/character/character.hpp"
#include "surefoot/game/rules.hpp"

namespace surefoot::playground {

/// A character after a step. The pointers last until the next one.
struct Actor {
  const Motor* motor = nullptr;
  const MotorState* state = nullptr;
  const AbilityMemory* memory = nullptr;
  Vec2 position{};  ///< The middle of the feet.
  Vec2 previous{};
  Vec2 size{};
  double ground_distance = 0;  ///< As `Character::ground_distance`.
  Events events{};
};

inline Actor actor_of(const Character& character, const World& world, const Events& events) {
  const CharacterState& state = character.state();
  return {&character.motor(),
          &state.motor,
          &state.memory,
          state.position,
          state.previous,
          state.size,
          character.ground_distance(world),
          events};
}

/// Takes a direction of the body's own, whose y points to its feet, to the level's.
inline Vec2 from_body(Vec2 own, const MotorState& state) {
  own.y *= state.down;
  for (int i = 0; i < state.orientation.turn; ++i) own = turned(own);
  return own;
}

inline double drawn_radians(const PlatformPose& pose, double alpha) {
  return std::lerp(pose.previous_degrees, pose.degrees, alpha) * pi / 180;
}

/// Where to draw a point of a platform's shape.
inline Vec2 drawn_point(const PlatformPose& pose, Vec2 point, double alpha) {
  return between(pose.previous, pose.position, alpha) + pose.pivot +
         rotated(point - pose.pivot, drawn_radians(pose, alpha));
}

inline Shape drawn_shape(Shape shape, const PlatformPose& pose, double alpha) {
  for (Vec2& point : shape.points) point = drawn_point(pose, point, alpha);
  return shape;
}

enum class Role : std::uint8_t { player, companion, ghost };

/// Someone besides the player who is in view.
struct Extra {
  std::size_t id = 0;  ///< The same from step to step, and never 0.
  Role role = Role::companion;
  Actor actor{};
};

struct CratePose {
  Vec2 center{};
  Vec2 previous{};
  double angle = 0;  ///< In radians, clockwise as drawn.
  double previous_angle = 0;
  bool shown = true;
};

/// How a 2D level stands after a step, in its own units with y down.
struct Moment {
  std::uint32_t level = 0;
  Actor player{};
  Progress progress{};
  double fade = 0;
  /// One for each of the level's platforms, crates and markers.
  std::vector<PlatformPose> platforms{};
  std::vector<CratePose> crates{};
  std::vector<bool> collected{};
  bool has_rigid_crates = false;  ///< All crates are loose bodies that turn, as on Box2D.
  /// They show edited tiles, probes, and what has crumbled or broken. A scene may lack them.
  const World* world = nullptr;
  const LevelColliders* colliders = nullptr;
  std::vector<Extra> extras{};
  /// Whether the flag of this name is on.
  std::function<bool(std::string_view)> flag = [](std::string_view) { return false; };

  /// Whether the flags let a thing with this `when` and `unless` exist.
  bool allows(std::string_view when, std::string_view unless) const {
    return (when.empty() || flag(when)) && (unless.empty() || !flag(unless));
  }
};

}  // namespace surefoot::playground
