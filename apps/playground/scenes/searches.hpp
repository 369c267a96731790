#pragma once

#include <cstdint>

#include "surefoot/reach/check.hpp"
#include "surefoot/reach/navigation.hpp"

// The searches that run in the background. Each is a plain value, because in a browser it has to
// travel to a worker that shares no memory with the window.
namespace surefoot::playground {

struct LevelCheck {
  using Outcome = Result<reach::Report>;

  Game game;
  reach::CheckOptions options{};  ///< Its budget is not used.

  Outcome operator()(const reach::Budget& budget) const {
    reach::CheckOptions budgeted = options;
    budgeted.budget = budget;
    return reach::check(game, budgeted);
  }
};

/// Builds the graph by which a bot with the player's moves finds its way in one level.
struct LevelSurvey {
  using Outcome = Result<reach::NavGraph>;

  Game game;
  std::uint32_t level = 0;

  Outcome operator()(const reach::Budget& budget) const {
    return reach::NavGraph::build(game.world(level), game.character().motor(),
                                  bounds(game.level(level)), budget);
  }
};

}  // namespace surefoot::playground
