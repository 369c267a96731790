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

/// Fails if the plugin has anything that is only for 2D.
Status check_plugin_suits_3d();
/// The tuning with these example abilities, and then the plugin's if it suits 3D.
Result<Moveset> moveset_3d(const Tuning& tuning, const std::vector<std::string>& abilities);

/// Errors name the level's file.
Result<std::unique_ptr<Game3d>> start_3d(const LevelChoice& choice, const Level3d& level,
                                         const Moveset& moves);

TraceRow trace_row(const Game3d& game, const Input& input, const Events& events);

}  // namespace surefoot::app
