#include "surefoot/reach/check.hpp"

#include "reach/report.hpp"
#include "reach/tour.hpp"
#include "reach/traps.hpp"

namespace surefoot::reach {
namespace detail {
namespace {

class Checker {
 public:
  Checker(const Game& game, const CheckOptions& options, Meter& meter)
      : options_(options),
        meter_(meter),
        course_(game, meter),
        expedition_{course_, meter, options.resolution},
        start_(present_moment(course_)),
        trapped_(course_.ledges.size()) {
    report_.targets = list_targets(course_);
    report_.step_rate = course_.rate;
    meter.progress.targets = report_.targets.size();
  }

  Report run() {
    meter_.begin("searching", 0.8);
    search_from({{}, start_}, Search::Manner::forgiving);

    meter_.begin("collecting", 0.85);
    if (has_platform_that_goes_once() && is_any_missing())
      search_from({{}, start_}, Search::Manner::hurried);
    const Moment unlocked = open_gates();
    meter_.begin("looking for traps", 1);
    if (options_.traps && !options_.targets_only && is_goal_reached()) look_for_traps();

    explain_misses(unlocked);
    report_coverage(expedition_, trapped_, report_);
    report_.ending = meter_.ending();
    report_.steps = expedition_.crew.steps_run();
    report_.seconds = meter_.seconds();
    return std::move(report_);
  }

 private:
  bool has_platform_that_goes_once() const {
    return std::ranges::any_of(course_.stages, [](const Stage& stage) {
      return !std::ranges::all_of(stage.tracks, &Track::repeats);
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

  void take_results(const Search& search, const Way& way_there) {
    expedition_.crew.for_each(report_.targets.size(), [&](std::size_t i, Simulator&) {
      Target& target = report_.targets[i];
      const Spot spot = course_.target_spot(i);
      if (target.route) return;
      if (search.reached(spot)) {
        Way way = way_there;
        const Way rest = search.way_to(spot);
        way.append(rest.strokes, rest.windows);
        target.route = record_route(course_, way, &course_.marks[i]);
      }
      const Approach closest = target.route ? Approach{} : search.closest(spot);
      if (target.route) {
        target.closest.reset();
        target.distance = 0;
      } else if (std::isfinite(closest.distance) &&
                 (!target.closest || closest.distance < target.distance)) {
        target.closest = closest.place;
        target.distance = closest.distance;
      }
    });
    meter_.progress.targets_reached = static_cast<std::size_t>(std::ranges::count_if(
        report_.targets, [](const Target& target) { return target.route.has_value(); }));
  }

  /// With `only`, it ends at that target.
  void search_from(const Journey& start, Search::Manner manner, Spot only = no_spot) {
    std::vector<bool> wanted(only != no_spot ? course_.spot_count() : 0);
    if (only != no_spot) wanted[only] = true;
    auto search = std::make_unique<Search>(expedition_, start.end, manner, wanted);
    search->be_content_with(tightest(start.way.windows, course_.steps(easy_seconds)));
    if (options_.targets_only && !course_.marks.empty()) search->end_with_last_target();
    search->run();
    take_results(*search, start.way);
    expedition_.bytes_held += search->bytes();
    passes_.push_back({std::move(search), start.way});
  }

  /// A door may open a whole new part of the game, and a goal opens nothing.
  void search_past_gates(const Journey& journey) {
    const auto is_gated_door = [](const Marker& marker) {
      return marker.needs_all_pickups && marker.kind != MarkerKind::goal;
    };
    for (const Level& level : course_.game->setup().levels) {
      if (std::ranges::any_of(level.markers, is_gated_door))
        return search_from(journey, Search::Manner::forgiving);
    }
    for (std::size_t i = 0; i < report_.targets.size(); ++i) {
      if (report_.targets[i].route || report_.targets[i].kind != MarkerKind::goal) continue;
      search_from(journey, Search::Manner::forgiving, course_.target_spot(i));
    }
  }

  /// No tour of these can be easier than the hardest of them.
  int tightest_on_the_way_to(const std::vector<Spot>& targets) const {
    int least = course_.steps(easy_seconds);
    for (const Spot spot : targets) {
      const Press* press = report_.targets[spot - course_.target_spot(0)].route->tightest();
      if (press != nullptr) least = std::min(least, press->window());
    }
    return least;
  }

  /// The pickups to fetch for the first gate that is shut at this moment, if all have been reached.
  std::vector<Spot> keys_for_a_gate(const Moment& moment) const {
    const Rules& rules = course_.game->rules();
    for (std::uint32_t level = 0; level < course_.stages.size(); ++level) {
      const std::vector<Marker>& markers = course_.game->level(level).markers;
      for (std::uint32_t marker = 0; marker < markers.size(); ++marker) {
        const std::size_t needed = rules.pickups_missing(moment.collected, level, marker);
        if (needed == 0) continue;
        std::vector<Spot> keys;
        for (std::size_t i = 0; i < course_.marks.size(); ++i) {
          const Mark& mark = course_.marks[i];
          const bool counts = markers[marker].kind == MarkerKind::goal || mark.level == level;
          if (mark.kind == MarkerKind::pickup && counts && report_.targets[i].route &&
              !rules.is_collected(moment.collected, mark.level, mark.marker)) {
            keys.push_back(course_.target_spot(i));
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
    while (course_.gated && is_any_missing() && !expedition_.stopped()) {
      const std::vector<Spot> keys = keys_for_a_gate(journey.end);
      std::optional<Journey> farther =
          keys.empty() ? std::nullopt
                       : collect_all(expedition_, journey, keys, tightest_on_the_way_to(keys));
      if (!farther) break;
      journey = *std::move(farther);
      search_past_gates(journey);
    }
    return journey.end;
  }

  void look_for_traps() {
    for (const FoundTrap& found : find_traps(expedition_, passes_)) {
      for (const Spot ledge : found.ledges) trapped_[ledge] = true;
      report_.traps.push_back(
          {found.level, found.area, record_route(course_, found.way, nullptr).value_or(Route{})});
    }
    report_.traps_checked = !expedition_.stopped();
  }

  void explain_misses(const Moment& unlocked) {
    expedition_.crew.for_each(report_.targets.size(), [&](std::size_t i, Simulator&) {
      Target& target = report_.targets[i];
      if (target.route || !target.closest) return;
      if (meter_.ending() == Ending::ran_dry && walled_in(expedition_, course_.target_spot(i))) {
        target.obstacle = Obstacle::walled_in;
      } else if (course_.gated && course_.game->rules().pickups_missing(
                                      unlocked.collected, target.level, target.marker) > 0) {
        target.obstacle = Obstacle::shut;
      }
    });
  }

  const CheckOptions& options_;
  Meter& meter_;
  Course course_;
  Expedition expedition_;
  Moment start_;
  std::vector<Pass> passes_;
  std::vector<bool> trapped_;
  Report report_;
};

}  // namespace

}  // namespace detail

Result<Report> check(const Game& game, const CheckOptions& options) {
  if (Status status = detail::check_budget(options.budget); !status) return status.error();
  if (!(options.resolution >= 0.1 && options.resolution <= 4)) {
    return Error{ErrorCode::invalid, "the resolution must be from 0.1 to 4 tiles"};
  }
  detail::Meter meter(options.budget);
  meter.begin("finding the ground", 0.01);
  return detail::Checker(game, options, meter).run();
}

Result<Report> check(const Level& level, const Tuning& tuning, const CheckOptions& options) {
  const Result<Game> game = Game::make(level, tuning);
  if (!game) return game.error();
  return check(*game, options);
}

}  // namespace surefoot::reach
