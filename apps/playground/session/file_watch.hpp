#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace surefoot::playground {

/// Notices when files are saved, by asking for their times and sizes.
class FileWatch {
 public:
  /// A file that is watched already keeps what was last seen of it.
  void watch(const std::vector<std::filesystem::path>& files);
  /// True once for each change, when it has held still from one call to the next: an editor may
  /// take several writes to save.
  bool changed();
  /// Takes a file as it is now for seen, because the caller has written it.
  void accept(const std::filesystem::path& file);

 private:
  struct Stamp {
    std::filesystem::file_time_type time{};
    std::uintmax_t size = 0;
    friend bool operator==(const Stamp&, const Stamp&) = default;
  };
  struct Watched {
    std::filesystem::path file;
    Stamp stamp;
  };

  static Stamp stamp_of(const std::filesystem::path& file);

  std::vector<Watched> watched_;
  bool settling_ = false;
};

}  // namespace surefoot::playground
