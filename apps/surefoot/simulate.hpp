#pragma once

#include <span>
#include <string>

#include "common/options.hpp"
#include "common/trace.hpp"

namespace surefoot::app {

/// What `surefoot simulate` was asked for.
struct Simulation {
  LevelChoice level{};
  TuningOptions tuning{};
  TraceStyle trace{};
  std::string record{};
  bool sync_test = false;
};

/// One for each kind of body.
Result<Exit> simulate_kinematic(const Simulation& asked, std::span<const Input> inputs);
Result<Exit> simulate_box2d(const Simulation& asked, std::span<const Input> inputs);
Result<Exit> simulate_3d(const Simulation& asked, std::span<const Input> inputs);

}  // namespace surefoot::app
