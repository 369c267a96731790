#include "surefoot/reach/check.hpp"

#include "reach/explain.hpp"
#include "reach/report.hpp"
#include "reach/traps.hpp"

namespace surefoot::reach {
namespace detail {
namespace {

/// Routes are recorded as the search goes on, this many at a time, so that the budgets count them.
constexpr std::size_t routes_per_batch = 16;
/// Once every target has a route, other states of the world get twice the steps that it took, or
/// at least this many.
constexpr std::uint64_t least_steps_for_states = 5'000'000;

class Checker {
 public:
  Checker(const Game& game, const CheckOptions& options, BudgetMeter& meter)
      : options_(options),
        meter_(meter),
        terrain_(game, meter),
        context_(terrain_, meter, options.resolution, options.known_moves.get()),
        recorder_(terrain_, options.omit_setups),
        start_(present_moment(terrain_)),
        trapped_(terrain_.ledges.size()) {
    report_.targets = list_targets(terrain_);
    report_.step_rate = terrain_.rate;
    meter.progress.targets = report_.targets.size();
  }

  Report run() {
    meter_.begin("searching", 0.7);
    search_from({{}, start_}, {.reports_progress = true});

    meter_.begin("collecting", 0.75);
    if (has_platform_that_goes_once() && is_any_missing())
      search_from({{}, start_}, {.manner = Manner::hurried});
    const Moment unlocked = open_gates();
    if (!options_.targets_only && !context_.stopped()) search_the_rest();
    report_.sequence_breaks =
        find_sequence_breaks(context_, recorder_, passes_, report_.targets, !options_.targets_only);
    meter_.begin("looking for traps", 0.95);
    if (options_.traps && !options_.targets_only && is_goal_reached()) look_for_traps();

    explain_misses(context_, passes_, unlocked, report_.targets);
    report_coverage(context_, trapped_, report_);
    report_.known_moves = context_.library.exported();
    // Running out of budget after this point leaves out only suggestions.
    report_.ending = meter_.ending();
    report_.doubts = list_doubts(terrain_, report_, passes_[0].search->left_states_out());

    meter_.begin("trying other settings", 1);
    if (options_.suggestions && is_any_missing()) suggest_settings(context_, report_.targets);
    report_.steps = context_.earlier_steps + context_.pool.steps_run();
    report_.seconds = meter_.seconds();
    return std::move(report_);
  }

 private:
  bool has_platform_that_goes_once() const {
    return std::ranges::any_of(terrain_.maps, [](const LevelMap& map) {
      return !std::ranges::all_of(map.platforms, &MovingPlatform::repeats);
    });
  }
  bool is_any_missing() const {
    return std::ranges::any_of(report_.targets, [](const Target& target) { return !target.route; });
  }
  bool is_goal_reached() const {
    return std::ranges::any_of(report_.targets, [](const Target& target) {
      return target.kind == MarkerKind::goal && target.route;
    });
  }

  /// Gives a route to each target of these arrivals that has none.
  void record_routes(const Pass& pass, std::span<const Search::ArrivalId> ends) {
    const auto spot_of = [&](Search::ArrivalId id) {
      return pass.search->arrivals()[id].segment.node.spot;
    };
    const auto target_of = [&](Search::ArrivalId id) -> Target& {
      return report_.targets[spot_of(id) - terrain_.target_spot(0)];
    };
    std::vector<Search::ArrivalId> needed;
    std::ranges::copy_if(ends, std::back_inserter(needed),
                         [&](Search::ArrivalId id) { return !target_of(id).route; });
    pass.search->measure_windows_to(needed);
    std::vector<std::optional<Route>> routes(needed.size());
    context_.pool.for_each(needed.size(), [&](std::size_t i, Simulator&) {
      routes[i] = recorder_.record(pass.path_to(needed[i]), &terrain_.mark(spot_of(needed[i])));
    });
    for (std::size_t i = 0; i < needed.size(); ++i) {
      Target& target = target_of(needed[i]);
      if (target.route || !routes[i]) continue;
      context_.bytes_held += recorder_.bytes_of(*routes[i]);
      target.route = std::move(routes[i]);
      meter_.progress.targets_reached = std::max(meter_.progress.targets_reached, ++routes_made_);
    }
  }

  void search_from(const Journey& start, SearchRequest request) {
    request.enough_window = tightest(start.path.windows, terrain_.steps(easy_seconds));
    request.until = SearchRequest::Until::all_targets;
    run_pass(passes_.emplace_back(
        Pass{std::make_unique<Search>(context_, start.end, std::move(request)), start.path}));
  }

  /// The ground, the traps and the sequence breaks need all that lies beyond the last target.
  void search_the_rest() {
    meter_.begin("searching the rest", 0.85);
    const std::uint64_t steps = context_.pool.steps_run();
    const std::uint64_t last_step = steps + std::max(least_steps_for_states, 2 * steps);
    for (const Pass& pass : passes_) {
      if (&pass != &passes_[0] && !has_gated_door()) break;
      context_.bytes_held -= pass.search->bytes();
      pass.search->go_on(last_step);
      run_pass(pass);
    }
  }

