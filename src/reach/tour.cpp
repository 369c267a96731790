#include "reach/tour.hpp"

namespace surefoot::reach::detail {
namespace {

/// Waits out a death or a door, so that a search can start.
void await_control(Simulator& sim, Journey& journey) {
  sim.load(journey.end);
  const Stage& stage = sim.stage();
  const auto falling_out = [&] {
    return sim.body().position.y > stage.bounds.max.y + 8 * stage.tile;
  };
  for (int i = 0; i < sim.course.steps(120) && (!sim.playing() || falling_out()); ++i) {
    sim.step({});
    journey.way.strokes.push_back({});
  }
  sim.save(journey.end);
}

std::optional<Journey> fetch(Expedition& expedition, Journey journey,
                             const std::vector<Spot>& any_of, int window) {
  const Course& course = expedition.course;
  std::vector<bool> wanted(course.spot_count());
  for (const Spot spot : any_of) wanted[spot] = true;
  for (const bool has_died : {false, true}) {
    Search search(expedition, journey.end, Search::Manner::forgiving, wanted);
    search.be_content_with(window);
    const std::optional<Spot> found = search.run();
    if (!found && (has_died || !search.reached(course.death()))) break;
    const Spot spot = found.value_or(course.death());
    const Way way = search.way_to(spot);
    journey.way.append(way.strokes, way.windows);
    journey.end = search.moment_at(spot);
    await_control(expedition.crew.simulator(), journey);
    if (found) return journey;
  }
  return {};
}

std::vector<Spot> still_out(const Course& course, const Journey& journey,
                            std::vector<Spot> pickups) {
  std::erase_if(pickups, [&](Spot spot) {
    const Mark& mark = course.mark(spot);
    return course.game->rules().is_collected(journey.end.collected, mark.level, mark.marker);
  });
  return pickups;
}

}  // namespace

std::optional<Journey> collect_all(Expedition& expedition, const Journey& so_far,
                                   const std::vector<Spot>& pickups, int window) {
  std::vector<Journey> stops{so_far};
  std::set<std::vector<Spot>> left_behind;
  while (!expedition.stopped()) {
    const std::vector<Spot> rest = still_out(expedition.course, stops.back(), pickups);
    if (rest.empty()) return stops.back();
    std::optional<Journey> next = fetch(expedition, stops.back(), rest, window);
    // Stranded twice with the same ones missing, it would only go round in circles.
    if (!next && (!left_behind.insert(rest).second || left_behind.size() > 2 * pickups.size()))
      break;
    while (!next && stops.size() > 1) {
      stops.pop_back();
      next = fetch(expedition, stops.back(), rest, window);
    }
    if (!next) break;
    stops.push_back(*std::move(next));
  }
  return {};
}

}  // namespace surefoot::reach::detail
