#include "playground/session/disk.hpp"

#include <algorithm>
#include <cstdlib>
#include <sstream>
#include <tuple>
#include <utility>

#include "playground/session/setting_search.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::playground {
namespace {

constexpr std::size_t most_recent_files = 10;

/// Empty for a file that the playground does not open.
std::string_view kind_by_name(const std::string& name) {
  // The endings are as `spoken` gives them, and the longer of two that overlap comes first.
  constexpr std::pair<std::string_view, std::string_view> kinds[] = {{" tmx", "Tiled map"},
                                                                     {" tmj", "Tiled map"},
                                                                     {" world", "Tiled world"},
                                                                     {" ldtk", "LDtk project"},
                                                                     {" level json", "level"},
                                                                     {" level3d json", "3D level"},
                                                                     {" rules json", "rules"},
                                                                     {" tuning json", "tuning"},
                                                                     {" bindings json", "bindings"},
                                                                     {" json", "JSON"},
                                                                     {" xml", "XML"},
                                                                     {" sfrec", "recording"},
                                                                     {" gltf", "glTF scene"},
                                                                     {" glb", "glTF scene"}};
  const std::string plain = spoken(name);
  for (const auto& [ending, kind] : kinds) {
    if (plain.ends_with(ending)) return kind;
  }
  return {};
}

}  // namespace

Result<std::vector<FolderEntry>> list_folder(const std::filesystem::path& folder) {
  std::vector<FolderEntry> entries;
  std::error_code problem;
  for (std::filesystem::directory_iterator at(folder, problem), end; !problem && at != end;
       at.increment(problem)) {
    FolderEntry entry{at->path(), path_text(at->path().filename()), folder_exists(at->path())};
    if (!entry.is_folder) entry.kind = kind_by_name(entry.name);
    if (entry.name.starts_with('.') || (!entry.is_folder && entry.kind.empty())) continue;
    entries.push_back(std::move(entry));
  }
  if (problem) {
    return Error{ErrorCode::invalid, path_text(folder) + ": cannot list it: " + problem.message()};
  }
  std::ranges::sort(entries, {}, [](const FolderEntry& entry) {
    return std::tuple(!entry.is_folder, spoken(entry.name), entry.name);
  });
  return entries;
}

bool file_exists(const std::filesystem::path& file) {
  std::error_code missing;
  return std::filesystem::is_regular_file(file, missing);
}

bool folder_exists(const std::filesystem::path& folder) {
  std::error_code missing;
  return std::filesystem::is_directory(folder, missing);
}

std::filesystem::path full_path(const std::filesystem::path& path) {
  std::error_code problem;
  const std::filesystem::path absolute =
      std::filesystem::absolute(path.empty() ? "." : path, problem);
  const std::filesystem::path full = std::filesystem::weakly_canonical(absolute, problem);
  return problem ? absolute : full;
}

std::filesystem::path home_folder() {
  for (const char* variable : {"HOME", "USERPROFILE"}) {
    if (const char* home = std::getenv(variable)) return home;
  }
  return {};
}

Status remove_file(const std::filesystem::path& file) {
  std::error_code problem;
  std::filesystem::remove(file, problem);
  if (!problem) return {};
  return Error{ErrorCode::invalid, path_text(file) + ": cannot remove it: " + problem.message()};
}

RecentFiles::RecentFiles(const std::filesystem::path& folder) {
  if (!folder.empty()) list_file_ = folder / "recent.txt";
  read();
}

void RecentFiles::read() {
  const Result<std::string> text = read_file(list_file_);
  if (!text) return;
  files_.clear();
  std::istringstream lines(*text);
  for (std::string line; files_.size() < most_recent_files && std::getline(lines, line);) {
    if (line.ends_with('\r')) line.pop_back();
    if (file_exists(path_from_text(line))) files_.push_back(path_from_text(line));
  }
}

Status RecentFiles::add(const std::filesystem::path& file) {
  // Another window may have added to the list.
  read();
  const std::filesystem::path full = full_path(file);
  std::erase(files_, full);
  files_.insert(files_.begin(), full);
  if (files_.size() > most_recent_files) files_.pop_back();
  if (list_file_.empty()) return {};
  std::string text;
  for (const std::filesystem::path& each : files_) text += path_text(each) + "\n";
  return write_file(list_file_, text);
}

}  // namespace surefoot::playground
