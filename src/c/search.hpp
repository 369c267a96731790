#pragma once

#include <atomic>
#include <utility>
#include <vector>

#include "c/callbacks.hpp"
#include "surefoot/reach/budget.hpp"

namespace surefoot::c {

/// The budget of one search, which also watches the user's callbacks that the search will run.
class SearchBudget {
 public:
  /// Null gives the defaults.
  explicit SearchBudget(const surefoot_budget* given);
  SearchBudget(const SearchBudget&) = delete;
  SearchBudget& operator=(const SearchBudget&) = delete;
  ~SearchBudget() = default;

  /// The search stops if a callback fails, and has one thread unless they are all safe on several.
  /// What is watched must outlive this.
  void watch(const Moveset& moveset);
  void watch(const Logic& logic);

  const reach::Budget& value() const { return budget_; }
  /// Call it after the search. It fails if a watched callback did, on any thread.
  void check_callbacks() const;

 private:
  struct Watched {
    const UserData* data;
    std::uint32_t earlier_failures;
    std::string description;
  };

  void watch(const UserData& data, const char* noun, std::string_view name);
  const Watched* failed() const;

  reach::Budget budget_;
  std::atomic<bool> cancel_ = false;
  std::vector<Watched> watched_;
};

}  // namespace surefoot::c
