#include "surefoot/game/sync_test.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/text.hpp"
#include "game/fields.hpp"
#include "game/game_state.hpp"
#include "serial/leaves.hpp"
#include "surefoot/game/snapshot.hpp"
#include "world/world_data.hpp"

namespace surefoot {
namespace {

using Difference = std::optional<std::string>;

Difference within(const char* noun, std::size_t index, const Difference& difference) {
  if (!difference) return {};
  return std::string(noun) + " " + std::to_string(index) + ", " + *difference;
}

Difference compare_counts(const char* name, std::uint64_t a, std::uint64_t b) {
  if (a == b) return {};
  return std::string(name) + ": " + std::to_string(a) + " against " + std::to_string(b);
}

Difference compare_events(const Events& a, const Events& b) {
  const auto [first, second] = std::ranges::mismatch(a, b);
  if (first == a.end() && second == b.end()) return {};
  const auto text = [](const Event* event, const Events& all) {
    if (event == all.end()) return std::string("none");
    return describe(*event) + " (tag " + std::to_string(event->tag) + ", value " +
           detail::exact_text(event->value) + ")";
  };
  return "event " + std::to_string(first - a.begin()) + ": " + text(first, a) + " against " +
         text(second, b);
}

Difference compare_worlds(const World& a, const World& b) {
  if (Difference step = compare_counts("step_number", a.step_number(), b.step_number()))
    return step;
  if (a.hash() == b.hash()) return {};
  const detail::WorldData& other = detail::WorldAccess::data(b);
  for (const detail::Driven& body : detail::WorldAccess::data(a).driven) {
    const detail::Driven* same = other.find_body(detail::WorldAccess::data(a).id_of(body.collider));
    if (same == nullptr) continue;
    const Difference found = body.position != same->position
                                 ? "position"
                                 : detail::first_differing_field(body.body, same->body);
    if (found) return within("body", body.collider, found);
  }
  return "geometry: a cell, shape or platform differs";
}

Difference compare_players(const detail::GameState& a, const detail::GameState& b, std::size_t i) {
  if (Difference state =
          first_difference(a.characters[i].character.state(), b.characters[i].character.state())) {
    return state;
  }
  if (Difference progress =
          detail::first_differing_field(a.actors[i].progress, b.actors[i].progress)) {
    return "progress." + *progress;
  }
  if (Difference input =
          detail::first_differing_field(a.actors[i].driven_input, b.actors[i].driven_input))
    return "input." + *input;
  return compare_counts("pending kill", a.actors[i].kill_pending, b.actors[i].kill_pending);
}

Difference compare_collected(const Game& a, const Game& b) {
  if (detail::GameAccess::state(a).collected == detail::GameAccess::state(b).collected) return {};
  for (std::uint32_t level = 0; level < a.setup().levels.size(); ++level) {
    for (std::uint32_t marker = 0; marker < a.level(level).markers.size(); ++marker) {
      const Difference taken =
          compare_counts("collected", a.is_collected(level, marker), b.is_collected(level, marker));
      if (taken) return within("level", level, within("marker", marker, taken));
    }
  }
  const std::vector<std::string>& flags = detail::RulesAccess::data(a.rules()).flags;
  for (const std::string& flag : flags) {
    if (a.flag(flag) != b.flag(flag))
      return compare_counts(("flag \"" + flag + "\"").c_str(), a.flag(flag), b.flag(flag));
  }
  return "collected: a bit that belongs to no marker";
}

/// The parts of a game that belong to no player or world.
struct SharedState {
  std::vector<detail::Change> changes;
  std::vector<double> memory;
};

}  // namespace

namespace detail {
SUREFOOT_FIELDS(SharedState) {
  FIELD(changes);
  FIELD(memory);
}
}  // namespace detail

namespace {

SharedState shared_state(const Game& game) {
  const detail::GameState& state = detail::GameAccess::state(game);
  return {state.changes.all(), state.memory};
}

Error out_of_sync(std::uint64_t step, bool from_bytes, const std::string& difference) {
  return detail::invalid("step " + std::to_string(step) + " differs when repeated from " +
                         (from_bytes ? "the serialised form: " : "a copy: ") + difference);
}

/// A world and its characters, with what they did in the last step.
struct Crowd {
  World world;
  std::vector<Character> characters;
  std::vector<Events> events = std::vector<Events>(characters.size());

