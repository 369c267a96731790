#include "surefoot/io/files.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <fstream>
#include <random>

#ifndef _WIN32
#include <unistd.h>
#endif

#include "io/limits.hpp"

namespace surefoot {
namespace {

std::string system_cause() {
  return std::generic_category().message(errno != 0 ? errno : EIO);
}

bool write_bytes(const std::filesystem::path& file, std::string_view bytes) {
  errno = 0;
  std::ofstream stream(file, std::ios::binary);
  stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  stream.close();
  return !stream.fail();
}

/// A file is replaced by renaming, which would succeed whatever the file's own permissions.
bool is_read_only(const std::filesystem::path& file, std::filesystem::perms allowed) {
  using std::filesystem::perms;
  constexpr perms any_write = perms::owner_write | perms::group_write | perms::others_write;
#ifndef _WIN32
  if (access(file.c_str(), W_OK) != 0) return true;
#else
  static_cast<void>(file);
#endif
  return (allowed & any_write) == perms::none;
}

/// Delays Ctrl-C and the like on this thread, so that they cannot leave a temporary file behind.
class DelayedSignals {
 public:
  DelayedSignals(const DelayedSignals&) = delete;
  DelayedSignals& operator=(const DelayedSignals&) = delete;
#if defined(_WIN32) || defined(__EMSCRIPTEN__)
  DelayedSignals() = default;
  ~DelayedSignals() {}
#else
  DelayedSignals() {
    sigset_t delayed;
    sigemptyset(&delayed);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGXFSZ}) sigaddset(&delayed, signal);
    pthread_sigmask(SIG_BLOCK, &delayed, &before_);
  }
  ~DelayedSignals() {
    pthread_sigmask(SIG_SETMASK, &before_, nullptr);
  }

 private:
  sigset_t before_{};
#endif
};

}  // namespace

Result<std::string> read_file(const std::filesystem::path& file) {
  const std::string name = path_text(file);
  const Error too_large{ErrorCode::over_limit, name + ": the file is over the limit of 256 MB"};
  std::error_code problem;
  if (std::filesystem::is_directory(file, problem)) {
    return Error{ErrorCode::invalid, name + ": this is a folder, not a file"};
  }
  std::string bytes;
  if (const std::uintmax_t size = std::filesystem::file_size(file, problem); !problem) {
    if (size > io::max_file_bytes) return too_large;
    bytes.reserve(static_cast<std::size_t>(size));
  }
  errno = 0;
  std::ifstream stream(file, std::ios::binary);
  if (!stream) {
    const ErrorCode code = errno == ENOENT ? ErrorCode::not_found : ErrorCode::invalid;
    return Error{code, name + ": cannot read it: " + system_cause()};
  }
  // In blocks, because a pipe has no size.
  std::array<char, 16384> block{};
  while (stream.read(block.data(), block.size()) || stream.gcount() > 0) {
    const auto count = static_cast<std::size_t>(stream.gcount());
    if (bytes.size() + count > io::max_file_bytes) return too_large;
    bytes.append(block.data(), count);
  }
  if (stream.bad()) return Error{ErrorCode::invalid, name + ": cannot read it: " + system_cause()};
  return bytes;
}

Status write_file(const std::filesystem::path& file, std::string_view bytes) {
  namespace fs = std::filesystem;
  const auto failed = [&](const std::string& cause) {
    return Error{ErrorCode::invalid, path_text(file) + ": cannot write it: " + cause};
  };
  std::error_code problem;
  const fs::file_status old = fs::status(file, problem);
  if (fs::is_directory(old) || !file.has_filename()) return failed("this is a folder, not a file");
  if (fs::is_other(old)) {
    // A pipe or a device must be written to, not replaced.
    return write_bytes(file, bytes) ? Status{} : failed(system_cause());
  }
  if (fs::exists(old) && is_read_only(file, old.permissions())) return failed("it is read-only");
  fs::path target = fs::weakly_canonical(file, problem);
  if (problem) target = file;
  if (target.has_parent_path()) {
    fs::create_directories(target.parent_path(), problem);
    if (problem) return failed(problem.message());
  }
  const fs::path temporary =
      target.parent_path() / (".surefoot-" + std::to_string(std::random_device{}()) + ".tmp");
  const DelayedSignals delayed;
  std::string cause;
  if (write_bytes(temporary, bytes)) {
    if (fs::exists(old)) fs::permissions(temporary, old.permissions(), problem);
    fs::rename(temporary, target, problem);
    if (!problem) return {};
    cause = problem.message();
  } else {
    cause = system_cause();
  }
  fs::remove(temporary, problem);
  return failed(cause);
}

std::filesystem::path path_from_text(std::string_view utf8) {
  return {std::u8string(utf8.begin(), utf8.end())};
}

std::string path_text(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

}  // namespace surefoot
