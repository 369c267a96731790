#include "playground/session/tuning_editor.hpp"

#include <fmt/core.h>

#include <cstdint>

#include "surefoot/io/files.hpp"
#include "surefoot/io/tuning_file.hpp"
#include "surefoot/motor/presets.hpp"

namespace surefoot::playground {
namespace {

/// `mine` and `theirs` both came from `base`. Where both changed a setting, or the changes cannot
/// stand together, theirs win.
Tuning merged(const Tuning& base, const Tuning& mine, const Tuning& theirs) {
  if (base == theirs) return mine;
  Tuning result = theirs;
  for (const Setting* setting : differences(base, mine)) {
    if (setting->get(theirs) == setting->get(base)) setting->put(result, setting->get(mine));
  }
  return validate(result) ? result : theirs;
}

/// FNV-1a: unlike `std::hash`, it names the same draft in every build.
std::uint32_t name_hash(std::string_view text) {
  std::uint32_t hash = 2166136261U;
  for (const char letter : text) hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619U;
  return hash;
}

}  // namespace

std::vector<const Setting*> differences(const Tuning& a, const Tuning& b) {
  std::vector<const Setting*> found;
  for (const Setting& setting : settings()) {
    if (setting.get(a) != setting.get(b)) found.push_back(&setting);
  }
  return found;
}

TuningEditor::TuningEditor(const Tuning& tuning)
    : saved_(tuning), opened_(tuning), settled_(tuning), tuning_(tuning) {
  find_preset();
}

Result<TuningEditor> TuningEditor::open(app::TuningOptions options, int dimensions,
                                        const std::filesystem::path& drafts) {
  std::vector<std::filesystem::path> files;
  const Result<Tuning> asked = options.tuning(dimensions, &files);
  if (!asked) return asked.error();
  options.sets.clear();
  const Result<Tuning> saved = options.tuning(dimensions);
  if (!saved) return saved.error();

  TuningEditor editor(*saved);
  editor.options_ = std::move(options);
  editor.files_ = std::move(files);
  editor.drafts_ = drafts;
  editor.opened_ = editor.tuning_ = *asked;
  editor.restore_draft();
  editor.settled_ = editor.tuning_;
  return editor;
}

void TuningEditor::find_preset() {
  preset_name_.clear();
  preset_tuning_ = rescaled({.dimensions = saved_.dimensions}, saved_.tile_size);
  std::size_t fewest = differences(preset_tuning_, saved_).size();
  for (const Preset& each : presets()) {
    const Tuning candidate = each.tuning();
    const std::size_t count = differences(candidate, saved_).size();
    if (candidate.dimensions != saved_.dimensions || count > fewest) continue;
    fewest = count;
    preset_name_ = each.name;
    preset_tuning_ = candidate;
  }
}

std::filesystem::path TuningEditor::draft_file(std::string_view part) const {
  std::string name = preset_name_;
  if (!options_.file.empty()) {
    std::error_code ignored;
    const std::filesystem::path file = path_from_text(options_.file);
    name = fmt::format("{:08x}", name_hash(path_text(std::filesystem::weakly_canonical(
                                     std::filesystem::absolute(file, ignored), ignored))));
  }
  return drafts_ / fmt::format("{}.{}.json", name, part);
}

void TuningEditor::restore_draft() {
  if (drafts_.empty()) return;
  const Result<Tuning> base = load_tuning(draft_file("base"));
  const Result<Tuning> draft = load_tuning(draft_file("draft"));
  if (!base || !draft) return;
  tuning_ = merged(saved_, merged(*base, *draft, saved_), opened_);
  restored_ = differences(opened_, tuning_).size();
  if (restored_ > 0) undo_.push_back(opened_);
}

Status TuningEditor::write_draft() const {
  if (drafts_.empty()) return {};

  if (tuning_ == saved_ || tuning_ == opened_) {
    std::error_code ignored;
    std::filesystem::remove(draft_file("draft"), ignored);
    std::filesystem::remove(draft_file("base"), ignored);
    return {};
  }
  if (Status written = write_file(draft_file("base"), format_tuning(opened_)); !written)
    return written;
  return write_file(draft_file("draft"), format_tuning(tuning_));
}

const Tuning& TuningEditor::previous() const {
  return tuning_ == settled_ && !undo_.empty() ? undo_.back() : settled_;
}

Status TuningEditor::set(const Setting& setting, SettingValue value) {
  Tuning changed = tuning_;
  if (Status accepted = set_setting(changed, setting.name, value); !accepted) return accepted;
  if (Status valid = validate(changed); !valid) return valid;
  tuning_ = changed;
  return {};
}

Status TuningEditor::reset(const Setting& setting) {
  const SettingValue value = setting.get(preset_tuning_);
  if (!value && !setting.replaces.empty()) {
    const Setting& partner = **find_setting(setting.replaces);
    if (const SettingValue other = partner.get(preset_tuning_)) return set(partner, other);
  }
  return set(setting, value);
}

Status TuningEditor::commit() {
  if (tuning_ == settled_) return {};
  undo_.push_back(settled_);
  redo_.clear();
  settled_ = tuning_;
  return write_draft();
}

Status TuningEditor::travel(std::vector<Tuning>& from, std::vector<Tuning>& to) {
  if (from.empty()) return {};
  to.push_back(tuning_);
  settled_ = tuning_ = from.back();
  from.pop_back();
  return write_draft();
}

Status TuningEditor::reload() {
  std::vector<std::filesystem::path> files;
  const Result<Tuning> read = options_.tuning(tuning_.dimensions, &files);
  if (!files.empty()) files_ = std::move(files);
  if (!read) return read.error();
  if (*read == saved_) return {};
  tuning_ = merged(saved_, tuning_, *read);
  opened_ = saved_ = *read;
  find_preset();
  if (Status committed = commit(); !committed) return committed;
  return write_draft();
}

std::string TuningEditor::as_file(const Tuning& tuning) const {
  const Result<std::string> changes = format_tuning_changes(tuning, preset_name_);
  return changes ? *changes : format_tuning(tuning);
}

Status TuningEditor::save(const std::filesystem::path& file) {
  if (const Result<std::string> old = read_file(file)) {
    const bool ours = path_text(file) == options_.file && *old == as_file(saved_);
    std::filesystem::path backup = file;
    backup += ".bak";
    if (!ours && *old != as_file(tuning_)) {
      if (Status kept = write_file(backup, *old); !kept) return kept;
    }
  }
  if (Status written = write_file(file, as_file(tuning_)); !written) return written;
  // A preset keeps its draft, so that starting again without the file's name loses nothing.
  if (Status committed = commit(); !committed) return committed;
  options_.preset.clear();
  options_.file = path_text(file);
  files_ = {file};
  opened_ = saved_ = tuning_;
  return write_draft();
}

}  // namespace surefoot::playground
