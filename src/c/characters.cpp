#include <algorithm>
#include <vector>

#include "c/boundary.hpp"
#include "motor/fields.hpp"

using namespace surefoot;
using namespace surefoot::c;

namespace {

static_assert(same(SUREFOOT_BUTTON_LEFT, button::left) &&
              same(SUREFOOT_BUTTON_RIGHT, button::right) && same(SUREFOOT_BUTTON_UP, button::up) &&
              same(SUREFOOT_BUTTON_DOWN, button::down) &&
              same(SUREFOOT_BUTTON_JUMP, button::jump) &&
              same(SUREFOOT_BUTTON_DASH, button::dash) && same(SUREFOOT_BUTTON_RUN, button::run) &&
              same(SUREFOOT_BUTTON_SLIDE, button::slide) &&
              same(SUREFOOT_BUTTON_GRAB, button::grab) &&
              same(SUREFOOT_BUTTON_CROUCH, button::crouch) &&
              same(SUREFOOT_BUTTON_CARRY, button::carry));
static_assert(same(SUREFOOT_REFUSAL_TOO_EARLY, Refusal::too_early) &&
              same(SUREFOOT_REFUSAL_NONE_LEFT, Refusal::none_left) &&
              same(SUREFOOT_REFUSAL_COOLING_DOWN, Refusal::cooling_down) &&
              same(SUREFOOT_REFUSAL_VETOED, Refusal::vetoed));
// Each names the last constant of its list in surefoot.h. A test compares the rest of these three
// lists by name.
static_assert(same(SUREFOOT_ACTION_CUSTOM, detail::EnumRange<Action>::last) &&
              same(SUREFOOT_EVENT_RELEASED, detail::EnumRange<EventType>::last) &&
              same(SUREFOOT_JUMP_FORCED, detail::EnumRange<JumpKind>::last));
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

void copy_events(const Events& events, surefoot_events& out) {
  out.count = 0;
  out.overflowed = events.overflowed() ? 1 : 0;
  for (const Event& event : events) {
    out.events[out.count++] = {static_cast<int32_t>(event.type),
                               is_of_zone(event.type) ? to_c(event.zone()) : event.detail,
                               event.tag,
                               event.value,
                               to_c(ColliderId(event.collider)),
                               to_c(ColliderId(event.other))};
  }
}

Motor motor_for(const World& world, const Moveset& moveset) {
  const auto is_flat = [](const Tuning& tuning) { return tuning.dimensions == 2; };
  if (!is_flat(moveset.tuning) || !std::ranges::all_of(moveset.modifiers, is_flat)) {
    fail(SUREFOOT_INVALID, "a 2D character needs a 2D tuning");
  }
  return take(Motor::make(moveset, world.settings().tile_size, world.settings().step_rate));
}

void check_all_differ(std::vector<std::shared_ptr<surefoot_character>> crowd) {
  const auto collider = [](const auto& each) { return to_c(each->value.state().collider); };
  std::ranges::sort(crowd, {},
                    [&](const auto& each) { return std::pair(collider(each), each.get()); });
  for (size_t i = 1; i < crowd.size(); ++i) {
    if (crowd[i] == crowd[i - 1]) fail(SUREFOOT_INVALID, "a character is in the list twice");
    if (collider(crowd[i]) != 0 && collider(crowd[i]) == collider(crowd[i - 1])) {
      fail(SUREFOOT_INVALID, "a solid character and its copy cannot step together");
    }
  }
}

surefoot_status give(const char* function, surefoot_character* character, const Command& command) {
  return guarded(function, [&] {
    const auto found = find(character);
    check(found->value.apply(found->home(), command));
  });
}

}  // namespace

surefoot_character::~surefoot_character() {
  if (owns_collider && value.state().collider) static_cast<void>(value.make_solid(world->value, 0));
}

World& surefoot_character::home() const {
  const Tuning& tuning = value.motor().tuning();
  const WorldSettings& settings = world->value.settings();
  if (tuning.tile_size != settings.tile_size || tuning.step_rate != settings.step_rate) {
    fail(SUREFOOT_INVALID, "the character was made for another tile size or step rate");
  }
  return world->value;
}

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

surefoot_status surefoot_character_create(surefoot_world* world, const surefoot_tuning* tuning,
                                          double x, double y, surefoot_character** character) {
  return guarded(__func__, [&] {
    const auto home = find(world);
    const Motor motor = motor_for(home->value, {find(tuning)->value});
    hand_out(character, std::make_shared<surefoot_character>(
                            home, take(Character::spawn(home->value, motor, {x, y}))));
  });
}

surefoot_status surefoot_character_set_tuning(surefoot_character* character,
                                              const surefoot_tuning* tuning) {
  return guarded(__func__, [&] {
    const auto found = find(character);
    Moveset moveset = found->value.motor().moveset();
    moveset.tuning = find(tuning)->value;
    check(found->value.set_motor(motor_for(found->home(), moveset)));
  });
}

surefoot_status surefoot_character_add_modifier(surefoot_character* character,
                                                const surefoot_tuning* tuning, uint32_t* index) {
  return guarded(__func__, [&] {
    const auto found = find(character);
    uint32_t& added = need(index, "index");
    Moveset moveset = found->value.motor().moveset();
    moveset.modifiers.push_back(find(tuning)->value);
    check(found->value.set_motor(motor_for(found->home(), moveset)));
    added = static_cast<uint32_t>(moveset.modifiers.size() - 1);
  });
}

