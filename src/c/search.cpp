#include "c/search.hpp"

#include <algorithm>
#include <string>

namespace surefoot::c {
namespace {

surefoot_budget default_budget() {
  auto budget = blank<surefoot_budget>();
  budget.seconds = unset;
  budget.bytes = reach::Budget{}.bytes;
  return budget;
}

}  // namespace

SearchBudget::SearchBudget(const surefoot_budget* given) {
  refuse_in_callback("start a search");
  const surefoot_budget asked = given != nullptr ? need_sized(given, "budget") : default_budget();
  budget_.threads = asked.threads;
#ifdef __EMSCRIPTEN__
  // A page that needs no special headers has no threads.
  budget_.threads = 1;
#endif
  budget_.seconds = unless_unset(asked.seconds);
  budget_.bytes = asked.bytes;
  budget_.cancel = &cancel_;
  budget_.on_progress = [this, asked](const reach::SearchProgress& now) {
    if (failed() != nullptr) cancel_ = true;
    if (cancel_ || asked.on_progress == nullptr) return;
    const std::string stage(now.stage);
    const surefoot_search_progress seen{sizeof seen,         stage.c_str(), now.share,
                                        now.targets_reached, now.targets,   now.seconds};
    if (asked.on_progress(asked.user, &seen) != 0) cancel_ = true;
  };
}

void SearchBudget::watch(const Moveset& moveset) {
  for (const auto& ability : moveset.abilities)
    watch(user_data_of(*ability), "ability", ability->name());
}

void SearchBudget::watch(const Logic& logic) {
  watch(user_data_of(logic), "logic", logic.name());
}

void SearchBudget::watch(const UserData& data, const char* noun, std::string_view name) {
  watched_.push_back(
      {&data, data.failures(), std::string("the ") + noun + " \"" + std::string(name) + "\""});
  // A negative number is left for the search to refuse.
  if (!data.thread_safe() && budget_.threads >= 0) budget_.threads = 1;
}

const SearchBudget::Watched* SearchBudget::failed() const {
  const auto found = std::ranges::find_if(
      watched_, [](const Watched& each) { return each.data->failures() != each.earlier_failures; });
  return found != watched_.end() ? &*found : nullptr;
}

void SearchBudget::check_callbacks() const {
  if (const Watched* culprit = failed())
    fail(SUREFOOT_CALLBACK_FAILED, culprit->description + " failed");
}

}  // namespace surefoot::c

surefoot_status surefoot_budget_defaults(surefoot_budget* budget, size_t struct_size) {
  return surefoot::c::give_defaults(__func__, budget, struct_size, surefoot::c::default_budget());
}
