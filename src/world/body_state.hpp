#pragma once

#include <cstdint>

#include "surefoot/world/move.hpp"
#include "world/piece.hpp"

// What a world keeps for a body, which is a crate or the collider of a character.
namespace surefoot::detail {

/// A command to lift or throw, which waits for the end of the next step.
struct CarryOrder {
  enum class Type : std::uint8_t { none, lift, release };

  Type type = Type::none;
  ColliderId target{};
  Vec2 velocity{};  ///< In the frame whose y points down.

  friend bool operator==(const CarryOrder&, const CarryOrder&) = default;
};

/// A crate has no motor, so the world keeps its motion, in the frame whose y points down.
struct CrateState {
  Vec2 home{};  ///< The middle of its top when it was added.
  Vec2 velocity{};
  Contacts contacts{};
  Footing footing{};

  friend bool operator==(const CrateState&, const CrateState&) = default;
};

struct BodyState {
  bool is_crate = false;
  bool absent = false;  ///< Nothing meets it.
  CrateState crate{};
  ColliderId holder{};
  ColliderId load{};
  CarryOrder order{};
  std::uint32_t key = 0;  ///< As in `ColliderMemory`.
};

/// This has a meaning only while bodies step. Between steps it has its default value.
struct BodyScratch {
  enum class Phase : std::uint8_t {
    waiting,
    starting,  ///< Its step has begun, but platforms have yet to carry it.
    pushing,   ///< It has planned its move, and is making way for it.
    stepped,
  };
  static constexpr std::uint32_t nobody = ~0U;

  Phase phase = Phase::stepped;
  bool takes_part = false;  ///< Otherwise it stands still, and nothing can move it.
  bool pressed_carry = false;
  std::uint32_t participant = nobody;
  std::uint32_t mask = ~0U;
  double headroom = 0;
  double speed = 0;      ///< Along x, relative to its ground. Whatever follows it keeps this speed.
  Rect start{};          ///< Its box as the step began.
  ColliderId carrier{};  ///< What it stood on, or what held it, as the step began.
};

}  // namespace surefoot::detail
