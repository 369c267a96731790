#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "surefoot/io/image.hpp"
#include "surefoot/io/level_file.hpp"

namespace surefoot::io {

class JsonDocument;

/// Finds and reads the files of one load, and remembers them.
class Sources {
 public:
  /// `files` may be null.
  explicit Sources(std::vector<std::filesystem::path>* files, FileStore store = {})
      : files_(files), store_(std::move(store)) {}

  bool uses_disk() const { return !store_.read; }

  /// The file that `reference` means when it is written in `from`. Backslashes, the wrong letter
  /// case and another machine's absolute path are forgiven. Fails if two files fit equally.
  std::optional<std::filesystem::path> find(const std::filesystem::path& from,
                                            std::string_view reference);

  /// Where `reference` points, taken literally.
  static std::filesystem::path literal(const std::filesystem::path& from,
                                       std::string_view reference);

  /// The file as UTF-8. Fails if it cannot be read.
  std::string read_text(const std::filesystem::path& file);

  /// Nothing if the image cannot be read. From the disk, only its start is read.
  std::optional<Vec2> image_size(const std::filesystem::path& file);
  Result<Image> read_image(const ArtImage& image);

  /// A file that several others may refer to, such as a tileset. It is parsed once, and kept.
  const JsonDocument& shared_document(const std::filesystem::path& file);

  void remember(const std::filesystem::path& file);

  /// The names in a folder, by their lower-case form.
  const std::multimap<std::string, std::filesystem::path>& listing(
      const std::filesystem::path& folder);

 private:
  std::optional<std::filesystem::path> find_ignoring_case(const std::filesystem::path& from,
                                                          const std::filesystem::path& wanted);
  bool is_file(const std::filesystem::path& file);
  bool has_entry(const std::filesystem::path& folder, const std::filesystem::path& name);
  /// Asks the store once for each file.
  const std::optional<std::string>& stored(const std::filesystem::path& file);

  std::vector<std::filesystem::path>* files_;
  FileStore store_;
  std::map<std::filesystem::path, std::optional<std::string>> stored_;
  std::set<std::filesystem::path> remembered_;
  std::map<std::filesystem::path, std::shared_ptr<const JsonDocument>> documents_;
  std::map<std::filesystem::path, std::multimap<std::string, std::filesystem::path>> listings_;
};

/// The same for every way of naming one file.
std::filesystem::path identity_of(const std::filesystem::path& file);

}  // namespace surefoot::io
