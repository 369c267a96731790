#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "surefoot/motor/events.hpp"

namespace surefoot {

/// A sound to play when an event happens.
struct SoundCue {
  EventType event = EventType::jump;
  std::string sound{};
  double volume = 1;
  double pitch = 1;
  std::optional<std::uint8_t> detail{};  ///< Only for this `JumpKind`, `Action`, cause and so on.
  std::optional<std::uint32_t> tag{};    ///< Only for this surface, marker or custom event.
};

/// The first cue that suits the event, or null. So list the particular before the general.
const SoundCue* find_cue(std::span<const SoundCue> cues, const Event& event);

}  // namespace surefoot
