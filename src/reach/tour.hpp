#pragma once

#include <optional>
#include <vector>

#include "reach/search.hpp"

namespace surefoot::reach::detail {

/// A way, and the moment at which it ends.
struct Journey {
  Way way{};
  Moment end{};
};

/// Goes on from the end of `so_far` until all these pickups have been taken, dying where that is
/// the only way back. When one turns out to have been left behind, it is fetched sooner.
/// It looks for no wider windows than `window`.
std::optional<Journey> collect_all(Expedition& expedition, const Journey& so_far,
                                   const std::vector<Spot>& pickups, int window);

}  // namespace surefoot::reach::detail
