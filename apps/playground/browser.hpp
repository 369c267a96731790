#pragma once

#include <filesystem>
#include <string>

namespace surefoot::playground {

/// What a web page does for the playground that runs in it. The native window has none.
class Browser {
 public:
  virtual ~Browser() = default;

  /// True if the files are the user's real ones, which `npx surefoot play` serves. Otherwise they
  /// are copies that the browser keeps, and the user gets a saved file only by a download.
  virtual bool reaches_disk() const = 0;
  /// Shows the system's dialog. The page opens what is chosen some frames later.
  virtual void pick_files(bool folder) = 0;
  virtual void download(const std::filesystem::path& file) = 0;
  /// Puts a link on the clipboard that opens this room, which may be empty, with this tuning file.
  virtual void share(const std::string& room, const std::string& tuning) = 0;
  /// Asks the user, and then removes the copies that the browser keeps.
  virtual void forget_files() = 0;
};

}  // namespace surefoot::playground
