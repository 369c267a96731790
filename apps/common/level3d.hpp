#pragma once

#include "common/options.hpp"
#include "common/trace.hpp"
#include "surefoot/io/level3d_file.hpp"
#include "surefoot/jolt/game3d.hpp"

namespace surefoot::app {

/// The 3D level that the options describe, from `text` if there is any. Without a `report`,
/// warnings are printed.
Result<LoadedLevel3d> load_3d(const LevelChoice& choice, LoadReport* report = nullptr,
                              std::string_view text = {});

/// Errors name the level's file.
Result<std::unique_ptr<Game3d>> start_3d(const LevelChoice& choice, const Level3d& level,
                                         const Tuning& tuning);

TraceRow trace_row(const Game3d& game, const Input& input, const Events& events);

}  // namespace surefoot::app
