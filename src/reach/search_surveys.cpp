// The cheap means of a search, and its choice of what is worth trying for.

#include "reach/search.hpp"

namespace surefoot::reach::detail {
namespace {

using surefoot::detail::has_slot;

/// The run-ups of this many arrivals are in memory at once.
constexpr std::size_t arrivals_per_batch = 24;
/// A survey takes off this often along a run.
constexpr double coarse_stride_seconds = 0.1;
constexpr double close_stride_seconds = 0.05;

/// The places of the feet from which the body touches a spot, or stands on it.
Rect aim_at(const Terrain& terrain, Spot spot) {
  const Rect extent = terrain.extent_of(spot);
  if (terrain.is_ledge(spot)) return extent;
  const Vec2 size = terrain.maps[terrain.level_of(spot)].size;
  return {extent.min - Vec2{size.x / 2, 0}, extent.max + Vec2{size.x / 2, size.y}};
}

/// Removes from the list, and returns, up to a batch of those that pass the test.
template <class Test>
std::vector<Search::ArrivalId> take_where(std::vector<Search::ArrivalId>& list, const Test& test) {
  std::vector<Search::ArrivalId> batch;
  std::erase_if(list, [&](Search::ArrivalId id) {
    if (batch.size() == arrivals_per_batch || !test(id)) return false;
    batch.push_back(id);
    return true;
  });
  return batch;
}

}  // namespace

bool Search::would_change_state(const Mark& mark, const StateInfo& state) const {
  const surefoot::detail::MarkerRule& rule = terrain_.rule_of(mark);
  if (rule.grant != no_marker && (state.grants >> rule.grant & 1U) == 0) return true;
  return rule.sets != no_marker && (!has_slot(state.collected, rule.sets) ||
                                    rule.mode == SwitchMode::toggle || state.is_timed);
}

/// Whether it is of use to get to the spot, and nothing shows that it is out of reach.
bool Search::is_wanted(Spot spot, const Moment& from) {
  const StateInfo& state = states_.at(from.world.id);
  if (terrain_.is_ledge(spot)) {
    const double right_end = std::numeric_limits<double>::infinity();
    const std::uint32_t crates =
        terrain_.pushes_crates
            ? crates_left_of(terrain_, surefoot::detail::GameAccess::state(*from.game), spot,
                             right_end)
            : 0;
    bool is_claimed = true;
    for (std::uint32_t side = 0; side <= crates; ++side)
      is_claimed = is_claimed && claims_.has({spot, from.world.id, side}, from.world.time_left);
    if (is_claimed || terrain_.ledges[spot].unsafe) return false;
  } else {
    const Mark& mark = terrain_.mark(spot);
    if (claims_.has({spot, mark.depends_on_state() ? from.world.id : 0})) return false;
    if (terrain_.keeps_collected) {
      const Rules& rules = terrain_.game->rules();
      const bool is_spent = mark.is_trigger && terrain_.is_target(spot) &&
                            rules.is_collected(from.collected, mark.level, mark.marker);
      if (is_spent || !terrain_.rule_of(mark).condition.holds(state.collected) ||
          rules.pickups_missing(from.collected, mark.level, mark.marker) > 0) {
        return false;
      }
    }
    if (mark.is_trigger && !missing_targets_.contains(spot) && !would_change_state(mark, state))
      return false;
  }
  const auto level = state.levels.find(terrain_.level_of(spot));
  if (level == state.levels.end()) return false;
  // The user's logic may open any wall.
  return terrain_.game->setup().logic != nullptr ||
         context_.enclosures(level->first)
             .connects(*level->second.first, level->second.second, spot);
}

/// The wanted spots near an arrival's ledge that this means has a chance of. It notes them as
/// tried.
std::vector<Spot> Search::untried_spots(ArrivalId arrival, Means means,
                                        const std::set<Spot>& left_out) {
  const Arrival& from = arrivals_[arrival];
  const Spot ledge = from.segment.node.spot;
  // Where time matters, what failed for another arrival says nothing about this one.
  const bool has_timer = from.moment.world.time_left > 0;
  const bool is_timed =
      request_.manner == Manner::hurried || (has_timer && !missing_targets_.empty());
  // What a timer keeps out of reach is worth a deep search only for the sake of a target.
  if (has_timer && !is_timed && means > Means::all_moves) return {};
  const std::uint32_t level = from.moment.progress.level;
  Enclosures& enclosures = context_.enclosures(level);
  const Enclosures::Joins& joins = *states_.at(from.moment.world.id).levels.at(level).first;
  std::vector<Spot> spots;
  // Past its allowance, it only finishes the other states by the moves that it knows.
  if (context_.pool.steps_run() > last_step_for_states_ &&
      from.moment.world.id != arrivals_[0].moment.world.id) {
    has_cut_states_short_ = true;
    return spots;
  }
  for (const Spot spot : context_.neighbourhood(ledge, from.moment.progress.grants).spots) {
    if (left_out.contains(spot) || !is_wanted(spot, from.moment)) continue;
    if (!terrain_.game->setup().logic && !enclosures.connects(joins, from.moment.body, spot))
      continue;
    const auto link = from.leads_to.find(spot);
    const bool is_linked = link != from.leads_to.end() && !is_timed;
    // The way there may always change the state, as stepping off a plate does.
    if (is_linked && link->second && means > Means::common_moves) continue;
    const SearchContext::Attempt attempt{
        ledge, spot, from.moment.progress.grants, means,
        is_timed ? from.visitor : context_.surroundings(ledge, from.moment, spot)};
    const std::uint64_t last = context_.note_attempt(attempt, from.visitor);
    // Another's attempt in like surroundings is worth repeating only if the move is possible.
    if (last == 0 || (last != from.visitor && !is_linked && context_.has_ever_succeeded(attempt)))
      spots.push_back(spot);
  }
  return spots;
}

Aims Search::aims_of(ArrivalId arrival, Means means) {
  const Arrival& from = arrivals_[arrival];
  // What already has an offer as easy as any from here could be needs no other.
  std::set<Spot> offered;
  for (const auto& [rank, offer] : offers_) {
    if (means == Means::close_take_offs || offer.arrival.tightest < from.tightest) break;
    const Node node = offer.arrival.segment.node;
    if (node.state == from.moment.world.id || node.state == 0) offered.insert(node.spot);
  }
  const auto boxes = [&](Means each) {
    std::vector<Rect> all;
    for (const Spot spot : untried_spots(arrival, each, offered))
      all.push_back(aim_at(terrain_, spot));
    return all;
  };
  Aims aims{.is_coarse = means != Means::close_take_offs};
  aims.boosters =
      context_.neighbourhood(from.segment.node.spot, from.moment.progress.grants).boosters;
  if (means >= Means::common_moves)
    aims.often = boxes(aims.is_coarse ? Means::common_moves : means);
  if (means >= Means::all_moves) aims.running = aims.is_coarse ? boxes(means) : aims.often;
  return aims;
}

bool Search::expand_new_arrivals() {
  std::vector<ArrivalId> batch =
      take_where(pending(Means::walking), [](ArrivalId) { return true; });
  if (batch.empty()) return false;
  std::erase_if(batch, [&](ArrivalId id) {
    const bool on_ledge = terrain_.is_ledge(arrivals_[id].segment.node.spot);
    on_ledge ? offer_wait(id) : offer_falls(id);
    return !on_ledge;
  });
  survey_from(batch, Means::walking);
  return true;
}

/// Before settling for a tighter way, tries more moves from where the way so far is easier.
bool Search::expand_easier_arrivals() {
  const Offer* best = best_offer(comfortable_);
  // The earlier check has looked for something easier than this, and it is not worth looking again.
  if (best != nullptr && best->is_imported &&
      best->arrival.tightest >= terrain_.steps(easy_seconds / 2))
    return false;
  const int settling_for = best != nullptr ? best->arrival.tightest : -1;
  for (const Means means : {Means::common_moves, Means::all_moves, Means::close_take_offs}) {
    // The coarse surveys have missed no window that is wider than their stride.
    if (means == Means::close_take_offs && settling_for > terrain_.steps(2 * coarse_stride_seconds))
      break;
    if (means == Means::close_take_offs && (best == nullptr || best->arrival.tightest < easy_) &&
        open_next_state())
      return true;
    const std::vector<ArrivalId> batch = take_where(
        pending(means), [&](ArrivalId id) { return arrivals_[id].tightest > settling_for; });
    if (batch.empty()) continue;
    survey_from(batch, means);
    return true;
  }
  return false;
}

bool Search::expand_deaths() {
  const std::vector<ArrivalId> deaths = std::exchange(pending_deaths_, {});
  for (const ArrivalId id : deaths) offer_falls(id);
  return !deaths.empty();
}

std::vector<std::vector<RunUp>> Search::run_ups_of(std::span<const ArrivalId> batch) {
  std::vector<std::vector<RunUp>> run_ups(batch.size());
  context_.pool.for_each(batch.size(), [&](std::size_t i, Simulator& sim) {
    const Arrival& arrival = arrivals_[batch[i]];
    run_ups[i] = run_ups_from(sim, arrival.moment, arrival.segment.node.spot);
  });
  return run_ups;
}

/// Surveys from arrivals on ledges, and queues each for the next means.
void Search::survey_from(std::span<const ArrivalId> batch, Means means) {
  const bool is_first = means == Means::walking;
  std::vector<ArrivalId> sources;
  std::vector<SurveyRequest> requests;
  for (const ArrivalId id : batch) {
    const Arrival& arrival = arrivals_[id];
    const Spot ledge = arrival.segment.node.spot;
    const std::uint32_t grants = arrival.moment.progress.grants;
    const std::span<const KnownMove> known = context_.library.from(ledge);
    const bool is_timed = arrival.moment.world.time_left > 0 && !missing_targets_.empty();
    Means last = means;
    if (is_first && request_.manner != Manner::anyhow && !context_.was_surveyed(ledge))
      last = Means::common_moves;
    if (request_.manner == Manner::hurried || is_timed) last = Means::close_take_offs;
    pending(static_cast<Means>(static_cast<int>(last) + 1)).push_back(id);

    Aims aims = aims_of(id, last);
    aims.walks_off = is_first;
    if (!is_first && aims.often.empty() && aims.running.empty()) continue;
    const MoveCatalog& catalog = context_.catalog(grants);
    sources.push_back(id);
    SurveyRequest& request = requests.emplace_back(SurveyRequest{
        ledge,
        {},
        &catalog,
        catalog.manoeuvres,
        terrain_.steps(aims.is_coarse ? coarse_stride_seconds : close_stride_seconds)});
    request.waits = !aims.often.empty();
    request.quickest = request_.manner == Manner::hurried;
    request.aims = std::move(aims);
    if (is_first) request.known_moves = known;
    request.meter = &context_.meter;
  }

  const std::vector<std::vector<RunUp>> run_ups = run_ups_of(sources);
  for (std::size_t i = 0; i < sources.size(); ++i) requests[i].run_ups = run_ups[i];
  std::vector<Survey> surveys = survey(context_.pool, claims_, requests);
  for (std::size_t i = 0; i < sources.size(); ++i) {
    const Node from = arrivals_[sources[i]].segment.node;
    context_.note_survey(from.spot);
    if (is_first) claims_.set_walked(from, walked_area(terrain_, run_ups[i], from.spot));
    for (const Node node : surveys[i].seen) link(sources[i], node);
    for (Candidate& candidate : surveys[i].candidates)
      offer(sources[i], std::move(candidate), false);
    for (RestingPlace& place : surveys[i].resting_places)
      note_resting_place(sources[i], std::move(place));
  }
}

/// An arrival in the air or in water mostly needs no flood to get to a ledge.
void Search::offer_falls(ArrivalId arrival) {
  Simulator& sim = context_.pool.simulator();
  const Moment& start = arrivals_[arrival].moment;
  const bool swims = start.body.motor.action == Action::swim;
  const Buttons kept = swims ? button::up | button::jump : start.body.motor.held & button::jump;
  for (const Buttons extra : std::set<Buttons>{0, kept}) {
    for (const Buttons direction : {Buttons{0}, button::left, button::right}) {
      Inputs inputs;
      FlightMonitor monitor;
      sim.load(start);
      do {
        inputs.push_back({direction | extra});
        sim.step(inputs.back());
        for (const Node node : sim.touched()) offer_rough(arrival, {node, inputs}, 0, 0);
      } while (!sim.over() && !monitor.ended(sim));
      if (sim.ledge() != no_spot) {
        offer_rough(arrival, {sim.node(), inputs}, 0, sim.world().time_left);
      } else if (!sim.over() && is_resting_off_ledges(sim)) {
        note_resting_place(arrival, {inputs, sim.moment()});
      }
    }
  }
}

/// Stands until the timers have run out, the ground has crumbled, or the crates have come to rest.
void Search::offer_wait(ArrivalId arrival) {
  const Moment& start = arrivals_[arrival].moment;
  const Node from = arrivals_[arrival].segment.node;
  if (start.world.time_left == 0 && !terrain_.ledges[from.spot].crumbles && !terrain_.copies_game)
    return;
  Simulator& sim = context_.pool.simulator();
  sim.load(start);
  Inputs inputs;
  come_to_rest(sim, &inputs);
  sim.load(start);
  play(sim, inputs);
  const std::size_t patience = start.world.time_left + static_cast<std::size_t>(terrain_.steps(2));
  FlightMonitor monitor;
  while (!sim.over() &&
         (sim.node() == from ? inputs.size() < patience || sim.is_anything_crumbling()
                             : !monitor.ended(sim))) {
    inputs.emplace_back();
    sim.step({});
    for (const Node node : sim.touched()) offer_rough(arrival, {node, inputs}, 0, 0);
  }
  if (sim.ledge() != no_spot && sim.node() != from)
    offer_rough(arrival, {sim.node(), inputs}, 0, sim.world().time_left);
}

}  // namespace surefoot::reach::detail
