#pragma once

#include <string_view>
#include <vector>

namespace surefoot::playground {

inline constexpr int sample_rate = 44100;

/// The mono samples of a sound that a cue names, from -1 to 1. None for an unknown name.
std::vector<float> synthesise(std::string_view sound);

}  // namespace surefoot::playground
