#pragma once

#include <span>
#include <vector>

#include "reach/claims.hpp"
#include "reach/known_moves.hpp"
#include "reach/manoeuvres.hpp"
#include "reach/run_ups.hpp"
#include "reach/worker_pool.hpp"

namespace surefoot::reach::detail {

/// A segment that was seen to work. Its windows have not been measured.
struct Candidate {
  RouteSegment segment{};
  int presses = 0;
  int window = 0;  ///< Of the first press, in steps: an estimate on the high side.
  const Manoeuvre* manoeuvre = nullptr;  ///< Null if running is enough, or for a known move.
  int direction = 1;
  std::uint32_t time_left = 0;
  bool keeps_window = false;  ///< It repeats a known move, whose window need not be measured again.
  bool is_imported = false;   ///< It repeats a move of an earlier check.
};

/// Where it is worth flying to. Each box holds the places of the feet that reach something wanted.
struct Aims {
  std::vector<Rect> often{};  ///< These two are for the manoeuvres of that use.
  std::vector<Rect> running{};
  bool is_coarse = true;   ///< It spares flights that could add only a narrow window.
  bool walks_off = false;  ///< The manoeuvres at the ends of the ledge are tried, wherever they go.
  std::vector<Rect> boosters{};  ///< A flight that meets one of these may go anywhere.
};

struct SurveyRequest {
  Spot ledge;
  std::span<const RunUp> run_ups;
  const MoveCatalog* catalog;
  std::span<const Manoeuvre> manoeuvres;
  int stride = 2;                   ///< Steps between take-offs.
  std::optional<Rect> take_offs{};  ///< Only from in here.
  bool waits = true;
  bool quickest = false;       ///< Prefer short segments to forgiving ones.
  std::optional<Aims> aims{};  ///< With none, every flight is tried.
  std::span<const KnownMove> known_moves{};
  const BudgetMeter* meter = nullptr;
};

/// Somewhere to stay that is not a ledge, such as water, a crawlspace or a trampoline.
struct RestingPlace {
  Inputs inputs;
  Moment moment;
};

struct Survey {
  std::vector<Candidate> candidates{};  ///< The best few for each node, by node, the best first.
  std::vector<Node> seen{};             ///< All that was reached, claimed or not.
  std::vector<RestingPlace> resting_places{};
};

/// For each request, tries each manoeuvre from all along each run-up and, near a moving platform,
/// after each wait. Claimed nodes get no candidates.
std::vector<Survey> survey(WorkerPool& pool, const Claims& claims,
                           std::span<const SurveyRequest> requests);
inline Survey survey(WorkerPool& pool, const Claims& claims, const SurveyRequest& request) {
  return std::move(survey(pool, claims, {&request, 1})[0]);
}

/// Whether the body is in such a place.
bool is_resting_off_ledges(const Simulator& sim);
/// Resting places with the same key count as one.
std::uint64_t resting_key(const Terrain& terrain, const Moment& moment);

/// Wider windows than this, in seconds, are all as good as each other.
inline constexpr double easy_seconds = 0.5;

/// What a press with a window of this many steps is worth avoiding, in seconds of detour.
double effort(const Terrain& terrain, int window);

}  // namespace surefoot::reach::detail
