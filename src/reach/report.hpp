#pragma once

#include <optional>
#include <vector>

#include "reach/search.hpp"
#include "surefoot/reach/check.hpp"

// From the search's own terms to those of a report.
namespace surefoot::reach::detail {

/// With no routes yet.
std::vector<Target> list_targets(const Terrain& terrain);

/// The doubts that need no knowledge of the level's files.
std::vector<Doubt> list_doubts(const Terrain& terrain, const Report& report, bool left_states_out);

/// The ground and the reached area.
void report_coverage(const SearchContext& context, const std::vector<bool>& trapped,
                     Report& report);

}  // namespace surefoot::reach::detail
