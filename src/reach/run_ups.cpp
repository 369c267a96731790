#include "reach/run_ups.hpp"

#include <limits>

namespace surefoot::reach::detail {
namespace {

// In tiles.
constexpr double turn_spacing = 16;
constexpr double speeding_up = 6;
/// A run goes this far past its own ledge, where the floor goes on.
constexpr double past_ledge = 10;

constexpr double endless = std::numeric_limits<double>::infinity();

/// Returns false if the run_up cannot go on.
bool advance(Simulator& sim, RunUp& run_up, Spot ledge, StepInput input) {
  const Node before = sim.node();
  sim.step(input);
  run_up.inputs.push_back(input);
  const std::size_t steps = run_up.inputs.size();
  for (const Node node : sim.touched()) run_up.passed.push_back({node, steps, 0});
  if (sim.ledge() == no_spot) return !sim.over();
  if (sim.node() != before) run_up.passed.push_back({sim.node(), steps, sim.world().time_left});
  return sim.floor() == sim.terrain.ledges[ledge].floor;
}

/// Runs from the simulator's present moment, on past the end for as long as a jump is still given.
void run(Simulator& sim, RunUp& run_up, Spot ledge) {
  const Tuning& tuning = sim.motor().tuning();
  const double grace = tuning.jump.keep_off_ledges ? 0.4 : tuning.jump.coyote_time;
  const auto overrun = static_cast<std::size_t>(sim.terrain.steps(std::min(grace, 1.0)));
  const bool has_speed = tuning.run.speed > 0 || tuning.run.sprint_speed > 0;
  run_up.first = run_up.inputs.size();
  run_up.moments = {sim.moment()};
  run_up.is_take_off = {sim.ledge() == ledge};
  const Ledge& own = sim.terrain.ledges[ledge];
  const Rect near = grown(sim.terrain.extent_of(ledge), past_ledge * sim.map().tile);
  while (has_speed && run_up.moments.size() < static_cast<std::size_t>(sim.terrain.steps(90)) &&
         advance(sim, run_up, ledge, {toward(run_up.direction) | run_up.gait})) {
    const std::size_t index = run_up.moments.size();
    run_up.moments.push_back(sim.moment());
    run_up.is_take_off.push_back(sim.ledge() != no_spot ? sim.ledge() == ledge
                                                        : run_up.is_take_off.back());
    if (sim.floor() == own.floor) {
      run_up.end.reset();
      const CharacterState& body = sim.body();
      const bool pushes = sim.terrain.pushes_crates && body.position.x != body.previous.x &&
                          body.motor.contacts.ground_velocity == Vec2{};
      run_up.blocked = body.motor.contacts.wall == run_up.direction && !pushes;
      if (!run_up.blocked && !contains(near, body.position)) return;
      if (run_up.blocked) run_up.end = index;
      if (run_up.blocked || (sim.body().position.x - run_up.until) * run_up.direction > 0) return;
    } else if (!run_up.end) {
      run_up.end = index;
    } else if (index >= *run_up.end + overrun) {
      return;
    }
  }
}

/// Stops at or before this moment of the way out, and runs back. It stops short of a goal, because
/// nothing that follows the goal counts as a soft-lock.
std::optional<RunUp> turn_back(Simulator& sim, const RunUp& out, Spot ledge, std::size_t index,
                               double until) {
  for (std::size_t back = 0;; back += 1 + back / 8) {
    const std::size_t stop = index - std::min(back, index);
    sim.load(out.moments[stop]);
    RunUp run_up{-out.direction, out.gait, true, until};
    run_up.inputs.assign(out.inputs.begin(),
                         out.inputs.begin() + static_cast<std::ptrdiff_t>(stop));
    if (sim.floor() == sim.terrain.ledges[ledge].floor && come_to_rest(sim, &run_up.inputs) &&
        (stop == 0 || sim.world().has_finished == out.moments[0].world.has_finished)) {
      run(sim, run_up, ledge);
      return run_up;
    }
    if (stop == 0) return {};
  }
}

}  // namespace

std::vector<RunUp> run_ups_from(Simulator& sim, const Moment& arrival, Spot ledge) {
  sim.load(arrival);
  const double tile = sim.map().tile;
  const bool moves = static_cast<bool>(sim.terrain.ledges[ledge].platform);
  std::vector<Buttons> gaits{0};
  if (sim.motor().tuning().run.sprint_speed) gaits.push_back(button::run);

  std::vector<RunUp> run_ups;
  for (const Buttons gait : gaits) {
    for (const int direction : {1, -1}) {
      RunUp out{direction, gait, false, direction * endless};
      sim.load(arrival);
      run(sim, out, ledge);
      // Each run_up back covers the ground up to where the one before it is at full speed.
      double last_turn = arrival.body.position.x;
      const std::size_t last = out.end.value_or(out.moments.size() - 1);
      for (std::size_t i = 0; i <= last; ++i) {
        const double x = out.moments[i].body.position.x;
        if (i < last && (moves || std::abs(x - last_turn) < turn_spacing * tile)) continue;
        const bool first_turn = last_turn == arrival.body.position.x;
        const double until =
            first_turn ? -direction * endless : last_turn - direction * speeding_up * tile;
        if (std::optional<RunUp> back = turn_back(sim, out, ledge, i, until))
          run_ups.push_back(*std::move(back));
        last_turn = x;
      }
      run_ups.push_back(std::move(out));
    }
  }
  return run_ups;
}

Rect walked_area(const Terrain& terrain, std::span<const RunUp> run_ups, Spot ledge) {
  const LevelMap& map = terrain.maps[terrain.level_of(ledge)];
  if (terrain.ledges[ledge].platform) return grown(terrain.extent_of(ledge), map.size.x);
  const Vec2 start = run_ups[0].moments[0].body.position;
  Rect walked{start, start};
  for (const RunUp& run_up : run_ups) {
    for (const Moment& moment : run_up.moments) {
      if (moment.body.motor.contacts.ground) walked = joined(walked, moment.body.position);
    }
  }
  return walked;
}

RunUp after_waiting(Simulator& sim, const RunUp& run_up, Spot ledge, int steps) {
  RunUp later{run_up.direction, run_up.gait, true, run_up.until};
  later.inputs.assign(run_up.inputs.begin(),
                      run_up.inputs.begin() + static_cast<std::ptrdiff_t>(run_up.first));
  sim.load(run_up.moments[0]);
  for (int i = 0; i < steps; ++i) {
    if (!advance(sim, later, ledge, {})) return later;
  }
  if (sim.floor() == sim.terrain.ledges[ledge].floor) run(sim, later, ledge);
  return later;
}

}  // namespace surefoot::reach::detail
