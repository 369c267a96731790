#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "io/import/rules.hpp"

namespace surefoot::io {

/// A line for each meaning in each layer of these levels, with its reason.
std::vector<std::string> describe_decisions(std::span<SourceLevel* const> levels);

/// A line that names the properties which played no part, or nothing.
std::optional<std::string> describe_unused_properties(std::span<SourceLevel* const> levels);

/// A rules file that makes the same decisions without guessing. It keeps the rules in use.
std::string decisions_as_rules(SourceProject& project, const RuleSet& rules);

}  // namespace surefoot::io
