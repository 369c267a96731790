#include "reach/traps.hpp"

#include <unordered_set>
#include <utility>

namespace surefoot::reach::detail {
namespace {

using surefoot::detail::Change;
using ArrivalId = Search::ArrivalId;
using NodeSet = std::unordered_set<Node, NodeHash>;

/// At most this many segments of a route are tried for what happens if they are spoiled.
constexpr int most_spoiled_segments = 32;

/// The links that all the searches have seen, read backward.
class ReverseLinks {
 public:
  /// Adds the search's links, and widens `leading` to what now leads into it.
  void learn(const Search& search, NodeSet& leading) {
    for (const auto& [from, to] : search.links()) sources_[to].push_back(from);
    for (const auto& [from, to] : search.links()) {
      if (leading.contains(to)) add_sources(from, leading);
    }
  }

  /// Adds the node and all that leads to it.
  void add_sources(Node node, NodeSet& leading) const {
    for (std::vector<Node> pending{node}; !pending.empty();) {
      const Node next = pending.back();
      pending.pop_back();
      const auto sources = sources_.find(next);
      if (!leading.insert(next).second || sources == sources_.end()) continue;
      pending.insert(pending.end(), sources->second.begin(), sources->second.end());
    }
  }

 private:
  std::unordered_map<Node, std::vector<Node>, NodeHash> sources_;
};

std::ptrdiff_t removed_for_good(const Moment& moment) {
  return std::ranges::count_if(moment.changes, [](const Change& change) {
    return change.type == Change::Type::gone && change.steps == 0;
  });
}

class TrapFinder {
 public:
  TrapFinder(SearchContext& context, std::span<const Pass> passes)
      : context_(context), terrain_(context.terrain), passes_(passes) {
    for (Spot spot = terrain_.target_spot(0); terrain_.is_target(spot); ++spot) {
      if (terrain_.is_goal(spot)) goals_.push_back(spot);
      if (!terrain_.mark(spot).depends_on_state()) plain_pickups_.push_back(spot);
    }
    for (const Pass& pass : passes) learn(*pass.search);
  }

  std::vector<FoundTrap> run() {
    for (const Pass& pass : passes_) examine(pass);
    tell_soft_locks_from_pits();
    const auto needs_pickups = [&](Spot goal) {
      return terrain_.rule_of(terrain_.mark(goal)).gated;
    };
    if (std::ranges::all_of(goals_, needs_pickups)) {
      for (const Spot pickup : plain_pickups_) look_for_leaving_behind(pickup);
    }
    for (const Pass& pass : passes_) {
      NodeSet stuck;
      try_side_trips(pass, spoil_route(pass, stuck), stuck);
    }
    return std::move(traps_);
  }

 private:
  struct DeadEnd {
    std::size_t trap;
    std::uint32_t time_left;
  };
  /// What is known of one of `traps_` until it is sorted.
  struct Entrance {
    Spot ledge;
    Rect body;
    bool can_die;
    bool has_finished;
    bool is_timed;
  };

  void learn(const Search& search) {
    links_.learn(search, ways_out_);
    for (const auto& [from, to] : search.links()) {
      // A state that was not searched must not be blamed.
      if (terrain_.is_goal(to.spot) || search.was_refused(to.state))
        links_.add_sources(to, ways_out_);
    }
  }

  Rect body_at(std::uint32_t level, Vec2 feet) const {
    return body_box(feet, terrain_.maps[level].size, terrain_.maps[level].down);
  }

  /// Pickups that a goal or door waits for are judged by themselves, so here they count as taken.
  Moment with_plain_pickups(Moment moment) const {
    for (const Spot spot : plain_pickups_) {
      if (!terrain_.keeps_collected) break;
      surefoot::detail::set_slot(moment.collected, terrain_.rule_of(terrain_.mark(spot)).slot,
                                 true);
    }
    return moment;
  }

