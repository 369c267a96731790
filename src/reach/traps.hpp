#pragma once

#include <vector>

#include "reach/search.hpp"

namespace surefoot::reach::detail {

struct FoundTrap {
  std::uint32_t level = 0;
  Rect area{};
  std::vector<Spot> ledges{};
  Way way{};  ///< From the start of the game.
};

/// A finished search, and the way to its start.
struct Pass {
  std::unique_ptr<Search> search;
  Way way_there;
};

/// The places that were reached, and from which a search of their own reaches neither
/// a goal nor a death. If the budget runs out, those found by then.
std::vector<FoundTrap> find_traps(Expedition& expedition, std::span<const Pass> passes);

}  // namespace surefoot::reach::detail
