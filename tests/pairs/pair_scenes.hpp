#pragma once

#include <string>
#include <vector>

#include "pairs/play.hpp"

// Makes a scene for each pair of an action and a circumstance.
namespace surefoot::testing {

struct PairScene {
  std::string circumstance{};
  ScriptedScene scene{};
  Actions action = 0;  ///< Any of these is the scene's action.

  // The action happens in its circumstance if these hold in one of its steps, or the one next to
  // it.
  std::uint32_t tags = 0;  ///< All of these surfaces are at hand.
  int gravity = 1;
  bool stick_tilted = false;
};

std::vector<std::string> pair_actions();

/// One scene for each circumstance.
std::vector<PairScene> pair_scenes(const std::string& action);

}  // namespace surefoot::testing
