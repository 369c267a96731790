// Errors, handles and the clock.
#include <cstdio>
#include <cstring>
#include <mutex>
#include <unordered_map>

#include "c/boundary.hpp"

namespace surefoot::c {
namespace {

/// Of a fixed size, so that it can report a lack of memory.
thread_local char last_error[2048] = "";

struct Handles {
  std::mutex mutex;
  std::unordered_map<std::uintptr_t, std::shared_ptr<Object>> objects;
  std::uintptr_t last = 0;
};

/// Never destroyed: a garbage collector may still call in while the process ends.
Handles& handles() {
  static auto* const table = new Handles;
  return *table;
}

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
  if (std::snprintf(last_error, sizeof last_error, "%s: %s", function, cause) >=
      static_cast<int>(sizeof last_error)) {
    // Cut before a character of several bytes, not within it.
    char* end = last_error + sizeof last_error - 2;
    while ((static_cast<unsigned char>(*end) & 0xC0U) == 0x80U) --end;
    *end = '\0';
  }
  return status;
}

void* add_object(std::shared_ptr<Object> object) {
  Handles& table = handles();
  const std::scoped_lock lock(table.mutex);
  // Steps of 16 keep a handle aligned like the pointer that it is declared as.
  do {
    table.last += 16;
  } while (table.last == 0 || table.objects.contains(table.last));
  table.objects.emplace(table.last, std::move(object));
  return reinterpret_cast<void*>(table.last);  // NOLINT(performance-no-int-to-ptr)
}

std::shared_ptr<Object> find_object(const void* handle) {
  Handles& table = handles();
  const std::scoped_lock lock(table.mutex);
  const auto found = table.objects.find(reinterpret_cast<std::uintptr_t>(handle));
  return found != table.objects.end() ? found->second : nullptr;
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

surefoot_status surefoot_destroy(void* handle) {
  return guarded(__func__, [&] {
    if (handle == nullptr) return;
    // Held here, so that it is destroyed after the lock is let go.
    const std::shared_ptr<Object> object = find_object(handle);
    if (!object) fail(SUREFOOT_STALE_HANDLE, "it has been destroyed already, or is not a handle");
    const std::scoped_lock lock(handles().mutex);
    handles().objects.erase(reinterpret_cast<std::uintptr_t>(handle));
  });
}

surefoot_status surefoot_clock_create(double step_rate, surefoot_clock** clock) {
  return guarded(__func__, [&] {
    take(World::make({.step_rate = step_rate}));
    hand_out(clock, std::make_shared<surefoot_clock>(step_rate));
  });
}

surefoot_status surefoot_clock_advance(surefoot_clock* clock, double frame_seconds,
                                       const surefoot_input* now, int32_t* steps, double* alpha) {
  return guarded(__func__, [&] {
    const auto found = find(clock);
    int32_t& count = need(steps, "steps");
    found->latch.feed(from_c(need(now, "now")));
    count = found->value.advance(frame_seconds);
    if (alpha != nullptr) *alpha = found->value.alpha();
  });
}

surefoot_status surefoot_clock_take_input(surefoot_clock* clock, surefoot_input* input) {
  return guarded(__func__, [&] {
    surefoot_input& out = need(input, "input");
    const Input taken = find(clock)->latch.take();
    out = {taken.held, taken.pressed, to_c(taken.stick)};
  });
}
