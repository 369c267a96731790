// The means that a search turns to when the usual manoeuvres lead no farther.

#include <unordered_set>

#include "reach/search.hpp"

namespace surefoot::reach::detail {
namespace {

constexpr std::size_t states_per_batch = 1024;
constexpr std::size_t finds_kept_per_spot = 4;
constexpr std::size_t starts_per_near_miss = 3;
constexpr std::size_t most_fine_states = 150'000;
/// In tiles.
constexpr double near_miss = 2.5;

/// Samples by cells of a few tiles.
class SampleIndex {
 public:
  SampleIndex(const Course& course, const std::vector<Flood::Sample>& samples) : course_(course) {
    for (const Flood::Sample& sample : samples) {
      cells_[cell_key(sample.level, sample.feet, cell_size(sample.level))].push_back(&sample);
    }
  }

  /// In no fixed order.
  std::vector<const Flood::Sample*> around(Spot spot) const {
    const std::uint32_t level = course_.level_of(spot);
    const Stage& stage = course_.stages[level];
    const double size = cell_size(level);
    const Rect area = grown(course_.extent_of(spot), near_miss * stage.tile + stage.size.y);
    std::vector<const Flood::Sample*> found;
    const Vec2 span = (area.max - area.min) * (1 / size);
    if (span.x * span.y > static_cast<double>(cells_.size())) {
      for (const auto& [key, samples] : cells_) {
        if (samples[0]->level == level) found.insert(found.end(), samples.begin(), samples.end());
      }
      return found;
    }
    for (auto row = cell_of(area.min.y / size); row <= cell_of(area.max.y / size); ++row) {
      for (auto column = cell_of(area.min.x / size); column <= cell_of(area.max.x / size);
           ++column) {
        const Vec2 inside{(static_cast<double>(column) + 0.5) * size,
                          (static_cast<double>(row) + 0.5) * size};
        const auto cell = cells_.find(cell_key(level, inside, size));
        if (cell != cells_.end())
          found.insert(found.end(), cell->second.begin(), cell->second.end());
      }
    }
    return found;
  }

 private:
  double cell_size(std::uint32_t level) const { return 8 * course_.stages[level].tile; }

