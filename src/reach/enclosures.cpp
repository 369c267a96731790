#include "reach/enclosures.hpp"

#include <deque>

#include "character/any_body.hpp"

namespace surefoot::reach::detail {
namespace {

constexpr double most_sample_points = 2e6;
constexpr std::uint32_t unreached_cost = ~0U;

/// The least width or height that the body can have, in tiles, or 0 if it can pass through solids.
double least_body_tiles(const Terrain& terrain) {
  double least = std::numeric_limits<double>::infinity();
  const auto note = [&](const Tuning& t) {
    const double squeeze = t.crouch.enabled || t.slide.enabled ? t.crouch.height_factor : 1;
    least = std::min({least, t.body.width / t.tile_size, t.body.height * squeeze / t.tile_size});
    if (t.ladder.through_floors) least = 0;
  };
  for (std::uint32_t grants = 0; grants < 1U << terrain.rules().grant_sets.size(); ++grants) {
    const Moveset& moveset = terrain.motor_with(grants).moveset();
    note(moveset.tuning);
    for (const Tuning& modifier : moveset.modifiers) note(modifier);
  }
  return least;
}

bool switches_layers(const Level& level) {
  const auto switches = [](const Surface& surface) { return surface.layers_off != 0; };
  const auto in_grid = [&](const TileGrid& grid) {
    return std::ranges::any_of(grid.types, switches, &TileType::surface);
  };
  return std::ranges::any_of(level.shapes, switches, &Shape::surface) ||
         std::ranges::any_of(level.grids, in_grid);
}

}  // namespace

Enclosures::Enclosures(const Terrain& terrain, std::uint32_t level, WorkerPool& pool,
                       const BudgetMeter& meter, Barriers barriers)
    : terrain_(terrain),
      level_(level),
      map_(terrain.maps[level]),
      barriers_(std::move(barriers)),
      filter_{.kinds =
                  barriers_.has_hazards ? kinds(Kind::solid, Kind::hazard) : kinds(Kind::solid)} {
  spacing_ = std::min(0.5, 0.9 * least_body_tiles(terrain)) * map_.tile;
  const Rect area = grown(map_.bounds, 2 * map_.tile);
  const Vec2 count = (area.max - area.min) * (1 / spacing_);
  if (!(count.x * count.y < most_sample_points) || switches_layers(terrain.game->level(level)) ||
      terrain.game->character().state().mask != ~0U) {
    return;
  }
  origin_ = area.min + Vec2{spacing_, spacing_} * 0.5;
  columns_ = static_cast<std::size_t>(count.x) + 1;
  rows_ = static_cast<std::size_t>(count.y) + 1;
  find_links(pool, meter);
  if (barriers_.has_hazards) add_fences();
  number_enclosures();
}

Vec2 Enclosures::point(std::size_t index) const {
  const std::size_t row = index / columns_;
  return origin_ + Vec2{static_cast<double>(index % columns_), static_cast<double>(row)} * spacing_;
}

std::size_t Enclosures::index_at(Vec2 at) const {
  const auto nearest = [&](double offset, std::size_t count) {
    return static_cast<std::size_t>(
        std::clamp(offset / spacing_ + 0.5, 0.0, static_cast<double>(count - 1)));
  };
  return nearest(at.y - origin_.y, rows_) * columns_ + nearest(at.x - origin_.x, columns_);
}

bool Enclosures::is_blocked(const World& world, std::size_t link) const {
  const Vec2 from = point(link / 2);
  const Vec2 to = from + (link % 2 == 0 ? Vec2{spacing_, 0} : Vec2{0, spacing_});
  return world.overlap(grown({from, to}, spacing_ / 100), {}, filter_) > 0;
}

void Enclosures::find_links(WorkerPool& pool, const BudgetMeter& meter) {
  const World all_shut = terrain_.fixed_world(level_, barriers_.has_gate, false);
  const World all_open = terrain_.fixed_world(
      level_, [](const Condition&) { return false; }, false);
  links_.resize(2 * columns_ * rows_);
  pool.for_each(rows_, [&](std::size_t row, Simulator&) {
    // One query passes over a run of points in the open.
    constexpr std::size_t run = 8;
    for (std::size_t column = 0; column < columns_ && !meter.interrupted(); column += run) {
      const std::size_t first = row * columns_ + column;
      const Rect strip{point(first), point(first) + Vec2{run * spacing_, spacing_}};
      if (all_shut.overlap(grown(strip, spacing_ / 100), {}, filter_) == 0) continue;
      const std::size_t end = first + std::min(run, columns_ - column);
      for (std::size_t link = 2 * first; link < 2 * end; ++link) {
        if (!is_blocked(all_shut, link)) continue;
        links_[link] = map_.parts.empty() || is_blocked(all_open, link) ? Link::wall : Link::gate;
      }
    }
  });
  for (std::size_t link = 0; link < links_.size(); ++link) {
    if (links_[link] == Link::gate && far_end(link) < columns_ * rows_) gate_links_.push_back(link);
  }
}

/// A hazard that is as tall as the whole level keeps a route within a map, and has no way round it.
void Enclosures::add_fences() {
  for (const Shape& shape : terrain_.game->level(level_).shapes) {
    if (shape.surface.kind != Kind::hazard || shape.mechanism != Mechanism{}) continue;
    Rect area{shape.points[0], shape.points[0]};
    for (const Vec2 corner : shape.points) area = joined(area, corner);
    if (area.min.y > map_.bounds.min.y || area.max.y < map_.bounds.max.y) continue;
    for (std::size_t row = 0; row < rows_; ++row)
      links_[2 * (row * columns_ + index_at(middle(area)) % columns_)] = Link::fence;
  }
}

template <class Visit>
void Enclosures::for_each_neighbour(std::size_t index, const Visit& visit) const {
  const std::size_t column = index % columns_;
  if (column + 1 < columns_) visit(index + 1, links_[2 * index]);
  if (column > 0) visit(index - 1, links_[2 * (index - 1)]);
  if (index + columns_ < ids_.size()) visit(index + columns_, links_[2 * index + 1]);
  if (index >= columns_) visit(index - columns_, links_[2 * (index - columns_) + 1]);
}

void Enclosures::number_enclosures() {
  ids_.resize(columns_ * rows_);
  std::vector<std::size_t> pending;
  for (std::size_t first = 0; first < ids_.size(); ++first) {
    if (ids_[first] != 0) continue;
    const auto id = static_cast<Id>(first + 1);
    ids_[first] = id;
    for (pending.push_back(first); !pending.empty();) {
      const std::size_t index = pending.back();
      pending.pop_back();
      for_each_neighbour(index, [&](std::size_t next, Link link) {
        if (link != Link::open || ids_[next] != 0) return;
        ids_[next] = id;
        pending.push_back(next);
      });
    }
  }
}

Enclosures::Id Enclosures::joined_id(const Joins& joins, Id id) {
  for (auto join = joins.find(id); join != joins.end(); join = joins.find(id)) id = join->second;
  return id;
}

const Enclosures::Joins& Enclosures::joins_for(std::span<const std::uint64_t> collected) {
  std::vector<bool> present;
  for (const Part& part : map_.parts) {
    if (part.condition.has_flags()) present.push_back(part.condition.holds(collected));
  }
  const auto [entry, is_new] = joins_.try_emplace(present);
  Joins& joins = entry->second;
  if (!is_new || gate_links_.empty()) return joins;
  const World world = terrain_.fixed_world(
      level_, [&](const Condition& condition) { return condition.holds(collected); }, false);
  for (const std::size_t link : gate_links_) {
    if (is_blocked(world, link)) continue;
    const Id a = joined_id(joins, ids_[link / 2]);
    const Id b = joined_id(joins, ids_[far_end(link)]);
    if (a != b) joins[std::max(a, b)] = std::min(a, b);
  }
  return joins;
}

Enclosures::Id Enclosures::around(const CharacterState& body) const {
  return at(middle(surefoot::detail::bounds_of(body)));
}

std::vector<std::size_t> Enclosures::points_of(Spot spot) const {
  std::vector<std::size_t> points;
  if (terrain_.is_ledge(spot)) {
    const Ledge& ledge = terrain_.ledges[spot];
    if (ledge.platform) return points_in(grown(terrain_.extent_of(spot), map_.size.y / 2));
    const double width = ledge.bounds.max.x - ledge.bounds.min.x;
    for (int i = 0; i * spacing_ <= width; ++i) {
      const Vec2 feet = ledge.point_at(ledge.bounds.min.x + i * spacing_);
      points.push_back(index_at(feet - Vec2{0, map_.size.y / 2}));
    }
    return points;
  }
  return points_in(grown(terrain_.mark(spot).area, spacing_ / 2));
}

std::vector<std::size_t> Enclosures::points_in(const Rect& area) const {
  std::vector<std::size_t> points;
  const std::size_t first = index_at(area.min);
  const std::size_t last = index_at(area.max);
  for (std::size_t row = first / columns_; row <= last / columns_; ++row) {
    for (std::size_t column = first % columns_; column <= last % columns_; ++column)
      points.push_back(row * columns_ + column);
  }
  return points;
}

const std::vector<Enclosures::Id>& Enclosures::touching(Spot spot) {
  const auto [entry, is_new] = touching_.try_emplace(spot);
  if (!is_new || ids_.empty()) return entry->second;
  std::set<Id> found;
  for (const std::size_t index : points_of(spot)) found.insert(ids_[index]);
  entry->second.assign(found.begin(), found.end());
  return entry->second;
}

bool Enclosures::connects(const Joins& joins, const CharacterState& body, Spot spot) {
  return connects(joins, std::set{joined_id(joins, around(body))}, spot);
}

bool Enclosures::connects(const Joins& joins, const std::set<Id>& joined_ids, Spot spot) {
  const std::vector<Id>& ids = touching(spot);
  return ids.empty() ||
         std::ranges::any_of(ids, [&](Id id) { return joined_ids.contains(joined_id(joins, id)); });
}

/// Links of the `costly` kind cost one each. Lesser ones are free, and greater ones are impassable.
Enclosures::Paths Enclosures::cheapest_paths(const std::function<bool(Id)>& reached,
                                             Link costly) const {
  Paths paths{std::vector<std::uint32_t>(ids_.size(), unreached_cost),
              std::vector<std::size_t>(ids_.size())};
  std::deque<std::size_t> pending;
  for (std::size_t index = 0; index < ids_.size(); ++index) {
    // An enclosure is named after its first point.
    const std::size_t first = ids_[index] - 1;
    if (first == index ? !reached(ids_[index]) : paths.cost[first] != 0) continue;
    paths.cost[index] = 0;
    pending.push_back(index);
  }
  while (!pending.empty()) {
    const std::size_t index = pending.front();
    pending.pop_front();
    for_each_neighbour(index, [&](std::size_t next, Link link) {
      const std::uint32_t cost = paths.cost[index] + (link == costly ? 1 : 0);
      if (link > costly || cost >= paths.cost[next]) return;
      paths.cost[next] = cost;
      paths.previous[next] = index;
      link == costly ? pending.push_back(next) : pending.push_front(next);
    });
  }
  return paths;
}

const Part* Enclosures::gate_at(const Rect& area) const {
  const auto gate = std::ranges::find_if(map_.parts, [&](const Part& part) {
    return (kinds(part.kind) & filter_.kinds) != 0 && !part.moves && part.condition.has_flags() &&
           barriers_.has_gate(part.condition) && overlaps(part.area, grown(area, spacing_ / 50));
  });
  return gate != map_.parts.end() ? &*gate : nullptr;
}

std::vector<std::optional<Enclosures::Seal>> Enclosures::find_seals(
    const std::function<bool(Id)>& reached, std::span<const Spot> spots) const {
  std::vector<std::optional<Seal>> seals(spots.size());
  if (ids_.empty()) return seals;
  std::vector<bool> explained(spots.size());
  for (const Link costly : {Link::gate, Link::wall}) {
    const Paths paths = cheapest_paths(reached, costly);
    const auto cost_of = [&](std::size_t index) { return paths.cost[index]; };
    for (std::size_t i = 0; i < spots.size(); ++i) {
      const std::vector<std::size_t> points = points_of(spots[i]);
      std::size_t index = *std::ranges::min_element(points, {}, cost_of);
      if (explained[i] || cost_of(index) == unreached_cost) continue;
      explained[i] = true;
      if (cost_of(index) == 0) continue;
      while (cost_of(paths.previous[index]) > 0) index = paths.previous[index];
      const Vec2 inside = point(index);
      const Rect link = joined({inside, inside}, point(paths.previous[index]));
      const Filter solids{.kinds = kinds(Kind::solid)};
      seals[i] = {inside, costly == Link::gate ? gate_at(link) : nullptr,
                  map_.world.overlap(grown(link, spacing_ / 100), {}, solids) == 0};
    }
  }
  return seals;
}

}  // namespace surefoot::reach::detail
