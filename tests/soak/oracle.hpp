#pragma once

#include <optional>
#include <vector>

#include "surefoot/character/character.hpp"

// A second opinion on geometry that shares no code with the solver.
namespace surefoot::testing {

class Oracle {
 public:
  /// What is in the area, as the oracles for feel need to know it.
  struct Surroundings {
    bool slope = false;  ///< A blocking edge is neither level nor upright.
    double speed = 0;    ///< Of the platforms, conveyors and flows, summed.
    /// How far the edges moved in the last step, if they all moved alike.
    std::optional<Vec2> common_motion{};
  };

  /// Takes the shapes in the area as they are now.
  void look(const World& world, const Rect& area, ColliderId self);
  /// Takes the shapes that a character can have met or held in one step.
  void look_along(const World& world, const CharacterState& before, const CharacterState& now,
                  const Tuning& tuning);

  /// A solid reaches into the box by more than `slack`.
  bool overlaps(const Rect& box, double slack) const;

  /// The line between two points crosses a fixed solid edge further than `margin` from both of its
  /// ends, so a body cannot have gone round it.
  bool crosses(Vec2 from, Vec2 to, double margin) const;

  /// The feet went from on or above a level one-way edge to below it, staying over it. A body that
  /// can go `travel` in the step may have gone out round an end and come back beneath.
  bool falls_through(Vec2 from, Vec2 to, double travel, double slack) const;

  bool platform_near() const { return platform_near_; }
  const Surroundings& surroundings() const { return surroundings_; }

 private:
  struct Edge {
    Vec2 a, b;
    Vec2 moved;
    Kind kind;
    int polygon;  ///< -1 for a line.
    bool fixed;
  };

  std::vector<Edge> edges_;
  Surroundings surroundings_;
  int polygons_ = 0;
  bool platform_near_ = false;
};

}  // namespace surefoot::testing
