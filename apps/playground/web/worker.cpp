// The entry of the module's instances that run searches in workers.
#include <atomic>
#include <exception>

#include "playground/web/page.hpp"
#include "playground/web/transfer.hpp"

/// Answers the worker's request, which is this many bytes. Returns why it could not, or "".
extern "C" const char* playground_search(std::size_t size) {
  using namespace surefoot;
  static std::string failure;
  try {
    Bytes request(size);
    worker_copy_request(request.data());
    std::atomic<bool> stop = false;
    const auto report = [&](const reach::SearchProgress& progress) {
      if (!stop) stop = worker_report(progress.share);
    };
    const Bytes reply =
        playground::answer_request(request, {.threads = 1, .cancel = &stop, .on_progress = report});
    worker_reply(reply.data(), reply.size());
  } catch (const std::bad_alloc&) {
    failure = "out of memory";
  } catch (const std::exception& error) {
    failure = error.what();
  }
  return failure.c_str();
}
