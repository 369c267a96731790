// The means that a search turns to when the usual manoeuvres lead no farther.

#include "reach/search.hpp"

namespace surefoot::reach::detail {
namespace {

constexpr std::size_t states_per_batch = 512;
constexpr std::size_t finds_kept_per_node = 4;
constexpr std::size_t sources_per_spot = 4;
constexpr std::size_t sources_per_planting = 8;
constexpr std::size_t starts_per_near_miss = 3;
/// A local flood is cut short here. For a target, the flood of everything then takes over.
constexpr std::size_t local_paths = 12'000;
constexpr std::size_t local_paths_per_node = 1'500;
constexpr std::size_t most_fine_paths = 150'000;
/// There may be many searches for a way out, so each gets less.
constexpr std::size_t most_fine_paths_in_escape = 40'000;
constexpr std::size_t no_limit = ~std::size_t{0};

// These are in tiles.
constexpr double near_miss = 2.5;
constexpr double focus_margin = 5;

double distance_of(const Terrain& terrain, const Flood::Sample& sample, Spot spot) {
  return terrain.distance_to(spot, sample.feet, sample.size, sample.step);
}

/// Being near a ledge is no use from under it, or from the other side of a wall.
bool in_sight(const Terrain& terrain, const Flood::Sample& sample, Spot spot) {
  if (!terrain.is_ledge(spot)) return true;
  const Ledge& ledge = terrain.ledges[spot];
  if (ledge.platform) return true;
  const LevelMap& map = terrain.maps[ledge.level];
  const Vec2 lift{0, -map.down * map.size.y * 0.9};
  const std::optional<Hit> hit =
      map.world.cast_ray(sample.feet + lift, ledge.point_at(sample.feet.x) - sample.feet,
                         {.kinds = kinds(Kind::solid)});
  // A gate that was shut at the start may be open now.
  return !hit || std::ranges::any_of(map.parts, [&](const Part& part) {
    return contains(grown(part.area, map.tile / 100), hit->point);
  });
}

/// A sample of a flood, from which to climb toward a node.
struct NearMiss {
  double distance;
  const Flood* flood;
  const Flood::Sample* sample;
};

}  // namespace

void Search::plant(Flood& flood, std::span<const ArrivalId> sources) {
  Simulator& sim = context_.pool.simulator();
  for (; !sources.empty() && !context_.stopped(bytes());) {
    const auto batch = sources.first(std::min(sources.size(), sources_per_planting));
    sources = sources.subspan(batch.size());
    std::vector<ArrivalId> on_ledges;
    for (const ArrivalId id : batch) {
      if (terrain_.is_ledge(arrivals_[id].segment.node.spot)) {
        on_ledges.push_back(id);
      } else {
        flood.plant(sim, {arrivals_[id].moment, id});
      }
    }
    const std::vector<std::vector<RunUp>> run_ups = run_ups_of(on_ledges);
    for (std::size_t i = 0; i < on_ledges.size(); ++i)
      flood.plant(sim, run_ups[i], arrivals_[on_ledges[i]].segment.node.spot, on_ledges[i]);
  }
}

/// Runs a flood and offers what it finds. It ends early once it has found all that is `sought`.
void Search::spread(Flood& flood, std::size_t most_paths, std::set<Node> sought) {
  std::map<Node, std::vector<Flood::Find>> best;
  const bool is_seeking = !sought.empty();
  const bool takes_any = request_.manner == Manner::anyhow;
  const auto rank = [&](const Flood::Find& find) {
    return std::pair(~find.time_left / 4, flood.presses(find.path));
  };
  const auto seed_of = [&](const Flood::Find& find) { return flood.seed_of(find.path); };
  bool enough = false;
  while (!enough && !flood.dry() && flood.size() < most_paths && !context_.stopped(bytes())) {
    // A search that ends at its first find looks up more often.
    const std::size_t batch = takes_any ? states_per_batch / 8 : states_per_batch;
    for (const Flood::Find& find : flood.advance(context_.pool, claims_, batch)) {
      link(find.source, find.node);
      if (find.path == Flood::no_path) continue;
      sought.erase({find.node.spot, find.node.state});
      enough = enough || (takes_any && (is_exit(find.node) || !is_seeking));
      std::vector<Flood::Find>& finds = best[find.node];
      const auto same_seed = std::ranges::find(finds, seed_of(find), seed_of);
      if (same_seed != finds.end() && rank(*same_seed) <= rank(find)) continue;
      if (same_seed != finds.end()) finds.erase(same_seed);
      finds.insert(std::ranges::upper_bound(finds, rank(find), {}, rank), find);
      if (finds.size() > finds_kept_per_node) finds.pop_back();
    }
    enough = enough || (is_seeking && sought.empty());
  }
  for (const auto& [node, finds] : best) {
    for (const Flood::Find& find : finds) {
      auto [source, segment] = flood.trace(find.path, node);
      offer_rough(source, std::move(segment), flood.presses(find.path), find.time_left);
    }
  }
  for (auto& [path, moment] : flood.take_resting_places()) {
    auto [source, segment] = flood.trace(path, {});
    note_resting_place(source, {std::move(segment.inputs), std::move(moment)});
  }
}

/// Floods between each spot that the surveys missed and the few ledges nearest to it.
bool Search::flood_nearby() {
  const std::vector<ArrivalId> waiting = std::exchange(pending(Means::local_flood), {});
  if (waiting.empty()) return false;
  std::map<Node, std::vector<std::pair<double, ArrivalId>>> nearest;
  for (const ArrivalId id : waiting) {
    pending(Means::limit_jumps).push_back(id);
    const Node from = arrivals_[id].segment.node;
    for (const Spot spot : untried_spots(id, Means::local_flood)) {
      const bool has_state = terrain_.is_ledge(spot) || terrain_.mark(spot).depends_on_state();
      nearest[{spot, has_state ? from.state : 0}].emplace_back(
          distance(terrain_.extent_of(from.spot), terrain_.extent_of(spot)), id);
    }
  }
  if (nearest.empty()) return true;

  Flood& flood =
      local_floods_.emplace_back(context_.resolution, context_.headroom(), Breadth::usual);
  std::set<ArrivalId> sources;
  std::set<Node> sought;
  for (auto& [node, from] : nearest) {
    sought.insert(node);
    std::ranges::sort(from);
    const std::uint32_t level = terrain_.level_of(node.spot);
    const double margin = focus_margin * terrain_.maps[level].tile;
    for (const auto& [away, id] : std::span(from).first(std::min(from.size(), sources_per_spot))) {
      if (away > from[0].first + margin) break;
      const Arrival& source = arrivals_[id];
      const Spot ledge = source.segment.node.spot;
      const bool is_boosted =
          !context_.neighbourhood(ledge, source.moment.progress.grants).boosters.empty();
      const Rect gap = gap_between(terrain_.extent_of(ledge), terrain_.extent_of(node.spot));
      flood.focus_on(terrain_, level, grown(gap, is_boosted ? 3 * margin : margin));
      sources.insert(id);
    }
  }
  plant(flood, std::vector(sources.begin(), sources.end()));
  const std::size_t most = flood.size() + local_paths + local_paths_per_node * sought.size();
  spread(flood, most, std::move(sought));
  flood.finish();
  return true;
}

/// Before settling for a tight move, floods again from where it starts, without dashes.
bool Search::flood_without_dashes() {
  const Offer* best = best_offer(0);
  if (best == nullptr || request_.manner != Manner::forgiving) return false;
  const Node node = best->arrival.segment.node;
  if (node.spot == terrain_.death()) return false;
  Flood calm(context_.resolution, context_.headroom(), Breadth::calm);
  std::vector<ArrivalId> sources;
  for (const auto& [rank, offer] : offers_) {
    const Arrival& from = arrivals_[offer.arrival.parent];
    const Spot ledge = from.segment.node.spot;
    if (offer.arrival.segment.node != node || !terrain_.is_ledge(ledge) ||
        context_.catalog(from.moment.progress.grants).tuning.dash.speed == 0 ||
        !flooded_without_dashes_.insert(offer.arrival.parent).second) {
      continue;
    }
    sources.push_back(offer.arrival.parent);
    const std::uint32_t level = terrain_.level_of(ledge);
    if (level != terrain_.level_of(node.spot)) continue;
    const Rect gap = gap_between(terrain_.extent_of(ledge), terrain_.extent_of(node.spot));
    calm.focus_on(terrain_, level, grown(gap, 2 * focus_margin * terrain_.maps[level].tile));
  }
  if (sources.empty()) return false;
  plant(calm, sources);
  spread(calm, most_fine_paths, {});
  return true;
}

/// The next few arrivals to flood from: those in a state in which a missing target, or something
/// that may lead to one, is wanted. The nearest to that come first. It adds them to `planted`.
std::vector<Search::ArrivalId> Search::sources_toward_missing(std::set<std::uint64_t>& planted) {
  const bool seeks_ground = terrain_.target_count == 0;
  if (!request_.floods_everywhere || (missing_targets_.empty() && !seeks_ground)) return {};
  std::map<StateId, std::vector<Spot>> wanted;
  std::vector<std::tuple<double, ArrivalId, std::uint64_t>> order;
  for (ArrivalId id = 0; id < arrivals_.size(); ++id) {
    const Arrival& arrival = arrivals_[id];
    const Moment& moment = arrival.moment;
    const Spot spot = arrival.segment.node.spot;
    const bool leads_on = !terrain_.is_target(spot) || terrain_.mark(spot).is_trigger;
    if (!leads_on || !states_.contains(moment.world.id)) continue;
    const auto [entry, is_new] = wanted.try_emplace(moment.world.id);
    for (Spot each = seeks_ground ? 0 : terrain_.target_spot(0); is_new && each < terrain_.death();
         ++each) {
      const bool is_found_goal = terrain_.is_goal(each) && !missing_targets_.contains(each);
      if (!is_found_goal && is_wanted(each, moment)) entry->second.push_back(each);
    }
    // What opens the way may be a crate, the user's logic or a death, and none of those is a mark.
    const bool may_need_anything = terrain_.copies_game || request_.is_exit;
    const bool is_shared = terrain_.is_ledge(spot) && moment.world.time_left == 0;
    const std::uint64_t key =
        is_shared ? mix(context_.surroundings(spot, moment), spot) : arrival.visitor;
    if ((entry->second.empty() && !may_need_anything) || planted.contains(key)) continue;

    const Vec2 feet = moment.body.position;
    const Rect extent = terrain_.is_ledge(spot) ? terrain_.extent_of(spot) : Rect{feet, feet};
    double least = std::numeric_limits<double>::infinity();
    for (const Spot each : entry->second) {
      if (terrain_.level_of(each) == moment.progress.level)
        least = std::min(least, distance(extent, terrain_.extent_of(each)));
    }
    order.emplace_back(least, id, key);
  }
  std::ranges::sort(order);
  // Each planting is larger than the last, so that a large level is not sorted again and again.
  const std::size_t count = 2 + planted.size() / 2;
  std::vector<ArrivalId> sources;
  for (const auto& [away, id, key] : order) {
    if (sources.size() < count && planted.insert(key).second) sources.push_back(id);
  }
  return sources;
}

bool Search::flood_everywhere() {
  if (flood_.dry()) {
    const std::vector<ArrivalId> sources = sources_toward_missing(in_flood_);
    if (sources.empty()) return false;
    plant(flood_, sources);
  }
  spread(flood_, no_limit, {});
  return true;
}

bool Search::flood_finely() {
  const std::size_t most = request_.is_exit ? most_fine_paths_in_escape : most_fine_paths;
  if (fine_flood_.size() >= most || terrain_.target_count == 0) return false;
  if (fine_flood_.dry()) {
    const std::vector<ArrivalId> sources = sources_toward_missing(in_fine_flood_);
    if (sources.empty()) return false;
    plant(fine_flood_, sources);
  }
  spread(fine_flood_, most, {});
  return true;
}

bool Search::try_limit_jumps() {
  std::vector<ArrivalId> sources = std::exchange(pending(Means::limit_jumps), {});
  std::erase_if(sources,
                [&](ArrivalId id) { return untried_spots(id, Means::limit_jumps).empty(); });
  if (sources.empty()) return false;
  std::vector<const Measurements*> limits;
  limits.reserve(sources.size());
  for (const ArrivalId id : sources)
    limits.push_back(&context_.limits(arrivals_[id].moment.progress.grants));
  std::vector<LimitJumps> played(sources.size());
  const bool plants = request_.floods_everywhere && !missing_targets_.empty();
  context_.pool.for_each(sources.size(), [&](std::size_t i, Simulator& sim) {
    if (context_.meter.interrupted()) return;
    const Arrival& from = arrivals_[sources[i]];
    played[i] = play_limit_jumps(sim, from.moment, from.segment.node.spot, sources[i], *limits[i]);
    if (!plants) played[i].seeds = {};
  });
  for (std::size_t i = 0; i < sources.size(); ++i) {
    for (RouteSegment& segment : played[i].segments)
      offer_rough(sources[i], std::move(segment), 1, 0);
    for (const Seed& seed : played[i].seeds) flood_.plant(context_.pool.simulator(), seed);
  }
  return true;
}

bool Search::try_near_misses() {
  std::vector<const Flood*> floods{&flood_};
  for (const Flood& flood : local_floods_) floods.push_back(&flood);
  std::map<Node, std::vector<NearMiss>> misses;
  std::map<ArrivalId, std::vector<Spot>> wanted_near;
  for (const Flood* flood : floods) {
    const std::size_t first = std::exchange(samples_climbed_[flood], flood->samples().size());
    for (const Flood::Sample& sample : std::span(flood->samples()).subspan(first)) {
      const ArrivalId source = flood->source_of(sample.path);
      const Moment& from = arrivals_[source].moment;
      const auto [entry, is_new] = wanted_near.try_emplace(source);
      if (is_new && terrain_.is_ledge(arrivals_[source].segment.node.spot))
        entry->second = untried_spots(source, Means::hill_climbing);
      for (const Spot spot : entry->second) {
        if (sample.level != from.progress.level) break;
        const double away = distance_of(terrain_, sample, spot);
        if (away >= near_miss * terrain_.maps[sample.level].tile) continue;
        const bool has_state = terrain_.is_ledge(spot) || terrain_.mark(spot).depends_on_state();
        misses[{spot, has_state ? sample.state : 0}].push_back({away, flood, &sample});
      }
    }
  }

  struct Job {
    ArrivalId source;
    RouteSegment segment;
    Approach closest{};
    bool arrived = false;
  };
  std::vector<Job> jobs;
  for (auto& [node, near] : misses) {
    std::ranges::stable_sort(near, {}, &NearMiss::distance);
    std::set<std::pair<const Flood*, std::uint32_t>> seeds;
    for (const auto& [away, flood, sample] : near) {
      if (seeds.size() == starts_per_near_miss || claims_.has(node)) break;
      if (!in_sight(terrain_, *sample, node.spot) ||
          !seeds.emplace(flood, flood->seed_of(sample->path)).second) {
        continue;
      }
      auto [source, segment] = flood->trace(sample->path, node);
      jobs.push_back({source, std::move(segment)});
    }
  }
  context_.pool.for_each(jobs.size(), [&](std::size_t i, Simulator& sim) {
    Job& job = jobs[i];
    if (context_.meter.interrupted()) return;
    const std::uint64_t steps = terrain_.is_ledge(job.segment.node.spot) ? 40'000 : 100'000;
    job.arrived =
        climb_toward_node(sim, arrivals_[job.source].moment, job.segment, steps, job.closest);
  });
  for (Job& job : jobs) {
    Approach& closest = closest_[job.segment.node.spot];
    if (job.closest.distance < closest.distance) closest = job.closest;
    if (job.arrived) offer_rough(job.source, std::move(job.segment), 1, 0);
  }
  return best_offer(0) != nullptr;
}

std::optional<Rect> Search::resting_area(std::uint32_t level) const {
  std::optional<Rect> area;
  const auto add = [&](Vec2 feet) { area = joined(area.value_or(Rect{feet, feet}), feet); };
  for (const auto& [key, region] : resting_regions_) {
    if (region.place.moment.progress.level == level) add(region.place.moment.body.position);
  }
  for (const Flood::Sample& sample : flood_.samples()) {
    if (sample.rests && sample.level == level) add(sample.feet);
  }
  return area;
}

Approach Search::closest(Spot target) const {
  const auto known = closest_.find(target);
  Approach closest = known != closest_.end() ? known->second : Approach{};
  const std::uint32_t level = terrain_.level_of(target);
  const auto consider = [&](Vec2 feet, Vec2 size) {
    const double away = terrain_.distance_to(target, feet, size, 0);
    if (away < closest.distance) closest = {away, {level, feet}};
  };
  for (const Arrival& arrival : arrivals_) {
    if (arrival.moment.progress.level != level) continue;
    const CharacterState& body = arrival.moment.body;
    const Node node = arrival.segment.node;
    consider(body.position, body.size);
    if (!terrain_.is_ledge(node.spot) || terrain_.ledges[node.spot].platform) continue;
    const Rect walked = claims_.walked(node).value_or(Rect{body.position, body.position});
    const double x = nearest_point(walked, middle(terrain_.extent_of(target))).x;
    consider(terrain_.ledges[node.spot].point_at(x), body.size);
  }
  const auto consider_samples = [&](const Flood& flood) {
    for (const Flood::Sample& sample : flood.samples()) {
      if (sample.level == level) consider(sample.feet, sample.size);
    }
  };
  // A stopped search with many targets has no time for this.
  constexpr std::size_t few_targets = 64;
  if (context_.meter.interrupted() && missing_targets_.size() > few_targets) return closest;
  consider_samples(flood_);
  consider_samples(fine_flood_);
  for (const Flood& flood : local_floods_) consider_samples(flood);
  return closest;
}

}  // namespace surefoot::reach::detail
