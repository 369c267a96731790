#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace surefoot::io {

/// UTF-8 without a byte-order mark, from UTF-8 or from UTF-16 that has one.
std::string decode_text(std::string bytes, const std::string& file);

std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);

/// In lower case and without punctuation, so that "One-Way", "one_way" and "oneWay" are the same.
std::string folded(std::string_view text);

/// "nez:isOneWay2" gives "nez", "is", "one", "way", "2".
std::vector<std::string> split_words(std::string_view text);

/// The parts between any of the separators, without the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// A finite decimal number, whatever the locale.
std::optional<double> to_number(std::string_view text);

/// True, false, yes, no, on, off, 1 or 0, in any case. Empty text is false.
std::optional<bool> to_flag(std::string_view text);

/// A user's text for a message: in quotes, cut short, and without control characters.
std::string in_quotes(std::string_view text);

/// The end of a message about an unknown name: the nearest of `known`, or else the list.
std::string suggestion(std::string_view name, std::span<const std::string_view> known);

/// "1 cell", "2 cells".
std::string counted(std::size_t count, std::string_view noun);

}  // namespace surefoot::io
