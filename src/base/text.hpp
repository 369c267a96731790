#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "surefoot/base/result.hpp"

namespace surefoot::detail {

/// The shortest text that reads back as the same number, in any locale.
std::string number_text(double value);

/// Rounded to five significant digits, for messages.
std::string brief_text(double value);

/// A whole finite decimal number, in any locale, with spaces around it allowed.
std::optional<double> parse_number(std::string_view text);

/// How many characters must be changed, ignoring case, to turn one into the other.
std::size_t edit_distance(std::string_view a, std::string_view b);

inline Error invalid(std::string message) {
  return {ErrorCode::invalid, std::move(message)};
}

/// Stops the program on a programmer's mistake, in every kind of build.
inline void expect(bool condition, const char* message) {
  if (!condition) abort_on(invalid(message));
}

}  // namespace surefoot::detail
