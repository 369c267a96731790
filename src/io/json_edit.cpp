#include "io/json_edit.hpp"

#include <algorithm>

#include "io/json.hpp"
#include "io/words.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::io {

/// Comments count as space.
std::size_t JsonEditor::skip_space(std::size_t at) const {
  for (;;) {
    at = std::min(text_.find_first_not_of(" \t\r\n", at), text_.size());
    if (text_.compare(at, 2, "//") == 0) {
      at = text_.find_first_of("\r\n", at);
    } else if (text_.compare(at, 2, "/*") == 0) {
      at = std::min(text_.find("*/", at + 2), text_.size()) + 2;
    } else {
      return at;
    }
  }
}

std::size_t JsonEditor::skip_value(std::size_t at) const {
  if (text_.at(at) == '"') {
    for (++at; text_.at(at) != '"'; ++at) at += text_[at] == '\\' ? 1 : 0;
    return at + 1;
  }
  if (text_[at] != '{' && text_[at] != '[') return text_.find_first_of(",]}/ \t\r\n", at);
  const std::vector<Entry> inner = entries(at);
  if (inner.empty()) return skip_space(at + 1) + 1;
  return skip_space(inner.back().comma ? *inner.back().comma + 1 : inner.back().end) + 1;
}

std::vector<JsonEditor::Entry> JsonEditor::entries(std::size_t container) const {
  std::vector<Entry> found;
  for (std::size_t at = skip_space(container + 1); text_.at(at) != '}' && text_[at] != ']';) {
    Entry entry{.begin = at, .value = at};
    if (text_[container] == '{') entry.value = skip_space(skip_space(skip_value(at)) + 1);
    entry.end = skip_value(entry.value);
    at = skip_space(entry.end);
    if (text_.at(at) == ',') {
      entry.comma = at;
      at = skip_space(at + 1);
    }
    found.push_back(entry);
  }
  return found;
}

std::optional<std::size_t> JsonEditor::index_of(std::size_t object, std::string_view key) const {
  const std::vector<Entry> members = entries(object);
  for (std::size_t index = 0; index < members.size(); ++index) {
    const std::size_t begin = members[index].begin;
    const JsonDocument name(text_.substr(begin, skip_value(begin) - begin), "");
    if (lower_case(name.root().text()) == lower_case(key)) return index;
  }
  return {};
}

std::size_t JsonEditor::line_start(std::size_t at) const {
  return at == 0 ? 0 : text_.find_last_of("\r\n", at - 1) + 1;
}

std::string JsonEditor::indent_at(std::size_t at) const {
  const std::size_t start = line_start(at);
  return text_.substr(start, text_.find_first_not_of(" \t", start) - start);
}

std::optional<std::size_t> JsonEditor::find(std::size_t object, std::string_view key) const {
  const std::optional<std::size_t> index = index_of(object, key);
  if (!index) return {};
  const std::size_t value = item(object, *index);
  return text_[value] == '{' || text_[value] == '[' ? std::optional(value) : std::nullopt;
}

std::size_t JsonEditor::find_or_add(std::size_t object, std::string_view key,
                                    std::string_view empty) {
  if (!find(object, key)) set(object, key, empty);
  return find(object, key).value_or(object);
}

void JsonEditor::set(std::size_t object, std::string_view key, std::string_view value) {
  if (const std::optional<std::size_t> index = index_of(object, key)) {
    const Entry member = entries(object)[*index];
    text_.replace(member.value, member.end - member.value, value);
  } else {
    insert(object, size(object), json_quoted(key).append(": ").append(value), object == root());
  }
}

void JsonEditor::remove(std::size_t object, std::string_view key) {
  if (const std::optional<std::size_t> index = index_of(object, key)) erase(object, *index);
}

std::size_t JsonEditor::item(std::size_t array, std::size_t index) const {
  return entries(array).at(index).value;
}

void JsonEditor::insert(std::size_t container, std::size_t index, std::string_view item,
                        bool own_line) {
  const std::vector<Entry> others = entries(container);
  index = std::min(index, others.size());
  const std::string newline = text_.find("\r\n") == std::string::npos ? "\n" : "\r\n";
  const std::string outer_indent = indent_at(container);
  std::size_t at = container + 1;
  if (index > 0) {
    const Entry& before = others[index - 1];
    if (!before.comma) text_.insert(before.end, ",");
    at = before.comma.value_or(before.end) + 1;
  }
  const std::string added = std::string(item) + (index < others.size() ? "," : "");

  // A comment at the end of a line stays with what it follows.
  const std::size_t line_end = std::min(text_.find_first_of("\r\n", at), text_.size());
  const std::string_view rest = trimmed(std::string_view(text_).substr(at, line_end - at));
  if (rest.empty() || rest.starts_with("//")) {
    const bool lined = !others.empty() && line_start(others.back().begin) > container;
    const std::string indent = lined ? indent_at(others.back().begin) : outer_indent + "  ";
    text_.insert(line_end, newline + indent + added);
  } else if (others.empty() && own_line) {
    text_.insert(at, newline + outer_indent + "  " + added + newline + outer_indent);
  } else {
    text_.insert(at, index > 0 ? " " + added : added + (others.empty() ? "" : " "));
  }
}

void JsonEditor::erase(std::size_t container, std::size_t index) {
  const std::vector<Entry> others = entries(container);
  const Entry& entry = others.at(index);
  if (entry.comma) text_.erase(*entry.comma, 1);
  const std::size_t begin = text_.find_last_not_of(" \t", entry.begin - 1) + 1;
  const std::size_t end = text_.find_first_not_of(" \t", entry.end);
  const bool starts_line = begin == line_start(entry.begin);
  if (starts_line && (text_[end] == '\r' || text_[end] == '\n')) {
    text_.erase(begin, end + (text_.compare(end, 2, "\r\n") == 0 ? 2 : 1) - begin);
  } else if (starts_line || index == 0) {
    text_.erase(entry.begin, end - entry.begin);
  } else {
    text_.erase(begin, entry.end - begin);
  }
  if (!entry.comma && index > 0) text_.erase(others[index - 1].comma.value_or(text_.size()), 1);
}

}  // namespace surefoot::io
