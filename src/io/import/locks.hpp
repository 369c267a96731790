#pragma once

#include "io/import/rules.hpp"

namespace surefoot::io {

/// Gives each lock the flag of what opens it: a key or switch that it refers to or is referred to
/// by, one that shares its colour or id, or else any. A guessed lock that nothing opens is ignored,
/// as is a guessed switch that opens nothing, and such a key is a plain pickup.
void link_locks(SourceProject& project);

}  // namespace surefoot::io
