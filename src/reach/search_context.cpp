#include "reach/search_context.hpp"

namespace surefoot::reach::detail {
namespace {

// These are in tiles.
constexpr double range_margin = 3;
constexpr double climbing_range = 40;
constexpr double crate_range = 6;
constexpr double boosted_range = 24;

/// About what an entry of a hash table takes.
constexpr std::size_t entry_bytes = 40;

bool may_climb(const Tuning& t) {
  return t.ladder.speed > 0 || t.swim.speed > 0 || t.wall.climb_speed > 0 ||
         t.wall_jump.up_speed > 0 || t.slope.wall_speed;
}

}  // namespace

SearchContext::SearchContext(const Terrain& searched, BudgetMeter& budget, double cell,
                             const KnownMoves* earlier)
    : terrain(searched),
      meter(budget),
      resolution(cell),
      pool(searched, budget.threads()),
      library(searched, earlier),
      enclosures_(searched.maps.size()),
      surveyed_(searched.ledges.size()) {}

bool SearchContext::stopped(std::size_t bytes) {
  meter.progress.steps = earlier_steps + pool.steps_run();
  return meter.stopped(bytes + bytes_held + table_bytes_ + library.bytes() +
                       (attempts_.size() + successes_.size()) * entry_bytes);
}

const MoveCatalog& SearchContext::catalog(std::uint32_t grants) {
  return catalogs_.try_emplace(grants, terrain, grants).first->second;
}

const Measurements& SearchContext::limits(std::uint32_t grants) {
  const auto [entry, is_new] = limits_.try_emplace(grants);
  if (!is_new) return entry->second;
  if (const Result<Measurements> measured = measure(catalog(grants).tuning))
    entry->second = *measured;
  return entry->second;
}

Enclosures& SearchContext::enclosures(std::uint32_t level) {
  std::unique_ptr<Enclosures>& known = enclosures_[level];
  if (!known) {
    known = std::make_unique<Enclosures>(terrain, level, pool, meter, Enclosures::Barriers{});
    table_bytes_ += known->bytes();
  }
  return *known;
}

double SearchContext::headroom() {
  const std::uint32_t every_grant = (1U << terrain.rules().grant_sets.size()) - 1;
  double tiles = std::max(catalog(0).headroom(), catalog(every_grant).headroom());
  for (const LevelMap& map : terrain.maps) {
    if (!map.boosters.empty()) tiles = std::max(tiles, boosted_range);
  }
  return tiles;
}

const SearchContext::Neighbourhood& SearchContext::neighbourhood(Spot ledge, std::uint32_t grants) {
  const auto [entry, is_new] = neighbourhoods_.try_emplace({ledge, grants});
  Neighbourhood& near = entry->second;
  if (!is_new) return near;
  const MoveCatalog& moves = catalog(grants);
  const std::uint32_t level = terrain.level_of(ledge);
  const LevelMap& map = terrain.maps[level];
  Rect range = grown(terrain.extent_of(ledge), range_margin * map.tile);
  range.min = range.min - Vec2{moves.farthest, moves.highest} * map.tile;
  range.max = range.max + Vec2{moves.farthest, FlightRange::deepest} * map.tile;
  for (const Rect& booster : map.boosters) {
    if (overlaps(range, booster))
      near.boosters.push_back(joined(booster, shifted(booster, {0, map.size.y})));
  }
  for (const Rect& booster : near.boosters)
    range = joined(range, grown(booster, boosted_range * map.tile));
  if (may_climb(moves.tuning)) range.min.y -= climbing_range * map.tile;

  near.range = range;
  std::set<std::uint32_t> flags;
  const auto note = [&](const Condition& condition) {
    flags.insert({condition.when, condition.unless});
  };
  for (Spot spot = 0; spot < terrain.death(); ++spot) {
    if (terrain.level_of(spot) != level || distance(range, terrain.extent_of(spot)) > 0) continue;
    if (!terrain.is_ledge(spot)) note(terrain.rule_of(terrain.mark(spot)).condition);
    if (!terrain.is_ledge(spot) || !terrain.ledges[spot].unsafe) near.spots.push_back(spot);
  }
  for (const Part& part : map.parts) {
    if (overlaps(range, part.area)) note(part.condition);
  }
  flags.erase(no_marker);
  near.flags.assign(flags.begin(), flags.end());
  table_bytes_ += sizeof(Neighbourhood) + near.spots.capacity() * sizeof(Spot);
  return near;
}

std::uint64_t SearchContext::surroundings(Spot ledge, const Moment& moment, Spot to) {
  if (terrain.game->setup().logic) return moment.world.id;
  const Neighbourhood& near = neighbourhood(ledge, moment.progress.grants);
  std::uint64_t key = mix(1, moment.progress.grants);
  if (terrain.pushes_crates) {
    const std::uint32_t level = terrain.level_of(ledge);
    const Rect way = to == no_spot
                         ? near.range
                         : grown(gap_between(terrain.extent_of(ledge), terrain.extent_of(to)),
                                 crate_range * terrain.maps[level].tile);
    const bool is_near =
        to == no_spot || distance(terrain.extent_of(ledge), terrain.extent_of(to)) <
                             2 * crate_range * terrain.maps[level].tile;
    if (is_near && has_crate_in(*moment.game, level, way))
      key = mix(key, static_cast<std::int64_t>(moment.world.crates));
  }
  for (const std::uint32_t flag : near.flags) {
    key = mix(key, surefoot::detail::has_slot(moment.collected, flag) ? 1 : 2);
  }
  return key;
}

std::uint64_t SearchContext::note_attempt(const Attempt& attempt, std::uint64_t visitor) {
  const std::uint64_t key = mix(mix(pair_key(attempt), static_cast<int>(attempt.means)),
                                static_cast<std::int64_t>(attempt.surroundings));
  return std::exchange(attempts_[key], visitor);
}

}  // namespace surefoot::reach::detail
