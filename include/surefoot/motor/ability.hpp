#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "surefoot/base/input.hpp"
#include "surefoot/motor/body.hpp"
#include "surefoot/motor/events.hpp"
#include "surefoot/motor/state.hpp"
#include "surefoot/motor/tuning.hpp"

namespace surefoot {

class Ability3d;

/// What one of your abilities sees and may change during a step, in the world's coordinates.
/// For a body that is turned on its side, the world is shown turned with it, so that gravity is
/// always along y. `state.orientation.turn` says how far.
struct AbilityContext {
  const Tuning& tuning;  ///< In the world's units, with gravity and jump speed solved.
  double seconds;        ///< The length of a step.
  const Input& input;    ///< Here `pressed` holds every press of this step.
  const MotorState& state;
  Body& body;
  std::span<double> memory;  ///< Its own `memory_size()` numbers, zero at first.
  Vec2& velocity;

  /// Add to it in `before` to keep built-in actions from starting or going on during this step.
  Actions vetoed = 0;
  /// Set it in `before` to replace every built-in move, gravity included, for this step. To yield
  /// to a built-in move instead, look at `state.action` and leave it unset.
  bool take_control = false;
  /// True if an ability earlier in the list has control. The earlier one wins.
  bool outranked = false;
  /// Set it to give back the air jumps and dashes.
  bool refill = false;

  Events& events;
  std::uint8_t index;  ///< This ability's place in the motor's list.

  /// Reports an `EventType::custom`.
  void emit(std::uint32_t tag, double value = 0) {
    events.add({EventType::custom, index, tag, value, {}, {}});
  }
};

/// A move of your own. It is shared among characters and threads, so keep all that changes in
/// `AbilityContext::memory`; then snapshots, rollback and the checker work with it.
class Ability {
 public:
  virtual ~Ability() = default;

  virtual std::string_view name() const = 0;
  /// How many numbers it keeps. A motor's abilities share the 16 of `AbilityMemory`, so changing
  /// one beyond its own is a mistake, and aborts.
  virtual std::size_t memory_size() const { return 0; }
  /// The buttons that it reads, which the checker then tries.
  virtual Buttons buttons() const { return 0; }

  /// Runs before the built-in moves.
  virtual void before(AbilityContext& /*context*/) const {}
  /// Runs after them, with the velocity that the body is about to move at.
  virtual void after(AbilityContext& /*context*/) const {}

  /// Decides whether a wall can be held and climbed. `so_far` is the tuning's answer, as changed
  /// by earlier abilities.
  virtual bool climbable(const Hit& /*wall*/, bool so_far) const { return so_far; }

  /// Null unless it is an `Ability3d`, which overrides this.
  virtual const Ability3d* in_3d() const { return nullptr; }
};

}  // namespace surefoot
