#include "reach/trials.hpp"

#include <algorithm>
#include <cmath>
#include <ctime>

#include "reach/locked_levels.hpp"
#include "surefoot/character/measure.hpp"
#include "surefoot/reach/navigation.hpp"

namespace surefoot::reach_test {
namespace {

double processor_seconds() {
  return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// Plays the recording's inputs in a new game, trusting nothing else in it.
bool collects(const Level& level, const Tuning& tuning, const reach::Target& target) {
  Game game = *Game::make(level, tuning);
  for (const Input& input : target.route->recording.inputs) game.step(input);
  return game.is_collected(0, target.marker) && verify(target.route->recording);
}

std::string judge_limit(const Level& level, const Tuning& tuning, double excess) {
  const reach::Report report = *reach::check(level, tuning, {.traps = false, .suggestions = false});
  const reach::Target& goal = report.targets[0];
  if (excess > 0) return goal.route ? "reached beyond the limit" : "";
  if (!goal.route) return "not found, by " + std::to_string(goal.distance);
  return collects(level, tuning, goal) ? "" : "the recording does not reach the goal";
}

enum class Pit : std::uint8_t { shallow, spiked, bottomless, stairs, deep, flooded, shelved };

/// Returns its depth. Only the last three kinds are traps.
double add_pit(Level& level, Pit pit, double left, double width, double limit, Dice& dice) {
  const double depth = pit == Pit::shallow
                           ? limit - dice.real(0.2, 1)
                           : limit + dice.real(0.2, 2) + (pit >= Pit::flooded ? 4 : 0);
  if (pit != Pit::bottomless) add_box(level, {{left, depth}, {left + width, depth + 1}});
  if (pit == Pit::spiked) add_box(level, {{left, depth - 0.5}, {left + 1, depth}}, Kind::hazard);
  if (pit == Pit::flooded) add_box(level, {{left, depth - 3}, {left + width, depth}}, Kind::water);
  for (int i = 1; pit == Pit::stairs && 2 * i < depth; ++i) {
    add_box(level, {{left, depth - 2 * i}, {left + 1.5, depth - 2 * i + 0.2}}, Kind::one_way);
  }
  if (pit == Pit::shelved) add_box(level, {{left, depth - 2}, {left + 1, depth}});
  return depth;
}

}  // namespace

Level gap_level(double width, double run_up) {
  Level level{.spawn = {1 - run_up, 0}};
  add_box(level, {{-run_up, 0}, {0, 2}});
  add_box(level, {{width, 0}, {width + 8, 2}});
  level.markers.push_back({MarkerKind::goal, "goal", {{width + 7, -1}, {width + 8, 0}}});
  return level;
}

Level wall_level(double height, double run_up) {
  Level level{.spawn = {1 - run_up, 0}};
  add_box(level, {{-run_up, 0}, {0, 2}});
  add_box(level, {{0, -height}, {6, 2}});
  level.markers.push_back({MarkerKind::goal, "goal", {{3, -height - 1}, {4, -height}}});
  return level;
}

std::string measured_trial(const std::string& preset, bool gap, double excess, std::uint32_t seed) {
  const Tuning tuning = without_wall_moves(tuning_called(preset));
  const Measurements moves = *measure(tuning);
  const double run_up = Dice(seed).real(25, 35);
  const Level level = gap ? gap_level(moves.widest_gap.size + excess, run_up)
                          : wall_level(moves.highest_ledge.size + excess, run_up / 3);
  return judge_limit(level, tuning, excess);
}

std::string limit_trial(std::uint32_t seed) {
  Dice dice(seed);
  Tuning tuning;
  tuning.run.speed = dice.real(5, 9);
  tuning.fall.gravity = dice.real(30, 70);
  tuning.jump.height = dice.real(2, 4.5);
  tuning.jump.coyote_time = dice.whole(0, 6) / tuning.step_rate;
  tuning.air_jump.count = dice.whole(0, 2);
  const double jumps = 1 + tuning.air_jump.count;
  const double side = seed % 2 == 0 ? -1 : 1;
  if (seed % 4 >= 2) {
    const double excess = 0.15 * side;
    return judge_limit(wall_level(jumps * *tuning.jump.height + excess), tuning, excess);
  }
  // The flight is longest if all its jumps last as long, and together make up for the coyote fall.
  const double gravity = *tuning.fall.gravity;
  const double launch = std::sqrt(2 * gravity * *tuning.jump.height);
  const double late = tuning.jump.coyote_time;
  const double fallen = gravity * late * late / 2;
  const double each =
      (launch + std::sqrt(launch * launch - 2 * gravity * fallen / jumps)) / gravity;
  const double widest = tuning.run.speed * (late + jumps * each) + tuning.body.width;
  // Time passes in whole steps, so the equations may be off by two steps of running.
  const double excess = 0.3 * side;
  return judge_limit(gap_level(widest + excess, dice.real(8, 12)), tuning, excess);
}

std::string lock_trial(std::uint32_t seed) {
  const bool finishable = seed % 2 == 0;
  const LockedLevel made = locked_level(seed / 2, finishable);
  const reach::Report report = *reach::check(made.level, made.tuning, {.suggestions = false});
  const reach::Target& goal = report.targets.back();
  if (!finishable) return goal.route ? "reached, although a lock cannot be passed" : "";
  if (!goal.route) return "not found: " + goal.explanation;
  if (!collects(made.level, made.tuning, goal)) return "the recording does not reach the goal";
  for (const std::string& name : made.needed) {
    if (std::ranges::count(goal.route->milestones, name, &reach::Milestone::name) == 0)
      return "the order leaves out " + name;
  }
  if (!report.sequence_breaks.empty()) return "a break of " + report.sequence_breaks[0].name;
  if (!report.traps_checked || !report.doubts.empty()) return "the search was not complete";
  return report.traps.empty() ? "" : "a trap at " + std::to_string(report.traps[0].area.min.x);
}

std::string soft_lock_trial(std::uint32_t seed) {
  const SoftLockedLevel made = soft_locked_level(seed);
  const reach::Report report = *reach::check(made.level, made.tuning, {.suggestions = false});
  if (!report.targets.back().route) return "not found: " + report.targets.back().explanation;
  if (std::ranges::count(report.traps, true, &reach::Trap::soft_lock) == 0) return "no soft-lock";
  for (const reach::Trap& trap : report.traps) {
    Game game = *Game::make(made.level, made.tuning);
    for (const Input& input : trap.route.recording.inputs) game.step(input);
    if (!made.is_stuck(game)) return "a false one at " + std::to_string(trap.area.min.x);
  }
  return "";
}

std::string solved_trial(std::uint32_t seed) {
  const std::vector<std::string> names{"plain",  "nimble", "lantern",       "climber",
                                       "runner", "glider", "glider-shipped"};
  const std::string& name = names[seed % names.size()];
  const Tuning tuning = tuning_called(name);
  const Level level = solved_level(seed, tuning, seed % 4 == 0).level;
  const reach::Report report = *reach::check(level, tuning, {.targets_only = true});
  if (!report.targets[0].route) return "not found with " + name;
  return collects(level, tuning, report.targets[0]) ? "" : "the recording does not reach the goal";
}

std::string trap_trial(std::uint32_t seed) {
  const std::vector<std::string> names{"plain", "lantern", "runner", "nimble", "climber"};
  const Tuning tuning = without_wall_moves(tuning_called(names[seed % names.size()]));
  const double limit = measure(tuning)->highest_ledge.size;
  Dice dice(seed);
  Level level{.spawn = {2, 0}};
  add_box(level, {{-1, -30}, {0, 1}});
  std::vector<Vec2> planted;
  double x = 0;
  for (int i = 0; i < 4; ++i) {
    const double bank = dice.real(4, 6), width = dice.real(3, 4);
    const auto pit =
        static_cast<Pit>(seed % 2 == 0 ? dice.whole(0, 3) : dice.whole(i == 2 ? 4 : 0, 6));
    add_box(level, {{x, 0}, {x + bank, 20}});
    const double depth = add_pit(level, pit, x + bank, width, limit, dice);
    if (pit >= Pit::deep) planted.push_back({x + bank + width / 2, depth});
    x += bank + width;
  }
  add_box(level, {{x, 0}, {x + 5, 20}});
  add_box(level, {{x + 5, -30}, {x + 6, 1}});
  level.markers.push_back({MarkerKind::goal, "goal", {{x + 4, -1}, {x + 5, 0}}});

  const reach::Report report = *reach::check(level, tuning);
  if (!report.traps_checked) return "traps were not checked";
  if (report.traps.size() != planted.size())
    return std::to_string(report.traps.size()) + " traps for " + std::to_string(planted.size());
  for (const Vec2 pit : planted) {
    const auto is_it = [&](const reach::Trap& trap) {
      const Vec2 end = trap.route.path.back().at;
      return trap.area.min.x < pit.x && pit.x < trap.area.max.x && std::abs(end.x - pit.x) < 2 &&
             end.y > 0;
    };
    if (std::ranges::none_of(report.traps, is_it)) return "no trap at " + std::to_string(pit.x);
  }
  return "";
}

std::string window_trial(std::uint32_t seed) {
  Dice dice(seed);
  Tuning tuning = tuning_called(seed % 2 == 0 ? "plain" : "lantern");
  tuning.dash.speed = 0;
  tuning.jump.coyote_time = dice.chance(0.5) ? 0 : dice.real(0.03, 0.15);
  const Level level =
      gap_level(measure(tuning)->widest_gap.size - dice.real(0.3, 2), dice.real(8, 12));
  const reach::Report report = *reach::check(level, tuning, {.traps = false});
  if (!report.targets[0].route || report.targets[0].route->presses.size() != 1)
    return "no route of one jump";
  const reach::Route& route = *report.targets[0].route;
  const reach::Press& press = route.presses[0];

  // The route's own approach, cut short or drawn out, and then right and jump held to the end.
  const auto works = [&](std::size_t jump) {
    Game game = *Game::make(level, tuning);
    for (std::size_t step = 0; step < jump + 200; ++step) {
      const Input approach = route.recording.inputs[std::min(step, press.step - 1)];
      if (game.step(step < jump ? approach : Input{.held = button::right | button::jump})
              .has(EventType::death))
        break;
    }
    return game.goals().collected > 0;
  };
  int early = 0;
  int late = 0;
  while (early < 60 && works(press.step - early - 1)) ++early;
  while (late < 60 && works(press.step + late + 1)) ++late;
  const bool same =
      press.ample ? early + 1 + late >= 60 : early == press.early && late == press.late;
  return same && works(press.step) ? ""
                                   : "a window of " + std::to_string(press.window()) + " for " +
                                         std::to_string(early + 1 + late);
}

BotResults bot_trial(const std::string& preset, std::uint32_t seed, int width, int height, int bots,
                     bool pushed) {
  const Tuning tuning = tuning_called(preset);
  Level level = cavern(seed, width, height);
  level.markers.clear();
  const Game start = *Game::make(level, tuning);
  std::vector<reach::Ground> ground = reach::check(start)->ground;
  std::erase_if(ground, [](const reach::Ground& each) { return !each.reached; });

  BotResults results;
  double began = processor_seconds();
  const reach::NavGraph graph =
      *reach::NavGraph::build(start.world(0), start.character().motor(), bounds(level));
  results.graph_seconds = processor_seconds() - began;
  Dice dice(seed);
  double steps = 0;
  for (int bot = 0; bot < bots; ++bot) {
    const std::vector<Vec2>& line = ground[dice.whole(0, static_cast<int>(ground.size()) - 1)].line;
    const Vec2 point =
        line[0] + (line[std::min<std::size_t>(1, line.size() - 1)] - line[0]) * dice.real(0.1, 0.9);
    const int push_at = dice.whole(10, 120);
    const command::Knockback push{{dice.real(-15, 15), dice.real(-12, 0)}, 0.25};
    Game game = start;
    reach::Pilot pilot(graph);
    pilot.go_to(point);
    for (int step = 0; step < 90 * game.step_rate(); ++step, ++steps) {
      if (pushed && step == push_at) static_cast<void>(game.apply(command::ToPlayer{0, push}));
      began = processor_seconds();
      const Input input = pilot.next(game.world(0), game.character());
      const double taken = processor_seconds() - began;
      results.mean_step_seconds += taken;
      results.worst_step_seconds = std::max(results.worst_step_seconds, taken);
      game.step(input);
      if (pilot.status() == reach::PilotStatus::arrived && step > push_at) break;
    }
    const Vec2 off = game.character().position() - point;
    if (pilot.status() == reach::PilotStatus::arrived && std::abs(off.x) < 0.4 &&
        std::abs(off.y) < 0.4) {
      ++results.arrived;
    } else {
      results.failures.push_back("bound for " + std::to_string(point.x) + ", " +
                                 std::to_string(point.y) + ", off by " + std::to_string(off.x) +
                                 ", " + std::to_string(off.y));
    }
  }
  results.mean_step_seconds /= steps;
  return results;
}

}  // namespace surefoot::reach_test
