#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <locale>
#include <numeric>
#include <sstream>
#include <vector>

namespace surefoot::detail {

void abort_on(const Error& error) {
  std::fprintf(stderr, "surefoot: %s\n", error.message.c_str());
  std::abort();
}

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

std::size_t edit_distance(std::string_view a, std::string_view b) {
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t changed = diagonal + (lower(letter) == lower(b[j - 1]) ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({changed, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace surefoot::detail
