// Errors and buffers, and the few calls that need no handle.
#include <algorithm>
#include <cstdio>
#include <cstring>

#include "c/boundary.hpp"
#include "c/callbacks.hpp"
#include "surefoot/base/trigonometry.hpp"

namespace surefoot::c {
namespace {

/// Of a fixed size, so that it can report a lack of memory.
thread_local char last_error[2048] = "";

}  // namespace

static_assert(same(SUREFOOT_INVALID - 1, ErrorCode::invalid) &&
              same(SUREFOOT_NOT_FOUND - 1, ErrorCode::not_found) &&
              same(SUREFOOT_STALE_HANDLE - 1, ErrorCode::stale_handle) &&
              same(SUREFOOT_BLOCKED - 1, ErrorCode::blocked) &&
              same(SUREFOOT_OVER_LIMIT - 1, ErrorCode::over_limit));

void fail(surefoot_status status, std::string message) {
  throw Failure{status, std::move(message)};
}

void fail(const Error& error) {
  fail(static_cast<surefoot_status>(error.code) + 1, error.message);
}

surefoot_status remember(const char* function, surefoot_status status, const char* cause) noexcept {
  // A callback that failed is the cause of whatever went wrong after it.
  if (const char* failure = take_callback_failure()) {
    status = SUREFOOT_CALLBACK_FAILED;
    cause = failure;
  }
  if (std::snprintf(last_error, sizeof last_error, "%s: %s", function, cause) >=
      static_cast<int>(sizeof last_error)) {
    // Cut before a character of several bytes, not within it.
    char* end = last_error + sizeof last_error - 2;
    while ((static_cast<unsigned char>(*end) & 0xC0U) == 0x80U) --end;
    *end = '\0';
  }
  return status;
}

surefoot_status remember_exception(const char* function) noexcept {
  try {
    throw;
  } catch (const Failure& failure) {
    return remember(function, failure.status, failure.message.c_str());
  } catch (const std::bad_alloc&) {
    return remember(function, SUREFOOT_OUT_OF_MEMORY, "out of memory");
  } catch (const std::exception& other) {
    return remember(function, SUREFOOT_INVALID, other.what());
  }
}

surefoot_status conclude(const char* function) noexcept {
  const char* failure = take_callback_failure();
  return failure == nullptr ? SUREFOOT_OK : remember(function, SUREFOOT_CALLBACK_FAILED, failure);
}

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find_first_of("\r\n", start), text.size());
    if (end > start) lines.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return lines;
}

void check_size(std::size_t given, std::size_t own, const char* name) {
  if (given == own) return;
  fail(SUREFOOT_INVALID,
       std::string("the struct_size of ") + name + " is " + std::to_string(given) +
           ", but it must be the struct's sizeof, which in this library is " + std::to_string(own));
}

void write_bytes(const void* bytes, std::size_t count, void* buffer, std::size_t capacity,
                 std::size_t* size) {
  need(size, "size") = count;
  if (buffer == nullptr) return;
  if (capacity < count) {
    fail(SUREFOOT_TOO_SMALL, "the buffer holds " + std::to_string(capacity) + " bytes, and " +
                                 std::to_string(count) + " are needed");
  }
  std::memcpy(buffer, bytes, count);
}

}  // namespace surefoot::c

using namespace surefoot;
using namespace surefoot::c;

const char* surefoot_last_error(void) {
  return last_error;
}

const char* surefoot_version(void) {
  return SUREFOOT_VERSION;
}

double surefoot_exact_sin_degrees(double degrees) {
  return exact_sin_degrees(degrees);
}

double surefoot_exact_cos_degrees(double degrees) {
  return exact_cos_degrees(degrees);
}
