#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace surefoot {

enum class ErrorCode : std::uint8_t {
  invalid,       ///< A value or a file's content is wrong.
  not_found,     ///< No such name or file.
  stale_handle,  ///< The id names something that was removed, or is of another kind.
  blocked,       ///< There is no room for the body.
  over_limit,    ///< Past one of the documented limits.
};

struct Error {
  ErrorCode code = ErrorCode::invalid;
  std::string message{};  ///< For people: the place and the cause.
};

namespace detail {
[[noreturn]] void abort_on(const Error& error);
}

/// A value, or the reason why there is none. Reading the value of a failure prints the reason and
/// aborts, so `*call()` is a fair way to say "this cannot fail".
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : value_(std::move(value)) {}
  Result(Error error) : error_(std::move(error)) {}

  explicit operator bool() const { return value_.has_value(); }
  const Error& error() const { return error_; }

  T& operator*() & { return require(), *value_; }
  const T& operator*() const& { return require(), *value_; }
  T operator*() && { return require(), std::move(*value_); }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }

 private:
  void require() const {
    if (!value_) detail::abort_on(error_);
  }

  std::optional<T> value_;
  Error error_;
};

/// Success, or the reason for a failure. A call that fails changes nothing.
class [[nodiscard]] Status {
 public:
  Status() = default;
  Status(Error error) : error_(std::move(error)), failed_(true) {}

  explicit operator bool() const { return !failed_; }
  const Error& error() const { return error_; }

  /// As with a `Result`, `*call()` prints the reason for a failure and aborts.
  void operator*() const {
    if (failed_) detail::abort_on(error_);
  }

 private:
  Error error_;
  bool failed_ = false;
};

}  // namespace surefoot
