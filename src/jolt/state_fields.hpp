#pragma once

#include "surefoot/base/result.hpp"
#include "surefoot/game/snapshot.hpp"
#include "surefoot/jolt/state.hpp"

namespace surefoot::detail::on_jolt {

/// Field by field, versioned and checksummed.
Bytes state_bytes(const Character3dState& state);
Result<Character3dState> state_from_bytes(std::span<const std::uint8_t> bytes);

}  // namespace surefoot::detail::on_jolt
