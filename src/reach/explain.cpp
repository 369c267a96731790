#include "reach/explain.hpp"

namespace surefoot::reach::detail {
namespace {

/// Something that a flag moves or brings into being is blamed if it is this many tiles from the
/// nearest place reached.
constexpr double suspect_tiles = 12;
constexpr std::size_t most_sequence_breaks = 64;

class MissExplainer {
 public:
  MissExplainer(SearchContext& context, std::span<const Pass> passes, const Moment& unlocked)
      : context_(context), terrain_(context.terrain), passes_(passes), unlocked_(unlocked) {}

  void explain_level(std::uint32_t level, std::span<Target> targets) const {
    std::vector<Spot> missed;
    for (std::size_t i = 0; i < targets.size(); ++i) {
      if (!targets[i].route && targets[i].level == level) missed.push_back(terrain_.target_spot(i));
    }
    if (missed.empty()) return;
    const auto target_at = [&](Spot spot) -> Target& {
      return targets[spot - terrain_.target_spot(0)];
    };
    std::vector<std::optional<Enclosures::Seal>> seals(missed.size());
    if (target_at(missed[0]).closest) {
      const Enclosures enclosures(
          terrain_, level, context_.pool, context_.meter,
          {true, [&](const Condition& condition) { return may_bar_the_way(condition); }});
      const std::set<Enclosures::Id> entered = list_entered(enclosures, level, targets);
      seals =
          enclosures.find_seals([&](Enclosures::Id id) { return entered.contains(id); }, missed);
    }
    for (std::size_t i = 0; i < missed.size(); ++i) explain(target_at(missed[i]), seals[i]);
  }

 private:
  bool was_ever_on(std::uint32_t flag) const {
    return std::ranges::any_of(passes_,
                               [&](const Pass& pass) { return pass.search->has_seen_flag(flag); });
  }
  bool is_never_on(std::uint32_t flag) const { return flag != no_marker && !was_ever_on(flag); }

  bool can_go_off(std::uint32_t flag) const {
    return terrain_.game->setup().logic ||
           std::ranges::any_of(terrain_.marks, [&](const Mark& mark) {
             const surefoot::detail::MarkerRule& rule = terrain_.rule_of(mark);
             return rule.sets == flag && (rule.steps > 0 || rule.mode != SwitchMode::once);
           });
  }

  /// A gate that was opened for good is not to blame, and nor is one that never appeared.
  bool may_bar_the_way(const Condition& condition) const {
    const std::uint32_t opener = condition.unless;
    return !is_never_on(condition.when) &&
           (opener == no_marker || is_never_on(opener) || can_go_off(opener));
  }

  /// The enclosures in which a search came to rest, or came closest to a target.
  std::set<Enclosures::Id> list_entered(const Enclosures& enclosures, std::uint32_t level,
                                        std::span<const Target> targets) const {
    std::set<Enclosures::Id> entered;
    for (const Pass& pass : passes_) {
      for (const Search::Arrival& arrival : pass.search->arrivals()) {
        if (arrival.moment.progress.level == level)
          entered.insert(enclosures.around(arrival.moment.body));
      }
    }
    const LevelMap& map = terrain_.maps[level];
    for (const Target& target : targets) {
      if (target.closest && target.level == level)
        entered.insert(enclosures.at(middle(body_box(target.closest->at, map.size, map.down))));
    }
    return entered;
  }

  /// Such as: "red", which nothing sets.
  std::string flag_words(std::uint32_t flag) const {
    const std::string name = in_quotes(terrain_.rules().flags[flag]);
    if (was_ever_on(flag))
      return name + ", which was set, but no way through was found while it was on";
    const auto setter = std::ranges::find_if(
        terrain_.marks, [&](const Mark& mark) { return terrain_.rule_of(mark).sets == flag; });
    if (setter == terrain_.marks.end())
      return name +
             (terrain_.game->setup().logic ? ", which was never set" : ", which nothing sets");
    const std::string& own = terrain_.game->level(setter->level).markers[setter->marker].name;
    return name + ", which was never set: the " +
           (setter->kind == MarkerKind::pickup ? "pickup " : "switch ") +
           (own.empty() ? "" : in_quotes(own) + " ") + "at " +
           place_words(terrain_, {setter->level, middle(setter->area)}) + " was not used";
  }

  void lock(Target& target, std::uint32_t flag, const std::string& words) const {
    target.obstacle = Obstacle::locked;
    target.flag = terrain_.rules().flags[flag];
    target.explanation = words;
  }

