#include "stages.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

namespace surefoot::app {
namespace {

/// The search looks only for goals and pickups, so where there is no goal, a pickup is laid over
/// each checkpoint.
void mark_checkpoints(GameSetup& setup) {
  for (const Level& level : setup.levels) {
    const std::array sides{level.edges.left, level.edges.right, level.edges.top,
                           level.edges.bottom};
    if (std::ranges::count(sides, Edge::goal) > 0) return;
    if (std::ranges::count(level.markers, MarkerKind::goal, &Marker::kind) > 0) return;
    // One more pickup would change when such a door opens.
    if (std::ranges::any_of(level.markers, &Marker::needs_all_pickups)) return;
  }
  for (Level& level : setup.levels) {
    const std::size_t count = level.markers.size();
    for (std::size_t index = 0; index < count; ++index) {
      Marker marker = level.markers[index];
      if (marker.kind != MarkerKind::checkpoint) continue;
      marker.kind = MarkerKind::pickup;
      level.markers.push_back(std::move(marker));
    }
  }
}

void renumber_levels(reach::Route& route, std::uint32_t first) {
  for (reach::Place& place : route.path) place.level += first;
  for (reach::Press& press : route.presses) press.place.level += first;
  for (reach::Milestone& milestone : route.milestones) milestone.place.level += first;
}

std::size_t route_bytes(const reach::Report& report) {
  std::size_t steps = 0;
  for (const reach::Target& target : report.targets)
    steps += target.route ? target.route->path.size() : 0;
  return steps * (sizeof(Input) + sizeof(reach::Place) + sizeof(std::uint32_t));
}

/// Adds a stage's report, whose levels start at `first` among all.
void append_report(reach::Report stage, std::uint32_t first, reach::Report& all) {
  for (reach::SequenceBreak& skip : stage.sequence_breaks) {
    skip.target += all.targets.size();
    renumber_levels(skip.route, first);
    all.sequence_breaks.push_back(std::move(skip));
  }
  for (reach::Target& target : stage.targets) {
    target.level += first;
    if (target.closest) target.closest->level += first;
    if (target.route) renumber_levels(*target.route, first);
    all.targets.push_back(std::move(target));
  }
  for (reach::Ground& ground : stage.ground) {
    ground.level += first;
    all.ground.push_back(std::move(ground));
  }
  for (reach::Trap& trap : stage.traps) {
    trap.level += first;
    renumber_levels(trap.route, first);
    all.traps.push_back(std::move(trap));
  }
  all.reached_area.resize(first);
  all.reached_area.insert(all.reached_area.end(), stage.reached_area.begin(),
                          stage.reached_area.end());
  if (all.ending == reach::Ending::ran_dry) all.ending = stage.ending;
  all.traps_checked = stage.traps_checked && (first == 0 || all.traps_checked);
  all.step_rate = stage.step_rate;
  all.steps += stage.steps;
  all.seconds += stage.seconds;
}

}  // namespace

Result<StagesReport> search_stages(std::vector<std::vector<LoadedLevel>> stages,
                                   const Moveset& moveset, SearchOptions options,
                                   const std::string& file) {
  StagesReport all;
  options.suggests = true;
  std::set<std::string> target_names;
  for (std::vector<LoadedLevel>& stage : stages) {
    const std::string name = stage.front().level.name;
    Result<GameSetup> setup = search_setup(stage, moveset);
    if (!setup) return setup.error();
    mark_checkpoints(*setup);
    const Result<Game> game = Game::make(*std::move(setup));
    if (!game) return at(file, game.error());
    Result<reach::Report> report =
        options.search(*game, stages.size() > 1 ? printable(name) + ": " : "");
    if (!report) return report.error();
    if (options.seconds) options.seconds = std::max(*options.seconds - report->seconds, 0.0);
    options.bytes_used += route_bytes(*report);

    for (reach::Target& target : report->targets) {
      if (target.kind == MarkerKind::pickup &&
          target.marker >= stage[target.level].level.markers.size())
        target.kind = MarkerKind::checkpoint;
      while (!target_names.insert(target.name).second) target.name = name + "/" + target.name;
    }
    all.every_stage_has_a_goal = all.every_stage_has_a_goal && has_goal(*report);
    for (Doubt& doubt : find_doubts(stage, *report)) {
      if (std::ranges::count(all.doubts, doubt) == 0) all.doubts.push_back(std::move(doubt));
    }
    append_report(*std::move(report), static_cast<std::uint32_t>(all.levels.size()), all.report);
    for (LoadedLevel& level : stage) all.levels.push_back(std::move(level));
    all.setups.resize(all.levels.size(), std::make_shared<const GameSetup>(game->setup()));
  }
  return all;
}

}  // namespace surefoot::app