  static SearchRequest escape_to(std::vector<Spot> targets, const NodeSet& exits) {
    return {.manner = Manner::anyhow,
            .until = SearchRequest::Until::any_target,
            .targets = std::move(targets),
            .is_exit = [&exits](Node node) { return exits.contains(node); }};
  }

  /// Runs the search, and returns whether it shows that there is no way.
  bool fails(Search& escape) {
    return !escape.run() && !escape.left_states_out() && !context_.stopped();
  }

  void examine(const Pass& pass) {
    Search& search = *pass.search;
    const std::size_t count = search.arrivals().size();
    for (ArrivalId id = 0; id < count && !context_.stopped(); ++id) {
      context_.meter.set_share(id / static_cast<double>(count + search.resting_regions().size()));
      const Search::Arrival& arrival = search.arrivals()[id];
      const Node node = arrival.segment.node;
      if (!terrain_.is_ledge(node.spot) || ways_out_.contains(node) || dead_ends_.contains(node) ||
          search.was_refused(node.state) || !adds_trap(arrival.moment, node.spot)) {
        continue;
      }
      search.measure_windows_to({&id, 1});
      traps_.back().path = pass.path_to(id);
    }
    for (const auto& [key, region] : search.resting_regions()) {
      if (context_.stopped() || search.was_refused(region.place.moment.world.id) ||
          !tried_regions_.insert(key).second || !adds_trap(region.place.moment, no_spot)) {
        continue;
      }
      search.measure_windows_to({&region.source, 1});
      traps_.back().path = pass.path_to(region.source);
      traps_.back().path.append(region.place.inputs, {});
    }
  }

  /// Searches for a way out. Returns true if there is none, and it is no part of a known trap.
  bool adds_trap(const Moment& start, Spot ledge) {
    Search escape(context_, with_plain_pickups(start), escape_to(goals_, ways_out_));
    for (const auto& [node, end] : dead_ends_) escape.exclude(node, end.time_left);
    const bool is_trap = fails(escape);
    learn(escape);
    if (!is_trap) return false;

    // A shelf that only leads down into a known trap is a part of that one.
    std::size_t index = traps_.size();
    bool can_die = false;
    for (const auto& [from, to] : escape.links()) {
      can_die = can_die || to.spot == terrain_.death();
      if (const auto end = dead_ends_.find(to); end != dead_ends_.end())
        index = std::min(index, end->second.trap);
    }
    for (const auto& [key, region] : escape.resting_regions()) {
      if (const auto known = trapped_regions_.find(key); known != trapped_regions_.end())
        index = std::min(index, known->second);
    }
    const std::uint32_t level = start.progress.level;
    const Rect body = body_at(level, start.body.position);
    const bool is_new = index == traps_.size();
    if (is_new) {
      traps_.push_back({level, body});
      entrances_.push_back(
          {ledge, body, can_die, start.world.has_finished, start.world.time_left > 0});
    }
    if (ledge == no_spot) trapped_regions_.try_emplace(resting_key(terrain_, start), index);
    cover(escape, index);
    return is_new;
  }

  /// Adds all that a failed search reached to a trap.
  void cover(const Search& escape, std::size_t index) {
    FoundTrap& trap = traps_[index];
    const auto widen = [&](const Rect& feet) {
      trap.area =
          joined(trap.area, joined(body_at(trap.level, feet.min), body_at(trap.level, feet.max)));
    };
    for (const Search::Arrival& arrival : escape.arrivals()) {
      const Node node = arrival.segment.node;
      if (!terrain_.is_ledge(node.spot)) continue;
      dead_ends_[node] = {index, arrival.moment.world.time_left};
      trap.ledges.push_back(node.spot);
      if (terrain_.level_of(node.spot) == trap.level) widen(terrain_.extent_of(node.spot));
    }
    for (const auto& [key, region] : escape.resting_regions()) {
      tried_regions_.insert(key);
      trapped_regions_.try_emplace(key, index);
    }
    if (const std::optional<Rect> feet = escape.resting_area(trap.level)) widen(*feet);
  }

