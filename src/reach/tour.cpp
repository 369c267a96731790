#include "reach/tour.hpp"

namespace surefoot::reach::detail {
namespace {

std::optional<Journey> fetch(SearchContext& context, Journey journey,
                             const std::vector<Spot>& any_of, int window) {
  Search search(
      context, journey.end,
      {.until = SearchRequest::Until::any_target, .targets = any_of, .enough_window = window});
  const std::optional<Search::ArrivalId> found = search.run();
  if (!found) return {};
  search.measure_windows_to({&*found, 1});
  journey.path.append(search.path_to(*found));
  journey.end = search.arrivals()[*found].moment;
  return journey;
}

std::vector<Spot> still_out(const Terrain& terrain, const Journey& journey,
                            std::vector<Spot> pickups) {
  std::erase_if(pickups, [&](Spot spot) {
    const Mark& mark = terrain.mark(spot);
    return terrain.game->rules().is_collected(journey.end.collected, mark.level, mark.marker);
  });
  return pickups;
}

}  // namespace

std::optional<Journey> collect_all(SearchContext& context, const Journey& so_far,
                                   const std::vector<Spot>& pickups, int window) {
  std::vector<Journey> stops{so_far};
  std::set<std::vector<Spot>> left_behind;
  while (!context.stopped()) {
    const std::vector<Spot> rest = still_out(context.terrain, stops.back(), pickups);
    if (rest.empty()) return stops.back();
    std::optional<Journey> next = fetch(context, stops.back(), rest, window);
    // Stranded twice with the same ones missing, it would only go round in circles.
    if (!next && (!left_behind.insert(rest).second || left_behind.size() > 2 * pickups.size()))
      break;
    while (!next && stops.size() > 1) {
      stops.pop_back();
      next = fetch(context, stops.back(), rest, window);
    }
    if (!next) break;
    stops.push_back(*std::move(next));
  }
  return {};
}

}  // namespace surefoot::reach::detail
