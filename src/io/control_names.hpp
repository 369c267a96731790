#pragma once

#include <optional>
#include <string_view>

#include "surefoot/io/bindings.hpp"

namespace surefoot::io {

/// The one of `control_names(device)` that is meant, in any letter case or by a common other name.
std::optional<std::string_view> find_control(Device device, std::string_view name);

}  // namespace surefoot::io
