#include "reach/manoeuvres.hpp"

#include "surefoot/character/measure.hpp"

namespace surefoot::reach::detail {
namespace {

using Use = Manoeuvre::Use;

constexpr Buttons ahead = button::right;
constexpr Buttons behind = button::left;

/// Writes a manoeuvre by saying what is held from which step on.
class Timeline {
 public:
  explicit Timeline(Buttons first) : inputs_{{first}} {}

  Timeline steer(int step, Buttons direction) const {
    return changed(step, sideways | button::up | button::down, direction);
  }
  Timeline release(int step) const { return changed(step, button::jump, 0); }
  Timeline jump(int step) const { return release(step - 1).changed(step, 0, button::jump); }
  Timeline dash(int step, Buttons aim, Buttons then) const {
    return steer(step, aim)
        .changed(step, 0, button::dash)
        .changed(step + 1, button::dash, 0)
        .steer(step + 1, then);
  }
  Timeline changed(int step, Buttons off, Buttons on) const {
    Timeline other = *this;
    const auto first = static_cast<std::size_t>(std::max(step, 1));
    other.inputs_.resize(std::max(inputs_.size(), first + 1), inputs_.back());
    for (std::size_t i = first; i < other.inputs_.size(); ++i) {
      other.inputs_[i].held = (other.inputs_[i].held & ~off) | on;
    }
    return other;
  }

  const Inputs& inputs() const { return inputs_; }

 private:
  Inputs inputs_;
};

struct Writer {
  const Tuning& t;
  const Terrain& terrain;
  int apex;  ///< In steps.
  std::vector<Manoeuvre>& out;
  Timeline leap{ahead | button::jump};
  Timeline upright{button::jump};

  void add(const Timeline& timeline, Use use = Use::running) const {
    out.push_back(make_manoeuvre(timeline.inputs(), use));
  }

  void without_jumping() const {
    add(Timeline(ahead), Use::at_end);
    add(Timeline(0), Use::at_end);
    add(Timeline(behind), Use::at_end);
    add(Timeline(ahead).steer(terrain.steps(0.2), 0), Use::at_end);
    add(Timeline(0).steer(terrain.steps(0.2), behind), Use::at_end);
    // Doors and ladders.
    add(Timeline(button::up).steer(terrain.steps(0.1), button::up), Use::often);
    if (t.ladder.speed > 0) add(Timeline(button::down).steer(terrain.steps(0.1), button::down));
    add(Timeline(button::down | button::jump).steer(2, 0).release(2));
    if (t.crouch.enabled) add(Timeline(ahead | button::down), Use::at_end);
    if (t.slide.enabled)
      add(Timeline(ahead | button::slide).changed(terrain.steps(0.3), button::slide, 0));
  }

  void jumps(bool variable_height) const {
    add(leap, Use::often);
    add(leap.steer(apex, 0), Use::often);
    add(leap.steer(apex / 3, 0));
    add(upright, Use::often);
    add(upright.steer(apex / 2, ahead), Use::often);
    add(leap.steer(apex / 3, behind));
    if (variable_height) {
      add(leap.release(1), Use::often);
      add(leap.release(apex / 3));
    }
    if (t.fall.glide_speed) add(leap.release(apex));
    if (t.fall.glide_speed) add(leap.steer(apex, 0).release(apex));
    if (t.air.braking == 0 || t.air.braking_rate == 0) add(leap.steer(1, 0));
    if (t.ladder.speed > 0) add(leap.steer(apex / 2, button::up));
    if (t.wall.climb_speed > 0 || t.ledge.grab) add(leap.changed(1, 0, button::grab | button::up));
  }

  /// Uses up the air jumps, and says on which step the last one peaks.
  Timeline air_jumps(Timeline timeline, int interval, int& peak) const {
    const int count = std::min(t.air_jump.count, 4);
    for (int i = 1; i <= count; ++i) timeline = timeline.jump(i * interval);
    peak = count * interval + apex;
    return timeline;
  }

