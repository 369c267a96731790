#include "io/words.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <filesystem>

#include "base/text.hpp"
#include "io/failure.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::io {
namespace {

bool is_upper(char c) {
  return c >= 'A' && c <= 'Z';
}

bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

/// Bytes outside ASCII count as lower-case letters.
bool is_lower(char c) {
  return (c >= 'a' && c <= 'z') || static_cast<unsigned char>(c) >= 0x80;
}

char to_lower(char c) {
  return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;
}

}  // namespace

std::string decode_text(std::string bytes, const std::string& file) {
  const bool little = bytes.starts_with("\xFF\xFE");
  if (little || bytes.starts_with("\xFE\xFF")) {
    std::u16string units;
    for (std::size_t at = 2; at + 1 < bytes.size(); at += 2) {
      const auto first = static_cast<unsigned char>(bytes[at]);
      const auto second = static_cast<unsigned char>(bytes[at + 1]);
      units += static_cast<char16_t>(little ? first + second * 256 : first * 256 + second);
    }
    try {
      // A path is the one transcoder in the standard library that is not deprecated.
      bytes = path_text(std::filesystem::path(units));
    } catch (const std::system_error&) {
      fail(file + ": it starts as UTF-16 text, but is not; save it as UTF-8");
    }
  }
  std::size_t marks = 0;
  while (bytes.compare(marks, 3, "\xEF\xBB\xBF") == 0) marks += 3;
  bytes.erase(0, marks);
  return bytes;
}

std::string_view trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = to_lower(c);
  return lower;
}

std::string folded(std::string_view text) {
  std::string letters;
  for (const char c : text) {
    if (is_upper(c) || is_lower(c) || is_digit(c)) letters += to_lower(c);
  }
  return letters;
}

std::vector<std::string> split_words(std::string_view text) {
  std::vector<std::string> words;
  char before = ' ';
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '\'') continue;
    const bool letter = is_upper(c) || is_lower(c);
    if (letter || is_digit(c)) {
      const bool after_letter = is_upper(before) || is_lower(before);
      const bool lower_next = at + 1 < text.size() && is_lower(text[at + 1]);
      const bool hump = is_upper(c) && (is_lower(before) || lower_next);
      if (letter ? !after_letter || hump : !is_digit(before)) words.emplace_back();
      words.back() += to_lower(c);
    }
    before = c;
  }
  return words;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (std::size_t from = 0; from < text.size();) {
    const std::size_t to = std::min(text.find_first_of(separators, from), text.size());
    if (to > from) parts.push_back(text.substr(from, to - from));
    from = to + 1;
  }
  return parts;
}

std::optional<double> to_number(std::string_view text) {
#if defined(__cpp_lib_to_chars)
  // Many times faster than a stream, and a map has numbers by the million.
  text = trimmed(text);
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(value)) return {};
  return value;
#else
  return detail::parse_number(text);
#endif
}

std::optional<bool> to_flag(std::string_view text) {
  const std::string word = lower_case(trimmed(text).substr(0, 6));
  if (word == "true" || word == "yes" || word == "on" || word == "1") return true;
  if (word == "false" || word == "no" || word == "off" || word == "0" || word.empty()) return false;
  return {};
}

std::string in_quotes(std::string_view text) {
  std::size_t length = std::min<std::size_t>(text.size(), 80);
  const auto continues = [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80; };
  while (length > 0 && length < text.size() && continues(text[length])) --length;
  std::string shown(text.substr(0, length));
  for (char& c : shown) {
    if (static_cast<unsigned char>(c) < ' ' || c == '\x7F') c = '?';
  }
  return '"' + shown + (length < text.size() ? "...\"" : "\"");
}

std::string suggestion(std::string_view name, std::span<const std::string_view> known) {
  if (known.empty()) return "";
  name = name.substr(0, 80);
  const auto distance = [&](std::string_view other) {
    return detail::edit_distance(name, other.substr(0, 80));
  };
  const std::string_view nearest = *std::min_element(
      known.begin(), known.end(), [&](auto a, auto b) { return distance(a) < distance(b); });
  if (distance(nearest) <= 1 + name.size() / 4 || known.size() > 24) {
    return "; did you mean " + in_quotes(nearest) + "?";
  }
  std::string list = "; expected one of: ";
  for (const std::string_view each : known) list.append(each).append(", ");
  return list.substr(0, list.size() - 2);
}

std::string counted(std::size_t count, std::string_view noun) {
  return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

}  // namespace surefoot::io
