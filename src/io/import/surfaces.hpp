#pragma once

#include <string_view>

#include "io/import/rules.hpp"

namespace surefoot::io {

bool is_geometry(Meaning meaning);

/// Whether the first of the item's properties among `names` is a flag that is on.
bool is_set(const Item& item, std::string_view names);

/// What the item is made of, by its meaning, its properties and its rule.
Surface surface_of(const Item& item);

}  // namespace surefoot::io
