#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "reach/scenery.hpp"
#include "surefoot/reach/check.hpp"

// The checker against levels whose answer is known. Each trial returns what went wrong, if
// anything. The tests run a few seeds, and surefoot-reach-trials runs them all.
namespace surefoot::reach_test {

inline const std::vector<std::string> presets_2d{"nimble", "lantern",        "climber",
                                                 "glider", "glider-shipped", "runner"};

/// Two floors, with a goal well inside the second.
Level gap_level(double width, double run_up = 30);
Level wall_level(double height, double run_up = 12);

/// A gap or wall this many tiles beyond what `measure` reports, with wall moves off.
std::string measured_trial(const std::string& preset, bool gap, double excess, std::uint32_t seed);

/// A gap or wall just inside or outside what the equations of motion allow a random tuning.
std::string limit_trial(std::uint32_t seed);

/// Even seeds can be finished and have no soft-lock. Odd ones have one lock that cannot be passed.
std::string lock_trial(std::uint32_t seed);

/// The planted soft-lock must be found, and every recording of one must end in it.
std::string soft_lock_trial(std::uint32_t seed);

/// Every fourth seed has a moving platform.
std::string solved_trial(std::uint32_t seed);

/// A row of pits, each of which is a trap or has a way out. Even seeds have no trap.
std::string trap_trial(std::uint32_t seed);

/// A random gap's window against pressing jump on every step in turn.
std::string window_trial(std::uint32_t seed);

struct BotResults {
  int arrived = 0;
  std::vector<std::string> failures{};
  double graph_seconds = 0;  ///< Of processor time, like the next two.
  double mean_step_seconds = 0;
  double worst_step_seconds = 0;
};
/// Sends bots to random points of the ground that the checker reaches in a cavern.
BotResults bot_trial(const std::string& preset, std::uint32_t seed, int width, int height, int bots,
                     bool pushed);

}  // namespace surefoot::reach_test
