#pragma once

#include <vector>

#include "surefoot/world/world.hpp"

// A second opinion on geometry that shares no code with the solver.
namespace surefoot::testing {

class Oracle {
 public:
  /// Takes the shapes in the area as they are now.
  void look(const World& world, const Rect& area, ColliderId self);

  /// A solid reaches into the box by more than `slack`.
  bool overlaps(const Rect& box, double slack) const;

  /// The line between two points crosses a fixed solid edge further than `margin` from both of its
  /// ends, so a body cannot have gone round it.
  bool crosses(Vec2 from, Vec2 to, double margin) const;

  /// The feet went from on or above a level one-way edge to below it, staying over it.
  bool falls_through(Vec2 from, Vec2 to, double slack) const;

  bool platform_near() const { return platform_near_; }

 private:
  struct Edge {
    Vec2 a, b;
    Vec2 moved;
    Kind kind;
    int polygon;  ///< -1 for a line.
    bool fixed;
  };

  std::vector<Edge> edges_;
  int polygons_ = 0;
  bool platform_near_ = false;
};

}  // namespace surefoot::testing
