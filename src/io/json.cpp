#include "io/json.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/text.hpp"
#include "io/words.hpp"

namespace surefoot::io {

JsonDocument::Node& JsonDocument::add(JsonType type) {
  if (!open_.empty()) ++nodes_[open_.back()].extent.count;
  Node& node = nodes_.emplace_back();
  node.line = line_;
  node.type = type;
  return node;
}

void JsonDocument::add_text(std::string_view text) {
  add(JsonType::text).extent = {static_cast<std::uint32_t>(texts_.size()),
                                static_cast<std::uint32_t>(text.size())};
  texts_ += text;
}

void JsonDocument::open(JsonType array_or_object) {
  add(array_or_object).extent = {0, 0};
  open_.push_back(static_cast<std::uint32_t>(nodes_.size() - 1));
}

void JsonDocument::close() {
  Node& node = nodes_[open_.back()];
  node.extent.at = static_cast<std::uint32_t>(nodes_.size());
  if (node.type == JsonType::object) node.extent.count /= 2;
  open_.pop_back();
}

std::uint32_t JsonDocument::after(std::uint32_t index) const {
  return nodes_[index].type >= JsonType::array ? nodes_[index].extent.at : index + 1;
}

std::string_view JsonDocument::text_at(std::uint32_t index) const {
  return {texts_.data() + nodes_[index].extent.at, nodes_[index].extent.count};
}

Json Json::Iterator::operator*() const {
  if (keyed_) return {document_, index_ + 1, document_->text_at(index_), false};
  return {document_, index_, {}, false};
}

Json::Iterator& Json::Iterator::operator++() {
  index_ = document_->after(keyed_ ? index_ + 1 : index_);
  return *this;
}

JsonType Json::type() const {
  return missing_ ? JsonType::missing : document_->nodes_[index_].type;
}

Json Json::operator[](std::string_view name) const {
  if (!*this) return {document_, index_, name, true};
  const JsonDocument::Node& node = document_->nodes_[index_];
  if (node.type != JsonType::object) fail_expecting("an object in { }");
  // The search is linear, and no record of any format comes near this.
  if (node.extent.count > 256) fail("over the limit of 256 keys", ErrorCode::over_limit);
  for (std::uint32_t key = index_ + 1; key != node.extent.at; key = document_->after(key + 1)) {
    const std::string_view text = document_->text_at(key);
    if (text == name) return {document_, key + 1, text, false};
  }
  return {document_, index_, name, true};
}

Json::Children Json::items() const {
  if (!*this) return {{document_, 0, false}, {document_, 0, false}};
  if (!is_array()) fail_expecting("a list in [ ]");
  return {{document_, index_ + 1, false}, {document_, document_->after(index_), false}};
}

Json::Children Json::members() const {
  if (!*this) return {{document_, 0, true}, {document_, 0, true}};
  if (!is_object()) fail_expecting("an object in { }");
  return {{document_, index_ + 1, true}, {document_, document_->after(index_), true}};
}

std::size_t Json::size() const {
  return type() >= JsonType::array ? document_->nodes_[index_].extent.count : 0;
}

double Json::number() const {
  if (type() == JsonType::number) return document_->nodes_[index_].number;
  if (is_text()) {
    if (const std::optional<double> value = to_number(text())) return *value;
    if (text().find(',') != std::string_view::npos) {
      fail_expecting("a number with a decimal point and no comma");
    }
  }
  fail_expecting("a finite number");
}

std::int64_t Json::integer(std::int64_t least, std::int64_t most) const {
  const double value = number();
  if (value < static_cast<double>(least) || value > static_cast<double>(most)) {
    fail(detail::number_text(value) + " is outside the limits of " + std::to_string(least) +
             " to " + std::to_string(most),
         ErrorCode::over_limit);
  }
  const auto whole = static_cast<std::int64_t>(value);
  if (static_cast<double>(whole) != value) fail_expecting("a whole number");
  return whole;
}

bool Json::flag(bool fallback) const {
  if (!*this) return fallback;
  const std::optional<bool> value = to_flag(scalar_text());
  if (!value || type() >= JsonType::array) fail_expecting("true or false");
  return *value;
}

std::string_view Json::text() const {
  if (!is_text()) fail_expecting("text in quotes");
  return document_->text_at(index_);
}

std::string Json::scalar_text() const {
  switch (type()) {
    case JsonType::text:
      return std::string(text());
    case JsonType::number:
      return detail::number_text(number());
    case JsonType::flag:
      return document_->nodes_[index_].number != 0 ? "true" : "false";
    default:
      return "";
  }
}

std::size_t Json::choice(std::span<const std::string_view> names) const {
  const std::string wanted = folded(text());
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (folded(names[index]) == wanted) return index;
  }
  fail("unknown value " + in_quotes(text()) + suggestion(text(), names));
}

