#include "reach/stretch.hpp"

#include "reach/manoeuvres.hpp"

namespace surefoot::reach::detail {
namespace {

struct Miss {
  Approach approach{};
  std::size_t steps = 0;  ///< To the closest approach.
  bool arrived = false;
};

Miss miss(Simulator& sim, const Moment& from, std::span<const Stroke> strokes, Spot spot) {
  const Course& course = sim.course;
  const std::uint32_t level = course.level_of(spot);
  Miss result;
  FlightWatch watch;
  sim.load(from);
  for (std::size_t steps = 1;; ++steps) {
    sim.step(strokes[std::min(steps, strokes.size()) - 1]);
    const CharacterState& body = sim.body();
    result.arrived = std::ranges::count(sim.touched(), spot) > 0;
    if (!result.arrived && sim.over()) return result;
    const double away = sim.level() != level
                            ? result.approach.distance
                            : course.distance_to(spot, body.position, body.size, sim.step_number());
    if (away < result.approach.distance)
      result.approach = {away, {level, body.position}}, result.steps = steps;
    if (result.arrived || sim.ledge() == spot) {
      result.arrived = result.arrived || come_to_rest(sim);
      result.steps = steps;
      return result;
    }
    const bool receding = away > result.approach.distance + 4 * sim.stage().tile;
    if (steps >= strokes.size() && (receding || watch.ended(sim))) return result;
  }
}

class StuntPlayer {
 public:
  StuntPlayer(Simulator& sim, Spot ledge, std::uint32_t source, Stunts& out)
      : sim_(sim), ledge_(ledge), source_(source), out_(out) {}

  void climb(const Lane& lane, const MeasuredLimit& limit) {
    fly(lane, lane.moments.size() - 1, lane.strokes, limit);
  }

  void leap(const Lane& lane, const MeasuredLimit& limit) {
    const auto holds_on = [&] {
      for (std::size_t i = 0; i < limit.run_up; ++i)
        sim_.step(facing({limit.inputs[i]}, lane.direction));
      return sim_.ledge() == ledge_;
    };
    std::size_t steps = *lane.end;
    do {
      if (steps-- == 0) return;
      sim_.load(lane.moments[steps]);
    } while (!holds_on());
    Strokes run_up = lane.strokes;
    fit(run_up, lane.first + steps);
    fly(lane, steps, run_up, limit);

    // One more step, at the start, with the stick leant just enough to use up the last of the
    // ground.
    run_up.insert(run_up.begin() + static_cast<std::ptrdiff_t>(lane.first), {lane.gait});
    float low = 0, high = 1;
    for (int i = 0; i < 10; ++i) {
      const float lean = (low + high) / 2;
      run_up[lane.first].lean = lean * static_cast<float>(lane.direction);
      sim_.load(lane.moments[0]);
      play(sim_, std::span(run_up).subspan(lane.first));
      (holds_on() ? low : high) = lean;
    }
    run_up[lane.first].lean = low * static_cast<float>(lane.direction);
    if (low > 0) fly(lane, steps + 1, run_up, limit);
  }

 private:
  /// The stunt starts after this many steps of the run.
  void fly(const Lane& lane, std::size_t steps, Strokes strokes, const MeasuredLimit& limit) {
    const std::size_t run_up = lane.first + steps;
    strokes.resize(run_up);
    for (const Buttons held : limit.inputs) strokes.push_back(facing({held}, lane.direction));
    const auto shared = std::make_shared<const Strokes>(strokes);
    sim_.load(lane.moments[0]);
    play(sim_, std::span(strokes).subspan(lane.first, steps));
    FlightWatch watch;
    for (std::size_t i = run_up;; ++i) {
      sim_.step(strokes[std::min(i, strokes.size() - 1)]);
      for (const Spot spot : sim_.touched()) out_.legs.push_back({spot, strokes, run_up});
      if (sim_.over()) return;
      if (sim_.ledge() != no_spot && sim_.ledge() != ledge_) {
        out_.legs.push_back({sim_.ledge(), strokes, run_up});
        return;
      }
      if (i + 1 >= strokes.size()) {
        if (watch.ended(sim_)) return;
      } else if (i % 4 == 0 && sim_.playing()) {
        out_.seeds.push_back({sim_.moment(), source_, ledge_, shared, i + 1, run_up});
      }
    }
  }

  Simulator& sim_;
  Spot ledge_;
  std::uint32_t source_;
  Stunts& out_;
};

}  // namespace

bool stretch(Simulator& sim, const Moment& from, Leg& leg, std::uint64_t steps, Approach& closest) {
  if (leg.strokes.empty()) leg.strokes.push_back({});
  const std::uint64_t last_step = sim.steps_run + steps;
  // The take-off may move too.
  leg.run_up -= std::min(leg.run_up, static_cast<std::size_t>(sim.course.steps(0.3)));
  sim.load(from);
  play(sim, std::span(leg.strokes).first(leg.run_up));
  const Moment start = sim.moment();
  const double gain = sim.stage().tile / 200;
  Strokes tail(leg.strokes.begin() + static_cast<std::ptrdiff_t>(leg.run_up), leg.strokes.end());
  Miss best = miss(sim, start, tail, leg.spot);
  for (bool nearer = best.steps > 0; nearer && !best.arrived;) {
    nearer = false;
    fit(tail, best.steps);
    const Strokes base = tail;
    vary(sim, base, 0, true, [&](const Strokes& other) {
      const Miss tried = miss(sim, start, other, leg.spot);
      if (tried.arrived || tried.approach.distance < best.approach.distance - gain) {
        best = tried;
        tail = other;
        nearer = sim.steps_run < last_step;
      }
      return best.arrived || sim.steps_run >= last_step;
    });
    nearer = nearer && sim.steps_run < last_step;
  }
  if (best.approach.distance < closest.distance) closest = best.approach;
  leg.strokes.resize(leg.run_up);
  leg.strokes.insert(leg.strokes.end(), tail.begin(), tail.end());
  return best.arrived;
}

Stunts play_stunts(Simulator& sim, const Moment& arrival, Spot ledge, std::uint32_t source,
                   const Measurements& limits) {
  Stunts stunts;
  StuntPlayer player(sim, ledge, source, stunts);
  const std::vector<Lane> lanes = lanes_from(sim, arrival, ledge);
  for (const int direction : {1, -1}) {
    const Lane* longest = nullptr;
    for (const Lane& lane : lanes) {
      if (lane.direction != direction || !lane.from_rest || !lane.end) continue;
      if (longest == nullptr ||
          std::pair(lane.gait, *lane.end) > std::pair(longest->gait, *longest->end)) {
        longest = &lane;
      }
    }
    if (longest == nullptr) continue;
    if (longest->blocked && !limits.highest_ledge.inputs.empty())
      player.climb(*longest, limits.highest_ledge);
    if (!longest->blocked && !limits.widest_gap.inputs.empty())
      player.leap(*longest, limits.widest_gap);
  }
  return stunts;
}

}  // namespace surefoot::reach::detail
