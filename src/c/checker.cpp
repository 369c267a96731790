#include <vector>

#include "c/conversions.hpp"
#include "c/handles.hpp"
#include "c/search.hpp"
#include "surefoot/reach/check.hpp"

using namespace surefoot;
using namespace surefoot::c;

/// Routes are numbered through the targets, then the traps, then the sequence breaks.
struct surefoot_report final : Object {
  static constexpr const char* noun = "report";
  reach::Report value;
  GameSetup setup;  ///< The routes' recordings leave it out.

  std::size_t first_trap_route() const { return value.targets.size(); }
  std::size_t first_break_route() const { return first_trap_route() + value.traps.size(); }

  const reach::Route& route(int32_t number) const {
    const auto index = static_cast<std::size_t>(number);
    if (number >= 0 && index < first_trap_route()) {
      if (const auto& found = value.targets[index].route) return *found;
    } else if (number >= 0 && index < first_break_route()) {
      return value.traps[index - first_trap_route()].route;
    } else if (number >= 0 && index - first_break_route() < value.sequence_breaks.size()) {
      return value.sequence_breaks[index - first_break_route()].route;
    }
    fail(SUREFOOT_NOT_FOUND, "there is no route " + std::to_string(number));
  }
};

namespace {

static_assert(same(SUREFOOT_ENDING_OUT_OF_TIME, reach::Ending::out_of_time) &&
              same(SUREFOOT_ENDING_OUT_OF_MEMORY, reach::Ending::out_of_memory) &&
              same(SUREFOOT_ENDING_CANCELLED, reach::Ending::cancelled));
static_assert(same(SUREFOOT_OBSTACLE_WALLED_IN, reach::Obstacle::walled_in) &&
              same(SUREFOOT_OBSTACLE_SHUT, reach::Obstacle::shut) &&
              same(SUREFOOT_OBSTACLE_LOCKED, reach::Obstacle::locked));
static_assert(same(SUREFOOT_MILESTONE_FLAG_OFF, reach::MilestoneKind::flag_off) &&
              same(SUREFOOT_MILESTONE_GRANT, reach::MilestoneKind::grant) &&
              same(SUREFOOT_MILESTONE_CRATE, reach::MilestoneKind::crate) &&
              same(SUREFOOT_MILESTONE_REMOVAL, reach::MilestoneKind::removal) &&
              same(SUREFOOT_MILESTONE_LOGIC, reach::MilestoneKind::logic) &&
              same(SUREFOOT_MILESTONE_DEATH, reach::MilestoneKind::death));

surefoot_check_options default_check_options() {
  const reach::CheckOptions own;
  auto options = blank<surefoot_check_options>();
  options.resolution = own.resolution;
  options.traps = flag_to_c(own.traps);
  options.targets_only = flag_to_c(own.targets_only);
  options.suggestions = flag_to_c(own.suggestions);
  return options;
}

}  // namespace

surefoot_status surefoot_check_options_defaults(surefoot_check_options* options,
                                                size_t struct_size) {
  return give_defaults(__func__, options, struct_size, default_check_options());
}

surefoot_status surefoot_check(const surefoot_game* game, const surefoot_check_options* options,
                               surefoot_report** report) {
  return guarded(__func__, [&] {
    need(report, "the place for the new handle");
    const surefoot_check_options given =
        options != nullptr ? need_sized(options, "options") : default_check_options();
    SearchBudget budget(given.budget);
    // This is a copy, so that the progress callback may change the original.
    const Game played = find(game)->read();
    const GameSetup& setup = played.setup();
    for (const Moveset& player : setup.players) budget.watch(player);
    for (const CharacterSetup& other : setup.characters) budget.watch(other.moveset);
    if (setup.logic) budget.watch(*setup.logic);

    reach::CheckOptions chosen;
    chosen.budget = budget.value();
    chosen.resolution = given.resolution;
    chosen.traps = given.traps != 0;
    chosen.targets_only = given.targets_only != 0;
    chosen.suggestions = given.suggestions != 0;
    chosen.omit_setups = true;
    if (given.earlier != nullptr) chosen.known_moves = find(given.earlier)->value.known_moves;
    const auto made = std::make_shared<surefoot_report>();
    made->value = take(reach::check(played, chosen));
    made->setup = setup;
    budget.check_callbacks();
    hand_out(report, made);
  });
}

surefoot_status surefoot_report_get_info(const surefoot_report* report,
                                         surefoot_report_info* info) {
  return guarded(__func__, [&] {
    const auto found = find(report);
    const reach::Report& own = found->value;
    need_sized(info, "info") = {.struct_size = sizeof *info,
                                .ending = static_cast<int32_t>(own.ending),
                                .target_count = own.targets.size(),
                                .trap_count = own.traps.size(),
                                .sequence_break_count = own.sequence_breaks.size(),
                                .doubt_count = own.doubts.size(),
                                .traps_checked = flag_to_c(own.traps_checked),
                                .seconds = own.seconds};
  });
}

surefoot_status surefoot_report_get_target(const surefoot_report* report, size_t index,
                                           surefoot_target* target) {
  return guarded(__func__, [&] {
    const auto found = find(report);
    const reach::Target& own = need_item(found->value.targets, index, "target");
    need_sized(target, "target") = {
        .struct_size = sizeof *target,
        .name = own.name.c_str(),
        .kind = static_cast<int32_t>(own.kind),
        .level = own.level,
        .marker = own.marker,
        .area = to_c(own.area),
        .route = own.route ? static_cast<int32_t>(index) : -1,
        .explanation = own.explanation.c_str(),
        .obstacle = static_cast<int32_t>(own.obstacle),
        .flag = own.flag.c_str(),
        .closest = to_c(own.closest ? own.closest->at : Vec2{}),
        .distance = own.closest ? own.distance : unset,
        .suggested_setting = own.suggestion ? own.suggestion->setting.c_str() : "",
        .suggested_value = own.suggestion ? own.suggestion->value : unset};
  });
}

