#pragma once

#include <bit>
#include <memory>
#include <new>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

#include "surefoot/base/clock.hpp"
#include "surefoot/character/character.hpp"
#include "surefoot/game/level.hpp"
#include "surefoot/surefoot.h"

// Where C meets C++. Each function's body runs inside `guarded`. A check that fails throws to
// there, so the body reads as the plain case, and no exception reaches the caller.
namespace surefoot::c {

struct Object {
  virtual ~Object() = default;
};

}  // namespace surefoot::c

// A handle is a number in a table, never the address of one of these, so that a stale one is safe.

struct surefoot_tuning final : surefoot::c::Object {
  static constexpr const char* noun = "tuning";
  explicit surefoot_tuning(const surefoot::Tuning& made) : value(made) {}
  surefoot::Tuning value;
};

struct surefoot_level final : surefoot::c::Object {
  static constexpr const char* noun = "level";
  surefoot::Level value;
  surefoot::Rect bounds;
  std::string warnings;
};

struct surefoot_world final : surefoot::c::Object {
  static constexpr const char* noun = "world";
  explicit surefoot_world(surefoot::World made) : value(std::move(made)) {}
  surefoot::World value;
};

struct surefoot_character final : surefoot::c::Object {
  static constexpr const char* noun = "character";
  surefoot_character(std::shared_ptr<surefoot_world> home, surefoot::Character made)
      : world(std::move(home)), value(std::move(made)) {}
  ~surefoot_character() override;

  /// Its world, after a check that a load has not changed that world's tile size or step rate.
  surefoot::World& home() const;

  std::shared_ptr<surefoot_world> world;
  surefoot::Character value;
  /// False for a copy in the same world, whose collider is the original's.
  bool owns_collider = true;
};

struct surefoot_clock final : surefoot::c::Object {
  static constexpr const char* noun = "clock";
  explicit surefoot_clock(double step_rate) : value(step_rate) {}
  surefoot::FixedClock value;
  surefoot::InputLatch latch;
};

namespace surefoot::c {

struct Failure {
  surefoot_status status;
  std::string message;
};

[[noreturn]] void fail(surefoot_status status, std::string message);
[[noreturn]] void fail(const Error& error);
surefoot_status remember(const char* function, surefoot_status status, const char* cause) noexcept;

template <class Body>
surefoot_status guarded(const char* function, const Body& body) noexcept {
  try {
    body();
    return SUREFOOT_OK;
  } catch (const Failure& failure) {
    return remember(function, failure.status, failure.message.c_str());
  } catch (const std::bad_alloc&) {
    return remember(function, SUREFOOT_OUT_OF_MEMORY, "out of memory");
  } catch (const std::exception& other) {
    return remember(function, SUREFOOT_INVALID, other.what());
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

/// In C a kind is its bit, so that one kind is also a set.
constexpr std::int32_t to_c(Kind kind) {
  return kinds(kind);
}

inline Kind need_kind(std::int32_t bit, const char* name) {
  if (bit <= 0 || bit > to_c(Kind::trigger) || !std::has_single_bit(static_cast<unsigned>(bit))) {
    fail(SUREFOOT_INVALID, std::string(name) + " cannot be " + std::to_string(bit));
  }
  return static_cast<Kind>(std::countr_zero(static_cast<unsigned>(bit)));
}

void* add_object(std::shared_ptr<Object> object);
std::shared_ptr<Object> find_object(const void* handle);

template <class T>
std::shared_ptr<T> find(const T* handle) {
  std::shared_ptr<T> found = std::dynamic_pointer_cast<T>(find_object(handle));
  if (found) return found;
  fail(SUREFOOT_STALE_HANDLE,
       std::string("the ") + T::noun +
           (handle == nullptr ? " is null" : " has been destroyed, or is another kind of handle"));
}

template <class T>
void hand_out(T** handle, std::shared_ptr<T> object) {
  T*& out = need(handle, "the place for the new handle");
  out = static_cast<T*>(add_object(std::move(object)));
}

void write_bytes(const void* bytes, std::size_t count, void* buffer, std::size_t capacity,
                 std::size_t* size);

inline void write_text(const std::string& text, char* buffer, std::size_t capacity,
                       std::size_t* size) {
  write_bytes(text.c_str(), text.size() + 1, buffer, capacity, size);
}

inline Vec2 from_c(surefoot_vec2 v) {
  return {v.x, v.y};
}
inline surefoot_vec2 to_c(Vec2 v) {
  return {v.x, v.y};
}
inline surefoot_rect to_c(const Rect& box) {
  return {to_c(box.min), to_c(box.max)};
}
inline Input from_c(const surefoot_input& input) {
  return {input.held, input.pressed, from_c(input.stick)};
}
inline surefoot_collider to_c(ColliderId id) {
  return id ? std::uint64_t{id.generation} << 32U | id.index : 0;
}
inline ColliderId collider_from(surefoot_collider collider) {
  return {static_cast<std::uint32_t>(collider), static_cast<std::uint32_t>(collider >> 32U)};
}

template <class Enum>
constexpr bool same(int constant, Enum enumerator) {
  return constant == static_cast<int>(enumerator);
}

}  // namespace surefoot::c
