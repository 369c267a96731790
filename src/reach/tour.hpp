#pragma once

#include <optional>
#include <vector>

#include "reach/search.hpp"

namespace surefoot::reach::detail {

/// The inputs from the start of the game, and the moment at which they end.
struct Journey {
  InputPath path{};
  Moment end{};
};

/// A finished search, and the inputs that lead to its start.
struct Pass {
  std::unique_ptr<Search> search;
  InputPath before;

  /// From the start of the game. The arrival's windows must have been measured.
  InputPath path_to(Search::ArrivalId arrival) const {
    InputPath path = before;
    path.append(search->path_to(arrival));
    return path;
  }
};

/// Goes on from the end of `so_far` until all these pickups have been taken, dying where that is
/// the only way back. When one turns out to have been left behind, it is fetched sooner.
/// It looks for no wider windows than `window`.
std::optional<Journey> collect_all(SearchContext& context, const Journey& so_far,
                                   const std::vector<Spot>& pickups, int window);

}  // namespace surefoot::reach::detail
