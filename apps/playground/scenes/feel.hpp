#pragma once

#include <vector>

#include "playground/scene.hpp"
#include "surefoot/character/measure.hpp"

// What the panels show of a tuning's measurements. Each gives nothing for a failure.
namespace surefoot::playground {

JumpArcs arcs_of(const Result<Measurements>& measured, const Tuning& tuning);
std::vector<Figure> figures_of(const Result<Measurements>& measured, const Tuning& tuning);

}  // namespace surefoot::playground
