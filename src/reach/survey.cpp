#include "reach/survey.hpp"

#include <tuple>

namespace surefoot::reach::detail {
namespace {

using Use = Manoeuvre::Use;

struct Landing {
  Spot spot;
  std::size_t steps;
};

/// Take-offs next to each other that all lead to one spot.
struct Streak {
  Spot spot;
  std::vector<std::pair<std::size_t, std::size_t>> flights{};  ///< Each take-off, and its steps.
  bool broken = false;
};

/// One job's findings.
class Scout {
 public:
  Scout(Simulator& sim, const SurveyRequest& request, Survey& found)
      : sim_(sim), course_(sim.course), request_(request), found_(found) {}

  void note_passed(const Lane& lane) {
    for (const auto& [spot, steps] : lane.passed) {
      if (!see(spot)) continue;
      Candidate candidate{{spot, lane.strokes, steps - 1}, 0, course_.steps(ample_seconds)};
      fit(candidate.leg.strokes, steps);
      candidate.direction = lane.direction;
      found_.candidates.push_back(std::move(candidate));
    }
  }

  void sweep(const Lane& lane, const Manoeuvre& manoeuvre, std::size_t stride, bool timed) {
    if (lane.moments.empty()) return;
    std::vector<Streak> streaks;
    // Counted from the end, so that the last step with ground or coyote time is among them.
    const std::size_t last = lane.moments.size() - 1;
    for (std::size_t i = 0; i <= last; ++i) {
      const bool at_edge = lane.end && i + 1 >= *lane.end && i <= *lane.end + 6 && !timed;
      const bool at_hatch = i > 0 && lane.moments[i].body.motor.contacts.one_way &&
                            !lane.moments[i - 1].body.motor.contacts.one_way;
      const bool due = manoeuvre.use == Use::at_end
                           ? i == lane.end
                           : (last - i) % stride == 0 || at_edge || at_hatch;
      const Vec2 feet = lane.moments[i].body.position;
      if (!due || (request_.take_offs && !contains(*request_.take_offs, feet))) continue;
      if (timed && !near_platform(feet)) continue;
      if (request_.meter != nullptr && i % 64 < stride && request_.meter->interrupted()) break;
      fly(lane, i, manoeuvre);
      for (Streak& streak : streaks) {
        streak.broken |=
            std::ranges::find(landings_, streak.spot, &Landing::spot) == landings_.end();
      }
      for (const Landing& landing : landings_) {
        auto streak = std::ranges::find_if(
            streaks, [&](const Streak& each) { return each.spot == landing.spot && !each.broken; });
        if (streak == streaks.end()) streak = streaks.insert(streak, {landing.spot});
        streak->flights.emplace_back(i, landing.steps);
      }
    }
    for (const Streak& streak : streaks) propose(lane, manoeuvre, stride, streak);
  }

 private:
  /// Returns true if the spot is wanted.
  bool see(Spot spot) {
    if (std::ranges::find(found_.seen, spot) == found_.seen.end()) found_.seen.push_back(spot);
    return !request_.unwanted[spot];
  }

  bool near_platform(Vec2 feet) const {
    const Stage& stage = course_.stages[course_.ledges[request_.ledge].level];
    const Rect around = grown({feet, feet}, request_.reach * stage.tile);
    return std::ranges::any_of(stage.tracks,
                               [&](const Track& track) { return track.passes(around); });
  }

  static Stroke stroke_of(const Lane& lane, const Manoeuvre& manoeuvre, std::size_t step) {
    Stroke stroke = manoeuvre.strokes[std::min(step, manoeuvre.strokes.size() - 1)];
    stroke.held |= lane.gait;
    return facing(stroke, lane.direction);
  }

  void fly(const Lane& lane, std::size_t take_off, const Manoeuvre& manoeuvre) {
    landings_.clear();
    sim_.load(lane.moments[take_off]);
    FlightWatch watch;
    bool left = false;
    for (std::size_t steps = 1;; ++steps) {
      sim_.step(stroke_of(lane, manoeuvre, steps - 1));
      for (const Spot spot : sim_.touched()) {
        if (see(spot)) landings_.push_back({spot, steps});
      }
      if (sim_.dead() && see(course_.death())) landings_.push_back({course_.death(), steps});
      const Spot ledge = sim_.ledge();
      if (sim_.over() || (ledge == request_.ledge && left)) return;
      if (ledge != request_.ledge && ledge != no_spot) {
        if (see(ledge) && come_to_rest(sim_)) landings_.push_back({ledge, steps});
        return;
      }
      left = left || ledge == no_spot;
      // A crawl must be given the time to get off its own ledge.
      const bool leaving = manoeuvre.use == Use::at_end && !left && !at_rest(sim_) && steps < 60;
      if (steps >= manoeuvre.strokes.size() && !leaving && watch.ended(sim_)) return;
    }
  }

