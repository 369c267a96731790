#include <array>
#include <charconv>
#include <cmath>
#include <locale>
#include <sstream>

#include "base/text.hpp"

namespace surefoot::detail {

std::string number_text(double value) {
  std::array<char, 64> buffer{};
  const double size = std::abs(value);
  const bool plain = size == 0 || (size >= 1e-5 && size < 1e15);
  const auto format = plain ? std::chars_format::fixed : std::chars_format::general;
  return {buffer.data(),
          std::to_chars(buffer.data(), buffer.data() + buffer.size(), value + 0.0, format).ptr};
}

std::string brief_text(double value) {
  std::array<char, 64> buffer{};
  const char* end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), value,
                                  std::chars_format::general, 5)
                        .ptr;
  const std::string text(buffer.data(), static_cast<std::size_t>(end - buffer.data()));
  const std::optional<double> rounded = parse_number(text);
  return rounded ? number_text(*rounded) : text;
}

std::optional<double> parse_number(std::string_view text) {
  // A stream, because libc++ has no from_chars for doubles.
  if (text.find_first_not_of("0123456789+-.eE \t\r\n") != std::string_view::npos) return {};
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  double value = 0;
  char rest = 0;
  if (!(stream >> value) || stream >> rest || !std::isfinite(value)) return {};
  return value;
}

}  // namespace surefoot::detail