  Rect tile_at(std::uint32_t level, Vec2 point) const {
    const double tile = terrain_.maps[level].tile;
    const std::vector<TileGrid>& grids = terrain_.game->level(level).grids;
    const Vec2 origin = grids.empty() ? Vec2{} : grids[0].origin;
    const Vec2 cells = (point - origin) * (1 / tile);
    const Vec2 corner = origin + Vec2{std::floor(cells.x), std::floor(cells.y)} * tile;
    return {corner, corner + Vec2{tile, tile}};
  }

  void explain(Target& target, const std::optional<Enclosures::Seal>& seal) const {
    const auto [when, unless] =
        terrain_.rules().levels[target.level].markers[target.marker].condition;
    if (seal && seal->gate == nullptr) {
      target.obstacle = Obstacle::walled_in;
      target.blocker = tile_at(target.level, seal->at);
      target.explanation = (seal->is_hazard ? "it is shut off by the hazard at "
                                            : "it is walled in, most thinly by the tile at ") +
                           place_words(terrain_, {target.level, middle(*target.blocker)});
    } else if (seal) {
      explain_gate(target, *seal->gate);
    } else if (is_never_on(when)) {
      lock(target, when, "it is there only with " + flag_words(when));
    } else if (unless != no_marker && was_ever_on(unless)) {
      lock(target, unless,
           "it is gone with " + in_quotes(terrain_.rules().flags[unless]) +
               ", and was not reached while that was off");
    } else if (!target.closest) {
      explain_doors(target);
    } else if (terrain_.keeps_collected &&
               terrain_.game->rules().pickups_missing(unlocked_.collected, target.level,
                                                      target.marker) > 0) {
      target.obstacle = Obstacle::shut;
      target.explanation = "it waits for pickups that were not all collected";
    } else {
      name_suspects(target);
    }
  }

  void explain_gate(Target& target, const Part& gate) const {
    target.blocker = gate.area;
    const std::string words = (gate.kind == Kind::hazard ? "the hazard at " : "the gate at ") +
                              place_words(terrain_, {target.level, middle(gate.area)});
    if (const std::uint32_t flag = gate.condition.unless; flag != no_marker)
      return lock(target, flag, words + " opens with " + flag_words(flag));
    const std::uint32_t flag = gate.condition.when;
    lock(target, flag,
         words + " is shut by " + in_quotes(terrain_.rules().flags[flag]) +
             ", and was not reached while that was off");
  }

  void explain_doors(Target& target) const {
    target.explanation = "its level was not entered";
    for (const Mark& mark : terrain_.marks) {
      const surefoot::detail::MarkerRule& rule = terrain_.rule_of(mark);
      if (!mark.is_door() || rule.destination.level != target.level ||
          !is_never_on(rule.condition.when)) {
        continue;
      }
      return lock(target, rule.condition.when,
                  "its level was not entered; the door at " +
                      place_words(terrain_, {mark.level, middle(mark.area)}) + " waits for " +
                      flag_words(rule.condition.when));
    }
  }

  /// Nothing seals the way, but a bridge that never appeared or a move never granted may be why.
  void name_suspects(Target& target) const {
    const LevelMap& map = terrain_.maps[target.level];
    const Rect way = joined(target.area, target.closest->at);
    double least = suspect_tiles * map.tile;
    for (const Part& part : map.parts) {
      const bool is_hazard = part.kind == Kind::hazard;
      const std::uint32_t flag = is_hazard ? part.condition.unless : part.condition.when;
      if (!is_never_on(flag) || distance(way, part.area) >= least) continue;
      least = distance(way, part.area);
      lock(target, flag,
           (is_hazard ? "the hazard at " : "the platform at ") +
               place_words(terrain_, {target.level, middle(part.area)}) + " waits for " +
               flag_words(flag));
    }
    if (target.obstacle == Obstacle::locked) return;
    for (const Mark& mark : terrain_.marks) {
      const std::uint32_t grant = terrain_.rule_of(mark).grant;
      if (grant == no_marker || was_ever_granted(grant)) continue;
      target.explanation = "the pickup at " +
                           place_words(terrain_, {mark.level, middle(mark.area)}) +
                           ", which grants " + grant_name(terrain_, grant) + ", was not reached";
      if (mark.area != target.area) return;
      target.explanation.clear();
    }
  }

  bool was_ever_granted(std::uint32_t grant) const {
    return std::ranges::any_of(passes_, [&](const Pass& pass) {
      return std::ranges::any_of(pass.search->arrivals(), [&](const Search::Arrival& arrival) {
        return (arrival.moment.world.used & grant_bit(grant)) != 0;
      });
    });
  }

