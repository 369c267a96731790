#pragma once

#include <memory>
#include <span>
#include <string>
#include <utility>

#include "game/fields.hpp"

// What the files of 2D and 3D recordings share.
namespace surefoot::detail {

/// Replaces the names that were read with the `known` abilities, or fails the reader.
void look_up_abilities(Reader& reader, Moveset& moveset,
                       std::span<const std::shared_ptr<const Ability>> known);

}  // namespace surefoot::detail
