#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/failure.hpp"
#include "surefoot/base/vec.hpp"

namespace surefoot::io {

class JsonDocument;

enum class JsonType : std::uint8_t { missing, null, flag, number, text, array, object };

/// A view of one value, which is valid as long as its document. Numbers and flags may be written as
/// strings. Asking for the wrong type throws a `Failure` with the file, line, key and cause, so
/// read inside `guarded`. Each fallback is for a value that is missing or null.
class Json {
 public:
  class Iterator;
  struct Children;

  Json() = default;

  JsonType type() const;
  /// False if it is missing or null.
  explicit operator bool() const { return type() > JsonType::null; }
  bool is_object() const { return type() == JsonType::object; }
  bool is_array() const { return type() == JsonType::array; }
  bool is_text() const { return type() == JsonType::text; }

  /// The member, which may be missing. `name` must outlive the result.
  Json operator[](std::string_view name) const;
  /// Its name in the object that holds it.
  std::string_view key() const { return key_; }
  /// An array's items or an object's members; none if it is missing or null.
  Children items() const;
  Children members() const;
  std::size_t size() const;

  double number() const;
  double number(double fallback) const { return *this ? number() : fallback; }
  std::int64_t integer(std::int64_t least, std::int64_t most) const;
  std::int64_t integer(std::int64_t least, std::int64_t most, std::int64_t fallback) const {
    return *this ? integer(least, most) : fallback;
  }
  bool flag(bool fallback) const;
  std::string_view text() const;
  std::string_view text(std::string_view fallback) const { return *this ? text() : fallback; }
  /// A string, number or flag as text. Anything else is empty.
  std::string scalar_text() const;
  /// The index of the string among `names`, in any letter case or word style.
  std::size_t choice(std::span<const std::string_view> names) const;
  /// From [x, y] or {"x", "y"}, and likewise with z.
  Vec2 vec2() const;
  Vec2 vec2(Vec2 fallback) const { return *this ? vec2() : fallback; }
  Vec3 vec3() const;
  Vec3 vec3(Vec3 fallback) const { return *this ? vec3() : fallback; }

  /// Fails unless this is an object whose keys are among the names, each at most once.
  void allow_keys(std::initializer_list<std::string_view> names,
                  std::span<const std::string_view> more_names = {}) const;

  /// "file:line: key.path".
  std::string place() const;
  [[noreturn]] void fail(const std::string& cause, ErrorCode code = ErrorCode::invalid) const;
  /// Fails with what was expected here, and what was found.
  [[noreturn]] void fail_expecting(const std::string& what) const;

 private:
  friend class JsonDocument;
  Json(const JsonDocument* document, std::uint32_t index, std::string_view key, bool missing)
      : document_(document), key_(key), index_(index), missing_(missing) {}

  void read_numbers(std::span<double> numbers) const;

  const JsonDocument* document_ = nullptr;
  std::string_view key_;
  std::uint32_t index_ = 0;  ///< If it is missing, of the nearest value above it.
  bool missing_ = true;
};

class Json::Iterator {
 public:
  Iterator(const JsonDocument* document, std::uint32_t index, bool keyed)
      : document_(document), index_(index), keyed_(keyed) {}

  Json operator*() const;
  Iterator& operator++();
  bool operator!=(const Iterator& other) const { return index_ != other.index_; }

 private:
  const JsonDocument* document_;
  std::uint32_t index_;
  bool keyed_;
};

struct Json::Children {
  Iterator first;
  Iterator last;

  Iterator begin() const { return first; }
  Iterator end() const { return last; }
};

/// A parsed file, at 16 bytes a value. It stays where it is, because views point into it.
class JsonDocument {
 public:
  /// Parses JSON with comments, trailing commas and a byte-order mark. Throws a `Failure`.
  JsonDocument(std::string text, std::string file);
  /// An empty document, for a translator of another syntax to fill with the calls below.
  explicit JsonDocument(std::string file) : file_(std::move(file)) {}
  JsonDocument(const JsonDocument&) = delete;
  JsonDocument& operator=(const JsonDocument&) = delete;

  Json root() const { return {this, 0, {}, nodes_.empty()}; }

  /// Within an object, keys (as text) and values take turns.
  void set_line(std::size_t line) { line_ = static_cast<std::uint32_t>(line); }
  void add_null() { add(JsonType::null); }
  void add_flag(bool value) { add(JsonType::flag).number = value ? 1 : 0; }
  void add_number(double value) { add(JsonType::number).number = value; }
  void add_text(std::string_view text);
  void open(JsonType array_or_object);
  void close();

 private:
  friend class Json;
  friend class Json::Iterator;

  /// Of text, its start and length. Of a container, the node after it and its count of children.
  struct Extent {
    std::uint32_t at;
    std::uint32_t count;
  };
  struct Node {
    union {
      double number;
      Extent extent;
    };
    std::uint32_t line;
    JsonType type;
  };

  Node& add(JsonType type);
  std::uint32_t after(std::uint32_t index) const;
  std::string_view text_at(std::uint32_t index) const;

  std::string file_;
  std::vector<Node> nodes_;
  std::string texts_;
  std::vector<std::uint32_t> open_;
  std::uint32_t line_ = 1;
};

}  // namespace surefoot::io
