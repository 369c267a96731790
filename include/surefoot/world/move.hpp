#pragma once

#include <cstdint>

#include "surefoot/base/contacts.hpp"
#include "surefoot/base/result.hpp"
#include "surefoot/world/world.hpp"

namespace surefoot {

/// What a box remembers of the world between moves. Only the library writes it.
struct Footing {
  ColliderId carrier{};        ///< The platform that takes the box along.
  std::uint32_t revision = 0;  ///< Of the geometry when the box last had room.
  std::uint32_t dropped = 0;   ///< Stands for the one-way face that it is dropping through.
  bool embedded = false;       ///< Inside something, with no way out near enough.
  bool crushed = false;        ///< A platform has closed on it and has not yet gone.

  friend bool operator==(const Footing&, const Footing&) = default;
};

/// A box for `move_and_slide`: Surefoot's collision under a motor of your own.
struct Mover {
  Vec2 position{};  ///< The middle of the feet.
  Vec2 velocity{};  ///< Units per second, relative to the ground while on it.
  Vec2 size{1, 1};
  double max_slope_degrees = 50;  ///< Steeper ground is slid down.
  double step_up = 0;             ///< The highest step that it walks up.
  double snap = 0;                ///< The deepest step that it walks down without falling.
  std::uint32_t mask = ~0U;       ///< The layers that it meets.
  bool drop = false;              ///< Set it to drop through one-way ground. The move clears it.
  Contacts contacts{};
  Footing footing{};
};

/// Moves the box through one step, after `World::step`: platforms carry and push it, then it
/// travels along the ground or through the air and loses its velocity into whatever it meets. A
/// box that is embedded or crushed stays still. Fails on a non-finite number or an empty size.
Status move_and_slide(const World& world, Mover& mover);

}  // namespace surefoot
