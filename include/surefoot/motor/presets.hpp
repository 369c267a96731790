#pragma once

#include <span>
#include <string_view>

#include "surefoot/base/result.hpp"
#include "surefoot/motor/tuning.hpp"

namespace surefoot {

struct Preset {
  std::string_view name;
  std::string_view summary;
  Tuning (*tuning)();
};

/// Every preset, the default ("nimble") first.
std::span<const Preset> presets();

/// Fails with the list of names.
Result<Tuning> preset(std::string_view name);

}  // namespace surefoot