  const Course& course_;
  std::unordered_map<std::uint64_t, std::vector<const Flood::Sample*>> cells_;
};

double distance_of(const Course& course, const Flood::Sample& sample, Spot spot) {
  return course.distance_to(spot, sample.feet, sample.size, sample.step);
}

/// Being near a ledge is no use from under it, or from the other side of a wall.
bool in_sight(const Course& course, const Flood::Sample& sample, Spot spot) {
  if (!course.is_ledge(spot)) return true;
  const Ledge& ledge = course.ledges[spot];
  if (ledge.platform) return true;
  const Stage& stage = course.stages[ledge.level];
  const Vec2 lift{0, -stage.down * stage.size.y * 0.9};
  return !stage.world.cast_ray(sample.feet + lift, ledge.point_at(sample.feet.x) - sample.feet,
                               {.kinds = kinds(Kind::solid)});
}

}  // namespace

bool walled_in(const Expedition& expedition, Spot target) {
  const Mark& mark = expedition.course.mark(target);
  const Stage& stage = expedition.course.stages[mark.level];
  const double size = stage.tile / Trail::cells_per_tile;
  // A smaller body could slip between the points that are tested.
  if (stage.size.x < size || stage.size.y * stage.motor.tuning().crouch.height_factor < size)
    return false;
  World fixed = stage.world;
  for (const Track& track : stage.tracks) static_cast<void>(fixed.remove(track.collider));
  const Filter solid{.kinds = kinds(Kind::solid)};

  constexpr std::size_t most_cells = 20'000;
  std::vector<Vec2> open;
  std::unordered_set<std::uint64_t> seen;
  const auto enter = [&](Vec2 point) {
    if (!seen.insert(cell_key(0, point, size)).second) return;
    if (fixed.overlap(grown({point, point}, size / 100), {}, solid) == 0) open.push_back(point);
  };
  const Rect area = grown(mark.area, size / 4);
  for (auto row = cell_of(area.min.y / size); row <= cell_of(area.max.y / size); ++row) {
    for (auto column = cell_of(area.min.x / size); column <= cell_of(area.max.x / size); ++column) {
      if (seen.size() > most_cells) return false;
      enter({(static_cast<double>(column) + 0.5) * size, (static_cast<double>(row) + 0.5) * size});
    }
  }
  for (std::size_t next = 0; next < open.size(); ++next) {
    const Vec2 point = open[next];
    const auto was_here = [&](const auto& sim) {
      return sim->trail.has(mark.level, cell_of(point.x / size), cell_of(point.y / size));
    };
    if (next > most_cells || std::ranges::any_of(expedition.crew.simulators(), was_here))
      return false;
    for (const Vec2 way : {Vec2{size, 0}, Vec2{-size, 0}, Vec2{0, size}, Vec2{0, -size}}) {
      if (!fixed.cast_ray(point, way, solid)) enter(point + way);
    }
  }
  return true;
}

void Search::spread(Flood& flood, std::size_t most_nodes) {
  std::map<Spot, std::vector<Flood::NodeId>> best;
  const std::size_t size_before = flood.size();
  bool enough = false;
  while (!enough && !flood.dry() && flood.size() < most_nodes && !expedition_.stopped(bytes())) {
    // A search that ends at its first find looks up more often.
    const std::size_t batch = wanted_.empty() ? states_per_batch : states_per_batch / 8;
    for (const Flood::Find& find : flood.advance(expedition_.crew, claims_, batch)) {
      link(find.from, find.spot);
      if (find.node == Flood::no_node) continue;
      enough = enough ||
               (manner_ == Manner::anyhow && (course_.is_ledge(find.spot) || wanted_[find.spot]));
      std::vector<Flood::NodeId>& nodes = best[find.spot];
      const auto presses = [&](Flood::NodeId node) { return flood.presses(node); };
      const auto same_seed = std::ranges::find(
          nodes, flood.seed_of(find.node), [&](Flood::NodeId node) { return flood.seed_of(node); });
      if (same_seed != nodes.end() && presses(*same_seed) <= presses(find.node)) continue;
      if (same_seed != nodes.end()) nodes.erase(same_seed);
      nodes.insert(std::ranges::upper_bound(nodes, presses(find.node), {}, presses), find.node);
      nodes.resize(std::min(nodes.size(), finds_kept_per_spot));
    }
    if (!wanted_.empty()) continue;
    const auto done = static_cast<double>(flood.size() - size_before -
                                          std::min(flood.waiting(), flood.size() - size_before));
    const double opened =
        static_cast<double>(ledges_opened_) / static_cast<double>(course_.ledges.size() + 1);
    expedition_.meter.set_share(
        opened * (0.5 + 0.5 * done / (done + 8 * static_cast<double>(flood.waiting()) + 1)));
  }
  for (const auto& [spot, nodes] : best) {
    for (const Flood::NodeId node : nodes) {
      auto [source, leg] = flood.trace(node, spot);
      offer(source, std::move(leg), flood.presses(node), course_.steps(ample_seconds), true);
    }
  }
}

/// Before settling for a tight move, floods again from where it starts, without dashes.
bool Search::try_calmer() {
  if (offers_.empty() || manner_ != Manner::forgiving ||
      expedition_.repertoire.tuning.dash.speed == 0)
    return false;
  const Spot spot = offers_.begin()->second.arrival.leg.spot;
  Simulator& sim = expedition_.crew.simulator();
  Flood calm(expedition_.resolution, expedition_.repertoire.headroom(), Breadth::calm);
  for (const auto& [rank, offer] : offers_) {
    const std::uint32_t source = offer.arrival.parent;
    if (offer.arrival.leg.spot != spot || source == 0 || !calmed_.insert(source).second) continue;
    const Arrival& from = arrivals_[source];
    calm.plant(sim, lanes_from(sim, from.moment, from.leg.spot), from.leg.spot, source);
  }
  if (calm.dry()) return false;
  spread(calm, most_fine_states);
  return true;
}

bool Search::try_stunts() {
  const std::size_t first = std::exchange(stunts_done_, arrivals_.size());
  if (first == arrivals_.size()) return false;
  if (!expedition_.limits) {
    const Result<Measurements> measured = measure(expedition_.repertoire.tuning);
    expedition_.limits = measured ? *measured : Measurements{};
  }
  std::vector<Stunts> played(arrivals_.size() - first);
  expedition_.crew.for_each(played.size(), [&](std::size_t i, Simulator& sim) {
    const Arrival& arrival = arrivals_[first + i];
    if (!course_.is_ledge(arrival.leg.spot) || expedition_.meter.interrupted()) return;
    played[i] = play_stunts(sim, arrival.moment, arrival.leg.spot,
                            static_cast<std::uint32_t>(first + i), *expedition_.limits);
  });
  for (std::size_t i = 0; i < played.size(); ++i) {
    for (Leg& leg : played[i].legs) {
      link(arrivals_[first + i].leg.spot, leg.spot);
      offer(static_cast<std::uint32_t>(first + i), std::move(leg), 1, course_.steps(ample_seconds),
            true);
    }
    for (const Seed& seed : played[i].seeds) flood_.plant(expedition_.crew.simulator(), seed);
  }
  return true;
}

std::vector<const Flood::Sample*> Search::nearest_samples(
    Spot spot, std::span<const Flood::Sample* const> among) const {
  const double most = near_miss * course_.stages[course_.level_of(spot)].tile;
  std::vector<std::pair<double, const Flood::Sample*>> near;
  for (const Flood::Sample* sample : among) {
    const double away = distance_of(course_, *sample, spot);
    if (away < most) near.emplace_back(away, sample);
  }
  // Samples lie in one array, so their addresses are in a fixed order.
  std::ranges::sort(near);
  std::vector<const Flood::Sample*> chosen;
  for (const auto& [away, sample] : near) {
    const auto seed_of = [&](const Flood::Sample* each) { return flood_.seed_of(each->node); };
    if (std::ranges::count(chosen, seed_of(sample), seed_of) > 0 ||
        !in_sight(course_, *sample, spot))
      continue;
    chosen.push_back(sample);
    if (chosen.size() == starts_per_near_miss) break;
  }
  return chosen;
}

bool Search::try_near_misses() {
  struct Job {
    std::uint32_t source;
    Leg leg;
    Approach closest{};
    bool arrived = false;
  };
  std::vector<Job> jobs;
  const SampleIndex index(course_, flood_.samples());
  for (Spot spot = 0; spot < course_.death() && !expedition_.stopped(); ++spot) {
    const bool useless =
        course_.is_ledge(spot) ? course_.ledges[spot].swept : !wanted_.empty() && !wanted_[spot];
    if (claims_.taken[spot] || useless) continue;
    for (const Flood::Sample* sample : nearest_samples(spot, index.around(spot))) {
      if (!stretched_.emplace(spot, sample->node).second) continue;
      auto [source, leg] = flood_.trace(sample->node, spot);
      jobs.push_back({source, std::move(leg)});
    }
  }
  expedition_.crew.for_each(jobs.size(), [&](std::size_t i, Simulator& sim) {
    Job& job = jobs[i];
    if (expedition_.meter.interrupted()) return;
    const std::uint64_t steps = course_.is_ledge(job.leg.spot) ? 40'000 : 100'000;
    job.arrived = stretch(sim, arrivals_[job.source].moment, job.leg, steps, job.closest);
  });
  for (Job& job : jobs) {
    Approach& closest = closest_[job.leg.spot];
    if (job.closest.distance < closest.distance) closest = job.closest;
    if (job.arrived) offer(job.source, std::move(job.leg), 1, course_.steps(ample_seconds), true);
  }
  return !offers_.empty();
}

std::vector<Spot> Search::missing_targets() {
  std::vector<Spot> missing;
  for (Spot spot = course_.target_spot(0); spot < course_.death(); ++spot) {
    if (claims_.taken[spot] || (!wanted_.empty() && !wanted_[spot])) continue;
    const Mark& mark = course_.mark(spot);
    const std::vector<std::uint64_t>& collected = arrivals_[0].moment.collected;
    if (course_.gated &&
        course_.game->rules().pickups_missing(collected, mark.level, mark.marker) > 0)
      continue;
    const auto [known, fresh] = walled_in_.try_emplace(spot);
    if (fresh) known->second = walled_in(expedition_, spot);
    if (!known->second) missing.push_back(spot);
  }
  return missing;
}

bool Search::try_finer() {
  const std::vector<Spot> missing = missing_targets();
  in_fine_.resize(arrivals_.size());
  std::vector<std::pair<double, std::uint32_t>> order;
  for (std::uint32_t i = 0; i < arrivals_.size() && !missing.empty(); ++i) {
    const Spot ledge = arrivals_[i].leg.spot;
    if (in_fine_[i] || (i > 0 && !course_.is_ledge(ledge))) continue;
    const Vec2 feet = arrivals_[i].moment.body.position;
    const Rect extent = i > 0 ? course_.extent_of(ledge) : Rect{feet, feet};
    double least = std::numeric_limits<double>::infinity();
    for (const Spot spot : missing) {
      if (course_.level_of(spot) != arrivals_[i].moment.progress.level) continue;
      least = std::min(least, distance(extent, course_.extent_of(spot)));
    }
    order.emplace_back(least, i);
  }
  std::ranges::sort(order);

  Simulator& sim = expedition_.crew.simulator();
  for (const auto& [away, i] : order) {
    if (fine_.size() >= most_fine_states || !offers_.empty() || expedition_.stopped(bytes())) break;
    in_fine_[i] = true;
    const Arrival& arrival = arrivals_[i];
    if (i == 0) {
      fine_.plant(sim, {arrival.moment});
    } else {
      fine_.plant(sim, lanes_from(sim, arrival.moment, arrival.leg.spot), arrival.leg.spot, i);
    }
    do {
      spread(fine_, most_fine_states);
    } while (offers_.empty() && !fine_.dry() && fine_.size() < most_fine_states &&
             !expedition_.stopped());
  }
  return !offers_.empty();
}

Approach Search::closest(Spot target) const {
  const auto known = closest_.find(target);
  Approach closest = known != closest_.end() ? known->second : Approach{};
  const std::uint32_t level = course_.level_of(target);
  for (const Flood* flood : {&flood_, &fine_}) {
    for (const Flood::Sample& sample : flood->samples()) {
      if (sample.level != level) continue;
      const double away = distance_of(course_, sample, target);
      if (away < closest.distance) closest = {away, {level, sample.feet}};
    }
  }
  return closest;
}

}  // namespace surefoot::reach::detail
