#include <algorithm>
#include <array>
#include <vector>

#include "c/callbacks.hpp"
#include "c/conversions.hpp"
#include "c/handles.hpp"
#include "game/rules_data.hpp"
#include "surefoot/game/sync_test.hpp"

using namespace surefoot;
using namespace surefoot::c;

namespace {

static_assert(same(SUREFOOT_PHASE_DEAD, Phase::dead) &&
              same(SUREFOOT_PHASE_WARPING, Phase::warping) &&
              same(SUREFOOT_PHASE_RESTARTING, Phase::restarting));

using LevelList = std::vector<std::shared_ptr<const surefoot_level>>;

/// The levels that were given, and then those behind their doors whose names are new.
LevelList all_levels(const surefoot_game_setup& given) {
  LevelList levels;
  for (const surefoot_level* level : need_array(given.levels, given.level_count, "levels"))
    levels.push_back(find(level));
  for (std::size_t i = 0; i < given.level_count; ++i) {
    const surefoot_level& opened = *levels[i];
    for (const auto& linked : opened.linked) {
      const auto same_name = [&](const auto& each) {
        return each->value.name == linked->value.name;
      };
      if (std::ranges::none_of(levels, same_name)) levels.push_back(linked);
    }
  }
  return levels;
}

/// Keeps what a game's own copy of a level lacks, and leaves out the geometry.
std::shared_ptr<const surefoot_level> source_of(const surefoot_level& level) {
  const auto source = std::make_shared<surefoot_level>();
  source->map_bounds = level.map_bounds;
  source->warnings = level.warnings;
  source->objects = level.objects;
  return source;
}

void read_characters(const surefoot_game_setup& given, GameSetup& setup) {
  for (const surefoot_moveset* player : need_array(given.players, given.player_count, "players")) {
    setup.players.push_back(find(player)->value);
  }
  for (const auto& other : need_array(given.characters, given.character_count, "characters")) {
    need_sized(&other, "a character's setup");
    setup.characters.push_back({find(other.moveset)->value, other.level, from_c(other.spawn),
                                other.tag, other.layers, other.mask});
  }
}

std::span<const Input> read_step_inputs(surefoot_game& game, const surefoot_input* inputs,
                                        const surefoot_vec2* looks, std::size_t count) {
  const std::size_t players = game.write().player_count();
  if (count != players) {
    fail(SUREFOOT_INVALID, "the game needs an input for each of its " + std::to_string(players) +
                               " players, but " + std::to_string(count) + " were given");
  }
  game.inputs.resize(count);
  read_inputs(inputs, looks, game.inputs);
  return game.inputs;
}

void need_level(const Game& game, std::uint32_t level) {
  need_index(level, game.setup().levels.size(), "level");
}

}  // namespace

surefoot_status surefoot_character_setup_defaults(surefoot_character_setup* setup,
                                                  size_t struct_size) {
  auto defaults = blank<surefoot_character_setup>();
  defaults.mask = SUREFOOT_ALL_LAYERS;
  return give_defaults(__func__, setup, struct_size, defaults);
}

surefoot_status surefoot_game_setup_defaults(surefoot_game_setup* setup, size_t struct_size) {
  const RuleSettings rules;
  auto defaults = blank<surefoot_game_setup>();
  defaults.step_rate = unset;
  defaults.death_time = rules.death_time;
  defaults.warp_time = rules.warp_time;
  defaults.restart_time = rules.restart_time;
  defaults.fade_in_time = rules.fade_in_time;
  defaults.warp_braking_rate = rules.warp_braking_rate;
  defaults.restart_at_goal = flag_to_c(rules.restart_at_goal);
  return give_defaults(__func__, setup, struct_size, defaults);
}

surefoot_status surefoot_game_create(const surefoot_game_setup* setup, surefoot_game** game) {
  return guarded(__func__, [&] {
    const surefoot_game_setup& given = need_sized(setup, "setup");
    GameSetup made;
    made.logic = logic_from(given.logic);
    LevelList levels = all_levels(given);
    for (auto& level : levels) {
      made.levels.push_back(level->value);
      level = source_of(*level);
    }
    read_characters(given, made);
    made.first_level = given.first_level;
    made.player_layers = given.player_layers;
    made.step_rate = unless_unset(given.step_rate);
    made.rules = {given.death_time,   given.warp_time,         given.restart_time,
                  given.fade_in_time, given.warp_braking_rate, given.restart_at_goal != 0};
    const auto created = std::make_shared<surefoot_game>(take(Game::make(std::move(made))));
    created->sources = std::move(levels);
    created->inputs.resize(given.player_count);
    hand_out(game, created);
  });
}

surefoot_status surefoot_game_step(surefoot_game* game, const surefoot_input* inputs,
                                   const surefoot_vec2* looks, size_t count,
                                   surefoot_recording* recording) {
  return guarded(__func__, [&] {
    const auto found = find(game);
    const std::span<const Input> held = read_step_inputs(*found, inputs, looks, count);
    if (recording == nullptr) {
      found->write().step(held);
    } else {
      const auto kept = find(recording);
      kept->check_ends_at(found->read());
      record_step(kept->value, found->write(), held);
    }
    found->commands_since_step = 0;
  });
}

surefoot_status surefoot_game_sync_step(surefoot_game* game, const surefoot_input* inputs,
                                        const surefoot_vec2* looks, size_t count) {
  return guarded(__func__, [&] {
    const auto found = find(game);
    check(sync_step(found->write(), read_step_inputs(*found, inputs, looks, count)));
  });
}

