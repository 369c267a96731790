#include "reach/planner.hpp"

#include "reach/flood.hpp"
#include "reach/survey.hpp"

namespace surefoot::reach::detail {
namespace {

/// Bounds the time of one plan.
constexpr std::size_t most_planned_states = 6000;

std::optional<Inputs> quickest(Survey found) {
  const auto steps = [](const Candidate& each) { return each.segment.inputs.size(); };
  const auto best = std::ranges::min_element(found.candidates, {}, steps);
  if (best == found.candidates.end()) return {};
  return std::move(best->segment.inputs);
}

Claims all_but(const Terrain& terrain, const std::vector<bool>& wanted) {
  Claims claims(terrain);
  for (Spot spot = 0; spot < terrain.spot_count(); ++spot) {
    if (!wanted[spot]) claims.add_in_every_state(spot);
  }
  return claims;
}

}  // namespace

std::optional<double> Planner::resting_x(const Moment& from, Spot ledge, Inputs* inputs) {
  Simulator& sim = simulator();
  sim.load(from);
  if (sim.ledge() != ledge || (!at_rest(sim) && !come_to_rest(sim, inputs))) return {};
  return sim.body().position.x -
         sim.terrain.offset_of(sim.terrain.ledges[ledge], sim.step_number()).x;
}

Inputs Planner::walk(const Moment& now, Spot ledge, double x, double tolerance) {
  Simulator& sim = simulator();
  Inputs inputs;
  const std::optional<double> first = resting_x(now, ledge, &inputs);
  if (!first || std::abs(*first - x) <= tolerance) return inputs;

  // If no step brings it nearer, it must still not slide off.
  const Inputs braking = std::exchange(inputs, {});
  const double direction = x > *first ? 1 : -1;
  const Buttons gait = std::abs(x - *first) > 3 * sim.map().tile ? button::run : 0;
  Moment before = now;
  // How far short of `x` it would stop after this input. Not to stop at all is to overshoot.
  const auto shortfall = [&](StepInput input, Moment& after) {
    sim.load(before);
    sim.step(input);
    sim.save(after);
    const std::optional<double> stop = resting_x(after, ledge, nullptr);
    return stop ? (x - *stop) * direction : -2 * tolerance - 1;
  };
  double left = std::abs(x - *first);
  // Too much speed can also end farther back, after a hard turn to keep from sliding off.
  const auto helps = [&](double short_by) { return short_by >= -tolerance / 2 && short_by < left; };
  for (int i = 0; i < sim.terrain.steps(0.2); ++i) {
    Moment after;
    StepInput input{toward(direction) | gait};
    double short_by = shortfall(input, after);
    for (int halvings = 1; halvings <= 8 && !helps(short_by); ++halvings) {
      input = {0, static_cast<float>(direction) / static_cast<float>(1 << halvings)};
      short_by = shortfall(input, after);
    }
    if (!helps(short_by)) break;
    left = short_by;
    inputs.push_back(input);
    before = after;
    if (short_by <= tolerance / 2) break;
  }
  if (inputs.empty()) inputs = braking;
  if (inputs.empty()) inputs.push_back({});
  return inputs;
}

std::optional<Inputs> Planner::cross(const Moment& now, std::uint32_t link) {
  const Terrain& terrain = graph_.terrain;
  const LinkMove& move = graph_.moves[link];
  const Spot from = graph_.spot_of[graph_.links[link].from],
             to = graph_.spot_of[graph_.links[link].to];
  std::vector<bool> wanted(terrain.spot_count());
  wanted[to] = true;
  const Claims claims = all_but(terrain, wanted);
  const std::vector<RunUp> run_ups = run_ups_from(simulator(), now, from);
  std::vector<RunUp> same_way;
  std::ranges::copy_if(run_ups, std::back_inserter(same_way),
                       [&](const RunUp& run_up) { return run_up.direction == move.direction; });

  SurveyRequest request{from, same_way, &graph_.catalog, {&move.manoeuvre, 1}, 1};
  request.quickest = true;
  if (!terrain.ledges[from].platform)
    request.take_offs = grown({move.take_off, move.take_off}, 2.5 * terrain.maps[0].tile);
  // The very move of the link, then after a wait, then any move from about there.
  for (int effort = 0; effort < 3; ++effort) {
    request.waits = effort == 1;
    if (effort == 2) request.run_ups = run_ups, request.manoeuvres = graph_.catalog.manoeuvres;
    if (std::optional<Inputs> inputs = quickest(survey(pool_, claims, request))) return inputs;
  }

  Flood flood(1, graph_.catalog.headroom(), Breadth::usual);
  for (const RunUp& run_up : run_ups) {
    const auto inputs = std::make_shared<const Inputs>(run_up.inputs);
    for (std::size_t i = run_up.moments.size(); i-- > 0;) {
      if (request.take_offs && !contains(*request.take_offs, run_up.moments[i].body.position))
        continue;
      flood.plant(simulator(),
                  {run_up.moments[i], 0, from, inputs, run_up.first + i, run_up.first + i});
    }
  }
  return flood_to(flood, now, claims);
}

std::optional<Inputs> Planner::land(const Moment& now, std::span<const double> costs) {
  Simulator& sim = simulator();
  const Terrain& terrain = graph_.terrain;
  std::optional<Inputs> best;
  double least = std::numeric_limits<double>::infinity();
  constexpr Buttons extras[] = {0, button::jump, button::up | button::grab, button::dash,
                                button::dash | button::up};
  for (const Buttons extra : extras) {
    for (const Buttons direction : {Buttons{0}, button::left, button::right}) {
      Inputs inputs;
      FlightMonitor watch;
      sim.load(now);
      do {
        inputs.push_back({direction | extra});
        sim.step(inputs.back());
      } while (!sim.over() && !watch.ended(sim));
      if (sim.ledge() == no_spot) continue;
      const double cost = costs[graph_.node_of[sim.ledge()]] +
                          static_cast<double>(inputs.size()) / terrain.rate +
                          (extra != 0 ? 0.3 : 0);
      if (!(cost < least || !best) || !come_to_rest(sim)) continue;
      least = cost;
      best = std::move(inputs);
    }
  }
  if (std::isfinite(least)) return best;

  std::vector<bool> wanted(terrain.spot_count());
  for (std::size_t node = 0; node < costs.size(); ++node)
    wanted[graph_.spot_of[node]] = std::isfinite(costs[node]);
  Flood flood(1, graph_.catalog.headroom(), Breadth::usual);
  flood.plant(sim, {now});
  std::optional<Inputs> searched = flood_to(flood, now, all_but(terrain, wanted));
  return searched ? searched : best;
}

std::optional<Inputs> Planner::flood_to(Flood& flood, const Moment& now, const Claims& claims) {
  while (!flood.dry() && flood.size() < most_planned_states) {
    for (const Flood::Find& find : flood.advance(pool_, claims, 32)) {
      if (find.path == Flood::no_path) continue;
      RouteSegment segment = flood.trace(find.path, find.node).second;
      simplify(simulator(), now, segment);
      return std::move(segment.inputs);
    }
  }
  return {};
}

}  // namespace surefoot::reach::detail