  bool has_gate(const FoundTrap& trap) const {
    const LevelMap& map = terrain_.maps[trap.level];
    return std::ranges::any_of(map.parts, [&](const Part& part) {
      return part.condition.has_flags() && distance(part.area, trap.area) < 2 * map.tile;
    });
  }

  /// A pit is a trap in every state, and is reported once. A soft-lock is reported where it begins.
  void tell_soft_locks_from_pits() {
    std::unordered_set<Spot> harmless;
    for (const Node node : ways_out_) harmless.insert(node.spot);
    std::vector<FoundTrap> kept;
    for (std::size_t i = 0; i < traps_.size(); ++i) {
      FoundTrap& trap = traps_[i];
      const Entrance& entrance = entrances_[i];
      trap.soft_lock =
          entrance.can_die || (entrance.is_timed && has_gate(trap)) ||
          std::ranges::any_of(trap.ledges, [&](Spot ledge) { return harmless.contains(ledge); });
      if (trap.soft_lock) {
        trap.area = entrance.body;
        trap.ledges = {entrance.ledge};
      }
      const auto is_same = [&](const FoundTrap& other) {
        if (other.level != trap.level || other.soft_lock != trap.soft_lock) return false;
        return entrance.ledge != no_spot ? std::ranges::count(other.ledges, entrance.ledge) > 0
                                         : overlaps(other.area, entrance.body);
      };
      const bool is_too_late_to_matter = trap.soft_lock && entrance.has_finished;
      if (!is_too_late_to_matter && std::ranges::none_of(kept, is_same))
        kept.push_back(std::move(trap));
    }
    traps_ = std::move(kept);
  }

  void add_soft_lock(const Moment& moment, InputPath path) {
    const std::uint32_t level = moment.progress.level;
    traps_.push_back({level, body_at(level, moment.body.position), {}, std::move(path), true});
  }

  /// Looks for a ledge from which there is no way back to a pickup that every goal needs.
  void look_for_leaving_behind(Spot pickup) {
    const Pass& pass = passes_[0];
    const Mark& mark = terrain_.mark(pickup);
    NodeSet leading;
    links_.add_sources({pickup}, leading);
    for (ArrivalId id = 0; id < pass.search->arrivals().size() && !context_.stopped(); ++id) {
      const Moment& moment = pass.search->arrivals()[id].moment;
      const Node node = pass.search->arrivals()[id].segment.node;
      if (!terrain_.is_ledge(node.spot) || leading.contains(node) || dead_ends_.contains(node) ||
          left_behind_.contains(node) ||
          terrain_.game->rules().is_collected(moment.collected, mark.level, mark.marker)) {
        continue;
      }
      Search escape(context_, moment, escape_to({pickup}, leading));
      const bool is_stuck = fails(escape);
      links_.learn(escape, leading);
      if (!is_stuck) continue;
      bool is_new = true;
      for (const Search::Arrival& reached : escape.arrivals()) {
        if (terrain_.is_ledge(reached.segment.node.spot) &&
            !left_behind_.insert(reached.segment.node).second) {
          is_new = false;
        }
      }
      if (!is_new) continue;
      pass.search->measure_windows_to({&id, 1});
      add_soft_lock(moment, pass.path_to(id));
    }
  }