surefoot_status surefoot_game_apply(surefoot_game* game, const surefoot_command* command,
                                    surefoot_recording* recording) {
  return guarded(__func__, [&] {
    const auto found = find(game);
    const GameCommand given = command_from(need_sized(command, "command"));
    if (recording == nullptr) return check(found->write().apply(given));
    const auto kept = find(recording);
    kept->check_ends_at(found->read());
    check(record_command(kept->value, found->write(), given));
    kept->hashes_between_steps.push_back(static_cast<uint32_t>(found->read().hash()));
    ++found->commands_since_step;
  });
}

surefoot_status surefoot_game_get_info(const surefoot_game* game, surefoot_game_info* info) {
  return guarded(__func__, [&] {
    const auto found = find(game);
    const Game& now = found->read();
    need_sized(info, "info") = {.struct_size = sizeof *info,
                                .level_count = static_cast<uint32_t>(now.setup().levels.size()),
                                .player_count = static_cast<uint32_t>(now.player_count()),
                                .character_count = static_cast<uint32_t>(now.character_count()),
                                .step_rate = now.step_rate(),
                                .step_number = now.step_number()};
  });
}

surefoot_status surefoot_game_get_tally(const surefoot_game* game, int32_t kind, size_t* collected,
                                        size_t* total) {
  return guarded(__func__, [&] {
    const auto found = find(game);
    const bool goals = need_enum(kind, MarkerKind::goal, "the kind to count") == MarkerKind::goal;
    const Game::Tally tally = goals ? found->read().goals() : found->read().pickups();
    need(collected, "collected") = tally.collected;
    need(total, "total") = tally.total;
  });
}

surefoot_status surefoot_game_get_progress(const surefoot_game* game, uint32_t character,
                                           surefoot_progress* progress) {
  return guarded(__func__, [&] {
    const auto found = find(game);
    need_index(character, found->read().character_count(), "character");
    const Progress& now = found->read().progress(character);
    need_sized(progress, "progress") = {.struct_size = sizeof *progress,
                                        .level = now.level,
                                        .phase = static_cast<int32_t>(now.phase),
                                        .checkpoint = static_cast<int32_t>(now.checkpoint),
                                        .door = static_cast<int32_t>(now.door),
                                        .fade = found->read().fade(character)};
  });
}

surefoot_status surefoot_game_get_events(const surefoot_game* game, surefoot_event_details* events,
                                         size_t capacity, size_t* count) {
  return guarded(__func__, [&] {
    const auto found = find(game);
    const Game& now = found->read();
    ListWriter list(events, capacity, count, "events");
    for (std::size_t i = 0; i < now.character_count(); ++i) list_events(now.events(i), i, list);
  });
}

surefoot_status surefoot_game_view_character(const surefoot_game* game, uint32_t index,
                                             surefoot_character** character) {
  return guarded(__func__, [&] {
    const auto view = std::make_shared<surefoot_character>(find(game), index);
    view->read();
    hand_out(character, view);
  });
}

surefoot_status surefoot_game_view_world(const surefoot_game* game, uint32_t level,
                                         surefoot_world** world) {
  return guarded(__func__, [&] {
    const auto view = std::make_shared<surefoot_world>(find(game), level);
    view->read();
    hand_out(world, view);
  });
}

surefoot_status surefoot_game_copy_level(const surefoot_game* game, uint32_t index,
                                         surefoot_level** level) {
  return guarded(__func__, [&] {
    const auto found = find(game);
    need_level(found->read(), index);
    const auto copy = std::make_shared<surefoot_level>();
    if (index < found->sources.size()) *copy = *found->sources[index];
    copy->value = found->read().level(index);
    hand_out(level, copy);
  });
}

surefoot_status surefoot_game_get_colliders(const surefoot_game* game, uint32_t level,
                                            int32_t geometry, surefoot_collider* colliders,
                                            size_t capacity, size_t* count) {
  return guarded(__func__, [&] {
    constexpr std::array lists{&LevelColliders::grids, &LevelColliders::shapes,
                               &LevelColliders::platforms, &LevelColliders::crates};
    const auto chosen = lists[need_enum(geometry, SUREFOOT_GEOMETRY_CRATE, "geometry")];
    const auto found = find(game);
    need_level(found->read(), level);
    ListWriter list(colliders, capacity, count, "colliders");
    for (const ColliderId id : found->read().colliders(level).*chosen) list.add(to_c(id));
  });
}

surefoot_status surefoot_game_get_marker_state(const surefoot_game* game, uint32_t level,
                                               uint32_t marker, uint32_t* state) {
  return guarded(__func__, [&] {
    const auto found = find(game);
    const Game& now = found->read();
    need_level(now, level);
    need_index(marker, now.level(level).markers.size(), "marker");
    need(state, "state") = (now.is_present(level, marker) ? SUREFOOT_IS_PRESENT : 0) |
                           (now.is_collected(level, marker) ? SUREFOOT_IS_COLLECTED : 0) |
                           (now.is_open(level, marker) ? SUREFOOT_IS_OPEN : 0) |
                           (now.is_pressed(level, marker) ? SUREFOOT_IS_PRESSED : 0);
  });
}

surefoot_status surefoot_game_get_flag(const surefoot_game* game, const char* name, int32_t* on) {
  return guarded(__func__, [&] {
    const auto found = find(game);
    const std::string_view flag = need_text(name, "name");
    if (detail::RulesAccess::data(found->read().rules()).flag_slot(flag) == no_marker) {
      fail(SUREFOOT_NOT_FOUND, "no level names the flag \"" + std::string(flag) + "\"");
    }
    need(on, "on") = flag_to_c(found->read().flag(flag));
  });
}

surefoot_status surefoot_game_get_memory(const surefoot_game* game, double* memory, size_t capacity,
                                         size_t* count) {
  return guarded(__func__, [&] {
    const auto found = find(game);
    ListWriter list(memory, capacity, count, "memory");
    for (const double number : found->read().memory()) list.add(number);
  });
}
