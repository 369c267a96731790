#include "reach/report.hpp"

#include <bit>

namespace surefoot::reach {

std::string_view name(MilestoneKind kind) {
  constexpr std::string_view names[] = {"flag_on", "flag_off", "grant", "crate",
                                        "removal", "logic",    "death"};
  return names[static_cast<std::size_t>(kind)];
}

std::string_view name(Obstacle obstacle) {
  constexpr std::string_view names[] = {"unknown", "walled_in", "shut", "locked"};
  return names[static_cast<std::size_t>(obstacle)];
}

const Press* Route::tightest() const {
  const auto least = std::ranges::min_element(presses, {}, &Press::window);
  return least != presses.end() ? &*least : nullptr;
}

const Target* Report::hardest() const {
  const Target* found = nullptr;
  for (const Target& target : targets) {
    const Press* press = target.route ? target.route->tightest() : nullptr;
    if (press == nullptr) continue;
    if (found == nullptr || press->window() < found->route->tightest()->window()) found = &target;
  }
  return found;
}

namespace detail {
namespace {

/// From the cells of the feet to those of the body.
VisitedCells widened(const Terrain& terrain, const VisitedCells& feet) {
  VisitedCells body;
  for (const auto& [corner, rows] : feet.squares()) {
    const LevelMap& map = terrain.maps[corner.level];
    const double cell = map.tile / VisitedCells::cells_per_tile;
    const std::int64_t beside = cell_of(map.size.x / 2 / cell - 0.01);
    const std::int64_t above = std::max<std::int64_t>(cell_of(map.size.y / cell + 0.5) - 1, 0);
    for (std::int64_t row = 0; row < 64; ++row) {
      for (std::uint64_t bits = rows[row]; bits != 0; bits &= bits - 1) {
        const std::int64_t x = corner.column * 64 + std::countr_zero(bits),
                           y = corner.row * 64 + row;
        for (std::int64_t up = 0; up <= above; ++up) {
          for (std::int64_t across = -beside; across <= beside; ++across)
            body.mark(corner.level, x + across, y - up);
        }
      }
    }
  }
  return body;
}

}  // namespace

std::vector<Target> list_targets(const Terrain& terrain) {
  std::vector<Target> targets;
  std::map<std::string, int> uses;
  for (const Mark& mark : std::span(terrain.marks).first(terrain.target_count)) {
    std::string name = terrain.game->level(mark.level).markers[mark.marker].name;
    if (name.empty()) name = mark.kind == MarkerKind::goal ? "goal" : "pickup";
    ++uses[name];
    targets.push_back({name, mark.kind, mark.level, mark.marker, mark.area});
  }
  std::map<std::string, int> numbers;
  for (Target& target : targets) {
    const std::string shared = target.name;
    if (uses[shared] == 1) continue;
    while (uses.contains(target.name))
      target.name = shared + " " + std::to_string(++numbers[shared]);
  }
  return targets;
}

std::vector<Doubt> list_doubts(const Terrain& terrain, const Report& report, bool left_states_out) {
  const Game& game = *terrain.game;
  const auto name_of = [](const Level& level) {
    return level.name.empty() ? "the level" : level.name;
  };
  const std::string first = name_of(game.level(game.progress().level));
  std::vector<Doubt> doubts;
  if (game.goals().total == 0) {
    doubts.push_back({"no_goal", first + " has no goal, so nothing shows that it can be finished"});
  }
  for (const Level& level : game.setup().levels) {
    if (std::ranges::all_of(level.crates, &Crate::pushable)) continue;
    doubts.push_back(
        {"ignored_objects",
         name_of(level) + " has crates that are not pushable, which the search leaves out"});
  }
  if (terrain.holds_crates_still) {
    doubts.push_back({"crates_held_still", first + " has too many crates or levels for crates to "
                                                   "be pushed, so the search held them still"});
  }
  if (left_states_out) {
    doubts.push_back({"too_many_states",
                      first + " has more combinations of keys, switches and crates than the search "
                              "tried, so it may have missed a way or a soft-lock"});
  }
  const std::shared_ptr<const Logic>& logic = game.setup().logic;
  const bool has_miss =
      std::ranges::any_of(report.targets, [](const Target& target) { return !target.route; });
  if (has_miss && logic && logic->memory_size() > 0 && logic->searched_size() == 0) {
    doubts.push_back({"unsearched_logic",
                      "the logic \"" + std::string(logic->name()) +
                          "\" declares none of its numbers in searched_size, so the search did not "
                          "try to change them"});
  }
  const auto is_missed_in_the_open = [](const Target& target) {
    return !target.route && target.obstacle != Obstacle::walled_in;
  };
  if (report.ending != Ending::ran_dry ||
      std::ranges::none_of(report.targets, is_missed_in_the_open))
    return doubts;
  for (const auto& ability : game.character().motor().moveset().abilities) {
    if (ability->buttons() != 0) continue;
    doubts.push_back({"untried_ability", "the ability \"" + std::string(ability->name()) +
                                             "\" declares no buttons, so the search pressed none "
                                             "for it; declare any that move the character"});
  }
  return doubts;
}

void report_coverage(const SearchContext& context, const std::vector<bool>& trapped,
                     Report& report) {
  const Terrain& terrain = context.terrain;
  const auto& simulators = context.pool.simulators();
  for (Spot spot = 0; spot < terrain.ledges.size(); ++spot) {
    const Ledge& ledge = terrain.ledges[spot];
    if (ledge.platform) continue;
    const bool reached = std::ranges::any_of(
        simulators, [&](const auto& sim) -> bool { return sim->visited_ledges[spot]; });
    // The pieces of a stretch are told apart only if they differ.
    Ground* last = report.ground.empty() ? nullptr : &report.ground.back();
    if (last != nullptr && last->level == ledge.level && last->line.back() == ledge.line.front() &&
        last->reached == reached && last->trap == trapped[spot]) {
      last->line.insert(last->line.end(), ledge.line.begin() + 1, ledge.line.end());
    } else {
      report.ground.push_back({ledge.level, ledge.line, reached, trapped[spot]});
    }
  }

  VisitedCells feet;
  for (const auto& sim : simulators) feet.add(sim->visited_cells);
  const VisitedCells body = widened(terrain, feet);
  report.reached_area.resize(terrain.maps.size());
  for (const auto& [corner, rows] : body.squares()) {
    const double cell = terrain.maps[corner.level].tile / VisitedCells::cells_per_tile;
    for (int row = 0; row < 64; ++row) {
      for (int column = 0; column < 64 && rows[row] >> column != 0;) {
        column += std::countr_zero(rows[row] >> column);
        const int count = std::countr_one(rows[row] >> column);
        const Vec2 first{static_cast<double>(corner.column * 64 + column),
                         static_cast<double>(corner.row * 64 + row)};
        report.reached_area[corner.level].push_back(
            {first * cell, (first + Vec2{1.0 * count, 1}) * cell});
        column += count;
      }
    }
  }
}

}  // namespace detail
}  // namespace surefoot::reach
