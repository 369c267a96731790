#include "reach/lanes.hpp"

#include <limits>

namespace surefoot::reach::detail {
namespace {

// In tiles.
constexpr double turn_spacing = 16;
constexpr double run_up = 6;

constexpr double endless = std::numeric_limits<double>::infinity();

/// Returns false if the lane cannot go on.
bool advance(Simulator& sim, Lane& lane, Spot ledge, Stroke stroke) {
  sim.step(stroke);
  lane.strokes.push_back(stroke);
  for (const Spot spot : sim.touched()) lane.passed.emplace_back(spot, lane.strokes.size());
  if (sim.dead()) lane.passed.emplace_back(sim.course.death(), lane.strokes.size());
  const bool elsewhere = sim.ledge() != no_spot && sim.ledge() != ledge;
  if (elsewhere) lane.passed.emplace_back(sim.ledge(), lane.strokes.size());
  return !sim.over() && !elsewhere;
}

/// Runs from the simulator's present moment, on past the end for as long as a jump is still given.
void run(Simulator& sim, Lane& lane, Spot ledge) {
  const Tuning& tuning = sim.motor().tuning();
  const double grace = tuning.jump.keep_off_ledges ? 0.4 : tuning.jump.coyote_time;
  const auto overrun = static_cast<std::size_t>(sim.course.steps(std::min(grace, 1.0)));
  const bool has_speed = tuning.run.speed > 0 || tuning.run.sprint_speed > 0;
  lane.first = lane.strokes.size();
  lane.moments = {sim.moment()};
  while (has_speed && lane.moments.size() < static_cast<std::size_t>(sim.course.steps(90)) &&
         advance(sim, lane, ledge, {toward(lane.direction) | lane.gait})) {
    const std::size_t index = lane.moments.size();
    lane.moments.push_back(sim.moment());
    if (sim.ledge() == ledge) {
      lane.end.reset();
      lane.blocked = sim.body().motor.contacts.wall == lane.direction;
      if (lane.blocked) lane.end = index;
      if (lane.blocked || (sim.body().position.x - lane.until) * lane.direction > 0) return;
    } else if (!lane.end) {
      lane.end = index;
    } else if (index >= *lane.end + overrun) {
      return;
    }
  }
}

/// Stops at or before this moment of the way out, and runs back.
std::optional<Lane> turn_back(Simulator& sim, const Lane& out, Spot ledge, std::size_t index,
                              double until) {
  for (std::size_t back = 0;; back += 1 + back / 8) {
    const std::size_t stop = index - std::min(back, index);
    sim.load(out.moments[stop]);
    Lane lane{-out.direction, out.gait, true, until};
    lane.strokes.assign(out.strokes.begin(),
                        out.strokes.begin() + static_cast<std::ptrdiff_t>(stop));
    if (sim.ledge() == ledge && come_to_rest(sim, &lane.strokes)) {
      run(sim, lane, ledge);
      return lane;
    }
    if (stop == 0) return {};
  }
}

}  // namespace

std::vector<Lane> lanes_from(Simulator& sim, const Moment& arrival, Spot ledge) {
  sim.load(arrival);
  const double tile = sim.stage().tile;
  const bool moves = static_cast<bool>(sim.course.ledges[ledge].platform);
  std::vector<Buttons> gaits{0};
  if (sim.motor().tuning().run.sprint_speed) gaits.push_back(button::run);

  std::vector<Lane> lanes;
  for (const Buttons gait : gaits) {
    for (const int direction : {1, -1}) {
      Lane out{direction, gait, false, direction * endless};
      sim.load(arrival);
      run(sim, out, ledge);
      // Each lane back covers the ground up to where the one before it is at full speed.
      double last_turn = arrival.body.position.x;
      const std::size_t last = out.end.value_or(out.moments.size() - 1);
      for (std::size_t i = 0; i <= last; ++i) {
        const double x = out.moments[i].body.position.x;
        if (i < last && (moves || std::abs(x - last_turn) < turn_spacing * tile)) continue;
        const bool first_turn = last_turn == arrival.body.position.x;
        const double until =
            first_turn ? -direction * endless : last_turn - direction * run_up * tile;
        if (std::optional<Lane> back = turn_back(sim, out, ledge, i, until))
          lanes.push_back(*std::move(back));
        last_turn = x;
      }
      lanes.push_back(std::move(out));
    }
  }
  return lanes;
}

Lane after_waiting(Simulator& sim, const Lane& lane, Spot ledge, int steps) {
  Lane later{lane.direction, lane.gait, true, lane.until};
  later.strokes.assign(lane.strokes.begin(),
                       lane.strokes.begin() + static_cast<std::ptrdiff_t>(lane.first));
  sim.load(lane.moments[0]);
  for (int i = 0; i < steps; ++i) {
    if (!advance(sim, later, ledge, {})) return later;
  }
  if (sim.ledge() == ledge) run(sim, later, ledge);
  return later;
}

}  // namespace surefoot::reach::detail
