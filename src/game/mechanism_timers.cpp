// Flags, switches, pickups with an effect, and the timers of all mechanisms.
#include <algorithm>

#include "game/mechanisms.hpp"
#include "motor/step.hpp"
#include "world/world_data.hpp"

namespace surefoot::detail {
namespace {

using ChangeType = Change::Type;

/// Runs the flag's timeout for at least this many more steps.
void keep_flag_on_for(GameState& state, std::uint32_t flag, std::uint32_t steps) {
  Change timeout{.type = ChangeType::flag_timeout, .key = flag, .steps = steps};
  const Change* running = state.changes.find(timeout);
  // A flag that a key has turned on for good does not time out.
  if (running == nullptr && has_slot(state.collected, flag)) return;
  if (running != nullptr) timeout.steps = std::max(steps, running->steps);
  set_slot(state.collected, flag, true);
  state.changes.set(timeout);
}

void set_flag_for_good(GameState& state, std::uint32_t flag, bool on) {
  set_slot(state.collected, flag, on);
  state.changes.erase({.type = ChangeType::flag_timeout, .key = flag});
}

void touch_switch(GameState& state, const MarkerRule& rule, bool is_new_touch) {
  if (rule.sets == no_marker) return;
  const bool was_on = has_slot(state.collected, rule.sets);
  const bool on = rule.mode != SwitchMode::toggle || was_on != is_new_touch;
  if (on && (rule.steps > 0 || rule.mode == SwitchMode::hold)) {
    keep_flag_on_for(state, rule.sets, std::max(rule.steps, 1U));
  } else if (is_new_touch || rule.mode != SwitchMode::toggle) {
    set_flag_for_good(state, rule.sets, on);
  }
}

/// Acts on a timer that has run out. Returns false if the change is over.
bool outlasts_its_timer(const GameData& data, GameState& state, Change& change) {
  if (change.type == ChangeType::crumbling) {
    const Mechanism* mechanism =
        mechanism_of(WorldAccess::data(state.worlds[change.level]), change.key);
    if (mechanism == nullptr || !mechanism->crumbles) return false;
    const std::optional<double>& returns = mechanism->crumbles->returns;
    change.type = ChangeType::gone;
    change.steps = returns ? mechanism_steps(*returns, data.step_rate) : 0;
    return true;
  }
  if (change.type == ChangeType::gone) {
    change.steps = 1;
    return is_occupied(data, state, change.level, change.key);
  }
  set_slot(state.collected, static_cast<std::uint32_t>(change.key), false);
  return false;
}

void run_grant_timers(Progress& progress) {
  for (std::size_t i = 0; i < progress.grant_steps.size(); ++i) {
    std::uint32_t& steps = progress.grant_steps[i];
    if (steps > 0 && --steps == 0) progress.grants &= ~(1U << i);
  }
}

}  // namespace

std::uint32_t mechanism_steps(double seconds, double step_rate) {
  return std::max(whole_steps(seconds, step_rate), 1U);
}

void run_mechanism_timers(const GameData& data, GameState& state) {
  std::vector<Change>& changes = state.changes.all();
  bool any_ran_out = false;
  for (Change& change : changes) {
    // The counts of a switch and its flag wait at 0 for `release_switches`. Until then the flag is
    // on for every player, and any body on the switch starts both counts again.
    if (change.type == ChangeType::flag_clock || change.steps == 0 || --change.steps > 0 ||
        change.type == ChangeType::switch_pressed || change.type == ChangeType::flag_timeout) {
      continue;
    }
    any_ran_out = true;
    if (!outlasts_its_timer(data, state, change)) change.type = ChangeType::none;
  }
  if (any_ran_out) {
    std::erase_if(changes, [](const Change& change) { return change.type == ChangeType::none; });
    std::ranges::sort(changes, {}, &Change::identity);
  }
  for (std::size_t i = 0; i < state.player_count; ++i) {
    if (state.actors[i].progress.grants != 0) run_grant_timers(state.actors[i].progress);
  }
}

void press_switches(const GameData& data, GameState& state, std::uint32_t level,
                    const Presence& body, Events* events) {
  const LevelRules& rules = RulesAccess::data(data.rules).levels[level];
  const std::span<const Trigger> nearby = triggers_near(rules, body);
  // Switches of one flag that adjoin, as the tiles of a wide lever do, are touched as one.
  const auto is_pressed = [&](const Trigger& trigger) {
    const MarkerRule& rule = rules.markers[trigger.marker];
    return std::ranges::any_of(nearby, [&](const Trigger& other) {
      const MarkerRule& twin = rules.markers[other.marker];
      const bool adjoins = rule.sets != no_marker && twin.sets == rule.sets &&
                           twin.mode == rule.mode && meets(other.area, trigger.area);
      return (other.marker == trigger.marker || adjoins) &&
             state.changes.find({ChangeType::switch_pressed, level, other.marker}) != nullptr;
    });
  };
  for (const Trigger& trigger : nearby) {
    const MarkerRule& rule = rules.markers[trigger.marker];
    if (rule.kind != MarkerKind::flag_switch || !rule.condition.holds(state.collected) ||
        !swept_through(body, trigger.area)) {
      continue;
    }
    // Only a player has events. A crate only holds down a plate.
    if (events == nullptr && rule.mode != SwitchMode::hold) continue;
    const bool is_new_touch = !is_pressed(trigger);
    state.changes.set({ChangeType::switch_pressed, level, trigger.marker, 1});
    touch_switch(state, rule, is_new_touch);
    if (is_new_touch && events != nullptr) {
      events->add(make_event(EventType::switch_pressed, {.tag = trigger.marker}));
    }
  }
}

void release_switches(GameState& state) {
  const auto is_over = [](const Change& change) {
    return change.steps == 0 &&
           (change.type == ChangeType::switch_pressed || change.type == ChangeType::flag_timeout);
  };
  for (const Change& change : state.changes.all()) {
    if (change.type == ChangeType::flag_timeout && is_over(change)) {
      set_slot(state.collected, static_cast<std::uint32_t>(change.key), false);
    }
  }
  std::erase_if(state.changes.all(), is_over);
}

void use_pickup(const GameData& data, GameState& state, std::size_t player, std::uint32_t marker,
                CharacterState& body) {
  Progress& progress = state.actors[player].progress;
  const MarkerRule& rule = RulesAccess::data(data.rules).levels[progress.level].markers[marker];
  if (rule.sets != no_marker) set_flag_for_good(state, rule.sets, true);
  if (rule.refills) refill_with_stamina(body.motor);
  if (rule.return_steps > 0) {
    state.changes.set({ChangeType::pickup_return, 0, rule.slot, rule.return_steps});
  }
  if (rule.grant == no_marker) return;
  progress.grants |= 1U << rule.grant;
  progress.grant_steps[rule.grant] = std::max(progress.grant_steps[rule.grant], rule.steps);
}

Status set_flag(const GameData& data, GameState& state, std::string_view name, bool on) {
  const std::uint32_t flag = RulesAccess::data(data.rules).flag_slot(name);
  if (flag == no_marker) {
    return Error{ErrorCode::not_found, "no level names the flag \"" + std::string(name) + "\""};
  }
  set_flag_for_good(state, flag, on);
  return {};
}

}  // namespace surefoot::detail