surefoot_status surefoot_character_set_mask(surefoot_character* character, uint32_t mask) {
  return guarded(__func__, [&] { find(character)->value.set_mask(mask); });
}

surefoot_status surefoot_character_make_solid(surefoot_character* character, uint32_t layers) {
  return guarded(__func__, [&] {
    const auto found = find(character);
    check(found->value.make_solid(found->home(), layers));
    found->owns_collider = true;
  });
}

surefoot_status surefoot_character_step(surefoot_character* character, const surefoot_input* input,
                                        surefoot_events* events) {
  return guarded(__func__, [&] {
    const auto found = find(character);
    if (found->value.state().collider) {
      fail(SUREFOOT_INVALID,
           "a character that is solid to others steps in surefoot_world_step_all");
    }
    const Events happened = found->value.step(found->home(), from_c(need(input, "input")));
    if (events != nullptr) copy_events(happened, *events);
  });
}

surefoot_status surefoot_world_step_all(surefoot_world* world,
                                        surefoot_character* const* characters,
                                        const surefoot_input* inputs, surefoot_events* events,
                                        size_t count) {
  return guarded(__func__, [&] {
    const auto home = find(world);
    std::vector<std::shared_ptr<surefoot_character>> owners;
    std::vector<Character> crowd;
    for (surefoot_character* handle : need_array(characters, count, "characters")) {
      owners.push_back(find(handle));
      if (&owners.back()->home() != &home->value) {
        fail(SUREFOOT_INVALID,
             "character " + std::to_string(crowd.size()) + " is in another world");
      }
      crowd.push_back(owners.back()->value);
    }
    check_all_differ(owners);
    std::vector<Input> held;
    held.reserve(count);
    for (const auto& input : need_array(inputs, count, "inputs")) held.push_back(from_c(input));
    std::vector<Events> happened(count);

    step_all(home->value, crowd, held, happened);
    for (size_t i = 0; i < count; ++i) {
      owners[i]->value.restore(crowd[i].state());
      if (events != nullptr) copy_events(happened[i], events[i]);
    }
  });
}

surefoot_status surefoot_character_get_state(const surefoot_character* character,
                                             surefoot_state* state) {
  return guarded(__func__, [&] {
    const auto found = find(character);
    const Character& own = found->value;
    const MotorState& motor = own.state().motor;
    need(state, "state") = {.position = to_c(own.position()),
                            .previous = to_c(own.state().previous),
                            .velocity = to_c(own.velocity()),
                            .bounds = to_c(own.bounds()),
                            .ground_normal = to_c(motor.contacts.ground_normal),
                            .ground_velocity = to_c(motor.contacts.ground_velocity),
                            .ground_distance = own.ground_distance(found->home()),
                            .stamina_left = own.motor().stamina_left(motor),
                            .ground = to_c(motor.contacts.ground_collider),
                            .ground_tag = motor.contacts.ground_tag,
                            .zones = motor.zones,
                            .action = static_cast<int32_t>(own.action()),
                            .facing = own.facing(),
                            .grounded = own.grounded() ? 1 : 0,
                            .wall = +motor.contacts.wall,
                            .ceiling = motor.contacts.ceiling ? 1 : 0,
                            .down = +motor.down,
                            .jumps_left = own.motor().jumps_left(motor),
                            .air_dashes_left = own.motor().air_dashes_left(motor)};
  });
}

surefoot_status surefoot_character_knockback(surefoot_character* character, double vx, double vy,
                                             double lock_seconds) {
  return give(__func__, character, command::Knockback{{vx, vy}, lock_seconds});
}

surefoot_status surefoot_character_force_jump(surefoot_character* character, double speed) {
  return give(__func__, character, command::ForceJump{speed});
}

surefoot_status surefoot_character_teleport(surefoot_character* character, double x, double y,
                                            int32_t keep_velocity) {
  return give(__func__, character, command::Teleport{{x, y}, keep_velocity != 0});
}

surefoot_status surefoot_character_resize(surefoot_character* character, double width,
                                          double height) {
  return give(__func__, character, command::Resize{{width, height}});
}

surefoot_status surefoot_character_flip_gravity(surefoot_character* character) {
  return give(__func__, character, command::FlipGravity{});
}

surefoot_status surefoot_character_apply_modifier(surefoot_character* character, uint32_t index,
                                                  double seconds) {
  return give(__func__, character, command::ApplyModifier{index, seconds});
}

surefoot_status surefoot_character_lock_input(surefoot_character* character, double seconds) {
  return give(__func__, character, command::LockInput{seconds});
}

surefoot_status surefoot_character_veto(surefoot_character* character, uint32_t actions) {
  return give(__func__, character, command::Veto{actions});
}

surefoot_status surefoot_character_set_respawn_point(surefoot_character* character, double x,
                                                     double y) {
  return give(__func__, character, command::SetRespawnPoint{{x, y}});
}

surefoot_status surefoot_character_respawn(surefoot_character* character) {
  return give(__func__, character, command::Respawn{});
}
