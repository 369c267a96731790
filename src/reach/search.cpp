#include "reach/search.hpp"

namespace surefoot::reach::detail {
namespace {

/// A tighter move waits until a flood has had its chance to find a way round.
constexpr double comfortable_seconds = 0.1;
/// Offers that are this close to the best in cost are settled with it, so that threads have work.
constexpr double batch_seconds = 3;
/// This is not the number of threads, on which nothing may depend.
constexpr std::size_t offers_per_batch = 32;
constexpr double finer_by = 2.5;
/// A route would rather go this many seconds round than die.
constexpr double death_cost = 60;

/// Past this many states of the world, only a few more are taken for each number of changes from
/// the start. The search then still gets to the end of a long chain of keys.
constexpr std::size_t usual_states = 40;
constexpr int more_states_per_depth = 3;
constexpr std::size_t most_states = 400;

bool leans(const Inputs& inputs) {
  return std::ranges::any_of(inputs, [](StepInput input) { return input.lean != 0; });
}

/// Lets `work` change the end of a segment, and spares it playing a long wait or run many times.
template <class Work>
void without_long_lead_in(Simulator& sim, const Moment& from, RouteSegment& segment,
                          const Work& work) {
  const auto kept = static_cast<std::size_t>(sim.terrain.steps(2 * ample_seconds));
  if (segment.lead_in <= kept) return work(from, segment);
  const std::size_t cut = segment.lead_in - kept;
  sim.load(from);
  play(sim, std::span(segment.inputs).first(cut));
  RouteSegment rest{
      segment.node,
      {segment.inputs.begin() + static_cast<std::ptrdiff_t>(cut), segment.inputs.end()},
      kept};
  work(sim.moment(), rest);
  InputPath whole{std::move(segment.inputs)};
  whole.inputs.resize(cut);
  whole.append(rest.inputs, rest.windows);
  segment = {segment.node, std::move(whole.inputs), cut + rest.lead_in, std::move(whole.windows)};
}

/// Waits out a death or a door.
void await_control(Simulator& sim, Inputs& inputs) {
  for (int i = 0; i < sim.terrain.steps(120) && (!sim.playing() || sim.dead()); ++i) {
    sim.step({});
    inputs.emplace_back();
  }
}

}  // namespace

void InputPath::append(const Inputs& more, std::span<const Window> their_windows) {
  for (Window window : their_windows) {
    window.step += inputs.size();
    windows.push_back(window);
  }
  inputs.insert(inputs.end(), more.begin(), more.end());
}

Search::Search(SearchContext& context, const Moment& start, SearchRequest request)
    : context_(context),
      terrain_(context.terrain),
      request_(std::move(request)),
      easy_(request_.manner == Manner::forgiving ? terrain_.steps(easy_seconds) : 0),
      comfortable_(std::min(terrain_.steps(comfortable_seconds), easy_)),
      claims_(terrain_),
      flood_(context.resolution, context.headroom(), Breadth::usual),
      fine_flood_(context.resolution / finer_by, context.headroom(), Breadth::thorough) {
  if (request_.targets) missing_targets_.insert(request_.targets->begin(), request_.targets->end());
  for (Spot spot = terrain_.target_spot(0); terrain_.is_target(spot); ++spot) {
    const Mark& mark = terrain_.mark(spot);
    const bool is_gone = terrain_.keeps_collected && terrain_.game->rules().is_collected(
                                                         start.collected, mark.level, mark.marker);
    // A goal that waits for pickups is left to the search that follows their collection.
    const bool is_shut =
        terrain_.keeps_collected &&
        terrain_.game->rules().pickups_missing(start.collected, mark.level, mark.marker) > 0;
    if (!request_.targets && !is_gone && !is_shut) missing_targets_.insert(spot);
    if (!missing_targets_.contains(spot) && !mark.is_trigger && !is_shut)
      claims_.add_in_every_state(spot);
  }

  Arrival first{.moment = start,
                .tightest = std::min(request_.enough_window.value_or(easy_), easy_)};
  Simulator& sim = context_.pool.simulator();
  sim.load(start);
  const Node node = sim.node();
  if (node.spot != no_spot && come_to_rest(sim)) first.segment.node = node;
  settle(std::move(first));
}

bool Search::is_done() const {
  return exit_ || (request_.until == SearchRequest::Until::all_targets &&
                   missing_targets_.empty() && terrain_.target_count > 0);
}

bool Search::is_exit(Node node) const {
  return request_.until == SearchRequest::Until::any_target &&
         (missing_targets_.contains(node.spot) || (request_.is_exit && request_.is_exit(node)));
}

bool Search::advance() {
  if (is_done()) return false;
  // However small the budget, it takes one look around the start.
  if (arrivals_.size() == 1 && expand_new_arrivals()) return true;
  if (context_.stopped(bytes())) return false;
  claims_.wants_more_time = !missing_targets_.empty();
  const bool sees_exit = best_offer(0) != nullptr && !std::get<0>(offers_.begin()->first);
  if (sees_exit) return settle_best(0);
  return expand_new_arrivals() || expand_easier_arrivals() || settle_best(comfortable_) ||
         (request_.manner == Manner::anyhow && expand_deaths()) || flood_nearby() ||
         flood_without_dashes() || settle_best(0) || expand_deaths() || flood_everywhere() ||
         try_limit_jumps() || try_near_misses() || flood_finely();
}

void Search::go_on(std::uint64_t last_step) {
  request_.until = SearchRequest::Until::exhausted;
  if (missing_targets_.empty()) last_step_for_states_ = last_step;
}

std::optional<Search::ArrivalId> Search::run() {
  while (advance()) {
  }
  return exit_;
}

void Search::offer(ArrivalId parent, Candidate candidate, bool rough) {
  if (claims_.has(candidate.segment.node, candidate.time_left)) return;
  const Arrival& from = arrivals_[parent];
  double cost = from.cost + static_cast<double>(candidate.segment.inputs.size()) / terrain_.rate;
  if (request_.manner == Manner::forgiving)
    cost += candidate.presses * effort(terrain_, candidate.window);
  Arrival arrival{.parent = parent,
                  .segment = std::move(candidate.segment),
                  .tightest = std::min(from.tightest, candidate.window),
                  .cost = cost,
                  .has_windows = !candidate.keeps_window};
  enqueue(
      {std::move(arrival), candidate.window, candidate.time_left, rough, candidate.is_imported});
}

void Search::offer_rough(ArrivalId parent, RouteSegment segment, int presses,
                         std::uint32_t time_left) {
  link(parent, segment.node);
  Candidate candidate{std::move(segment), presses, terrain_.steps(ample_seconds)};
  candidate.time_left = time_left;
  offer(parent, std::move(candidate), true);
}

void Search::enqueue(Offer offer) {
  const Arrival& arrival = offer.arrival;
  const bool urgent = request_.manner == Manner::anyhow && is_exit(arrival.segment.node);
  input_bytes_ += arrival.segment.inputs.capacity() * sizeof(StepInput);
  // What follows a goal is no soft-lock, so a way that happens to pass one is the last resort.
  const bool passes_goal = arrival.moment.world.has_finished &&
                           !terrain_.is_goal(arrival.segment.node.spot) &&
                           !arrivals_[arrival.parent].moment.world.has_finished;
  offers_.emplace(Rank{!urgent, passes_goal ? 1 : -arrival.tightest, arrival.cost, offers_made_++},
                  std::move(offer));
}

/// Call it before anything is moved out of the offer's segment.
std::map<Search::Rank, Search::Offer>::iterator Search::discard(
    std::map<Rank, Offer>::iterator offer) {
  input_bytes_ -= offer->second.arrival.segment.inputs.capacity() * sizeof(StepInput);
  return offers_.erase(offer);
}

bool Search::is_stale(const Offer& offer) const {
  return claims_.has(offer.arrival.segment.node, offer.time_left);
}

bool Search::is_too_tight(const Offer& offer, int least_window) const {
  // Once a tight move is on the way, others that are no tighter need not wait.
  return offer.own_window < std::min(least_window, arrivals_[offer.arrival.parent].tightest);
}

const Search::Offer* Search::best_offer(int least_window) {
  while (!offers_.empty() && is_stale(offers_.begin()->second)) discard(offers_.begin());
  if (offers_.empty() || is_too_tight(offers_.begin()->second, least_window)) return nullptr;
  return &offers_.begin()->second;
}

/// Plays the offer's segment again, eases it, and finds its true windows and its last moment.
void Search::prove(Simulator& sim, Offer& offer, bool polish) const {
  Arrival& arrival = offer.arrival;
  RouteSegment& segment = arrival.segment;
  const Arrival& from = arrivals_[arrival.parent];
  sim.load(from.moment);
  const std::optional<std::size_t> steps = attempt(sim, segment.inputs, segment.node);
  if (!steps) return;
  fit(segment.inputs, *steps);
  segment.lead_in = std::min(segment.lead_in, *steps - 1);
  const bool dies = segment.node.spot == terrain_.death();
  const bool measures = request_.manner != Manner::anyhow && !dies && arrival.has_windows;
  if (measures) {
    // Easing a move would cost time on a running timer.
    polish = polish && offer.time_left == 0;
    without_long_lead_in(sim, from.moment, segment, [&](const Moment& start, RouteSegment& rest) {
      if (offer.rough && polish) simplify(sim, start, rest);
      if (request_.manner == Manner::forgiving && polish) {
        ease(sim, start, rest, comfortable_);
      } else {
        measure_windows(sim, start, rest);
      }
    });
    offer.own_window = tightest(segment.windows, terrain_.steps(ample_seconds));
  }

  const std::span<const StepInput> flight = std::span(segment.inputs).subspan(segment.lead_in);
  sim.load(from.moment);
  play(sim, std::span(segment.inputs).first(segment.lead_in));
  KnownMove move{segment.node.spot, from.moment.progress.grants, sim.body().position,
                 sim.body().motor.velocity.x, Inputs(flight.begin(), flight.end())};
  play(sim, flight);
  move.landing = sim.body().position;
  move.presses = static_cast<int>(segment.windows.size());
  move.window = offer.own_window;
  move.is_measured = measures;
  if (arrival.has_windows) offer.move = std::move(move);
  if (!terrain_.is_goal(segment.node.spot)) await_control(sim, segment.inputs);
  sim.save(arrival.moment);
  offer.proven = true;
  if (terrain_.is_ledge(segment.node.spot)) offer.time_left = arrival.moment.world.time_left;
  if (!arrival.has_windows) return;

  arrival.tightest = tightest(segment.windows, from.tightest);
  arrival.cost = from.cost + static_cast<double>(segment.inputs.size()) / terrain_.rate;
  if (dies) arrival.cost += death_cost;
  if (request_.manner != Manner::forgiving) return;
  for (const Window& window : segment.windows) arrival.cost += effort(terrain_, window.size());
  if (leans(segment.inputs)) arrival.cost += effort(terrain_, 1);
}

/// Proves the best offer for each of a batch of nodes, and settles those that stay the best.
bool Search::settle_best(int least_window) {
  if (best_offer(least_window) == nullptr) return false;
  const auto [is_plain, looseness, least_cost, number] = offers_.begin()->first;
  // A hurried search takes them strictly in order.
  const double most_cost = least_cost + (request_.manner == Manner::hurried ? 0 : batch_seconds);
  const Rank last{is_plain, looseness, most_cost, ~std::uint64_t{0}};

  const auto take_batch = [&](bool proven) {
    std::vector<Offer> batch;
    std::set<Node> nodes;
    const std::size_t most = std::get<0>(last) ? offers_per_batch : 1;
    for (auto each = offers_.begin();
         each != offers_.end() && !(last < each->first) && nodes.size() < most;) {
      const Offer& offer = each->second;
      if (is_stale(offer)) {
        each = discard(each);
      } else if (!is_too_tight(offer, least_window) &&
                 nodes.insert(offer.arrival.segment.node).second && offer.proven == proven) {
        batch.push_back(offer);
        each = discard(each);
      } else {
        ++each;
      }
    }
    return batch;
  };

  std::vector<Offer> batch = take_batch(false);
  context_.pool.for_each_with_help(batch.size(), [&](std::size_t i, Simulator& sim) {
    prove(sim, batch[i], !context_.meter.interrupted());
  });
  for (Offer& offer : batch) {
    if (!offer.proven) continue;
    const Spot from = arrivals_[offer.arrival.parent].segment.node.spot;
    if (offer.move && terrain_.is_ledge(from)) context_.library.add(from, *std::move(offer.move));
    offer.move.reset();
    enqueue(std::move(offer));
  }
  for (Offer& offer : take_batch(true)) {
    if (is_done()) {
      enqueue(std::move(offer));
    } else {
      settle(std::move(offer.arrival));
    }
  }
  return true;
}

void Search::settle(Arrival arrival) {
  const auto id = static_cast<ArrivalId>(arrivals_.size());
  const Node node = arrival.segment.node;
  const Spot spot = node.spot;
  arrival.visitor = context_.new_visitor();
  input_bytes_ += arrival.segment.inputs.capacity() * sizeof(StepInput);
  arrivals_.push_back(std::move(arrival));
  const Moment& moment = arrivals_.back().moment;
  if (id > 0) link(arrivals_[id].parent, node);
  if (id > 0 && is_exit(node)) exit_ = id;
  if (spot != no_spot) claims_.add(node, terrain_.is_ledge(spot) ? moment.world.time_left : 0);

  SearchProgress& progress = context_.meter.progress;
  if (terrain_.is_target(spot)) {
    const bool is_first = missing_targets_.erase(spot) > 0;
    if (is_first || terrain_.is_goal(spot)) target_arrivals_.push_back(id);
    if (request_.reports_progress) {
      progress.targets_reached += is_first ? 1 : 0;
    }
    if (!terrain_.mark(spot).is_trigger) return;
  }
  if (exit_ || !admit_state(moment)) return;
  queue_arrival(id);
  if (request_.reports_progress && terrain_.is_ledge(spot) && ledges_reached_.insert(spot).second) {
    context_.meter.set_share(0.9 * static_cast<double>(ledges_reached_.size()) /
                             static_cast<double>(terrain_.ledges.size()));
  }
}

void Search::queue_arrival(ArrivalId id) {
  StateInfo& state = states_.at(arrivals_[id].moment.world.id);
  if (!state.is_open) return state.waiting.push_back(id);
  const bool is_death = arrivals_[id].segment.node.spot == terrain_.death();
  (is_death ? pending_deaths_ : pending(Means::walking)).push_back(id);
}

bool Search::open_next_state() {
  const auto next = std::ranges::min_element(states_, {}, [](const auto& state) {
    return std::pair(state.second.is_open, state.second.changes);
  });
  if (next->second.is_open) return false;
  next->second.is_open = true;
  if (context_.pool.steps_run() > last_step_for_states_) {
    refused_states_.insert(next->first);
    claims_.refuse(next->first);
    return true;
  }
  for (const ArrivalId id : std::exchange(next->second.waiting, {})) queue_arrival(id);
  return true;
}

/// Notes the moment's state and enclosure. Returns false if there are too many states to take it.
bool Search::admit_state(const Moment& moment) {
  const StateId id = moment.world.id;
  if (refused_states_.contains(id)) return false;
  if (!states_.contains(id)) {
    const bool has_room = states_.size() < usual_states ||
                          (states_.size() < most_states &&
                           states_by_depth_[moment.world.changes]++ < more_states_per_depth);
    if (!has_room) {
      refused_states_.insert(id);
      claims_.refuse(id);
      return false;
    }
    // A hurried search must take all arrivals in the order of time.
    const bool is_open = states_.empty() || request_.manner == Manner::hurried;
    states_[id] = {moment.collected, moment.progress.grants, moment.world.changes, is_open};
  }
  StateInfo& state = states_[id];
  state.is_timed = state.is_timed && moment.world.time_left > 0;
  Enclosures& enclosures = context_.enclosures(moment.progress.level);
  auto& [joins, entered] = state.levels[moment.progress.level];
  if (joins == nullptr) joins = &enclosures.joins_for(state.collected);
  entered.insert(Enclosures::joined_id(*joins, enclosures.around(moment.body)));
  return true;
}

void Search::settle_seen_targets(std::size_t most) {
  if (missing_targets_.empty()) return;
  for (auto each = offers_.begin(); each != offers_.end() && most > 0; each = discard(each)) {
    Offer offer = each->second;
    if (!missing_targets_.contains(offer.arrival.segment.node.spot)) continue;
    if (!offer.proven) prove(context_.pool.simulator(), offer, false);
    if (offer.proven) settle(std::move(offer.arrival));
    --most;
  }
}

void Search::link(ArrivalId from, Node to) {
  const Node source = arrivals_[from].segment.node;
  if (source.spot == no_spot || source == to) return;
  const Moment& start = arrivals_[from].moment;
  if (terrain_.is_ledge(source.spot) && to.spot != source.spot) {
    const bool changes_state = terrain_.is_ledge(to.spot) && to.state != start.world.id;
    const auto [entry, is_new] = arrivals_[from].leads_to.try_emplace(to.spot, changes_state);
    entry->second = entry->second && changes_state;
    if (is_new) context_.note_success({source.spot, to.spot, start.progress.grants});
  }
  const std::uint64_t key = mix(3 * hash_of(source), static_cast<std::int64_t>(hash_of(to)));
  if (!link_keys_.insert(key).second) return;
  links_.emplace_back(source, to);
}

void Search::note_resting_place(ArrivalId source, RestingPlace place) {
  const std::uint64_t key = resting_key(terrain_, place.moment);
  if (resting_regions_.contains(key)) return;
  input_bytes_ += place.inputs.capacity() * sizeof(StepInput);
  resting_regions_.emplace(key, RestingRegion{source, std::move(place)});
}

bool Search::has_seen_flag(std::uint32_t flag) const {
  return std::ranges::any_of(states_, [&](const auto& state) {
    return surefoot::detail::has_slot(state.second.collected, flag);
  });
}

void Search::measure_windows_to(std::span<const ArrivalId> ends) {
  std::vector<ArrivalId> unmeasured;
  for (ArrivalId id : ends) {
    for (; id != 0; id = arrivals_[id].parent) {
      if (!std::exchange(arrivals_[id].has_windows, true)) unmeasured.push_back(id);
    }
  }
  context_.pool.for_each_with_help(unmeasured.size(), [&](std::size_t i, Simulator& sim) {
    Arrival& arrival = arrivals_[unmeasured[i]];
    measure_windows(sim, arrivals_[arrival.parent].moment, arrival.segment);
  });
}

InputPath Search::path_to(ArrivalId arrival) const {
  std::vector<const RouteSegment*> segments;
  for (; arrival != 0; arrival = arrivals_[arrival].parent)
    segments.push_back(&arrivals_[arrival].segment);
  InputPath path;
  for (auto segment = segments.rbegin(); segment != segments.rend(); ++segment)
    path.append((*segment)->inputs, (*segment)->windows);
  return path;
}

std::size_t Search::bytes() const {
  constexpr std::size_t link_bytes = 160;
  std::size_t total = flood_.bytes(terrain_) + fine_flood_.bytes(terrain_) + input_bytes_ +
                      links_.size() * link_bytes + offers_.size() * sizeof(Offer) +
                      (arrivals_.capacity() + resting_regions_.size()) * moment_bytes(terrain_);
  for (const Flood& flood : local_floods_) total += flood.bytes(terrain_);
  return total;
}

}  // namespace surefoot::reach::detail
