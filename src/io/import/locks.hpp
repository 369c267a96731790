#pragma once

#include "io/import/rules.hpp"

namespace surefoot::io {

/// Gives each lock, and each locked goal or door, the flag of what opens it: a key or switch that
/// it refers to or is referred to by, one that shares its colour, number or id, or else any. A
/// platform waits only for one that a reference joins it to. A guessed lock that nothing opens is
/// what it would be without that guess, as is a guessed switch that opens nothing.
void link_locks(SourceProject& project);

/// Whether a goal, door or exit says that it needs a key or a switch.
bool says_locked(const Item& item);

}  // namespace surefoot::io
