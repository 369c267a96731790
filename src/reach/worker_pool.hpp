#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "reach/simulator.hpp"
#include "surefoot/reach/budget.hpp"

namespace surefoot::reach::detail {

Status check_budget(const Budget& budget);

/// Keeps a search within its budget, and reports on it. For the calling thread only.
class BudgetMeter {
 public:
  explicit BudgetMeter(Budget budget);

  /// Reports progress when that is due. Once true, it stays true.
  bool stopped(std::size_t bytes = 0);
  /// Whether time is up or the search was cancelled. Any thread may ask.
  bool interrupted() const;
  Ending ending() const { return ending_; }
  double seconds() const;
  int threads() const;

  /// From now on, shares of 0 to 1 fill the bar from where it stands up to `end`.
  void begin(std::string_view stage, double end);
  void set_share(double share);

  SearchProgress progress;

 private:
  Budget budget_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  double next_report_ = 0;
  double stage_start_ = 0;
  double stage_end_ = 0;
  Ending ending_ = Ending::ran_dry;
};

/// Threads, each with a simulator. Jobs write only to their own slots, which the caller then reads
/// in order, so that no result depends on which thread ran what.
class WorkerPool {
 public:
  using Job = std::function<void(std::size_t index, Simulator& simulator)>;

  WorkerPool(const Terrain& terrain, int threads);
  WorkerPool(const WorkerPool&) = delete;
  WorkerPool& operator=(const WorkerPool&) = delete;
  ~WorkerPool();

  void for_each(std::size_t count, const Job& job);
  /// The same for short jobs that use `TaskSharing`. Threads with no job left stay awake to help.
  void for_each_with_help(std::size_t count, const Job& job);

  /// The calling thread's.
  Simulator& simulator() { return *simulators_[0]; }
  const std::vector<std::unique_ptr<Simulator>>& simulators() const { return simulators_; }
  std::uint64_t steps_run() const;

 private:
  void serve(Simulator& simulator);
  void work(Simulator& simulator);

  std::vector<std::unique_ptr<Simulator>> simulators_;
  std::vector<std::thread> workers_;
  std::mutex mutex_;
  std::condition_variable work_ready_;
  std::condition_variable work_done_;
  const Job* job_ = nullptr;
  std::size_t count_ = 0;
  std::atomic<std::size_t> next_ = 0;
  std::atomic<std::uint64_t> batches_ = 0;
  std::atomic<int> busy_ = 0;
  bool closing_ = false;
};

}  // namespace surefoot::reach::detail
