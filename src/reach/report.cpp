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
Trail widened(const Course& course, const Trail& feet) {
  Trail body;
  for (const auto& [corner, rows] : feet.squares()) {
    const Stage& stage = course.stages[corner.level];
    const double cell = stage.tile / Trail::cells_per_tile;
    const std::int64_t beside = cell_of(stage.size.x / 2 / cell - 0.01);
    const std::int64_t above = std::max<std::int64_t>(cell_of(stage.size.y / cell + 0.5) - 1, 0);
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

std::vector<Target> list_targets(const Course& course) {
  std::vector<Target> targets;
  std::map<std::string, int> uses;
  for (const Mark& mark : course.marks) {
    std::string name = course.game->level(mark.level).markers[mark.marker].name;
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

std::optional<Route> record_route(const Course& course, const Way& way, const Mark* target) {
  Game game = *course.game;
  Route route{start_recording(game)};
  const auto place = [&] { return Place{game.progress().level, game.character().position()}; };
  const auto collected = [&] {
    return target != nullptr && game.is_collected(target->level, target->marker);
  };
  route.path.push_back(place());
  std::vector<Input> inputs(game.player_count());
  for (std::size_t i = 0; i < way.strokes.size() && !collected(); ++i) {
    inputs[0] = way.strokes[i].input();
    record_step(route.recording, game, inputs);
    route.path.push_back(place());
    route.uses_stick = route.uses_stick || way.strokes[i].lean != 0;
  }
  if ((target != nullptr && !collected()) || !verify(route.recording)) return {};
  for (const Window& window : way.windows) {
    if (window.step >= route.recording.steps()) break;
    route.presses.push_back({window.step, window.button, route.path[window.step], window.early,
                             window.late, window.size() >= course.steps(ample_seconds)});
  }
  return route;
}

void report_coverage(const Expedition& expedition, const std::vector<bool>& trapped,
                     Report& report) {
  const Course& course = expedition.course;
  const auto& simulators = expedition.crew.simulators();
  for (Spot spot = 0; spot < course.ledges.size(); ++spot) {
    const Ledge& ledge = course.ledges[spot];
    if (ledge.platform) continue;
    const bool reached = std::ranges::any_of(
        simulators, [&](const auto& sim) -> bool { return sim->trodden[spot]; });
    report.ground.push_back({ledge.level, ledge.line, reached, trapped[spot]});
  }

  Trail feet;
  for (const auto& sim : simulators) feet.add(sim->trail);
  const Trail body = widened(course, feet);
  report.reached_area.resize(course.stages.size());
  for (const auto& [corner, rows] : body.squares()) {
    const double cell = course.stages[corner.level].tile / Trail::cells_per_tile;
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
