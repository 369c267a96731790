#include <string>
#include <vector>

#include "c/conversions.hpp"
#include "motor/fields.hpp"
#include "surefoot/game/rules.hpp"

using namespace surefoot;
using namespace surefoot::c;

namespace {

static_assert(same(SUREFOOT_REFUSAL_TOO_EARLY, Refusal::too_early) &&
              same(SUREFOOT_REFUSAL_NONE_LEFT, Refusal::none_left) &&
              same(SUREFOOT_REFUSAL_COOLING_DOWN, Refusal::cooling_down) &&
              same(SUREFOOT_REFUSAL_VETOED, Refusal::vetoed));
// Each names the last constant of its list in events.h. A test compares the rest of these three
// lists by name.
static_assert(same(SUREFOOT_ACTION_CUSTOM, detail::EnumRange<Action>::last) &&
              same(SUREFOOT_EVENT_RELEASED, detail::EnumRange<EventType>::last) &&
              same(SUREFOOT_JUMP_FORCED, detail::EnumRange<JumpKind>::last));
static_assert(same(SUREFOOT_DEATH_CRUSH, DeathCause::crush) &&
              same(SUREFOOT_DEATH_FALL, DeathCause::fall) &&
              same(SUREFOOT_DEATH_COMMAND, DeathCause::command));
static_assert(SUREFOOT_MOST_EVENTS == Events::capacity);

template <auto Last>
const char* name_of(int32_t value) {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> made;
    for (int i = 0; i <= static_cast<int>(Last); ++i) {
      made.emplace_back(name(static_cast<decltype(Last)>(i)));
    }
    return made;
  }();
  return value >= 0 && value <= static_cast<int32_t>(Last) ? names[value].c_str() : nullptr;
}

bool is_of_zone(EventType type) {
  return type == EventType::enter_zone || type == EventType::leave_zone;
}

/// The greatest `detail` that an event of this type can have.
int32_t last_detail(EventType type) {
  switch (type) {
    case EventType::jump:
      return SUREFOOT_JUMP_FORCED;
    case EventType::started:
    case EventType::ended:
      return static_cast<int32_t>(detail::EnumRange<Action>::last);
    case EventType::refused_jump:
    case EventType::refused_dash:
      return SUREFOOT_REFUSAL_VETOED;
    default:
      return UINT8_MAX;
  }
}

surefoot_event event_to_c(const Event& event) {
  return {static_cast<int32_t>(event.type),
          is_of_zone(event.type) ? to_c(event.zone()) : event.detail,
          event.tag,
          event.value,
          to_c(ColliderId(event.collider)),
          to_c(ColliderId(event.other))};
}

}  // namespace

namespace surefoot::c {

void copy_events(const Events& events, surefoot_events& out) {
  out.count = 0;
  out.overflowed = flag_to_c(events.overflowed());
  for (const Event& event : events) out.events[out.count++] = event_to_c(event);
}

void list_events(const Events& events, std::size_t character,
                 ListWriter<surefoot_event_details>& list) {
  for (const Event& event : events) {
    list.add({sizeof(surefoot_event_details), static_cast<uint32_t>(character), event_to_c(event),
              to_c(event.point), event.cell.column, event.cell.row});
  }
}

}  // namespace surefoot::c

const char* surefoot_action_name(int32_t action) {
  return name_of<detail::EnumRange<Action>::last>(action);
}

const char* surefoot_event_name(int32_t type) {
  return name_of<detail::EnumRange<EventType>::last>(type);
}

surefoot_status surefoot_event_describe(const surefoot_event* event, char* buffer, size_t capacity,
                                        size_t* size) {
  return guarded(__func__, [&] {
    const surefoot_event& given = need(event, "event");
    const EventType type =
        need_enum(given.type, detail::EnumRange<EventType>::last, "an event's type");
    const char* noun = "this event's detail";
    const int32_t detail = is_of_zone(type) ? static_cast<int32_t>(need_kind(given.detail, noun))
                                            : need_enum(given.detail, last_detail(type), noun);
    write_text(describe({type, static_cast<std::uint8_t>(detail), given.tag, given.value, {}, {}}),
               buffer, capacity, size);
  });
}
