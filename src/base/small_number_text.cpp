// In the npm package's small module this replaces number_text.cpp, whose std::to_chars and streams
// bring 250 KB of tables and locales. That module writes numbers only in messages, so it may be
// slow, and Emscripten's C library has no locale that could change them.
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>

#include "base/text.hpp"

namespace surefoot::detail {
namespace {

std::string printed(const char* format, int precision, double value) {
  std::array<char, 64> buffer{};
  std::snprintf(buffer.data(), buffer.size(), format, precision, value);
  return buffer.data();
}

}  // namespace

std::string number_text(double value) {
  constexpr int most_decimals = 22;
  const double size = std::abs(value);
  const bool plain = size == 0 || (size >= 1e-5 && size < 1e15);
  for (int decimals = 0;; ++decimals) {
    std::string text = printed(plain ? "%.*f" : "%.*e", decimals, value + 0.0);
    if (decimals == most_decimals || std::strtod(text.c_str(), nullptr) == value) return text;
  }
}

std::string brief_text(double value) {
  return number_text(std::strtod(printed("%.*g", 5, value).c_str(), nullptr));
}

std::optional<double> parse_number(std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n";
  if (text.find_first_not_of("0123456789+-.eE \t\r\n") != std::string_view::npos) return {};
  const std::string trimmed(text.substr(0, text.find_last_not_of(spaces) + 1));
  char* end = nullptr;
  const double value = std::strtod(trimmed.c_str(), &end);
  if (trimmed.empty() || *end != '\0' || !std::isfinite(value)) return {};
  return value;
}

}  // namespace surefoot::detail
