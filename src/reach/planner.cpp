#include "reach/planner.hpp"

#include "reach/flood.hpp"
#include "reach/survey.hpp"

namespace surefoot::reach::detail {
namespace {

/// Bounds the time of one plan.
constexpr std::size_t most_planned_states = 6000;

std::optional<Strokes> quickest(Survey found) {
  const auto steps = [](const Candidate& each) { return each.leg.strokes.size(); };
  const auto best = std::ranges::min_element(found.candidates, {}, steps);
  if (best == found.candidates.end()) return {};
  return std::move(best->leg.strokes);
}

}  // namespace

std::optional<double> Planner::resting_x(const Moment& from, Spot ledge, Strokes* strokes) {
  Simulator& sim = simulator();
  sim.load(from);
  if (sim.ledge() != ledge || (!at_rest(sim) && !come_to_rest(sim, strokes))) return {};
  return sim.body().position.x -
         sim.course.offset_of(sim.course.ledges[ledge], sim.step_number()).x;
}

Strokes Planner::walk(const Moment& now, Spot ledge, double x, double tolerance) {
  Simulator& sim = simulator();
  Strokes strokes;
  const std::optional<double> first = resting_x(now, ledge, &strokes);
  if (!first || std::abs(*first - x) <= tolerance) return strokes;

  // If no step brings it nearer, it must still not slide off.
  const Strokes braking = std::exchange(strokes, {});
  const double direction = x > *first ? 1 : -1;
  const Buttons gait = std::abs(x - *first) > 3 * sim.stage().tile ? button::run : 0;
  Moment before = now;
  // How far short of `x` it would stop after this input. Not to stop at all is to overshoot.
  const auto shortfall = [&](Stroke stroke, Moment& after) {
    sim.load(before);
    sim.step(stroke);
    sim.save(after);
    const std::optional<double> stop = resting_x(after, ledge, nullptr);
    return stop ? (x - *stop) * direction : -2 * tolerance - 1;
  };
  double left = std::abs(x - *first);
  // Too much speed can also end farther back, after a hard turn to keep from sliding off.
  const auto helps = [&](double short_by) { return short_by >= -tolerance / 2 && short_by < left; };
  for (int i = 0; i < sim.course.steps(0.2); ++i) {
    Moment after;
    Stroke stroke{toward(direction) | gait};
    double short_by = shortfall(stroke, after);
    for (int halvings = 1; halvings <= 8 && !helps(short_by); ++halvings) {
      stroke = {0, static_cast<float>(direction) / static_cast<float>(1 << halvings)};
      short_by = shortfall(stroke, after);
    }
    if (!helps(short_by)) break;
    left = short_by;
    strokes.push_back(stroke);
    before = after;
    if (short_by <= tolerance / 2) break;
  }
  if (strokes.empty()) strokes = braking;
  if (strokes.empty()) strokes.push_back({});
  return strokes;
}

std::optional<Strokes> Planner::cross(const Moment& now, std::uint32_t link) {
  const Course& course = graph_.course;
  const LinkMove& move = graph_.moves[link];
  const Spot from = graph_.spot_of[graph_.links[link].from],
             to = graph_.spot_of[graph_.links[link].to];
  std::vector<bool> unwanted(course.spot_count(), true);
  unwanted[to] = false;
  const std::vector<Lane> lanes = lanes_from(simulator(), now, from);
  std::vector<Lane> same_way;
  std::ranges::copy_if(lanes, std::back_inserter(same_way),
                       [&](const Lane& lane) { return lane.direction == move.direction; });

  SurveyRequest request{
      from, same_way, {&move.manoeuvre, 1}, unwanted, graph_.repertoire.platform_reach(), 1};
  request.quickest = true;
  if (!course.ledges[from].platform)
    request.take_offs = grown({move.take_off, move.take_off}, 2.5 * course.stages[0].tile);
  // The very move of the link, then after a wait, then any move from about there.
  for (int effort = 0; effort < 3; ++effort) {
    request.waits = effort == 1;
    if (effort == 2) request.lanes = lanes, request.manoeuvres = graph_.repertoire.manoeuvres;
    if (std::optional<Strokes> strokes = quickest(survey(crew_, request))) return strokes;
  }

  Flood flood(1, graph_.repertoire.headroom(), Breadth::usual);
  for (const Lane& lane : lanes) {
    const auto strokes = std::make_shared<const Strokes>(lane.strokes);
    for (std::size_t i = lane.moments.size(); i-- > 0;) {
      if (request.take_offs && !contains(*request.take_offs, lane.moments[i].body.position))
        continue;
      flood.plant(simulator(), {lane.moments[i], 0, from, strokes, lane.first + i, lane.first + i});
    }
  }
  unwanted.flip();
  return flood_to(flood, now, unwanted);
}

std::optional<Strokes> Planner::land(const Moment& now, std::span<const double> costs) {
  Simulator& sim = simulator();
  const Course& course = graph_.course;
  std::optional<Strokes> best;
  double least = std::numeric_limits<double>::infinity();
  constexpr Buttons extras[] = {0, button::jump, button::up | button::grab, button::dash,
                                button::dash | button::up};
  for (const Buttons extra : extras) {
    for (const Buttons direction : {Buttons{0}, button::left, button::right}) {
      Strokes strokes;
      FlightWatch watch;
      sim.load(now);
      do {
        strokes.push_back({direction | extra});
        sim.step(strokes.back());
      } while (!sim.over() && !watch.ended(sim));
      if (sim.ledge() == no_spot) continue;
      const double cost = costs[graph_.node_of[sim.ledge()]] +
                          static_cast<double>(strokes.size()) / course.rate +
                          (extra != 0 ? 0.3 : 0);
      if (!(cost < least || !best) || !come_to_rest(sim)) continue;
      least = cost;
      best = std::move(strokes);
    }
  }
  if (std::isfinite(least)) return best;

  std::vector<bool> wanted(course.spot_count());
  for (std::size_t node = 0; node < costs.size(); ++node)
    wanted[graph_.spot_of[node]] = std::isfinite(costs[node]);
  Flood flood(1, graph_.repertoire.headroom(), Breadth::usual);
  flood.plant(sim, {now});
  std::optional<Strokes> searched = flood_to(flood, now, wanted);
  return searched ? searched : best;
}

std::optional<Strokes> Planner::flood_to(Flood& flood, const Moment& now,
                                         const std::vector<bool>& wanted) {
  const Course& course = graph_.course;
  Claims claims(course);
  for (Spot spot = 0; spot < course.spot_count(); ++spot) {
    claims.taken[spot] = !wanted[spot];
    if (course.is_ledge(spot))
      claims.walked[spot] = grown(course.extent_of(spot), 100 * course.stages[0].tile);
  }
  while (!flood.dry() && flood.size() < most_planned_states) {
    for (const Flood::Find& find : flood.advance(crew_, claims, 32)) {
      if (find.node == Flood::no_node) continue;
      Leg leg = flood.trace(find.node, find.spot).second;
      simplify(simulator(), now, leg);
      return std::move(leg.strokes);
    }
  }
  return {};
}

}  // namespace surefoot::reach::detail