  void air_moves() const {
    int peak = apex, late_peak = apex;
    const Timeline high = air_jumps(leap, apex + 1, peak);
    const Timeline far = air_jumps(leap, apex * 7 / 4 + 1, late_peak);
    if (t.air_jump.count > 0) {
      add(high, Use::often);
      add(far);
      add(high.steer(apex, behind));
      add(high.steer(peak, 0));
      add(air_jumps(upright, apex + 1, peak).steer(peak - apex / 2, ahead));
    }
    if (t.dash.speed == 0) return;
    const int length = terrain.steps(t.dash.time);
    if (t.dash.on_ground)
      add(Timeline(ahead | button::dash).steer(length, ahead).changed(1, button::dash, 0));
    if (t.dash.air_count == 0) return;
    add(high.dash(peak, ahead, ahead), Use::often);
    if (!t.dash.eight_way) return add(far.dash(late_peak + apex / 2, ahead, ahead));
    add(high.dash(peak, ahead | button::up, ahead));
    add(far.dash(late_peak + apex * 2 / 3, ahead | button::up, ahead));
    add(air_jumps(upright, apex + 1, peak).dash(peak, button::up, ahead));
  }
};

/// Flies one manoeuvre from the runner's present state, in a world with nothing in it.
FlightRange range_of(const Manoeuvre& manoeuvre, Character runner, const World& floor,
                     const World& open, double rate) {
  constexpr double longest_seconds = 12;
  const Vec2 start = runner.position();
  FlightRange range;
  for (std::size_t i = 0; static_cast<double>(i) < longest_seconds * rate; ++i) {
    const Buttons held = manoeuvre.inputs[std::min(i, manoeuvre.inputs.size() - 1)].held;
    // The floor is there for as long as the body stays on it.
    const bool on_floor = runner.grounded() && i <= manoeuvre.inputs.size();
    runner.step(on_floor ? floor : open, {.held = held | button::run});
    const Vec2 at = runner.position() - start;
    range.rise = std::max(range.rise, -at.y);
    range.behind = std::max(range.behind, -at.x);
    const double row = std::clamp(FlightRange::deepest - at.y, 0.0, 1000.0);
    range.ahead.resize(std::max(range.ahead.size(), static_cast<std::size_t>(row) + 1));
    for (double& farthest : std::span(range.ahead).first(static_cast<std::size_t>(row) + 1))
      farthest = std::max(farthest, at.x);
    if (at.y > FlightRange::deepest) break;
  }
  // From rest, steering back starts at once.
  const auto steers_back = [](StepInput input) { return (input.held & behind) != 0; };
  if (std::ranges::any_of(manoeuvre.inputs, steers_back))
    range.behind += FlightRange::deepest / 2.0;
  return range;
}

void measure_ranges(MoveCatalog& catalog, int steps_to_top_speed) {
  const double rate = catalog.tuning.step_rate;
  const World open = *World::make({.step_rate = rate});
  World floor = open;
  static_cast<void>(floor.add_shape({corners({{-10, 0}, {20'000, 1}})}));
  Result<Character> runner = Character::spawn(floor, catalog.tuning, {});
  if (!runner) return;
  for (int i = 0; i < steps_to_top_speed; ++i) runner->step(floor, {.held = ahead | button::run});
  for (Manoeuvre& manoeuvre : catalog.manoeuvres) {
    manoeuvre.range = range_of(manoeuvre, *runner, floor, open, rate);
    // Ladders and walls take it straight up from anywhere along its way.
    manoeuvre.climbs = (manoeuvre.inputs.back().held & button::up) != 0;
  }
}

}  // namespace

Manoeuvre make_manoeuvre(Inputs inputs, Manoeuvre::Use use) {
  int presses = 0;
  Buttons before = 0;
  for (const StepInput input : inputs) {
    presses += (input.held & ~before & (button::jump | button::dash)) != 0 ? 1 : 0;
    before = input.held;
  }
  return {std::move(inputs), use, presses};
}

bool FlightRange::may_meet(const Rect& box) const {
  if (ahead.empty()) return true;
  // Corner correction, a ledge grab or a landing on a toe adds a little.
  constexpr double margin = 0.75;
  const double height = -box.max.y - margin;
  if (height > rise || box.max.x < -behind - margin) return false;
  const double row = std::clamp(height + deepest, 0.0, static_cast<double>(ahead.size() - 1));
  return box.min.x <= ahead[static_cast<std::size_t>(row)] + margin;
}

MoveCatalog::MoveCatalog(const Terrain& terrain, std::uint32_t grants)
    : tuning(terrain.motor_with(grants).moveset().tuning) {
  tuning.step_rate = terrain.rate;
  const Result<Measurements> measured = measure(tuning, {.limits = false});
  const Measurements moves = measured ? *measured : Measurements{};
  jump_height = std::min(moves.full_jump.height / tuning.tile_size, 100.0);
  jump_distance = std::min(moves.sprinting_jump.distance / tuning.tile_size, 100.0);

  const int apex = std::max(terrain.steps(std::min(moves.full_jump.time_to_apex, 3.0)), 3);
  const Writer writer{tuning, terrain, apex, manoeuvres};
  writer.without_jumping();
  if (jump_height > 0) writer.jumps(moves.shortest_jump.height < 0.95 * moves.full_jump.height);
  writer.air_moves();

  top_speed = std::max(moves.top_speed, moves.sprint_speed) / tuning.tile_size;
  if (!terrain.game) return;
  const double seconds_to_top_speed = std::min(2 * moves.time_to_top_speed + 1, 10.0);
  measure_ranges(*this, terrain.steps(seconds_to_top_speed));
  for (const Manoeuvre& manoeuvre : manoeuvres) {
    if (manoeuvre.range.ahead.empty()) continue;
    farthest = std::max(farthest, manoeuvre.range.ahead[0]);
    highest = std::max(highest, manoeuvre.range.rise);
  }
}

StepInput facing(StepInput input, int direction) {
  if (direction > 0) return input;
  const Buttons steering = input.held & sideways;
  if (steering == button::left || steering == button::right) input.held ^= sideways;
  if (input.lean != 0) input.lean = -input.lean;
  return input;
}

}  // namespace surefoot::reach::detail