  Status load_from(const Crowd& other) {
    Status loaded = load(world, save(other.world));
    for (std::size_t i = 0; loaded && i < characters.size(); ++i) {
      loaded = load(characters[i], save(other.characters[i]));
    }
    return loaded;
  }
};

Difference compare_crowds(const Crowd& a, const Crowd& b) {
  for (std::size_t i = 0; i < a.characters.size(); ++i) {
    Difference found = first_difference(a.characters[i].state(), b.characters[i].state());
    if (!found) found = compare_events(a.events[i], b.events[i]);
    if (found) return within("character", i, found);
  }
  return compare_worlds(a.world, b.world);
}

}  // namespace

std::optional<std::string> first_difference(const CharacterState& a, const CharacterState& b) {
  if (Difference found = detail::first_differing_field(a, b)) return found;
  // Only a number that is not a number makes a state differ from its own copy.
  const bool has_nan = a != CharacterState(a);
  if (a == b || has_nan) return {};
  return "a field that is missing from the serialised form";
}

std::optional<std::string> first_difference(const Game& a, const Game& b) {
  using Access = detail::GameAccess;
  if (Access::data(a).fingerprint != Access::data(b).fingerprint) {
    return "setup: the levels, rules, players or abilities differ";
  }
  Difference found = compare_counts("step_number", a.step_number(), b.step_number());
  for (std::size_t i = 0; !found && i < a.character_count(); ++i) {
    found = within("player", i, compare_players(Access::state(a), Access::state(b), i));
  }
  if (!found) found = compare_collected(a, b);
  if (!found) found = detail::first_differing_field(shared_state(a), shared_state(b));
  for (std::size_t i = 0; !found && i < a.setup().levels.size(); ++i) {
    found = within("level", i, compare_worlds(a.world(i), b.world(i)));
  }
  return found;
}

Status sync_step(Game& game, std::span<const Input> inputs) {
  const Game before = game;
  game.step(inputs);
  for (const bool from_bytes : {false, true}) {
    // Loading over the later state shows up a field that is not saved.
    Game again = from_bytes ? game : before;
    if (Status loaded = from_bytes ? load(again, save(before)) : Status{}; !loaded) return loaded;
    again.step(inputs);
    Difference found = first_difference(game, again);
    for (std::size_t i = 0; !found && i < game.character_count(); ++i) {
      found = within("player", i, compare_events(game.events(i), again.events(i)));
    }
    if (found) return out_of_sync(game.step_number(), from_bytes, *found);
  }
  return {};
}

Status sync_step_all(World& world, std::span<Character> characters, std::span<const Input> inputs,
                     std::span<Events> events) {
  detail::expect(events.empty() || events.size() == characters.size(),
                 "sync_step_all needs one Events for each character, or none");
  const Crowd before{world, {characters.begin(), characters.end()}};
  std::vector<Events> first_events(characters.size());
  step_all(world, characters, inputs, first_events);
  if (!events.empty()) std::ranges::copy(first_events, events.begin());

  const Crowd after{world, {characters.begin(), characters.end()}, first_events};
  for (const bool from_bytes : {false, true}) {
    Crowd again = from_bytes ? after : before;
    if (Status loaded = from_bytes ? again.load_from(before) : Status{}; !loaded) return loaded;
    step_all(again.world, again.characters, inputs, again.events);
    if (const Difference found = compare_crowds(after, again)) {
      return out_of_sync(world.step_number(), from_bytes, *found);
    }
  }
  return {};
}

}  // namespace surefoot