  SearchContext& context_;
  const Terrain& terrain_;
  std::span<const Pass> passes_;
  const Moment& unlocked_;
};

/// A flag or a set of grants that the player can get.
struct Unlock {
  MilestoneKind kind;
  std::string name;
  std::uint64_t bit;
};

std::vector<Unlock> list_unlocks(const Terrain& terrain) {
  const std::uint64_t held = present_moment(terrain).world.used;
  std::vector<Unlock> unlocks;
  const auto add = [&](const Unlock& unlock) {
    if ((held & unlock.bit) == 0 && std::ranges::count(unlocks, unlock.name, &Unlock::name) == 0)
      unlocks.push_back(unlock);
  };
  for (const Mark& mark : terrain.marks) {
    const surefoot::detail::MarkerRule& rule = terrain.rule_of(mark);
    if (rule.sets != no_marker && surefoot::detail::has_slot(terrain.state_bits, rule.sets))
      add({MilestoneKind::flag_on, terrain.rules().flags[rule.sets], flag_bit(rule.sets)});
    if (rule.grant != no_marker)
      add({MilestoneKind::grant, grant_name(terrain, rule.grant), grant_bit(rule.grant)});
  }
  return unlocks;
}

bool uses(const Route& route, const Unlock& unlock) {
  return std::ranges::any_of(route.milestones, [&](const Milestone& milestone) {
    return milestone.kind == unlock.kind && milestone.name == unlock.name;
  });
}

/// Whether it was got, and the goal was never reached afterward, as with a lever that shuts the
/// way.
bool only_hinders(const Unlock& unlock, std::span<const Pass> passes, Spot goal) {
  bool was_got = false;
  for (const Pass& pass : passes) {
    if (pass.search->left_states_out()) return false;
    for (const Search::Arrival& arrival : pass.search->arrivals()) {
      if ((arrival.moment.world.used & unlock.bit) == 0) continue;
      if (arrival.segment.node.spot == goal) return false;
      was_got = was_got || !arrival.moment.world.has_finished;
    }
  }
  return was_got;
}

std::optional<Route> route_without(const Unlock& unlock, const Terrain& terrain,
                                   const RouteRecorder& recorder, std::span<const Pass> passes,
                                   Spot goal) {
  for (const Pass& pass : passes) {
    for (const Search::ArrivalId id : pass.search->target_arrivals()) {
      const Search::Arrival& arrival = pass.search->arrivals()[id];
      if (arrival.segment.node.spot != goal || (arrival.moment.world.used & unlock.bit) != 0)
        continue;
      pass.search->measure_windows_to({&id, 1});
      std::optional<Route> route = recorder.record(pass.path_to(id), &terrain.mark(goal));
      if (route && !uses(*route, unlock)) return route;
    }
  }
  return {};
}

}  // namespace

void explain_misses(SearchContext& context, std::span<const Pass> passes, const Moment& unlocked,
                    std::span<Target> targets) {
  context.pool.for_each(targets.size(), [&](std::size_t i, Simulator&) {
    Target& target = targets[i];
    Approach nearest;
    for (const Pass& pass : passes) {
      if (target.route) break;
      const Approach closest = pass.search->closest(context.terrain.target_spot(i));
      if (closest.distance < nearest.distance) nearest = closest;
    }
    if (!std::isfinite(nearest.distance)) return;
    target.closest = nearest.place;
    target.distance = nearest.distance;
  });
  // A search that was cut short shows nothing about what was never done.
  if (context.meter.ending() != Ending::ran_dry) return;
  const MissExplainer explainer(context, passes, unlocked);
  for (std::uint32_t level = 0; level < context.terrain.maps.size(); ++level)
    explainer.explain_level(level, targets);
}

std::vector<SequenceBreak> find_sequence_breaks(SearchContext& context,
                                                const RouteRecorder& recorder,
                                                std::span<const Pass> passes,
                                                std::span<const Target> targets,
                                                bool is_exhaustive) {
  const Terrain& terrain = context.terrain;
  const std::vector<Unlock> unlocks = list_unlocks(terrain);
  std::vector<SequenceBreak> breaks;
  for (std::size_t i = 0; i < targets.size(); ++i) {
    if (targets[i].kind != MarkerKind::goal || !targets[i].route) continue;
    for (const Unlock& unlock : unlocks) {
      if (breaks.size() == most_sequence_breaks || context.stopped()) return breaks;
      if (is_exhaustive && only_hinders(unlock, passes, terrain.target_spot(i))) continue;
      std::optional<Route> route =
          uses(*targets[i].route, unlock)
              ? route_without(unlock, terrain, recorder, passes, terrain.target_spot(i))
              : targets[i].route;
      if (!route) continue;
      context.bytes_held += recorder.bytes_of(*route);
      breaks.push_back({unlock.kind, unlock.name, i, *std::move(route)});
    }
  }
  return breaks;
}

}  // namespace surefoot::reach::detail
