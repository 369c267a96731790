#pragma once

#include <vector>

#include "playground/scene.hpp"

namespace surefoot::playground {

/// These run the real 2D motor, and give nothing for a tuning that it refuses.
JumpArcs running_jump_arcs(const Tuning& tuning);
std::vector<Figure> measured_figures(const Tuning& tuning);

}  // namespace surefoot::playground
