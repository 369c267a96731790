#pragma once

#include <span>

#include "reach/routes.hpp"
#include "reach/tour.hpp"

// What a report says beyond its verdicts.
namespace surefoot::reach::detail {

/// Fills in how close each target that was not found came, and what is known of the cause.
/// `unlocked` is the moment with the most pickups that one run collected.
void explain_misses(SearchContext& context, std::span<const Pass> passes, const Moment& unlocked,
                    std::span<Target> targets);

/// For each goal, the flags and grants that some route to it does without. Once the search
/// `is_exhaustive`, those are left out after which the goal was not reached at all.
std::vector<SequenceBreak> find_sequence_breaks(SearchContext& context,
                                                const RouteRecorder& recorder,
                                                std::span<const Pass> passes,
                                                std::span<const Target> targets,
                                                bool is_exhaustive);

/// Searches again with each main setting a little greater, and notes for each target that was not
/// found the least change that reaches it.
void suggest_settings(SearchContext& context, std::span<Target> targets);

}  // namespace surefoot::reach::detail
