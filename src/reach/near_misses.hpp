#pragma once

#include <limits>
#include <vector>

#include "reach/flood.hpp"
#include "surefoot/character/measure.hpp"
#include "surefoot/reach/check.hpp"

// For what lies at the very limit of a tuning, finer than any flood's cells.
namespace surefoot::reach::detail {

struct Approach {
  double distance = std::numeric_limits<double>::infinity();
  Place place{};
};

/// Changes the segment a little at a time for as long as that brings it nearer to its node, using
/// about this many steps. Returns true if it gets there.
bool climb_toward_node(Simulator& sim, const Moment& from, RouteSegment& segment,
                       std::uint64_t steps, Approach& closest);

struct LimitJumps {
  std::vector<RouteSegment> segments;  ///< To each node that they reached.
  std::vector<Seed> seeds;             ///< Along their flights.
};

/// Plays the tuning's longest jump off each open end of a ledge, lined up to the very edge, and its
/// highest one at each wall.
LimitJumps play_limit_jumps(Simulator& sim, const Moment& arrival, Spot ledge, std::uint32_t source,
                            const Measurements& limits);

}  // namespace surefoot::reach::detail
