#include "surefoot/motor/events.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "base/inlining.hpp"
#include "base/text.hpp"
#include "motor/fields.hpp"

namespace surefoot {
namespace {

template <class Enum, std::size_t Count>
std::string_view name_among(const std::array<const char*, Count>& names, Enum value) {
  static_assert(Count == detail::enum_count<Enum>, "each value needs a name");
  const auto index = static_cast<std::size_t>(value);
  return index < Count ? names[index] : "unknown";
}

std::string steps_text(double count) {
  return detail::number_text(count) + (count == 1 ? " step" : " steps");
}

std::string describe_refusal(const std::string& move, const Event& event) {
  switch (event.refusal()) {
    case Refusal::too_late:
      return move + " pressed " + steps_text(event.value) + " after coyote time ended";
    case Refusal::too_early:
      return move + " pressed " + steps_text(event.value) + " too early for the buffer";
    case Refusal::none_left:
      return move + " pressed with none left";
    case Refusal::cooling_down:
      return move + " still cooling down for " + steps_text(event.value);
    case Refusal::vetoed:
      break;
  }
  return move + " is not allowed here";
}

/// Of two events, the one for which this is lower is lost first.
int importance(const Event& event) {
  switch (event.type) {
    case EventType::enter_zone:
      return event.zone() == Kind::hazard ? 3 : 0;
    case EventType::leave_zone:
    case EventType::started:
    case EventType::ended:
      return 0;
    case EventType::pickup:
    case EventType::block_broken:
    case EventType::crumbling:
      return 1;
    case EventType::crush:
    case EventType::embedded:
    case EventType::respawn:
    case EventType::goal:
    case EventType::checkpoint:
    case EventType::death:
    case EventType::warp_started:
    case EventType::warp_ended:
    case EventType::restart:
      return 3;
    default:
      return 2;
  }
}

/// Puts the event last, in place of the latest of those that matter least, if one matters less.
SUREFOOT_NOINLINE void displace_lesser_event(std::span<Event> events, const Event& event) {
  const auto least = std::ranges::min_element(events.rbegin(), events.rend(), {}, importance);
  if (importance(*least) >= importance(event)) return;
  std::move(least.base(), events.end(), least.base() - 1);
  events.back() = event;
}

}  // namespace

const Event* Events::find(EventType type) const {
  for (const Event& event : *this) {
    if (event.type == type) return &event;
  }
  return nullptr;
}

void Events::add(const Event& event) {
  if (size_ < capacity) {
    events_[size_++] = event;
  } else {
    overflowed_ = true;
    displace_lesser_event(events_, event);
  }
}

std::string_view name(Action action) {
  static constexpr std::array names{
      "idle",   "run",       "sprint",     "jump",       "air_jump",   "wall_jump",
      "fall",   "glide",     "drop",       "dash",       "slide",      "crouch",
      "crawl",  "wall_hang", "wall_slide", "wall_climb", "ledge_hang", "ledge_climb",
      "ladder", "swim",      "knockback",  "custom"};
  return name_among(names, action);
}

std::string_view name(EventType type) {
  static constexpr std::array names{
      "jump",       "land",       "leave_ground", "dash",           "bump",       "bounce",
      "started",    "ended",      "refused_jump", "refused_dash",   "enter_zone", "leave_zone",
      "crush",      "embedded",   "respawn",      "modifier_ended", "custom",     "pickup",
      "goal",       "checkpoint", "death",        "door_reached",   "door_left",  "warp_started",
      "warp_ended", "restart",    "wall",         "switch_pressed", "stomp",      "block_broken",
      "crumbling",  "lifted",     "released"};
  return name_among(names, type);
}

std::string_view name(JumpKind kind) {
  static constexpr std::array names{"ground", "coyote", "air",   "wall",
                                    "ladder", "ledge",  "water", "forced"};
  return name_among(names, kind);
}

std::string_view name(Refusal refusal) {
  static constexpr std::array names{"too_late", "too_early", "none_left", "cooling_down", "vetoed"};
  return name_among(names, refusal);
}

std::string_view name(Kind kind) {
  static constexpr std::array names{"solid", "one_way", "ladder", "water",
                                    "wind",  "hazard",  "trigger"};
  return name_among(names, kind);
}

std::string describe(const Event& event) {
  switch (event.type) {
    case EventType::jump:
      return std::string(name(event.jump_kind())) + " jump";
    case EventType::land:
      return "landed at speed " + detail::brief_text(event.value);
    case EventType::started:
    case EventType::ended:
      return std::string(name(event.action())) + " " + std::string(name(event.type));
    case EventType::refused_jump:
      return describe_refusal("jump", event);
    case EventType::refused_dash:
      return describe_refusal("dash", event);
    case EventType::enter_zone:
      return "entered " + std::string(name(event.zone()));
    case EventType::leave_zone:
      return "left " + std::string(name(event.zone()));
    case EventType::custom:
      return "ability " + std::to_string(event.detail) + " sent " + std::to_string(event.tag);
    default:
      return std::string(name(event.type));
  }
}

}  // namespace surefoot
