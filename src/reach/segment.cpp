#include "reach/segment.hpp"

namespace surefoot::reach::detail {
namespace {

constexpr Buttons user_buttons = 0xFFFF0000;
constexpr Buttons timed_buttons = button::jump | button::dash | user_buttons;

/// The steps from `begin` up to `end` hold the same input.
struct HeldSpan {
  std::size_t begin;
  std::size_t end;
};

std::vector<HeldSpan> spans_of(const Inputs& inputs, std::size_t first) {
  std::vector<HeldSpan> spans;
  for (std::size_t i = std::min(first, inputs.size() - 1); i < inputs.size(); ++i) {
    if (spans.empty() || inputs[i] != inputs[i - 1]) spans.push_back({i, i});
    spans.back().end = i + 1;
  }
  return spans;
}

Inputs::iterator at(Inputs& inputs, std::size_t index) {
  return inputs.begin() + static_cast<std::ptrdiff_t>(index);
}

Inputs overwritten(Inputs inputs, HeldSpan span, StepInput with) {
  std::fill(at(inputs, span.begin), at(inputs, span.end), with);
  return inputs;
}

/// All from `pivot` on comes `by` steps later. `filler` is held in the time that this opens.
Inputs delayed(Inputs inputs, std::size_t pivot, int by, StepInput filler) {
  if (by > 0) inputs.insert(at(inputs, pivot), static_cast<std::size_t>(by), filler);
  if (by < 0) inputs.erase(at(inputs, pivot) + by, at(inputs, pivot));
  return inputs;
}

/// A segment with its fixed beginning played once and for all.
class SegmentTrial {
 public:
  SegmentTrial(Simulator& sim, const Moment& from, const RouteSegment& segment, std::size_t fixed)
      : sim_(sim), node_(segment.node), fixed_(fixed) {
    sim.load(from);
    play(sim, std::span(segment.inputs).first(fixed));
    sim.save(start_);
  }

  std::optional<std::size_t> steps(const Inputs& inputs) {
    if (inputs.size() <= fixed_) return {};
    sim_.load(start_);
    const std::optional<std::size_t> taken =
        attempt(sim_, std::span(inputs).subspan(fixed_), node_);
    return taken ? std::optional(fixed_ + *taken) : std::nullopt;
  }

  /// Takes them for the segment's if they work.
  bool adopt(Inputs inputs, RouteSegment& segment) {
    const std::optional<std::size_t> taken = steps(inputs);
    if (!taken) return false;
    fit(inputs, *taken);
    segment.inputs = std::move(inputs);
    return true;
  }

