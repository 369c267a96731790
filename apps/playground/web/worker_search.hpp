#pragma once

#include <array>
#include <optional>
#include <string>
#include <utility>

#include "playground/web/page.hpp"
#include "playground/web/transfer.hpp"

namespace surefoot::playground {

/// One search at a time in a web worker of its own. It has the calls of `ThreadSearch`.
template <class Search>
class WorkerSearch {
 public:
  using Outcome = typename Search::Outcome;

  WorkerSearch() = default;
  WorkerSearch(const WorkerSearch&) = delete;
  WorkerSearch& operator=(const WorkerSearch&) = delete;
  ~WorkerSearch() { abandon(); }

  void start(Search search) {
    abandon();
    const Bytes request = write_request(search);
    worker_ = search_start(request.data(), request.size());
    search_ = std::move(search);
  }

  bool busy() const { return search_.has_value(); }
  double share() const { return busy() ? search_share(worker_) : 0; }
  void stop() {
    if (busy()) search_stop(worker_);
  }
  /// A page cannot wait. Only the saving of pictures asks it to, and a page saves none.
  void wait() const {}
  void abandon() {
    if (busy()) search_end(worker_);
    search_.reset();
  }

  std::optional<Outcome> take() {
    if (!search_) return {};
    std::optional<Outcome> outcome;
    std::array<char, 256> cause{};
    if (Bytes reply(search_reply_size(worker_)); !reply.empty()) {
      search_copy_reply(worker_, reply.data());
      outcome = read_reply(*search_, reply);
    } else if (search_failure(worker_, cause.data(), cause.size()) > 0) {
      outcome = Error{ErrorCode::over_limit, std::string("the search failed: ") + cause.data()};
    }
    if (outcome) abandon();
    return outcome;
  }

 private:
  std::optional<Search> search_;
  int worker_ = 0;
};

}  // namespace surefoot::playground
