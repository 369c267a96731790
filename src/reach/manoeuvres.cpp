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
  explicit Timeline(Buttons first) : strokes_{{first}} {}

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
    other.strokes_.resize(std::max(strokes_.size(), first + 1), strokes_.back());
    for (std::size_t i = first; i < other.strokes_.size(); ++i) {
      other.strokes_[i].held = (other.strokes_[i].held & ~off) | on;
    }
    return other;
  }

  const Strokes& strokes() const { return strokes_; }

 private:
  Strokes strokes_;
};

struct Writer {
  const Tuning& t;
  const Course& course;
  int apex;  ///< In steps.
  std::vector<Manoeuvre>& out;
  Timeline leap{ahead | button::jump};
  Timeline upright{button::jump};

  void add(const Timeline& timeline, Use use = Use::running) const {
    out.push_back(make_manoeuvre(timeline.strokes(), use));
  }

  void without_jumping() const {
    add(Timeline(ahead), Use::at_end);
    add(Timeline(0), Use::at_end);
    add(Timeline(behind), Use::at_end);
    add(Timeline(ahead).steer(course.steps(0.2), 0), Use::at_end);
    add(Timeline(0).steer(course.steps(0.2), behind), Use::at_end);
    // Doors and ladders.
    add(Timeline(button::up).steer(course.steps(0.1), button::up), Use::often);
    if (t.ladder.speed > 0) add(Timeline(button::down).steer(course.steps(0.1), button::down));
    add(Timeline(button::down | button::jump).steer(2, 0).release(2));
    if (t.crouch.enabled) add(Timeline(ahead | button::down), Use::at_end);
    if (t.slide.enabled)
      add(Timeline(ahead | button::slide).changed(course.steps(0.3), button::slide, 0));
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
    const int length = course.steps(t.dash.time);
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

}  // namespace

Manoeuvre make_manoeuvre(Strokes strokes, Manoeuvre::Use use) {
  int presses = 0;
  Buttons before = 0;
  for (const Stroke stroke : strokes) {
    presses += (stroke.held & ~before & (button::jump | button::dash)) != 0 ? 1 : 0;
    before = stroke.held;
  }
  return {std::move(strokes), use, presses};
}

Repertoire::Repertoire(const Course& course) : tuning(course.stages[0].motor.moveset().tuning) {
  tuning.step_rate = course.rate;
  const Result<Measurements> measured = measure(tuning, {.limits = false});
  const Measurements moves = measured ? *measured : Measurements{};
  jump_height = std::min(moves.full_jump.height / tuning.tile_size, 100.0);
  jump_distance = std::min(moves.sprinting_jump.distance / tuning.tile_size, 100.0);

  const int apex = std::max(course.steps(std::min(moves.full_jump.time_to_apex, 3.0)), 3);
  const Writer writer{tuning, course, apex, manoeuvres};
  writer.without_jumping();
  if (jump_height > 0) writer.jumps(moves.shortest_jump.height < 0.95 * moves.full_jump.height);
  writer.air_moves();
}

Stroke facing(Stroke stroke, int direction) {
  if (direction > 0) return stroke;
  const Buttons steering = stroke.held & sideways;
  if (steering == button::left || steering == button::right) stroke.held ^= sideways;
  if (stroke.lean != 0) stroke.lean = -stroke.lean;
  return stroke;
}

}  // namespace surefoot::reach::detail
