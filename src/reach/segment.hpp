#pragma once

#include <functional>
#include <optional>
#include <span>

#include "reach/simulator.hpp"

namespace surefoot::reach::detail {

/// A press, and how far it can be moved.
struct Window {
  std::size_t step = 0;
  Buttons button = 0;
  int early = 0;
  int late = 0;

  int size() const { return early + 1 + late; }
};

/// The inputs from one moment to a node. The last is held for as long as that takes.
struct RouteSegment {
  Node node{};
  Inputs inputs{};
  std::size_t lead_in = 0;  ///< This many only bring the body to where the move starts.
  std::vector<Window> windows{};
};

/// Windows are measured up to this many seconds.
inline constexpr double ample_seconds = 1;

void play(Simulator& sim, std::span<const StepInput> inputs);

/// Whether the body is so slow that it counts as standing.
bool at_rest(const Simulator& sim);

/// Brings the body to rest on the floor that it is on, and appends the inputs for that. If it
/// would slide off or die, returns false and appends nothing.
bool come_to_rest(Simulator& sim, Inputs* inputs = nullptr);

/// Follows one move after its inputs have ended, and says when there is no more to see.
class FlightMonitor {
 public:
  bool ended(const Simulator& sim);

 private:
  int steps_ = 0;
  int still_ = 0;
};

/// Plays from the simulator's present moment. If that reaches the node (on a ledge, so that the
/// body can stop there), returns the steps taken.
std::optional<std::size_t> attempt(Simulator& sim, std::span<const StepInput> inputs, Node node);

/// Cuts or extends the inputs to this many steps.
void fit(Inputs& inputs, std::size_t steps);

/// Calls `offer` with small changes to the inputs from step `first` on, until it returns true.
/// `inventive` also tries buttons that are not there yet.
bool vary(const Simulator& sim, const Inputs& inputs, std::size_t first, bool inventive,
          const std::function<bool(const Inputs&)>& offer);

/// Removes every change of input that the segment works without.
void simplify(Simulator& sim, const Moment& from, RouteSegment& segment);

void measure_windows(Simulator& sim, const Moment& from, RouteSegment& segment);

/// Moves each press away from the ends of its window and, if one stays under `comfortable` steps,
/// tries nearby ways to make the move. Ends with the windows measured.
void ease(Simulator& sim, const Moment& from, RouteSegment& segment, int comfortable);

/// The smallest window, or `none`.
int tightest(std::span<const Window> windows, int none);

}  // namespace surefoot::reach::detail
