#include "reach/traps.hpp"

#include <unordered_set>

namespace surefoot::reach::detail {
namespace {

class TrapFinder {
 public:
  TrapFinder(Expedition& expedition, std::span<const Pass> passes)
      : expedition_(expedition),
        course_(expedition.course),
        way_out_(course_.spot_count()),
        trapped_(course_.spot_count()),
        sources_(course_.spot_count()) {
    for (const Pass& pass : passes) learn(*pass.search);
    mark_way_out(course_.death());
    for (Spot spot = course_.target_spot(0); spot < course_.death(); ++spot) {
      if (course_.mark(spot).kind == MarkerKind::goal) mark_way_out(spot);
    }
  }

  void examine(const Pass& pass) {
    const Search& search = *pass.search;
    const auto set_way = [&](const Way& rest) {
      traps.back().way = pass.way_there;
      traps.back().way.append(rest.strokes, rest.windows);
    };
    const std::vector<Spot> ledges = search.ledges_reached();
    const auto total = static_cast<double>(ledges.size() + search.haunts().size());
    double done = 0;
    for (const Spot ledge : ledges) {
      expedition_.meter.set_share(done++ / total);
      if (way_out_[ledge] || trapped_[ledge]) continue;
      if (is_trap(search.moment_at(ledge))) set_way(search.way_to(ledge));
    }
    for (const Flood::Haunt& haunt : search.haunts()) {
      expedition_.meter.set_share(done++ / total);
      if (trapped_haunts_.contains(haunt.key) || !tried_haunts_.insert(haunt.key).second) continue;
      if (is_trap(haunt.moment)) set_way(search.way_to(haunt));
    }
  }

  std::vector<FoundTrap> traps;

 private:
  void learn(const Search& search) {
    for (const auto& [from, to] : search.links()) {
      sources_[to].push_back(from);
      if (way_out_[to]) mark_way_out(from);
    }
  }

  void mark_way_out(Spot spot) {
    for (std::vector<Spot> pending{spot}; !pending.empty();) {
      const Spot next = pending.back();
      pending.pop_back();
      if (way_out_[next]) continue;
      way_out_[next] = true;
      pending.insert(pending.end(), sources_[next].begin(), sources_[next].end());
    }
  }

  /// Returns true if it adds a trap.
  bool is_trap(Moment start) {
    if (expedition_.stopped()) return false;
    // Whether a place is a trap must not depend on what was picked up on the way to it.
    start.collected = all_pickups_;
    Search escape(expedition_, start, Search::Manner::anyhow, way_out_);
    const bool escaped = escape.run().has_value();
    if (escaped) learn(escape);
    if (escaped || expedition_.stopped()) return false;

    const std::uint32_t level = start.progress.level;
    const Stage& stage = course_.stages[level];
    const auto box_at = [&](Vec2 feet) { return body_box(feet, stage.size, stage.down); };
    FoundTrap trap{level, box_at(start.body.position)};
    bool leads_to_known = false;
    for (const Spot ledge : escape.ledges_reached()) {
      leads_to_known = leads_to_known || trapped_[ledge];
      if (trapped_[ledge]) continue;
      trapped_[ledge] = true;
      trap.ledges.push_back(ledge);
      if (course_.level_of(ledge) != level) continue;
      const Rect extent = course_.extent_of(ledge);
      trap.area = joined(trap.area, joined(box_at(extent.min), box_at(extent.max)));
    }
    for (const Flood::Haunt& haunt : escape.haunts()) {
      const bool fresh = trapped_haunts_.insert(haunt.key).second;
      leads_to_known = leads_to_known || !fresh;
      if (fresh && haunt.moment.progress.level == level) {
        trap.area = joined(trap.area, joined(box_at(haunt.feet.min), box_at(haunt.feet.max)));
      }
    }
    if (leads_to_known && join_known(trap)) return false;
    traps.push_back(std::move(trap));
    return true;
  }

  /// A shelf that only leads down into a known trap is a part of that one.
  bool join_known(const FoundTrap& trap) {
    FoundTrap* nearest = nullptr;
    for (FoundTrap& known : traps) {
      if (known.level != trap.level) continue;
      if (nearest == nullptr ||
          distance(known.area, trap.area) < distance(nearest->area, trap.area))
        nearest = &known;
    }
    if (nearest == nullptr) return false;
    nearest->area = joined(nearest->area, trap.area);
    nearest->ledges.insert(nearest->ledges.end(), trap.ledges.begin(), trap.ledges.end());
    return true;
  }

  Expedition& expedition_;
  const Course& course_;
  std::vector<std::uint64_t> all_pickups_ = every_pickup(course_);
  std::vector<bool> way_out_;
  std::vector<bool> trapped_;
  std::vector<std::vector<Spot>> sources_;
  std::unordered_set<std::uint64_t> trapped_haunts_;
  std::unordered_set<std::uint64_t> tried_haunts_;
};

}  // namespace

std::vector<FoundTrap> find_traps(Expedition& expedition, std::span<const Pass> passes) {
  TrapFinder finder(expedition, passes);
  for (const Pass& pass : passes) finder.examine(pass);
  return std::move(finder.traps);
}

}  // namespace surefoot::reach::detail
