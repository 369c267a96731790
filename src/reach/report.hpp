#pragma once

#include <optional>
#include <vector>

#include "reach/search.hpp"
#include "surefoot/reach/check.hpp"

// From the search's own terms to those of a report.
namespace surefoot::reach::detail {

/// With no routes yet.
std::vector<Target> list_targets(const Course& course);

/// Plays the way in the real game, records that and verifies the recording. With a target, it ends
/// when that is collected, and is no route if it never is.
std::optional<Route> record_route(const Course& course, const Way& way, const Mark* target);

/// The ground and the reached area.
void report_coverage(const Expedition& expedition, const std::vector<bool>& trapped,
                     Report& report);

}  // namespace surefoot::reach::detail