surefoot_status surefoot_report_get_trap(const surefoot_report* report, size_t index,
                                         surefoot_trap* trap) {
  return guarded(__func__, [&] {
    const auto found = find(report);
    const reach::Trap& own = need_item(found->value.traps, index, "trap");
    need_sized(trap, "trap") = {sizeof *trap, own.level, to_c(own.area), flag_to_c(own.soft_lock),
                                static_cast<int32_t>(found->first_trap_route() + index)};
  });
}

surefoot_status surefoot_report_get_sequence_break(const surefoot_report* report, size_t index,
                                                   surefoot_sequence_break* sequence_break) {
  return guarded(__func__, [&] {
    const auto found = find(report);
    const reach::SequenceBreak& own =
        need_item(found->value.sequence_breaks, index, "sequence break");
    need_sized(sequence_break, "sequence_break") = {
        sizeof *sequence_break, static_cast<int32_t>(own.kind), own.name.c_str(), own.target,
        static_cast<int32_t>(found->first_break_route() + index)};
  });
}

surefoot_status surefoot_report_get_doubt(const surefoot_report* report, size_t index,
                                          const char** kind, const char** text) {
  return guarded(__func__, [&] {
    const auto found = find(report);
    const reach::Doubt& own = need_item(found->value.doubts, index, "doubt");
    need(kind, "kind") = own.kind.c_str();
    need(text, "text") = own.text.c_str();
  });
}

surefoot_status surefoot_report_get_reached_area(const surefoot_report* report, uint32_t level,
                                                 surefoot_rect* boxes, size_t capacity,
                                                 size_t* count) {
  return guarded(__func__, [&] {
    const auto found = find(report);
    const std::vector<Rect>& area = need_item(found->value.reached_area, level, "level");
    ListWriter list(boxes, capacity, count, "boxes");
    for (const Rect& box : area) list.add(to_c(box));
  });
}

surefoot_status surefoot_report_get_milestones(const surefoot_report* report, int32_t route,
                                               surefoot_milestone* milestones, size_t capacity,
                                               size_t* count) {
  return guarded(__func__, [&] {
    const auto found = find(report);
    ListWriter list(milestones, capacity, count, "milestones");
    for (const reach::Milestone& own : found->route(route).milestones) {
      list.add({sizeof(surefoot_milestone), static_cast<int32_t>(own.kind), own.name.c_str(),
                own.text.c_str(), own.step, own.place.level, to_c(own.place.at)});
    }
  });
}

surefoot_status surefoot_report_get_presses(const surefoot_report* report, int32_t route,
                                            surefoot_press* presses, size_t capacity,
                                            size_t* count) {
  return guarded(__func__, [&] {
    const auto found = find(report);
    ListWriter list(presses, capacity, count, "presses");
    for (const reach::Press& own : found->route(route).presses) {
      list.add({sizeof(surefoot_press), own.button, own.step, own.place.level, to_c(own.place.at),
                own.early, own.late, flag_to_c(own.ample)});
    }
  });
}

surefoot_status surefoot_report_get_path(const surefoot_report* report, int32_t route,
                                         uint32_t level, surefoot_vec2* path, size_t capacity,
                                         size_t* count) {
  return guarded(__func__, [&] {
    const auto found = find(report);
    need_index(level, found->setup.levels.size(), "level");
    ListWriter list(path, capacity, count, "path");
    for (const reach::Place& place : found->route(route).path) {
      if (place.level == level) list.add(to_c(place.at));
    }
  });
}

surefoot_status surefoot_report_copy_recording(const surefoot_report* report, int32_t route,
                                               surefoot_recording** recording) {
  return guarded(__func__, [&] {
    const auto found = find(report);
    const auto made = std::make_shared<surefoot_recording>(found->route(route).recording);
    made->value.setup = found->setup;
    hand_out(recording, made);
  });
}

surefoot_status surefoot_report_compare(const surefoot_report* before, const surefoot_report* after,
                                        surefoot_change* changes, size_t capacity, size_t* count) {
  return guarded(__func__, [&] {
    const reach::Comparison found = take(reach::compare(find(before)->value, find(after)->value));
    ListWriter list(changes, capacity, count, "changes");
    const auto add_indices = [&](int32_t kind, const std::vector<std::size_t>& indices) {
      for (const std::size_t index : indices)
        list.add({sizeof(surefoot_change), kind, index, 0, 0});
    };
    const auto add_windows = [&](int32_t kind, const auto& windows) {
      for (const reach::Comparison::WindowChange& each : windows) {
        list.add({sizeof(surefoot_change), kind, each.target, each.before.value_or(0),
                  each.after.value_or(0)});
      }
    };
    add_indices(SUREFOOT_CHANGE_LOST, found.lost);
    add_indices(SUREFOOT_CHANGE_GAINED, found.gained);
    add_windows(SUREFOOT_CHANGE_SHRUNK, found.shrunk);
    add_windows(SUREFOOT_CHANGE_GROWN, found.grown);
    add_indices(SUREFOOT_CHANGE_NEW_TRAP, found.new_traps);
  });
}
