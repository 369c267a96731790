#pragma once

#include <optional>
#include <string_view>

#include "io/import/rules.hpp"

namespace surefoot::io {

bool is_geometry(Meaning meaning);
/// For a meaning that is geometry.
Kind kind_of(Meaning meaning);

/// What one of a blocking tile's shapes says that it is, if that differs from the tile.
std::optional<Meaning> meaning_of_shape(const Item& item, const Outline& shape);

/// Whether it is a ladder that opens the floor above it.
bool passes_through_floors(const Item& item);

/// Whether the first of the item's properties among `names` is a flag that is on.
bool is_set(const Item& item, std::string_view names);

struct Material {
  Surface surface{};
  Mechanism mechanism{};
};

/// What the item is made of, by its meaning, its properties and its rule. For geometry and
/// platforms.
Material material_of(const Item& item);

}  // namespace surefoot::io
