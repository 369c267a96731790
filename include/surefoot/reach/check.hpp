#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "surefoot/game/game.hpp"
#include "surefoot/game/recording.hpp"
#include "surefoot/reach/budget.hpp"

namespace surefoot::reach {

/// The middle of the feet, in one of the game's levels.
struct Place {
  std::uint32_t level = 0;
  Vec2 at{};

  friend bool operator==(const Place&, const Place&) = default;
};

/// A jump, a dash or one of your abilities' buttons on a route. It "works" if, with all that
/// follows it moved by as many steps, the move still ends on the same ground or at the target.
struct Press {
  std::size_t step = 0;  ///< How many of the route's steps come before it.
  Buttons button = 0;
  Place place{};
  int early = 0;       ///< It works this many steps sooner,
  int late = 0;        ///< and this many later.
  bool ample = false;  ///< The window is at least a second long, and was measured no further.

  int window() const { return early + 1 + late; }
  friend bool operator==(const Press&, const Press&) = default;
};

struct Route {
  Recording recording{};      ///< It has been replayed and verified.
  std::vector<Place> path{};  ///< At the start and after each step.
  std::vector<Press> presses{};
  /// One step leans the stick part of the way, to line up a jump that buttons alone missed.
  bool uses_stick = false;

  /// The press with the smallest window, or null if there is none.
  const Press* tightest() const;
};

/// What is known of why a target was not found. None of them says that it cannot be reached.
enum class Obstacle : std::uint8_t {
  unknown,
  walled_in,  ///< No opening leads from it to anywhere that was reached.
  shut,       ///< It waits for pickups that were not all collected in one run.
};

/// A goal or a pickup.
struct Target {
  std::string name{};  ///< Unique within a report.
  MarkerKind kind = MarkerKind::goal;
  std::uint32_t level = 0;
  std::uint32_t marker = 0;
  Rect area{};
  std::optional<Route> route{};  ///< None means "not found".

  // The rest is for one that was not found.
  std::optional<Place> closest{};  ///< None if its level was never entered.
  double distance = 0;             ///< From the body there to the area, in the level's units.
  Obstacle obstacle = Obstacle::unknown;
};

/// A stretch that can be walked from end to end.
struct Ground {
  std::uint32_t level = 0;
  std::vector<Vec2> line{};  ///< Where the feet go, from left to right.
  bool reached = false;
  bool trap = false;
};

/// A place that was reached, from which no way was found either to a goal or to a death.
struct Trap {
  std::uint32_t level = 0;
  Rect area{};
  Route route{};  ///< Into it.
};

struct Report {
  Ending ending = Ending::ran_dry;
  std::vector<Target> targets{};  ///< By level, then by marker.
  std::vector<Ground> ground{};   ///< Without moving platforms.
  /// For each level, boxes that do not overlap and cover where the body went, to half a tile.
  std::vector<std::vector<Rect>> reached_area{};
  /// Traps are looked for once a goal has been reached, if the budget lasts.
  bool traps_checked = false;
  std::vector<Trap> traps{};
  double step_rate = 60;
  std::uint64_t steps = 0;  ///< Character steps run.
  double seconds = 0;

  /// The target whose route has the tightest press, or null.
  const Target* hardest() const;
};

struct CheckOptions {
  Budget budget{};
  /// In tiles, from 0.1 to 4. States in one cell of this size that move alike count as one.
  /// Halving it takes about eight times as long.
  double resolution = 1;
  bool traps = true;
  /// End once every target is reached. The routes are the same, but there is no search for traps,
  /// and the reached area and ground are only what was seen on the way.
  bool targets_only = false;
};

/// Searches for a way to every goal and pickup not yet collected, for player 0, from the game's
/// present moment. It works on copies, but `game` must not change until it returns: give a
/// background thread its own. Fails only on an option out of range.
Result<Report> check(const Game& game, const CheckOptions& options = {});

/// Also fails as `Game::make` does.
Result<Report> check(const Level& level, const Tuning& tuning, const CheckOptions& options = {});

/// What changed between two reports on the same levels. Targets are indices into `targets`.
struct Comparison {
  struct WindowChange {
    std::size_t target = 0;
    std::optional<int> before{};  ///< The route's tightest, in steps. None if all are ample.
    std::optional<int> after{};
  };

  std::vector<std::size_t> lost{};
  std::vector<std::size_t> gained{};
  /// Compared in seconds, so the step rates may differ. The tightest first.
  std::vector<WindowChange> shrunk{};
  std::vector<WindowChange> grown{};
  std::vector<std::size_t> new_traps{};  ///< Indices into the later report's `traps`.
};

/// Fails if the reports are of different targets.
Result<Comparison> compare(const Report& before, const Report& after);

}  // namespace surefoot::reach
