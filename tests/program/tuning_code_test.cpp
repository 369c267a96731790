#include <gtest/gtest.h>

#include "exported_tuning.hpp"
#include "surefoot/motor/presets.hpp"
#include "surefoot/motor/settings.hpp"

// The build makes exported_tuning.hpp with `surefoot tuning --cpp`, with these same changes.
TEST(TuningAsCpp, CompilesToExactlyTheSameTuning) {
  surefoot::Tuning expected = *surefoot::preset("nimble");
  expected.body.shape = surefoot::BodyShape::capsule;
  expected.run.speed = 0.30000000000000004;
  expected.air_jump.count = 2;
  EXPECT_TRUE(make_tuning() == expected);
}