  void run_pass(const Pass& pass) {
    Search& search = *pass.search;
    std::size_t recorded = 0;
    const auto waiting = [&] { return search.target_arrivals().size() - recorded; };
    const auto record_batch = [&] {
      const std::size_t count = std::min(waiting(), routes_per_batch);
      record_routes(pass, std::span(search.target_arrivals()).subspan(recorded, count));
      recorded += count;
    };
    while (search.advance()) {
      while (waiting() >= routes_per_batch && !context_.stopped(search.bytes())) record_batch();
    }
    // Even past the budget there is one last batch, so that a short search shows something.
    if (waiting() < routes_per_batch) search.settle_seen_targets(routes_per_batch - waiting());
    do {
      record_batch();
    } while (waiting() > 0 && !context_.stopped(search.bytes()));
    context_.bytes_held += search.bytes();
  }

  bool has_gated_door() const {
    return std::ranges::any_of(terrain_.marks, [&](const Mark& mark) {
      return mark.is_door() && terrain_.rule_of(mark).gated;
    });
  }

  /// A door may open a whole new part of the game, and a goal opens nothing.
  void search_past_gates(const Journey& journey) {
    if (has_gated_door()) return search_from(journey, {});
    std::vector<Spot> goals;
    for (std::size_t i = 0; i < report_.targets.size(); ++i) {
      if (!report_.targets[i].route && report_.targets[i].kind == MarkerKind::goal)
        goals.push_back(terrain_.target_spot(i));
    }
    if (!goals.empty()) search_from(journey, {.targets = goals});
  }

  /// No tour of these can be easier than the hardest of them.
  int tightest_on_the_way_to(const std::vector<Spot>& targets) const {
    int least = terrain_.steps(easy_seconds);
    for (const Spot spot : targets) {
      const Press* press = report_.targets[spot - terrain_.target_spot(0)].route->tightest();
      if (press != nullptr) least = std::min(least, press->window());
    }
    return least;
  }

  /// The pickups to fetch for the first gate that is shut at this moment, if all have been reached.
  std::vector<Spot> keys_for_a_gate(const Moment& moment) const {
    const Rules& rules = terrain_.game->rules();
    for (std::uint32_t level = 0; level < terrain_.maps.size(); ++level) {
      const std::vector<Marker>& markers = terrain_.game->level(level).markers;
      for (std::uint32_t marker = 0; marker < markers.size(); ++marker) {
        const std::size_t needed = rules.pickups_missing(moment.collected, level, marker);
        if (needed == 0) continue;
        std::vector<Spot> keys;
        for (std::size_t i = 0; i < terrain_.target_count; ++i) {
          const Mark& mark = terrain_.marks[i];
          const bool counts = markers[marker].kind == MarkerKind::goal || mark.level == level;
          if (mark.kind == MarkerKind::pickup && counts && report_.targets[i].route &&
              !rules.is_collected(moment.collected, mark.level, mark.marker)) {
            keys.push_back(terrain_.target_spot(i));
          }
        }
        if (keys.size() == needed) return keys;
      }
    }
    return {};
  }

  /// Collects what goals and doors wait for, and searches on from there. Returns the last moment of
  /// that.
  Moment open_gates() {
    Journey journey{{}, start_};
    while (terrain_.keeps_collected && is_any_missing() && !context_.stopped()) {
      const std::vector<Spot> keys = keys_for_a_gate(journey.end);
      std::optional<Journey> farther =
          keys.empty() ? std::nullopt
                       : collect_all(context_, journey, keys, tightest_on_the_way_to(keys));
      if (!farther) break;
      journey = *std::move(farther);
      search_past_gates(journey);
    }
    return journey.end;
  }

  void look_for_traps() {
    for (const FoundTrap& found : find_traps(context_, passes_)) {
      std::optional<Route> route = recorder_.record(found.path, nullptr);
      if (!route) continue;
      context_.bytes_held += recorder_.bytes_of(*route);
      for (const Spot ledge : found.ledges) {
        if (!found.soft_lock) trapped_[ledge] = true;
      }
      report_.traps.push_back({found.level, found.area, *std::move(route), found.soft_lock});
    }
    report_.traps_checked = !context_.stopped();
  }

  const CheckOptions& options_;
  BudgetMeter& meter_;
  Terrain terrain_;
  SearchContext context_;
  RouteRecorder recorder_;
  Moment start_;
  std::vector<Pass> passes_;
  std::vector<bool> trapped_;
  Report report_;
  std::size_t routes_made_ = 0;
};

}  // namespace

}  // namespace detail

Result<Report> check(const Game& game, const CheckOptions& options) {
  if (Status status = detail::check_budget(options.budget); !status) return status.error();
  if (!(options.resolution >= 0.1 && options.resolution <= 4)) {
    return Error{ErrorCode::invalid, "the resolution must be from 0.1 to 4 tiles"};
  }
  detail::BudgetMeter meter(options.budget);
  meter.begin("finding the ground", 0.01);
  return detail::Checker(game, options, meter).run();
}

Result<Report> check(const Level& level, const Tuning& tuning, const CheckOptions& options) {
  const Result<Game> game = Game::make(level, tuning);
  if (!game) return game.error();
  return check(*game, options);
}

}  // namespace surefoot::reach
