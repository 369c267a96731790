#pragma once

#include "surefoot/character/measure.hpp"
#include "surefoot/jolt/game3d.hpp"

namespace surefoot::app {

/// The calls of surefoot::jolt, which the program does not link but loads when it needs them.
struct Physics3d {
  Result<std::unique_ptr<Game3d>> (*make_game)(const Level3d& level, const Tuning& tuning);
  Result<Measurements> (*measure)(const Tuning& tuning, const MeasureOptions& options);
};

/// Fails with the reason why 3D is off.
Result<Physics3d> physics_3d();

/// In 2D or 3D, as the tuning is.
Result<Measurements> measure_any(const Tuning& tuning, const MeasureOptions& options = {});

}  // namespace surefoot::app
