#pragma once

#include <span>
#include <vector>

#include "reach/crew.hpp"
#include "reach/lanes.hpp"
#include "reach/manoeuvres.hpp"

namespace surefoot::reach::detail {

/// A leg that was seen to work. Its windows have not been measured.
struct Candidate {
  Leg leg{};
  int presses = 0;
  int window = 0;  ///< Of the first press, in steps: an estimate on the high side.
  const Manoeuvre* manoeuvre = nullptr;  ///< Null if running is enough.
  int direction = 1;
  Vec2 take_off{};
};

struct SurveyRequest {
  Spot ledge;
  std::span<const Lane> lanes;
  std::span<const Manoeuvre> manoeuvres;
  const std::vector<bool>& unwanted;  ///< By spot. These get no candidates.
  double reach;    ///< In tiles: platforms farther than this from a take-off are not waited for.
  int stride = 2;  ///< Steps between take-offs.
  std::optional<Rect> take_offs{};  ///< Only from in here.
  bool waits = true;
  bool quickest = false;  ///< Prefer short legs to forgiving ones.
  const Meter* meter = nullptr;
};

struct Survey {
  std::vector<Candidate> candidates{};  ///< The best few for each spot, by spot, the best first.
  std::vector<Spot> seen{};             ///< All that was reached, wanted or not.
};

/// Tries each manoeuvre from all along each lane and, near a moving platform, after each wait.
Survey survey(Crew& crew, const SurveyRequest& request);

/// Wider windows than this, in seconds, are all as good as each other.
inline constexpr double easy_seconds = 0.5;

/// What a press with a window of this many steps is worth avoiding, in seconds of detour.
double effort(const Course& course, int window);

}  // namespace surefoot::reach::detail
