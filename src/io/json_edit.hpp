#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace surefoot::io {

/// Changes the text of a JSON file in place, so that its comments and layout stay as a person wrote
/// them. The text must be one that `JsonDocument` accepts.
///
/// An object or array is known by the offset of its opening bracket. A change inside it leaves that
/// offset valid, and may move every later one. New values are given as JSON.
class JsonEditor {
 public:
  explicit JsonEditor(std::string text) : text_(std::move(text)) {}

  const std::string& text() const { return text_; }
  std::size_t root() const { return skip_space(0); }
  std::size_t size(std::size_t container) const { return entries(container).size(); }

  /// The offset of a member's value, if it is an object or an array. Keys ignore letter case.
  std::optional<std::size_t> find(std::size_t object, std::string_view key) const;
  /// The same, after setting the member to `empty` if there is none.
  std::size_t find_or_add(std::size_t object, std::string_view key, std::string_view empty);
  void set(std::size_t object, std::string_view key, std::string_view value);
  void remove(std::size_t object, std::string_view key);

  std::size_t item(std::size_t array, std::size_t index) const;
  /// With `own_line`, an item that goes into an empty container is put on a line of its own.
  void insert(std::size_t container, std::size_t index, std::string_view item, bool own_line);
  void erase(std::size_t container, std::size_t index);

 private:
  /// An item or a member, by offsets.
  struct Entry {
    std::size_t begin = 0;
    std::size_t value = 0;
    std::size_t end = 0;
    std::optional<std::size_t> comma{};
  };

  std::vector<Entry> entries(std::size_t container) const;
  std::optional<std::size_t> index_of(std::size_t object, std::string_view key) const;
  std::size_t skip_space(std::size_t at) const;
  std::size_t skip_value(std::size_t at) const;
  std::size_t line_start(std::size_t at) const;
  std::string indent_at(std::size_t at) const;

  std::string text_;
};

}  // namespace surefoot::io