  /// The ways to use up, and get nothing from, what an arrival on a route needs or stands on: to
  /// walk over crumbling ground and fall, or to turn back after a stomp. Each starts at the parent.
  std::vector<Inputs> ways_to_spoil(const Search::Arrival& parent, const Search::Arrival& arrival) {
    Simulator& sim = context_.pool.simulator();
    const Inputs& inputs = arrival.segment.inputs;
    const Spot spot = arrival.segment.node.spot;
    std::vector<Inputs> ways;
    if (terrain_.is_ledge(spot) && terrain_.ledges[spot].crumbles) {
      const Ledge& ledge = terrain_.ledges[spot];
      if (!crumbles_for_good(terrain_, ledge.level, ledge.point_at(middle(ledge.bounds).x)))
        return {};
      for (const RunUp& run_up : run_ups_from(sim, arrival.moment, spot)) {
        if (run_up.from_rest) continue;
        // It stops short of the end, so that it does not get off.
        std::size_t steps = static_cast<std::size_t>(
            std::ranges::count_if(run_up.moments, [&](const Moment& moment) {
              const double x = moment.body.position.x;
              const double spare = 1.5 * sim.map().tile;
              return run_up.direction > 0 ? x < ledge.bounds.max.x - spare
                                          : x > ledge.bounds.min.x + spare;
            }));
        Inputs& way = ways.emplace_back(inputs);
        way.insert(way.end(), steps, {toward(run_up.direction)});
      }
    } else if (removed_for_good(arrival.moment) > removed_for_good(parent.moment)) {
      sim.load(parent.moment);
      Inputs start;
      while (start.size() < inputs.size() && !sim.has_removed_something()) {
        start.push_back(inputs[start.size()]);
        sim.step(start.back());
      }
      if (!sim.has_removed_something()) return {};
      ways = {start, start};
      const double back = parent.moment.body.position.x - sim.body().position.x;
      ways[1].insert(ways[1].end(), static_cast<std::size_t>(terrain_.steps(0.5)), {toward(back)});
    }
    return ways;
  }

  /// Plays the inputs from an arrival, waits until nothing crumbles any more, and adds a soft-lock
  /// if no way then leads to a goal or to one of the `exits`.
  void look_for_soft_lock_after(const Pass& pass, ArrivalId from, Inputs way, const NodeSet& exits,
                                NodeSet& stuck) {
    Simulator& sim = context_.pool.simulator();
    sim.load(pass.search->arrivals()[from].moment);
    play(sim, way);
    const auto has_settled = [&] {
      return sim.ledge() != no_spot && !terrain_.ledges[sim.ledge()].crumbles &&
             !sim.is_anything_crumbling();
    };
    for (int i = 0; i < terrain_.steps(30) && !has_settled(); ++i) {
      way.emplace_back();
      sim.step({});
    }
    const Node end = sim.node();
    if (end.spot == no_spot || sim.world().has_finished || exits.contains(end) ||
        dead_ends_.contains(end) || stuck.contains(end)) {
      return;
    }
    const Moment spoiled = sim.moment();
    Search escape(context_, with_plain_pickups(spoiled), escape_to(goals_, exits));
    if (!fails(escape)) return;
    for (const Search::Arrival& reached : escape.arrivals()) stuck.insert(reached.segment.node);
    pass.search->measure_windows_to({&from, 1});
    InputPath path = pass.path_to(from);
    path.append(way, {});
    add_soft_lock(spoiled, std::move(path));
  }

  /// What is gone for good is no part of a state, so it is tried along the route to a goal. Returns
  /// the nodes of that route.
  NodeSet spoil_route(const Pass& pass, NodeSet& stuck) {
    const Search& search = *pass.search;
    const std::vector<Search::Arrival>& arrivals = search.arrivals();
    const auto goal = std::ranges::find_if(search.target_arrivals(), [&](ArrivalId id) {
      return terrain_.is_goal(arrivals[id].segment.node.spot);
    });
    NodeSet onward;
    if (goal == search.target_arrivals().end()) return onward;
    int tried = 0;
    for (ArrivalId id = *goal; id != 0; id = arrivals[id].parent) {
      const ArrivalId parent = arrivals[id].parent;
      if (tried < most_spoiled_segments) {
        std::vector<Inputs> ways = ways_to_spoil(arrivals[parent], arrivals[id]);
        tried += ways.empty() ? 0 : 1;
        for (Inputs& way : ways)
          look_for_soft_lock_after(pass, parent, std::move(way), onward, stuck);
      }
      onward.insert(arrivals[id].segment.node);
    }
    return onward;
  }

