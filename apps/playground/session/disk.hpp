#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "surefoot/base/result.hpp"

// What the playground asks of the file system, besides `read_file`, `write_file` and `FileWatch`.
namespace surefoot::playground {

struct FolderEntry {
  std::filesystem::path path{};
  std::string name{};
  bool is_folder = false;
  std::string kind{};  ///< Such as "Tiled map". Empty for a folder.
};

/// The folders and then the files that the playground may be able to open, each sorted by name.
/// Hidden ones are left out.
Result<std::vector<FolderEntry>> list_folder(const std::filesystem::path& folder);

bool file_exists(const std::filesystem::path& file);
bool folder_exists(const std::filesystem::path& folder);
/// The absolute path without links or dots. Empty means the working folder.
std::filesystem::path full_path(const std::filesystem::path& path);
/// The user's home folder, or empty if there is none.
std::filesystem::path home_folder();
/// It is no failure if there is no such file.
Status remove_file(const std::filesystem::path& file);

/// The files opened lately, the latest first. They are kept in a text file, one path to a line.
class RecentFiles {
 public:
  /// With an empty `folder`, they last only as long as this object.
  explicit RecentFiles(const std::filesystem::path& folder = {});

  Status add(const std::filesystem::path& file);
  /// Those that existed when the list was last read.
  const std::vector<std::filesystem::path>& files() const { return files_; }

 private:
  void read();

  std::filesystem::path list_file_;
  std::vector<std::filesystem::path> files_;
};

}  // namespace surefoot::playground
