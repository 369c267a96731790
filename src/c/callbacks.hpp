#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <string>

#include "c/boundary.hpp"
#include "surefoot/game/game.hpp"

// What the user's abilities and logic have in common: which of them is running on this thread, and
// whether one has failed.
namespace surefoot::c {

/// The user's pointer, with what is known of the callbacks that take it.
class UserData {
 public:
  UserData(void* user, surefoot_release release, bool thread_safe) noexcept
      : user_(user), release_(release), thread_safe_(thread_safe) {}
  UserData(UserData&& other) noexcept;
  UserData& operator=(UserData&&) = delete;
  ~UserData();

  void* pointer() const { return user_; }
  bool thread_safe() const { return thread_safe_; }
  /// Counts the failures on all threads, since a search's own threads report to nobody.
  std::uint32_t failures() const { return failures_; }
  /// `how` completes a sentence such as: the ability "hover" ...
  void note_failure(const char* noun, const std::string& name, const char* how) const noexcept;

 private:
  void* user_;
  surefoot_release release_;
  bool thread_safe_;
  mutable std::atomic<std::uint32_t> failures_ = 0;
};

/// Marks this thread as inside a callback for as long as it lives.
class CallbackScope {
 public:
  explicit CallbackScope(const void* given = nullptr, AbilityContext* of_ability = nullptr,
                         LogicContext* of_logic = nullptr) noexcept;
  CallbackScope(const CallbackScope&) = delete;
  CallbackScope& operator=(const CallbackScope&) = delete;
  ~CallbackScope();

  /// The innermost one on this thread, or null.
  static const CallbackScope* current() noexcept;

  const void* context;  ///< The C struct that the callback was given.
  AbilityContext* ability;
  LogicContext* logic;

 private:
  const CallbackScope* outer_;
};

/// Fails inside a callback, where a step is half done. `deed` completes "a callback cannot".
void refuse_in_callback(const char* deed);
/// The game whose logic is running on this thread. Fails if there is none.
const Game& running_game();
/// Outside every callback, this says once which of them failed on this thread. Otherwise it is
/// null.
const char* take_callback_failure() noexcept;

/// Null gives no logic. The user's data is released even if this fails.
std::shared_ptr<const Logic> logic_from(const surefoot_logic* given);

// Every ability and logic that reaches this library was made by it.
const UserData& user_data_of(const Ability& ability);
const UserData& user_data_of(const Logic& logic);

}  // namespace surefoot::c
