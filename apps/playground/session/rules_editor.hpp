#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "surefoot/base/result.hpp"

namespace surefoot::playground {

/// The versions of a map's rules that the window has made, and the file that keeps the latest.
class RulesEditor {
 public:
  /// Call whenever the rules have been read from `file`. If they are not the ones that this editor
  /// last saw there, its history is forgotten: undoing would take back somebody else's work.
  void follow(const std::filesystem::path& file, const std::string& text);

  const std::filesystem::path& file() const { return file_; }
  const std::string& text() const { return versions_[present_]; }
  bool unsaved() const { return unsaved_; }

  /// What an undo or a redo would give, or null if there is nothing to undo or redo.
  const std::string* earlier() const;
  const std::string* later() const;
  /// Each of these leaves the rules unsaved.
  void change(std::string text);
  void undo();
  void redo();

  /// Fails if the file has been changed since it was read, unless `replace` is true, which first
  /// copies it to "NAME.bak". Saving no rules removes a file that was not there at first.
  Status save(bool replace = false);
  bool changed_on_disk() const;

 private:
  std::optional<std::string> read() const;

  std::filesystem::path file_;
  std::optional<std::string> on_disk_;
  bool file_is_new_ = true;
  std::vector<std::string> versions_{""};
  std::size_t present_ = 0;
  bool unsaved_ = false;
};

}  // namespace surefoot::playground
