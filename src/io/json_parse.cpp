#include <algorithm>
#include <iterator>

#include <nlohmann/json.hpp>

#include "io/json.hpp"
#include "io/limits.hpp"
#include "io/words.hpp"

namespace surefoot::io {
namespace {

/// The last byte of the comment that starts at `at`, or npos if none does.
std::size_t comment_end(const std::string& text, std::size_t at) {
  if (text[at + 1] == '/') return std::min(text.find_first_of("\r\n", at), text.size()) - 1;
  if (text[at + 1] != '*') return std::string::npos;
  const std::size_t end = text.find("*/", at + 2);
  return end == std::string::npos ? end : end + 1;
}

/// Turns comments and trailing commas into spaces, keeping every place. Gives a bound on the number
/// of values, so that they can be stored without growing.
std::size_t make_strict(std::string& text) {
  std::size_t values = 1;
  std::size_t comma = 0;
  char last = ',';
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == ' ' || c == '\n' || c == '\r' || c == '\t') continue;
    if (c == '/') {
      const std::size_t end = comment_end(text, at);
      if (end == std::string::npos) break;
      for (; at <= end; ++at) text[at] = text[at] == '\n' ? '\n' : ' ';
      --at;
      continue;
    }
    if (c == '"') {
      for (++at; at < text.size() && text[at] != '"'; ++at) at += text[at] == '\\' ? 1 : 0;
    } else if ((c == ']' || c == '}') && comma != 0) {
      text[comma] = ' ';
    }
    const bool follows_value = last != ',' && last != '[' && last != '{' && last != ':';
    if (!follows_value && c != ',' && c != '[' && c != '{') ++values;
    if (c == '[' || c == '{') values += last == '[' ? 0 : 1;
    comma = c == ',' && follows_value ? at : 0;
    last = c;
  }
  return values + max_nesting;
}

/// Shows the parser's progress to the handler, which is not told of places.
struct WatchedCursor {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char* at;
  std::size_t* line;

  const char& operator*() const { return *at; }
  WatchedCursor& operator++() {
    // A line counts once it has been entered, since the parser reads one byte past a number.
    if (at[-1] == '\n') ++*line;
    ++at;
    return *this;
  }
  bool operator==(const WatchedCursor& other) const { return at == other.at; }
};

struct DocumentFiller {
  JsonDocument& document;
  const std::string& file;
  std::string_view source;
  std::size_t line = 1;
  std::size_t depth = 0;

  JsonDocument& here() {
    document.set_line(line);
    return document;
  }
  bool open(JsonType type) {
    if (++depth > max_nesting) {
      fail(file + ":" + std::to_string(line) + ": the nesting is deeper than the limit of 64",
           ErrorCode::over_limit);
    }
    here().open(type);
    return true;
  }
  bool close() {
    --depth;
    document.close();
    return true;
  }

  bool null() { return here().add_null(), true; }
  bool boolean(bool value) { return here().add_flag(value), true; }
  bool number_integer(std::int64_t n) { return here().add_number(static_cast<double>(n)), true; }
  bool number_unsigned(std::uint64_t n) { return here().add_number(static_cast<double>(n)), true; }
  bool number_float(double n, const std::string&) { return here().add_number(n), true; }
  bool string(std::string& text) { return here().add_text(text), true; }
  bool key(std::string& text) { return string(text); }
  static bool binary(nlohmann::json::binary_t&) { return false; }
  bool start_object(std::size_t) { return open(JsonType::object); }
  bool start_array(std::size_t) { return open(JsonType::array); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool parse_error(std::size_t read, const std::string& token,
                   const nlohmann::json::exception& error) const {
    const std::size_t at = std::min(read, source.size());
    const std::size_t line_start = at < 2 ? 0 : source.rfind('\n', at - 2) + 1;
    std::string cause = error.what();
    cause = cause.substr(0, cause.find("; last read"));
    if (const std::size_t dash = cause.find(" - "); dash != std::string::npos) {
      cause.erase(0, dash + 3);
    }
    if (error.id == 406) {
      cause = "the number " + in_quotes(token) + " is not finite";
    } else if (read > source.size()) {
      cause = "the file ends too soon; it may have been cut off";
    } else {
      const std::size_t from = std::max(line_start, at < 24 ? 0 : at - 24);
      cause += " near " + in_quotes(trimmed(source.substr(from, at + 8 - from)));
      if (cause.find("UTF-8") != std::string::npos) cause += "; save the file as UTF-8";
      if (cause.find("backslash") != std::string::npos) cause += "; write a backslash as \\\\";
    }
    fail(file + ":" + std::to_string(line) + ":" + std::to_string(at - line_start) +
         ": bad JSON: " + cause);
  }
};

}  // namespace

JsonDocument::JsonDocument(std::string text, std::string file) : file_(std::move(file)) {
  if (text.size() > max_file_bytes) {
    fail(file_ + ": the file is over the limit of 256 MB", ErrorCode::over_limit);
  }
  text = decode_text(std::move(text), file_);
  nodes_.reserve(make_strict(text));
  if (trimmed(text).empty()) fail(file_ + ": the file is empty");
  text.insert(0, " ");  // The cursor looks one byte back.
  DocumentFiller filler{*this, file_, std::string_view(text).substr(1)};
  nlohmann::json::sax_parse(WatchedCursor{text.data() + 1, &filler.line},
                            WatchedCursor{text.data() + text.size(), &filler.line}, &filler);
}

}  // namespace surefoot::io
