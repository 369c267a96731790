#include "surefoot/game/rules.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/exact_math.hpp"
#include "base/stick.hpp"
#include "base/text.hpp"
#include "game/fields.hpp"
#include "game/rules_data.hpp"
#include "motor/make_event.hpp"

namespace surefoot {
namespace {

using detail::has_slot;
using detail::LevelRules;
using detail::MarkerRule;
using detail::RulesData;
using detail::Trigger;

/// In `Progress::door` during the step of an arrival, when an exit must not send the player on.
constexpr std::uint32_t arriving = no_marker - 1;
constexpr Actions vetoed_at_door = actions(Action::jump, Action::air_jump, Action::glide);

Event marker_event(EventType type, std::uint32_t marker) {
  return detail::make_event(type, {.tag = marker});
}

Event death_event(DeathCause cause) {
  return detail::make_event(EventType::death, {.detail = static_cast<std::uint8_t>(cause)});
}

const MarkerRule& rule_of(const RulesData& data, std::uint32_t level, std::uint32_t marker) {
  detail::expect(level < data.levels.size() && marker < data.levels[level].markers.size(),
                 "no such level or marker");
  return data.levels[level].markers[marker];
}

bool stands_at_door(const LevelRules& level, const Progress& progress) {
  return progress.door < level.markers.size() &&
         level.markers[progress.door].kind == MarkerKind::door;
}

double steering_of(const Input& input) {
  const Buttons sideways = input.held & (button::left | button::right);
  if (sideways == 0)
    return std::isfinite(input.stick.x) ? detail::clamped(input.stick.x, -1, 1) : 0;
  return sideways == button::right ? 1 : sideways == button::left ? -1 : 0;
}

bool holds_up(const Input& input) {
  return (input.held & button::up) != 0 ||
         detail::dominant_direction(input).y > detail::stick_threshold;
}

bool boxes_overlap(const Rect& a, const Rect& b) {
  return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

void set_checkpoint(Progress& progress, std::uint32_t marker) {
  progress.checkpoint = marker;
  progress.has_own_point = false;
  progress.own_point = {};
}

/// One playing player's meetings with the markers in one step.
struct Encounter {
  const Rules& rules;
  const LevelRules& level;
  Progress& progress;
  std::span<std::uint64_t> collected;
  const Presence& body;
  Events& events;
  detail::TakenPickups& taken;
  std::span<const Trigger> nearby = detail::triggers_near(level, body);

  bool is_open(const Trigger& trigger) const {
    return level.markers[trigger.marker].condition.holds(collected) &&
           rules.pickups_missing(collected, progress.level, trigger.marker) == 0;
  }

  void collect(MarkerKind kind, EventType type) {
    for (const Trigger& trigger : nearby) {
      const MarkerRule& marker = level.markers[trigger.marker];
      if (marker.kind != kind || has_slot(collected, marker.slot)) continue;
      if (!detail::swept_through(body, trigger.area) || !is_open(trigger)) continue;
      if (marker.has_effect()) {
        if (taken.count == taken.markers.size()) continue;
        taken.markers[taken.count++] = trigger.marker;
        if (marker.sets != no_marker) detail::set_slot(collected, marker.sets, true);
      }
      detail::set_slot(collected, marker.slot, true);
      events.add(marker_event(type, trigger.marker));
    }
  }

  /// The open marker of this kind that is met. `held` is preferred, so that two never alternate.
  std::uint32_t find(MarkerKind kind, std::uint32_t held) const {
    std::uint32_t found = no_marker;
    for (const Trigger& trigger : nearby) {
      if (level.markers[trigger.marker].kind != kind) continue;
      const bool met = kind == MarkerKind::door
                           ? body.grounded && boxes_overlap(body.bounds, trigger.area)
                           : detail::swept_through(body, trigger.area);
      if (!met || !is_open(trigger)) continue;
      if (trigger.marker == held) return held;
      if (found == no_marker) found = trigger.marker;
    }
    return found;
  }

  std::optional<Vec2> take_checkpoint() {
    const std::uint32_t found = find(MarkerKind::checkpoint, progress.checkpoint);
    if (found == no_marker || found == progress.checkpoint) return {};
    set_checkpoint(progress, found);
    events.add(marker_event(EventType::checkpoint, found));
    return level.markers[found].foot;
  }

  /// Returns true if the player goes through `progress.door`.
  bool visit_passages(bool up_pressed) {
    const std::uint32_t before = progress.door;
    const std::uint32_t exit = find(MarkerKind::exit, before);
    const std::uint32_t now = exit != no_marker ? exit : find(MarkerKind::door, before);
    if (now != before) {
      if (stands_at_door(level, progress)) events.add(marker_event(EventType::door_left, before));
      progress.door = now;
      if (stands_at_door(level, progress)) events.add(marker_event(EventType::door_reached, now));
    }
    if (now == no_marker || before == arriving) return false;
    return exit != no_marker ? now != before : up_pressed;
  }
};

void leave_door(const LevelRules& level, const Progress& progress, Events& events) {
  if (stands_at_door(level, progress))
    events.add(marker_event(EventType::door_left, progress.door));
}

Orders arrive(const RulesData& data, Progress& progress, std::uint16_t fade_steps) {
  const LevelRules& level = data.levels[progress.level];
  progress.phase = Phase::playing;
  progress.steps_left = fade_steps;
  progress.door = arriving;
  progress.drift = 0;
  if (progress.has_own_point) return {.place = progress.own_point, .frozen = true};
  const bool at_spawn = progress.checkpoint == no_marker;
  return {.place = at_spawn ? level.spawn : level.markers[progress.checkpoint].foot,
          .frozen = true};
}

/// Passes the body's events on, and returns what killed it, if anything that the rules must act on.
std::optional<DeathCause> relay(const Events& body_events, bool playing, Events& events) {
  std::optional<DeathCause> cause;
  for (const Event& event : body_events) {
    if (event.type == EventType::respawn && playing) {
      // The body has dealt with its own fall.
      events.add(death_event(DeathCause::fall));
      cause.reset();
    } else if (event.type == EventType::crush || event.type == EventType::embedded) {
      cause = DeathCause::crush;
    } else if (event.type == EventType::enter_zone && event.zone() == Kind::hazard && !cause) {
      cause = DeathCause::hazard;
    }
    events.add(event);
  }
  return cause;
}

}  // namespace

bool detail::swept_through(const Presence& body, const Rect& area) {
  double enter = 0;
  double leave = 1;
  for (const auto axis : {&Vec2::x, &Vec2::y}) {
    const double low = area.min.*axis - body.bounds.max.*axis;
    const double high = area.max.*axis - body.bounds.min.*axis;
    const double back = -(body.moved.*axis);
    if (back == 0) {
      if (low >= 0 || high <= 0) return false;
      continue;
    }
    enter = detail::greater(enter, detail::lesser(low / back, high / back));
    leave = detail::lesser(leave, detail::greater(low / back, high / back));
  }
  return enter < leave;
}

std::span<const Trigger> detail::triggers_near(const LevelRules& level, const Presence& body) {
  const double left = body.bounds.min.x - detail::greater(body.moved.x, 0);
  const double right = body.bounds.max.x - detail::lesser(body.moved.x, 0);
  const auto first = std::partition_point(level.triggers.begin(), level.triggers.end(),
                                          [&](const Trigger& each) { return each.reach <= left; });
  auto last = first;
  while (last != level.triggers.end() && last->area.min.x < right) ++last;
  return {first, last};
}

Orders Rules::before_step(Progress& progress, const Input& input, Events& events) const {
  const RulesData& data = *data_;
  const LevelRules& level = data.levels[progress.level];
  if (progress.steps_left > 0) --progress.steps_left;
  switch (progress.phase) {
    case Phase::playing:
      if (!stands_at_door(level, progress)) return {.input = input};
      // Where one key is both up and jump, it must enter the door and not jump.
      return {.input = input,
              .vetoed = holds_up(input) || (input.pressed & button::up) != 0 ? vetoed_at_door : 0,
              .vetoed_at_door = vetoed_at_door};
    case Phase::dead:
      if (progress.steps_left > 0) return {.frozen = true};
      events.add(marker_event(EventType::respawn, 0));
      return arrive(data, progress, data.death_steps > 1 ? data.fade_in_steps : 0);
    case Phase::warping: {
      progress.drift *= data.drift_kept;
      if (progress.steps_left > 0) return {.input = {.stick = {progress.drift, 0}}};
      const Destination to = level.markers[progress.door].destination;
      const bool keeps_motion = level.markers[progress.door].keeps_motion;
      progress.level = to.level;
      set_checkpoint(progress, to.entry);
      events.add(marker_event(EventType::warp_ended, to.entry));
      Orders orders = arrive(data, progress, keeps_motion ? std::uint16_t{0} : data.fade_in_steps);
      orders.keep_motion = keeps_motion;
      return orders;
    }
    case Phase::restarting:
      break;
  }
  return {};
}

std::optional<Vec2> Rules::after_step(Progress& progress, std::span<std::uint64_t> collected,
                                      const Input& input, const Presence& body,
                                      const Events& body_events, Events& events) const {
  detail::expect(collected.size() >= collected_words(), "the collected set is too short");
  detail::TakenPickups taken;
  return judge_step(*this, progress, collected, input, body, body_events, events, taken);
}

std::optional<Vec2> detail::judge_step(const Rules& rules, Progress& progress,
                                       std::span<std::uint64_t> collected, const Input& input,
                                       const Presence& body, const Events& body_events,
                                       Events& events, TakenPickups& taken) {
  const RulesData& data = RulesAccess::data(rules);
  const LevelRules& level = data.levels[progress.level];
  const bool up = holds_up(input);
  const bool up_pressed = (up && !progress.up_held) || (input.pressed & button::up) != 0;
  // At a door, rolling the stick from the side to the top is a press. Elsewhere any lean upward is
  // remembered, as older recordings expect.
  const bool leans_up = (input.held & button::up) != 0 || input.stick.y > detail::stick_threshold;
  progress.up_held = stands_at_door(level, progress) ? up : leans_up;

  const bool playing = progress.phase == Phase::playing;
  const std::optional<DeathCause> cause = relay(body_events, playing, events);
  if (progress.phase == Phase::restarting) {
    leave_door(level, progress, events);
    progress.door = no_marker;
  }
  if (!playing) return {};

  Encounter encounter{rules, level, progress, collected, body, events, taken};
  encounter.collect(MarkerKind::pickup, EventType::pickup);
  encounter.collect(MarkerKind::goal, EventType::goal);
  const std::optional<Vec2> respawn_point = encounter.take_checkpoint();
  if (encounter.visit_passages(up_pressed)) {
    leave_door(level, progress, events);
    events.add(marker_event(EventType::warp_started, progress.door));
    progress.phase = Phase::warping;
    progress.steps_left =
        level.markers[progress.door].keeps_motion ? std::uint16_t{1} : data.warp_steps;
    progress.drift = steering_of(input);
  }
  if (cause) rules.kill(progress, *cause, events);
  return respawn_point;
}

void Rules::set_respawn_point(Progress& progress, Vec2 position) {
  // With no checkpoint held, touching the last one again counts.
  progress.checkpoint = no_marker;
  progress.has_own_point = true;
  progress.own_point = position;
}

void Rules::kill(Progress& progress, DeathCause cause, Events& events) const {
  if (progress.phase != Phase::playing) return;
  leave_door(data_->levels[progress.level], progress, events);
  events.add(death_event(cause));
  progress.door = no_marker;
  progress.phase = Phase::dead;
  progress.steps_left = data_->death_steps;
}

void Rules::begin_restart(Progress& progress) const {
  if (progress.phase == Phase::restarting) return;
  // A warp has reported leaving its door already.
  if (progress.phase == Phase::warping) progress.door = no_marker;
  progress.phase = Phase::restarting;
  progress.steps_left = data_->restart_steps;
  progress.drift = 0;
}

bool Rules::restart_due(const Progress& progress) const {
  return progress.phase == Phase::restarting && progress.steps_left <= 1;
}

Progress Rules::restarted(std::uint32_t level) const {
  return {.level = level, .steps_left = data_->fade_in_steps};
}

double Rules::fade(const Progress& progress) const {
  const RulesData& data = *data_;
  if (progress.phase == Phase::warping &&
      data.levels[progress.level].markers[progress.door].keeps_motion)
    return 0;
  const std::array<double, 4> lengths{1.0 * data.fade_in_steps, 1.0 * data.death_steps,
                                      1.0 * data.warp_steps, 1.0 * data.restart_steps};
  const double left =
      detail::lesser(progress.steps_left / lengths[static_cast<std::size_t>(progress.phase)], 1);
  return progress.phase == Phase::playing ? left : 1 - left;
}

std::size_t Rules::collected_words() const {
  return (std::size_t{data_->slots} + 63) / 64;
}

bool Rules::is_collected(std::span<const std::uint64_t> collected, std::uint32_t level,
                         std::uint32_t marker) const {
  const std::uint32_t slot = rule_of(*data_, level, marker).slot;
  return slot != no_marker && has_slot(collected, slot);
}

std::size_t Rules::pickups_missing(std::span<const std::uint64_t> collected, std::uint32_t level,
                                   std::uint32_t marker) const {
  const MarkerRule& gate = rule_of(*data_, level, marker);
  if (!gate.gated) return 0;
  const LevelRules& own = data_->levels[level];
  std::size_t missing = 0;
  for (const LevelRules& other : data_->levels) {
    if (gate.kind == MarkerKind::goal ? other.region != own.region : &other != &own) continue;
    for (std::uint32_t slot = other.first_pickup; slot < other.end_pickup; ++slot) {
      missing += has_slot(collected, slot) ? 0 : 1;
    }
  }
  return missing;
}

Rules::Destination Rules::destination(std::uint32_t level, std::uint32_t marker) const {
  return rule_of(*data_, level, marker).destination;
}

std::string_view name(DeathCause cause) {
  constexpr std::array names{"hazard", "crush", "fall", "command"};
  static_assert(names.size() == detail::enum_count<DeathCause>, "each value needs a name");
  return names[static_cast<std::size_t>(cause)];
}

}  // namespace surefoot
