#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "common/options.hpp"
#include "surefoot/motor/settings.hpp"

namespace surefoot::playground {

/// The settings in which two tunings play differently. The same lengths in another unit are no
/// difference, and neither is `tile_size` itself.
std::vector<const Setting*> differences(const Tuning& a, const Tuning& b);

/// The tuning with the launch speed and the gravity that the motor works out for it.
Tuning solved(const Tuning& tuning);

/// The tuning being worked on, which is always valid. What is not saved is kept as a draft, which
/// comes back when the same preset or file is opened again.
class TuningEditor {
 public:
  /// An empty `drafts` folder turns drafts off.
  static Result<TuningEditor> open(app::TuningOptions options, int dimensions,
                                   const std::filesystem::path& drafts);
  /// One that came from no preset or file, such as a recording's.
  explicit TuningEditor(const Tuning& tuning);

  const Tuning& tuning() const { return tuning_; }
  /// The preset that it is nearest to. Empty if it is nearer to having every ability off.
  const std::string& preset_name() const { return preset_name_; }
  /// In the same unit as `tuning`.
  Tuning preset_tuning() const { return rescaled(preset_tuning_, tuning_.tile_size); }
  /// Before the latest change.
  const Tuning& previous() const;
  /// What there is to undo, the oldest first.
  const std::vector<Tuning>& history() const { return undo_; }
  const app::TuningOptions& options() const { return options_; }
  /// Each --set that it was opened with, until a save or a reload of the file ends their effect.
  std::vector<std::string> sets() const { return opened_ == saved_ ? decltype(sets_){} : sets_; }
  const std::vector<std::filesystem::path>& files() const { return files_; }
  bool unsaved() const { return !differences(tuning_, saved_).empty(); }
  /// How many settings came from a draft.
  std::size_t restored() const { return restored_; }

  /// Changes up to the next `commit` are one step to undo, as in one drag of a slider. Another
  /// setting of the jump that the change would make impossible is adjusted to suit it.
  Status set(const Setting& setting, SettingValue value);
  /// The same for several settings at once.
  Status replace(const Tuning& tuning);
  /// Why the latest change was refused, or what else it adjusted. Any other change clears it.
  struct Remark {
    std::string text{};
    bool refused = false;
  };
  const Remark& remark() const { return remark_; }
  /// Makes the error the remark, and returns it.
  Status refuse(Error error);
  /// Gives one setting the preset's value.
  Status reset(const Setting& setting);
  void revert();
  /// Fails if the draft cannot be written.
  Status commit();
  bool settled() const { return tuning_ == settled_; }

  bool can_undo() const { return !undo_.empty(); }
  bool can_redo() const { return !redo_.empty(); }
  Status undo() { return travel(undo_, redo_); }
  Status redo() { return travel(redo_, undo_); }

  /// Reads the file again. Unsaved changes stay, except to settings that the file changed too.
  Status reload();
  /// From then on, that is the file being worked on. If it already is, it is changed in place, and
  /// keeps its comments and what it extends. Any other text is first copied to "NAME.bak".
  Status save(const std::filesystem::path& file);
  /// The same, but the latest change belongs to that file alone, and stays out of the draft of the
  /// preset that it began from.
  Status save_apart(const std::filesystem::path& file);
  /// The text of a new file, which extends the nearest preset and lists what differs.
  std::string as_file(const Tuning& tuning) const;

 private:
  Status accept(Tuning changed, std::string_view edited);
  bool is_unchanged_own_file(const std::filesystem::path& file) const;
  Status write(const std::filesystem::path& file) const;
  Status adopt(const std::filesystem::path& file);
  void find_preset();
  void restore_draft();
  Status write_draft() const;
  Status travel(std::vector<Tuning>& from, std::vector<Tuning>& to);
  std::filesystem::path draft_file(std::string_view part) const;

  app::TuningOptions options_;
  std::vector<std::string> sets_;
  std::filesystem::path drafts_;
  std::vector<std::filesystem::path> files_;
  Tuning saved_;    ///< The preset or file.
  Tuning opened_;   ///< That with each --set, which is no draft's business.
  Tuning settled_;  ///< At the last commit.
  Tuning tuning_;
  std::string preset_name_;
  Tuning preset_tuning_;
  std::vector<Tuning> undo_;
  std::vector<Tuning> redo_;
  std::size_t restored_ = 0;
  Remark remark_;
  std::optional<Tuning> unadjusted_;  ///< What was last asked for, if it had to be adjusted.
};

}  // namespace surefoot::playground
