#pragma once

#include <vector>

#include "playground/scene3d/painter.hpp"
#include "surefoot/jolt/game3d.hpp"

namespace surefoot::playground {

/// The level, its crates and platforms, and its zones.
std::vector<Solid3d> level_solids(const Level3d& level, const Game3d& game, double alpha);

/// The player's capsule, with a face, a pack, shoes and arms to show its heading and what it does.
void add_player(const Character3dState& player, const View3d& view, bool shadow_only,
                std::vector<Solid3d>& solids);

}  // namespace surefoot::playground
