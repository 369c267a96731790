#pragma once

#include "io/import/rules.hpp"

namespace surefoot::io {

/// Gives every stamp and object of the project a decision: by a rule, or else by inference. At most
/// one item of each level is left as its spawn.
void infer_meanings(SourceProject& project, RuleSet& rules);

}  // namespace surefoot::io
