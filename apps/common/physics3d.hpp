#pragma once

#include "surefoot/character/measure.hpp"
#include "surefoot/jolt/recording3d.hpp"

namespace surefoot::app {

/// The calls of surefoot::jolt, which the program does not link but loads when it needs them.
struct Physics3d {
  decltype(&Game3d::make_with) make_game;
  Result<Measurements> (*measure)(const Tuning& tuning, const MeasureOptions& options);
  decltype(&start_recording3d) start_recording;
  decltype(&record_step3d) record_step;
  decltype(&record_command3d) record_command;
  decltype(&save_recording3d) save_recording;
  decltype(&load_recording3d) load_recording;
  decltype(&replay3d) replay;
  decltype(&surefoot::jolt_version) jolt_version;
};

/// Fails with the reason why 3D is off.
Result<Physics3d> physics_3d();

/// In 2D or 3D, as the tuning is.
Result<Measurements> measure_any(const Tuning& tuning, const MeasureOptions& options = {});

}  // namespace surefoot::app
