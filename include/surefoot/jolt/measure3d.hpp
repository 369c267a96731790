#pragma once

#include "surefoot/character/measure.hpp"

namespace surefoot {

/// As `measure`, for a 3D tuning: a real character in real Jolt worlds. Arcs are side views. The
/// limits are the best of a few good ways to play, so an expert may beat them slightly.
Result<Measurements> measure3d(const Tuning& tuning, const MeasureOptions& options = {});

}  // namespace surefoot
