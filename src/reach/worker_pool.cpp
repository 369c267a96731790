#include "reach/worker_pool.hpp"

namespace surefoot::reach {

std::string_view name(Ending ending) {
  constexpr std::string_view names[] = {"ran_dry", "out_of_time", "out_of_memory", "cancelled"};
  return names[static_cast<std::size_t>(ending)];
}

namespace detail {
namespace {

/// Waits a moment for the condition without going to sleep. Batches are short and follow each other
/// closely, and a thread takes about this long to wake.
template <class Condition>
void wait_briefly(const Condition& is_met) {
  const auto end = std::chrono::steady_clock::now() + std::chrono::microseconds(200);
  while (!is_met() && std::chrono::steady_clock::now() < end) std::this_thread::yield();
}

}  // namespace

Status check_budget(const Budget& budget) {
  if (budget.threads < 0 || budget.threads > 256) {
    return Error{ErrorCode::invalid, "the number of threads must be from 0 to 256"};
  }
  if (budget.seconds && !(*budget.seconds >= 0)) {
    return Error{ErrorCode::invalid, "the time budget must be 0 seconds or more"};
  }
  return {};
}

BudgetMeter::BudgetMeter(Budget budget) : budget_(std::move(budget)) {}

double BudgetMeter::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

int BudgetMeter::threads() const {
#if defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)
  // This build can start no thread, and the result is the same on one.
  return 1;
#endif
  if (budget_.threads > 0) return budget_.threads;
  return static_cast<int>(std::clamp(std::thread::hardware_concurrency(), 1U, 64U));
}

bool BudgetMeter::interrupted() const {
  return (budget_.cancel != nullptr && budget_.cancel->load()) ||
         (budget_.seconds && seconds() >= *budget_.seconds);
}

bool BudgetMeter::stopped(std::size_t bytes) {
  if (budget_.on_progress && seconds() >= next_report_) {
    progress.seconds = seconds();
    next_report_ = progress.seconds + 0.05;
    budget_.on_progress(progress);
  }
  if (ending_ != Ending::ran_dry) return true;
  if (budget_.cancel != nullptr && budget_.cancel->load()) {
    ending_ = Ending::cancelled;
  } else if (interrupted()) {
    ending_ = Ending::out_of_time;
  } else if (bytes > budget_.bytes) {
    ending_ = Ending::out_of_memory;
  }
  return ending_ != Ending::ran_dry;
}

void BudgetMeter::begin(std::string_view stage, double end) {
  progress.stage = stage;
  progress.share = stage_start_ = stage_end_;
  stage_end_ = end;
}

void BudgetMeter::set_share(double share) {
  progress.share = std::max(progress.share, stage_start_ + (stage_end_ - stage_start_) * share);
}

WorkerPool::WorkerPool(const Terrain& terrain, int threads) {
  for (int i = 0; i < threads; ++i) simulators_.push_back(std::make_unique<Simulator>(terrain));
  for (int i = 1; i < threads; ++i) workers_.emplace_back([this, i] { serve(*simulators_[i]); });
}

WorkerPool::~WorkerPool() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  work_ready_.notify_all();
  for (std::thread& worker : workers_) worker.join();
}

void WorkerPool::for_each(std::size_t count, const Job& job) {
  if (workers_.empty() || count < 2) {
    for (std::size_t i = 0; i < count; ++i) job(i, simulator());
    return;
  }
  std::unique_lock lock(mutex_);
  job_ = &job;
  count_ = count;
  next_ = 0;
  ++batches_;
  lock.unlock();
  work_ready_.notify_all();
  work(simulator());
  wait_briefly([this] { return busy_ == 0; });
  lock.lock();
  work_done_.wait(lock, [this] { return busy_ == 0; });
  job_ = nullptr;
}

void WorkerPool::for_each_with_help(std::size_t count, const Job& job) {
  TaskSharing sharing;
  std::atomic<std::size_t> unfinished = count;
  // Jobs are taken in order, so a helper starts only once every real job has a thread.
  const std::size_t helpers = std::min(count, workers_.size());
  for_each(count + helpers, [&](std::size_t index, Simulator& own) {
    if (index < count) {
      own.sharing = &sharing;
      job(index, own);
      own.sharing = nullptr;
      --unfinished;
      return;
    }
    while (unfinished > 0) {
      if (!sharing.help(own)) std::this_thread::yield();
    }
  });
}

void WorkerPool::serve(Simulator& simulator) {
  std::unique_lock lock(mutex_);
  while (true) {
    work_ready_.wait(lock, [this] { return closing_ || (job_ != nullptr && next_ < count_); });
    if (closing_) return;
    ++busy_;
    const std::uint64_t batch = batches_;
    lock.unlock();
    work(simulator);
    lock.lock();
    if (--busy_ == 0) work_done_.notify_one();
    lock.unlock();
    wait_briefly([&] { return batches_ != batch; });
    lock.lock();
  }
}

void WorkerPool::work(Simulator& simulator) {
  for (std::size_t index = next_++; index < count_; index = next_++) (*job_)(index, simulator);
}

std::uint64_t WorkerPool::steps_run() const {
  std::uint64_t total = 0;
  for (const auto& simulator : simulators_) total += simulator->steps_run;
  return total;
}

}  // namespace detail
}  // namespace surefoot::reach