 private:
  Simulator& sim_;
  Node node_;
  std::size_t fixed_;
  Moment start_;
};

std::vector<Window> presses_of(const Moment& from, const Inputs& inputs) {
  std::vector<Window> presses;
  Buttons before = from.body.motor.held;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    const Buttons fresh = inputs[i].held & ~before & timed_buttons;
    if (fresh != 0) presses.push_back({i, fresh});
    before = inputs[i].held;
  }
  return presses;
}

/// Where a press begins: the one step of letting go that a second press needs moves with it.
std::size_t pivot_of(const Inputs& inputs, const Window& press) {
  const bool again = press.step >= 2 && (inputs[press.step - 2].held & press.button) != 0;
  return press.step - (again ? 1 : 0);
}

StepInput before(const Inputs& inputs, std::size_t pivot) {
  return pivot > 0 ? inputs[pivot - 1] : StepInput{inputs[0].held & (sideways | button::run)};
}

/// Tries each step on both sides of the press, out to the first that fails. `earliest` is the first
/// step that it may move to.
void scan(Simulator& sim, const Moment& from, const RouteSegment& segment, std::size_t earliest,
          Window& press) {
  const int ample = sim.terrain.steps(ample_seconds);
  const std::size_t pivot = pivot_of(segment.inputs, press);
  const std::size_t lead =
      std::min(pivot - std::min(earliest, pivot), static_cast<std::size_t>(ample));
  const std::span<const StepInput> move = std::span(segment.inputs).subspan(pivot);

  // Its take-off may be as many as `lead` steps sooner.
  std::vector<Moment> sooner(lead + 1);
  sim.load(from);
  play(sim, std::span(segment.inputs).first(pivot - lead));
  for (std::size_t i = 0; i < lead; ++i) {
    sim.save(sooner[lead - i]);
    sim.step(segment.inputs[pivot - lead + i]);
  }
  Moment later = sim.moment();

  press.early = press.late = 0;
  bool try_sooner = true, try_later = true, there_anyway = false;
  const auto scan_later = [&](Simulator& own, int most) {
    while (try_later && press.late < most) {
      if (!there_anyway) {
        own.load(later);
        own.step(before(segment.inputs, pivot));
        own.save(later);
        there_anyway = own.has_touched(segment.node);
        try_later = there_anyway || (!own.over() && attempt(own, move, segment.node));
      }
      if (try_later) ++press.late;
    }
  };
  const auto scan_sooner = [&](Simulator& own, int most) {
    while (try_sooner && press.early < std::min(most, static_cast<int>(lead))) {
      own.load(sooner[static_cast<std::size_t>(press.early) + 1]);
      try_sooner = attempt(own, move, segment.node).has_value();
      if (try_sooner) ++press.early;
    }
  };
  // Each side has half of the widest window, and then whatever the other side has left.
  TaskSharing::run_both(
      sim, [&](Simulator& own) { scan_later(own, ample / 2); },
      [&](Simulator& own) { scan_sooner(own, (ample - 1) / 2); });
  scan_later(sim, ample - 1 - press.early);
  scan_sooner(sim, ample - 1 - press.late);
}

std::size_t after_previous(std::span<const Window> presses, std::size_t index) {
  return index == 0 ? 0 : presses[index - 1].step + 1;
}

/// Ends with the windows measured.
void centre(Simulator& sim, const Moment& from, RouteSegment& segment) {
  // With this many steps to spare on both sides, a press stays where it is.
  const int margin = sim.terrain.steps(0.1);
  bool stale = false;
  bool moved_any = false;
  segment.windows = presses_of(from, segment.inputs);
  for (std::size_t i = 0; i < segment.windows.size() && !stale; ++i) {
    Window& press = segment.windows[i];
    scan(sim, from, segment, after_previous(segment.windows, i), press);
    const int spare = std::min(margin, (press.size() - 1) / 2);
    const int by = std::clamp(0, spare - press.early, press.late - spare);
    if (by == 0) continue;
    const std::size_t pivot = pivot_of(segment.inputs, press);
    const StepInput filler = before(segment.inputs, pivot);
    if (!SegmentTrial(sim, from, segment, 0)
             .adopt(delayed(segment.inputs, pivot, by, filler), segment))
      continue;
    segment.lead_in = std::min(segment.lead_in, pivot + static_cast<std::size_t>(std::min(by, 0)));
    const std::vector<Window> moved = presses_of(from, segment.inputs);
    stale = moved.size() != segment.windows.size();
    segment.windows = moved;
    moved_any = true;
  }
  if (moved_any) measure_windows(sim, from, segment);
}

bool vary_timing(const Inputs& inputs, const std::vector<HeldSpan>& spans,
                 const std::function<bool(const Inputs&)>& offer) {
  for (std::size_t i = 1; i < spans.size(); ++i) {
    const HeldSpan first = spans[i - 1], second = spans[i];
    const StepInput earlier = inputs[first.begin], later = inputs[second.begin];
    for (const std::size_t by : {1U, 2U, 5U}) {
      const std::size_t pivot = second.begin;
      if (offer(delayed(inputs, pivot, static_cast<int>(by), earlier))) return true;
      if (by <= first.end - first.begin) {
        if (offer(delayed(inputs, pivot, -static_cast<int>(by), earlier))) return true;
        if (offer(overwritten(inputs, {pivot - by, pivot}, later))) return true;
      }
      if (pivot + by < second.end && offer(overwritten(inputs, {pivot, pivot + by}, earlier))) {
        return true;
      }
    }
  }
  return false;
}

bool vary_buttons(const Inputs& inputs, const std::vector<HeldSpan>& spans,
                  const std::function<bool(const Inputs&)>& offer) {
  for (const HeldSpan span : spans) {
    const Buttons held = inputs[span.begin].held;
    for (const Buttons direction : {button::left, Buttons{0}, button::right}) {
      if (direction == (held & sideways)) continue;
      if (offer(overwritten(inputs, span, {(held & ~sideways) | direction}))) return true;
    }
    if (offer(overwritten(inputs, span, {held ^ button::jump}))) return true;
    const bool aims = (held & button::dash) != 0;
    if (aims && offer(overwritten(inputs, span, {held ^ button::up}))) return true;
  }
  return false;
}

/// Each way to end differently, from a few steps near the end.
bool vary_ending(const Tuning& tuning, const Inputs& inputs, std::size_t first,
                 const std::function<bool(const Inputs&)>& offer) {
  std::vector<Buttons> endings{0, button::jump};
  if (tuning.dash.speed > 0) endings.push_back(button::dash);
  if (tuning.dash.speed > 0 && tuning.dash.eight_way) endings.push_back(button::dash | button::up);
  if (tuning.wall.climb_speed > 0 || tuning.ledge.grab)
    endings.push_back(button::grab | button::up);
  for (const std::size_t back : {0U, 4U, 12U}) {
    if (inputs.size() <= first + back) break;
    for (const Buttons ending : endings) {
      for (const Buttons direction : {button::left, Buttons{0}, button::right}) {
        Inputs other(inputs.begin(), inputs.end() - static_cast<std::ptrdiff_t>(back));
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

void play(Simulator& sim, std::span<const StepInput> inputs) {
  for (const StepInput input : inputs) sim.step(input);
}

bool at_rest(const Simulator& sim) {
  const MotorState& state = sim.body().motor;
  return state.contacts.ground && std::abs(state.velocity.x) < 0.05 * sim.map().tile;
}

bool come_to_rest(Simulator& sim, Inputs* inputs) {
  const Spot floor = sim.floor();
  const Moment start = sim.moment();
  const std::size_t given = inputs != nullptr ? inputs->size() : 0;
  // Where letting go does not brake, the faintest lean does.
  const Tuning::Steering& steering = sim.motor().tuning().ground;
  const StepInput release{0, steering.braking == 0 || steering.braking_rate == 0 ? 1e-6F : 0};
  for (const bool counter_steer : {false, true}) {
    if (counter_steer) sim.load(start);
    const double speed = start.body.motor.velocity.x;
    for (int i = 0; i < sim.terrain.steps(counter_steer ? 10 : 1); ++i) {
      const double now = sim.body().motor.velocity.x;
      const StepInput input =
          counter_steer && now * speed > 0 ? StepInput{toward(-speed)} : release;
      sim.step(input);
      if (inputs != nullptr) inputs->push_back(input);
      if (sim.floor() != floor) break;
      if (at_rest(sim)) return true;
    }
    if (inputs != nullptr) inputs->resize(given);
  }
  return false;
}

bool FlightMonitor::ended(const Simulator& sim) {
  const CharacterState& body = sim.body();
  const LevelMap& map = sim.map();
  const bool idles = sim.still() || (body.motor.contacts.ground && sim.playing() && at_rest(sim));
  still_ = idles ? still_ + 1 : 0;
  const bool away = body.position.x < map.bounds.min.x - 8 * map.tile ||
                    body.position.x > map.bounds.max.x + 8 * map.tile;
  // Floating in water never comes quite to rest.
  steps_ += body.motor.action == Action::swim ? 4 : 1;
  // Nor does bouncing on the spot.
  if (sim.bounced() && std::abs(body.motor.velocity.x) < 0.05 * map.tile)
    steps_ += sim.terrain.steps(4);
  return sim.ledge() != no_spot || still_ > 2 || away || steps_ > 12 * sim.terrain.rate;
}

std::optional<std::size_t> attempt(Simulator& sim, std::span<const StepInput> inputs, Node node) {
  FlightMonitor watch;
  for (std::size_t i = 0;; ++i) {
    sim.step(inputs[std::min(i, inputs.size() - 1)]);
    if (sim.has_touched(node)) return i + 1;
    if (sim.over()) return {};
    if (sim.node() == node) {
      const Moment landed = sim.moment();
      if (come_to_rest(sim)) return i + 1;
      sim.load(landed);
    }
    if (i + 1 >= inputs.size() && watch.ended(sim)) return {};
  }
}

void fit(Inputs& inputs, std::size_t steps) {
  const StepInput last = inputs.back();
  inputs.resize(steps, last);
}

bool vary(const Simulator& sim, const Inputs& inputs, std::size_t first, bool inventive,
          const std::function<bool(const Inputs&)>& offer) {
  const std::vector<HeldSpan> spans = spans_of(inputs, first);
  return vary_timing(inputs, spans, offer) || vary_buttons(inputs, spans, offer) ||
         (inventive && vary_ending(sim.motor().tuning(), inputs, first, offer));
}

void simplify(Simulator& sim, const Moment& from, RouteSegment& segment) {
  const auto complexity = [&](const Inputs& inputs) {
    return 3 * presses_of(from, inputs).size() + spans_of(inputs, segment.lead_in).size();
  };
  for (std::size_t before = ~std::size_t{0}; complexity(segment.inputs) < before;) {
    before = complexity(segment.inputs);
    // From the end, where a change disturbs least.
    for (std::size_t i = spans_of(segment.inputs, segment.lead_in).size(); i-- > 0;) {
      const std::vector<HeldSpan> spans = spans_of(segment.inputs, segment.lead_in);
      if (i >= spans.size()) continue;
      const HeldSpan span = spans[i];
      const StepInput own = segment.inputs[span.begin];
      std::vector<Inputs> others;
      if (span.begin > 0)
        others.push_back(overwritten(segment.inputs, span, segment.inputs[span.begin - 1]));
      if (span.end < segment.inputs.size()) {
        others.push_back(overwritten(segment.inputs, span, segment.inputs[span.end]));
        others.push_back(
            delayed(segment.inputs, span.end, -static_cast<int>(span.end - span.begin), {}));
      }
      others.push_back(overwritten(segment.inputs, span, {own.held & ~timed_buttons}));
      SegmentTrial trial(sim, from, segment, span.begin);
      const std::size_t now = complexity(segment.inputs);
      for (const Inputs& other : others) {
        if (complexity(other) < now && trial.adopt(other, segment)) break;
      }
    }
  }
  segment.lead_in = std::min(segment.lead_in, segment.inputs.size() - 1);
}

void measure_windows(Simulator& sim, const Moment& from, RouteSegment& segment) {
  segment.windows = presses_of(from, segment.inputs);
  for (std::size_t i = 0; i < segment.windows.size(); ++i) {
    scan(sim, from, segment, after_previous(segment.windows, i), segment.windows[i]);
  }
}

int tightest(std::span<const Window> windows, int none) {
  for (const Window& window : windows) none = std::min(none, window.size());
  return none;
}

void ease(Simulator& sim, const Moment& from, RouteSegment& segment, int comfortable) {
  const auto strain = [](const RouteSegment& each) {
    double total = 0;
    for (const Window& window : each.windows) total += 1.0 / window.size() / window.size();
    return total;
  };
  centre(sim, from, segment);
  const std::uint64_t last_step = sim.steps_run + 100'000;
  for (bool better = true; better && tightest(segment.windows, comfortable) < comfortable;) {
    const std::size_t first = std::min(segment.lead_in, segment.windows[0].step);
    SegmentTrial trial(sim, from, segment, first);
    RouteSegment best = segment;
    vary(sim, segment.inputs, first, false, [&](const Inputs& inputs) {
      RouteSegment other{segment.node, {}, first};
      if (trial.adopt(inputs, other)) {
        measure_windows(sim, from, other);
        if (strain(other) < strain(best)) best = std::move(other);
      }
      return sim.steps_run > last_step;
    });
    better = strain(best) < strain(segment);
    if (!better) return;
    segment = best;
    centre(sim, from, best);
    if (strain(best) <= strain(segment)) segment = std::move(best);
    better = sim.steps_run < last_step;
  }
}

}  // namespace surefoot::reach::detail
