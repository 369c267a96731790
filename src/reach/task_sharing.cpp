#include "reach/task_sharing.hpp"

#include <thread>

#include "reach/simulator.hpp"

namespace surefoot::reach::detail {

void TaskSharing::run_both(Simulator& simulator, const Task& first, const Task& second) {
  const auto replace_offer = [&](Offer* old, Offer* with) {
    return simulator.sharing->offered_.compare_exchange_strong(old, with);
  };
  Offer offer{second};
  const bool is_offered = simulator.sharing != nullptr && replace_offer(nullptr, &offer);
  first(simulator);
  if (!is_offered || replace_offer(&offer, nullptr)) return second(simulator);
  while (!offer.is_done) std::this_thread::yield();
  simulator.steps_run += offer.steps;
}

bool TaskSharing::help(Simulator& simulator) {
  Offer* offer = offered_.exchange(nullptr);
  if (offer == nullptr) return false;
  const std::uint64_t before = simulator.steps_run;
  offer->task(simulator);
  offer->steps = simulator.steps_run - before;
  simulator.steps_run = before;
  offer->is_done = true;
  return true;
}

}  // namespace surefoot::reach::detail
