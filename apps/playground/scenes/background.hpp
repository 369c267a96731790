#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <optional>
#include <thread>
#include <utility>

#include "playground/scenes/searches.hpp"
#include "playground/web/worker_search.hpp"

namespace surefoot::playground {

/// One search at a time on a thread of its own. Destroying it stops the search.
template <class Search>
class ThreadSearch {
 public:
  using Outcome = typename Search::Outcome;

  ThreadSearch() = default;
  ThreadSearch(const ThreadSearch&) = delete;
  ThreadSearch& operator=(const ThreadSearch&) = delete;
  ~ThreadSearch() { abandon(); }

  /// `search` is given a budget that leaves a core for the window.
  void start(Search search) {
    abandon();
    stop_ = false;
    share_ = 0;
    reach::Budget budget{
        .threads = std::max(1, static_cast<int>(std::thread::hardware_concurrency()) - 1),
        .cancel = &stop_,
        .on_progress = [this](const reach::SearchProgress& progress) { share_ = progress.share; }};
    outcome_ = std::async(std::launch::async, std::move(search), std::move(budget));
  }

  bool busy() const { return outcome_.valid(); }
  double share() const { return share_; }
  /// The search soon ends with what it has.
  void stop() { stop_ = true; }
  void wait() const {
    if (busy()) outcome_.wait();
  }
  void abandon() {
    stop();
    wait();
    outcome_ = {};
  }
  /// The outcome, once, when there is one.
  std::optional<Outcome> take() {
    if (!busy() || outcome_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
      return {};
    return outcome_.get();
  }

 private:
  std::atomic<bool> stop_ = false;
  std::atomic<double> share_ = 0;
  std::future<Outcome> outcome_;
};

/// Runs one of the searches in searches.hpp while the window goes on.
template <class Search>
#ifdef __EMSCRIPTEN__
using Background = WorkerSearch<Search>;
#else
using Background = ThreadSearch<Search>;
#endif

}  // namespace surefoot::playground