  /// The walk from an arrival to a checkpoint on its own ledge, or nothing if there is none.
  Inputs walk_to_checkpoint(const Search::Arrival& arrival) {
    Simulator& sim = context_.pool.simulator();
    const Ledge& ledge = terrain_.ledges[arrival.segment.node.spot];
    const Rect room =
        joined(body_at(ledge.level, ledge.bounds.min), body_at(ledge.level, ledge.bounds.max));
    for (const Marker& marker : terrain_.game->level(ledge.level).markers) {
      if (marker.kind != MarkerKind::checkpoint || !overlaps(marker.area, room)) continue;
      sim.load(arrival.moment);
      Inputs way;
      const double ahead = middle(marker.area).x - sim.body().position.x;
      while (std::cmp_less(way.size(), terrain_.steps(30)) && sim.floor() == ledge.floor) {
        sim.step(way.emplace_back(StepInput{toward(ahead)}));
        if (sim.progress().checkpoint != arrival.moment.progress.checkpoint) return way;
      }
    }
    return {};
  }

  /// Off the route to the goal, it tries the way back from each ledge that was got to by using
  /// something up, and from the checkpoints beyond.
  void try_side_trips(const Pass& pass, NodeSet exits, NodeSet& stuck) {
    const std::vector<Search::Arrival>& arrivals = pass.search->arrivals();
    const auto is_firm_ledge = [&](ArrivalId id) {
      const Spot spot = arrivals[id].segment.node.spot;
      return terrain_.is_ledge(spot) && !terrain_.ledges[spot].crumbles;
    };
    const auto uses_something_up = [&](ArrivalId id) {
      const Moment& moment = arrivals[id].moment;
      return removed_for_good(moment) > removed_for_good(arrivals[arrivals[id].parent].moment) ||
             crumbles_for_good(terrain_, moment.progress.level, moment.body.position);
    };
    std::vector<bool> is_beyond(arrivals.size());
    for (ArrivalId id = 0; id < arrivals.size(); ++id) {
      is_beyond[id] = id > 0 && (is_beyond[arrivals[id].parent] || uses_something_up(id));
      const Node node = arrivals[id].segment.node;
      if (!is_beyond[id] && is_firm_ledge(id) && ways_out_.contains(node)) exits.insert(node);
    }
    int tried = 0;
    for (ArrivalId id = 1; id < arrivals.size() && tried < most_spoiled_segments; ++id) {
      if (!is_beyond[id] || !is_firm_ledge(id) || exits.contains(arrivals[id].segment.node) ||
          context_.stopped()) {
        continue;
      }
      Inputs way = walk_to_checkpoint(arrivals[id]);
      if (way.empty() && !uses_something_up(id) && is_firm_ledge(arrivals[id].parent)) continue;
      ++tried;
      look_for_soft_lock_after(pass, id, std::move(way), exits, stuck);
    }
  }

  SearchContext& context_;
  const Terrain& terrain_;
  std::span<const Pass> passes_;
  std::vector<Spot> goals_;
  std::vector<Spot> plain_pickups_;
  ReverseLinks links_;
  NodeSet ways_out_;  ///< The nodes that are known to lead to a goal.
  NodeSet left_behind_;
  std::map<Node, DeadEnd> dead_ends_;
  std::unordered_set<std::uint64_t> tried_regions_;
  std::unordered_map<std::uint64_t, std::size_t> trapped_regions_;
  std::vector<FoundTrap> traps_;
  std::vector<Entrance> entrances_;
};

}  // namespace

std::vector<FoundTrap> find_traps(SearchContext& context, std::span<const Pass> passes) {
  return TrapFinder(context, passes).run();
}

}  // namespace surefoot::reach::detail
