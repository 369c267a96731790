#include "reach/traps.hpp"

#include <unordered_set>

namespace surefoot::reach::detail {
namespace {

class TrapFinder {
 public:
  TrapFinder(Expedition& expedition, const Search& search)
      : expedition_(expedition),
        course_(expedition.course),
        search_(search),
        way_out_(course_.spot_count()),
        trapped_(course_.spot_count()),
        sources_(course_.spot_count()) {
    learn(search);
    mark_way_out(course_.death());
    for (Spot spot = course_.target_spot(0); spot < course_.death(); ++spot) {
      if (course_.mark(spot).kind == MarkerKind::goal) mark_way_out(spot);
    }
  }

  std::vector<FoundTrap> run() {
    const std::vector<Spot> ledges = search_.ledges_reached();
    const auto total = static_cast<double>(ledges.size() + search_.haunts().size());
    double done = 0;
    for (const Spot ledge : ledges) {
      expedition_.meter.set_share(done++ / total);
      if (way_out_[ledge] || trapped_[ledge]) continue;
      if (is_trap(search_.moment_at(ledge))) traps_.back().way = search_.way_to(ledge);
    }
    for (const Flood::Haunt& haunt : search_.haunts()) {
      expedition_.meter.set_share(done++ / total);
      if (trapped_haunts_.contains(haunt.key)) continue;
      if (is_trap(haunt.moment)) traps_.back().way = search_.way_to(haunt);
    }
    return std::move(traps_);
  }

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
  bool is_trap(const Moment& start) {
    if (expedition_.stopped()) return false;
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
        trap.area = joined(trap.area, box_at(haunt.moment.body.position));
      }
    }
    if (leads_to_known && join_known(trap)) return false;
    traps_.push_back(std::move(trap));
    return true;
  }

  /// A shelf that only leads down into a known trap is a part of that one.
  bool join_known(const FoundTrap& trap) {
    FoundTrap* nearest = nullptr;
    for (FoundTrap& known : traps_) {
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
  const Search& search_;
  std::vector<bool> way_out_;
  std::vector<bool> trapped_;
  std::vector<std::vector<Spot>> sources_;
  std::unordered_set<std::uint64_t> trapped_haunts_;
  std::vector<FoundTrap> traps_;
};

}  // namespace

std::vector<FoundTrap> find_traps(Expedition& expedition, const Search& search) {
  return TrapFinder(expedition, search).run();
}

}  // namespace surefoot::reach::detail
