#pragma once

#include <cstdint>

#include "game/game_state.hpp"
#include "reach/terrain.hpp"

namespace surefoot::reach::detail {

/// Sums up what the player has done that changes where a body can go: the flags, the grants, where
/// the crates are, and the numbers that the user's logic declares.
struct WorldState {
  StateId id = 0;
  /// The steps that the running timers have left, added up. Of two bodies at one node, the one with
  /// more can do all that the other can.
  std::uint32_t time_left = 0;
  std::uint32_t changes = 0;      ///< How often `id` has changed since the start.
  std::uint64_t crates = 0;       ///< A hash of where the crates last all rested.
  std::uint64_t crate_poses = 0;  ///< A hash of exactly where they are, to tell when they move.
  /// A `flag_bit` or `grant_bit` for each flag and grant that has been on at some time.
  std::uint64_t used = 0;
  bool has_finished = false;  ///< A goal was touched on the way.
};

/// A game has at most 10 sets of grants, and the flags get the other bits, as far as those go.
inline constexpr std::uint32_t first_grant_bit = 54;
inline std::uint64_t flag_bit(std::uint32_t flag) {
  return flag < first_grant_bit ? std::uint64_t{1} << flag : 0;
}
inline std::uint64_t grant_bit(std::uint32_t grant) {
  return std::uint64_t{1} << (first_grant_bit + grant);
}

/// Brings the summary up to date after a step.
void update_world_state(const Terrain& terrain, const surefoot::detail::GameState& game,
                        WorldState& state);

/// Whether a step would leave every crate as it is, because all rest and nothing is near them.
bool are_crates_asleep(const Terrain& terrain, const surefoot::detail::GameState& game);
/// Whether any crate is in this area.
bool has_crate_in(const Game& game, std::uint32_t level, const Rect& area);

/// How many crates stand on a ledge to the left of `x`.
std::uint32_t crates_left_of(const Terrain& terrain, const surefoot::detail::GameState& game,
                             Spot ledge, double x);

/// How long a platform has been travelling.
double travel_seconds(const Terrain& terrain, const surefoot::detail::GameState& game,
                      const MovingPlatform& moving);

/// How many parts within `distance` of the player's feet have been removed for good.
int removed_parts_near(const surefoot::detail::GameState& game, double distance);

}  // namespace surefoot::reach::detail
