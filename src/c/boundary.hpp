#pragma once

#include <cmath>
#include <limits>
#include <new>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "surefoot/base/result.hpp"
#include "surefoot/surefoot.h"

// Where C meets C++. Each function's body runs inside `guarded`. A check that fails throws to
// there, so the body reads as the plain case, and no exception reaches the caller.
namespace surefoot::c {

struct Failure {
  surefoot_status status;
  std::string message;
};

[[noreturn]] void fail(surefoot_status status, std::string message);
[[noreturn]] void fail(const Error& error);
surefoot_status remember(const char* function, surefoot_status status, const char* cause) noexcept;

/// Returns SUREFOOT_OK, unless one of the user's callbacks failed during the call.
surefoot_status conclude(const char* function) noexcept;

/// Remembers the exception that is being handled. It is apart so that no function has a copy of it.
surefoot_status remember_exception(const char* function) noexcept;

template <class Body>
surefoot_status guarded(const char* function, const Body& body) noexcept {
  try {
    body();
    return conclude(function);
  } catch (...) {
    return remember_exception(function);
  }
}

inline void check(const Status& status) {
  if (!status) fail(status.error());
}

template <class T>
T take(Result<T> result) {
  if (!result) fail(result.error());
  return *std::move(result);
}

template <class T>
T& need(T* pointer, const char* name) {
  if (pointer == nullptr) fail(SUREFOOT_INVALID, std::string(name) + " is null");
  return *pointer;
}

inline std::string_view need_text(const char* text, const char* name) {
  return &need(text, name);
}

/// For text that may be left out.
inline std::string text_or_empty(const char* text) {
  return text != nullptr ? text : "";
}

/// Splits text that has one name to a line, and leaves out empty lines.
std::vector<std::string> lines_of(const std::string& text);

inline constexpr double unset = std::numeric_limits<double>::quiet_NaN();

inline std::optional<double> unless_unset(double number) {
  return std::isnan(number) ? std::nullopt : std::optional(number);
}

inline void need_finite(double number, const char* name) {
  if (!std::isfinite(number)) fail(SUREFOOT_INVALID, std::string(name) + " must be finite");
}

/// Fails unless `index` is below `count`.
inline void need_index(std::size_t index, std::size_t count, const char* noun) {
  if (index >= count) {
    fail(SUREFOOT_NOT_FOUND, std::string("there is no ") + noun + " " + std::to_string(index));
  }
}

template <class Items>
const auto& need_item(const Items& items, std::size_t index, const char* noun) {
  need_index(index, items.size(), noun);
  return items[index];
}

/// No struct has grown yet, so each has one size. When one does, accept its earlier sizes too.
void check_size(std::size_t given, std::size_t own, const char* name);

template <class T>
T& need_sized(T* pointer, const char* name) {
  check_size(need(pointer, name).struct_size, sizeof(T), name);
  return *pointer;
}

/// A struct with its size and nothing else set.
template <class T>
T blank() {
  T value{};
  value.struct_size = sizeof(T);
  return value;
}

template <class T>
surefoot_status give_defaults(const char* function, T* out, std::size_t size, const T& defaults) {
  return guarded(function, [&] {
    check_size(size, sizeof(T), "the struct");
    need(out, "the struct") = defaults;
  });
}

/// No array that a call takes is anywhere near this long, so a longer one is a mistaken count.
inline constexpr std::size_t longest_array = std::size_t{1} << 28U;

template <class T>
std::span<T> need_array(T* first, std::size_t count, const char* name) {
  if (count > longest_array) fail(SUREFOOT_OVER_LIMIT, std::string(name) + " is too long");
  return count == 0 ? std::span<T>{} : std::span(&need(first, name), count);
}

/// `value` as an enumerator, which must be no later than `last`.
template <class Enum>
Enum need_enum(std::int32_t value, Enum last, const char* name) {
  if (value < 0 || value > static_cast<std::int32_t>(last)) {
    fail(SUREFOOT_INVALID, std::string(name) + " cannot be " + std::to_string(value));
  }
  return static_cast<Enum>(value);
}

/// Fills the (array, capacity, count) of a call that lists things.
template <class T>
class ListWriter {
 public:
  ListWriter(T* first, std::size_t capacity, std::size_t* count, const char* name)
      : out_(need_array(first, capacity, name)), count_(need(count, "count")) {
    if constexpr (requires { first->struct_size; }) {
      if (capacity > 0) need_sized(first, name);
    }
    count_ = 0;
  }

  void add(const T& item) {
    if (count_ < out_.size()) out_[count_] = item;
    ++count_;
  }

 private:
  std::span<T> out_;
  std::size_t& count_;
};

void write_bytes(const void* bytes, std::size_t count, void* buffer, std::size_t capacity,
                 std::size_t* size);

inline void write_text(const std::string& text, char* buffer, std::size_t capacity,
                       std::size_t* size) {
  write_bytes(text.c_str(), text.size() + 1, buffer, capacity, size);
}

template <class Enum>
constexpr bool same(int constant, Enum enumerator) {
  return constant == static_cast<int>(enumerator);
}

}  // namespace surefoot::c
