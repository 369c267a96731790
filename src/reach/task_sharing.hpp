#pragma once

#include <atomic>
#include <cstdint>
#include <functional>

namespace surefoot::reach::detail {

class Simulator;

/// Lets a thread that has no job left take half of another thread's work. A batch often has fewer
/// jobs than there are threads, or one that is much longer than the rest.
class TaskSharing {
 public:
  /// It must load a moment before it steps, because it may get any thread's simulator.
  using Task = std::function<void(Simulator& simulator)>;

  /// Runs both tasks, and counts the steps of both in `simulator`. The second runs on another
  /// thread if the simulator has `sharing` and a thread is idle.
  static void run_both(Simulator& simulator, const Task& first, const Task& second);

  /// Runs the task that is on offer. Returns false if there is none.
  bool help(Simulator& simulator);

 private:
  struct Offer {
    const Task& task;
    std::uint64_t steps = 0;
    std::atomic<bool> is_done = false;
  };

  std::atomic<Offer*> offered_ = nullptr;
};

}  // namespace surefoot::reach::detail
