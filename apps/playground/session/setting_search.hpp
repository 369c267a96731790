#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "surefoot/motor/settings.hpp"

namespace surefoot::playground {

/// What people call a group of settings.
struct EverydayWords {
  std::string_view phrases;   ///< Separated by commas.
  std::string_view settings;  ///< Separated by spaces. "dash." stands for the whole group.
};

std::span<const EverydayWords> everyday_words();

/// The settings that the words describe, the likeliest first: by their names, by what people call
/// them, and last by their help.
std::vector<const Setting*> find_settings(std::string_view search);

/// In lower case, with a space for each dot, dash and underscore.
std::string spoken(std::string_view name);

}  // namespace surefoot::playground
