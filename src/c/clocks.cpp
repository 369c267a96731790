#include "c/conversions.hpp"
#include "c/handles.hpp"
#include "surefoot/base/clock.hpp"

using namespace surefoot;
using namespace surefoot::c;

struct surefoot_clock final : Object {
  static constexpr const char* noun = "clock";
  explicit surefoot_clock(double step_rate) : value(step_rate) {}
  FixedClock value;
  InputLatch latch;
};

surefoot_status surefoot_clock_create(double step_rate, surefoot_clock** clock) {
  return guarded(__func__, [&] {
    take(World::make({.step_rate = step_rate}));
    hand_out(clock, std::make_shared<surefoot_clock>(step_rate));
  });
}

surefoot_status surefoot_clock_advance(surefoot_clock* clock, double frame_seconds,
                                       const surefoot_input* now, int32_t* steps, double* alpha) {
  return guarded(__func__, [&] {
    const auto found = find(clock);
    int32_t& count = need(steps, "steps");
    found->latch.feed(from_c(need(now, "now")));
    count = found->value.advance(frame_seconds);
    if (alpha != nullptr) *alpha = found->value.alpha();
  });
}

surefoot_status surefoot_clock_take_input(surefoot_clock* clock, surefoot_input* input) {
  return guarded(__func__, [&] {
    surefoot_input& out = need(input, "input");
    out = to_c(find(clock)->latch.take());
  });
}
