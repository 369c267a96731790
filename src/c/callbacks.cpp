#include "c/callbacks.hpp"

#include <cstdio>
#include <utility>

namespace surefoot::c {
namespace {

struct ThreadState {
  const CallbackScope* scope = nullptr;
  bool failed = false;
  char failure[256] = "";
};

thread_local ThreadState this_thread;

}  // namespace

UserData::UserData(UserData&& other) noexcept
    : user_(other.user_),
      release_(std::exchange(other.release_, nullptr)),
      thread_safe_(other.thread_safe_) {}

UserData::~UserData() {
  if (release_ == nullptr) return;
  const CallbackScope scope;
  release_(user_);
}

void UserData::note_failure(const char* noun, const std::string& name,
                            const char* how) const noexcept {
  ++failures_;
  if (std::exchange(this_thread.failed, true)) return;
  std::snprintf(this_thread.failure, sizeof this_thread.failure, "the %s \"%s\" %s", noun,
                name.c_str(), how);
}

CallbackScope::CallbackScope(const void* given, AbilityContext* of_ability,
                             LogicContext* of_logic) noexcept
    : context(given),
      ability(of_ability),
      logic(of_logic),
      outer_(std::exchange(this_thread.scope, this)) {}

CallbackScope::~CallbackScope() {
  this_thread.scope = outer_;
}

const CallbackScope* CallbackScope::current() noexcept {
  return this_thread.scope;
}

void refuse_in_callback(const char* deed) {
  if (this_thread.scope != nullptr)
    fail(SUREFOOT_INVALID, std::string("an ability or a logic cannot ") + deed);
}

const Game& running_game() {
  if (this_thread.scope == nullptr || this_thread.scope->logic == nullptr) {
    fail(SUREFOOT_INVALID,
         "the game of a logic's context can be used only during the logic's step");
  }
  return this_thread.scope->logic->game;
}

const char* take_callback_failure() noexcept {
  ThreadState& state = this_thread;
  return state.scope == nullptr && std::exchange(state.failed, false) ? state.failure : nullptr;
}

}  // namespace surefoot::c
