#pragma once

#include <vector>

#include "reach/tour.hpp"

namespace surefoot::reach::detail {

struct FoundTrap {
  std::uint32_t level = 0;
  Rect area{};
  std::vector<Spot> ledges{};
  InputPath path{};  ///< From the start of the game.
  bool soft_lock = false;
};

/// The moments that were reached, and from which a search of their own reaches no goal. If the
/// budget runs out, those found by then.
std::vector<FoundTrap> find_traps(SearchContext& context, std::span<const Pass> passes);

}  // namespace surefoot::reach::detail
