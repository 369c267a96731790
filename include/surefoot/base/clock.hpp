#pragma once

namespace surefoot {

/// Turns frames of any length into whole simulation steps.
class FixedClock {
 public:
  /// `step_rate` is in Hz and must be positive. Time beyond `max_steps` a frame is dropped, so a
  /// long stall never makes the next frame longer still.
  explicit FixedClock(double step_rate, int max_steps = 5);

  /// Adds a frame and returns how many steps to run. A negative or non-finite time counts as 0.
  int advance(double frame_seconds);

  /// How far the frame lies between the last two steps, from 0 to 1. For drawing only.
  double alpha() const { return pending_steps_; }

 private:
  double step_rate_;
  int max_steps_;
  double pending_steps_ = 0;
};

}  // namespace surefoot
