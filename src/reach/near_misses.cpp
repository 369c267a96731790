#include "reach/near_misses.hpp"

#include "reach/manoeuvres.hpp"

namespace surefoot::reach::detail {
namespace {

struct Miss {
  Approach approach{};
  std::size_t steps = 0;  ///< To the closest approach.
  bool arrived = false;
};

Miss miss(Simulator& sim, const Moment& from, std::span<const StepInput> inputs, Node node) {
  const Spot spot = node.spot;
  const Terrain& terrain = sim.terrain;
  const std::uint32_t level = terrain.level_of(spot);
  Miss result;
  FlightMonitor watch;
  sim.load(from);
  for (std::size_t steps = 1;; ++steps) {
    sim.step(inputs[std::min(steps, inputs.size()) - 1]);
    const CharacterState& body = sim.body();
    result.arrived = sim.has_touched(node);
    if (!result.arrived && sim.over()) return result;
    const double away = sim.level() != level ? result.approach.distance
                                             : terrain.distance_to(spot, body.position, body.size,
                                                                   sim.step_number());
    if (away < result.approach.distance)
      result.approach = {away, {level, body.position}}, result.steps = steps;
    if (result.arrived || sim.node() == node) {
      result.arrived = result.arrived || come_to_rest(sim);
      result.steps = steps;
      return result;
    }
    const bool receding = away > result.approach.distance + 4 * sim.map().tile;
    if (steps >= inputs.size() && (receding || watch.ended(sim))) return result;
  }
}

class LimitJumpPlayer {
 public:
  LimitJumpPlayer(Simulator& sim, Spot ledge, std::uint32_t source, LimitJumps& out)
      : sim_(sim),
        ledge_(ledge),
        floor_(sim.terrain.ledges[ledge].floor),
        source_(source),
        out_(out) {}

  void climb(const RunUp& run_up, const MeasuredLimit& limit) {
    fly(run_up, run_up.moments.size() - 1, run_up.inputs, limit);
  }

  void leap(const RunUp& run_up, const MeasuredLimit& limit) {
    const auto holds_on = [&] {
      for (std::size_t i = 0; i < limit.run_up; ++i)
        sim_.step(facing({limit.inputs[i]}, run_up.direction));
      return sim_.floor() == floor_;
    };
    std::size_t steps = *run_up.end;
    do {
      if (steps-- == 0) return;
      sim_.load(run_up.moments[steps]);
    } while (!holds_on());
    Inputs approach = run_up.inputs;
    fit(approach, run_up.first + steps);
    fly(run_up, steps, approach, limit);

    // One more step, at the start, with the stick leant just enough to use up the last of the
    // ground.
    approach.insert(approach.begin() + static_cast<std::ptrdiff_t>(run_up.first), {run_up.gait});
    float low = 0, high = 1;
    for (int i = 0; i < 10; ++i) {
      const float lean = (low + high) / 2;
      approach[run_up.first].lean = lean * static_cast<float>(run_up.direction);
      sim_.load(run_up.moments[0]);
      play(sim_, std::span(approach).subspan(run_up.first));
      (holds_on() ? low : high) = lean;
    }
    approach[run_up.first].lean = low * static_cast<float>(run_up.direction);
    if (low > 0) fly(run_up, steps + 1, approach, limit);
  }

 private:
  /// The jump starts after this many steps of the run.
  void fly(const RunUp& run_up, std::size_t steps, Inputs inputs, const MeasuredLimit& limit) {
    const std::size_t lead_in = run_up.first + steps;
    inputs.resize(lead_in);
    for (const Buttons held : limit.inputs) inputs.push_back(facing({held}, run_up.direction));
    const auto shared = std::make_shared<const Inputs>(inputs);
    sim_.load(run_up.moments[0]);
    play(sim_, std::span(inputs).subspan(run_up.first, steps));
    FlightMonitor watch;
    for (std::size_t i = lead_in;; ++i) {
      sim_.step(inputs[std::min(i, inputs.size() - 1)]);
      for (const Node node : sim_.touched()) out_.segments.push_back({node, inputs, lead_in});
      if (sim_.over()) return;
      if (sim_.ledge() != no_spot && sim_.floor() != floor_) {
        out_.segments.push_back({sim_.node(), inputs, lead_in});
        return;
      }
      if (i + 1 >= inputs.size()) {
        if (watch.ended(sim_)) return;
      } else if (i % 4 == 0 && sim_.playing()) {
        out_.seeds.push_back({sim_.moment(), source_, ledge_, shared, i + 1, lead_in});
      }
    }
  }

  Simulator& sim_;
  Spot ledge_;
  Spot floor_;
  std::uint32_t source_;
  LimitJumps& out_;
};

}  // namespace

bool climb_toward_node(Simulator& sim, const Moment& from, RouteSegment& segment,
                       std::uint64_t steps, Approach& closest) {
  if (segment.inputs.empty()) segment.inputs.push_back({});
  const std::uint64_t last_step = sim.steps_run + steps;
  // The take-off may move too.
  segment.lead_in -= std::min(segment.lead_in, static_cast<std::size_t>(sim.terrain.steps(0.3)));
  sim.load(from);
  play(sim, std::span(segment.inputs).first(segment.lead_in));
  const Moment start = sim.moment();
  const double gain = sim.map().tile / 200;
  Inputs tail(segment.inputs.begin() + static_cast<std::ptrdiff_t>(segment.lead_in),
              segment.inputs.end());
  Miss best = miss(sim, start, tail, segment.node);
  for (bool nearer = best.steps > 0; nearer && !best.arrived;) {
    nearer = false;
    fit(tail, best.steps);
    const Inputs base = tail;
    vary(sim, base, 0, true, [&](const Inputs& other) {
      const Miss tried = miss(sim, start, other, segment.node);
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
  segment.inputs.resize(segment.lead_in);
  segment.inputs.insert(segment.inputs.end(), tail.begin(), tail.end());
  return best.arrived;
}

LimitJumps play_limit_jumps(Simulator& sim, const Moment& arrival, Spot ledge, std::uint32_t source,
                            const Measurements& limits) {
  LimitJumps jumps;
  LimitJumpPlayer player(sim, ledge, source, jumps);
  const std::vector<RunUp> run_ups = run_ups_from(sim, arrival, ledge);
  for (const int direction : {1, -1}) {
    const RunUp* longest = nullptr;
    for (const RunUp& run_up : run_ups) {
      if (run_up.direction != direction || !run_up.from_rest || !run_up.end) continue;
      if (longest == nullptr ||
          std::pair(run_up.gait, *run_up.end) > std::pair(longest->gait, *longest->end)) {
        longest = &run_up;
      }
    }
    if (longest == nullptr) continue;
    if (longest->blocked && !limits.highest_ledge.inputs.empty())
      player.climb(*longest, limits.highest_ledge);
    if (!longest->blocked && !limits.widest_gap.inputs.empty())
      player.leap(*longest, limits.widest_gap);
  }
  return jumps;
}

}  // namespace surefoot::reach::detail
