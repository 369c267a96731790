#include "playground/session/rules_editor.hpp"

#include <utility>

#include "playground/session/disk.hpp"
#include "surefoot/io/files.hpp"

namespace surefoot::playground {

std::optional<std::string> RulesEditor::read() const {
  Result<std::string> bytes = read_file(file_);
  return bytes ? std::optional(*std::move(bytes)) : std::nullopt;
}

void RulesEditor::follow(const std::filesystem::path& file, const std::string& text) {
  if (file == file_ && !unsaved_ && !changed_on_disk()) return;
  *this = {};
  file_ = file;
  on_disk_ = read();
  file_is_new_ = !on_disk_;
  versions_ = {text};
}

const std::string* RulesEditor::earlier() const {
  return present_ > 0 ? &versions_[present_ - 1] : nullptr;
}

const std::string* RulesEditor::later() const {
  return present_ + 1 < versions_.size() ? &versions_[present_ + 1] : nullptr;
}

void RulesEditor::change(std::string text) {
  versions_.resize(++present_);
  versions_.push_back(std::move(text));
  unsaved_ = true;
}

void RulesEditor::undo() {
  if (earlier() == nullptr) return;
  --present_;
  unsaved_ = true;
}

void RulesEditor::redo() {
  if (later() == nullptr) return;
  ++present_;
  unsaved_ = true;
}

bool RulesEditor::changed_on_disk() const {
  return read() != on_disk_;
}

Status RulesEditor::save(bool replace) {
  const std::optional<std::string> found = read();
  if (found && found != on_disk_) {
    if (!replace) {
      return Error{ErrorCode::invalid,
                   path_text(file_) + ": it has been changed outside this window"};
    }
    std::filesystem::path backup = file_;
    backup += ".bak";
    if (Status kept = write_file(backup, *found); !kept) return kept;
  }
  std::optional<std::string> wanted = text();
  if (file_is_new_ && text().empty()) wanted.reset();
  if (wanted != found) {
    Status written = wanted ? write_file(file_, *wanted) : remove_file(file_);
    if (!written) return written;
  }
  on_disk_ = std::move(wanted);
  unsaved_ = false;
  return {};
}

}  // namespace surefoot::playground
