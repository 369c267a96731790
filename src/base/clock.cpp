#include "surefoot/base/clock.hpp"

#include <cmath>

#include "base/exact_math.hpp"
#include "base/text.hpp"

namespace surefoot {
namespace {

int usual_cap(double step_rate) {
  constexpr double least = 5;
  constexpr double lowest_frame_rate = 12;
  const double steps = std::ceil(step_rate / lowest_frame_rate);
  return static_cast<int>(steps > least ? detail::lesser(steps, 1e9) : least);
}

}  // namespace

FixedClock::FixedClock(double step_rate) : FixedClock(step_rate, usual_cap(step_rate)) {}

FixedClock::FixedClock(double step_rate, int max_steps)
    : step_rate_(step_rate), max_steps_(max_steps) {
  detail::expect(step_rate > 0 && std::isfinite(step_rate) && max_steps > 0,
                 "a clock needs a positive step rate and step limit");
}

int FixedClock::advance(double frame_seconds) {
  if (!std::isfinite(frame_seconds) || frame_seconds < 0) return 0;
  pending_steps_ += detail::lesser(frame_seconds * step_rate_, max_steps_);
  // Frames that add up to a step must give that step, however their sum rounds.
  const double steps = detail::lesser(std::floor(pending_steps_ + 1e-9), max_steps_);
  pending_steps_ = detail::clamped(pending_steps_ - steps, 0, 1);
  return static_cast<int>(steps);
}

}  // namespace surefoot
