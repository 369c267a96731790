#include "reach/leg.hpp"

namespace surefoot::reach::detail {
namespace {

constexpr Buttons user_buttons = 0xFFFF0000;
constexpr Buttons timed_buttons = button::jump | button::dash | user_buttons;

/// The steps from `begin` up to `end` hold the same input.
struct Segment {
  std::size_t begin;
  std::size_t end;
};

std::vector<Segment> segments_of(const Strokes& strokes, std::size_t first) {
  std::vector<Segment> segments;
  for (std::size_t i = std::min(first, strokes.size() - 1); i < strokes.size(); ++i) {
    if (segments.empty() || strokes[i] != strokes[i - 1]) segments.push_back({i, i});
    segments.back().end = i + 1;
  }
  return segments;
}

Strokes::iterator at(Strokes& strokes, std::size_t index) {
  return strokes.begin() + static_cast<std::ptrdiff_t>(index);
}

Strokes overwritten(Strokes strokes, Segment segment, Stroke with) {
  std::fill(at(strokes, segment.begin), at(strokes, segment.end), with);
  return strokes;
}

/// All from `pivot` on comes `by` steps later. `filler` is held in the time that this opens.
Strokes delayed(Strokes strokes, std::size_t pivot, int by, Stroke filler) {
  if (by > 0) strokes.insert(at(strokes, pivot), static_cast<std::size_t>(by), filler);
  if (by < 0) strokes.erase(at(strokes, pivot) + by, at(strokes, pivot));
  return strokes;
}

/// A leg with its fixed beginning played once and for all.
class Trial {
 public:
  Trial(Simulator& sim, const Moment& from, const Leg& leg, std::size_t fixed)
      : sim_(sim), spot_(leg.spot), fixed_(fixed) {
    sim.load(from);
    play(sim, std::span(leg.strokes).first(fixed));
    sim.save(start_);
  }

  std::optional<std::size_t> steps(const Strokes& strokes) {
    if (strokes.size() <= fixed_) return {};
    sim_.load(start_);
    const std::optional<std::size_t> taken =
        attempt(sim_, std::span(strokes).subspan(fixed_), spot_);
    return taken ? std::optional(fixed_ + *taken) : std::nullopt;
  }

  /// Takes them for the leg's if they work.
  bool adopt(Strokes strokes, Leg& leg) {
    const std::optional<std::size_t> taken = steps(strokes);
    if (!taken) return false;
    fit(strokes, *taken);
    leg.strokes = std::move(strokes);
    return true;
  }