void Json::read_numbers(std::span<double> numbers) const {
  constexpr std::array<std::string_view, 3> axes{"x", "y", "z"};
  if (size() != numbers.size()) fail_expecting(numbers.size() == 2 ? "[x, y]" : "[x, y, z]");
  std::size_t axis = 0;
  if (is_object()) {
    for (double& number : numbers) number = (*this)[axes[axis++]].number();
  } else {
    for (const Json item : items()) numbers[axis++] = item.number();
  }
}

Vec2 Json::vec2() const {
  std::array<double, 2> numbers{};
  read_numbers(numbers);
  return {numbers[0], numbers[1]};
}

Vec3 Json::vec3() const {
  std::array<double, 3> numbers{};
  read_numbers(numbers);
  return {numbers[0], numbers[1], numbers[2]};
}

void Json::allow_keys(std::initializer_list<std::string_view> names,
                      std::span<const std::string_view> more_names) const {
  if (!is_object()) fail_expecting("an object in { }");
  for (const Json member : members()) {
    const auto lacks = [&](const auto& list) {
      return std::find(list.begin(), list.end(), member.key_) == list.end();
    };
    if (lacks(names) && lacks(more_names) && member.key_ != "$schema") {
      std::vector<std::string_view> known(names);
      known.insert(known.end(), more_names.begin(), more_names.end());
      member.fail("unknown key " + in_quotes(member.key_) + suggestion(member.key_, known));
    }
    if ((*this)[member.key_].index_ != member.index_) member.fail("this key is given twice");
  }
}

std::string Json::place() const {
  if (document_ == nullptr) return "";
  if (document_->nodes_.empty()) return document_->file_;
  std::string path;
  const auto add_key = [&](std::string_view key) {
    const std::string shown = in_quotes(key);
    path += (path.empty() ? "" : ".") + shown.substr(1, shown.size() - 2);
  };
  for (Json outer = document_->root(); outer.index_ != index_;) {
    const bool keyed = outer.is_object();
    std::size_t position = 0;
    for (const Json inner : keyed ? outer.members() : outer.items()) {
      outer = inner;
      if (document_->after(inner.index_) > index_) break;
      ++position;
    }
    if (keyed) {
      add_key(outer.key_);
    } else {
      path += "[" + std::to_string(position) + "]";
    }
  }
  if (missing_) add_key(key_);
  return document_->file_ + ":" + std::to_string(document_->nodes_[index_].line) +
         (path.empty() ? "" : ": " + path);
}

void Json::fail(const std::string& cause, ErrorCode code) const {
  io::fail(place() + ": " + cause, code);
}

void Json::fail_expecting(const std::string& what) const {
  if (missing_) fail("this is missing; expected " + what);
  std::string found = is_text() ? in_quotes(document_->text_at(index_)) : scalar_text();
  if (type() == JsonType::null) found = "null";
  if (is_array()) found = "a list of " + std::to_string(size());
  if (is_object()) found = "an object";
  fail("expected " + what + ", found " + found);
}

}  // namespace surefoot::io
