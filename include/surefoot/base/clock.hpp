#pragma once

namespace surefoot {

/// Turns frames of any length into whole simulation steps.
class FixedClock {
 public:
  /// `step_rate` is in Hz. A frame gives at most five steps or a twelfth of a second, whichever is
  /// more. The rest is dropped, so that a long stall never makes the next frame longer still.
  explicit FixedClock(double step_rate);
  /// With a cap of your own. A rate or a cap that is not positive is a mistake, and aborts.
  FixedClock(double step_rate, int max_steps);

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