 private:
  Simulator& sim_;
  Spot spot_;
  std::size_t fixed_;
  Moment start_;
};

std::vector<Window> presses_of(const Moment& from, const Strokes& strokes) {
  std::vector<Window> presses;
  Buttons before = from.body.motor.held;
  for (std::size_t i = 0; i < strokes.size(); ++i) {
    const Buttons fresh = strokes[i].held & ~before & timed_buttons;
    if (fresh != 0) presses.push_back({i, fresh});
    before = strokes[i].held;
  }
  return presses;
}

/// Where a press begins: the one step of letting go that a second press needs moves with it.
std::size_t pivot_of(const Strokes& strokes, const Window& press) {
  const bool again = press.step >= 2 && (strokes[press.step - 2].held & press.button) != 0;
  return press.step - (again ? 1 : 0);
}

Stroke before(const Strokes& strokes, std::size_t pivot) {
  return pivot > 0 ? strokes[pivot - 1] : Stroke{strokes[0].held & (sideways | button::run)};
}

/// Tries each step on both sides of the press, out to the first that fails. `earliest` is the first
/// step that it may move to.
void scan(Simulator& sim, const Moment& from, const Leg& leg, std::size_t earliest, Window& press) {
  const int ample = sim.course.steps(ample_seconds);
  const std::size_t pivot = pivot_of(leg.strokes, press);
  const std::size_t lead =
      std::min(pivot - std::min(earliest, pivot), static_cast<std::size_t>(ample));
  const std::span<const Stroke> move = std::span(leg.strokes).subspan(pivot);

  // Its take-off may be as many as `lead` steps sooner.
  std::vector<Moment> sooner(lead + 1);
  sim.load(from);
  play(sim, std::span(leg.strokes).first(pivot - lead));
  for (std::size_t i = 0; i < lead; ++i) {
    sim.save(sooner[lead - i]);
    sim.step(leg.strokes[pivot - lead + i]);
  }
  Moment later = sim.moment();

  press.early = press.late = 0;
  bool try_sooner = true, try_later = true, there_anyway = false;
  while ((try_sooner || try_later) && press.size() < ample) {
    if (try_later && !there_anyway) {
      sim.load(later);
      sim.step(before(leg.strokes, pivot));
      sim.save(later);
      there_anyway = std::ranges::count(sim.touched(), leg.spot) > 0;
      try_later = there_anyway || (!sim.over() && attempt(sim, move, leg.spot));
    }
    if (try_later) ++press.late;
    try_sooner = try_sooner && static_cast<std::size_t>(press.early) < lead && press.size() < ample;
    if (try_sooner) {
      sim.load(sooner[static_cast<std::size_t>(press.early) + 1]);
      try_sooner = attempt(sim, move, leg.spot).has_value();
    }
    if (try_sooner) ++press.early;
  }
}

std::size_t after_previous(std::span<const Window> presses, std::size_t index) {
  return index == 0 ? 0 : presses[index - 1].step + 1;
}

/// Ends with the windows measured.
void centre(Simulator& sim, const Moment& from, Leg& leg) {
  // With this many steps to spare on both sides, a press stays where it is.
  const int margin = sim.course.steps(0.1);
  bool stale = false;
  bool moved_any = false;
  leg.windows = presses_of(from, leg.strokes);
  for (std::size_t i = 0; i < leg.windows.size() && !stale; ++i) {
    Window& press = leg.windows[i];
    scan(sim, from, leg, after_previous(leg.windows, i), press);
    const int spare = std::min(margin, (press.size() - 1) / 2);
    const int by = std::clamp(0, spare - press.early, press.late - spare);
    if (by == 0) continue;
    const std::size_t pivot = pivot_of(leg.strokes, press);
    const Stroke filler = before(leg.strokes, pivot);
    if (!Trial(sim, from, leg, 0).adopt(delayed(leg.strokes, pivot, by, filler), leg)) continue;
    leg.run_up = std::min(leg.run_up, pivot + static_cast<std::size_t>(std::min(by, 0)));
    const std::vector<Window> moved = presses_of(from, leg.strokes);
    stale = moved.size() != leg.windows.size();
    leg.windows = moved;
    moved_any = true;
  }
  if (moved_any) measure_windows(sim, from, leg);
}

bool vary_timing(const Strokes& strokes, const std::vector<Segment>& segments,
                 const std::function<bool(const Strokes&)>& offer) {
  for (std::size_t i = 1; i < segments.size(); ++i) {
    const Segment first = segments[i - 1], second = segments[i];
    const Stroke earlier = strokes[first.begin], later = strokes[second.begin];
    for (const std::size_t by : {1U, 2U, 5U}) {
      const std::size_t pivot = second.begin;
      if (offer(delayed(strokes, pivot, static_cast<int>(by), earlier))) return true;
      if (by <= first.end - first.begin) {
        if (offer(delayed(strokes, pivot, -static_cast<int>(by), earlier))) return true;
        if (offer(overwritten(strokes, {pivot - by, pivot}, later))) return true;
      }
      if (pivot + by < second.end && offer(overwritten(strokes, {pivot, pivot + by}, earlier))) {
        return true;
      }
    }
  }
  return false;
}

bool vary_buttons(const Strokes& strokes, const std::vector<Segment>& segments,
                  const std::function<bool(const Strokes&)>& offer) {
  for (const Segment segment : segments) {
    const Buttons held = strokes[segment.begin].held;
    for (const Buttons direction : {button::left, Buttons{0}, button::right}) {
      if (direction == (held & sideways)) continue;
      if (offer(overwritten(strokes, segment, {(held & ~sideways) | direction}))) return true;
    }
    if (offer(overwritten(strokes, segment, {held ^ button::jump}))) return true;
    const bool aims = (held & button::dash) != 0;
    if (aims && offer(overwritten(strokes, segment, {held ^ button::up}))) return true;
  }
  return false;
}

/// Each way to end differently, from a few steps near the end.
bool vary_ending(const Tuning& tuning, const Strokes& strokes, std::size_t first,
                 const std::function<bool(const Strokes&)>& offer) {
  std::vector<Buttons> endings{0, button::jump};
  if (tuning.dash.speed > 0) endings.push_back(button::dash);
  if (tuning.dash.speed > 0 && tuning.dash.eight_way) endings.push_back(button::dash | button::up);
  if (tuning.wall.climb_speed > 0 || tuning.ledge.grab)
    endings.push_back(button::grab | button::up);
  for (const std::size_t back : {0U, 4U, 12U}) {
    if (strokes.size() <= first + back) break;
    for (const Buttons ending : endings) {
      for (const Buttons direction : {button::left, Buttons{0}, button::right}) {
        Strokes other(strokes.begin(), strokes.end() - static_cast<std::ptrdiff_t>(back));
        const Buttons run = other.back().held & button::run;
        other.back().held &= ~(ending & timed_buttons);
        other.push_back({ending | direction | run});
        if (offer(other)) return true;
      }
    }
  }
  return false;
}

}  // namespace

void play(Simulator& sim, std::span<const Stroke> strokes) {
  for (const Stroke stroke : strokes) sim.step(stroke);
}

bool at_rest(const Simulator& sim) {
  const MotorState& state = sim.body().motor;
  return state.contacts.ground && std::abs(state.velocity.x) < 0.05 * sim.stage().tile;
}

bool come_to_rest(Simulator& sim, Strokes* strokes) {
  const Spot ledge = sim.ledge();
  const Moment start = sim.moment();
  const std::size_t given = strokes != nullptr ? strokes->size() : 0;
  // Where letting go does not brake, the faintest lean does.
  const Tuning::Steering& steering = sim.motor().tuning().ground;
  const Stroke release{0, steering.braking == 0 || steering.braking_rate == 0 ? 1e-6F : 0};
  for (const bool counter_steer : {false, true}) {
    if (counter_steer) sim.load(start);
    const double speed = start.body.motor.velocity.x;
    for (int i = 0; i < sim.course.steps(counter_steer ? 10 : 1); ++i) {
      const double now = sim.body().motor.velocity.x;
      const Stroke stroke = counter_steer && now * speed > 0 ? Stroke{toward(-speed)} : release;
      sim.step(stroke);
      if (strokes != nullptr) strokes->push_back(stroke);
      if (sim.ledge() != ledge) break;
      if (at_rest(sim)) return true;
    }
    if (strokes != nullptr) strokes->resize(given);
  }
  return false;
}

bool FlightWatch::ended(const Simulator& sim) {
  const CharacterState& body = sim.body();
  const Stage& stage = sim.stage();
  const bool idles = sim.still() || (body.motor.contacts.ground && sim.playing() && at_rest(sim));
  still_ = idles ? still_ + 1 : 0;
  const bool away = body.position.x < stage.bounds.min.x - 8 * stage.tile ||
                    body.position.x > stage.bounds.max.x + 8 * stage.tile;
  // Floating in water never comes quite to rest.
  steps_ += body.motor.action == Action::swim || sim.bounced() ? 4 : 1;
  return sim.ledge() != no_spot || still_ > 2 || away || steps_ > 12 * sim.course.rate;
}

std::optional<std::size_t> attempt(Simulator& sim, std::span<const Stroke> strokes, Spot spot) {
  FlightWatch watch;
  for (std::size_t i = 0;; ++i) {
    sim.step(strokes[std::min(i, strokes.size() - 1)]);
    if (std::ranges::find(sim.touched(), spot) != sim.touched().end()) return i + 1;
    if (sim.over())
      return sim.dead() && spot == sim.course.death() ? std::optional(i + 1) : std::nullopt;
    if (sim.ledge() == spot) {
      const Moment landed = sim.moment();
      if (come_to_rest(sim)) return i + 1;
      sim.load(landed);
    }
    if (i + 1 >= strokes.size() && watch.ended(sim)) return {};
  }
}

void fit(Strokes& strokes, std::size_t steps) {
  const Stroke last = strokes.back();
  strokes.resize(steps, last);
}

bool vary(const Simulator& sim, const Strokes& strokes, std::size_t first, bool inventive,
          const std::function<bool(const Strokes&)>& offer) {
  const std::vector<Segment> segments = segments_of(strokes, first);
  return vary_timing(strokes, segments, offer) || vary_buttons(strokes, segments, offer) ||
         (inventive && vary_ending(sim.motor().tuning(), strokes, first, offer));
}

void simplify(Simulator& sim, const Moment& from, Leg& leg) {
  const auto complexity = [&](const Strokes& strokes) {
    return 3 * presses_of(from, strokes).size() + segments_of(strokes, leg.run_up).size();
  };
  for (std::size_t before = ~std::size_t{0}; complexity(leg.strokes) < before;) {
    before = complexity(leg.strokes);
    // From the end, where a change disturbs least.
    for (std::size_t i = segments_of(leg.strokes, leg.run_up).size(); i-- > 0;) {
      const std::vector<Segment> segments = segments_of(leg.strokes, leg.run_up);
      if (i >= segments.size()) continue;
      const Segment segment = segments[i];
      const Stroke own = leg.strokes[segment.begin];
      std::vector<Strokes> others;
      if (segment.begin > 0)
        others.push_back(overwritten(leg.strokes, segment, leg.strokes[segment.begin - 1]));
      if (segment.end < leg.strokes.size()) {
        others.push_back(overwritten(leg.strokes, segment, leg.strokes[segment.end]));
        others.push_back(
            delayed(leg.strokes, segment.end, -static_cast<int>(segment.end - segment.begin), {}));
      }
      others.push_back(overwritten(leg.strokes, segment, {own.held & ~timed_buttons}));
      Trial trial(sim, from, leg, segment.begin);
      const std::size_t now = complexity(leg.strokes);
      for (const Strokes& other : others) {
        if (complexity(other) < now && trial.adopt(other, leg)) break;
      }
    }
  }
  leg.run_up = std::min(leg.run_up, leg.strokes.size() - 1);
}

void measure_windows(Simulator& sim, const Moment& from, Leg& leg) {
  leg.windows = presses_of(from, leg.strokes);
  for (std::size_t i = 0; i < leg.windows.size(); ++i) {
    scan(sim, from, leg, after_previous(leg.windows, i), leg.windows[i]);
  }
}

int tightest(std::span<const Window> windows, int none) {
  for (const Window& window : windows) none = std::min(none, window.size());
  return none;
}

void ease(Simulator& sim, const Moment& from, Leg& leg, int comfortable) {
  const auto strain = [](const Leg& each) {
    double total = 0;
    for (const Window& window : each.windows) total += 1.0 / window.size() / window.size();
    return total;
  };
  centre(sim, from, leg);
  const std::uint64_t last_step = sim.steps_run + 100'000;
  for (bool better = true; better && tightest(leg.windows, comfortable) < comfortable;) {
    const std::size_t first = std::min(leg.run_up, leg.windows[0].step);
    Trial trial(sim, from, leg, first);
    Leg best = leg;
    vary(sim, leg.strokes, first, false, [&](const Strokes& strokes) {
      Leg other{leg.spot, {}, first};
      if (trial.adopt(strokes, other)) {
        measure_windows(sim, from, other);
        if (strain(other) < strain(best)) best = std::move(other);
      }
      return sim.steps_run > last_step;
    });
    better = strain(best) < strain(leg);
    if (!better) return;
    leg = best;
    centre(sim, from, best);
    if (strain(best) <= strain(leg)) leg = std::move(best);
    better = sim.steps_run < last_step;
  }
}

}  // namespace surefoot::reach::detail
