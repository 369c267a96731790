#include "reach/search.hpp"

namespace surefoot::reach::detail {
namespace {

/// A tighter move waits until the flood has had its chance to find a way round.
constexpr double comfortable_seconds = 0.1;
/// Not the number of threads, on which nothing may depend.
constexpr std::size_t offers_proven_together = 8;
constexpr double finer_by = 2.5;

bool leans(const Strokes& strokes) {
  return std::ranges::any_of(strokes, [](Stroke stroke) { return stroke.lean != 0; });
}

}  // namespace

bool Expedition::stopped(std::size_t bytes) {
  meter.progress.steps = crew.steps_run();
  return meter.stopped(bytes + bytes_held);
}

void Way::append(const Strokes& more, std::span<const Window> their_windows) {
  for (Window window : their_windows) {
    window.step += strokes.size();
    windows.push_back(window);
  }
  strokes.insert(strokes.end(), more.begin(), more.end());
}

Search::Search(Expedition& expedition, const Moment& start, Manner manner, std::vector<bool> wanted)
    : expedition_(expedition),
      course_(expedition.course),
      manner_(manner),
      wanted_(std::move(wanted)),
      easy_(manner == Manner::forgiving ? course_.steps(easy_seconds) : 0),
      comfortable_(std::min(course_.steps(comfortable_seconds), easy_)),
      arrival_at_(course_.spot_count(), none),
      claims_(course_),
      flood_(expedition.resolution, expedition.repertoire.headroom(), Breadth::usual),
      fine_(expedition.resolution / finer_by, expedition.repertoire.headroom(), Breadth::thorough) {
  arrivals_.push_back({.moment = start, .tightest = easy_});
  for (Spot spot = course_.target_spot(0); course_.gated && spot < course_.death(); ++spot) {
    const Mark& mark = course_.mark(spot);
    claims_.taken[spot] =
        course_.game->rules().is_collected(start.collected, mark.level, mark.marker);
  }
}

void Search::be_content_with(int window) {
  arrivals_[0].tightest = std::min(arrivals_[0].tightest, window);
}

/// A start in the air mostly needs no flood to get down.
void Search::offer_falls() {
  Simulator& sim = expedition_.crew.simulator();
  for (const Buttons held : {Buttons{0}, button::left, button::right}) {
    Leg leg;
    FlightWatch watch;
    sim.load(arrivals_[0].moment);
    do {
      leg.strokes.push_back({held});
      sim.step({held});
    } while (!sim.over() && !watch.ended(sim));
    leg.spot = sim.dead() ? course_.death() : sim.ledge();
    if (leg.spot != no_spot) offer(0, std::move(leg), 0, easy_, false);
  }
}

std::optional<Spot> Search::run() {
  Simulator& sim = expedition_.crew.simulator();
  sim.load(arrivals_[0].moment);
  const Spot ledge = sim.ledge();
  if (ledge != no_spot && come_to_rest(sim)) {
    Arrival here = arrivals_[0];
    here.parent = 0;
    here.leg.spot = ledge;
    settle(std::move(here));
  } else {
    flood_.plant(sim, {arrivals_[0].moment});
    offer_falls();
  }

  const auto has_every_target = [&] {
    return targets_only_ && std::find(claims_.taken.begin() + course_.target_spot(0),
                                      claims_.taken.end() - 1, false) == claims_.taken.end() - 1;
  };
  while (!found_ && !has_every_target() && !expedition_.stopped(bytes())) {
    if (settle_next(comfortable_)) continue;
    if (!flood_.dry()) {
      spread(flood_, ~std::size_t{0});
    } else if (!try_calmer() && !settle_next(0) && !try_stunts() && !try_near_misses() &&
               !try_finer()) {
      break;
    }
  }
  if (wanted_.empty()) settle_targets_at_once();
  return found_;
}

void Search::offer(std::uint32_t parent, Leg leg, int presses, int window, bool rough) {
  if (claims_.taken[leg.spot]) return;
  const Arrival& from = arrivals_[parent];
  double cost = from.cost + static_cast<double>(leg.strokes.size()) / course_.rate;
  if (manner_ == Manner::forgiving) cost += presses * effort(course_, window);
  enqueue({{parent, std::move(leg), {}, std::min(from.tightest, window), cost}, rough});
}

void Search::enqueue(Offer offer) {
  const Arrival& arrival = offer.arrival;
  const bool urgent = manner_ == Manner::anyhow && !wanted_.empty() && wanted_[arrival.leg.spot];
  offers_.emplace(Rank{!urgent, -arrival.tightest, arrival.cost, offers_made_++}, std::move(offer));
}

bool Search::prove(Simulator& sim, Offer& offer, bool polish) const {
  Arrival& arrival = offer.arrival;
  Leg& leg = arrival.leg;
  const Arrival& from = arrivals_[arrival.parent];
  sim.load(from.moment);
  const std::optional<std::size_t> steps = attempt(sim, leg.strokes, leg.spot);
  if (!steps) return false;
  fit(leg.strokes, *steps);
  leg.run_up = std::min(leg.run_up, *steps - 1);
  if (manner_ != Manner::anyhow && leg.spot != course_.death()) {
    if (offer.rough && polish) simplify(sim, from.moment, leg);
    if (manner_ == Manner::forgiving && polish) {
      ease(sim, from.moment, leg, comfortable_);
    } else {
      measure_windows(sim, from.moment, leg);
    }
  }
  sim.load(from.moment);
  play(sim, leg.strokes);
  sim.save(arrival.moment);
  arrival.tightest = tightest(leg.windows, from.tightest);
  arrival.cost = from.cost + static_cast<double>(leg.strokes.size()) / course_.rate;
  if (manner_ == Manner::forgiving) {
    for (const Window& window : leg.windows) arrival.cost += effort(course_, window.size());
    if (leans(leg.strokes)) arrival.cost += effort(course_, 1);
  }
  return offer.proven = true;
}

void Search::prove_first_offers() {
  std::vector<Offer> batch;
  std::size_t looked_at = 0;
  for (auto each = offers_.begin();
       each != offers_.end() && batch.size() < offers_proven_together;) {
    const Spot spot = each->second.arrival.leg.spot;
    if (claims_.taken[spot]) {
      each = offers_.erase(each);
    } else if (++looked_at > 3 * offers_proven_together) {
      break;
    } else if (each->second.proven) {
      ++each;
    } else {
      batch.push_back(std::move(each->second));
      each = offers_.erase(each);
    }
  }
  expedition_.crew.for_each(batch.size(),
                            [&](std::size_t i, Simulator& sim) { prove(sim, batch[i], true); });
  for (Offer& offer : batch) {
    if (offer.proven) enqueue(std::move(offer));
  }
}

bool Search::settle_next(int least_window) {
  while (!offers_.empty()) {
    Offer& first = offers_.begin()->second;
    if (claims_.taken[first.arrival.leg.spot]) {
      offers_.erase(offers_.begin());
      continue;
    }
    // Once a tight move is on the way, easy ones after it need not wait.
    const int own =
        first.proven ? tightest(first.arrival.leg.windows, easy_) : first.arrival.tightest;
    if (own < std::min(least_window, arrivals_[first.arrival.parent].tightest)) return false;
    if (!first.proven) {
      prove_first_offers();
      return true;
    }
    Arrival arrival = std::move(first.arrival);
    offers_.erase(offers_.begin());
    settle(std::move(arrival));
    return true;
  }
  return false;
}

void Search::settle(Arrival arrival) {
  const Spot spot = arrival.leg.spot;
  link(arrivals_[arrival.parent].leg.spot, spot);
  claims_.taken[spot] = true;
  arrival_at_[spot] = static_cast<std::uint32_t>(arrivals_.size());
  arrivals_.push_back(std::move(arrival));
  if (!wanted_.empty() && wanted_[spot]) {
    found_ = spot;
  } else if (course_.is_ledge(spot)) {
    open(spot);
  } else if (wanted_.empty() && spot != course_.death()) {
    SearchProgress& progress = expedition_.meter.progress;
    const auto targets =
        std::count(claims_.taken.begin() + course_.target_spot(0), claims_.taken.end() - 1, true);
    progress.targets_reached =
        std::max(progress.targets_reached, static_cast<std::size_t>(targets));
  }
}

void Search::open(Spot ledge) {
  Simulator& sim = expedition_.crew.simulator();
  const std::uint32_t arrival = arrival_at_[ledge];
  const std::vector<Lane> lanes = lanes_from(sim, arrivals_[arrival].moment, ledge);
  const Repertoire& repertoire = expedition_.repertoire;
  Survey found = survey(expedition_.crew, {.ledge = ledge,
                                           .lanes = lanes,
                                           .manoeuvres = repertoire.manoeuvres,
                                           .unwanted = claims_.taken,
                                           .reach = repertoire.platform_reach(),
                                           .stride = course_.steps(0.05),
                                           .meter = &expedition_.meter});
  for (const Spot spot : found.seen) link(ledge, spot);
  for (Candidate& each : found.candidates)
    offer(arrival, std::move(each.leg), each.presses, each.window, false);
  claims_.walked[ledge] = flood_.plant(sim, lanes, ledge, arrival);
  ++ledges_opened_;
  if (wanted_.empty()) {
    expedition_.meter.set_share(0.5 * static_cast<double>(ledges_opened_) /
                                static_cast<double>(course_.ledges.size()));
  }
}

/// After an early stop, a target that has been seen is still worth a route, if a rough one.
void Search::settle_targets_at_once() {
  for (auto& [rank, offer] : offers_) {
    const Spot spot = offer.arrival.leg.spot;
    if (course_.is_ledge(spot) || claims_.taken[spot]) continue;
    if (offer.proven || prove(expedition_.crew.simulator(), offer, false))
      settle(std::move(offer.arrival));
  }
  offers_.clear();
}

void Search::link(Spot from, Spot to) {
  if (from != no_spot && from != to) links_.emplace(from, to);
}

Way Search::way_of(std::uint32_t arrival) const {
  std::vector<const Leg*> legs;
  for (; arrival != 0; arrival = arrivals_[arrival].parent) legs.push_back(&arrivals_[arrival].leg);
  Way way;
  for (auto leg = legs.rbegin(); leg != legs.rend(); ++leg)
    way.append((*leg)->strokes, (*leg)->windows);
  return way;
}

Way Search::way_to(const Flood::Haunt& haunt) const {
  const auto [source, leg] = flood_.trace(haunt.node, no_spot);
  Way way = way_of(source);
  way.append(leg.strokes, {});
  return way;
}

std::vector<Spot> Search::ledges_reached() const {
  std::vector<Spot> ledges;
  for (const Arrival& arrival : arrivals_) {
    if (course_.is_ledge(arrival.leg.spot)) ledges.push_back(arrival.leg.spot);
  }
  return ledges;
}

std::vector<Spot> Search::spots_before(Spot spot) const {
  std::vector<Spot> spots;
  for (std::uint32_t i = arrivals_[arrival_at_[spot]].parent; i != 0; i = arrivals_[i].parent) {
    spots.push_back(arrivals_[i].leg.spot);
  }
  return spots;
}

std::size_t Search::bytes() const {
  // A leg's inputs take about 2 KB.
  return flood_.bytes() + fine_.bytes() +
         (arrivals_.size() + offers_.size()) * (sizeof(Offer) + 2048);
}

}  // namespace surefoot::reach::detail
