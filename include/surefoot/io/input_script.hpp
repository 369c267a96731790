#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "surefoot/base/input.hpp"
#include "surefoot/base/result.hpp"

namespace surefoot {

/// The input of each step, from lines such as "30 right+jump" or "10 stick=0.5,0 look=2,0". Fails
/// with the line and the cause, or past 2 million steps.
Result<std::vector<Input>> load_input_script(const std::filesystem::path& file);

/// The same from text. `file` names it in errors.
Result<std::vector<Input>> parse_input_script(std::string_view text,
                                              const std::filesystem::path& file = "inputs");

/// A script that reads back to the same steps.
std::string format_input_script(std::span<const Input> steps);

}  // namespace surefoot
