#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

namespace surefoot::reach {

/// How far a search has come.
struct SearchProgress {
  std::string_view stage{};  ///< Such as "searching". The text lives for ever.
  double share = 0;          ///< From 0 to 1: an estimate that never falls.
  std::size_t targets_reached = 0;
  std::size_t targets = 0;
  std::uint64_t steps = 0;  ///< Character steps run so far.
  double seconds = 0;
};

/// What a search may spend. One that ends by itself has the same result on any number of threads.
struct Budget {
  int threads = 0;  ///< 0 means one for each core. The calling thread is one of them.
  std::optional<double> seconds{};
  std::size_t bytes = std::size_t{1} << 30;  ///< For the states searched.
  /// Set it from any thread or a signal handler, and the search soon returns what it has.
  const std::atomic<bool>* cancel = nullptr;
  /// Called on the calling thread, up to 20 times a second.
  std::function<void(const SearchProgress&)> on_progress{};
};

enum class Ending : std::uint8_t {
  ran_dry,  ///< Nothing was left to try at its resolution.
  out_of_time,
  out_of_memory,
  cancelled,
};

/// The enumerator's own name.
std::string_view name(Ending ending);

}  // namespace surefoot::reach
