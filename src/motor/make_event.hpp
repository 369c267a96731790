#pragma once

#include "surefoot/motor/events.hpp"

namespace surefoot::detail {

/// An `Event` has no defaults of its own. This gives the rest of its fields zeros.
struct EventDetails {
  std::uint8_t detail = 0;
  std::uint32_t tag = 0;
  double value = 0;
  ColliderId collider{};
  ColliderId other{};
  Cell cell{};
  Vec2 point{};
};

inline Event make_event(EventType type, const EventDetails& with = {}) {
  return {type,
          with.detail,
          with.tag,
          with.value,
          {with.collider.index, with.collider.generation},
          {with.other.index, with.other.generation},
          with.cell,
          with.point};
}

}  // namespace surefoot::detail