  void propose(const Lane& lane, const Manoeuvre& manoeuvre, std::size_t stride,
               const Streak& streak) {
    const int ample = course_.steps(ample_seconds);
    // Against a wall, any later step is as good as the last one.
    const bool open = lane.blocked && streak.flights.back().first + 1 == lane.moments.size();
    const std::size_t span = streak.flights.back().first - streak.flights.front().first;
    const int window = open || manoeuvre.presses == 0
                           ? ample
                           : std::min(static_cast<int>(span + 2 * stride - 1), ample);
    const std::size_t middle =
        std::min(streak.flights.size() / 2, static_cast<std::size_t>(ample) / stride);
    const auto [take_off, steps] = streak.flights[middle];

    Leg leg{streak.spot, {}, lane.first + take_off};
    leg.strokes.assign(lane.strokes.begin(),
                       lane.strokes.begin() + static_cast<std::ptrdiff_t>(leg.run_up));
    for (std::size_t i = 0; i < steps; ++i) leg.strokes.push_back(stroke_of(lane, manoeuvre, i));
    found_.candidates.push_back({std::move(leg), manoeuvre.presses, window, &manoeuvre,
                                 lane.direction, lane.moments[take_off].body.position});
  }

  Simulator& sim_;
  const Course& course_;
  const SurveyRequest& request_;
  Survey& found_;
  std::vector<Landing> landings_;
};

/// The waits to try, in steps: enough to see the platforms near the ledge in every arrangement.
std::vector<int> waits_for(const Course& course, const SurveyRequest& request) {
  const Stage& stage = course.stages[course.ledges[request.ledge].level];
  const Rect around = grown(course.extent_of(request.ledge), request.reach * stage.tile);
  double longest = 0;
  bool out_of_step = false;
  for (const Track& track : stage.tracks) {
    if (!track.passes(around)) continue;
    out_of_step =
        out_of_step || (longest > 0 && std::abs(track.timetable.duration() - longest) > 1e-3);
    longest = std::max(longest, track.timetable.duration());
  }
  const double horizon = std::min(longest * (out_of_step ? 3 : 1), 120.0);
  const double interval = std::max(0.2, horizon / 80);
  std::vector<int> waits;
  for (int i = 1; i * interval < horizon + interval; ++i)
    waits.push_back(course.steps(i * interval));
  return waits;
}

/// Keeps, for each spot, the most forgiving few with each number of presses.
void keep_best(const Course& course, bool quickest, std::vector<Candidate>& candidates) {
  const int easy = quickest ? 0 : course.steps(easy_seconds);
  const auto rank = [&](const Candidate& each) {
    const double cost = static_cast<double>(each.leg.strokes.size()) / course.rate +
                        (quickest ? 0 : each.presses * effort(course, each.window));
    return std::tuple(each.leg.spot, -std::min(each.window, easy), cost);
  };
  std::ranges::stable_sort(candidates, {}, rank);
  std::vector<Candidate> kept;
  std::array<int, 3> room{};
  Spot spot = no_spot;
  for (Candidate& candidate : candidates) {
    if (candidate.leg.spot != spot) room = {2, 2, 3};
    spot = candidate.leg.spot;
    int& left = room[static_cast<std::size_t>(std::min(candidate.presses, 2))];
    if (left-- <= 0) continue;
    // Nothing with more presses can beat an easy one that came before it.
    if (candidate.presses < 2 && candidate.window >= easy + 4) room[2] = 0;
    kept.push_back(std::move(candidate));
  }
  candidates = std::move(kept);
}

}  // namespace

double effort(const Course& course, int window) {
  const double seconds = window / course.rate;
  return 0.3 + 0.06 / (seconds * seconds);
}

Survey survey(Crew& crew, const SurveyRequest& request) {
  const Course& course = crew.simulator().course;
  const std::vector<int> waits = request.waits ? waits_for(course, request) : std::vector<int>{};
  const std::size_t per_lane = request.manoeuvres.size() + waits.size();
  const auto stride = static_cast<std::size_t>(request.stride);
  const auto timed_stride = std::max(static_cast<std::size_t>(course.steps(0.07)), stride);

  std::vector<Survey> parts(request.lanes.size() * per_lane + 1);
  crew.for_each(parts.size() - 1, [&](std::size_t job, Simulator& sim) {
    if (request.meter != nullptr && request.meter->interrupted()) return;
    const Lane& lane = request.lanes[job / per_lane];
    const std::size_t index = job % per_lane;
    Scout scout(sim, request, parts[job]);
    if (index < request.manoeuvres.size()) {
      scout.sweep(lane, request.manoeuvres[index], stride, false);
    } else if (lane.from_rest) {
      const Lane later =
          after_waiting(sim, lane, request.ledge, waits[index - request.manoeuvres.size()]);
      scout.note_passed(later);
      for (const Manoeuvre& manoeuvre : request.manoeuvres) {
        if (manoeuvre.use != Use::running) scout.sweep(later, manoeuvre, timed_stride, true);
      }
    }
  });
  for (const Lane& lane : request.lanes)
    Scout(crew.simulator(), request, parts.back()).note_passed(lane);

  Survey all;
  for (Survey& part : parts) {
    all.seen.insert(all.seen.end(), part.seen.begin(), part.seen.end());
    std::ranges::move(part.candidates, std::back_inserter(all.candidates));
  }
  std::ranges::sort(all.seen);
  all.seen.erase(std::unique(all.seen.begin(), all.seen.end()), all.seen.end());
  keep_best(course, request.quickest, all.candidates);
  return all;
}

}  // namespace surefoot::reach::detail
