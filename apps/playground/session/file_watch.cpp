#include "playground/session/file_watch.hpp"

#include <utility>

namespace surefoot::playground {

FileWatch::Stamp FileWatch::stamp_of(const std::filesystem::path& file) {
  std::error_code missing;
  return {std::filesystem::last_write_time(file, missing),
          std::filesystem::file_size(file, missing)};
}

void FileWatch::watch(const std::vector<std::filesystem::path>& files) {
  const std::vector<Watched> before = std::exchange(watched_, {});
  for (const std::filesystem::path& file : files) {
    Watched& added = watched_.emplace_back(Watched{file, stamp_of(file)});
    for (const Watched& known : before) {
      if (known.file == file) added.stamp = known.stamp;
    }
  }
}

void FileWatch::accept(const std::filesystem::path& file) {
  for (Watched& each : watched_) {
    if (each.file == file) each.stamp = stamp_of(file);
  }
}

bool FileWatch::changed() {
  bool moving = false;
  for (Watched& each : watched_) {
    const Stamp stamp = stamp_of(each.file);
    moving = moving || stamp != each.stamp;
    each.stamp = stamp;
  }
  return std::exchange(settling_, moving) && !moving;
}

}  // namespace surefoot::playground
