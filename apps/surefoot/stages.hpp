#pragma once

#include <memory>
#include <vector>

#include "common/doubts.hpp"
#include "searching.hpp"

namespace surefoot::app {

/// The searches of all a project's stages, as one.
struct StagesReport {
  std::vector<LoadedLevel> levels{};  ///< Those of each stage in turn. `report` counts in these.
  reach::Report report{};
  std::vector<Doubt> doubts{};
  /// By level, the setup of its stage, which the routes that start there are without.
  std::vector<std::shared_ptr<const GameSetup>> setups{};
  bool every_stage_has_a_goal = true;
};

/// Searches each stage from its own spawn, within one time budget for all. In a stage without a
/// goal, the checkpoints are targets too. `file` names the project in errors.
Result<StagesReport> search_stages(std::vector<std::vector<LoadedLevel>> stages,
                                   const Moveset& moveset, SearchOptions options,
                                   const std::string& file);

}  // namespace surefoot::app
