#pragma once

#include <cstddef>

namespace surefoot::testing {

/// How often this program has called `operator new`.
std::size_t allocation_count();

}  // namespace surefoot::testing
